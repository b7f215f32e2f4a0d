//! What the judges promise of their puzzles.

use std::prelude::rust_2024::*;

use super::instance::Kind;

pub(super) const MOST_ROOKS: usize = 2;
pub(super) const MOST_OTHERS: usize = 29;

/// The most rows, columns and seconds. The least of each is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub size: (usize, usize),
    pub seconds: u64,
}

/// Why a header is refused.
#[derive(Debug)]
pub struct PastLimit {
    pub blames: HeaderNumber,
    pub reason: String,
}

/// In their order in the header.
#[derive(Clone, Copy, Debug)]
pub enum HeaderNumber {
    Rows,
    Cols,
    Seconds,
}

impl Limits {
    /// Baekjoon 16918 asks for no more, so a solution to it may play every second.
    pub const FEW_SECONDS: u64 = 200;

    pub const fn of(kind: Kind) -> Self {
        match kind {
            Kind::Rook => Self { size: (8, 8), seconds: 0 },
            Kind::Wolves => Self { size: (500, 500), seconds: 0 },
            Kind::Bomberman => Self { size: (200, 200), seconds: 1_000_000_000 },
        }
    }
}
