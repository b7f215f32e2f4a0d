//! Layers to text.

use core::iter::zip;

use super::{Format, merge};
use crate::grid::row::{WORD, word_at};
use crate::{Error, Grid, GridRef, Storage};

/// Writes layers as rows of symbols, each ending in LF, into buffers of any size. It writes no
/// header. Where layers overlap, the last one shows.
///
/// ```
/// use gridbits::OwnedGrid;
/// use gridbits::puzzles::bomberman;
/// use gridbits::text::Writer;
///
/// let layers = [OwnedGrid::<2>::from_picture(&["#..", ".##"])?];
/// let mut writer = Writer::new(bomberman::FORMAT, &layers)?;
/// let mut buffer = [0; 6];
/// assert_eq!(writer.fill(&mut buffer), b"O..\n.O");
/// assert_eq!(writer.fill(&mut buffer), b"O\n");
/// assert_eq!(writer.fill(&mut buffer), b"");
/// # Ok::<(), gridbits::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer<'a> {
    format: &'static Format,
    /// Layers that the format does not have are 0 × 0.
    layers: [GridRef<'a>; 3],
    /// The next cell to write. The column past the last one is the line end.
    row: usize,
    col: usize,
}

impl<'a> Writer<'a> {
    /// A writer at the first cell.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if the format has more layers than these, or [`Error::SizeMismatch`].
    pub fn new(format: &'static Format, layers: &'a [Grid<impl Storage>]) -> Result<Self, Error> {
        Error::need(format.layers.into(), layers.len())?;
        let mut views = [GridRef::default(); 3];
        for (view, layer) in zip(&mut views, layers).take(format.layers.into()) {
            *view = layer.view();
            layers.first().map_or(Ok(()), |first| first.match_size(*view))?;
        }
        Ok(Self { format, layers: views, row: 0, col: 0 })
    }

    /// Writes as much of the text as fits in `buffer`, and gives that part of it: nothing once all
    /// is written. The rest of `buffer` may be overwritten too.
    pub fn fill<'b>(&mut self, buffer: &'b mut [u8]) -> &'b [u8] {
        let (rows, cols) = self.layers[0].shape();
        let mut filled = 0;
        while self.row < rows
            && let Some(rest @ [_, ..]) = buffer.get_mut(filled..)
        {
            #[cfg(feature = "simd")]
            if self.col == 0
                && let Some(level) = super::vector::level()
            {
                let written =
                    super::vector::write_rows(level, self.format, &self.layers, self.row, rest);
                if written > 0 {
                    self.row += written;
                    filled += written * (cols + 1);
                    continue;
                }
            }
            filled += if self.col < cols { self.write_cells(rest) } else { self.end_line(rest) };
        }
        buffer.get(..filled).unwrap_or_default()
    }

    /// Writes what fits of the rest of the current word, and says how much that is.
    fn write_cells(&mut self, buffer: &mut [u8]) -> usize {
        let word =
            |layer: GridRef<'_>| word_at(layer.row(self.row), self.col / WORD) >> (self.col % WORD);
        let [first, second, third] = self.layers;
        let mut text = [0; WORD];
        spell(self.format, merge([word(first), word(second), word(third)]), &mut text);

        let count = (WORD - self.col % WORD).min(first.cols() - self.col).min(buffer.len());
        zip(buffer, text).take(count).for_each(|(out, symbol)| *out = symbol);
        self.col += count;
        count
    }

    fn end_line(&mut self, buffer: &mut [u8]) -> usize {
        if let [first, ..] = buffer {
            *first = b'\n';
        }
        (self.row, self.col) = (self.row + 1, 0);
        1
    }
}

/// Writes the symbols of a word of each plane, four at a time: one from each byte of the word.
#[inline(never)]
pub(crate) fn spell(format: &Format, [low, high]: [u32; 2], text: &mut [u8; WORD]) {
    const EACH_BYTE: u32 = 0x0101_0101;
    let [empty, first, second, third] = format.symbols;
    let (if_low, if_high) = (u32::from(empty ^ first), u32::from(empty ^ second));
    let if_both = u32::from(empty ^ first ^ second ^ third);

    for bit in 0..8 {
        let (is_low, is_high) = ((low >> bit) & EACH_BYTE, (high >> bit) & EACH_BYTE);
        let change = (is_low * if_low) ^ (is_high * if_high) ^ ((is_low & is_high) * if_both);
        let four = ((EACH_BYTE * u32::from(empty)) ^ change).to_le_bytes();
        #[expect(clippy::indexing_slicing, reason = "the last is 31")]
        {
            [text[bit], text[bit + 8], text[bit + 16], text[bit + 24]] = four;
        }
    }
}
