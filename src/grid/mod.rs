//! The grid type. Each family of operations has its own file, where a thin method calls a kernel.
//!
//! - A small kernel is generic, and takes [`borrowed`](Grid::borrowed) grids. It is compiled once for all
//!   sizes that are chosen at run time, and once more, with constants, for each size that is in a type.
//! - A large kernel takes [views](Grid::view), and is compiled once.

mod construct;
mod io;
pub(crate) mod kernel;
mod layout;
mod lines;
mod morphology;
mod ops;
mod picture;
mod rect;
mod search;
pub(crate) mod size;
pub(crate) mod storage;

use core::hash::{Hash, Hasher};

pub use io::*;
pub use kernel::Op;
pub use lines::*;
pub use morphology::Outside;
pub use ops::*;
pub use picture::Picture;
pub use rect::Rect;
pub use search::*;
pub use storage::{Array, Fixed, Inline, Storage, StorageMut};

use crate::{Cell, Error};
use kernel::{row, runs};
pub(crate) use layout::{Target, reset, reshape};
use size::Size;
use storage::sealed::Read;

/// The type of a [grid](struct@Grid) whose rows and columns are known while compiling.
///
/// Its value is its words and nothing else, so a `static` one takes no flash. It is `Copy`, as an array
/// is. Small operations on it are compiled with its size as constants.
///
/// It keeps its size. An operation that would change that gives [`Error::SizeMismatch`].
///
/// # Examples
///
/// ```
/// use gridbits::{Grid, Op, picture, sized_picture};
///
/// #[derive(Default)]
/// struct Game {
///     screen: Grid![64, 128],
///     well: Grid![24, 10],
/// }
/// const TEE: Grid![2, 3] = sized_picture![
///     ".#.",
///     "###",
/// ];
/// static BLANK: Grid![200, 200] = <Grid![200, 200]>::new();
///
/// let mut game = Game::default();
/// game.well.combine_at(&TEE, (22, 0), Op::Union);
/// game.screen.combine_at(&game.well, (40, 59), Op::Copy);
/// assert_eq!(game.screen.get((63, 59)), Some(true));
/// assert_eq!(size_of::<Game>(), 1024 + 96);
/// assert!(TEE.copy_into(&mut game.screen).is_err());
/// ```
#[macro_export]
macro_rules! Grid {
    ($rows:expr, $cols:expr $(,)?) => {
        $crate::Grid<$crate::Array<{ $rows }, { $cols }, { $crate::words_for(1, $cols) }>>
    };
}

/// A grid whose size is chosen at run time, with room for `WORDS` words; [`words_for`] gives the number.
pub type OwnedGrid<const WORDS: usize> = Grid<Inline<WORDS>>;

/// A grid in words that the caller lends; see [`Grid::new_in`].
pub type GridMut<'a> = Grid<&'a mut [u32]>;

/// A read-only grid, such as a map in flash; see [`Grid::from_words`].
pub type GridRef<'a> = Grid<&'a [u32]>;

/// Another grid's cells, which may be changed while its size may not; see [`Grid::view_mut`].
pub type ViewMut<'a> = Grid<Fixed<'a>>;

/// The words that a grid of this size needs. It saturates at `usize::MAX`, which no storage has.
///
/// # Examples
///
/// Each row is whole words of 32 cells:
///
/// ```
/// assert_eq!(gridbits::words_for(16, 40), 16 * 2);
/// ```
pub const fn words_for(rows: usize, cols: usize) -> usize {
    row::product(rows, row::stride(cols))
}

