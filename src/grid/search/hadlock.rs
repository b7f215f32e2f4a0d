//! Hadlock's algorithm, for four ways and one goal: a [`Wave`] whose rounds count *detours*.
//!
//! The wave runs from the goal to the start. A detour is a step of it that moves away from the start's row
//! or column. Each makes a path two steps longer than the rows plus the columns between its ends, so the
//! path with the fewest is a shortest one. A step towards the start stays in the same round. So the wave
//! takes whole runs of a row at once, follows them from row to row with no need for its stack, and seldom
//! strays far.

use core::cmp::Ordering;

use super::keys::Place;
use super::spans::{FIRST, LAST, beside};
use super::wave::{Trail, Wave};
use crate::Cell;
use crate::grid::kernel::row::{self, WORD};

/// Spreads a wave that has its goal, until it has settled `start`.
pub(super) fn spread<'a>(
    wave: &mut Wave<'a>,
    start @ (start_row, start_col): Cell,
) -> Option<Trail<'a>> {
    let keys = wave.keys;
    let start_word = start_col / WORD;
    let before_start = row::bit(start_col) - 1;
    wave.spread(start, |wave, mut at, mut cells| {
        let word = keys.col(at.key);
        let left_of_start = match word.cmp(&start_word) {
            Ordering::Less => u32::MAX,
            Ordering::Equal => before_start,
            Ordering::Greater => 0,
        };
        // Follow this column of words as far as the start's row.
        let in_start_row = keys.at(start_row, word).index;
        let towards = if at.index < in_start_row { 1 } else { -1 };
        while cells != 0 {
            cells = slide(wave, at, cells, left_of_start);
            wave.settle(at, cells);
            if cells & FIRST != 0 && word > 0 {
                let is_detour = word <= start_word;
                reach(wave, keys.step(at, (0, -1)), LAST, is_detour);
            }
            if cells & LAST != 0 && word + 1 < keys.width {
                let is_detour = word >= start_word;
                reach(wave, keys.step(at, (0, 1)), FIRST, is_detour);
            }
            wave.reach_next(keys.step(at, (-towards, 0)), cells);
            let ahead = keys.step(at, (towards, 0));
            if at.index == in_start_row {
                wave.reach_next(ahead, cells);
                break;
            }
            at = ahead;
            cells &= wave.unsettled(at);
        }
    })
}

/// Extends `cells` through the unsettled cells of their word, towards the start's column. Any other
/// unsettled cell beside those is a detour, and waits for the next round.
fn slide(wave: &mut Wave<'_>, at: Place, mut cells: u32, left_of_start: u32) -> u32 {
    let mut others = wave.unsettled(at) & !cells;
    while let neighbours @ 1.. = beside(cells) & others {
        let rightwards = (cells & left_of_start) << 1;
        let leftwards = (cells >> 1) & !left_of_start;
        let nearer = neighbours & (rightwards | leftwards);
        if nearer == 0 {
            wave.reach_next(at, neighbours);
            break;
        }
        cells |= nearer;
        others &= !nearer;
    }
    cells
}

#[inline(always)]
fn reach(wave: &mut Wave<'_>, at: Place, cell: u32, is_detour: bool) {
    if is_detour { wave.reach_next(at, cell) } else { wave.reach_now(at, cell) }
}

/// Whether the wave made a detour when it came to `cell` from the neighbour at this offset.
#[inline(always)]
pub(super) fn came_by_detour(start: Cell, cell: Cell, (down, right): (i8, i8)) -> bool {
    match (down, right) {
        (..0, _) => cell.0 > start.0,
        (1.., _) => cell.0 < start.0,
        (0, ..0) => cell.1 > start.1,
        (0, 0..) => cell.1 < start.1,
    }
}
