//! Calls every public function with arguments that could be anything. If it links, none can panic.

#![no_std]
#![no_main]

macro_rules! prove {
    ($($call:expr),+ $(,)?) => { $(bare::keep($call);)+ };
}

mod bitboard;
mod grid;
mod integrations;
mod line;
mod puzzles;
mod route;
mod search;

use core::fmt::{Display, Write};

use bare::{any, keep};

bare::forbid_panics!();

type Owned = gridbits::OwnedGrid<100>;

#[unsafe(no_mangle)]
fn _start() {
    bitboard::prove();
    grid::prove();
    search::prove();
    line::prove();
    route::prove();
    puzzles::prove();
    integrations::prove();
    #[cfg(feature = "control")]
    keep(any::<&[u32]>()[any::<usize>()]);
}

fn iterator<I: Iterator + 'static>() {
    prove!(any::<&mut I>().next(), any::<&I>().size_hint());
}

fn show<T: Display + 'static>() {
    keep(write!(any::<&mut dyn Write>(), "{}", any::<&T>()));
}