/// A grid of cells that are set or clear, at one bit a cell.
///
/// [`Grid![ROWS, COLS]`](macro@crate::Grid) names one whose size is known while compiling. An
/// [`OwnedGrid`] or a [`GridMut`] takes any size that its storage holds. All kinds have the same
/// operations, and mix freely. The second type parameter follows from the first: leave it out.
///
/// - An operation works in place or, if its name ends in `_into`, writes a grid that you pass. That one
///   takes the size of the result or, if its size is in its type, must have it.
/// - An operation that returns an [`Error`] has changed nothing.
/// - Grids are equal, and hash alike, if their sizes and cells are, whatever their storage.
/// - A grid with no cells is 0 × 0.
///
/// | For | Start at |
/// |---|---|
/// | making one | [`Grid!`](macro@crate::Grid), [`picture!`](crate::picture!), [`with_size`](Self::with_size), [`from_words_mut`](Self::from_words_mut) |
/// | cells and boxes | [`get`](Self::get), [`set`](Self::set), [`fill_rect`](Self::fill_rect), [`cells`](Self::cells), [`bounds`](Self::bounds) |
/// | sets | [`combine`](Self::combine), [`intersects`](Self::intersects) |
/// | sprites | [`combine_at`](Self::combine_at), [`combine_bytes`](Self::combine_bytes), [`collides_at`](Self::collides_at) |
/// | moving | [`shift`](Self::shift), [`crop_into`](Self::crop_into), [`turn_into`](Self::turn_into), [`scale_into`](Self::scale_into) |
/// | growing | [`dilate_into`](Self::dilate_into), [`open`](Self::open) |
/// | regions | [`flood_into`](Self::flood_into), [`regions`](Self::regions) |
/// | paths | [`path`](Self::path), [`distances_into`](Self::distances_into), [`route`](crate::route), [`cut`](crate::cut) |
/// | lines, and a robot's map | [`draw_line`](Self::draw_line), [`first_on_line`](Self::first_on_line), [`clear_ray`](Self::clear_ray), [`smooth`](Self::smooth) |
/// | displays | [`diff_bounds`](Self::diff_bounds), [`export_page`](Self::export_page), [`export_rect`](Self::export_rect) |
/// | sensors and files | [`import_samples`](Self::import_samples), [`import_bytes`](Self::import_bytes) |
///
/// # At the edges
///
/// - Drawing is **clipped**: a sprite at an [`Offset`](crate::Offset), a line, and a [`Rect`] to fill,
///   invert or shift may lie anywhere.
/// - A [`Cell`], and a `Rect` or a page to read, must exist. If one does not, the operation is
///   **refused** with [`Error::OutOfBounds`], or gives `None`. An empty rectangle may lie anywhere.
///
/// # Examples
///
/// ```
/// use gridbits::{Grid, picture};
///
/// let mut grid = <Grid![2, 4]>::new();
/// grid.set((0, 3), true)?;
/// grid.invert();
/// assert_eq!(grid, picture![
///     "###.",
///     "####",
/// ]);
/// # Ok::<(), gridbits::Error>(())
/// ```
// `Z` has a parameter of its own so that a grid is covariant in its storage: a `GridRef<'static>` is
// also a `GridRef<'a>`.
#[derive(Clone, Copy, Default)]
pub struct Grid<S, Z = <S as Read>::Size> {
    size: Z,
    /// Starts with `words_for(rows, cols)` words. Their spare bits are zero, unless the grid is from C.
    storage: S,
}

impl<S, Z: Size> Grid<S, Z> {
    /// The number of rows.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(gridbits::picture!["#..", ".##"].rows(), 2);
    /// ```
    pub const fn rows(&self) -> usize {
        self.shape().0
    }

    /// The number of columns.
    ///
    /// # Examples
    ///
    /// ```
    /// const WIDTH: usize = gridbits::picture!["#..", ".##"].cols();
    /// assert_eq!(WIDTH, 3);
    /// ```
    pub const fn cols(&self) -> usize {
        self.shape().1
    }

    /// The number of rows and the number of columns.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(gridbits::picture!["#..", ".##"].shape(), (2, 3));
    /// ```
    pub const fn shape(&self) -> (usize, usize) {
        size::shape(&self.size)
    }
}

