//! Each C function against the Rust that it stands for, with bad arguments too.
//!
//! A case is a run of calls. Each starts with its opcode, one byte whose meaning never changes.

mod arguments;
mod bitboard;
mod bytes;
mod grid;
mod inline;
mod line;
mod memory;
mod narrow;
mod options;
mod outcome;
mod paste;
mod puzzles;
mod route;
mod search;

use arbitrary::{Arbitrary, Result, Unstructured};
use arguments::Call;

#[derive(Debug)]
pub struct Case(Vec<u8>);

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(Self(u.bytes(u.len())?.to_vec()))
    }
}

pub fn check(Case(bytes): &Case) {
    let mut u = Unstructured::new(bytes);
    while let Ok(&[opcode]) = u.bytes(1) {
        let family = match opcode {
            0..32 => grid::compare,
            32..42 | 52..64 => paste::compare,
            42..52 => line::compare,
            64..80 => bytes::compare,
            80..96 => search::compare,
            96..104 => route::compare,
            104..124 => bitboard::compare,
            124..128 => puzzles::compare,
            128..140 => narrow::compare,
            140..144 => inline::compare,
            _ => continue,
        };
        family(opcode, &mut Call::new(&mut u));
    }
}
