//! Drawing one grid on another, at an offset.

use crate::grid::kernel::blit;
use crate::grid::kernel::op::{Rule, with_rule};
use crate::{Error, Grid, Offset, Op, Storage, StorageMut};

impl<S: StorageMut> Grid<S> {
    /// Combines the cells that `other` covers, with its top left cell `at` this offset. What falls
    /// outside this grid is clipped, and cells that it does not cover stay as they are.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Op, picture};
    /// let mut screen = <Grid![3, 6]>::new();
    /// let ship = picture![
    ///     ".#.",
    ///     "###",
    /// ];
    /// screen.combine_at(&ship, (1, 0), Op::Union);
    /// screen.combine_at(&ship, (-1, 4), Op::Union);
    /// assert_eq!(screen, picture![
    ///     "....##",
    ///     ".#....",
    ///     "###...",
    /// ]);
    /// ```
    #[inline(always)]
    pub fn combine_at(&mut self, other: &Grid<impl Storage>, at: Offset, op: Op) {
        with_rule!(op, combine_at(self.borrowed_mut(), other.borrowed(), at));
    }

    /// Copies those cells of `sprite` that are set in `mask`, with the top left one `at` this
    /// offset. The background shows through the others, and what falls outside this grid is clipped.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] if `mask` is not the size of `sprite`.
    ///
    /// # Examples
    ///
    /// A dot with a clear outline, on a set background:
    ///
    /// ```
    /// # use gridbits::{picture, sized_picture};
    /// let mut screen = sized_picture!["#######"];
    /// screen.paste_masked(&picture!["..#.."], &picture![".###."], (0, 1))?;
    /// assert_eq!(screen, picture!["##.#.##"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn paste_masked(
        &mut self,
        sprite: &Grid<impl Storage>,
        mask: &Grid<impl Storage>,
        at: Offset,
    ) -> Result<(), Error> {
        paste_masked(self.borrowed_mut(), sprite.borrowed(), mask.borrowed(), at)
    }
}

#[inline]
fn combine_at<R: Rule>(mut grid: Grid<impl StorageMut>, other: Grid<impl Storage>, at: Offset) {
    blit::combine::<R>(&mut grid, &other, at);
}

fn paste_masked(
    mut grid: Grid<impl StorageMut>,
    sprite: Grid<impl Storage>,
    mask: Grid<impl Storage>,
    at: Offset,
) -> Result<(), Error> {
    Error::need_shape(sprite.shape(), mask.shape())?;
    blit::copy_masked(&mut grid, &sprite, &mask, at);
    Ok(())
}
