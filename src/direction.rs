//! The steps from a cell to its neighbours.

use crate::{Cell, Offset};

/// One of the eight steps from a cell to a neighbour. Up is towards row 0.
///
/// # Examples
///
/// ```
/// use gridbits::Neighbours;
///
/// let beside = Neighbours::Four.directions().iter().filter_map(|way| way.step((0, 5)));
/// assert!(beside.eq([(0, 4), (0, 6), (1, 5)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// To the row below.
    Down,
    /// Up and left.
    UpLeft,
    /// Up and right.
    UpRight,
    /// Down and left.
    DownLeft,
    /// Down and right.
    DownRight,
}

impl Direction {
    /// The rows down and the columns to the right of one step.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(gridbits::Direction::UpRight.offset(), (-1, 1));
    /// ```
    pub const fn offset(self) -> Offset {
        match self {
            Self::Up => (-1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// The step back.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Direction;
    /// assert_eq!(Direction::UpRight.opposite(), Direction::DownLeft);
    /// ```
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }

    /// The cell one step from `cell`; `None` if its row or column would not fit a `usize`, as above
    /// row 0. Whether a grid has that cell is for [`Grid::get`](crate::Grid::get) to say.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Direction;
    /// assert_eq!(Direction::DownLeft.step((0, 5)), Some((1, 4)));
    /// assert_eq!(Direction::Up.step((0, 5)), None);
    /// ```
    pub const fn step(self, (row, col): Cell) -> Option<Cell> {
        let (down, right) = self.offset();
        match (row.checked_add_signed(down), col.checked_add_signed(right)) {
            (Some(row), Some(col)) => Some((row, col)),
            _ => None,
        }
    }
}

/// Which cells are one step from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Neighbours {
    /// Up, down, left and right: a radius makes a diamond.
    Four,
    /// Those and the diagonals: a radius makes a square.
    Eight,
}

impl Neighbours {
    /// The steps to these neighbours, the straight ones first.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Direction::{Down, Left, Right, Up}, Neighbours};
    /// assert_eq!(Neighbours::Four.directions(), [Up, Left, Right, Down]);
    /// assert_eq!(Neighbours::Eight.directions().len(), 8);
    /// ```
    pub const fn directions(self) -> &'static [Direction] {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        match self {
            Self::Four => &[Up, Left, Right, Down],
            Self::Eight => &[Up, Left, Right, Down, UpLeft, UpRight, DownLeft, DownRight],
        }
    }
}

/// The steps that a path may take.
///
/// # Examples
///
/// ```
/// use gridbits::{Moves, picture, scratch};
///
/// let floor = picture![
///     "#.",
///     ".#",
/// ];
/// let scratch = &mut [0; scratch::path(2, 2)];
/// assert!(floor.path((0, 0), (1, 1), Moves::Eight, scratch)?.is_none());
/// assert!(floor.path((0, 0), (1, 1), Moves::King, scratch)?.is_some());
/// # Ok::<(), gridbits::Error>(())
/// ```
///
/// [`Neighbours::Eight`] joins the same cells as [`Moves::King`], and more than [`Moves::Eight`].
/// So that nobody takes one for the other, a search that moves does not accept [`Neighbours`]:
///
/// ```compile_fail,E0308
/// # use gridbits::{Neighbours, picture, scratch};
/// # let floor = picture!["#.", ".#"];
/// # let scratch = &mut [0; scratch::path(2, 2)];
/// floor.path((0, 0), (1, 1), Neighbours::Eight, scratch);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// Those, and a diagonal step where both cells beside it are set: what a robot can drive.
    Eight,
    /// A chess king's: a diagonal step may pass between two clear cells.
    King,
}
