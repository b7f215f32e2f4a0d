//! The flow through a cell, in one byte. [`network`](super::network) explains its two nodes.

use crate::Direction;

/// What one of a cell's two nodes is linked to. The first five name a cell, and their values are its
/// index in [`Links::nearby`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Up,
    Left,
    /// The cell's own other node: no path uses the cell.
    Own,
    Right,
    Down,
    /// Nothing yet: an out-node has an excess, and an in-node has a deficit.
    Unlinked,
    /// There is no such node, because a sink or a source beside the cell takes its place.
    Terminal,
    /// There is no such node, because the cell is not open.
    Closed,
}

impl Link {
    pub(super) const BITS: u32 = 3;
    const MASK: u8 = 0b111;

    /// The link whose value is the low [`BITS`](Self::BITS) of `bits`.
    pub(super) const fn from_bits(bits: u8) -> Self {
        match bits & Self::MASK {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Own,
            3 => Self::Right,
            4 => Self::Down,
            5 => Self::Unlinked,
            6 => Self::Terminal,
            _ => Self::Closed,
        }
    }

    /// The same link as seen from its other end. It must name a cell.
    pub(super) const fn reverse(self) -> Self {
        Self::from_bits(Self::Down as u8 - self as u8)
    }

    /// The step to the neighbour that it names, if it names one.
    pub(super) const fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::Down => Some(Direction::Down),
            Self::Own | Self::Unlinked | Self::Terminal | Self::Closed => None,
        }
    }

    /// The cell that it names, as seen from `cell`, if it names one.
    pub(super) fn follow(self, cell: usize, cols: usize) -> Option<usize> {
        let offsets = [cols.wrapping_neg(), usize::MAX, 0, 1, cols];
        Some(cell.wrapping_add(*offsets.get(self as usize)?))
    }
}

/// From the lowest bit up: the link of a cell's out-node, that of its in-node, and whether the cell is
/// at either end of its row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links(pub(super) u8);

impl Links {
    pub(super) const FIRST_COL: u8 = 1 << 6;
    pub(super) const LAST_COL: u8 = 1 << 7;

    pub(super) const fn new(incoming: Link, outgoing: Link) -> Self {
        Self(0).with_incoming(incoming).with_outgoing(outgoing)
    }

    /// The links of `cell`. Outside the grid, cells are closed.
    pub(super) fn at(links: &[u8], cell: usize) -> Self {
        links.get(cell).map_or(Self::new(Link::Closed, Link::Closed), |byte| Self(*byte))
    }

    /// The in-node's link, which leads towards the sinks.
    pub(super) const fn incoming(self) -> Link {
        Link::from_bits(self.0 >> Link::BITS)
    }

    /// The out-node's link, which leads towards the sources.
    pub(super) const fn outgoing(self) -> Link {
        Link::from_bits(self.0)
    }

    pub(super) const fn with_incoming(self, link: Link) -> Self {
        Self(self.0 & !(Link::MASK << Link::BITS) | (link as u8) << Link::BITS)
    }

    pub(super) const fn with_outgoing(self, link: Link) -> Self {
        Self(self.0 & !Link::MASK | link as u8)
    }

    /// The five cells that `cell`, whose links these are, can link to. One that lies outside the grid
    /// has an index past the last cell.
    pub(super) const fn nearby(self, cell: usize, cols: usize) -> [usize; 5] {
        let left = if self.0 & Self::FIRST_COL == 0 { cell.wrapping_sub(1) } else { usize::MAX };
        let right = if self.0 & Self::LAST_COL == 0 { cell + 1 } else { usize::MAX };
        [cell.wrapping_sub(cols), left, cell, right, cell + cols]
    }
}
