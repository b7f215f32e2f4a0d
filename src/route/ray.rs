//! Single rays. Along a row, a ray tests a word of cells at once (Harabor and Grastien, 2014).

use super::jump::{DOWN, Jump, LEFT, Quadrants, RIGHT, ROW_ENDS, UP, beyond, openings};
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
    #[inline(always)]
    pub(super) fn round(&self, Jump { cell, ways }: Jump) -> Option<Jump> {
        if ways & ROW_ENDS != 0 {
            self.along_corridor(cell, if ways & UP != 0 { UP } else { DOWN })
        } else if ways & RIGHT != 0 {
            self.along_row(cell, RIGHT)
        } else {
            self.along_row(cell, LEFT)
        }
    }

    /// The ray along a column from a bend. It runs between two walls, until either of them ends.
    #[inline(always)]
    fn along_corridor(&self, from: Cell, heading: Quadrants) -> Option<Jump> {
        const MIDDLE: usize = 0b010;
        let mut strip = Strip::new(&self.map, from, 1, heading == UP);
        loop {
            strip.advance();
            let (cell, here) = ((strip.row, from.1), strip.read(0) as usize & 0b111);
            if here != MIDDLE || cell == self.goal {
                let jump = || Jump::on_column(cell, heading, here, strip.read(1) as usize);
                return (here & MIDDLE != 0).then(jump);
            }
        }
    }

    /// The ray from a cell to its `LEFT` or `RIGHT`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub(super) fn along_row(&self, (row, col): Cell, side: Quadrants) -> Option<Jump> {
        let Map { words, stride, cols } = self.map;
        let (mut word, mut unseen) = (col / WORD, beyond(side, row::bit(col)));
        let (mut last_above, mut last_below) = (0, 0);
        let goal_word = if row == self.goal.0 { self.goal.1 / WORD } else { usize::MAX };
        // The last cell of one word, at the place of the first cell of the next.
        let carry = |cells: u32| if side == RIGHT { cells >> 31 } else { cells << 31 };
        while word < stride {
            let index = row * stride + word;
            let above = word_at(words, index.wrapping_sub(stride));
            let mut here = word_at(words, index);
            let below = word_at(words, index + stride);
            let up = openings(side, above) & !carry(last_above);
            let down = openings(side, below) & !carry(last_below);
            let goal = if word == goal_word { row::bit(self.goal.1) } else { 0 };

            let stops = (up | down | goal | !here) & unseen;
            if stops != 0 {
                if side == RIGHT && word + 1 == stride {
                    here &= row::last_word_mask(cols);
                }
                return Jump::on_row((row, word * WORD), side, DOWN, stops, [up, here, down]);
            }
            (last_above, last_below, unseen) = (above, below, u32::MAX);
            word = if side == RIGHT { word + 1 } else { word.wrapping_sub(1) };
        }
        None
    }
}
