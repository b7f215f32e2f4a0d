//! The CPU's vector instructions, chosen at run time, with the `simd` feature.

/// Whether to spend code on vectors. Without them, the compiler drops whatever this guards.
pub(crate) const HAS_VECTORS: bool = cfg!(all(feature = "simd", not(target_os = "none")));

/// Runs a closure, compiled for AVX2 if the CPU has that. Other hosts' vectors are in their baseline.
///
/// Whatever it calls must be inlined, or that part is compiled for the baseline alone. It should
/// be a `move` closure, or what it borrows is read from memory again after every store.
macro_rules! vectorized {
    ($work:expr) => {
        $crate::grid::kernel::simd::with_best_vectors(
            #[inline(always)]
            $work,
        )
    };
}
pub(crate) use vectorized;

#[inline(always)]
pub(crate) fn with_best_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(
        feature = "simd",
        not(target_os = "none"),
        any(target_arch = "x86", target_arch = "x86_64")
    ))]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// Converts between a row of 32 samples or more and its words, by way of a vector with a byte for each
/// cell. A last vector that overlaps the one before is faster than a part of one.
#[cfg(all(feature = "simd", not(target_os = "none")))]
pub(crate) mod samples {
    use core::iter::zip;

    use fearless_simd::prelude::*;
    use fearless_simd::{Level, dispatch, i8x32, mask8x32};

    use crate::grid::kernel::row::{self, WORD};

    #[inline(always)]
    pub(crate) fn pack<'a, T: Copy + 'a>(
        rows: impl Iterator<Item = (&'a mut [u32], &'a [T])>,
        is_set: impl Fn(T) -> bool,
    ) {
        dispatch!(Level::new(), simd => for (words, samples) in rows {
            for (word, chunk) in zip(&mut *words, samples.as_chunks().0) {
                *word = pack_word(simd, chunk, &is_set);
            }
            if let Some((word, last)) = words.get_mut(samples.len() / WORD).zip(samples.last_chunk()) {
                *word = pack_word(simd, last, &is_set) >> row::spare_bits(samples.len());
            }
        });
    }

    /// A row's first sample is for column `left`.
    #[inline(always)]
    pub(crate) fn unpack<'a, T: Copy + 'a>(
        rows: impl Iterator<Item = (&'a [u32], &'a mut [T])>,
        left: usize,
        palette: [T; 2],
    ) {
        dispatch!(Level::new(), simd => for (words, samples) in rows {
            for (index, chunk) in samples.as_chunks_mut().0.iter_mut().enumerate() {
                unpack_word(simd, row::cells_from(words, left + index * WORD), chunk, palette);
            }
            let len = samples.len();
            if let Some(last) = samples.last_chunk_mut().filter(|_| len % WORD > 0) {
                unpack_word(simd, row::cells_from(words, left + len - WORD), last, palette);
            }
        });
    }

    #[inline(always)]
    fn unpack_word<T: Copy>(simd: impl Simd, word: u32, out: &mut [T; WORD], [clear, set]: [T; 2]) {
        let bytes = mask8x32::from_bitmask(simd, word.into()).to_vector().to_array();
        for (sample, byte) in zip(out, bytes) {
            *sample = if byte < 0 { set } else { clear };
        }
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
