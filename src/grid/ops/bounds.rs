//! The smallest rectangle around some cells.

use core::iter::zip;
use core::num::NonZero;

use crate::Error;
use crate::grid::kernel::row::{WORD, word_at};
use crate::grid::ops::sets::first_nonzero;
use crate::grid::{Grid, GridRef, Rect, Storage};

impl<S: Storage> Grid<S> {
    /// The smallest rectangle that holds every set cell; `None` if there is none.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// let grid = picture!["....", ".#..", "..#."];
    /// assert_eq!(grid.bounds(), Some(Rect { rows: 1..3, cols: 1..3 }));
    /// ```
    pub fn bounds(&self) -> Option<Rect> {
        bounds(self.view())
    }

    /// The smallest rectangle that holds every cell in which two grids differ; `None` if they are
    /// equal. For two frames, it is the part of a display that needs sending.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// let (old, new) = (picture!["##..", "#..."], picture!["#.#.", "#..."]);
    /// assert_eq!(old.diff_bounds(&new)?, Some(Rect { rows: 0..1, cols: 1..3 }));
    /// assert_eq!(new.diff_bounds(&new)?, None);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn diff_bounds(&self, other: &Grid<impl Storage>) -> Result<Option<Rect>, Error> {
        diff_bounds(self.view(), other.view())
    }
}

fn bounds(grid: GridRef<'_>) -> Option<Rect> {
    bounds_of([grid, grid], |own, _| own)
}

fn diff_bounds(grid: GridRef<'_>, other: GridRef<'_>) -> Result<Option<Rect>, Error> {
    grid.match_size(other)?;
    Ok(bounds_of([grid, other], |own, other| own ^ other))
}

/// The bounds of the cells that `cells` makes from the words of two grids of one size. It works
/// inwards from each side, and so reads little more than the margin around them.
#[inline(always)]
fn bounds_of(grids: [GridRef<'_>; 2], cells: impl Fn(u32, u32) -> u32 + Copy) -> Option<Rect> {
    let stride = NonZero::new(grids[0].stride())?;
    let [own, other] = grids.map(GridRef::into_words);
    let first = first_nonzero(own, other, cells)?;
    let last = zip(own, other).rposition(|(own, other)| cells(*own, *other) != 0)?;
    let rows = first / stride..last / stride + 1;

    // Word `index` of all rows at once. It is enough to find the `outermost` cell that it can have.
    let column = |index: usize, outermost: u32| {
        let mut all = 0;
        for at in rows.clone().map(|row| row * stride.get() + index) {
            all |= cells(word_at(own, at), word_at(other, at));
            if all & outermost != 0 {
                break;
            }
        }
        NonZero::new(all)
    };
    let last_bit = |index: usize| 1 << (grids[0].cols - 1 - index * WORD).min(WORD - 1);
    let left = (0..stride.get())
        .find_map(|index| Some(index * WORD + column(index, 1)?.trailing_zeros() as usize))?;
    let right = (0..stride.get())
        .rev()
        .find_map(|index| Some(index * WORD + column(index, last_bit(index))?.ilog2() as usize))?;
    Some(Rect { rows, cols: left..right + 1 })
}

/// Reading more words gives the same bounds, so only a test from inside sees the search stop early.
#[test]
fn a_full_grid_is_not_read_to_its_middle() {
    let mut grid = crate::grid::OwnedGrid::<3000>::new();
    for cols in [1, 20, 32, 33, 70, 96] {
        grid.reset(1000, cols).unwrap();
        grid.fill(true);
        let reads = core::cell::Cell::new(0);
        let counted = |own, _| {
            reads.update(|count| count + 1);
            own
        };
        assert_eq!(bounds_of([grid.view(); 2], counted), Some(Rect::new((0, 0), (1000, cols))));
        assert!(reads.get() < 100, "{} reads at {cols} columns", reads.get());
    }
}
