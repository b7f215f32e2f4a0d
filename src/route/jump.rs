//! Jump points: where a ray stops, and which ways lead on from there.
//!
//! A ray runs along a row or a column. It ends at a wall, at the goal, or at a jump point: a cell
//! where a wall beside the ray has just ended. The cell round that corner is a forced neighbour,
//! since no route as short can reach it without passing here.

use crate::Cell;

/// A set of the four quadrants round a cell. Each includes the row and the column that bound it.
pub(super) type Quadrants = usize;

pub(super) const UP: Quadrants = 0b0101;
pub(super) const DOWN: Quadrants = 0b1010;
pub(super) const LEFT: Quadrants = 0b0011;
pub(super) const RIGHT: Quadrants = 0b1100;
pub(super) const ALL_QUADRANTS: Quadrants = UP | DOWN;

/// A wall is straight ahead of a ray that ran along a row, or of one that ran along a column.
pub(super) const ROW_ENDS: usize = 1 << 4;
const COLUMN_ENDS: usize = 1 << 5;

/// The open cell where a ray stopped.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) cell: Cell,
    /// The quadrants ahead of it that hold a forced neighbour, and `ROW_ENDS` or `COLUMN_ENDS`.
    pub(super) ways: usize,
}

impl Jump {
    /// For a ray that ran `UP` or `DOWN`. The low three bits of `forced` and `ahead` are the cells
    /// of its row and of the next, from the one on its left to the one on its right.
    #[inline(always)]
    pub(super) fn on_column(cell: Cell, heading: Quadrants, forced: usize, ahead: usize) -> Self {
        // The cell on the left is the low bit of `LEFT`, and that on the right of `RIGHT`.
        let sides = (forced & 0b101) * LEFT;
        Self { cell, ways: (sides & heading) | (((!ahead >> 1) & 1) * COLUMN_ENDS) }
    }

    /// For a ray that ran to one `side`, to the first of the `stops` in a word of `open` cells that
    /// starts at `origin`; `None` if that is a wall. Its forced neighbours are in the rows `behind`
    /// and `ahead` of it, as seen with this `heading`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub(super) fn on_row(
        origin: Cell,
        side: Quadrants,
        heading: Quadrants,
        stops: u32,
        [behind, open, ahead]: [u32; 3],
    ) -> Option<Self> {
        // Most rays end at walls, and a small CPU can tell that without counting zeros.
        let lowest = stops & stops.wrapping_neg();
        let is_open = if side == RIGHT { lowest & open != 0 } else { stops & open > stops & !open };
        if !is_open {
            return None;
        }
        let at = if side == RIGHT { lowest_bit(stops) } else { stops.checked_ilog2()? as usize };
        let stop = if side == RIGHT { lowest } else { 1 << at };
        let forced = |cells, quadrants| if cells & stop != 0 { quadrants & side } else { 0 };
        // A wall in the next word goes unseen, which only costs a turn in the queue.
        let end = if forward(side, stop) & !open != 0 { ROW_ENDS } else { 0 };
        let ways = forced(behind, !heading) | forced(ahead, heading) | end;
        Some(Self { cell: (origin.0, origin.1.wrapping_add(at)), ways })
    }

    /// Where to search on from it.
    pub(super) const fn quadrants(self) -> Quadrants {
        self.ways & ALL_QUADRANTS
    }

    /// Whether the only way on is to turn to one side, as in a corridor.
    pub(super) const fn is_bend(self) -> bool {
        self.ways > ALL_QUADRANTS && self.quadrants() & self.quadrants().wrapping_sub(1) == 0
    }
}

#[cfg_attr(target_arch = "avr", inline(never))]
pub(super) const fn lowest_bit(cells: u32) -> usize {
    cells.trailing_zeros() as usize
}

/// Moves cells one step `LEFT` or `RIGHT`.
pub(super) const fn forward(side: Quadrants, cells: u32) -> u32 {
    if side == RIGHT { cells << 1 } else { cells >> 1 }
}

/// The open cells that a ray comes to just after a wall.
pub(super) const fn openings(side: Quadrants, open: u32) -> u32 {
    open & !forward(side, open)
}

/// The bits that a ray comes to after `bit`.
pub(super) const fn beyond(side: Quadrants, bit: u32) -> u32 {
    if side == RIGHT { (bit << 1).wrapping_neg() } else { bit - 1 }
}
