//! Scaling by a whole number.

use core::iter::zip;
use core::num::NonZero;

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
    /// [`Error::ZeroFactor`], or as [`reset`](Self::reset) if `out` cannot take the result's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Scale, picture};
    /// let mut large = <Grid![2, 6]>::new();
    /// picture!["#.#"].scale_into(&mut large, 2, Scale::Up)?;
    /// assert_eq!(large, picture![
    ///     "##..##",
    ///     "##..##",
    /// ]);
    ///
    /// let mut small = <Grid![1, 3]>::new();
    /// picture![
    ///     "##.##",
    ///     "##..#",
    /// ].scale_into(&mut small, 2, Scale::DownAll)?;
    /// assert_eq!(small, picture!["#.#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn scale_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        factor: usize,
        scale: Scale,
    ) -> Result<(), Error> {
        let factor = NonZero::new(factor).ok_or(Error::ZeroFactor)?;
        match scale {
            Scale::Up => enlarge(self.view(), out, factor.get()),
            Scale::DownAny => reduce(self.view(), out, factor, true),
            Scale::DownAll => reduce(self.view(), out, factor, false),
        }
    }
}

/// Widens each row into the first of its new rows, and copies that to the others.
fn enlarge(grid: GridRef<'_>, out: &mut Target<'_>, factor: usize) -> Result<(), Error> {
    // A side that overflows asks for more words than any storage has.
    let sides = grid.rows().checked_mul(factor).zip(grid.cols().checked_mul(factor));
    let (rows, cols) = sides.unwrap_or((usize::MAX, usize::MAX));
    let mut out = reset(out, rows, cols)?;
    let mut new_rows = out.rows_mut();
    for words in grid.row_slices() {
        let Some(first) = new_rows.next() else { break };
        for ((index, mask), word) in zip(row::masks(0..grid.cols()), words) {
            widen_word(word & mask, index * WORD, first, factor);
        }
        new_rows.by_ref().take(factor - 1).for_each(|row| runs::copy(row, first));
    }
    Ok(())
}

/// Sets in `row` the widened `cells` of a word that starts at column `col`, a run of set cells at a time.
#[inline]
fn widen_word(mut cells: u32, mut col: usize, row: &mut [u32], factor: usize) {
    while cells != 0 {
        let start = col;
        while cells & 1 == 1 {
            cells >>= 1;
            col += 1;
        }
        for (index, mask) in row::masks(start * factor..col * factor) {
            if let Some(word) = row.get_mut(index) {
                *word |= mask;
            }
        }
        cells >>= 1;
        col += 1;
    }
}

/// Gives `value` to each cell of `out` whose block has a cell with that value.
fn reduce(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    factor: NonZero<usize>,
    value: bool,
) -> Result<(), Error> {
    let factor = factor.get();
    let mut out = reset(out, grid.rows().div_ceil(factor), grid.cols().div_ceil(factor))?;
    let stride = grid.stride().max(1);
    let band_words = (factor.min(grid.rows()) * stride).max(1);
    let invert = row::splat(!value);
    for (band, row) in zip(grid.into_words().chunks(band_words), out.rows_mut()) {
        let mut block = 0;
        // The column of the grid after that block's last.
        let mut block_end = factor;
        for (index, mask) in row::masks(0..grid.cols()) {
            // The columns of this word in which some row of the band has the value.
            let words = band.iter().skip(index).step_by(stride);
            let mut cells = words.fold(0, |all, word| all | word ^ invert) & mask;
            while cells != 0 {
                let to_end = block_end.saturating_sub(index * WORD);
                let after_block = if to_end < WORD { cells >> to_end << to_end } else { 0 };
                if after_block != cells
                    && let Some(word) = row.get_mut(block / WORD)
                {
                    *word |= row::bit(block);
                }
                if to_end > WORD {
                    // The block goes on in the next word.
                    break;
                }
                cells = after_block;
                block += 1;
                block_end = block_end.saturating_add(factor);
            }
        }
    }
    if !value {
        out.invert();
    }
    Ok(())
}
