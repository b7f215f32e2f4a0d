//! The few rows that a stream holds: a sliding window, as in a line-buffered image filter.
//!
//! For each 32 columns the window has a [`Segment`] of three pairs of words. The first pair holds the
//! planes of the *current* row: the scanner fills it, each stage replaces it with the row that it
//! hands on, and what is left is written out. The other two pairs are the history:
//!
//! | Puzzle | Second pair | Third pair |
//! |---|---|---|
//! | rook | the board's low plane | its high plane |
//! | wolves | the wolves of the last two rows | the sheep and the fences of the last row |
//! | bomberman | the last two rows that stage 0 took | the last two that stage 1 took |
//!
//! The long loops are not inlined, so that their stack frames do not add up.

use core::{iter, mem};

use super::{Output, OutputFn};
use crate::Bitboard;
use crate::grid::kernel::row::{WORD, funnel, join, last_word_mask};
use crate::grid::kernel::stencil::dilate_four;
use crate::puzzles::wolves::Around;
use crate::puzzles::{rook, wolves};
use crate::text::{Format, WordText, to_layers, to_planes};

type Segment = [[u32; 2]; 3];

pub(super) struct Window<'a>(&'a mut [[u32; 2]]);

impl<'a> Window<'a> {
    pub(super) const WORDS_PER_SEGMENT: usize = size_of::<Segment>() / size_of::<u32>();

    /// `words` are one segment for each word of a row.
    pub(super) fn new(words: &'a mut [u32]) -> Self {
        Self(words.as_chunks_mut().0)
    }

    /// Sets word `index` of the current row.
    pub(super) fn put(&mut self, index: usize, planes: [u32; 2]) {
        debug_assert!(3 * index < self.0.len());
        if let Some(current) = self.0.get_mut(3 * index) {
            *current = planes;
        }
    }

    /// Sets every word of the current row's low plane to `low`, and clears its high plane.
    pub(super) fn fill_row(&mut self, low: u32) {
        self.segments().for_each(|[current, ..]| *current = [low, 0]);
    }

    pub(super) fn clear_history(&mut self) {
        for [_, second, third] in self.segments() {
            *second = [0; 2];
            *third = [0; 2];
        }
    }

    /// Shifts the current row into a board of the last eight rows: one `u64` for each plane.
    pub(super) fn add_to_board(&mut self) {
        debug_assert_eq!(self.0.len(), 3, "a board has one segment");
        if let [[low, high], low_board, high_board] = self.0 {
            let shift_in = |[top, bottom]: [u32; 2], row: u32| {
                [funnel(top, bottom, 8), funnel(bottom, row, 8)]
            };
            *low_board = shift_in(*low_board, *low);
            *high_board = shift_in(*high_board, *high);
        }
    }

    /// Whether a rook attacks the king on that board.
    #[inline(never)]
    pub(super) fn is_king_attacked(&self) -> bool {
        debug_assert_eq!(self.0.len(), 3, "a board has one segment");
        let [_, low, high] = *self.0 else { return false };
        let [king, rooks, others] = to_layers([Bitboard(join(low)), Bitboard(join(high))]);
        debug_assert!(king.first().is_some(), "the scanner refuses a board with no king");
        king.first().is_some_and(|king| rook::attacks(king, rooks, others))
    }

    /// Replaces the current row with the one before it, fenced, and gives the sheep eaten there.
    #[inline(never)]
    pub(super) fn fence(&mut self, around: Around) -> u32 {
        // Swapping the planes swaps the wolves with the sheep, and leaves the fences.
        let oriented = |[low, high]: [u32; 2]| match around {
            Around::Wolves => [low, high],
            Around::Sheep => [high, low],
        };
        let mut all_eaten = 0;
        self.dilate(
            0,
            |current| to_layers(oriented(current))[0],
            |[current, _, others], wolves, reach| {
                let [_, sheep_below, standing_below] = to_layers(oriented(*current));
                let [sheep, standing] = mem::replace(others, [sheep_below, standing_below]);
                let (fence, eaten) = wolves::rule(reach, wolves, sheep);
                *current = oriented(to_planes([wolves, sheep, standing | (fence & !eaten)]));
                all_eaten |= eaten;
            },
        );
        all_eaten
    }

    /// Replaces the current row with the one before it, after the blast of this `stage`.
    #[inline(never)]
    pub(super) fn blast(&mut self, stage: usize, cols: usize) {
        self.dilate(stage, |[bombs, _]| bombs, |[[bombs, _], ..], _, reach| *bombs = !reach);
        if let [.., [last, _], _, _] = self.0 {
            *last &= last_word_mask(cols);
        }
    }

    /// Slides the 3 × 3 stencil along the row before the current one. The history of this `stage` holds
    /// that row and the one above it, and `below` picks the row below it out of the current planes.
    /// `apply` is given each segment, the middle row's word, and that word dilated.
    #[expect(clippy::indexing_slicing, reason = "`history` is 1 or 2")]
    fn dilate(
        &mut self,
        stage: usize,
        below: impl Fn([u32; 2]) -> u32,
        mut apply: impl FnMut(&mut Segment, u32, u32),
    ) {
        let history = if stage == 0 { 1 } else { 2 };
        let mut left = 0;
        let mut rest = &mut *self.0;
        while let Some((segment, after)) = rest.split_first_chunk_mut() {
            let [above, middle] = segment[history];
            let below = below(segment[0]);
            let right = after.first_chunk().map_or(0, |next: &Segment| next[history][1]);
            segment[history] = [middle, below];
            apply(segment, middle, dilate_four(above, [left, middle, right], below));
            left = middle;
            rest = after;
        }
    }

    #[inline(never)]
    pub(super) fn write_row(&mut self, format: &Format, cols: usize, sink: &mut OutputFn<'_>) {
        let mut text = WordText::new();
        let mut unwritten = cols;
        for [current, ..] in self.segments() {
            format.spell(*current, &mut text);
            sink(Output::Rows(text.first(unwritten)));
            // This wraps only after the last segment.
            unwritten = unwritten.wrapping_sub(WORD);
        }
        sink(Output::Rows(b"\n"));
    }

    /// Like `as_chunks_mut`, which would cost a division routine on CPUs that cannot divide.
    fn segments(&mut self) -> impl Iterator<Item = &mut Segment> {
        let mut rest = &mut *self.0;
        iter::from_fn(move || {
            let (segment, after) = mem::take(&mut rest).split_first_chunk_mut()?;
            rest = after;
            Some(segment)
        })
    }
}
