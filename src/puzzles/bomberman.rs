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
/// # Errors
///
/// [`Error::TooShort`] if `scratch` has no room for that size, or [`Error::SizeMismatch`] if it keeps
/// another.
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
    match Phase::at(seconds) {
        // These two need no scratch space, but check it so that the error does not depend on N.
        Phase::Start => scratch.reset(bombs.rows(), bombs.cols()),
        Phase::Full => {
            scratch.reset(bombs.rows(), bombs.cols())?;
            bombs.fill(true);
            Ok(())
        }
        Phase::OneBlast => {
            blast(bombs, scratch)?;
            scratch.copy_into(bombs)
        }
        Phase::TwoBlasts => {
            blast(bombs, scratch)?;
            blast(scratch, bombs)
        }
    }
}

/// The four grids that a game can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Start,
    OneBlast,
    TwoBlasts,
    Full,
}

impl Phase {
    pub(super) const fn at(seconds: u64) -> Self {
        match seconds % 4 {
            _ if seconds < 2 => Self::Start,
            3 => Self::OneBlast,
            1 => Self::TwoBlasts,
            _ => Self::Full,
        }
    }

    pub(super) const fn blasts(self) -> usize {
        match self {
            Self::Start | Self::Full => 0,
            Self::OneBlast => 1,
            Self::TwoBlasts => 2,
        }
    }
}

/// The bombs that are left when `bombs` go off in a full grid.
fn blast(bombs: &Grid<impl Storage>, left: &mut Grid<impl StorageMut>) -> Result<(), Error> {
    bombs.dilate_into(left, 1, Neighbours::Four, Outside::Clear)?;
    left.invert();
    Ok(())
}
