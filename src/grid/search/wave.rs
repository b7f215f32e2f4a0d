//! The search behind a path: a wave that spreads from the goals, a word of cells at a time.
//!
//! The wave *settles* cells in rounds, until it has settled the start. It labels each with its round
//! modulo 3. That is enough for a walk back, because neighbours are at most one round apart.
//!
//! In Lee's algorithm every step leads to the next round, so a cell's round is its distance.
//! Hadlock's, for four ways and one goal, counts only *detours*: steps that lead away from the start.
//! A step towards it stays in the same round, so the wave takes whole runs of a row at once, and
//! seldom strays far. Fewest detours means shortest, since each makes a path two steps longer.
//!
//! A cell that the wave has reached *waits* to be settled, in this round or the next. Each of those
//! two rounds has a stack of the words in which cells wait. If one overflows, its round looks through
//! all the words. That happens at most once for each stackful, so the time stays linear.

use core::cmp::Ordering;
use core::iter::zip;
use core::mem;

use super::IS_HOST;
use super::keys::{Keys, Place};
use crate::grid::kernel::row::{self, WORD};
use crate::{Cell, Error, GridRef, Moves, scratch};

/// What the wave keeps for each word of the grid. The first two are *planes*, with a bit for each
/// cell. For a settled cell they hold its [`Label`]. For an open one, they say whether it waits for an
/// even round, and whether for an odd one.
pub(super) type Record = [u32; 4];

/// In a [`Record`]: the set cells that are not settled yet.
const OPEN: usize = 2;
/// In a [`Record`]: one slot of a [`Stack`], which has nothing to do with the word's own cells.
const SLOT: usize = 3;

/// A round modulo 3, from 1 to 3: a bit for each plane. A clear cell has neither.
pub(super) type Label = u8;

/// The bits that column `col` has in the two planes, and above them a bit for an open cell.
#[inline(always)]
pub(super) fn label_of(&[low, high, open, _]: &Record, col: usize) -> Label {
    let from = |first: usize| ((low >> first) as u8, (high >> first) as u8, (open >> first) as u8);
    let bit = 1_u8 << (col % 8);
    // An AVR shifts one bit at a time, but it can pick out a constant byte at once.
    let (low, high, open) = match col & 24 {
        first if !cfg!(target_arch = "avr") => from(first),
        0 => from(0),
        8 => from(8),
        16 => from(16),
        _ => from(24),
    };
    u8::from(low & bit != 0) | u8::from(high & bit != 0) << 1 | u8::from(open & bit != 0) << 2
}

/// The keys of the words that wait for one round. Even rounds use the even records' slots, and odd
/// rounds the others.
struct Stack {
    /// The record with its first free slot.
    top: usize,
    /// After an overflow: the keys below this are still to be looked through.
    unscanned: usize,
}

impl Stack {
    /// The plane in which this round's cells wait.
    fn plane(&self) -> usize {
        self.top % 2
    }
}

#[derive(Clone, Copy)]
enum Round {
    This,
    Next,
}

pub(super) struct Wave<'a> {
    pub(super) records: &'a mut [Record],
    /// This round's number, and its label.
    pub(super) round: usize,
    pub(super) label: Label,
    keys: Keys,
    /// One more than the last word's key.
    end: usize,
    this: Stack,
    next: Stack,
}

impl<'a> Wave<'a> {
    /// `grid` must have a cell.
    #[inline(always)]
    pub(super) fn new(grid: GridRef<'_>, scratch: &'a mut [u32]) -> Result<Self, Error> {
        let (records, _) = scratch::take(scratch::path, grid.shape(), scratch)?.as_chunks_mut();
        zip(&mut *records, grid.storage).for_each(|(record, word)| *record = [0, 0, *word, 0]);
        let (keys, cells) = (Keys::new(grid.stride()), row::last_word_mask(grid.cols()));
        let mut row_end = keys.stride - 1;
        while let Some(record) = records.get_mut(row_end) {
            record[OPEN] &= cells;
            row_end += keys.stride;
        }
        let (this, next) = (Stack { top: 0, unscanned: 0 }, Stack { top: 1, unscanned: 0 });
        let end = keys.at(grid.rows(), 0).key;
        Ok(Self { records, round: 0, label: 1, keys, end, this, next })
    }

    /// Makes goals of these `cells` of the word that holds `cell`.
    #[inline(always)]
    pub(super) fn add_goals(&mut self, (row, col): Cell, cells: u32) {
        self.reach(self.keys.at(row, col / WORD), cells, Round::This);
    }

    /// Lee's algorithm. Says whether the wave reached `start`.
    pub(super) fn spread_evenly(&mut self, start: Cell, moves: Moves) -> bool {
        let keys = self.keys;
        // What a diagonal step may brush past, besides open cells. Settled ones need not be among
        // them: from there the wave has already taken the same cell by a straight step.
        let brushable = match moves {
            Moves::Four => None,
            Moves::Eight => Some(0),
            Moves::King => Some(u32::MAX),
        };
        self.run(start, |wave, at, cells| {
            wave.settle(at, cells);
            wave.reach(at, cells << 1 | cells >> 1, Round::Next);
            for down in [-1, 1] {
                let (beyond, mut reached) = (keys.step(at, (down, 0)), cells);
                if let Some(brushable) = brushable {
                    let through = cells & (wave.open(beyond) | brushable);
                    reached |= (through << 1 | through >> 1) & (wave.open(at) | brushable);
                }
                wave.reach(beyond, reached, Round::Next);
            }
            for (right, end) in [(-1, 1u32), (1, 1 << 31)] {
                if cells & end == 0 || !keys.has_side(at, right) {
                    continue;
                }
                let (beside, cell) = (keys.step(at, (0, right)), end ^ (1 | 1 << 31));
                wave.reach(beside, cell, Round::Next);
                let Some(brushable) = brushable else { continue };
                for down in [-1, 1] {
                    if (wave.open(keys.step(at, (down, 0))) | brushable) & end != 0 {
                        let diagonal = cell & (wave.open(beside) | brushable);
                        wave.reach(keys.step(beside, (down, 0)), diagonal, Round::Next);
                    }
                }
            }
        })
    }

