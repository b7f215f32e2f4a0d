//! Grids drawn as text, with `#` and `.`.

use core::fmt::{self, Write};

use crate::Error;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::{Array, Grid, GridRef, OwnedGrid, Storage, Target};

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
        const GRID: $crate::GridRef<'static> = $crate::Picture::view(&$crate::sized_picture![$($row),*]);
        GRID
    }};
}

/// Like [`picture!`], but gives a [`Grid!`](macro@crate::Grid) of the picture's size. That holds its own
/// cells, so it can be changed, and small operations on it are compiled for its size.
///
/// # Examples
///
/// ```
/// use gridbits::{Flip, Grid, picture, sized_picture};
///
/// const HOOK: Grid![2, 3] = sized_picture![
///     "#..",
///     "###",
/// ];
/// let mut piece = HOOK;
/// piece.flip(Flip::LeftRight);
/// assert_eq!(piece, picture![
///     "..#",
///     "###",
/// ]);
/// ```
///
/// ```compile_fail
/// const WRONG_SIZE: gridbits::Grid![2, 2] = gridbits::sized_picture!["#..", "###"];
/// ```
#[macro_export]
macro_rules! sized_picture {
    ($($row:literal),* $(,)?) => {{
        const PICTURE: $crate::Picture<'static> = $crate::Picture(&[$($row),*]);
        const SIZED: $crate::Grid![PICTURE.0.len(), PICTURE.cols()] = match PICTURE.to_grid() {
            ::core::result::Result::Ok(grid) => grid,
            ::core::result::Result::Err(_) => {
                ::core::panic!("a picture's rows must be equally long, and all '#' and '.'")
            }
        };
        SIZED
    }};
}

/// The rows of a picture. Public for the two macros alone.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a>(pub &'a [&'a str]);

impl Picture<'_> {
    /// The length of the first row, which all must have.
    pub const fn cols(self) -> usize {
        if let [first, ..] = self.0 { first.len() } else { 0 }
    }

    /// The picture as a grid, whose type the macro has given the picture's size.
    ///
    /// # Errors
    ///
    /// [`Error::BadPicture`], as [`from_picture`](Grid::from_picture) gives it.
    pub const fn to_grid<const ROWS: usize, const COLS: usize, const STRIDE: usize>(
        self,
    ) -> Result<Grid<Array<ROWS, COLS, STRIDE>>, Error> {
        let mut grid = Grid::<Array<ROWS, COLS, STRIDE>>::new();
        match self.read(grid.storage.0.as_flattened_mut()) {
            Ok(()) => Ok(grid),
            Err(error) => Err(error),
        }
    }

    /// [`Grid::view`], as a `const fn`.
    pub const fn view<const ROWS: usize, const COLS: usize, const STRIDE: usize>(
        grid: &Grid<Array<ROWS, COLS, STRIDE>>,
    ) -> GridRef<'_> {
        Grid::from_parts(grid.storage.0.as_flattened(), grid.rows(), grid.cols())
    }

    /// Sets the picture's cells in `words`, which start as zeros. A `const fn` has no `for`, so this takes
    /// each slice apart with patterns.
    const fn read(self, words: &mut [u32]) -> Result<(), Error> {
        let cols = self.cols();
        let mut lines = self.0;
        let mut row = 0;
        while let [line, below @ ..] = lines {
            let mut symbols = line.as_bytes();
            let mut col = 0;
            while col < cols
                && let [symbol @ (b'#' | b'.'), right @ ..] = symbols
            {
                let index = row * row::stride(cols) + col / WORD;
                if let Some((_, [word, ..])) = words.split_at_mut_checked(index) {
                    row::put(word, row::bit(col), *symbol == b'#');
                }
                symbols = right;
                col += 1;
            }
            if col < cols || !symbols.is_empty() {
                return Err(Error::BadPicture { cell: (row, col) });
            }
            lines = below;
            row += 1;
        }
        Ok(())
    }
}

impl<const WORDS: usize> OwnedGrid<WORDS> {
    /// The grid that `rows` draw, with `#` for a set cell and `.` for a clear one. `Display` draws a
    /// grid in the same way. For a picture that is known while compiling, [`sized_picture!`] costs less.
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
