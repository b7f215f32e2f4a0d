//! Grids that grow on the heap.

use std::prelude::rust_2024::*;

use crate::grid::storage::sealed::{Read, Write};
use crate::{Error, Grid, Op, words_for};

pub type HeapGrid = Grid<Heap>;

/// Why an operation on the grids of one puzzle cannot fail.
pub const SAME_SIZE: &str = "a puzzle's grids have the same size, and the heap has room for them";

/// Storage that is never too short.
#[derive(Clone, Debug, Default)]
pub struct Heap(Vec<u32>);

impl Read for Heap {
    fn slice(&self) -> &[u32] {
        &self.0
    }
}

impl Write for Heap {
    fn slice_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    fn reserve(&mut self, _: (usize, usize), to: (usize, usize)) -> Result<&mut [u32], Error> {
        if self.0.len() < words_for(to.0, to.1) {
            self.0 = vec![0; words_for(to.0, to.1)];
        }
        Ok(&mut self.0)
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
