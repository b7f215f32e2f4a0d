//! One puzzle of any kind, held whole.

use core::fmt::Write;

use crate::puzzles::{bomberman, rook, wolves};
use crate::text::{Format, Writer};
use crate::{Bitboard, Cell, Error, Grid, GridMut, words_for};

/// Takes text a piece at a time.
pub type Sink<'a> = dyn FnMut(&[u8]) + 'a;

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Rook,
    Wolves,
    Bomberman,
}

impl Puzzle {
    pub const fn format(self) -> &'static Format {
        match self {
            Self::Rook => rook::FORMAT,
            Self::Wolves => wolves::FORMAT,
            Self::Bomberman => bomberman::FORMAT,
        }
    }
}

/// A puzzle, or the answer that it has been turned into.
#[derive(Debug)]
pub struct Sheet<'a> {
    pub puzzle: Puzzle,
    pub seconds: u64,
    /// In the order of the puzzle's format, which may not use them all.
    pub layers: [GridMut<'a>; 3],
    /// Working space, with no meaning between calls.
    pub spare: GridMut<'a>,
}

impl<'a> Sheet<'a> {
    /// The words that hold any sheet of up to this size.
    pub const fn words_for(rows: usize, cols: usize) -> usize {
        words_for(rows, cols).saturating_mul(4)
    }

    pub fn new(puzzle: Puzzle, words: &'a mut [u32]) -> Self {
        let quarter = words.len() / 4;
        let mut parts = crate::grid::row::chunks_mut(words, quarter);
        let mut grid = || Grid::new_in(parts.next().unwrap_or_default());
        Self { puzzle, seconds: 0, layers: [grid(), grid(), grid()], spare: grid() }
    }

    pub const fn size(&self) -> (usize, usize) {
        self.layers[0].shape()
    }

    /// A board's king, rooks and other pieces.
    pub fn pieces(&self) -> [Bitboard; 3] {
        self.layers.each_ref().map(|layer| layer.window((0, 0)))
    }

    /// Gives the layers that the puzzle uses a size, with every cell empty.
    pub(super) fn reset(&mut self, (rows, cols): (usize, usize)) -> Result<(), Error> {
        let used = self.puzzle.format().symbols().len() - 1;
        self.layers.iter_mut().take(used).try_for_each(|layer| layer.reset(rows, cols))
    }

    /// Sets `cell` in a layer, unless something stands there.
    pub(super) fn put(&mut self, cell: Cell, layer: usize) -> Result<(), Error> {
        let is_empty = self.layer_at(cell).is_none();
        self.layers
            .get_mut(layer)
            .filter(|_| is_empty)
            .map_or(Ok(()), |layer| layer.set(cell, true))
    }

    pub(super) fn symbol(&self, cell: Cell) -> char {
        let code = self.layer_at(cell).map_or(0, |layer| layer + 1);
        self.puzzle.format().symbols().get(code).copied().unwrap_or_default().into()
    }

    fn layer_at(&self, cell: Cell) -> Option<usize> {
        self.layers.iter().position(|layer| layer.get(cell) == Some(true))
    }

    pub fn copy_into(&self, out: &mut Sheet<'_>) -> Result<(), Error> {
        (out.puzzle, out.seconds) = (self.puzzle, self.seconds);
        self.layers.iter().zip(&mut out.layers).try_for_each(|(layer, out)| layer.copy_into(out))
    }

    /// Writes the puzzle as a judge would give it, by way of `buffer`.
    pub fn write(&self, buffer: &mut [u8], sink: &mut Sink<'_>) -> Result<(), Error> {
        if self.puzzle != Puzzle::Rook {
            sink(self.header().as_bytes());
            return self.write_rows(buffer, sink);
        }
        let mut follows_a_digit = false;
        self.write_rows(buffer, &mut |text| {
            for &byte in text {
                if follows_a_digit && byte != b'\n' {
                    sink(b" ");
                }
                sink(&[byte]);
                follows_a_digit = byte != b'\n';
            }
        })
    }

    pub fn write_rows(&self, buffer: &mut [u8], sink: &mut Sink<'_>) -> Result<(), Error> {
        let mut writer = Writer::new(self.puzzle.format(), &self.layers)?;
        while let text @ [_, ..] = writer.fill(buffer) {
            sink(text);
        }
        Ok(())
    }

    /// The header's line; a board has none.
    pub(super) fn header(&self) -> heapless::String<64> {
        let (rows, cols) = self.size();
        let mut line = heapless::String::new();
        let _three_numbers_fit = match self.puzzle {
            Puzzle::Rook => Ok(()),
            Puzzle::Wolves => writeln!(line, "{rows} {cols}"),
            Puzzle::Bomberman => writeln!(line, "{rows} {cols} {}", self.seconds),
        };
        line
    }
}
