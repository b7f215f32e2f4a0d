//! Grids that grow on the heap.

use std::prelude::rust_2024::*;

use crate::grid::size::Stored;
use crate::grid::storage::sealed::{Read, Write};
use crate::{Error, Fixed, Grid, Op, words_for};

pub type HeapGrid = Grid<Heap>;

/// Why an operation on the grids of one puzzle cannot fail.
pub const SAME_SIZE: &str = "a puzzle's grids have the same size, and the heap has room for them";

/// Storage that is never too short.
#[derive(Clone, Debug, Default)]
pub struct Heap(Vec<u32>);

impl Read for Heap {
    type Size = Stored;
    type Borrowed<'a> = &'a [u32];

    fn slice(&self) -> &[u32] {
        &self.0
    }

    fn borrowed(&self) -> &[u32] {
        self.slice()
    }
}

impl Write for Heap {
    type BorrowedMut<'a> = Fixed<'a>;

    fn slice_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    fn borrowed_mut(&mut self) -> Fixed<'_> {
        Fixed(self.slice_mut())
    }

    fn resize(&mut self, size: &mut Stored, (rows, cols): (usize, usize)) -> Result<(), Error> {
        if self.0.len() < words_for(rows, cols) {
            self.0 = vec![0; words_for(rows, cols)];
        }
        *size = [rows, cols];
        Ok(())
    }
}

pub(super) fn empty_grid((rows, cols): (usize, usize)) -> HeapGrid {
    let mut grid = HeapGrid::default();
    grid.reset(rows, cols).expect(SAME_SIZE);
    grid
}

/// [`Grid::combine`], into a new grid.
pub fn combined(left: &HeapGrid, op: Op, right: &HeapGrid) -> HeapGrid {
    let mut result = left.clone();
    result.combine(right, op).expect(SAME_SIZE);
    result
}
