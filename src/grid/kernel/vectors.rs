//! The shared loops again, several words at a time, for a host. Each gives way to a plain loop if
//! the CPU has no vectors or the work does not suit them.
//!
//! A vector is written as an array, which the compiler keeps in a vector register.

use core::iter::zip;
use core::ops::Range;

use super::row::{self, WORD, funnel, word_at};
use super::simd::HAS_VECTORS;
use super::{assured, vectorized};
use crate::{Cell, GridRef, Rect, ViewMut};

/// Runs `$work` with the constant `$lanes` set to the widest vector that `$words` can fill.
macro_rules! with_lanes {
    ($words:expr, $lanes:ident => $work:expr) => {
        match $words {
            16.. if HAS_VECTORS => with_lanes!(@ 16, $lanes => $work),
            8.. if HAS_VECTORS => with_lanes!(@ 8, $lanes => $work),
            4.. if HAS_VECTORS => with_lanes!(@ 4, $lanes => $work),
            _ => None,
        }
    };
    (@ $width:literal, $lanes:ident => $work:expr) => {{
        const $lanes: usize = $width;
        Some(vectorized!(move || $work))
    }};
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

fn words_of(rect: &Rect) -> Range<usize> {
    rect.cols.start / WORD..row::stride(rect.cols.end)
}

/// Cuts a rectangle into strips that are `N` words wide, and gives `visit` the rows, the first word
/// and the masks of each.
#[inline(always)]
fn strips<const N: usize>(rect: &Rect, mut visit: impl FnMut(Range<usize>, usize, [u32; N])) {
    // The rows of a strip this tall are still in the cache for the next one.
    const HEIGHT: usize = 128;
    let words = words_of(rect);
    for top in rect.rows.clone().step_by(HEIGHT) {
        for start in words.clone().step_by(N) {
            // A last strip that is short of words overlaps the one before, and masks those out.
            let (first, left) = (start.min(words.end - N), rect.cols.start.max(start * WORD));
            let before = |col: usize, lane: usize| {
                (1_u64 << col.saturating_sub((first + lane) * WORD).min(WORD)) - 1
            };
            let masks = from_fn(|lane| (before(rect.cols.end, lane) & !before(left, lane)) as u32);
            visit(top..rect.rows.end.min(top + HEIGHT), first, masks);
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

/// `N` words of cells, from `shift` cells into word `index`. The index may have wrapped round below 0.
#[inline(always)]
fn load<const N: usize>(words: &[u32], index: usize, shift: u32) -> [u32; N] {
    #[cold]
    #[inline(never)]
    fn padded(words: &[u32], index: usize) -> [u32; 17] {
        from_fn(|lane| word_at(words, index.wrapping_add(lane)))
    }
    let at_an_end;
    let window = match words.get(index..).and_then(|rest| rest.get(..=N)) {
        Some(window) => window,
        None => {
            at_an_end = padded(words, index);
            assured(at_an_end.get(..=N))
        }
    };
    from_fn(|lane| funnel(word_at(window, lane), word_at(window, lane + 1), shift))
}

/// Gives `visit` each row of each strip of a blit: its index in the destination, its cells from each
/// source, and its masks.
#[inline(always)]
fn walk<const N: usize>(
    (to, from): (&Rect, Cell),
    stride: usize,
    [source, second]: [GridRef<'_>; 2],
    mut visit: impl FnMut(usize, [[u32; N]; 2], [u32; N]),
) {
    let shift = (from.1.wrapping_sub(to.cols.start) % WORD) as u32;
    let borrow = usize::from(from.1 % WORD < to.cols.start % WORD);
    let words_on = (from.1 / WORD).wrapping_sub(to.cols.start / WORD + borrow);
    strips(
        to,
        #[inline(always)]
        |rows, word, masks| {
            let top = (from.0 + (rows.start - to.rows.start)) * source.stride();
            let mut index = (top + word).wrapping_add(words_on);
            for row in rows {
                let cells =
                    [load(source.storage, index, shift), load(second.storage, index, shift)];
                visit(row * stride + word, cells, masks);
                index = index.wrapping_add(source.stride());
            }
        },
    );
}

#[inline(always)]
pub(super) fn paint(grid: &mut ViewMut<'_>, rect: &Rect, rule: impl Fn(u32, u32) -> u32) -> bool {
    let (stride, words) = (grid.stride(), &mut *grid.storage.0);
    let done = with_lanes!(words_of(rect).len(), N => strips::<N>(rect, #[inline(always)] |rows, word, masks| {
        for row in rows {
            update::<N>(words, row * stride + word, |lane, own| rule(own, word_at(&masks, lane)));
        }
    }));
    done.is_some()
}

#[inline(always)]
pub(super) fn blit(
    blit: (&Rect, Cell),
    grid: &mut ViewMut<'_>,
    sources: [GridRef<'_>; 2],
    rule: impl Fn(u32, [u32; 2], u32) -> u32,
) -> bool {
    let (stride, words) = (grid.stride(), &mut *grid.storage.0);
    let done = with_lanes!(words_of(blit.0).len(), N => walk::<N>(blit, stride, sources, #[inline(always)] |index, [cells, second], masks| {
        update::<N>(words, index, |lane, own| {
            rule(own, [word_at(&cells, lane), word_at(&second, lane)], word_at(&masks, lane))
        });
    }));
    done.is_some()
}

#[inline(always)]
pub(super) fn intersects(
    blit: (&Rect, Cell),
    grid: GridRef<'_>,
    source: GridRef<'_>,
) -> Option<bool> {
    with_lanes!(words_of(blit.0).len(), N => {
        let mut met = [0; N];
        walk::<N>(blit, grid.stride(), [source; 2], #[inline(always)] |index, [cells, _], masks| {
            let own = load::<N>(grid.storage, index, 0);
            update::<N>(&mut met, 0, |lane, met| {
                met | word_at(&own, lane) & word_at(&cells, lane) & word_at(&masks, lane)
            });
        });
        met != [0; N]
    })
}

/// Makes each of `out` from the `left` and the `right` input in its place. Neither is shorter than `out`.
/// This is for one row, so it leaves `vectorized!` to the loop around it.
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
            for (out, (left, right)) in zip(out, zip(inputs[0], inputs[1])) {
                *out = make(*left, *right);
            }
        }
    }
}

#[inline(always)]
#[expect(clippy::indexing_slicing, reason = "a lane is less than N")]
fn map_lanes<In: Copy, Out: Copy + Default, const N: usize>(
    out: &mut [Out],
    [left, right]: [&[In]; 2],
    make: impl Fn(In, In) -> Out,
) -> Option<()> {
    let (mut start, last) = (0, out.len() - N);
    let (left, right) = (left.get(..out.len())?, right.get(..out.len())?);
    loop {
        let left: &[In; N] = left.get(start..)?.first_chunk()?;
        let right: &[In; N] = right.get(start..)?.first_chunk()?;
        *out.get_mut(start..)?.first_chunk_mut::<N>()? =
            from_fn(|lane| make(left[lane], right[lane]));
        if start == last {
            return Some(());
        }
        // A last vector that overlaps the one before is faster than a part of one.
        start = last.min(start + N);
    }
}
