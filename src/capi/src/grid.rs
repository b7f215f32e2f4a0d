//! The grid struct, the ways to borrow it, and the functions on its size and its single cells.
//!
//! C can set a spare bit, past the last column, which Rust's grids never have. Looking for one takes
//! a step for each row. So a function that reads a whole grid looks, and refuses the grid, while one
//! that touches only some cells, or overwrites them all, takes it *unscanned*. Its result does not
//! depend on the spare bits.

use core::ffi::{c_char, c_int};

use gridbits::{Error, Grid, GridMut, GridRef};

use crate::error::{Code, Result};
use crate::pointers::{Call, In, Out, call};

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridbits_grid {
    pub rows: usize,
    pub cols: usize,
    pub word_count: usize,
    pub words: Out<u32>,
}

pub(crate) fn scanned(words: &[u32], rows: usize, cols: usize) -> Result<GridRef<'_>> {
    Grid::from_words(words, rows, cols).map_err(|error| match error {
        Error::OutOfBounds { .. } => Code::Argument,
        error => error.into(),
    })
}

impl<'a> Call<'a> {
    pub(crate) fn grid(&mut self, grid: In<gridbits_grid>) -> Result<GridRef<'a>> {
        let grid = self.one(grid)?;
        scanned(self.slice(grid.words.read_only(), grid.word_count)?, grid.rows, grid.cols)
    }

    pub(crate) fn grid_unscanned(&mut self, grid: In<gridbits_grid>) -> Result<GridRef<'a>> {
        let grid = self.one(grid)?;
        let words = self.slice(grid.words.read_only(), grid.word_count)?;
        Ok(Grid::from_words_unscanned(words, grid.rows, grid.cols)?)
    }

    /// For a function that changes cells, and keeps the size.
    pub(crate) fn grid_mut(&mut self, grid: Out<gridbits_grid>) -> Result<GridMut<'a>> {
        let grid = self.grid_mut_unscanned(grid)?;
        scanned(grid.words(), grid.rows(), grid.cols())?;
        Ok(grid)
    }

    pub(crate) fn grid_mut_unscanned(&mut self, grid: Out<gridbits_grid>) -> Result<GridMut<'a>> {
        let grid = self.one_mut(grid)?;
        let words = self.slice_mut(grid.words, grid.word_count)?;
        Ok(Grid::from_words_mut_unscanned(words, grid.rows, grid.cols)?)
    }

    /// Has `write` fill `out`, which takes the size of the result.
    pub(crate) fn write_grid<E: Into<Code>>(
        &mut self,
        out: Out<gridbits_grid>,
        write: impl FnOnce(&mut GridMut<'_>) -> core::result::Result<(), E>,
    ) -> Result<()> {
        let out = self.one_mut(out)?;
        let mut grid = Grid::new_in(self.slice_mut(out.words, out.word_count)?);
        write(&mut grid).map_err(E::into)?;
        (out.rows, out.cols) = grid.shape();
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_reset(grid: Out<gridbits_grid>, rows: usize, cols: usize) -> c_int {
    call(|call| call.write_grid(grid, |grid| grid.reset(rows, cols)))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_from_picture(
    grid: Out<gridbits_grid>,
    rows: usize,
    cols: usize,
    picture: In<c_char>,
    length: usize,
) -> c_int {
    call(|call| {
        let picture = call.slice(picture.bytes(), length)?;
        let is_cell = |symbol: &u8| matches!(symbol, b'#' | b'.');
        call.write_grid(grid, |grid| {
            if rows.checked_mul(cols) != Some(length) || !picture.iter().all(is_cell) {
                return Err(Code::Text);
            }
            grid.reset(rows, cols)?;
            if picture.is_empty() {
                return Ok(());
            }
            Ok(grid.import_samples(picture, cols, |symbol| symbol == b'#')?)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_copy_into(grid: In<gridbits_grid>, out: Out<gridbits_grid>) -> c_int {
    call(|call| {
        let grid = call.grid(grid)?;
        call.write_grid(out, |out| grid.copy_into(out))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_equal(grid: In<gridbits_grid>, other: In<gridbits_grid>) -> c_int {
    call(|call| Ok(call.grid(grid)? == call.grid(other)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_get(grid: In<gridbits_grid>, row: usize, col: usize) -> c_int {
    call(|call| call.grid_unscanned(grid)?.get((row, col)).ok_or(Code::Bounds))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_set(
    grid: Out<gridbits_grid>,
    row: usize,
    col: usize,
    value: c_int,
) -> c_int {
    call(|call| Ok(call.grid_mut_unscanned(grid)?.set((row, col), value != 0)?))
}
