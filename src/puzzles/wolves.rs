//! Fence the wolves off from the sheep (Baekjoon 16956, Codeforces 948A).
//!
//! ```text
//! dilate(wolves) meets sheep ? impossible : fence = dilate(wolves) − wolves
//! ```

use core::iter::zip;

use crate::grid::kernel::vectorized;
use crate::text::{Format, Layout};
use crate::{Error, Grid, GridRef, Neighbours, Outside, Storage, StorageMut, ViewMut};

/// A header `R C`, then R rows of C cells. `.` is empty; the layers are the wolves (`W`), the sheep
/// (`S`) and the fences that already stand (`D`).
pub const FORMAT: &Format = &Format::new(Layout::Size, b".WSD");

/// Which animals a [`Stream`](super::Stream) fences in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Around {
    /// A fence on every empty cell beside a wolf.
    Wolves,
    /// A fence on every empty cell beside a sheep.
    Sheep,
}

/// Sets in `fence` just the cells beside a wolf that hold none, and says whether that fence can be
/// built: it cannot if a sheep stands on one of them. To fence the sheep in, swap the animals.
///
/// # Errors
///
/// [`Error::SizeMismatch`] if the animals' grids differ in size, or if `fence` keeps another size;
/// [`Error::TooShort`] if it has no room for theirs.
///
/// # Examples
///
/// ```
/// # use gridbits::{Grid, picture, puzzles::wolves};
/// let pack = picture!["#..",
///                     "..."];
/// let flock = picture!["..#",
///                      "..."];
/// let mut fence = <Grid![2, 3]>::new();
/// assert!(wolves::fence_into(&pack, &flock, &mut fence)?);
/// assert_eq!(fence, picture![".#.",
///                            "#.."]);
/// # Ok::<(), gridbits::Error>(())
/// ```
pub fn fence_into(
    wolves: &Grid<impl Storage>,
    sheep: &Grid<impl Storage>,
    fence: &mut Grid<impl StorageMut>,
) -> Result<bool, Error> {
    Error::need_shape(wolves.shape(), sheep.shape())?;
    wolves.dilate_into(fence, 1, Neighbours::Four, Outside::Clear)?;
    Ok(reach_to_fence(fence.view_mut(), wolves.view(), sheep.view()))
}

/// The rule for one word. Given the cells that wolves reach in a step, it gives the cells to fence
/// and the sheep that are eaten.
pub(super) const fn rule(reach: u32, wolves: u32, sheep: u32) -> (u32, u32) {
    (reach & !wolves, reach & sheep)
}

/// Turns the cells that wolves reach into the fence, and says whether every sheep is safe.
fn reach_to_fence(mut reach: ViewMut<'_>, wolves: GridRef<'_>, sheep: GridRef<'_>) -> bool {
    let words = zip(reach.words_mut(), zip(wolves.words(), sheep.words()));
    vectorized!(|| {
        let mut all_eaten = 0;
        for (word, (wolves, sheep)) in words {
            let (fence, eaten) = rule(*word, *wolves, *sheep);
            *word = fence;
            all_eaten |= eaten;
        }
        all_eaten == 0
    })
}
