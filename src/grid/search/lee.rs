//! Lee's algorithm: a [`Wave`] in which every step leads to the next round. So a cell's round is its
//! distance from the nearest goal.

use super::keys::Place;
use super::spans::{FIRST, LAST, beside};
use super::wave::{Trail, Wave};
use crate::{Cell, Moves};

/// Spreads a wave that has its goals, until it has settled `start`.
pub(super) fn spread<'a>(wave: &mut Wave<'a>, start: Cell, moves: Moves) -> Option<Trail<'a>> {
    wave.spread(start, |wave, at, cells| {
        wave.settle(at, cells);
        wave.reach_next(at, beside(cells));
        for down in [-1, 1] {
            let beyond = wave.keys.step(at, (down, 0));
            let diagonal =
                beside(cells & brushable(wave, beyond, moves)) & brushable(wave, at, moves);
            wave.reach_next(beyond, cells | diagonal);
        }
        for (right, from, to) in [(-1, FIRST, LAST), (1, LAST, FIRST)] {
            if cells & from != 0 && wave.keys.has_side(at, right) {
                cross(wave, at, right, [from, to], moves);
            }
        }
    })
}

/// Takes the steps from the cell `from`, at one end of a word, to the column `to` of the words on
/// that side: left (−1) or right (1).
fn cross(wave: &mut Wave<'_>, at: Place, right: isize, [from, to]: [u32; 2], moves: Moves) {
    let side = wave.keys.step(at, (0, right));
    wave.reach_next(side, to);
    for down in [-1, 1] {
        if brushable(wave, wave.keys.step(at, (down, 0)), moves) & from != 0 {
            wave.reach_next(wave.keys.step(side, (down, 0)), to & brushable(wave, side, moves));
        }
    }
}

/// The cells of a word that a diagonal step may brush past.
///
/// A settled cell is set too, but need not count: the wave has already gone on from there, by a
/// straight step, to where the diagonal one leads.
fn brushable(wave: &Wave<'_>, at: Place, moves: Moves) -> u32 {
    match moves {
        // It has no diagonal steps.
        Moves::Four => 0,
        Moves::Eight => wave.unsettled(at),
        Moves::King => u32::MAX,
    }
}
