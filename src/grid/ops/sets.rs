//! A grid as a set of cells.

use core::iter::zip;

use crate::grid::kernel::op::{Rule, with_rule};
use crate::grid::kernel::row::{self, word_at};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::{runs, vectorized};
use crate::{Error, Grid, Op, Storage, StorageMut};

impl<S: Storage> Grid<S> {
    /// How many cells are set. It saturates at `usize::MAX`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert_eq!(picture![".##.#"].count(), 3);
    /// ```
    pub fn count(&self) -> usize {
        count(self.borrowed())
    }

    /// Whether some cell is set.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert!(picture!["..#"].any());
    /// assert!(!picture!["..."].any());
    /// ```
    pub fn any(&self) -> bool {
        any(self.borrowed())
    }

    /// Whether some cell is set in both grids.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] if their sizes differ.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert!(picture!["##."].intersects(&picture![".##"])?);
    /// assert!(!picture!["##."].intersects(&picture!["..#"])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn intersects(&self, other: &Grid<impl Storage>) -> Result<bool, Error> {
        intersects(self.borrowed(), other.borrowed())
    }

    /// Whether every cell that is set here is set in `other`.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] if their sizes differ.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert!(picture!["..#"].is_subset(&picture![".##"])?);
    /// assert!(!picture!["#.#"].is_subset(&picture![".##"])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn is_subset(&self, other: &Grid<impl Storage>) -> Result<bool, Error> {
        is_subset(self.borrowed(), other.borrowed())
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets or clears every cell.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, sized_picture};
    /// let mut grid = sized_picture![".#."];
    /// grid.fill(true);
    /// assert_eq!(grid, picture!["###"]);
    /// ```
    pub fn fill(&mut self, value: bool) {
        fill(self.borrowed_mut(), value);
    }

    /// Turns the grid into its complement.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, sized_picture};
    /// let mut grid = sized_picture![".##."];
    /// grid.invert();
    /// assert_eq!(grid, picture!["#..#"]);
    /// ```
    pub fn invert(&mut self) {
        invert(self.borrowed_mut());
    }

    /// Combines each cell with the same cell of `other`.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] if their sizes differ.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Op, picture, sized_picture};
    /// let mut grid = sized_picture!["##.."];
    /// grid.combine(&picture![".##."], Op::Xor)?;
    /// assert_eq!(grid, picture!["#.#."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn combine(&mut self, other: &Grid<impl Storage>, op: Op) -> Result<(), Error> {
        with_rule!(op, combine(self.borrowed_mut(), other.borrowed()))
    }
}

fn count(grid: Grid<impl Storage>) -> usize {
    // The bits of two words are counted more cheaply at once than apart.
    let words = grid.words();
    let (pairs, odd) = words.as_chunks();
    let in_pairs: u64 =
        vectorized!(|| pairs.iter().map(|pair| u64::from(row::join(*pair).count_ones())).sum());
    let mut count = in_pairs + u64::from(word_at(odd, 0).count_ones());

    // A grid from C may have spare bits set. It seldom does, so they are taken off one by one.
    let spare_bits = !row::last_word_mask(grid.cols());
    let mut last = grid.cols() / row::WORD;
    while spare_bits != 0
        && let Some(word) = words.get(last)
    {
        let mut spare = word & spare_bits;
        while spare != 0 {
            spare &= spare - 1;
            count -= 1;
        }
        last += grid.stride();
    }
    usize::try_from(count).unwrap_or(usize::MAX)
}

fn any(grid: Grid<impl Storage>) -> bool {
    first_row(&grid, &grid, |own, _| own).is_some()
}

pub(crate) fn are_equal(grid: Grid<impl Storage>, other: Grid<impl Storage>) -> bool {
    grid.shape() == other.shape() && first_row(&grid, &other, |own, other| own ^ other).is_none()
}

fn intersects(grid: Grid<impl Storage>, other: Grid<impl Storage>) -> Result<bool, Error> {
    Error::need_shape(grid.shape(), other.shape())?;
    Ok(first_row(&grid, &other, |own, other| own & other).is_some())
}

fn is_subset(grid: Grid<impl Storage>, other: Grid<impl Storage>) -> Result<bool, Error> {
    Error::need_shape(grid.shape(), other.shape())?;
    Ok(first_row(&grid, &other, |own, other| own & !other).is_none())
}

fn fill(mut grid: Grid<impl StorageMut>, value: bool) {
    grid.words_mut().fill(row::splat(value));
    if value {
        grid.trim();
    }
}

fn invert(mut grid: Grid<impl StorageMut>) {
    let words = grid.words_mut();
    vectorized!(move || words.iter_mut().for_each(|word| *word = !*word));
    grid.trim();
}

fn combine<R: Rule>(
    mut grid: Grid<impl StorageMut>,
    other: Grid<impl Storage>,
) -> Result<(), Error> {
    Error::need_shape(grid.shape(), other.shape())?;
    runs::combine(grid.words_mut(), other.storage.slice(), |own, other| R::OP.apply(own, other));
    Ok(())
}

/// The first row in which `cells` makes a set cell from the words of two grids of one size.
#[inline(always)]
pub(super) fn first_row(
    grid: &Grid<impl Storage>,
    other: &Grid<impl Storage>,
    cells: impl Fn(u32, u32) -> u32 + Copy,
) -> Option<usize> {
    let own = grid.words();
    let other = other.storage.slice();
    let mut next = 0;
    let mut row = 0;
    let mut row_end = grid.stride();
    loop {
        let found = next + first_nonzero(own.get(next..)?, other.get(next..)?, cells)?;
        // Counting rows saves a chip a division routine.
        while row_end <= found {
            row += 1;
            row_end += grid.stride();
        }
        next = found + 1;
        // What was found in a row's last word may be spare bits alone.
        let is_last = next == row_end;
        let mask = row::last_word_mask(grid.cols());
        if !is_last || cells(word_at(own, found), word_at(other, found)) & mask != 0 {
            return Some(row);
        }
    }
}

/// The first index at which `cells` makes anything but zero.
#[inline(always)]
fn first_nonzero(own: &[u32], other: &[u32], cells: impl Fn(u32, u32) -> u32) -> Option<usize> {
    // A loop that may stop at any word cannot be vectorised, so whole blocks are skipped first.
    const BLOCK: usize = 64;
    vectorized!(move || {
        let mut skipped = 0;
        if HAS_VECTORS {
            for (own, other) in zip(own.as_chunks::<BLOCK>().0, other.as_chunks::<BLOCK>().0) {
                if zip(own, other).fold(0, |all, (own, other)| all | cells(*own, *other)) != 0 {
                    break;
                }
                skipped += BLOCK;
            }
        }
        let mut rest = zip(own.get(skipped..)?, other.get(skipped..)?);
        Some(skipped + rest.position(|(own, other)| cells(*own, *other) != 0)?)
    })
}
