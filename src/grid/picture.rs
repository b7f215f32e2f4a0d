//! Grids drawn as text, with `#` and `.`.

use core::fmt::{self, Write};

use crate::Error;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::{Grid, GridRef, OwnedGrid, Storage, Target};

/// A constant [`GridRef`] drawn with `#` for a set cell and `.` for a clear one, for sprites and
/// maps. It is read while compiling, so only its words reach flash, and a slip stops the build.
///
/// # Examples
///
/// ```
/// use gridbits::{GridRef, picture};
///
/// const GLIDER: GridRef = picture![
///     ".#.",
///     "..#",
///     "###",
/// ];
/// assert_eq!(GLIDER.words(), [0b010, 0b100, 0b111]);
/// ```
///
/// ```compile_fail
/// let ragged = gridbits::picture!["##", "#"];
/// ```
#[macro_export]
macro_rules! picture {
    ($($row:literal),* $(,)?) => {{
        const ROWS: &[&str] = &[$($row),*];
        const COLS: usize = $crate::Picture(ROWS).cols();
        const WORDS: [u32; $crate::words_for(ROWS.len(), COLS)] = {
            let mut words = [0; $crate::words_for(ROWS.len(), COLS)];
            let read = $crate::Picture(ROWS).read(&mut words);
            ::core::assert!(read.is_ok(), "a picture's rows must be equally long, and all '#' and '.'");
            words
        };
        const GRID: $crate::GridRef<'static> = match $crate::Grid::from_words(&WORDS, ROWS.len(), COLS) {
            ::core::result::Result::Ok(grid) => grid,
            ::core::result::Result::Err(_) => ::core::unreachable!(),
        };
        GRID
    }};
}

/// The rows of a picture. Public for [`picture!`] alone.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a>(pub &'a [&'a str]);

impl Picture<'_> {
    /// The length of the first row, which all must have.
    pub const fn cols(self) -> usize {
        if let [first, ..] = self.0 { first.len() } else { 0 }
    }

    /// Sets the picture's cells in `words`, which start as zeros.
    pub const fn read(self, mut words: &mut [u32]) -> Result<(), Error> {
        let (cols, mut rows, mut row) = (self.cols(), self.0, 0);
        while let [text, below @ ..] = rows {
            let (mut text, mut col) = (text.as_bytes(), 0);
            while col < cols
                && let [symbol @ (b'#' | b'.'), right @ ..] = text
            {
                if let Some((_, [word, ..])) = words.split_at_mut_checked(col / WORD)
                    && *symbol == b'#'
                {
                    *word |= row::bit(col);
                }
                (text, col) = (right, col + 1);
            }
            if col < cols || !text.is_empty() {
                return Err(Error::BadPicture { cell: (row, col) });
            }
            words = match words.split_at_mut_checked(row::stride(cols)) {
                Some((_, below)) => below,
                None => &mut [],
            };
            (rows, row) = (below, row + 1);
        }
        Ok(())
    }
}

impl<const WORDS: usize> OwnedGrid<WORDS> {
    /// The grid that `rows` draw, with `#` for a set cell and `.` for a clear one. `Display` draws a
    /// grid in the same way. For a grid that never changes, [`picture!`] costs less.
    ///
    /// # Errors
    ///
    /// [`Error::BadPicture`] or [`Error::TooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// let glider = OwnedGrid::<3>::from_picture(&[".#.", "..#", "###"])?;
    /// assert_eq!(glider.to_string(), ".#.\n..#\n###");
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn from_picture(rows: &[&str]) -> Result<Self, Error> {
        let mut grid = Self::new();
        read(&mut grid, Picture(rows)).map(|()| grid)
    }
}

fn read(grid: &mut Target<'_>, picture: Picture<'_>) -> Result<(), Error> {
    picture.read(super::reset(grid, picture.0.len(), picture.cols())?.words_mut())
}

/// Draws the grid with `#` and `.`, a line for each row, with no line end after the last.
impl<S: Storage> fmt::Display for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(self.view(), f)
    }
}

/// Gives the grid's size, and then draws it.
impl<S: Storage> fmt::Debug for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line_end = if self.rows() == 0 { "" } else { "\n" };
        write!(f, "Grid({}x{}){line_end}{}", self.rows(), self.cols(), self.view())
    }
}

fn draw(grid: GridRef<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for row in 0..grid.rows() {
        if row > 0 {
            f.write_char('\n')?;
        }
        for col in 0..grid.cols() {
            f.write_char(if grid.get((row, col)) == Some(true) { '#' } else { '.' })?;
        }
    }
    Ok(())
}
