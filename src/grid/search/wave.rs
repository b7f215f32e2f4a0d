//! The search behind a path: a wave that spreads from the goals in rounds, a word of cells at a time.
//!
//! A set cell is first *reached*. It gets the [*label*](super::record) of this round or of the next, which is
//! the round's number modulo 3, and *waits* for that round. Then it is *settled*: the wave spreads from it
//! to its neighbours. [`lee`](super::lee) and [`hadlock`](super::hadlock) differ in which neighbours wait
//! for which round.

use core::iter::zip;
use core::mem;

use super::keys::{Keys, Place};
use super::record::{self, Label, Labels, Record};
use super::split;
use super::stack::Stack;
use crate::grid::kernel::row::{self, WORD};
use crate::{Cell, GridRef};

pub(super) struct Wave<'a> {
    /// The keys of the grid's words.
    pub(super) keys: Keys,
    /// One for each word of the grid.
    records: &'a mut [Record],
    this: Round<'a>,
    next: Round<'a>,
}

struct Round<'a> {
    /// Its label, for every cell of a word.
    labels: Labels,
    /// The words in which cells wait for it.
    stack: Stack<'a>,
}

/// What a wave leaves behind when it has settled the start.
pub(super) struct Trail<'a> {
    pub(super) records: &'a [Record],
    /// The round that settled it, counted from 0, and that round's label.
    pub(super) round: usize,
    pub(super) label: Label,
}

impl<'a> Wave<'a> {
    /// `grid` must not be empty, and `scratch` must have exactly [`scratch::path`](crate::scratch::path) words.
    pub(super) fn new(grid: GridRef<'_>, scratch: &'a mut [u32]) -> Self {
        // The records take three quarters of it, and the two stacks share the rest. A `Stack` that runs
        // out of slots still works.
        let quarter = scratch.len() / 4;
        let (records, stacks) = split(scratch, 3 * quarter);
        let (records, _) = records.as_chunks_mut();
        let (this_slots, next_slots) = split(stacks, quarter / 2);

        // Every set cell is unsettled, and none has a label.
        zip(&mut *records, grid.storage).for_each(|(record, word)| *record = [*word, 0, 0]);
        // A grid from C may have set bits past its last column. Settle them, so that the wave never enters them.
        let mut row_end = grid.stride() - 1;
        while let Some(record) = records.get_mut(row_end) {
            record::mark_settled(record, !row::last_word_mask(grid.cols()));
            row_end += grid.stride();
        }

        let keys = Keys::new(grid.stride());
        Self {
            keys,
            records,
            this: Round { labels: Label::FIRST.for_all(), stack: Stack::new(this_slots) },
            next: Round { labels: Label::FIRST.next().for_all(), stack: Stack::new(next_slots) },
        }
    }

    pub(super) fn add_goal(&mut self, (row, col): Cell) {
        self.reach_now(self.keys.at(row, col / WORD), row::bit(col));
    }

    /// Spreads until it has settled `start`; `None` if it never does. `expand` gets the cells that
    /// wait in a word. It must settle them, and reach their neighbours.
    ///
    /// The last round is finished, so that the walk back has every shortest path to choose from.
    pub(super) fn spread(
        &mut self,
        (row, col): Cell,
        expand: impl Fn(&mut Self, Place, u32),
    ) -> Option<Trail<'a>> {
        let start = self.keys.at(row, col / WORD);
        let start_bit = row::bit(col);
        if self.unsettled(start) & start_bit == 0 {
            return None;
        }
        let mut round = 0;
        let mut label = Label::FIRST;
        loop {
            while let Some(key) = self.this.stack.pop(self.keys) {
                let at = self.keys.place(key);
                let waiting = record::unsettled_with(self.records.get(at.index)?, self.this.labels);
                if waiting != 0 {
                    expand(self, at, waiting);
                }
            }
            if self.unsettled(start) & start_bit == 0 {
                let records = mem::take(&mut self.records);
                return Some(Trail { records, round, label });
            }
            if self.next.stack.is_empty() {
                return None;
            }
            round += 1;
            label = label.next();
            mem::swap(&mut self.this.stack, &mut self.next.stack);
            self.this.labels = self.next.labels;
            self.next.labels = label.next().for_all();
        }
    }

    /// The unsettled cells of a word. A word outside the grid has none.
    pub(super) fn unsettled(&self, at: Place) -> u32 {
        self.records.get(at.index).map_or(0, record::unsettled)
    }

    /// Settles `cells` in this round, whether they waited for it or not.
    #[inline(always)]
    pub(super) fn settle(&mut self, at: Place, cells: u32) {
        if let Some(record) = self.records.get_mut(at.index) {
            record::relabel(record, cells, self.this.labels);
            record::mark_settled(record, cells);
        }
    }

    /// Makes those of `cells` that are unsettled wait for this round, even if they waited for the next.
    pub(super) fn reach_now(&mut self, at: Place, cells: u32) {
        if let Some(record) = self.records.get_mut(at.index)
            && let unsettled @ 1.. = cells & record::unsettled(record)
        {
            self.this.add(record, unsettled, at.key);
        }
    }

    /// Makes those of `cells` that are unsettled wait for the next round, unless they wait already.
    #[inline(always)]
    pub(super) fn reach_next(&mut self, at: Place, cells: u32) {
        if let Some(record) = self.records.get_mut(at.index)
            && let unsettled @ 1.. = cells & record::unsettled(record)
            && let new @ 1.. = unsettled & record::unlabelled(record)
        {
            self.next.add(record, new, at.key);
        }
    }
}

impl Round<'_> {
    /// Labels `cells` of a word, and stacks its key unless some of its cells wait already.
    fn add(&mut self, record: &mut Record, cells: u32, key: usize) {
        let is_stacked = record::unsettled_with(record, self.labels) != 0;
        record::relabel(record, cells, self.labels);
        if !is_stacked {
            self.stack.push(key);
        }
    }
}
