//! The few rows that a stream holds, and each puzzle's loop over them. The loops are not inlined,
//! so that a CPU with few registers has them all for each, and their stack frames do not add up.

use core::iter::zip;
use core::mem;

use super::{Output, Sink};
use crate::Bitboard;
use crate::grid::row::{self, WORD, dilated};
use crate::puzzles::wolves::Around;
use crate::puzzles::{rook, wolves};
use crate::text::{Format, merge, spell, split};

pub(super) struct Window<'a> {
    /// The planes of the row that has come in, which each stage replaces with the one it hands on.
    pub(super) low: &'a mut [u32],
    high: &'a mut [u32],
    /// For each word of a row, what the stages remember of the two rows before.
    kept: &'a mut [[u32; 4]],
}

impl<'a> Window<'a> {
    pub(super) const WORDS_PER_32_CELLS: usize = 6;

    #[inline(always)]
    pub(super) fn new(words: &'a mut [u32], cols: usize) -> Self {
        let stride = row::stride(cols);
        let (low, rest) = words.split_at_mut_checked(stride).unwrap_or_default();
        let (high, rest) = rest.split_at_mut_checked(stride).unwrap_or_default();
        let kept = rest.as_chunks_mut().0.get_mut(..stride).unwrap_or_default();
        Self { low, high, kept }
    }

    pub(super) fn put(&mut self, index: usize, word: [u32; 2]) {
        if let (Some(low), Some(high)) = (self.low.get_mut(index), self.high.get_mut(index)) {
            [*low, *high] = word;
        }
    }

    pub(super) fn clear_row(&mut self) {
        self.low.fill(0);
        self.high.fill(0);
    }

    /// Shifts the row into the board, and says whether the king is attacked on the last 8 rows.
    #[inline(never)]
    pub(super) fn add_to_board(&mut self) -> bool {
        let ([low], [high], [[low_top, low_bottom, high_top, high_bottom]]) =
            (&*self.low, &*self.high, &mut *self.kept)
        else {
            return false;
        };
        let shift_in = |top: &mut u32, bottom: &mut u32, row: u32| {
            (*top, *bottom) = ((*top >> 8) + (*bottom << 24), (*bottom >> 8) + (row << 24));
            Bitboard(u64::from(*top) + (u64::from(*bottom) << 32))
        };
        let low = shift_in(low_top, low_bottom, *low);
        let high = shift_in(high_top, high_bottom, *high);
        let [king, rooks, others] = split([low, high]);
        king.first().is_some_and(|king| rook::attacks(king, rooks, others))
    }

    /// Swaps the row for the one before, fenced, and gives the sheep eaten there.
    #[inline(never)]
    pub(super) fn fence(&mut self, around: Around) -> u32 {
        let (mut low, mut high) = (&mut *self.low, &mut *self.high);
        if around == Around::Sheep {
            // The planes mirror each other, so this swaps the animals and leaves the fences.
            mem::swap(&mut low, &mut high);
        }
        let (mut kept, mut left, mut all_eaten) = (&mut *self.kept, 0, 0);
        for (low, high) in zip(low, high) {
            let [own, after @ ..] = kept else { break };
            let [above, wolves, sheep, standing] = *own;
            let right = after.first().map_or(0, |[_, wolves, ..]| *wolves);
            let [wolves_below, sheep_below, standing_below] = split([*low, *high]);

            let reach = dilated(above, [left, wolves, right], wolves_below);
            let (fence, eaten) = wolves::rule(reach, wolves, sheep);
            [*low, *high] = merge([wolves, sheep, standing | (fence & !eaten)]);
            all_eaten |= eaten;

            *own = [wolves, wolves_below, sheep_below, standing_below];
            (kept, left) = (after, wolves);
        }
        all_eaten
    }

    /// Swaps the row for the one before, blasted. Each of the two stages has half the kept words.
    #[inline(never)]
    pub(super) fn blast(&mut self, stage: usize, cols: usize) {
        fn half(kept: &mut [u32; 4], stage: usize) -> [&mut u32; 2] {
            let [first_above, first, second_above, second] = kept;
            if stage == 0 { [first_above, first] } else { [second_above, second] }
        }
        let (mut kept, mut left) = (&mut *self.kept, 0);
        for word in &mut *self.low {
            let [own, after @ ..] = kept else { break };
            let [above, bombs] = half(own, stage);
            let right = after.first_mut().map_or(0, |next| *half(next, stage)[1]);
            let survivors = !dilated(*above, [left, *bombs, right], *word);
            (left, *above, *bombs, *word) = (*bombs, *bombs, *word, survivors);
            kept = after;
        }
        row::trim(self.low, cols);
    }

    #[inline(never)]
    pub(super) fn write_row(&self, format: &Format, cols: usize, sink: &mut Sink<'_>) {
        let (mut text, mut left) = ([0; WORD], cols);
        for (low, high) in zip(&*self.low, &*self.high) {
            spell(format, [*low, *high], &mut text);
            sink(Output::Rows(text.get(..left).unwrap_or(&text)));
            left = left.saturating_sub(WORD);
        }
        sink(Output::Rows(b"\n"));
    }
}
