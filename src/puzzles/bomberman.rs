//! The bombs after N seconds (HackerRank's "The Bomberman Game", Baekjoon 16918 and 16919).
//!
//! ```text
//! blast(g) = not dilate(g)     N = 0, 1: g     even: full     4k+3: blast(g)     4k+5: blast(blast(g))
//! ```
//!
//! Three blasts give the same grid as one, so from second 2 on the grid repeats every four seconds.

use crate::text::{Format, Layout};
use crate::{Error, Grid, Neighbours, Outside, Storage, StorageMut};

/// A header `R C N`, then R rows of C cells. `.` is empty; the one layer is the bombs (`O`).
pub const FORMAT: &Format = &Format::new(Layout::SizeAndSeconds, b".O");

/// Turns the `bombs` planted at second 0 into those that stand after `seconds`, in a time that does
/// not depend on it. `scratch` takes the grid's size.
///
/// # Examples
///
/// ```
/// # use gridbits::{OwnedGrid, picture, puzzles::bomberman};
/// let mut bombs = OwnedGrid::<1>::from_picture(&["##.."])?;
/// bomberman::play(&mut bombs, 3, &mut OwnedGrid::<1>::new())?;
/// assert_eq!(bombs, picture!["...#"]);
/// # Ok::<(), gridbits::Error>(())
/// ```
pub fn play(
    bombs: &mut Grid<impl StorageMut>,
    seconds: u64,
    scratch: &mut Grid<impl StorageMut>,
) -> Result<(), Error> {
    match blasts(seconds) {
        Some(1) => blast(bombs, scratch).and_then(|()| scratch.copy_into(bombs)),
        Some(2) => blast(bombs, scratch).and_then(|()| blast(scratch, bombs)),
        // These cases need no scratch space, but check it so that the error does not depend on N.
        Some(_) => scratch.reset(bombs.rows(), bombs.cols()),
        None => scratch.reset(bombs.rows(), bombs.cols()).map(|()| bombs.fill(true)),
    }
}

/// How many blasts turn the first grid into the one after `seconds`; `None` if that one is full.
pub(super) const fn blasts(seconds: u64) -> Option<usize> {
    match (seconds, seconds % 4) {
        (0 | 1, _) => Some(0),
        (_, 3) => Some(1),
        (_, 1) => Some(2),
        _ => None,
    }
}

/// The bombs that are left when `bombs` go off in a full grid.
fn blast(bombs: &Grid<impl Storage>, left: &mut Grid<impl StorageMut>) -> Result<(), Error> {
    bombs.dilate_into(left, 1, Neighbours::Four, Outside::Clear)?;
    left.invert();
    Ok(())
}
