//! One puzzle of any kind, held whole, and its text as a judge gives it.

use core::iter::zip;
use std::{
    io::{self, Write},
    prelude::rust_2024::*,
};

use super::heap::{HeapGrid, SAME_SIZE, empty_grid};
use crate::puzzles::{bomberman, rook, wolves};
use crate::text::{Format, Writer};
use crate::{Bitboard, Cell};

pub(super) const BOARD_SIDE: usize = 8;

/// Rows are written in pieces of at most this many bytes, which stay in the cache.
const LONGEST_PIECE: usize = 64 << 10;

/// After this second, bomberman shows no grid that it has not shown before.
pub const LAST_NEW_SECOND: u64 = 5;

/// The second, up to [`LAST_NEW_SECOND`], whose grid is the one after `seconds`.
pub const fn same_second(seconds: u64) -> u64 {
    if seconds <= LAST_NEW_SECOND { seconds } else { 2 + (seconds - 2) % 4 }
}

/// Which of the three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rook,
    Wolves,
    Bomberman,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Rook, Self::Wolves, Self::Bomberman];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Rook => "rook",
            Self::Wolves => "wolves",
            Self::Bomberman => "bomberman",
        }
    }

    pub(super) const fn format(self) -> &'static Format {
        match self {
            Self::Rook => rook::FORMAT,
            Self::Wolves => wolves::FORMAT,
            Self::Bomberman => bomberman::FORMAT,
        }
    }

    /// How many numbers its header has.
    pub(super) const fn header_len(self) -> usize {
        self.format().layout.numbers() as usize
    }

    pub(super) fn is_cell(self, byte: u8) -> bool {
        self.format().cell(byte).is_some()
    }

    /// The symbol of each layer.
    pub(super) fn layer_symbols(self) -> &'static [u8] {
        &self.format().symbols()[1..]
    }
}

/// One board, field or grid of bombs.
#[derive(Clone, Debug)]
pub struct Instance {
    pub kind: Kind,
    /// Bomberman's N.
    pub seconds: u64,
    /// `[king, rooks, others]`, `[wolves, sheep, fences]`, or the bombs and two grids of 0 × 0.
    pub layers: [HeapGrid; 3],
}

impl Instance {
    /// One whose cells are all empty.
    pub fn new(kind: Kind, shape: (usize, usize)) -> Self {
        let mut layers = <[HeapGrid; 3]>::default();
        layers[..kind.layer_symbols().len()].fill_with(|| empty_grid(shape));
        Self { kind, seconds: 0, layers }
    }

    pub const fn shape(&self) -> (usize, usize) {
        self.layers[0].shape()
    }

    /// The layers that its kind has.
    pub fn layers_mut(&mut self) -> &mut [HeapGrid] {
        &mut self.layers[..self.kind.layer_symbols().len()]
    }

    /// A board's king, rooks and other pieces.
    pub fn pieces(&self) -> [Bitboard; 3] {
        self.layers.each_ref().map(|layer| layer.window((0, 0)))
    }

    /// A field's fences.
    pub const fn fences(&self) -> &HeapGrid {
        &self.layers[2]
    }

    /// The symbol of `cell`.
    pub(super) fn symbol(&self, cell: Cell) -> char {
        let layer = self.layers.iter().position(|layer| layer.get(cell) == Some(true));
        self.kind.format().symbols()[layer.map_or(0, |layer| layer + 1)].into()
    }

    /// The header's line; a board has none.
    pub(super) fn header(&self) -> String {
        let (rows, cols) = self.shape();
        match self.kind {
            Kind::Rook => String::new(),
            Kind::Wolves => format!("{rows} {cols}\n"),
            Kind::Bomberman => format!("{rows} {cols} {}\n", self.seconds),
        }
    }

    /// Gives `write` the rows alone, a piece at a time.
    pub fn write_rows(&self, mut write: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let (rows, cols) = self.shape();
        // The writer is fastest with a vector's length to spare.
        let mut buffer = vec![0; (rows * (cols + 1) + 64).min(LONGEST_PIECE)];
        let mut writer = Writer::new(self.kind.format(), &self.layers).expect(SAME_SIZE);
        while let piece @ [_, ..] = writer.fill(&mut buffer) {
            write(piece)?;
        }
        Ok(())
    }

    /// The puzzle as a judge would give it.
    pub fn text(&self) -> Vec<u8> {
        let (rows, cols) = self.shape();
        let mut text = self.header().into_bytes();
        text.reserve_exact(rows * (cols + 1));
        self.write_rows(|piece| text.write_all(piece)).expect("a vector takes all");
        if self.kind == Kind::Rook {
            // A space follows each digit of a row but the last.
            let spaced = text.chunks(cols + 1).flat_map(|row| zip(row, b"       \n"));
            text = spaced.flat_map(|(&digit, &after)| [digit, after]).collect();
        }
        text
    }
}
