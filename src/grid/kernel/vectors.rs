//! The shared loops again, several words at a time, for a host. A chip compiles none of this.
//!
//! A vector is written as an array of *lanes*, which the compiler keeps in a vector register. A
//! rectangle is cut into upright strips that are one vector wide.

use core::iter::zip;
use core::ops::Range;

use super::row::{self, WORD, funnel, word_at};
use super::simd::HAS_VECTORS;
use super::span::{Overlap, Span};
use super::strips::Brush;
use super::{assured, vectorized};
use crate::{GridRef, Offset, Op, Rect, ViewMut};

const FEWEST_LANES: usize = 4;
const MOST_LANES: usize = 16;

/// Whether there are vectors, and these columns touch enough words of the target to fill one.
#[inline(always)]
pub(crate) fn suit(cols: Span) -> bool {
    HAS_VECTORS && words_of(&cols.target()).len() >= FEWEST_LANES
}

/// The cells that a source shares with a target, if they [`suit`] vectors.
#[inline(always)]
pub(crate) fn overlap(
    target: (usize, usize),
    source: (usize, usize),
    at: Offset,
) -> Option<Overlap> {
    Overlap::new(target, source, at).filter(|overlap| suit(overlap.cols))
}

fn words_of(cols: &Range<usize>) -> Range<usize> {
    cols.start / WORD..row::stride(cols.end)
}

/// Calls a function with its lanes set to the widest vector that `$cols` can fill.
macro_rules! with_lanes {
    ($cols:expr, $function:ident($($argument:expr),+)) => {
        match words_of(&$cols).len() {
            MOST_LANES.. => vectorized!(move || $function::<MOST_LANES>($($argument),+)),
            8.. => vectorized!(move || $function::<8>($($argument),+)),
            _ => vectorized!(move || $function::<FEWEST_LANES>($($argument),+)),
        }
    };
}

pub(super) fn paint(grid: ViewMut<'_>, rect: &Rect, brush: Brush) {
    with_lanes!(rect.cols, paint_strips(grid, rect, brush));
}

pub(super) fn combine(overlap: Overlap, grid: ViewMut<'_>, other: GridRef<'_>, op: Op) {
    // Whether a cell changes, for each pair of values. With these, one loop serves every `op`.
    let changes = |own: u32, other: u32| op.apply(own, other) ^ own;
    let if_other_is_set = changes(0, !0);
    let if_own_is_set = changes(!0, 0);
    let if_both_are_set = changes(!0, !0);
    let rule = move |own: u32, [cells, _]: [u32; 2], mask: u32| {
        let of_set_cells = own & (cells & if_both_are_set | !cells & if_own_is_set);
        let of_clear_cells = !own & cells & if_other_is_set;
        own ^ mask & (of_set_cells | of_clear_cells)
    };
    with_lanes!(overlap.cols.target(), blit_strips(overlap, grid, [other; 2], rule));
}

pub(super) fn copy_masked(
    overlap: Overlap,
    grid: ViewMut<'_>,
    sprite: GridRef<'_>,
    opaque: GridRef<'_>,
) {
    let rule =
        |own, [cells, shown]: [u32; 2], mask| Op::Copy.apply_masked(own, cells, shown & mask);
    with_lanes!(overlap.cols.target(), blit_strips(overlap, grid, [sprite, opaque], rule));
}

/// Whether a set cell of `other` would land on a set cell of `grid`.
pub(crate) fn intersects(overlap: Overlap, grid: GridRef<'_>, other: GridRef<'_>) -> bool {
    with_lanes!(overlap.cols.target(), strips_intersect(overlap, grid, other))
}

