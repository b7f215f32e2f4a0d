//! The grid struct, and the ways to borrow one.
//!
//! C can set a spare bit, past the last column, which Rust's grids never have. Nothing looks for one:
//! no operation's result depends on them.

use core::{hint, ptr, slice};

use gridbits::{Grid, GridMut, GridRef, words_for};

use super::{Access, Call, In, Out, checked, refuse};
use crate::error::{Code, Result};

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridbits_grid {
    pub rows: usize,
    pub cols: usize,
    pub word_count: usize,
    pub words: Out<u32>,
}

/// What stands in for a grid with no cells, which may have one side all the same, and null words.
const EMPTY: &gridbits_grid =
    &gridbits_grid { rows: 0, cols: 0, word_count: 0, words: Out(ptr::dangling_mut()) };

/// Checks the struct, its words, and that those are enough for its size. All functions share this copy.
#[inline(never)]
fn checked_grid(pointer: *const gridbits_grid) -> Result<*const gridbits_grid> {
    // SAFETY: the pointer passed its checks, and the struct is only copied.
    let is_usual = checked(pointer, 1).map(|grid| unsafe { *grid }).is_ok_and(|grid| {
        // It has cells, and numbers so small that nothing here can overflow. So it does without
        // `words_for`, whose guards would cost a Cortex-M0 11 instructions.
        (grid.rows | grid.cols | grid.word_count) >> (usize::BITS / 2) == 0
            && (1..=grid.word_count).contains(&(grid.rows * ((grid.cols + 31) >> 5)))
            && checked(grid.words.0, 1).is_ok()
    });
    if is_usual { Ok(pointer) } else { checked_unusual_grid(pointer) }
}

#[cold]
#[inline(never)]
fn checked_unusual_grid(pointer: *const gridbits_grid) -> Result<*const gridbits_grid> {
    // SAFETY: as in `checked_grid`.
    let grid = unsafe { *checked(pointer, 1)? };
    checked(grid.words.0, grid.word_count)?;
    match words_for(grid.rows, grid.cols) {
        0 => Ok(EMPTY),
        needed if needed > grid.word_count => refuse(Code::Short),
        _ => Ok(pointer),
    }
}

impl<'a> Call<'a> {
    #[inline(always)]
    fn borrow_grid(
        &mut self,
        pointer: *const gridbits_grid,
        access: Access,
    ) -> Result<gridbits_grid> {
        // SAFETY: the pointer passed its checks, and the struct is only copied.
        let grid = unsafe { *checked_grid(pointer)? };
        self.record(pointer, 1, Access::Read)?;
        // SAFETY: no checked grid has null words. Saying so saves each function a test.
        unsafe { hint::assert_unchecked(!grid.words.0.is_null()) };
        self.record(grid.words.0, grid.word_count, access).map(|()| grid)
    }

    #[inline(always)]
    pub(crate) fn grid(&mut self, grid: In<gridbits_grid>) -> Result<GridRef<'a>> {
        let gridbits_grid { rows, cols, word_count, words } =
            self.borrow_grid(grid.0, Access::Read)?;
        // SAFETY: the words passed their checks, and no loan of this call writes them.
        Ok(Grid::from_parts(unsafe { slice::from_raw_parts(words.0, word_count) }, rows, cols))
    }

    /// For a function that changes cells, and keeps the size.
    #[inline(always)]
    pub(crate) fn grid_mut(&mut self, grid: Out<gridbits_grid>) -> Result<GridMut<'a>> {
        let gridbits_grid { rows, cols, word_count, words } =
            self.borrow_grid(grid.0, Access::Write)?;
        // SAFETY: the words passed their checks, and no other loan of this call has them.
        Ok(Grid::from_parts(unsafe { slice::from_raw_parts_mut(words.0, word_count) }, rows, cols))
    }

    /// The struct of a grid that is to take the size of a result, and an empty grid in its words.
    #[inline(always)]
    pub(crate) fn target(
        &mut self,
        out: Out<gridbits_grid>,
    ) -> Result<(&'a mut gridbits_grid, GridMut<'a>)> {
        let out = self.one_mut(out)?;
        let words = self.slice_mut(out.words, out.word_count)?;
        Ok((out, Grid::new_in(words)))
    }
}
