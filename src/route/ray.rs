//! Single rays. Along a row, a ray tests a word of cells at once (Harabor and Grastien, 2014).

use super::compass::{Heading, Side};
use super::jump::{Ahead, Jump, RowCells, trio};
use super::strip::{Map, Strip};
use crate::Cell;
use crate::grid::kernel::row::{self, WORD, word_at};

/// A map, and the one cell on it where every ray stops.
pub(super) struct RayCaster<'a> {
    pub(super) map: Map<'a>,
    pub(super) goal: Cell,
}

impl RayCaster<'_> {
    /// The jump point that comes after a [bend](Jump::is_bend); `None` at a dead end.
    pub(super) fn after_bend(&self, Jump { cell, quadrants, ahead }: Jump) -> Option<Jump> {
        if ahead == Ahead::WallInRow {
            let is_up = quadrants.has_heading(Heading::Up);
            self.along_corridor(cell, if is_up { Heading::Up } else { Heading::Down })
        } else {
            let is_right = quadrants.has_side(Side::Right);
            self.along_row(cell, if is_right { Side::Right } else { Side::Left })
        }
    }

    /// The ray along a column from a bend. It runs between two walls, until either of them ends.
    fn along_corridor(&self, from: Cell, heading: Heading) -> Option<Jump> {
        let mut strip = Strip::new(&self.map, from, 1, heading);
        loop {
            strip.advance();
            let cell = (strip.row, from.1);
            let open = strip.read(0) as u8;
            if open & trio::MIDDLE == 0 {
                return None;
            }
            if open & (trio::LEFT | trio::RIGHT) != 0 || cell == self.goal {
                return Some(Jump::on_column(cell, heading, open, strip.read(1) as u8));
            }
        }
    }

    /// The ray from a cell to one side; `None` if it ends at a wall or at the map's edge.
    pub(super) fn along_row(&self, (row, col): Cell, side: Side) -> Option<Jump> {
        let Map { words, stride, cols } = self.map;
        let goal_word = if row == self.goal.0 { self.goal.1 / WORD } else { usize::MAX };
        let mut word = col / WORD;
        let mut still_to_see = side.beyond(row::bit(col));
        // The last cell of the previous word, above and below. If it was open, this word's first cell is
        // no opening.
        let mut carry_above = 0;
        let mut carry_below = 0;
        // Left of the map, `word` wraps round.
        while word < stride {
            let index = row * stride + word;
            let above = word_at(words, index.wrapping_sub(stride));
            let mut open = word_at(words, index);
            let below = word_at(words, index + stride);
            let openings_above = side.openings(above) & !carry_above;
            let openings_below = side.openings(below) & !carry_below;
            let goal = if word == goal_word { row::bit(self.goal.1) } else { 0 };

            let stops = (openings_above | openings_below | goal | !open) & still_to_see;
            if stops != 0 {
                // A grid from C may have its spare bits set.
                if side == Side::Right && word + 1 == stride {
                    open &= row::last_word_mask(cols);
                }
                let cells = RowCells {
                    origin: (row, word * WORD),
                    open,
                    heading: Heading::Down,
                    next_row_openings: openings_below,
                    previous_row_openings: openings_above,
                };
                return Jump::on_row(&cells, side, stops);
            }
            carry_above = side.carry(above);
            carry_below = side.carry(below);
            still_to_see = u32::MAX;
            word = match side {
                Side::Left => word.wrapping_sub(1),
                Side::Right => word + 1,
            };
        }
        None
    }
}
