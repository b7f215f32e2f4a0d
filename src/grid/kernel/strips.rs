//! The loop that most operations share: visiting the words of a rectangle.
//!
//! The rectangle is cut into upright *strips*, each as wide as a vector, or as a word on a CPU with
//! no vectors. All rows of a strip have the same mask of cells that lie in the rectangle. So the
//! loop down a strip treats the rectangle's ragged ends like its middle, and has nothing to decide.
//!
//! ```text
//!          word 0   word 1   word 2
//! row 1   .....### ######## ##......
//! row 2   .....### ######## ##......
//!         strip 0  strip 1  strip 2
//! ```

use core::ops::{ControlFlow, Range};

use crate::grid::Rect;
use crate::grid::kernel::lanes::Lanes;
use crate::grid::kernel::row::{self, WORD};

/// Strips are cut to this height, so that the rows of one are still in the cache for the next.
const MOST_ROWS: usize = 128;

/// Which way a rectangle is walked. That matters when a grid is moved onto itself.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub(crate) upwards: bool,
    pub(crate) leftwards: bool,
}

impl Order {
    pub(crate) const READING: Self = Self { upwards: false, leftwards: false };
}

pub(crate) struct Strip<Words> {
    pub(crate) rows: Range<usize>,
    /// The index in its row of the strip's first word.
    pub(crate) word: usize,
    /// The cells that belong to the rectangle, and to no other strip.
    pub(crate) mask: Words,
}

/// The indices in a row of the words that `cols` touch.
#[inline(always)]
pub(crate) const fn words_of(cols: &Range<usize>) -> Range<usize> {
    cols.start / WORD..row::stride(cols.end)
}

/// Calls `visit` for each strip of `rect`, which touches at least `L::WIDTH` words of a row.
#[inline(always)]
pub(crate) fn for_each<L: Lanes>(lanes: L, rect: &Rect, mut visit: impl FnMut(Strip<L::Words>)) {
    let _ = try_for_each(
        lanes,
        rect,
        Order::READING,
        #[inline(always)]
        |strip| {
            visit(strip);
            ControlFlow::Continue(())
        },
    );
}

/// Like [`for_each`], in the given `order`, until `visit` breaks off.
#[inline(always)]
pub(crate) fn try_for_each<L: Lanes>(
    lanes: L,
    rect: &Rect,
    order: Order,
    mut visit: impl FnMut(Strip<L::Words>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let all_words = words_of(&rect.cols);
    let mut rows_left = rect.rows.clone();
    while let Some(rows) = take(&mut rows_left, MOST_ROWS, order.upwards) {
        let mut words_left = all_words.clone();
        while let Some(words) = take(&mut words_left, L::WIDTH, order.leftwards) {
            // A strip that is short of words overlaps its neighbour, and masks those out.
            let word = words.start.min(all_words.end - L::WIDTH);
            let start = rect.cols.start.max(words.start * WORD) - word * WORD;
            let end = (rect.cols.end - word * WORD).min((words.end - word) * WORD);
            let mask = lanes.first_cells(end) & !lanes.first_cells(start);
            visit(Strip { rows: rows.clone(), word, mask })?;
        }
    }
    ControlFlow::Continue(())
}

/// Cuts `rows` of `len` bytes into strips of `width` bytes, and calls `visit` with the rows and the
/// first byte of each. The last strip overlaps the one before, rather than run past the row's end.
#[inline(always)]
pub(crate) fn for_each_of_bytes(
    rows: usize,
    len: usize,
    width: usize,
    mut visit: impl FnMut(Range<usize>, usize),
) {
    let mut rows_left = 0..rows;
    while let Some(rows) = take(&mut rows_left, MOST_ROWS, false) {
        let mut bytes_left = 0..len;
        while let Some(bytes) = take(&mut bytes_left, width, false) {
            visit(rows.clone(), bytes.end.saturating_sub(width));
        }
    }
}

/// Takes up to `most` numbers from one end of `range`.
#[inline(always)]
fn take(range: &mut Range<usize>, most: usize, from_the_end: bool) -> Option<Range<usize>> {
    if range.start >= range.end {
        return None;
    }
    let len = (range.end - range.start).min(most);
    let start = if from_the_end { range.end - len } else { range.start };
    *range = if from_the_end { range.start..start } else { start + len..range.end };
    Some(start..start + len)
}