/// Fills `out` with the cells of `grid` from `(top, left)` on, a row at a time.
pub(crate) fn crop(grid: GridRef<'_>, mut out: ViewMut<'_>, (top, left): crate::Cell) {
    let skipped = (left % WORD) as u32;
    let last_mask = row::last_word_mask(out.cols());
    assured(vectorized!(move || {
        let mut source = grid.storage.get(top * grid.stride() + left / WORD..)?;
        for row in out.rows_mut() {
            let (last, whole) = row.split_last_mut()?;
            map(whole, [source, source.get(1..)?], |first, next| funnel(first, next, skipped));
            let first = *source.get(whole.len())?;
            *last = funnel(first, word_at(source, whole.len() + 1), skipped) & last_mask;
            source = source.get(grid.stride()..).unwrap_or_default();
        }
        Some(())
    }));
}

#[inline(always)]
fn paint_strips<const N: usize>(mut grid: ViewMut<'_>, rect: &Rect, brush: Brush) {
    let stride = grid.stride();
    let words = grid.words_mut();
    for_each_strip::<N>(
        rect,
        #[inline(always)]
        |rows, first_word, masks| {
            for row in rows {
                update::<N>(words, row * stride + first_word, |lane, own| {
                    let mask = word_at(&masks, lane);
                    own & !(brush.clears & mask) ^ brush.inverts & mask
                });
            }
        },
    );
}

