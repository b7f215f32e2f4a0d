//! Bytes in page order, as the SSD1306, SH1106 and ST7565 displays take them.
//!
//! Eight words, one above another, hold four squares of 8 × 8 cells. Transposing each square turns
//! its columns into bytes.

use core::array;
use core::iter::zip;
use core::ops::Range;

use crate::Error;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::ops::turn::transpose_squares;
use crate::grid::{Grid, GridRef, Storage, StorageMut, ViewMut};

/// The rows in a page.
const PAGE: usize = 8;

impl<S: Storage> Grid<S> {
    /// Writes the whole grid in page order: `rows().div_ceil(8)` pages of `cols()` bytes each.
    ///
    /// A page is eight rows, and pages run from the top. A byte is one column of a page, with its
    /// top cell in bit 0, and bytes run from the left. Rows past the last are zero.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`] if `bytes` is.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let mut bytes = [0; 3];
    /// picture!["#.#", "..#"].export_pages(&mut bytes)?;
    /// assert_eq!(bytes, [0b01, 0b00, 0b11]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_pages(&self, bytes: &mut [u8]) -> Result<(), Error> {
        export_all(self.view(), bytes)
    }

    /// Writes a byte for each of `cols` in one `page`, as [`export_pages`](Self::export_pages) would,
    /// and gives those bytes. With it, sending a frame or a part of one needs no second frame buffer.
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
    /// let (old, new) = (picture!["#...", "...."], picture!["##..", "..#."]);
    /// let changed = old.diff_bounds(&new)?.unwrap();
    /// let mut buffer = [0; 128];
    /// for page in changed.pages() {
    ///     assert_eq!(new.export_page(page, changed.cols.clone(), &mut buffer)?, [0b01, 0b10]);
    /// }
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
    /// Reads every cell from bytes laid out as [`export_pages`](Self::export_pages) writes them. The
    /// grid keeps its size, so give it one first. Bits past its last row are ignored.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`] if `bytes` is.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<2>::with_size(2, 3)?;
    /// grid.import_pages(&[0b01, 0b00, 0xFF])?;
    /// assert_eq!(grid, picture!["#.#", "..#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn import_pages(&mut self, bytes: &[u8]) -> Result<(), Error> {
        import(self.view_mut(), bytes)
    }
}

/// Where the transposed squares keep column `col` of their 32: in which word, and at which bit.
const fn place(col: usize) -> (usize, usize) {
    (col % PAGE, col / PAGE * PAGE)
}

fn check_len((rows, cols): (usize, usize), len: usize) -> Result<(), Error> {
    Error::need_buffer(rows.div_ceil(PAGE).saturating_mul(cols), len)
}

fn export_all(grid: GridRef<'_>, bytes: &mut [u8]) -> Result<(), Error> {
    check_len(grid.shape(), bytes.len())?;
    for (page, bytes) in zip(0..grid.rows.div_ceil(PAGE), row::chunks_mut(bytes, grid.cols)) {
        write_page(grid, page, 0, bytes);
    }
    Ok(())
}

fn export_one<'a>(
    grid: GridRef<'_>,
    page: usize,
    cols: Range<usize>,
    bytes: &'a mut [u8],
) -> Result<&'a [u8], Error> {
    if !cols.is_empty() {
        grid.locate((page.saturating_mul(PAGE), cols.end - 1))?;
    }
    Error::need_buffer(cols.len(), bytes.len())?;
    let bytes = bytes.get_mut(..cols.len()).unwrap_or_default();
    write_page(grid, page, cols.start, bytes);
    Ok(bytes)
}

/// Fills `bytes` with the columns of a page from `first_col` on, all of which are in the grid.
fn write_page(grid: GridRef<'_>, page: usize, first_col: usize, mut bytes: &mut [u8]) {
    let (mut index, mut skipped) = (first_col / WORD, first_col % WORD);
    while !bytes.is_empty() {
        let mut words: [u32; PAGE] =
            array::from_fn(|row| row::word_at(grid.row(page * PAGE + row), index));
        transpose_squares(&mut words);
        let next = bytes.split_off_mut(..bytes.len().min(WORD - skipped)).unwrap_or_default();
        for (byte, col) in zip(next, skipped..WORD) {
            let (word, shift) = place(col);
            *byte = (row::word_at(&words, word) >> shift) as u8;
        }
        (index, skipped) = (index + 1, 0);
    }
}

fn import(mut grid: ViewMut<'_>, mut bytes: &[u8]) -> Result<(), Error> {
    grid.check_sized()?;
    check_len(grid.shape(), bytes.len())?;
    for page in 0..grid.rows.div_ceil(PAGE) {
        for index in 0..grid.stride() {
            let next = bytes.split_off(..(grid.cols - index * WORD).min(WORD)).unwrap_or_default();
            let mut words = [0; PAGE];
            for (byte, col) in zip(next, 0..WORD) {
                let (word, shift) = place(col);
                if let Some(word) = words.get_mut(word) {
                    *word |= u32::from(*byte) << shift;
                }
            }
            transpose_squares(&mut words);
            for (row, cells) in words.into_iter().enumerate() {
                if let Some(word) = grid.row_mut(page * PAGE + row).get_mut(index) {
                    *word = cells;
                }
            }
        }
    }
    Ok(())
}
