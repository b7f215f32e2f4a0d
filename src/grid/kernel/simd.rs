//! The CPU's vector instructions, chosen at run time. `portable.rs` has the same items without them.
//!
//! Work is compiled once for each instruction set. Whatever it calls must be `#[inline(always)]`, or
//! that part is compiled for the oldest set alone. Its closure should be a `move` one, or what it
//! borrows is read from memory again after every store.

use core::array;
use core::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, mask8x32, u32x4, u32x8, u32x16};

use crate::grid::kernel::lanes::{Lanes, span};
use crate::grid::kernel::row::Bits;
use crate::grid::kernel::row::{self, WORD};

/// Runs `work`, whose plain loops the compiler vectorises by itself.
#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(Level::new(), _ => work())
}

/// Fills `to` from the front of `from`, with the host's `memcpy`.
#[inline(always)]
pub(crate) fn copy_words(to: &mut [u32], from: &[u32]) {
    if let Some(from) = from.get(..to.len()) {
        to.copy_from_slice(from);
    }
}

/// The width of the widest [`Lanes`].
pub(crate) const WIDEST: usize = 16;

/// The width of the widest [`Lanes`] that fit in a row of `words`.
pub(crate) const fn width_for(words: usize) -> usize {
    match words {
        0..4 => 1,
        4..8 => 4,
        8..16 => 8,
        16.. => 16,
    }
}

/// Runs `$work` with the widest [`Lanes`] that fit in a row of `$words`. On x86 it uses only SSE2
/// and AVX2, since compiling for all four instruction sets would make three times as much code.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! with_lanes {
    ($words:expr, $lanes:ident => $work:expr) => {{
        use fearless_simd::{Level, Simd};
        use $crate::grid::kernel::simd::{Eight, Four, Sixteen, width_for};
        let width = width_for($words);
        let avx2 = if width < 8 { None } else { Level::new().as_avx2() };
        match (width, avx2, Level::baseline().as_sse2()) {
            (16, Some(simd), _) => simd.vectorize(
                #[inline(always)]
                move || {
                    let $lanes = Sixteen(simd);
                    $work
                },
            ),
            (8, Some(simd), _) => simd.vectorize(
                #[inline(always)]
                move || {
                    let $lanes = Eight(simd);
                    $work
                },
            ),
            (4.., _, Some(simd)) => {
                let $lanes = Four(simd);
                $work
            }
            _ => {
                let $lanes = $crate::grid::kernel::lanes::Scalar;
                $work
            }
        }
    }};
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
macro_rules! with_lanes {
    ($words:expr, $lanes:ident => $work:expr) => {{
        use fearless_simd::{Level, dispatch};
        use $crate::grid::kernel::simd::{Eight, Four, Sixteen, width_for};
        match width_for($words) {
            16 => dispatch!(Level::new(), simd => { let $lanes = Sixteen(simd); $work }),
            8 => dispatch!(Level::new(), simd => { let $lanes = Eight(simd); $work }),
            4 => dispatch!(Level::new(), simd => { let $lanes = Four(simd); $work }),
            _ => {
                let $lanes = $crate::grid::kernel::lanes::Scalar;
                $work
            }
        }
    }};
}
pub(crate) use with_lanes;

macro_rules! lanes {
    ($name:ident, $vector:ident, $width:literal) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name<S>(pub(crate) S);

        impl<S: Simd> Bits for $vector<S> {}

        impl<S: Simd> Lanes for $name<S> {
            const WIDTH: usize = $width;
            type Words = $vector<S>;

            #[inline(always)]
            fn load<const N: usize>(self, words: &[u32], index: usize) -> [Self::Words; N] {
                let padded;
                let window = match words.get(span(index, $width + N - 1)) {
                    Some(window) => window,
                    None => {
                        padded = load_padded(words, index);
                        &padded[..]
                    }
                };
                let mut loaded = [$vector::splat(self.0, 0); N];
                for (next, words) in loaded.iter_mut().enumerate() {
                    if let Some(chunk) = window.get(next..).and_then(<[u32]>::first_chunk) {
                        *words = $vector::load_array_ref(self.0, chunk);
                    }
                }
                loaded
            }

            #[inline(always)]
            fn gather(self, word: impl Fn(usize) -> u32) -> Self::Words {
                let mut words = [0; $width];
                for (lane, place) in words.iter_mut().enumerate() {
                    *place = word(lane);
                }
                $vector::load_array(self.0, words)
            }

            #[inline(always)]
            fn update(
                self,
                words: &mut [u32],
                index: usize,
                new: impl FnOnce(Self::Words) -> Self::Words,
            ) {
                if let Some(chunk) =
                    words.get_mut(span(index, $width)).and_then(<[u32]>::first_chunk_mut)
                {
                    new($vector::load_array_ref(self.0, chunk)).store_array(chunk);
                }
            }

            #[inline(always)]
            fn first_cells(self, count: usize) -> Self::Words {
                let splat = |word: u32| $vector::splat(self.0, word);
                let lanes = self.gather(|lane| lane as u32);
                let whole = (count / WORD).min($width) as u32;
                let partial = lanes.simd_eq(whole).select(splat(row::bit(count) - 1), splat(0));
                lanes.simd_lt(whole).select(splat(u32::MAX), partial)
            }

            #[inline(always)]
            fn is_zero(self, words: Self::Words) -> bool {
                words.simd_eq(0).all_true()
            }

            #[inline(always)]
            fn as_slice(words: &Self::Words) -> &[u32] {
                words.as_slice()
            }
        }
    };
}

lanes!(Four, u32x4, 4);
lanes!(Eight, u32x8, 8);
lanes!(Sixteen, u32x16, 16);

/// For a load that hangs over either end of `words`. Only a grid's first and last rows need it.
#[cold]
#[inline(never)]
fn load_padded(words: &[u32], index: usize) -> [u32; WIDEST + 2] {
    array::from_fn(|next| row::word_at(words, index.wrapping_add(next)))
}

/// Runs `$work` with a [`Packer`].
macro_rules! with_packer {
    ($packer:ident => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), simd => fearless_simd::Simd::vectorize(
            simd,
            #[inline(always)]
            move || {
                let $packer = $crate::grid::kernel::simd::Packer(simd);
                $work
            },
        ))
    };
}
pub(crate) use with_packer;

/// Converts between 32 samples and a word of cells, by way of a vector with a byte for each.
#[derive(Clone, Copy)]
pub(crate) struct Packer<S>(pub(crate) S);

impl<S: Simd> Packer<S> {
    #[inline(always)]
    pub(crate) fn pack<T: Copy>(self, samples: &[T; WORD], is_set: impl Fn(T) -> bool) -> u32 {
        let mut bytes = [0; WORD];
        for (byte, sample) in zip(&mut bytes, samples) {
            *byte = -i8::from(is_set(*sample));
        }
        mask8x32::from_vector(i8x32::load_array(self.0, bytes)).to_bitmask() as u32
    }

    #[inline(always)]
    pub(crate) fn unpack<T: Copy>(self, word: u32, samples: &mut [T; WORD], [clear, set]: [T; 2]) {
        let bytes = mask8x32::from_bitmask(self.0, word.into()).to_vector().to_array();
        for (sample, byte) in zip(samples, bytes) {
            *sample = if byte < 0 { set } else { clear };
        }
    }
}
