//! Making a grid, in storage of its own or in words that the caller lends.

use crate::Error;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::size::{Stored, normal_shape};
use crate::grid::storage::sealed::Owned;
use crate::grid::{Grid, GridMut, GridRef, Inline, OwnedGrid, words_for};

impl<const WORDS: usize> OwnedGrid<WORDS> {
    /// A clear grid whose first size is known while compiling; one that does not fit stops the build. If
    /// its size will never change, a [`Grid!`](macro@crate::Grid) is smaller and faster.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, words_for};
    /// let screen = OwnedGrid::<{ words_for(64, 128) }>::with_const_size::<64, 128>();
    /// assert_eq!(Ok(screen), OwnedGrid::<256>::with_size(64, 128));
    /// ```
    ///
    /// ```compile_fail
    /// let too_large = gridbits::OwnedGrid::<255>::with_const_size::<64, 128>();
    /// ```
    #[inline(always)]
    pub const fn with_const_size<const ROWS: usize, const COLS: usize>() -> Self {
        const { assert!(words_for(ROWS, COLS) <= WORDS, "WORDS is less than words_for(ROWS, COLS)") };
        Self::of_any_size(Inline(heapless::Vec::from_array([0; WORDS])), ROWS, COLS)
    }

    /// A clear grid of a size that is chosen at run time. It is made in place, so it takes the stack of
    /// one grid.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `WORDS` is less than [`words_for`] gives.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// assert_eq!(OwnedGrid::<4>::with_size(2, 3)?, picture!["...", "..."]);
    /// assert!(OwnedGrid::<4>::with_size(5, 3).is_err());
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn with_size(rows: usize, cols: usize) -> Result<Self, Error> {
        // No call sees the grid's address, so the compiler is free to make it where it ends up.
        Error::need_storage(words_for(rows, cols), WORDS)?;
        Ok(Self::of_any_size(Inline(heapless::Vec::from_array([0; WORDS])), rows, cols))
    }
}

impl<S: Owned> Grid<S> {
    /// A grid with no cell set. A [`Grid!`](macro@crate::Grid) has the size in its type. An [`OwnedGrid`] is
    /// 0 × 0, until it is the `out` of an operation or is [`reset`](Self::reset).
    ///
    /// As a `static`, either costs neither stack nor flash, which suits a large grid.
    ///
    /// # Examples
    ///
    /// Firmware would guard it with a `StaticCell` or a critical section instead.
    ///
    /// ```
    /// # use gridbits::Grid;
    /// # use std::sync::Mutex;
    /// static MAP: Mutex<Grid![200, 200]> = Mutex::new(Grid::new());
    ///
    /// MAP.lock().unwrap().set((199, 199), true)?;
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn new() -> Self {
        Self { size: S::NEW_SIZE, storage: S::NEW }
    }
}

impl<S> Grid<S, Stored> {
    /// For the C library, which checks for itself that the storage is long enough, and that both sides
    /// are 0 if one is. The spare bits may be set.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn from_parts(storage: S, rows: usize, cols: usize) -> Self {
        Self { size: [rows, cols], storage }
    }

    #[inline(always)]
    const fn of_any_size(storage: S, rows: usize, cols: usize) -> Self {
        let (rows, cols) = normal_shape(rows, cols);
        Self { size: [rows, cols], storage }
    }
}

impl<'a> GridMut<'a> {
    /// A 0 × 0 grid that may grow to fill `words`. Pass it as the `out` of an operation, or give it
    /// a size with [`reset`](Self::reset).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let mut words = [0; 2];
    /// picture!["#..", ".##"].copy_into(&mut Grid::new_in(&mut words))?;
    /// assert_eq!(words, [0b001, 0b110]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn new_in(words: &'a mut [u32]) -> Self {
        Self::from_parts(words, 0, 0)
    }

    /// A grid of this size over `words`, which keep the cells that they hold. They are laid out as
    /// [`words`](Self::words) gives them, so zeros make a clear grid.
    ///
    /// # Errors
    ///
    /// As [`from_words`](Grid::from_words).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Grid;
    /// let mut words = [0b001, 0b110];
    /// Grid::from_words_mut(&mut words, 2, 3)?.invert();
    /// assert_eq!(words, [0b110, 0b001]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn from_words_mut(
        words: &'a mut [u32],
        rows: usize,
        cols: usize,
    ) -> Result<Self, Error> {
        match Grid::from_words(words, rows, cols) {
            Ok(Grid { size, .. }) => Ok(Self { size, storage: words }),
            Err(error) => Err(error),
        }
    }
}

impl<'a> GridRef<'a> {
    /// Reads `words` as a grid, laid out as [`words`](Self::words) gives them. To draw a constant
    /// grid instead, use [`picture!`](crate::picture!).
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`], or [`Error::OutOfBounds`] if a bit past the last column is set.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, GridRef};
    /// const MAP: GridRef = match Grid::from_words(&[0b001, 0b110], 2, 3) {
    ///     Ok(map) => map,
    ///     Err(_) => panic!("checked while compiling"),
    /// };
    /// assert_eq!(MAP.get((1, 2)), Some(true));
    /// ```
    pub const fn from_words(words: &'a [u32], rows: usize, cols: usize) -> Result<Self, Error> {
        if let Err(error) = Error::need_storage(words_for(rows, cols), words.len()) {
            return Err(error);
        }
        let grid = Self::of_any_size(words, rows, cols);
        let mut at = 0;
        let mut rest = words;
        while at < grid.rows()
            && let Some(([.., last], below)) = rest.split_at_checked(grid.stride())
        {
            let spare = *last & !row::last_word_mask(cols);
            if spare != 0 {
                let col = cols / WORD * WORD + spare.trailing_zeros() as usize;
                return Err(Error::OutOfBounds { cell: (at, col), size: grid.shape() });
            }
            at += 1;
            rest = below;
        }
        Ok(grid)
    }
}
