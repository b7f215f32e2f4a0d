//! Flips, transposition and quarter turns.
//!
//! A grid is transposed in square blocks that are one [limb](crate::grid::kernel::limb) wide. A quarter
//! turn is a transposition that reads its rows, or writes them, from the bottom up.

use core::iter::zip;
use core::mem;

use crate::grid::kernel::limb::{LIMB, Limb, limb_at};
use crate::grid::kernel::{assured, row, runs, transpose, vectorized};
use crate::{Error, Flip, Grid, Storage, StorageMut};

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
    /// As [`reset`](Self::reset), if `out` cannot take a size of `cols()` × `rows()`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let mut out = <Grid![3, 2]>::new();
    /// picture![
    ///     "##.",
    ///     "..#",
    /// ].transpose_into(&mut out)?;
    /// assert_eq!(out, picture![
    ///     "#.",
    ///     "#.",
    ///     ".#",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn transpose_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        transpose_into(self.borrowed(), out, None)
    }

    /// Writes to `out` this grid after a quarter turn.
    ///
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `out` cannot take a size of `cols()` × `rows()`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Turn, picture};
    /// let mut out = <Grid![3, 2]>::new();
    /// picture![
    ///     "#..",
    ///     "###",
    /// ].turn_into(&mut out, Turn::Right)?;
    /// assert_eq!(out, picture![
    ///     "##",
    ///     "#.",
    ///     "#.",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn turn_into(&self, out: &mut Grid<impl StorageMut>, turn: Turn) -> Result<(), Error> {
        transpose_into(self.borrowed(), out, Some(turn))
    }
}

impl<S: StorageMut> Grid<S> {
    /// Turns the grid into its mirror image.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Flip, picture, sized_picture};
    /// let mut grid = sized_picture!["##."];
    /// grid.flip(Flip::LeftRight);
    /// assert_eq!(grid, picture![".##"]);
    /// ```
    #[inline]
    pub fn flip(&mut self, flip: Flip) {
        match flip {
            Flip::TopBottom => reverse_rows(self.borrowed_mut()),
            Flip::LeftRight => reverse_columns(self.borrowed_mut()),
        }
    }
}

fn reverse_rows(mut grid: Grid<impl StorageMut>) {
    let stride = grid.stride();
    let mut rest = grid.words_mut();
    vectorized!(move || {
        while let Some(top @ [_, ..]) = rest.split_off_mut(..stride)
            && let Some(last_row) = rest.len().checked_sub(stride)
            && let Some(bottom) = rest.split_off_mut(last_row..)
        {
            zip(top, bottom).for_each(|(top, bottom)| mem::swap(top, bottom));
        }
    });
}

fn reverse_columns(mut grid: Grid<impl StorageMut>) {
    let spare = row::spare_bits(grid.cols());
    let is_one_word_wide = grid.stride() == 1;
    let words = grid.words_mut();
    if is_one_word_wide {
        return words.iter_mut().for_each(|word| *word = word.reverse_bits() >> spare);
    }
    // Reversing all the bits as one long row flips both ways.
    vectorized!(|| {
        runs::reverse(words);
        words.iter_mut().for_each(|word| *word = word.reverse_bits());
    });
    // Each row now starts with its spare bits: move the cells over them.
    if spare > 0 {
        runs::move_cells(words, -(spare as i32));
    }
    grid.trim();
    // This undoes the half of that flip which was from top to bottom.
    reverse_rows(grid);
}

/// The order in which a transposition visits a grid's rows.
#[derive(Clone, Copy)]
struct RowOrder {
    /// The index of the first row's first limb.
    first: usize,
    to_next: isize,
}

impl RowOrder {
    #[inline(always)]
    fn from_top(grid: &Grid<impl Storage>) -> Self {
        Self { first: 0, to_next: grid.limb_stride() as isize }
    }

    #[inline(always)]
    fn from_bottom(grid: &Grid<impl Storage>) -> Self {
        let stride = grid.limb_stride();
        Self { first: grid.rows().saturating_sub(1) * stride, to_next: -(stride as isize) }
    }

    /// The index of the limb with column `col`, in the row that is visited after `skipped` others.
    #[inline(always)]
    fn index(self, skipped: usize, col: usize) -> usize {
        self.first.wrapping_add_signed(self.to_next * skipped as isize) + col / LIMB
    }
}

fn transpose_into(
    grid: Grid<impl Storage>,
    out: &mut Grid<impl StorageMut>,
    turn: Option<Turn>,
) -> Result<(), Error> {
    out.resize((grid.cols(), grid.rows()))?;
    transpose(grid, out.borrowed_mut(), turn);
    Ok(())
}

fn transpose(grid: Grid<impl Storage>, mut out: Grid<impl StorageMut>, turn: Option<Turn>) {
    let (reads, writes) = match turn {
        None => (RowOrder::from_top(&grid), RowOrder::from_top(&out)),
        Some(Turn::Left) => (RowOrder::from_top(&grid), RowOrder::from_bottom(&out)),
        Some(Turn::Right) => (RowOrder::from_bottom(&grid), RowOrder::from_top(&out)),
    };
    if LIMB < row::WORD {
        // Then a row's last word may have limbs that no block writes.
        out.words_mut().fill(0);
    }
    if grid.rows() <= MOST_BY_CELLS && grid.cols() <= MOST_BY_CELLS {
        assured(transpose_by_cells(&grid, out.limbs_mut(), reads, writes));
    } else {
        transpose_by_blocks(&grid, out.limbs_mut(), reads, writes);
    }
}

/// The longest side of a grid that is quicker to transpose one cell at a time, as a game's pieces are.
const MOST_BY_CELLS: usize = LIMB / 2;

/// Gathers each column's cells into a row.
#[inline(always)]
fn transpose_by_cells(
    grid: &Grid<impl Storage>,
    out: &mut [Limb],
    reads: RowOrder,
    writes: RowOrder,
) -> Option<()> {
    let mut column: Limb = 1;
    for col in 0..grid.cols() {
        let mut gathered = 0;
        for row in (0..grid.rows()).rev() {
            let is_set = grid.limbs().get(reads.index(row, 0))? & column != 0;
            gathered = gathered << 1 | Limb::from(is_set);
        }
        *out.get_mut(writes.index(col, 0))? = gathered;
        column <<= 1;
    }
    Some(())
}

/// Transposes one square of limbs at a time, and writes it to the mirrored place.
#[inline(always)]
fn transpose_by_blocks(
    grid: &Grid<impl Storage>,
    out: &mut [Limb],
    reads: RowOrder,
    writes: RowOrder,
) {
    let (rows, cols) = grid.shape();
    // Both are cut to their grids, so that a row past either end reads as clear, and is not written.
    let limbs = assured(grid.limbs().get(..rows * grid.limb_stride()));
    let out = assured(out.get_mut(..cols * writes.to_next.unsigned_abs()));
    vectorized!(move || {
        let mut block = [0; LIMB];
        for left in (0..cols.div_ceil(LIMB)).map(|block| block * LIMB) {
            for top in (0..rows.div_ceil(LIMB)).map(|block| block * LIMB) {
                let mut index = reads.index(top, left);
                for cells in &mut block {
                    *cells = limb_at(limbs, index);
                    index = index.wrapping_add_signed(reads.to_next);
                }
                transpose::square(&mut block);
                index = writes.index(left, top);
                for cells in &block {
                    let Some(limb) = out.get_mut(index) else { break };
                    *limb = *cells;
                    index = index.wrapping_add_signed(writes.to_next);
                }
            }
        }
    });
}
