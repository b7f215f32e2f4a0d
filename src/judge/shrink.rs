//! Making a puzzle smaller while a program still fails on it.
//!
//! This is greedy delta debugging: try a change, and keep it if the program still fails. A pass lowers
//! N, drops rows and columns, and empties cells, each in blocks that halve in size. Passes repeat
//! until one changes nothing.

use core::iter::{once, successors};
use core::mem;

use super::heap::{HeapGrid, SAME_SIZE, empty_grid};
use super::instance::{Instance, Kind, same_second};
use super::limits::Limits;
use crate::Op;

/// Calls `still_fails` with ever smaller forms of `instance`, until it gives an error or no change
/// is left to try. A valid puzzle stays valid.
pub fn shrink<E>(
    instance: Instance,
    still_fails: &mut dyn FnMut(&Instance) -> Result<bool, E>,
) -> Result<(), E> {
    let mut shrinker = Shrinker { best: instance, still_fails, has_shrunk: true };
    while mem::take(&mut shrinker.has_shrunk) {
        shrinker.pass()?;
    }
    Ok(())
}

struct Shrinker<'a, E> {
    best: Instance,
    still_fails: &'a mut dyn FnMut(&Instance) -> Result<bool, E>,
    has_shrunk: bool,
}

impl<E> Shrinker<'_, E> {
    fn pass(&mut self) -> Result<(), E> {
        let is_board = self.best.kind == Kind::Rook;
        self.leap_to_fewer_seconds()?;
        if !is_board {
            let (rows, cols) = self.best.shape();
            for count in halvings(rows.max(cols)) {
                self.drop_lines((count, 0))?;
                self.drop_lines((0, count))?;
            }
        }
        // A board keeps its first layer, the king.
        for layer in usize::from(is_board)..self.best.layers.len() {
            self.empty_cells(layer)?;
        }
        // Steps of 4 and more keep N's phase.
        for step in (0..u64::BITS).rev().map(|bit| 1 << bit) {
            if step < self.best.seconds {
                self.attempt(Instance { seconds: self.best.seconds - step, ..self.best.clone() })?;
            }
        }
        Ok(())
    }

    /// Keeps N's phase, and tries the least first: a run that passes is quick, while one that times
    /// out is slow.
    fn leap_to_fewer_seconds(&mut self) -> Result<(), E> {
        let now = self.best.seconds;
        let phase = now % 4;
        // Each is lowered to the nearest N with that phase.
        let few = Limits::FEW_SECONDS - (Limits::FEW_SECONDS - phase) % 4;
        let doublings = successors(Some(few), |n| n.checked_mul(2).map(|twice| twice - phase));
        for seconds in once(same_second(now)).chain(doublings) {
            if seconds >= now || self.attempt(Instance { seconds, ..self.best.clone() })? {
                break;
            }
        }
        Ok(())
    }

    /// Drops up to `most` rows, or columns, at a time. One of the two numbers is 0.
    fn drop_lines(&mut self, most: (usize, usize)) -> Result<(), E> {
        let mut start = (0, 0);
        while let (rows, cols) = self.best.shape()
            && start.0.max(most.0) < rows
            && start.1.max(most.1) < cols
        {
            let count = (most.0.min(rows - start.0), most.1.min(cols - start.1));
            let layers = self.best.layers.each_ref().map(|old| without(old, start, count));
            if !self.attempt(Instance { layers, ..self.best })? {
                start = (start.0 + count.0, start.1 + count.1);
            }
        }
        Ok(())
    }

    fn empty_cells(&mut self, layer: usize) -> Result<(), E> {
        for count in halvings(self.best.layers[layer].count()) {
            let mut start = 0;
            while start < self.best.layers[layer].count() {
                let mut smaller = self.best.clone();
                for cell in self.best.layers[layer].cells().skip(start).take(count) {
                    smaller.layers[layer].set(cell, false).expect(SAME_SIZE);
                }
                if !self.attempt(smaller)? {
                    start += count;
                }
            }
        }
        Ok(())
    }

    /// Keeps `smaller` if the program still fails on it, and says whether it does.
    fn attempt(&mut self, smaller: Instance) -> Result<bool, E> {
        let fails = (self.still_fails)(&smaller)?;
        if fails {
            self.best = smaller;
            self.has_shrunk = true;
        }
        Ok(fails)
    }
}

/// The powers of two, from the first that is at least `from` down to 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    successors(from.checked_next_power_of_two(), |step| Some(step / 2).filter(|&half| half > 0))
}

/// `grid` without `count` of its rows or columns, from `start` on. A grid of 0 × 0 stays so.
fn without(grid: &HeapGrid, start: (usize, usize), count: (usize, usize)) -> HeapGrid {
    let (rows, cols) = grid.shape();
    let mut smaller = empty_grid((rows.saturating_sub(count.0), cols.saturating_sub(count.1)));
    let mut before_gap = empty_grid(if count.0 > 0 { (start.0, cols) } else { (rows, start.1) });
    // Everything moves up or left, and then what stood before the gap is put back.
    smaller.combine_at(grid, (-(count.0 as isize), -(count.1 as isize)), Op::Copy);
    before_gap.combine_at(grid, (0, 0), Op::Copy);
    smaller.combine_at(&before_gap, (0, 0), Op::Copy);
    smaller
}
