//! The fuzz targets' comparisons, on seeded cases and on the committed corpora.

use std::fmt::Debug;
use std::path::PathBuf;
use std::{fs, panic};

use arbitrary::{Arbitrary, Unstructured};

fn corpus(target: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let folder = format!("{}/fuzz/corpus/{target}", env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(folder).unwrap();
    files
        .map(|file| file.unwrap().path())
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

fn run<Case>(target: &str, seeds: usize, check: fn(&Case))
where
    Case: for<'a> Arbitrary<'a> + Debug + panic::RefUnwindSafe,
{
    let parse = |bytes: &[u8]| Case::arbitrary_take_rest(Unstructured::new(bytes));
    // Bytes with an opcode that is not in use are no case.
    let seeded = (0..1000 * seeds).filter_map(|seed| {
        let mut bytes = vec![0; 400];
        fastrand::Rng::with_seed(seed as u64).fill(&mut bytes);
        parse(&bytes).ok()
    });
    let mut kept = corpus(target);
    // The corpora were made on a 64-bit machine. A shorter `usize` reads other cases from their bytes.
    kept.retain(|(_, bytes)| usize::BITS == 64 || parse(bytes).is_ok());
    let from_corpus = kept.iter().map(|(path, bytes)| {
        parse(bytes).unwrap_or_else(|_| panic!("{path:?} is no case: delete it from the corpus"))
    });
    let mut count = 0;
    for case in seeded.take(seeds).chain(from_corpus) {
        assert!(panic::catch_unwind(|| check(&case)).is_ok(), "on {case:?}");
        count += 1;
    }
    assert_eq!(count, seeds + kept.len());
}

macro_rules! seeded {
    ($($target:ident: $seeds:literal),+ $(,)?) => {$(
        #[test]
        fn $target() {
            run(stringify!($target), $seeds, differential::$target::check);
        }
    )+};
}

seeded! {
    rook: 300,
    wolves: 500,
    bomberman: 500,
    grid: 4000,
    search: 1500,
    stream: 1500,
    cut: 1000,
    capi: 500,
    judge: 500,
    route: 1000,
}

/// Raw bytes seldom make a puzzle, so the seeded texts are those of `stream`.
#[test]
fn text() {
    corpus("text").iter().for_each(|(_, bytes)| differential::text::check(bytes));
    differential::text::check(b"\x01\x00\x01\x02case 1)\n1 3\nS.W");
    // A byte-order mark takes a column unless it comes first.
    differential::text::check(b"\x01\x00\x01\x02\n\xEF\xBB\xBF0 3\n");
}