/// `rule` gets a word of the target, the cells of each source that land on it, and their mask.
#[inline(always)]
fn blit_strips<const N: usize>(
    overlap: Overlap,
    mut grid: ViewMut<'_>,
    sources: [GridRef<'_>; 2],
    rule: impl Fn(u32, [u32; 2], u32) -> u32,
) {
    let stride = grid.stride();
    let words = grid.words_mut();
    for_each_vector::<N>(
        overlap,
        stride,
        sources,
        #[inline(always)]
        |index, [first, second], masks| {
            update::<N>(words, index, |lane, own| {
                rule(own, [word_at(&first, lane), word_at(&second, lane)], word_at(&masks, lane))
            });
        },
    );
}

#[inline(always)]
fn strips_intersect<const N: usize>(
    overlap: Overlap,
    grid: GridRef<'_>,
    other: GridRef<'_>,
) -> bool {
    let mut shared = [0; N];
    for_each_vector::<N>(
        overlap,
        grid.stride(),
        [other; 2],
        #[inline(always)]
        |index, [cells, _], masks| {
            let own = load::<N>(grid.storage, index as isize, 0);
            update::<N>(&mut shared, 0, |lane, so_far| {
                so_far | word_at(&own, lane) & word_at(&cells, lane) & word_at(&masks, lane)
            });
        },
    );
    shared != [0; N]
}

/// Gives `visit` each row of each strip of a blit: its index in the target, its cells from each
/// source, and its masks.
#[inline(always)]
fn for_each_vector<const N: usize>(
    Overlap { rows, cols }: Overlap,
    stride: usize,
    [first, second]: [GridRef<'_>; 2],
    mut visit: impl FnMut(usize, [[u32; N]; 2], [u32; N]),
) {
    // A cell's column in the source is this far to the right of its column in the target.
    let distance = cols.from as isize - cols.to as isize;
    let whole_words = distance.div_euclid(WORD as isize);
    let skipped = distance.rem_euclid(WORD as isize) as u32;
    for_each_strip::<N>(
        &Rect { rows: rows.target(), cols: cols.target() },
        #[inline(always)]
        |strip_rows, first_word, masks| {
            let source_row = rows.from + (strip_rows.start - rows.to);
            let mut index = (source_row * first.stride() + first_word) as isize + whole_words;
            for row in strip_rows {
                let cells =
                    [load(first.storage, index, skipped), load(second.storage, index, skipped)];
                visit(row * stride + first_word, cells, masks);
                index += first.stride() as isize;
            }
        },
    );
}

/// Cuts a rectangle into strips that are `N` words wide, and gives `visit` the rows, the first word
/// and the masks of each.
#[inline(always)]
fn for_each_strip<const N: usize>(
    rect: &Rect,
    mut visit: impl FnMut(Range<usize>, usize, [u32; N]),
) {
    // The rows of a strip this tall are still in the cache for the next one.
    const HEIGHT: usize = 128;
    let words = words_of(&rect.cols);
    for top in rect.rows.clone().step_by(HEIGHT) {
        for start in words.clone().step_by(N) {
            // A last strip that is short of words overlaps the one before, and masks those out.
            let first_word = start.min(words.end - N);
            let left = rect.cols.start.max(start * WORD);
            let cells_before = |col: usize, lane: usize| {
                (1_u64 << col.saturating_sub((first_word + lane) * WORD).min(WORD)) - 1
            };
            let masks = from_fn(|lane| {
                (cells_before(rect.cols.end, lane) & !cells_before(left, lane)) as u32
            });
            visit(top..rect.rows.end.min(top + HEIGHT), first_word, masks);
        }
    }
}

/// Replaces the `N` words from `index` on. `new` gets each one's lane, and the word.
#[inline(always)]
fn update<const N: usize>(words: &mut [u32], index: usize, new: impl Fn(usize, u32) -> u32) {
    match words.get_mut(index..).and_then(<[u32]>::first_chunk_mut::<N>) {
        Some(chunk) => *chunk = from_fn(|lane| new(lane, word_at(chunk, lane))),
        None => assured(None),
    }
}

/// `N` words of cells, from `skipped` cells into word `index`. Beyond either end, no cell is set.
#[inline(always)]
fn load<const N: usize>(words: &[u32], index: isize, skipped: u32) -> [u32; N] {
    #[cold]
    #[inline(never)]
    fn padded(words: &[u32], index: isize) -> [u32; MOST_LANES + 1] {
        from_fn(|lane| lane.checked_add_signed(index).map_or(0, |index| word_at(words, index)))
    }
    let at_an_end;
    // As a `usize`, a negative index is past the end.
    let window = match words.get(index as usize..).and_then(|rest| rest.get(..=N)) {
        Some(window) => window,
        None => {
            at_an_end = padded(words, index);
            assured(at_an_end.get(..=N))
        }
    };
    from_fn(|lane| funnel(word_at(window, lane), word_at(window, lane + 1), skipped))
}

/// Like `array::from_fn`, which the compiler may leave as a call, and then does not vectorise.
#[inline(always)]
fn from_fn<T: Copy + Default, const N: usize>(make: impl Fn(usize) -> T) -> [T; N] {
    let mut vector = [T::default(); N];
    for (lane, value) in vector.iter_mut().enumerate() {
        *value = make(lane);
    }
    vector
}

/// Makes each of `out` from the two inputs in its place. Neither is shorter than `out`. With no vectors
/// it is a plain loop. This is for one row, so it leaves `vectorized!` to the loop around it.
#[inline(always)]
pub(crate) fn map<In: Copy, Out: Copy + Default>(
    out: &mut [Out],
    inputs: [&[In]; 2],
    make: impl Fn(In, In) -> Out,
) {
    match out.len() {
        8.. if HAS_VECTORS => assured(map_lanes::<_, _, 8>(out, inputs, make)),
        4.. if HAS_VECTORS => assured(map_lanes::<_, _, 4>(out, inputs, make)),
        _ => {
            for (out, (first, second)) in zip(out, zip(inputs[0], inputs[1])) {
                *out = make(*first, *second);
            }
        }
    }
}

#[inline(always)]
#[expect(clippy::indexing_slicing, reason = "a lane is less than N")]
fn map_lanes<In: Copy, Out: Copy + Default, const N: usize>(
    out: &mut [Out],
    [first, second]: [&[In]; 2],
    make: impl Fn(In, In) -> Out,
) -> Option<()> {
    let first = first.get(..out.len())?;
    let second = second.get(..out.len())?;
    let last_start = out.len() - N;
    let mut start = 0;
    loop {
        let first: &[In; N] = first.get(start..)?.first_chunk()?;
        let second: &[In; N] = second.get(start..)?.first_chunk()?;
        *out.get_mut(start..)?.first_chunk_mut::<N>()? =
            from_fn(|lane| make(first[lane], second[lane]));
        if start == last_start {
            return Some(());
        }
        // A last vector that overlaps the one before is faster than a part of one.
        start = last_start.min(start + N);
    }
}
