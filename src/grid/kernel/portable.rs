//! What stands in for `simd.rs` without the `simd` feature: a word at a time.

use crate::grid::kernel::row::WORD;

#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// On a Cortex-M0 this takes less flash than `copy_from_slice`, and fewer instructions.
#[inline(always)]
pub(crate) fn copy_words(to: &mut [u32], from: &[u32]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

pub(crate) const WIDEST: usize = 1;

pub(crate) const fn width_for(_words: usize) -> usize {
    1
}

macro_rules! with_lanes {
    ($words:expr, $lanes:ident => $work:expr) => {{
        let ($lanes, _) = ($crate::grid::kernel::lanes::Scalar, $words);
        $work
    }};
}
pub(crate) use with_lanes;

macro_rules! with_packer {
    ($packer:ident => $work:expr) => {{
        let $packer = $crate::grid::kernel::simd::Packer;
        $work
    }};
}
pub(crate) use with_packer;

#[derive(Clone, Copy)]
pub(crate) struct Packer;

impl Packer {
    #[inline(always)]
    pub(crate) fn pack<T: Copy>(self, samples: &[T; WORD], is_set: impl Fn(T) -> bool) -> u32 {
        crate::grid::io::samples::pack(samples, is_set)
    }

    #[inline(always)]
    pub(crate) fn unpack<T: Copy>(self, word: u32, samples: &mut [T; WORD], palette: [T; 2]) {
        crate::grid::io::samples::unpack(word, samples, palette);
    }
}
