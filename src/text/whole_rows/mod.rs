//! Whole clean rows, read and written with vector instructions.
//!
//! A row is handled in blocks of 64 cells, which are two words of each plane. So its last block
//! runs on into the text and the words after it. A row that lacks that room, or is not clean, is
//! left to the portable path.

pub(super) mod parse;
pub(super) mod print;

use fearless_simd::Level;

const BLOCK: usize = 64;

/// The CPU's instruction set, if it beats the portable path: SSE2 alone cannot shuffle bytes.
pub(super) fn level() -> Option<Level> {
    let level = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    (!level.is_fallback()).then_some(level)
}

/// The fuzzers reach only the CPU's best instruction set. These reach those below it too.
#[cfg(test)]
mod tests {
    extern crate std;
    use core::iter::zip;
    use std::vec::Vec;

    use super::*;
    use crate::GridRef;
    use crate::puzzles::{bomberman, wolves};
    use crate::text::{Format, to_layers};

    fn cases() -> Vec<(Level, &'static Format)> {
        #[cfg(target_arch = "x86_64")]
        let levels = {
            let best = Level::new();
            assert_eq!(level().is_some(), best.as_sse4_2().is_some());
            [level(), best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [level()];
        assert!(level().is_some() || !cfg!(target_arch = "aarch64"), "NEON is always there");
        let formats = [wolves::FORMAT, bomberman::FORMAT];
        levels
            .into_iter()
            .flatten()
            .flat_map(|level| formats.map(|format| (level, format)))
            .collect()
    }

    #[test]
    fn every_instruction_set_takes_clean_rows() {
        for (level, format) in cases() {
            for cols in 1..=200 {
                let mut rng = fastrand::Rng::with_seed(cols as u64);
                let symbol =
                    |col| if col == cols { b'\n' } else { *rng.choice(format.symbols()).unwrap() };
                let rows: Vec<u8> = (0..3).flat_map(|_| 0..=cols).map(symbol).collect();
                let text = [&rows[..], &[b'x'; BLOCK]].concat();
                let [mut low, mut high] = [[0; 28]; 2];
                let mut rest = &text[..];
                let taken =
                    parse::rows(level, format, 0..4, cols, &mut rest, [&mut low, &mut high]);
                assert_eq!((taken, rest.len()), (3, BLOCK));

                let words = [0, 1, 2].map(|layer| {
                    zip(low, high).map(|planes| to_layers(planes.into())[layer]).collect::<Vec<_>>()
                });
                let layers =
                    words.each_ref().map(|words| GridRef::from_words(words, 4, cols).unwrap());
                let mut written = std::vec![0; text.len()];
                assert!(print::rows(level, format, &layers, 0, &mut written) >= 3);
                assert!(written.starts_with(&rows));
            }
        }
    }

    #[test]
    fn every_instruction_set_takes_nothing_but_symbols() {
        // The last two are in the same lane of their blocks, where they must not cancel out.
        let places = [[0, 0], [63, 63], [69, 69], [5, 69]];
        for (level, format) in cases() {
            for (byte, cols) in (0..=255).flat_map(|byte| places.map(|cols| (byte, cols))) {
                let [mut low, mut high] = [[0; 4]; 2];
                let mut text = [b'.'; 2 * BLOCK];
                text[cols[0]] = byte;
                text[cols[1]] = byte;
                text[70] = b'\n';
                let taken =
                    parse::rows(level, format, 0..1, 70, &mut &text[..], [&mut low, &mut high]);
                assert_eq!(taken == 1, format.symbols().contains(&byte), "{byte:#X} at {cols:?}");
            }
        }
    }
}
