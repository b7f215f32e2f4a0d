//! Searches a map one step to a call, each between marks, and prints whether the call answered.
//!
//! The file `input` holds words: the map's size, the start, the goal, the most calls, and the map.

#![no_std]
#![no_main]

use core::hint::black_box;

use emulated::mark;
use gridbits::route::{self, Planner, Status};
use gridbits::{Grid, words_for};
use semihosting::fs::File;
use semihosting::io::Read;
use semihosting::println;

#[emulated::entry]
fn main() -> ! {
    let mut input = File::open(c"input").unwrap();
    let mut word = || {
        let mut bytes = [0; 4];
        input.read_exact(&mut bytes).unwrap();
        u32::from_le_bytes(bytes)
    };
    let [(rows, cols), from, to] = [(); 3].map(|()| (word() as usize, word() as usize));
    let calls = word();
    let words = &mut [0; 512][..words_for(rows, cols)];
    words.fill_with(word);
    let map = Grid::from_words(words, rows, cols).unwrap();

    let scratch = &mut [0; route::scratch_for(680)];
    let mut planner = Planner::new(&mut scratch[..]);
    planner.start(&map, from, to).unwrap();
    for _ in 0..calls {
        mark();
        let status = black_box(black_box(&mut planner).advance(black_box(&map), black_box(1)));
        mark();
        println!("{}", status.is_ok_and(|status| status != Status::Searching));
        if status != Ok(Status::Searching) {
            break;
        }
    }
    semihosting::process::exit(0)
}