impl<S: Storage> Grid<S> {
    /// Borrows the grid as a [`GridRef`], for code that should not be generic.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{GridRef, picture, sized_picture};
    /// let small = sized_picture!["#."];
    /// let frames: [GridRef; 2] = [small.view(), picture!["##.#"]];
    /// assert_eq!(frames.map(|frame| frame.count()), [1, 3]);
    /// ```
    pub fn view(&self) -> GridRef<'_> {
        Grid::from_parts(self.storage.slice(), self.rows(), self.cols())
    }

    /// The cells, row after row. Each row is whole words; column `c` is bit `c % 32` of its word
    /// `c / 32`, and the bits past the last column are zero.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert_eq!(picture!["#..", ".##"].words(), [0b001, 0b110]);
    /// ```
    pub fn words(&self) -> &[u32] {
        self.view().into_words()
    }

    /// The [`words`](Self::words) of one row; `None` if there is no such row.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let grid = picture!["#..", ".##"];
    /// assert_eq!(grid.row_words(1), Some(&[0b110][..]));
    /// assert_eq!(grid.row_words(2), None);
    /// ```
    pub fn row_words(&self, row: usize) -> Option<&[u32]> {
        row_words(self.view(), row)
    }

    /// Whether `cell` is set; `None` outside the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let grid = picture![".#"];
    /// assert_eq!(grid.get((0, 1)), Some(true));
    /// assert_eq!(grid.get((0, 2)), None);
    /// ```
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<bool> {
        let (index, _) = self.locate(cell).ok()?;
        Some(row::word_at(self.storage.slice(), index) >> (cell.1 % row::WORD) & 1 == 1)
    }

    /// Makes `out` a copy of this grid.
    ///
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `out` cannot take this grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let mut copy = OwnedGrid::<4>::new();
    /// picture!["#.#"].copy_into(&mut copy)?;
    /// assert_eq!(copy, picture!["#.#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn copy_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        out.resize(self.shape())?;
        copy(self.borrowed(), out.borrowed_mut());
        Ok(())
    }
}

impl<S: StorageMut> Grid<S> {
    /// Gives the grid a new size, with every cell clear.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if its storage has too few words. A [`Grid!`](macro@crate::Grid) and a
    /// [`ViewMut`] keep their size, and give [`Error::SizeMismatch`] for any other.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<2>::new();
    /// grid.reset(2, 3)?;
    /// assert_eq!(grid, picture!["...", "..."]);
    /// assert!(grid.reset(3, 3).is_err());
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn reset(&mut self, rows: usize, cols: usize) -> Result<(), Error> {
        reset(self, rows, cols).map(drop)
    }

    /// Sets or clears `cell`.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if it is outside the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let mut grid = <Grid![1, 3]>::new();
    /// grid.set((0, 2), true)?;
    /// assert_eq!(grid, picture!["..#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) -> Result<(), Error> {
        let (index, bit) = self.locate(cell)?;
        if let Some(word) = self.storage.slice_mut().get_mut(index) {
            row::put(word, bit, value);
        }
        Ok(())
    }

    /// Borrows the grid as a [`ViewMut`], for code that should not be generic. The view keeps the
    /// grid's size: an operation that would change it gives [`Error::SizeMismatch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, GridRef, ViewMut, picture};
    /// fn show(mut screen: ViewMut, frame: GridRef) -> bool {
    ///     frame.copy_into(&mut screen).is_ok()
    /// }
    /// let mut screen = <Grid![1, 3]>::new();
    /// assert!(show(screen.view_mut(), picture!["#.#"]));
    /// assert!(!show(screen.view_mut(), picture!["#"]));
    /// assert_eq!(screen, picture!["#.#"]);
    /// ```
    pub fn view_mut(&mut self) -> ViewMut<'_> {
        let (rows, cols) = self.shape();
        Grid::from_parts(Fixed(self.storage.slice_mut()), rows, cols)
    }
}

fn row_words(grid: GridRef<'_>, row: usize) -> Option<&[u32]> {
    (row < grid.rows()).then(|| grid.row(row))
}

fn copy(grid: Grid<impl Storage>, mut out: Grid<impl StorageMut>) {
    runs::copy(out.words_mut(), grid.storage.slice());
}

impl<S: Storage, T: Storage> PartialEq<Grid<T>> for Grid<S> {
    fn eq(&self, other: &Grid<T>) -> bool {
        ops::sets::are_equal(self.borrowed(), other.borrowed())
    }
}

impl<S: Storage> Eq for Grid<S> {}

impl<S: Storage> Hash for Grid<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), self.words()).hash(state);
    }
}
