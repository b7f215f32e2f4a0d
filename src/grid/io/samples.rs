//! Arrays with a value for each cell: a sensor's samples, or a colour display's pixels.

use core::iter::zip;

use crate::Error;
use crate::grid::io::bytes::check_layout;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::simd::with_packer;
use crate::grid::{Grid, GridRef, Rect, Storage, StorageMut, ViewMut};

impl<S: Storage> Grid<S> {
    /// Writes a value for each cell of `rect`: `palette[0]` if it is clear, and `palette[1]` if it is
    /// set. Each row starts `stride` values after the one before, and values between rows stay as
    /// they are.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the last cell of `rect` is outside the grid,
    /// [`Error::StrideTooShort`], or [`Error::BufferTooShort`] if `samples` ends before the last row does.
    ///
    /// # Examples
    ///
    /// One line for an RGB565 display:
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// const BLUE: u16 = 0x001F;
    /// const WHITE: u16 = 0xFFFF;
    /// let mut line = [0; 3];
    /// picture!["...", "#.#"].export_samples(Rect::new((1, 0), (1, 3)), &mut line, 3, [BLUE, WHITE])?;
    /// assert_eq!(line, [WHITE, BLUE, WHITE]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_samples<T: Copy>(
        &self,
        rect: Rect,
        samples: &mut [T],
        stride: usize,
        palette: [T; 2],
    ) -> Result<(), Error> {
        export(self.view(), rect, samples, stride, palette)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets just the cells whose samples pass the test `is_set`, which may see a sample twice. Each
    /// row of samples starts `stride` after the one before. The grid keeps its size, so give it one
    /// first.
    ///
    /// # Errors
    ///
    /// [`Error::StrideTooShort`], or [`Error::BufferTooShort`] if `samples` ends before the last row does.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let celsius = [21.5, 36.6, 22.0, 35.9, 36.1, 20.8];
    /// let mut warm = OwnedGrid::<2>::with_size(2, 3)?;
    /// warm.import_samples(&celsius, 3, |degrees| degrees >= 30.0)?;
    /// assert_eq!(warm, picture![".#.", "##."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn import_samples<T: Copy>(
        &mut self,
        samples: &[T],
        stride: usize,
        is_set: impl Fn(T) -> bool,
    ) -> Result<(), Error> {
        import(self.view_mut(), samples, stride, is_set)
    }
}

fn export<T: Copy>(
    grid: GridRef<'_>,
    rect: Rect,
    samples: &mut [T],
    stride: usize,
    palette: [T; 2],
) -> Result<(), Error> {
    grid.check_rect(&rect)?;
    let (rows, cols) = rect.shape();
    check_layout((rows, cols), stride, samples.len())?;
    with_packer!(packer => for at in 0..rows {
        let words = grid.row(rect.rows.start + at);
        let cells_from = |col: usize| row::cells_from(words, rect.cols.start + col);
        let line = samples.get_mut(at * stride..at * stride + cols).unwrap_or_default();
        for (index, chunk) in line.as_chunks_mut().0.iter_mut().enumerate() {
            packer.unpack(cells_from(index * WORD), chunk, palette);
        }
        // A whole chunk that overlaps the one before is faster than a part of one.
        match line.last_chunk_mut() {
            Some(_) if cols.is_multiple_of(WORD) => {}
            Some(chunk) => packer.unpack(cells_from(cols - WORD), chunk, palette),
            None => unpack(cells_from(0), line, palette),
        }
    });
    Ok(())
}

fn import<T: Copy>(
    mut grid: ViewMut<'_>,
    samples: &[T],
    stride: usize,
    is_set: impl Fn(T) -> bool,
) -> Result<(), Error> {
    grid.check_sized()?;
    check_layout(grid.shape(), stride, samples.len())?;
    let cols = grid.cols;
    with_packer!(packer => for (at, words) in grid.rows_mut().enumerate() {
        let line = samples.get(at * stride..at * stride + cols).unwrap_or_default();
        let (chunks, _) = line.as_chunks();
        for (word, chunk) in zip(&mut *words, chunks) {
            *word = packer.pack(chunk, &is_set);
        }
        if let Some(last) = words.get_mut(chunks.len()) {
            // A whole chunk that overlaps the one before is faster than a part of one.
            *last = match line.last_chunk() {
                Some(chunk) => packer.pack(chunk, &is_set) >> row::spare_bits(cols),
                None => pack(line, &is_set),
            };
        }
    });
    Ok(())
}

/// The word of cells for up to 32 samples.
#[inline(always)]
pub(crate) fn pack<T: Copy>(samples: &[T], is_set: impl Fn(T) -> bool) -> u32 {
    samples.iter().rfold(0, |word, sample| word << 1 | u32::from(is_set(*sample)))
}

/// The samples for the first cells of a word.
#[inline(always)]
pub(crate) fn unpack<T: Copy>(mut word: u32, samples: &mut [T], [clear, set]: [T; 2]) {
    for sample in samples {
        *sample = if word & 1 == 0 { clear } else { set };
        word >>= 1;
    }
}
