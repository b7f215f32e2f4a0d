//! Grids drawn with `#` and `.`.

use core::fmt::{self, Write};

use super::{Grid, GridRef, OwnedGrid, Storage, Target};
use crate::Error;

impl<const WORDS: usize> OwnedGrid<WORDS> {
    /// The grid that `rows` draw, with `#` for a set cell and `.` for a clear one: for sprites,
    /// small maps and tests. `Debug` draws a grid in the same way.
    ///
    /// # Errors
    ///
    /// [`Error::BadPicture`] or [`Error::TooShort`].
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// let glider = OwnedGrid::<3>::from_picture(&[".#.", "..#", "###"])?;
    /// assert_eq!(format!("{glider:?}"), "Grid(3x3)\n.#.\n..#\n###");
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn from_picture(rows: &[&str]) -> Result<Self, Error> {
        let mut grid = Self::new();
        read(&mut grid, rows).map(|()| grid)
    }
}

fn read(grid: &mut Target<'_>, rows: &[&str]) -> Result<(), Error> {
    let cols = rows.iter().fold(0, |widest, text| text.len().max(widest));
    let mut grid = super::reset(grid, rows.len(), cols)?;
    for (row, text) in rows.iter().enumerate() {
        for col in 0..cols {
            match text.as_bytes().get(col) {
                Some(b'#') => grid.set((row, col), true)?,
                Some(b'.') => {}
                _ => return Err(Error::BadPicture { cell: (row, col) }),
            }
        }
    }
    Ok(())
}

/// Draws the grid, with `#` for each set cell.
impl<S: Storage> fmt::Debug for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(self.view(), f)
    }
}

fn draw(grid: GridRef<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "Grid({}x{})", grid.rows, grid.cols)?;
    for row in 0..grid.rows {
        f.write_char('\n')?;
        for col in 0..grid.cols {
            f.write_char(if grid.get((row, col)) == Some(true) { '#' } else { '.' })?;
        }
    }
    Ok(())
}
