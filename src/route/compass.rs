//! The ways that a ray can run, and the quadrants between them.

use core::ops::BitOr;

/// Which way a ray runs along a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Up = 0,
    Down = 1,
}

impl Heading {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// Which way a ray runs along a row. Its methods take a word of cells, in which bit 0 is the leftmost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left = 0,
    Right = 2,
}

impl Side {
    /// Moves cells one step this way.
    pub(super) fn forward(self, cells: u32) -> u32 {
        match self {
            Self::Left => cells >> 1,
            Self::Right => cells << 1,
        }
    }

    /// The cell that [`forward`](Self::forward) moves out of the word, at its place in the next word.
    pub(super) fn carry(self, cells: u32) -> u32 {
        match self {
            Self::Left => cells << 31,
            Self::Right => cells >> 31,
        }
    }

    /// The open cells that a ray comes to just after a wall.
    pub(super) fn openings(self, open: u32) -> u32 {
        open & !self.forward(open)
    }

    /// The cells that a ray comes to after the one that has this `bit`.
    pub(super) fn beyond(self, bit: u32) -> u32 {
        match self {
            Self::Left => bit - 1,
            Self::Right => (bit << 1).wrapping_neg(),
        }
    }

    /// Whether a ray comes to one of `these` cells before any of `those`. No cell may be in both.
    /// A small CPU can tell this much sooner than which cell that is.
    pub(super) fn meets_sooner(self, these: u32, those: u32) -> bool {
        let both = these | those;
        match self {
            Self::Left => these > those,
            Self::Right => these & both.wrapping_neg() & both != 0,
        }
    }

    /// The place in the word of the first of `cells` that a ray comes to. There must be one.
    pub(super) fn first(self, cells: u32) -> usize {
        match self {
            Self::Left => cells.checked_ilog2().unwrap_or(0) as usize,
            Self::Right => lowest_bit(cells),
        }
    }
}

pub(super) fn lowest_bit(cells: u32) -> usize {
    cells.trailing_zeros() as usize
}

/// A set of the four quadrants round a cell. Each includes the row and the column that bound it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Quadrants(u8);

impl Quadrants {
    pub(super) const BITS: u32 = 4;
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0b1111);

    /// The one quadrant between these two ways. Their values add up to the number of its bit.
    pub(super) fn between(heading: Heading, side: Side) -> Self {
        Self(1 << (heading as u8 + side as u8))
    }

    /// These quadrants if they are wanted, and otherwise none.
    pub(super) fn only_if(self, is_wanted: bool) -> Self {
        if is_wanted { self } else { Self::NONE }
    }

    pub(super) fn has(self, heading: Heading, side: Side) -> bool {
        self.0 & Self::between(heading, side).0 != 0
    }

    pub(super) fn has_heading(self, heading: Heading) -> bool {
        self.has(heading, Side::Left) || self.has(heading, Side::Right)
    }

    pub(super) fn has_side(self, side: Side) -> bool {
        self.has(Heading::Up, side) || self.has(Heading::Down, side)
    }

    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(super) fn to_bits(self) -> u32 {
        self.0.into()
    }

    /// Takes the low [`BITS`](Self::BITS) of `bits`.
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits as u8 & Self::ALL.0)
    }
}

impl BitOr for Quadrants {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
