//! Scaling by a whole number.

use core::iter::zip;

use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::runs;
use crate::grid::{Target, reset};
use crate::{Error, Grid, GridRef, Storage, StorageMut};

/// Which way [`Grid::scale_into`] scales. A *block* is a square whose side is the factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Scale {
    /// Each cell becomes a block, as for large digits.
    Up,
    /// Each block becomes a cell, which is set if any of its cells are: for a coarse map of walls.
    DownAny,
    /// Each block becomes a cell, which is set if all of its cells are: for a coarse map of floor.
    DownAll,
}

impl<S: Storage> Grid<S> {
    /// Writes to `out` this grid, scaled by a `factor`. Going down, a side that is no multiple of the
    /// factor is rounded up, and its last blocks are just the cells that are there.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroFactor`], or [`Error::TooShort`] if `out` has too little storage.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, Scale, picture};
    /// let mut out = OwnedGrid::<2>::new();
    /// picture!["#.#"].scale_into(&mut out, 2, Scale::Up)?;
    /// assert_eq!(out, picture!["##..##", "##..##"]);
    /// picture!["##.##", "##..#"].scale_into(&mut out, 2, Scale::DownAll)?;
    /// assert_eq!(out, picture!["#.#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn scale_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        factor: usize,
        scale: Scale,
    ) -> Result<(), Error> {
        match scale {
            _ if factor == 0 => Err(Error::ZeroFactor),
            Scale::Up => enlarge(self.view(), out, factor),
            Scale::DownAny => reduce(self.view(), out, factor, true),
            Scale::DownAll => reduce(self.view(), out, factor, false),
        }
    }
}

fn enlarge(grid: GridRef<'_>, out: &mut Target<'_>, factor: usize) -> Result<(), Error> {
    // A side that overflows asks for more words than any storage has.
    let sides = grid.rows().checked_mul(factor).zip(grid.cols().checked_mul(factor));
    let (rows, cols) = sides.unwrap_or((usize::MAX, usize::MAX));
    let mut out = reset(out, rows, cols)?;
    let mut rows = out.rows_mut();
    for words in grid.row_slices() {
        let Some(first) = rows.next() else { break };
        for ((index, mask), word) in zip(row::masks(0..grid.cols()), words) {
            let (mut cells, mut col) = (word & mask, index * WORD);
            while cells != 0 {
                // Each run of set cells is filled at once.
                let start = col;
                while cells & 1 == 1 {
                    (cells, col) = (cells >> 1, col + 1);
                }
                for (index, mask) in row::masks(start * factor..col * factor) {
                    first.get_mut(index).into_iter().for_each(|word| *word |= mask);
                }
                (cells, col) = (cells >> 1, col + 1);
            }
        }
        rows.by_ref().take(factor - 1).for_each(|row| runs::copy(row, first));
    }
    Ok(())
}

/// Gives `value` to each cell of `out` whose block has a cell with that value.
fn reduce(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    factor: usize,
    value: bool,
) -> Result<(), Error> {
    let factor = factor.max(1);
    let mut out = reset(out, grid.rows().div_ceil(factor), grid.cols().div_ceil(factor))?;
    let (stride, invert) = (grid.stride(), row::splat(!value));
    for (band, row) in
        zip(grid.into_words().chunks((factor.min(grid.rows()) * stride).max(1)), out.rows_mut())
    {
        // A block of the band, and the column of the grid after its last.
        let (mut block, mut end) = (0, factor);
        for (index, mask) in row::masks(0..grid.cols()) {
            let words = band.iter().skip(index).step_by(stride.max(1));
            let mut cells = words.fold(0, |all, word| all | word ^ invert) & mask;
            while cells != 0 {
                let ahead = end.saturating_sub(index * WORD);
                let beyond = if ahead < WORD { cells >> ahead << ahead } else { 0 };
                if beyond != cells
                    && let Some(word) = row.get_mut(block / WORD)
                {
                    *word |= row::bit(block);
                }
                if ahead > WORD {
                    break;
                }
                (cells, block, end) = (beyond, block + 1, end.saturating_add(factor));
            }
        }
    }
    if !value {
        out.invert();
    }
    Ok(())
}