    /// Hadlock's algorithm. Says whether the wave reached `start`.
    #[inline(always)]
    pub(super) fn spread_towards(&mut self, start @ (row, col): Cell) -> bool {
        let (keys, start_word, before_start) = (self.keys, col / WORD, row::bit(col) - 1);
        let round = |is_towards| if is_towards { Round::This } else { Round::Next };
        self.run(start, |wave, mut at, mut cells| {
            // The wave follows this column of words towards the start's row, with no need to stack them.
            let word = keys.row_and_word(at.key).1;
            let last = keys.at(row, word).index;
            let left_of_start = match word.cmp(&start_word) {
                Ordering::Less => u32::MAX,
                Ordering::Equal => before_start,
                Ordering::Greater => 0,
            };
            let down = if at.index < last { 1 } else { -1 };
            while cells != 0 {
                let mut open = wave.open(at) ^ cells;
                while let beside @ 1.. = (cells << 1 | cells >> 1) & open {
                    match beside & ((cells & left_of_start) << 1 | cells >> 1 & !left_of_start) {
                        0 => {
                            wave.wait(at, beside, Round::Next);
                            break;
                        }
                        towards => (cells, open) = (cells | towards, open ^ towards),
                    }
                }
                wave.settle(at, cells);
                if cells & 1 != 0 && word > 0 {
                    wave.reach(keys.step(at, (0, -1)), 1 << 31, round(word > start_word));
                }
                if cells >> 31 != 0 && word + 1 < keys.stride {
                    wave.reach(keys.step(at, (0, 1)), 1, round(word < start_word));
                }
                wave.reach(keys.step(at, (-down, 0)), cells, Round::Next);
                if at.index == last {
                    return wave.reach(keys.step(at, (down, 0)), cells, Round::Next);
                }
                at = keys.step(at, (down, 0));
                cells &= wave.open(at);
            }
        })
    }

    /// Hands `expand` the cells that wait in each word, round after round. It finishes the round that
    /// settles `start`, so that the walk has every shortest path to choose from.
    #[inline(always)]
    fn run(&mut self, (row, col): Cell, expand: impl Fn(&mut Self, Place, u32)) -> bool {
        let (start, start_bit) = (self.keys.at(row, col / WORD), row::bit(col));
        if self.open(start) & start_bit == 0 {
            return false;
        }
        loop {
            while let Some(at) = self.pop() {
                if let Some(record) = self.records.get(at.index)
                    && let waiting @ 1.. =
                        record[OPEN] & record[..2].get(self.this.plane()).copied().unwrap_or(0)
                {
                    expand(self, at, waiting);
                }
            }
            if self.open(start) & start_bit == 0 {
                return true;
            }
            mem::swap(&mut self.this, &mut self.next);
            if self.this.top < 2 && self.this.unscanned == 0 {
                return false;
            }
            (self.round, self.label) =
                (self.round + 1, if self.label == 3 { 1 } else { self.label + 1 });
        }
    }

    /// The next word in which cells may wait for this round.
    #[inline(always)]
    fn pop(&mut self) -> Option<Place> {
        if let Some(top) = self.this.top.checked_sub(2) {
            self.this.top = top;
            return Some(self.keys.place(self.records.get(top)?[SLOT] as usize));
        }
        loop {
            self.this.unscanned = self.this.unscanned.checked_sub(1)?;
            if IS_HOST || self.keys.row_and_word(self.this.unscanned).1 < self.keys.stride {
                return Some(self.keys.place(self.this.unscanned));
            }
        }
    }

    #[inline(always)]
    fn open(&self, at: Place) -> u32 {
        self.records.get(at.index).map_or(0, |record| record[OPEN])
    }

    #[inline(always)]
    fn settle(&mut self, at: Place, cells: u32) {
        if let Some([low, high, open, _]) = self.records.get_mut(at.index) {
            *open ^= cells;
            row::put(low, cells, self.label & 1 != 0);
            row::put(high, cells, self.label & 2 != 0);
        }
    }

    /// Makes those of `cells` that are open wait for `round`.
    #[inline(always)]
    fn reach(&mut self, at: Place, cells: u32, round: Round) {
        if let open @ 1.. = cells & self.open(at) {
            self.wait(at, open, round);
        }
    }

    #[cfg_attr(all(feature = "simd", not(target_os = "none")), inline(always))]
    fn wait(&mut self, at: Place, cells: u32, round: Round) {
        let stack = match round {
            Round::This => &mut self.this,
            Round::Next => &mut self.next,
        };
        let Some(record) = self.records.get_mut(at.index) else { return };
        let open = record[OPEN];
        let Some(waiting) = record.get_mut(stack.plane()) else { return };
        let is_stacked = *waiting & open != 0;
        *waiting |= cells;
        if !is_stacked {
            match self.records.get_mut(stack.top) {
                Some(record) => (record[SLOT], stack.top) = (at.key as u32, stack.top + 2),
                None => stack.unscanned = self.end,
            }
        }
    }
}
