//! A grid as a set of cells.

use core::iter::zip;

use crate::grid::kernel::row::{self, join, word_at};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::{runs, vectorized};
use crate::{Error, Grid, GridRef, Op, Storage, StorageMut, ViewMut};

impl<S: Storage> Grid<S> {
    /// How many cells are set. It saturates at `usize::MAX`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture};
    /// let (pair, last) = (picture![".##"], picture!["..#"]);
    /// assert_eq!((pair.count(), pair.any(), picture!["..."].any()), (2, true, false));
    /// assert!(last.intersects(&pair)? && last.is_subset(&pair)? && !pair.is_subset(&last)?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn count(&self) -> usize {
        count(self.view())
    }

    /// Whether some cell is set. See [`count`](Self::count) for an example.
    pub fn any(&self) -> bool {
        any(self.view())
    }

    /// Whether some cell is set in both grids. See [`count`](Self::count) for an example.
    pub fn intersects(&self, other: &Grid<impl Storage>) -> Result<bool, Error> {
        intersects(self.view(), other.view())
    }

    /// Whether every cell that is set here is set in `other`. See [`count`](Self::count) for an
    /// example.
    pub fn is_subset(&self, other: &Grid<impl Storage>) -> Result<bool, Error> {
        is_subset(self.view(), other.view())
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets or clears every cell. See [`combine`](Self::combine) for an example.
    pub fn fill(&mut self, value: bool) {
        fill(self.view_mut(), value);
    }

    /// Turns the grid into its complement. See [`combine`](Self::combine) for an example.
    pub fn invert(&mut self) {
        invert(self.view_mut());
    }

    /// Combines each cell with the same cell of `other`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Op, OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<1>::with_const_size::<1, 4>();
    /// grid.fill(true);
    /// grid.combine(&picture![".##."], Op::Xor)?;
    /// assert_eq!(grid, picture!["#..#"]);
    /// grid.invert();
    /// assert_eq!(grid, picture![".##."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn combine(&mut self, other: &Grid<impl Storage>, op: Op) -> Result<(), Error> {
        combine(self.view_mut(), other.view(), op)
    }
}

fn count(grid: GridRef<'_>) -> usize {
    // Vectors count the bits of two words at once more cheaply than those of one.
    let (pairs, odd) = grid.words().as_chunks();
    let mut count: u64 =
        vectorized!(|| pairs.iter().map(|pair| u64::from(join(*pair).count_ones())).sum());
    count += u64::from(word_at(odd, 0).count_ones());

    let (spare_bits, mut last) = (!row::last_word_mask(grid.cols()), grid.cols() / row::WORD);
    while spare_bits != 0
        && let Some(word) = grid.words().get(last)
    {
        let mut spare = word & spare_bits;
        while spare != 0 {
            (spare, count) = (spare & (spare - 1), count - 1);
        }
        last += grid.stride();
    }
    usize::try_from(count).unwrap_or(usize::MAX)
}

/// The first row in which `cells` makes a set cell from the words of two grids of one size.
#[inline(always)]
pub(super) fn first_row(
    [grid, other]: [GridRef<'_>; 2],
    cells: impl Fn(u32, u32) -> u32 + Copy,
) -> Option<usize> {
    let (stride, own, other) = (grid.stride(), grid.into_words(), other.storage);
    let (mut next, mut row, mut row_end) = (0, 0, stride);
    loop {
        let found = next + first_nonzero(own.get(next..)?, other.get(next..)?, cells)?;
        while row_end <= found {
            (row, row_end) = (row + 1, row_end + stride);
        }
        next = found + 1;
        // What was found in a row's last word may be spare bits alone.
        if next < row_end
            || cells(word_at(own, found), word_at(other, found)) & row::last_word_mask(grid.cols())
                != 0
        {
            return Some(row);
        }
    }
}

#[inline(always)]
fn first_nonzero(own: &[u32], other: &[u32], cells: impl Fn(u32, u32) -> u32) -> Option<usize> {
    // A loop that may stop at any word cannot be vectorised, so whole blocks are skipped first.
    const BLOCK: usize = 64;
    vectorized!(move || {
        let mut skipped = 0;
        for (own, other) in zip(own.as_chunks::<BLOCK>().0, other.as_chunks::<BLOCK>().0) {
            if !HAS_VECTORS
                || zip(own, other).fold(0, |all, (own, other)| all | cells(*own, *other)) != 0
            {
                break;
            }
            skipped += BLOCK;
        }
        let mut rest = zip(own.get(skipped..)?, other.get(skipped..)?);
        Some(skipped + rest.position(|(own, other)| cells(*own, *other) != 0)?)
    })
}

fn any(grid: GridRef<'_>) -> bool {
    first_row([grid, grid], |own, _| own).is_some()
}

pub(crate) fn are_equal(grid: GridRef<'_>, other: GridRef<'_>) -> bool {
    grid.shape() == other.shape() && first_row([grid, other], |own, other| own ^ other).is_none()
}

fn intersects(grid: GridRef<'_>, other: GridRef<'_>) -> Result<bool, Error> {
    grid.match_size(other)?;
    Ok(first_row([grid, other], |own, other| own & other).is_some())
}

fn is_subset(grid: GridRef<'_>, other: GridRef<'_>) -> Result<bool, Error> {
    grid.match_size(other)?;
    Ok(first_row([grid, other], |own, other| own & !other).is_none())
}

fn fill(mut grid: ViewMut<'_>, value: bool) {
    grid.words_mut().fill(row::splat(value));
    if value {
        grid.trim();
    }
}

fn invert(mut grid: ViewMut<'_>) {
    let words = grid.words_mut();
    vectorized!(move || words.iter_mut().for_each(|word| *word = !*word));
    grid.trim();
}

fn combine(mut grid: ViewMut<'_>, other: GridRef<'_>, op: Op) -> Result<(), Error> {
    grid.match_size(other)?;
    let words = grid.words_mut();
    op.specialize(
        #[inline(always)]
        |op| runs::combine(words, other.storage, move |own, other| op.apply(own, other)),
    );
    Ok(())
}
