//! A grid as a set of cells.

use core::iter::zip;

use crate::Error;
use crate::grid::kernel::row::Bits;
use crate::grid::kernel::row::join;
use crate::grid::kernel::vectorized;
use crate::grid::{Grid, GridRef, Storage, StorageMut, ViewMut};

/// How another grid's cells are combined with a grid's own; see [`Grid::combine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Op {
    /// Take the other grid's cell.
    Copy,
    /// Set the cells that the other grid has set.
    Union,
    /// Clear the cells that the other grid has clear.
    Intersection,
    /// Clear the cells that the other grid has set.
    Difference,
    /// Invert the cells that the other grid has set.
    Xor,
}

impl Op {
    #[inline(always)]
    const fn apply(self, own: u32, other: u32) -> u32 {
        match self {
            Self::Copy => other,
            Self::Union => own | other,
            Self::Intersection => own & other,
            Self::Difference => own & !other,
            Self::Xor => own ^ other,
        }
    }

    pub(crate) const fn rule(self) -> Rule {
        let (all, none) = (u32::MAX, 0);
        // Each term follows from what the operation gives for cells that are set or clear.
        let (own, other) = (self.apply(all, none), self.apply(none, all));
        Rule { own, other, both: self.apply(all, all) ^ own ^ other }
    }
}

/// An [`Op`] in algebraic normal form, so that one loop with no branch serves them all: it is the
/// exclusive or of up to three terms. Each field is all ones if its term is there, and zero if not.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    own: u32,
    other: u32,
    both: u32,
}

impl Rule {
    /// Combines the cells in `mask`, and leaves the rest of `own` as it is.
    #[inline(always)]
    pub(crate) fn apply<B: Bits>(self, own: B, other: B, mask: B) -> B {
        let kept = !(mask & !self.own) ^ (other & (mask & self.both));
        (own & kept) ^ (other & (mask & self.other))
    }
}

impl<S: Storage> Grid<S> {
    /// How many cells are set. It saturates at `usize::MAX`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// assert_eq!(OwnedGrid::<2>::from_picture(&["#.#", ".#."])?.count(), 3);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn count(&self) -> usize {
        count(self.view())
    }

    /// Whether some cell is set.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert!(picture!["..#"].any() && !picture!["..."].any());
    /// ```
    pub fn any(&self) -> bool {
        any(self.view())
    }

    /// Whether some cell is set in both grids.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// let picture = OwnedGrid::<1>::from_picture;
    /// assert!(picture(&["##."])?.intersects(&picture(&[".##"])?)?);
    /// assert!(!picture(&["#.."])?.intersects(&picture(&[".##"])?)?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn intersects(&self, other: &Grid<impl Storage>) -> Result<bool, Error> {
        intersects(self.view(), other.view())
    }

    /// Whether every cell that is set here is set in `other`.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// let picture = OwnedGrid::<1>::from_picture;
    /// assert!(picture(&["..#"])?.is_subset(&picture(&[".##"])?)?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn is_subset(&self, other: &Grid<impl Storage>) -> Result<bool, Error> {
        is_subset(self.view(), other.view())
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets or clears every cell.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// let mut grid = OwnedGrid::<1>::from_picture(&["#.."])?;
    /// grid.fill(true);
    /// assert_eq!(grid.count(), 3);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn fill(&mut self, value: bool) {
        fill(self.view_mut(), value);
    }

    /// Turns the grid into its complement.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// let picture = OwnedGrid::<1>::from_picture;
    /// let mut grid = picture(&["#.."])?;
    /// grid.invert();
    /// assert_eq!(grid, picture(&[".##"])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn invert(&mut self) {
        invert(self.view_mut());
    }

    /// Combines each cell with the same cell of `other`.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Op, OwnedGrid};
    /// let picture = OwnedGrid::<1>::from_picture;
    /// let mut grid = picture(&["##.."])?;
    /// grid.combine(&picture(&[".##."])?, Op::Xor)?;
    /// assert_eq!(grid, picture(&["#.#."])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn combine(&mut self, other: &Grid<impl Storage>, op: Op) -> Result<(), Error> {
        combine(self.view_mut(), other.view(), op)
    }
}

fn count(grid: GridRef<'_>) -> usize {
    // Vectors count the bits of two words at once more cheaply than those of one.
    let (pairs, odd) = grid.words().as_chunks();
    let in_pairs: u64 = vectorized(
        #[inline(always)]
        || pairs.iter().map(|pair| u64::from(join(*pair).count_ones())).sum(),
    );
    let in_odd = odd.first().map_or(0, |word| word.count_ones());
    usize::try_from(in_pairs + u64::from(in_odd)).unwrap_or(usize::MAX)
}

/// The first index at which `cells` makes a word other than zero from the words of two grids.
#[inline(always)]
pub(crate) fn first_nonzero(
    own: &[u32],
    other: &[u32],
    cells: impl Fn(u32, u32) -> u32,
) -> Option<usize> {
    // A loop that may stop at any word cannot be vectorised, so whole blocks are skipped first.
    const BLOCK: usize = 64;
    vectorized(
        #[inline(always)]
        || {
            let mut skipped = 0;
            for (own, other) in zip(own.as_chunks::<BLOCK>().0, other.as_chunks::<BLOCK>().0) {
                if zip(own, other).fold(0, |all, (own, other)| all | cells(*own, *other)) != 0 {
                    break;
                }
                skipped += BLOCK;
            }
            let mut rest = zip(own.get(skipped..)?, other.get(skipped..)?);
            Some(skipped + rest.position(|(own, other)| cells(*own, *other) != 0)?)
        },
    )
}

fn any(grid: GridRef<'_>) -> bool {
    first_nonzero(grid.words(), grid.words(), |own, _| own).is_some()
}

fn intersects(grid: GridRef<'_>, other: GridRef<'_>) -> Result<bool, Error> {
    grid.match_size(other)?;
    Ok(first_nonzero(grid.words(), other.words(), |own, other| own & other).is_some())
}

fn is_subset(grid: GridRef<'_>, other: GridRef<'_>) -> Result<bool, Error> {
    grid.match_size(other)?;
    Ok(first_nonzero(grid.words(), other.words(), |own, other| own & !other).is_none())
}

fn fill(mut grid: ViewMut<'_>, value: bool) {
    grid.words_mut().fill(if value { u32::MAX } else { 0 });
    if value {
        grid.update_partial_words(|_, cells| cells);
    }
}

fn invert(mut grid: ViewMut<'_>) {
    vectorized(
        #[inline(always)]
        || grid.words_mut().iter_mut().for_each(|word| *word = !*word),
    );
    grid.trim();
}

fn combine(mut grid: ViewMut<'_>, other: GridRef<'_>, op: Op) -> Result<(), Error> {
    grid.match_size(other)?;
    let words = zip(grid.words_mut(), other.words());
    vectorized(
        #[inline(always)]
        move || {
            for (own, other) in words {
                *own = op.apply(*own, *other);
            }
        },
    );
    Ok(())
}

/// The word-by-word search is always right, so only a test from inside sees blocks being skipped.
#[test]
fn only_the_last_block_is_searched_twice() {
    let (mut words, reads) = ([0; 1024], core::cell::Cell::new(0));
    words[1000] = 1;
    let counted = |own, _| {
        reads.update(|count| count + 1);
        own
    };
    assert_eq!(first_nonzero(&words, &words, counted), Some(1000));
    assert!(reads.get() <= 1024 + 64, "{} reads", reads.get());
}
