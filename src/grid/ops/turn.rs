//! Flips, transposition and quarter turns.
//!
//! A grid is transposed in blocks of 32 × 32 cells, several side by side if the CPU has vectors. A
//! quarter turn is a transposition that reads its rows, or writes them, from the bottom up.

use core::iter::zip;
use core::mem;

use crate::grid::kernel::lanes::Lanes;
use crate::grid::kernel::raster::Transfer;
use crate::grid::kernel::row::Bits;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::simd::with_lanes;
use crate::grid::kernel::vectorized;
use crate::grid::{Grid, GridRef, Op, Rect, Storage, StorageMut, Target, ViewMut};
use crate::{Error, Flip};

/// Which way [`Grid::turn_into`] makes its quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Turn {
    /// Anticlockwise: the top row becomes the left column.
    Left,
    /// Clockwise: the top row becomes the right column.
    Right,
}

impl<S: Storage> Grid<S> {
    /// Writes to `out` this grid with its rows as columns.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `out` has fewer than `words_for(self.cols(), self.rows())` words.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let mut out = OwnedGrid::<3>::new();
    /// picture!["##.", "..."].transpose_into(&mut out)?;
    /// assert_eq!(out, picture!["#.", "#.", ".."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn transpose_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        transpose(self.view(), out, None)
    }

    /// Writes to `out` this grid after a quarter turn.
    ///
    /// # Errors
    ///
    /// As [`transpose_into`](Self::transpose_into).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, Turn, picture};
    /// let mut out = OwnedGrid::<3>::new();
    /// picture!["##.", "..."].turn_into(&mut out, Turn::Right)?;
    /// assert_eq!(out, picture![".#", ".#", ".."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn turn_into(&self, out: &mut Grid<impl StorageMut>, turn: Turn) -> Result<(), Error> {
        transpose(self.view(), out, Some(turn))
    }
}

impl<S: StorageMut> Grid<S> {
    /// Turns the grid into its mirror image.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Flip, OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<1>::from_picture(&["##."])?;
    /// grid.flip(Flip::LeftRight);
    /// assert_eq!(grid, picture![".##"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn flip(&mut self, flip: Flip) {
        mirror(self.view_mut(), flip);
    }
}

fn mirror(mut grid: ViewMut<'_>, flip: Flip) {
    match flip {
        Flip::TopBottom => {}
        // A half turn flips both ways, and the reversal of the rows below undoes one of them.
        Flip::LeftRight => half_turn(grid.view_mut()),
    }
    reverse_rows(grid);
}

fn reverse_rows(mut grid: ViewMut<'_>) {
    let (stride, mut rest) = (grid.stride(), grid.words_mut());
    vectorized(
        #[inline(always)]
        move || {
            while let Some(top @ [_, ..]) = rest.split_off_mut(..stride)
                && let Some(bottom) = rest.split_off_mut(rest.len().wrapping_sub(stride)..)
            {
                zip(top, bottom).for_each(|(top, bottom)| mem::swap(top, bottom));
            }
        },
    );
}

/// Reverses all the grid's bits, as if they were one row.
fn half_turn(mut grid: ViewMut<'_>) {
    let words = grid.words_mut();
    vectorized(
        #[inline(always)]
        move || {
            words.reverse();
            words.iter_mut().for_each(|word| *word = word.reverse_bits());
        },
    );
    // Each row now starts with its spare bits: move the cells over them.
    let spare = row::spare_bits(grid.cols);
    if spare > 0 {
        let transfer = Transfer { to: Rect::new((0, 0), grid.shape()), from: (0, spare) };
        transfer.combine(&mut grid, None, Op::Copy);
        grid.trim();
    }
}

fn transpose(grid: GridRef<'_>, out: &mut Target<'_>, turn: Option<Turn>) -> Result<(), Error> {
    let out = crate::grid::reshape(out, grid.cols, grid.rows)?;
    let bottom_up = match turn {
        None => [false, false],
        Some(Turn::Right) => [true, false],
        Some(Turn::Left) => [false, true],
    };
    with_lanes!(grid.stride(), lanes => transpose_blocks(lanes, grid, out, bottom_up));
    Ok(())
}

#[inline(always)]
fn transpose_blocks<L: Lanes>(
    lanes: L,
    grid: GridRef<'_>,
    out: ViewMut<'_>,
    [read_bottom_up, write_bottom_up]: [bool; 2],
) {
    let mut word = 0;
    // The last lanes may lie past the end of the row. Their blocks have no rows of `out` to go to.
    while word < grid.stride() {
        for out_word in 0..out.stride() {
            let mut blocks = [lanes.first_cells(0); WORD];
            for (cells, start) in
                zip(&mut blocks, row_starts(grid.view(), out_word, read_bottom_up))
            {
                [*cells] = lanes.load(grid.storage, start + word);
            }
            transpose_squares(&mut blocks);
            for lane in 0..L::WIDTH {
                for (cells, start) in
                    zip(&blocks, row_starts(out.view(), word + lane, write_bottom_up))
                {
                    if let Some(word) = out.storage.0.get_mut(start + out_word) {
                        *word = row::word_at(L::as_slice(cells), lane);
                    }
                }
            }
        }
        word += L::WIDTH;
    }
}

/// The index of the first word of each row, from the start of the `block`th 32 rows on.
#[inline(always)]
fn row_starts(
    grid: GridRef<'_>,
    block: usize,
    bottom_up: bool,
) -> impl Iterator<Item = usize> + use<> {
    let (rows, stride) = (grid.rows, grid.stride());
    let (first, step) =
        if bottom_up { ((rows - 1) * stride, stride.wrapping_neg()) } else { (0, stride) };
    (block * WORD..rows).map(move |row| first.wrapping_add(row.wrapping_mul(step)))
}

/// Transposes each square of `SIDE` × `SIDE` cells in `rows`, where `SIDE` is 8 or 32. It swaps the
/// square's top right and bottom left quarters, then those of each quarter, and so on.
#[inline(always)]
pub(crate) fn transpose_squares<B: Bits, const SIDE: usize>(rows: &mut [B; SIDE]) {
    if SIDE == WORD {
        swap_quarters(rows, 16, 0x0000_FFFF);
        swap_quarters(rows, 8, 0x00FF_00FF);
    }
    swap_quarters(rows, 4, 0x0F0F_0F0F);
    swap_quarters(rows, 2, 0x3333_3333);
    swap_quarters(rows, 1, 0x5555_5555);
}

/// `left` has the left `half` columns of each square.
#[inline(always)]
fn swap_quarters<B: Bits, const SIDE: usize>(rows: &mut [B; SIDE], half: usize, left: u32) {
    for pair in 0..SIDE / 2 {
        // The rows in the top halves are those whose number lacks the bit `half`.
        let top = pair + (pair & !(half - 1));
        if let Ok([top, bottom]) = rows.get_disjoint_mut([top, top + half]) {
            let differ = ((*top >> half as u32) ^ *bottom) & left;
            (*top, *bottom) = (*top ^ (differ << half as u32), *bottom ^ differ);
        }
    }
}
