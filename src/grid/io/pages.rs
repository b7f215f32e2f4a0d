//! Bytes in page order, as the SSD1306, SH1106 and ST7565 displays take them.
//!
//! Eight words, one above another, hold four squares of 8 × 8 cells. Transposing each square turns
//! its columns into bytes.

use core::iter::zip;
use core::ops::Range;

use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::kernel::{assured, transpose};
use crate::grid::rect::PAGE;
use crate::{Error, Grid, GridRef, Storage, StorageMut, ViewMut};

impl<S: Storage> Grid<S> {
    /// Writes the whole grid in page order: `rows().div_ceil(8)` pages of `cols()` bytes each.
    ///
    /// A page is eight rows, and pages run from the top. A byte is one column of a page, with its
    /// top cell in bit 0, and bytes run from the left. Rows past the last are zero.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`] if `bytes` ends before the last page does.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let mut bytes = [0; 3];
    /// picture![
    ///     "#.#",
    ///     "..#",
    /// ].export_pages(&mut bytes)?;
    /// assert_eq!(bytes, [0b01, 0b00, 0b11]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_pages(&self, bytes: &mut [u8]) -> Result<(), Error> {
        export_all(self.view(), bytes)
    }

    /// Writes a byte for each of `cols` in one `page`, as [`export_pages`](Self::export_pages)
    /// would, and gives those bytes. With it, sending a frame or a part of one needs no second
    /// frame buffer.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the grid lacks the page or the last of `cols`, or
    /// [`Error::BufferTooShort`] if `bytes` is.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let screen = picture![
    ///     ".#.#",
    ///     "..##",
    /// ];
    /// let mut buffer = [0; 128];
    /// assert_eq!(screen.export_page(0, 1..4, &mut buffer)?, [0b01, 0b10, 0b11]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_page<'a>(
        &self,
        page: usize,
        cols: Range<usize>,
        bytes: &'a mut [u8],
    ) -> Result<&'a [u8], Error> {
        export_one(self.view(), page, cols, bytes)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Reads every cell from bytes laid out as [`export_pages`](Self::export_pages) writes them.
    /// The grid keeps its size. Bits past its last row are ignored.
    ///
    /// # Errors
    ///
    /// [`Error::NoSize`] if the grid is 0 × 0, or as `export_pages`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let mut grid = <Grid![2, 3]>::new();
    /// grid.import_pages(&[0b01, 0b00, 0xFF])?;
    /// assert_eq!(grid, picture![
    ///     "#.#",
    ///     "..#",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn import_pages(&mut self, bytes: &[u8]) -> Result<(), Error> {
        import(self.view_mut(), bytes)
    }
}

fn check_len((rows, cols): (usize, usize), len: usize) -> Result<(), Error> {
    Error::need_buffer(row::product(rows.div_ceil(PAGE), cols), len)
}

fn export_all(grid: GridRef<'_>, bytes: &mut [u8]) -> Result<(), Error> {
    check_len(grid.shape(), bytes.len())?;
    let pages = grid.into_words().chunks((PAGE * grid.stride()).max(1));
    for (words, bytes) in zip(pages, row::chunks_mut(bytes, grid.cols())) {
        assured(write_page(words, grid.stride(), 0, bytes));
    }
    Ok(())
}

fn export_one<'a>(
    grid: GridRef<'_>,
    page: usize,
    cols: Range<usize>,
    bytes: &'a mut [u8],
) -> Result<&'a [u8], Error> {
    if cols.is_empty() {
        return Ok(&[]);
    }
    grid.locate((page.saturating_mul(PAGE), cols.end - 1))?;
    Error::need_buffer(cols.len(), bytes.len())?;
    let bytes = assured(bytes.get_mut(..cols.len()));
    let words = assured(grid.into_words().get(page * PAGE * grid.stride() + cols.start / WORD..));
    assured(write_page(words, grid.stride(), cols.start % WORD, bytes));
    Ok(bytes)
}

/// Fills `bytes` with the columns of a page, after the first `skipped` of `words`.
#[inline(always)]
fn write_page(
    mut words: &[u32],
    stride: usize,
    mut skipped: usize,
    mut bytes: &mut [u8],
) -> Option<()> {
    while !bytes.is_empty() {
        if skipped == 0 && bytes.len() >= WORD {
            write_block(words, stride, bytes.split_off_mut(..WORD)?.first_chunk_mut()?);
        } else {
            let part = bytes.split_off_mut(..bytes.len().min(WORD - skipped))?;
            let mut block = [0; WORD];
            write_block(words, stride, &mut block);
            zip(part, block.get(skipped..)?).for_each(|(to, from)| *to = *from);
        }
        words = words.get(1..)?;
        skipped = 0;
    }
    Some(())
}

/// Writes the columns of the first of `words`, and of the seven below it.
#[inline(never)]
#[expect(clippy::indexing_slicing, reason = "each index is a constant")]
fn write_block(words: &[u32], stride: usize, block: &mut [u8; WORD]) {
    let mut rows = unrolled(
        #[inline(always)]
        |row| word_at(words, row * stride),
    );
    transpose::squares_of_8(&mut rows);
    unrolled(
        #[inline(always)]
        |col| {
            [block[col], block[col + 8], block[col + 16], block[col + 24]] =
                rows[col].to_le_bytes();
        },
    );
}

fn import(mut grid: ViewMut<'_>, mut bytes: &[u8]) -> Result<(), Error> {
    grid.check_sized()?;
    check_len(grid.shape(), bytes.len())?;
    let stride = grid.stride();
    let cols = grid.cols();
    for words in grid.words_mut().chunks_mut((PAGE * stride).max(1)) {
        assured(read_page(words, stride, assured(bytes.split_off(..cols))));
    }
    Ok(())
}

#[inline(always)]
fn read_page(mut words: &mut [u32], stride: usize, bytes: &[u8]) -> Option<()> {
    let (blocks, part) = bytes.as_chunks();
    for block in blocks {
        read_block(words, stride, block);
        words = words.get_mut(1..)?;
    }
    if !part.is_empty() {
        let mut block = [0; WORD];
        zip(&mut block, part).for_each(|(to, from)| *to = *from);
        read_block(words, stride, &block);
    }
    Some(())
}

#[inline(never)]
#[expect(clippy::indexing_slicing, reason = "each index is a constant")]
fn read_block(words: &mut [u32], stride: usize, block: &[u8; WORD]) {
    let mut rows = unrolled(
        #[inline(always)]
        |col| u32::from_le_bytes([block[col], block[col + 8], block[col + 16], block[col + 24]]),
    );
    transpose::squares_of_8(&mut rows);
    unrolled(
        #[inline(always)]
        |row| {
            if let Some(word) = words.get_mut(row * stride) {
                *word = rows[row];
            }
        },
    );
}

/// `array::from_fn`, written out, because a build for size would not unroll a loop.
#[inline(always)]
fn unrolled<T>(mut each: impl FnMut(usize) -> T) -> [T; PAGE] {
    [each(0), each(1), each(2), each(3), each(4), each(5), each(6), each(7)]
}
