//! Jump points: where a ray stops, and which ways lead on from there.
//!
//! A ray runs along a row or a column. It ends at a wall, at the goal, or at a *jump point*: a cell
//! where a wall beside the ray has just ended. The cell round that corner is a *forced neighbour*,
//! since no route as short can reach it without passing here. The search goes on into the quadrant
//! between the ray's own way and that neighbour. Here a ray from `S` stops at `J`, whose forced
//! neighbour is `F`, so the search goes on up and to the right:
//!
//! ```text
//! . # # F .
//! S - - J .
//! ```
//!
//! An *opening* is an open cell just after a wall, as `F` is.

use super::compass::{Heading, Quadrants, Side};
use crate::Cell;

/// The open cell where a ray stopped.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) cell: Cell,
    /// Where to search on from it.
    pub(super) quadrants: Quadrants,
    pub(super) ahead: Ahead,
}

/// What lies one step further along the ray.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ahead {
    /// An open cell, or one that the ray has not read. An unread wall hides a [bend](Jump::is_bend), which
    /// is then queued like any other jump point. That is slower, but still right.
    MaybeOpen,
    WallInRow,
    WallInColumn,
}

/// Three cells of a row, as the low bits of a number: a cell, and those on either side of it.
pub(super) mod trio {
    pub(in super::super) const LEFT: u8 = 0b001;
    pub(in super::super) const MIDDLE: u8 = 0b010;
    pub(in super::super) const RIGHT: u8 = 0b100;
}

/// The same 32 columns of a ray's row and of the rows beside it.
pub(super) struct RowCells {
    /// The cell at bit 0.
    pub(super) origin: Cell,
    /// The open cells of the ray's row.
    pub(super) open: u32,
    /// Which way the *next* row lies, up or down. The *previous* row is on the other side.
    pub(super) heading: Heading,
    pub(super) next_row_openings: u32,
    pub(super) previous_row_openings: u32,
}

impl Jump {
    /// For a ray along a column. Two [`trio`]s give the `forced` neighbours in its row, and the open
    /// cells in the `next` row.
    pub(super) fn on_column(cell: Cell, heading: Heading, forced: u8, next: u8) -> Self {
        let left = Quadrants::between(heading, Side::Left).only_if(forced & trio::LEFT != 0);
        let right = Quadrants::between(heading, Side::Right).only_if(forced & trio::RIGHT != 0);
        let ahead = if next & trio::MIDDLE == 0 { Ahead::WallInColumn } else { Ahead::MaybeOpen };
        Self { cell, quadrants: left | right, ahead }
    }

    /// For a ray along a row. `stops` marks the walls, the goal and the cells beside an opening. The ray
    /// runs to the first of them; `None` if that is a wall.
    #[inline(always)]
    pub(super) fn on_row(cells: &RowCells, side: Side, stops: u32) -> Option<Self> {
        let walls = !cells.open;
        if !side.meets_sooner(stops & cells.open, stops & walls) {
            return None;
        }
        let at = side.first(stops);
        let stop = 1 << at;
        let forced =
            |heading, openings| Quadrants::between(heading, side).only_if(openings & stop != 0);
        Some(Self {
            cell: (cells.origin.0, cells.origin.1.wrapping_add(at)),
            quadrants: forced(cells.heading, cells.next_row_openings)
                | forced(cells.heading.opposite(), cells.previous_row_openings),
            ahead: if side.forward(stop) & walls != 0 {
                Ahead::WallInRow
            } else {
                Ahead::MaybeOpen
            },
        })
    }

    /// Whether the only way on is to turn to one side, as in a corridor. It may also be true of the goal.
    pub(super) fn is_bend(self) -> bool {
        self.ahead != Ahead::MaybeOpen && !self.quadrants.has_several()
    }
}
