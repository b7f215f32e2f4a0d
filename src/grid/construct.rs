//! Making a grid, in storage of its own or in words that the caller lends.

use crate::Error;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::{Grid, GridMut, GridRef, Inline, OwnedGrid, normal_shape, words_for};

impl<const WORDS: usize> OwnedGrid<WORDS> {
    /// A 0 × 0 grid, to pass as the `out` of an operation, or to [`reset`](Self::reset) before use:
    /// **until it has a size, imports and clipped drawing do nothing**. To start with a size,
    /// use [`with_size`](Self::with_size). As a `static` it lies in `.bss` and costs no flash.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::OwnedGrid;
    /// static EMPTY: OwnedGrid<256> = OwnedGrid::new();
    /// assert_eq!(EMPTY.shape(), (0, 0));
    /// ```
    pub const fn new() -> Self {
        Self { rows: 0, cols: 0, storage: Inline(heapless::Vec::new()) }
    }

    /// A grid of this size, with every cell clear.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `WORDS` is less than [`words_for`] gives.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, words_for};
    /// let screen = OwnedGrid::<{ words_for(64, 128) }>::with_size(32, 128)?;
    /// assert_eq!(screen.shape(), (32, 128));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn with_size(rows: usize, cols: usize) -> Result<Self, Error> {
        let mut grid = Self::new();
        grid.reset(rows, cols).map(|()| grid)
    }

    /// Like [`with_size`](Self::with_size), for a `const` or a `static`. A size that does not fit
    /// stops the build. Such a `static` keeps a copy of its words in flash, which one made by
    /// [`new`](Self::new) and then [`reset`](Self::reset) does not.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, words_for};
    /// static SCREEN: OwnedGrid<{ words_for(64, 128) }> = OwnedGrid::with_const_size::<64, 128>();
    /// assert_eq!(SCREEN.shape(), (64, 128));
    /// ```
    ///
    /// ```compile_fail
    /// let too_large = gridbits::OwnedGrid::<255>::with_const_size::<64, 128>();
    /// ```
    pub const fn with_const_size<const ROWS: usize, const COLS: usize>() -> Self {
        const { assert!(words_for(ROWS, COLS) <= WORDS, "WORDS is less than words_for(ROWS, COLS)") };
        let (rows, cols) = normal_shape(ROWS, COLS);
        Self { rows, cols, storage: Inline(heapless::Vec::from_array([0; WORDS])) }
    }
}

impl<'a> GridMut<'a> {
    /// A 0 × 0 grid that may grow to fill `words`. Pass it as the `out` of an operation, or
    /// [`reset`](Self::reset) it before use: **until it has a size, imports and clipped drawing do
    /// nothing**. To start with a size, use [`from_words_mut`](Self::from_words_mut).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Grid;
    /// let mut words = [0; 4];
    /// let mut grid = Grid::new_in(&mut words);
    /// grid.reset(2, 64)?;
    /// grid.set((1, 1), true)?;
    /// assert_eq!(words, [0, 0, 0b10, 0]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn new_in(words: &'a mut [u32]) -> Self {
        Self { rows: 0, cols: 0, storage: words }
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
            Ok(Grid { rows, cols, .. }) => Ok(Self { rows, cols, storage: words }),
            Err(error) => Err(error),
        }
    }

    /// For the C library: as [`Grid::from_words_unscanned`].
    #[doc(hidden)]
    pub const fn from_words_mut_unscanned(
        words: &'a mut [u32],
        rows: usize,
        cols: usize,
    ) -> Result<Self, Error> {
        match Grid::from_words_unscanned(words, rows, cols) {
            Ok(Grid { rows, cols, .. }) => Ok(Self { rows, cols, storage: words }),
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
        let grid = match Self::from_words_unscanned(words, rows, cols) {
            Ok(grid) => grid,
            Err(error) => return Err(error),
        };
        let (mut at, mut rest) = (0, words);
        while at < grid.rows
            && let Some(([.., last], below)) = rest.split_at_checked(grid.stride())
        {
            let spare = *last & !row::last_word_mask(cols);
            if spare != 0 {
                let col = cols / WORD * WORD + spare.trailing_zeros() as usize;
                return Err(Error::OutOfBounds { cell: (at, col), size: grid.shape() });
            }
            (at, rest) = (at + 1, below);
        }
        Ok(grid)
    }

    /// For the C library, which makes a grid for every call: `from_words` in constant time, with no
    /// check of the spare bits. A stray one can make an answer wrong, and nothing worse.
    #[doc(hidden)]
    pub const fn from_words_unscanned(
        words: &'a [u32],
        rows: usize,
        cols: usize,
    ) -> Result<Self, Error> {
        let (rows, cols) = normal_shape(rows, cols);
        match Error::need_storage(words_for(rows, cols), words.len()) {
            Ok(()) => Ok(Self { rows, cols, storage: words }),
            Err(error) => Err(error),
        }
    }
}
