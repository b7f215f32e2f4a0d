//! Jump points, and the single rays that find them.
//!
//! A ray runs along a row or a column. It ends at a wall, at the goal, or at a jump point: a cell
//! where a wall beside the ray has just ended. The cell round that corner is a forced neighbour,
//! since no route as short can reach it without passing here. Along a row, a ray tests a word of
//! cells at once (Harabor and Grastien, 2014).

use super::strip::Strip;
use crate::grid::kernel::row::{self, WORD, word_at};
use crate::{Cell, GridRef};

/// A set of the four quadrants round a cell. Each includes the row and the column that bound it.
pub(super) type Quadrants = u32;

pub(super) const UP: Quadrants = 0b0011;
pub(super) const DOWN: Quadrants = 0b1100;
pub(super) const LEFT: Quadrants = 0b0101;
pub(super) const RIGHT: Quadrants = 0b1010;
pub(super) const ALL_QUADRANTS: Quadrants = UP | DOWN;

/// A wall is straight ahead of a ray that ran along a row, or of one that ran along a column.
const ROW_ENDS: u32 = 1 << 4;
const COLUMN_ENDS: u32 = 1 << 5;

/// The open cell where a ray stopped.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) cell: Cell,
    /// The quadrants ahead of it that hold a forced neighbour, and `ROW_ENDS` or `COLUMN_ENDS`.
    pub(super) ways: u32,
}

impl Jump {
    /// For a ray that ran `UP` or `DOWN`. The low three bits of `forced` and `ahead` are the cells
    /// of its row and of the next, from the one on its left to the one on its right.
    #[inline(always)]
    pub(super) fn on_column(cell: Cell, heading: Quadrants, forced: u32, ahead: u32) -> Self {
        let sides = ((forced & 1) * LEFT) | (((forced >> 2) & 1) * RIGHT);
        Self { cell, ways: (sides & heading) | (((!ahead >> 1) & 1) * COLUMN_ENDS) }
    }

    /// For a ray along a row, at the first of the `stops` in a word of `open` cells that starts at
    /// `origin`; `None` if that is a wall. `forced` has the forced neighbours on each side.
    #[inline(always)]
    pub(super) fn on_row<const RIGHTWARDS: bool>(
        origin: Cell,
        stops: u32,
        open: u32,
        forced: [(u32, Quadrants); 2],
    ) -> Option<Self> {
        // Most rays end at walls, and a small CPU can tell that without counting zeros.
        let lowest = stops & stops.wrapping_neg();
        let is_open = if RIGHTWARDS { lowest & open != 0 } else { stops & open > stops & !open };
        if !is_open {
            return None;
        }
        let at = if RIGHTWARDS { stops.trailing_zeros() } else { stops.checked_ilog2()? };
        let stop = if RIGHTWARDS { lowest } else { 1 << at };
        let side = |(cells, side)| if cells & stop != 0 { side } else { 0 };
        let quadrants = (side(forced[0]) | side(forced[1])) & if RIGHTWARDS { RIGHT } else { LEFT };
        // A wall in the next word goes unseen, which only costs a turn in the queue.
        let end = if forward::<RIGHTWARDS>(stop) & !open != 0 { ROW_ENDS } else { 0 };
        Some(Self { cell: (origin.0, origin.1.wrapping_add(at as usize)), ways: quadrants | end })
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

/// A map, and the one cell on it where every ray stops.
#[derive(Clone, Copy)]
pub(super) struct RayCaster<'a> {
    pub(super) words: &'a [u32],
    pub(super) stride: usize,
    pub(super) cols: usize,
    pub(super) goal: Cell,
}

impl<'a> RayCaster<'a> {
    pub(super) fn new(map: GridRef<'a>, goal: Cell) -> Self {
        Self { words: map.into_words(), stride: map.stride(), cols: map.cols(), goal }
    }

    /// The jump point that comes after a [bend](Jump::is_bend); `None` at a dead end.
    #[inline(always)]
    pub(super) fn round(&self, Jump { cell, ways }: Jump) -> Option<Jump> {
        if ways & ROW_ENDS != 0 {
            self.along_corridor(cell, if ways & UP != 0 { UP } else { DOWN })
        } else if ways & RIGHT != 0 {
            self.along_row::<true>(cell)
        } else {
            self.along_row::<false>(cell)
        }
    }

    /// The ray along a column from a bend. It runs between two walls, until either of them ends.
    #[inline(never)] // Inlined, it gives its caller a frame that LLVM miscompiles on the AVR.
    fn along_corridor(&self, from: Cell, heading: Quadrants) -> Option<Jump> {
        const MIDDLE: u32 = 0b010;
        let mut strip = Strip::new(self, from, 1, heading);
        loop {
            strip.advance();
            let (cell, here) = ((strip.row, from.1), strip.read(0) & 0b111);
            if here != MIDDLE || cell == self.goal {
                let jump = || Jump::on_column(cell, heading, here, strip.read(1));
                return (here & MIDDLE != 0).then(jump);
            }
        }
    }

    /// The ray along a row from a cell.
    #[inline(always)]
    pub(super) fn along_row<const RIGHTWARDS: bool>(&self, (row, col): Cell) -> Option<Jump> {
        let (mut word, mut unseen) = (col / WORD, beyond::<RIGHTWARDS>(row::bit(col)));
        let (mut last_above, mut last_below) = (0, 0);
        let goal_word = if row == self.goal.0 { self.goal.1 / WORD } else { usize::MAX };
        while word < self.stride {
            let index = row * self.stride + word;
            let above = word_at(self.words, index.wrapping_sub(self.stride));
            let here = word_at(self.words, index);
            let below = word_at(self.words, index + self.stride);
            let up = openings::<RIGHTWARDS>(above) & !carry::<RIGHTWARDS>(last_above);
            let down = openings::<RIGHTWARDS>(below) & !carry::<RIGHTWARDS>(last_below);
            let goal = if word == goal_word { row::bit(self.goal.1) } else { 0 };

            let stops = (up | down | goal | !here) & unseen;
            if stops != 0 {
                let forced = [(up, UP), (down, DOWN)];
                return Jump::on_row::<RIGHTWARDS>((row, word * WORD), stops, here, forced);
            }
            (last_above, last_below, unseen) = (above, below, u32::MAX);
            word = if RIGHTWARDS { word + 1 } else { word.wrapping_sub(1) };
        }
        None
    }
}

/// Moves cells one step the way that a ray along a row runs.
pub(super) const fn forward<const RIGHTWARDS: bool>(cells: u32) -> u32 {
    if RIGHTWARDS { cells << 1 } else { cells >> 1 }
}

/// The cell that [`forward`] moves out of a word, at its place in the next one.
const fn carry<const RIGHTWARDS: bool>(cells: u32) -> u32 {
    if RIGHTWARDS { cells >> (WORD - 1) } else { cells << (WORD - 1) }
}

/// The open cells that come just after a wall.
pub(super) const fn openings<const RIGHTWARDS: bool>(open: u32) -> u32 {
    open & !forward::<RIGHTWARDS>(open)
}

/// The bits that a ray comes to after `bit`.
pub(super) const fn beyond<const RIGHTWARDS: bool>(bit: u32) -> u32 {
    if RIGHTWARDS { (bit << 1).wrapping_neg() } else { bit - 1 }
}
