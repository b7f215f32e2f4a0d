//! Arrays with a value for each cell: a sensor's samples, or a colour display's pixels.

use super::bytes::check_layout;
use crate::grid::kernel::assured;
use crate::grid::kernel::row::{self, WORD};
#[cfg(all(feature = "simd", not(target_os = "none")))]
use crate::grid::kernel::simd;
use crate::{Cell, Error, Grid, Rect, Storage, StorageMut};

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
        export(self.borrowed(), rect, samples, stride, palette)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets just the cells whose samples pass the test `is_set`, which may see a sample twice. Each
    /// row of samples starts `stride` after the one before. The grid keeps its size.
    ///
    /// # Errors
    ///
    /// [`Error::NoSize`] if the grid is 0 × 0, [`Error::StrideTooShort`], or [`Error::BufferTooShort`] if
    /// `samples` ends before the last row does.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let celsius = [21.5, 36.6, 22.0, 35.9, 36.1, 20.8];
    /// let mut warm = <Grid![2, 3]>::new();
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
        import(self.borrowed_mut(), samples, stride, is_set)
    }

    /// Sets just the cells for which `is_set` is true. It is asked once about each, in reading order.
    /// The grid keeps its size.
    ///
    /// # Errors
    ///
    /// [`Error::NoSize`] if the grid is 0 × 0.
    ///
    /// # Examples
    ///
    /// What is warmer than its background:
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let frame = [[21, 36, 30]];
    /// let background = [[20, 21, 29]];
    /// let mut warm = <Grid![1, 3]>::new();
    /// warm.fill_with(|(row, col)| frame[row][col] >= background[row][col] + 5)?;
    /// assert_eq!(warm, picture![".#."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn fill_with(&mut self, is_set: impl FnMut(Cell) -> bool) -> Result<(), Error> {
        fill_with(self.borrowed_mut(), is_set)
    }
}

fn export<T: Copy>(
    grid: Grid<impl Storage>,
    rect: Rect,
    samples: &mut [T],
    stride: usize,
    [clear, set]: [T; 2],
) -> Result<(), Error> {
    grid.check_rect(&rect)?;
    let (rows, cols) = rect.shape();
    check_layout((rows, cols), stride, samples.len())?;
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    if rows > 0 && cols >= WORD {
        let lines = samples.chunks_mut(stride).filter_map(move |line| line.get_mut(..cols));
        simd::samples::unpack(
            grid.view().band(rect.rows).row_slices().zip(lines),
            rect.cols.start,
            [clear, set],
        );
        return Ok(());
    }
    for at in 0..rows {
        let words = grid.view().row(rect.rows.start + at);
        let line = assured(samples.get_mut(at * stride..at * stride + cols));
        for (index, chunk) in line.chunks_mut(WORD).enumerate() {
            let mut cells = row::cells_from(words, rect.cols.start + index * WORD);
            for sample in chunk {
                *sample = if cells & 1 == 0 { clear } else { set };
                cells >>= 1;
            }
        }
    }
    Ok(())
}

fn import<T: Copy>(
    mut grid: Grid<impl StorageMut>,
    samples: &[T],
    stride: usize,
    is_set: impl Fn(T) -> bool,
) -> Result<(), Error> {
    grid.check_sized()?;
    check_layout(grid.shape(), stride, samples.len())?;
    let cols = grid.cols();
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    if cols >= WORD {
        let lines = samples.chunks(stride).filter_map(move |line| line.get(..cols));
        simd::samples::pack(grid.rows_mut().zip(lines), is_set);
        return Ok(());
    }
    for (at, words) in grid.rows_mut().enumerate() {
        let mut line = assured(samples.get(at * stride..at * stride + cols));
        for word in words {
            *word = pack(assured(line.split_off(..line.len().min(WORD))), &is_set);
        }
    }
    Ok(())
}

/// The word of cells for up to 32 samples. It takes four to a turn, since the loop's own work is as
/// much as one sample's.
fn pack<T: Copy>(samples: &[T], is_set: &impl Fn(T) -> bool) -> u32 {
    let (fours, rest) = samples.as_chunks();
    let mut word = rest.iter().rfold(0, |later, sample| later << 1 | u32::from(is_set(*sample)));
    for &[a, b, c, d] in fours.iter().rev() {
        word <<= 4;
        let mut put = |sample, bit| {
            if is_set(sample) {
                word += bit;
            }
        };
        put(d, 8);
        put(c, 4);
        put(b, 2);
        put(a, 1);
    }
    word
}

fn fill_with(
    mut grid: Grid<impl StorageMut>,
    mut is_set: impl FnMut(Cell) -> bool,
) -> Result<(), Error> {
    grid.check_sized()?;
    let cols = grid.cols();
    for (row, words) in grid.rows_mut().enumerate() {
        for (index, word) in words.iter_mut().enumerate() {
            let first = index * WORD;
            let count = (cols - first).min(WORD);
            // Each cell comes in at the top, and is pushed down by the later ones.
            let cells = (first..first + count)
                .fold(0, |earlier, col| earlier >> 1 | u32::from(is_set((row, col))) << 31);
            *word = cells >> row::spare_bits(count);
        }
    }
    Ok(())
}
