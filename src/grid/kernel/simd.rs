//! The CPU's vector instructions, chosen at run time, with the `simd` feature.

/// Whether to spend code on vectors. Without them, the compiler drops whatever this guards.
pub(crate) const HAS_VECTORS: bool = cfg!(feature = "simd");

/// Runs a closure, compiled for AVX2 if the CPU has that. Other hosts' vectors are in their baseline.
///
/// Whatever it calls must be inlined, or that part is compiled for the baseline alone. It should
/// be a `move` closure, or what it borrows is read from memory again after every store.
macro_rules! vectorized {
    ($work:expr $(,)?) => {
        $crate::grid::kernel::simd::with_best_vectors(
            #[inline(always)]
            $work,
        )
    };
}
pub(crate) use vectorized;

#[inline(always)]
pub(crate) fn with_best_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// Converts between a row of 32 samples or more and its words, by way of a vector with a byte for each
/// cell. A last vector that overlaps the one before is faster than a part of one.
#[cfg(feature = "simd")]
pub(crate) mod samples {
    use core::iter::zip;

    use fearless_simd::prelude::*;
    use fearless_simd::{Level, dispatch, i8x32, mask8x32};

    use crate::grid::kernel::row::{self, WORD};

    #[inline(always)]
    pub(crate) fn pack<T: Copy>(
        words: &mut [u32],
        samples: &[T],
        is_set: impl Fn(T) -> bool,
    ) -> bool {
        let Some(last) = samples.last_chunk() else { return false };
        dispatch!(Level::new(), simd => {
            for (word, chunk) in zip(&mut *words, samples.as_chunks().0) {
                *word = pack_word(simd, chunk, &is_set);
            }
            if let Some(word) = words.get_mut(samples.len() / WORD) {
                *word = pack_word(simd, last, &is_set) >> row::spare_bits(samples.len());
            }
        });
        true
    }

    /// `cells_from` gives a word of cells from a column on.
    #[inline(always)]
    pub(crate) fn unpack<T: Copy>(
        samples: &mut [T],
        cells_from: impl Fn(usize) -> u32,
        [clear, set]: [T; 2],
    ) -> bool {
        let Some(last) = samples.len().checked_sub(WORD) else { return false };
        dispatch!(Level::new(), simd => for col in (0..samples.len()).step_by(WORD).map(|col| col.min(last)) {
            let bytes = mask8x32::from_bitmask(simd, cells_from(col).into()).to_vector().to_array();
            let Some(chunk) = samples.get_mut(col..).and_then(<[T]>::first_chunk_mut::<WORD>) else { break };
            for (sample, byte) in zip(chunk, bytes) {
                *sample = if byte < 0 { set } else { clear };
            }
        });
        true
    }

    #[inline(always)]
    fn pack_word<T: Copy>(simd: impl Simd, samples: &[T; WORD], is_set: impl Fn(T) -> bool) -> u32 {
        let mut bytes = [0; WORD];
        for (byte, sample) in zip(&mut bytes, samples) {
            *byte = -i8::from(is_set(*sample));
        }
        mask8x32::from_vector(i8x32::load_array(simd, bytes)).to_bitmask() as u32
    }
}
