//! All three puzzles, from text to text.

#![no_std]
#![no_main]

use gridbits::puzzles::wolves::Around;
use gridbits::puzzles::{Output, Stream};
use gridbits::text::TextError;

bare::forbid_panics!();

#[unsafe(no_mangle)]
fn _start(
    puzzle: u8,
    around: Around,
    words: &mut [u32],
    text: &[u8],
    write: fn(&[u8]),
) -> Result<(), TextError> {
    let mut stream = match puzzle {
        0 => Stream::rook(words),
        1 => Stream::wolves(words, around),
        _ => Stream::bomberman(words),
    };
    let sink = |output: Output<'_>| write(output.as_bytes());
    stream.push(text, sink)?;
    stream.finish(sink)
}
