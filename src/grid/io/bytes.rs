//! Rows of bytes, as displays and image files have them.

use core::array;
use core::iter::zip;

use crate::Error;
use crate::grid::kernel::lanes::{Lanes, span, width_of};
use crate::grid::kernel::row::funnel;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::simd::{WIDEST, with_lanes};
use crate::grid::kernel::strips;
use crate::grid::{Grid, GridRef, Rect, Storage, StorageMut, ViewMut};

/// Which bit of a byte is the leftmost of its eight cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum BitOrder {
    /// The most significant, as in PBM files and most displays.
    MsbFirst,
    /// The least significant, as in XBM files.
    LsbFirst,
}

impl BitOrder {
    /// Changes each byte of some words between this order and the grid's own.
    #[inline(always)]
    fn convert<L: Lanes>(self, lanes: L, words: L::Words) -> L::Words {
        let word = |lane: usize| row::word_at(L::as_slice(&words), lane);
        match self {
            Self::MsbFirst => lanes.gather(|lane| word(lane).reverse_bits().swap_bytes()),
            Self::LsbFirst => words,
        }
    }
}

impl<S: Storage> Grid<S> {
    /// Writes each row as `cols().div_ceil(8)` bytes, starting `stride` bytes after the one before.
    /// Bits past the last column are zero, and bytes between rows stay as they are.
    ///
    /// # Errors
    ///
    /// [`Error::StrideTooShort`], or [`Error::BufferTooShort`] if `bytes` ends before the last row does.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, OwnedGrid};
    /// let grid = OwnedGrid::<2>::from_picture(&["#.......#", ".#......."])?;
    /// let mut bytes = [0; 4];
    /// grid.export_bytes(&mut bytes, 2, BitOrder::MsbFirst)?;
    /// assert_eq!(bytes, [0x80, 0x80, 0x40, 0x00]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_bytes(
        &self,
        bytes: &mut [u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        export_all(self.view(), bytes, stride, order)
    }

    /// Like [`export_bytes`](Self::export_bytes), for the cells of `rect` alone: its left column
    /// comes first in each row's first byte. With a rectangle of one row at a time, sending a frame
    /// needs no second frame buffer.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the last cell of `rect` is outside the grid, or as `export_bytes`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Rect, picture};
    /// let mut line = [0; 1];
    /// picture![".....", "..#.#"].export_rect(Rect::new((1, 2), (1, 3)), &mut line, 1, BitOrder::MsbFirst)?;
    /// assert_eq!(line, [0b1010_0000]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_rect(
        &self,
        rect: Rect,
        bytes: &mut [u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        export(self.view(), rect, bytes, stride, order)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Reads every cell from rows laid out as [`export_bytes`](Self::export_bytes) writes them. The
    /// grid keeps its size, so give it one first. Bits past its last column are ignored.
    ///
    /// # Errors
    ///
    /// As [`export_bytes`](Self::export_bytes).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, OwnedGrid};
    /// let mut grid = OwnedGrid::<2>::with_size(2, 3)?;
    /// grid.import_bytes(&[0b001, 0b110], 1, BitOrder::LsbFirst)?;
    /// assert_eq!(grid, OwnedGrid::<2>::from_picture(&["#..", ".##"])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn import_bytes(
        &mut self,
        bytes: &[u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        import(self.view_mut(), bytes, stride, order)
    }
}

/// Checks that a slice of `len` elements holds `rows` of `row_len` elements each, `stride` apart.
pub(crate) fn check_layout(
    (rows, row_len): (usize, usize),
    stride: usize,
    len: usize,
) -> Result<(), Error> {
    if stride < row_len {
        return Err(Error::StrideTooShort { found: stride, needed: row_len });
    }
    Error::need_buffer(rows.saturating_sub(1).saturating_mul(stride).saturating_add(row_len), len)
}

fn export_all(
    grid: GridRef<'_>,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    export(grid, Rect::new((0, 0), grid.shape()), bytes, stride, order)
}

fn export(
    grid: GridRef<'_>,
    rect: Rect,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    grid.check_rect(&rect)?;
    let (rows, cols) = rect.shape();
    let len = cols.div_ceil(8);
    check_layout((rows, len), stride, bytes.len())?;
    let (top, left, words_apart) = (rect.rows.start, rect.cols.start, grid.stride());
    with_lanes!(len / 4, lanes => {
        let width = 4 * width_of(lanes);
        // These strips are counted in bytes, so that the last one can end where the row does.
        strips::for_each_of_bytes(rows, len, width, #[inline(always)] |band, start| {
            let (col, mask) = (left + 8 * start, lanes.first_cells(cols - 8 * start));
            for at in band {
                let [own, next] = lanes.load(grid.storage, (top + at) * words_apart + col / WORD);
                let cells = order.convert(lanes, funnel(own, next, (col % WORD) as u32) & mask);
                store_bytes(lanes, cells, bytes, at * stride + start, len);
            }
        });
    });
    Ok(())
}

fn import(grid: ViewMut<'_>, bytes: &[u8], stride: usize, order: BitOrder) -> Result<(), Error> {
    let shape @ (rows, cols) = grid.shape();
    grid.check_sized()?;
    check_layout((rows, cols.div_ceil(8)), stride, bytes.len())?;
    let (words_apart, words) = (grid.stride(), grid.storage.0);
    with_lanes!(words_apart, lanes => strips::for_each(
        lanes,
        &Rect::new((0, 0), shape),
        #[inline(always)]
        |strip| {
            let in_row = lanes.first_cells(cols - strip.word * WORD);
            for at in strip.rows {
                let cells = order.convert(lanes, load_bytes(lanes, bytes, at * stride + 4 * strip.word));
                lanes.update(words, at * words_apart + strip.word, #[inline(always)] |_| cells & in_row);
            }
        },
    ));
    Ok(())
}

/// Writes the bytes of `words` from `start` on. Of a row that is shorter than a word, `row_len` bytes.
#[inline(always)]
fn store_bytes<L: Lanes>(_: L, words: L::Words, bytes: &mut [u8], start: usize, row_len: usize) {
    let words = L::as_slice(&words);
    if L::WIDTH == 1 && row_len < 4 {
        let bytes = bytes.get_mut(span(start, row_len)).unwrap_or_default();
        zip(bytes, row::word_at(words, 0).to_le_bytes()).for_each(|(byte, cells)| *byte = cells);
    } else if let Some(bytes) = bytes.get_mut(span(start, 4 * L::WIDTH)) {
        zip(bytes.as_chunks_mut().0, words).for_each(|(four, word)| *four = word.to_le_bytes());
    }
}

/// The words that the bytes from `start` on make. Past the end of `bytes`, they are zero.
#[inline(always)]
fn load_bytes<L: Lanes>(lanes: L, bytes: &[u8], start: usize) -> L::Words {
    let padded;
    let bytes = match bytes.get(span(start, 4 * L::WIDTH)) {
        Some(bytes) => bytes,
        None => {
            padded = last_bytes(bytes, start);
            &padded
        }
    };
    lanes.gather(|lane| bytes.as_chunks().0.get(lane).copied().map_or(0, u32::from_le_bytes))
}

#[cold]
fn last_bytes(bytes: &[u8], start: usize) -> [u8; 4 * WIDEST] {
    array::from_fn(|next| bytes.get(start + next).copied().unwrap_or(0))
}
