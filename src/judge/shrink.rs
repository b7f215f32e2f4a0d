//! Making a puzzle smaller while a program still fails on it.

use core::iter;

use super::{Limits, Puzzle, Sheet, same_second};
use crate::{Error, Op};

/// What came of trying a smaller puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    StillFails,
    Differs,
    /// Shrinking should end here.
    Stop,
}

/// Shrinks `sheet` until no single change keeps it failing, big changes first. A valid puzzle stays
/// valid. `work` has room for it.
pub fn shrink(
    sheet: &mut Sheet<'_>,
    work: &mut Sheet<'_>,
    trial: &mut dyn FnMut(&Sheet<'_>) -> Trial,
) -> Result<(), Error> {
    let mut shrinker = Shrinker { best: sheet, work, trial, has_shrunk: true };
    while core::mem::take(&mut shrinker.has_shrunk) {
        match shrinker.pass() {
            Ok(()) => {}
            Err(Halt::Asked) => break,
            Err(Halt::Failed(error)) => return Err(error),
        }
    }
    Ok(())
}

enum Halt {
    Asked,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

#[derive(Clone, Copy)]
enum Change {
    Seconds(u64),
    /// Drops `count` rows, or columns, from `start` on.
    Drop {
        is_rows: bool,
        start: usize,
        count: usize,
    },
    /// Empties `count` of a layer's cells, from its `start`th on.
    Empty {
        layer: usize,
        start: usize,
        count: usize,
    },
}

struct Shrinker<'a, 'best, 'work> {
    best: &'a mut Sheet<'best>,
    work: &'a mut Sheet<'work>,
    trial: &'a mut dyn FnMut(&Sheet<'_>) -> Trial,
    has_shrunk: bool,
}

/// The powers of two, from the first that is at least `from` down to 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    iter::successors(from.checked_next_power_of_two(), |step| {
        Some(step / 2).filter(|&half| half > 0)
    })
}

impl Shrinker<'_, '_, '_> {
    fn pass(&mut self) -> Result<(), Halt> {
        let is_board = self.best.puzzle == Puzzle::Rook;
        self.leap_to_fewer_seconds()?;
        if !is_board {
            let (rows, cols) = self.best.size();
            for count in halvings(rows.max(cols)) {
                self.drop_lines(true, count)?;
                self.drop_lines(false, count)?;
            }
        }
        // A board's first layer is its king.
        for layer in usize::from(is_board)..self.best.layers.len() {
            self.empty_cells(layer)?;
        }
        // Steps of 4 and more keep the phase.
        for step in (0..u64::BITS).rev().map(|bit| 1 << bit) {
            if step < self.best.seconds {
                self.attempt(Change::Seconds(self.best.seconds - step))?;
            }
        }
        Ok(())
    }

    /// Keeps the phase, and tries the least first: a trial that passes is quick, while one that times
    /// out is slow.
    fn leap_to_fewer_seconds(&mut self) -> Result<(), Halt> {
        let seconds = self.best.seconds;
        let few = Limits::FEW_SECONDS - Limits::FEW_SECONDS.wrapping_sub(seconds) % 4;
        let doublings =
            iter::successors(Some(few), |n| n.checked_mul(2).map(|twice| twice - n % 4));
        for fewer in iter::once(same_second(seconds)).chain(doublings) {
            if fewer >= seconds || self.attempt(Change::Seconds(fewer))? {
                break;
            }
        }
        Ok(())
    }

    fn drop_lines(&mut self, is_rows: bool, most: usize) -> Result<(), Halt> {
        let len = |sheet: &Sheet<'_>| if is_rows { sheet.size().0 } else { sheet.size().1 };
        let mut start = 0;
        while start < len(self.best) && most < len(self.best) {
            let count = most.min(len(self.best) - start);
            if !self.attempt(Change::Drop { is_rows, start, count })? {
                start += count;
            }
        }
        Ok(())
    }

    fn empty_cells(&mut self, layer: usize) -> Result<(), Halt> {
        let len = |sheet: &Sheet<'_>| sheet.layers.get(layer).map_or(0, |layer| layer.count());
        for count in halvings(len(self.best)) {
            let mut start = 0;
            while start < len(self.best) {
                if !self.attempt(Change::Empty { layer, start, count })? {
                    start += count;
                }
            }
        }
        Ok(())
    }

    /// Keeps the change if the puzzle still fails, and says whether it does.
    fn attempt(&mut self, change: Change) -> Result<bool, Halt> {
        apply(change, self.best, self.work)?;
        match (self.trial)(self.work) {
            Trial::Stop => Err(Halt::Asked),
            Trial::Differs => Ok(false),
            Trial::StillFails => {
                self.work.copy_into(self.best)?;
                self.has_shrunk = true;
                Ok(true)
            }
        }
    }
}

fn apply(change: Change, from: &Sheet<'_>, to: &mut Sheet<'_>) -> Result<(), Error> {
    from.copy_into(to)?;
    let used =
        from.layers.iter().zip(&mut to.layers).enumerate().filter(|(_, (old, _))| old.rows() > 0);
    for (index, (old, new)) in used {
        match change {
            Change::Seconds(seconds) => to.seconds = seconds,
            Change::Empty { layer, .. } if layer != index => {}
            Change::Empty { start, count, .. } => {
                old.cells().skip(start).take(count).try_for_each(|cell| new.set(cell, false))?;
            }
            Change::Drop { is_rows, start, count } => {
                let (down, right) = if is_rows { (count, 0) } else { (0, count) };
                let (rows, cols) = (old.rows() - down, old.cols() - right);
                let before = if is_rows { (start, cols) } else { (rows, start) };
                // All moves up or left, and then what stood before the gap is put back.
                new.reset(rows, cols)?;
                new.combine_at(old, (-(down as isize), -(right as isize)), Op::Copy);
                to.spare.reset(before.0, before.1)?;
                to.spare.combine_at(old, (0, 0), Op::Copy);
                new.combine_at(&to.spare, (0, 0), Op::Copy);
            }
        }
    }
    Ok(())
}
