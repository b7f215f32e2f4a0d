//! Layers to text.

use core::iter::zip;

use super::{Format, WordText, to_planes};
use crate::grid::kernel::assured;
use crate::grid::kernel::row::{WORD, word_at};
use crate::{Error, Grid, GridRef, Storage};

/// Writes layers as rows of symbols, each ending in LF, into buffers of any size. It writes no
/// header. Where layers overlap, the last one shows.
///
/// # Examples
///
/// ```
/// use gridbits::picture;
/// use gridbits::puzzles::bomberman;
/// use gridbits::text::Writer;
///
/// let bombs = [picture!["#..",
///                       ".##"]];
/// let mut writer = Writer::new(bomberman::FORMAT, &bombs)?;
/// let mut text = Vec::new();
/// while let piece @ [_, ..] = writer.fill(&mut [0; 64]) {
///     text.extend_from_slice(piece);
/// }
/// assert_eq!(text, b"O..\n.OO\n");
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
    /// [`Error::BufferTooShort`] if the format has more layers than these, or [`Error::SizeMismatch`]
    /// if their sizes differ.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, puzzles::wolves, text::Writer};
    /// let wolves_sheep_fences = [picture!["#.."], picture!["..#"], picture![".#."]];
    /// let mut writer = Writer::new(wolves::FORMAT, &wolves_sheep_fences)?;
    /// assert_eq!(writer.fill(&mut [0; 4]), b"WDS\n");
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn new(format: &'static Format, layers: &'a [Grid<impl Storage>]) -> Result<Self, Error> {
        Error::need_buffer(format.layers.into(), layers.len())?;
        let mut views = [GridRef::default(); 3];
        for (view, layer) in zip(&mut views, layers).take(format.layers.into()) {
            *view = layer.view();
        }
        for view in views.iter().take(format.layers.into()) {
            Error::need_shape(views[0].shape(), view.shape())?;
        }
        Ok(Self { format, layers: views, row: 0, col: 0 })
    }

    /// Writes as much of the text as fits in `buffer`, and gives that part of it: nothing once all
    /// is written. The rest of `buffer` may be overwritten too.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, puzzles::bomberman, text::Writer};
    /// let bombs = [picture!["#..",
    ///                       ".##"]];
    /// let mut writer = Writer::new(bomberman::FORMAT, &bombs)?;
    /// let mut buffer = [0; 6];
    /// assert_eq!(writer.fill(&mut buffer), b"O..\n.O");
    /// assert_eq!(writer.fill(&mut buffer), b"O\n");
    /// assert_eq!(writer.fill(&mut buffer), b"");
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn fill<'b>(&mut self, buffer: &'b mut [u8]) -> &'b [u8] {
        let (rows, cols) = self.layers[0].shape();
        let mut filled = 0;
        while self.row < rows
            && let Some(rest @ [_, ..]) = buffer.get_mut(filled..)
        {
            #[cfg(all(feature = "simd", not(target_os = "none")))]
            if let written @ 1.. = self.write_whole_rows(rest) {
                filled += written;
                continue;
            }
            filled += if self.col < cols { self.write_cells(rest) } else { self.end_line(rest) };
        }
        assured(buffer.get(..filled))
    }

    /// At the start of a row, writes the rows that fit with vector instructions, and gives their bytes.
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    fn write_whole_rows(&mut self, buffer: &mut [u8]) -> usize {
        use super::whole_rows::{level, print};

        let Some(level) = level().filter(|_| self.col == 0) else { return 0 };
        let rows = print::rows(level, self.format, &self.layers, self.row, buffer);
        self.row += rows;
        rows * (self.layers[0].cols() + 1)
    }

    /// Writes what fits of the rest of the current word, and says how much that is.
    fn write_cells(&mut self, buffer: &mut [u8]) -> usize {
        let word =
            |layer: GridRef<'_>| word_at(layer.row(self.row), self.col / WORD) >> (self.col % WORD);
        let [first, second, third] = self.layers;
        let planes = to_planes([word(first), word(second), word(third)]);
        let left_in_word = WORD - self.col % WORD;
        let left_in_row = first.cols() - self.col;
        let count = left_in_word.min(left_in_row).min(buffer.len());
        let mut text = WordText::new();
        self.format.spell(planes, &mut text);
        zip(buffer, text.first(count)).for_each(|(out, symbol)| *out = *symbol);
        self.col += count;
        count
    }

    fn end_line(&mut self, buffer: &mut [u8]) -> usize {
        if let [first, ..] = buffer {
            *first = b'\n';
        }
        self.row += 1;
        self.col = 0;
        1
    }
}
