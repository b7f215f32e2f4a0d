//! The library, through its public API.

mod chess;
mod cut;
mod errors;
mod exhaustive;
mod faults;
mod line;
#[cfg(feature = "defmt")]
mod logging;
mod messages;
mod puzzles;
mod route;
mod search;
mod seeded;
mod sized;
mod ssd1306;

type Picture = gridbits::OwnedGrid<16>;

fn picture(rows: &[&str]) -> Picture {
    Picture::from_picture(rows).unwrap()
}
