//! The grid type. Each family of operations has its own file, where a generic method only hands
//! views to a plain function, so that two capacities cost the flash of one.

mod construct;
mod io;
pub(crate) mod kernel;
mod lines;
mod morphology;
mod ops;
mod picture;
mod rect;
mod search;
pub(crate) mod size;
pub(crate) mod storage;

use core::hash::{Hash, Hasher};
use core::ops::Range;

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
use kernel::row::{self, WORD};
use kernel::{assured, runs};
use size::{Size, normal_shape};
use storage::sealed::Read;

/// A grid that owns room for `WORDS` words; [`words_for`] gives the number.
pub type OwnedGrid<const WORDS: usize> = Grid<Inline<WORDS>>;

/// A grid in words that the caller lends; see [`Grid::new_in`].
pub type GridMut<'a> = Grid<&'a mut [u32]>;

/// A read-only grid, such as a map in flash; see [`Grid::from_words`].
pub type GridRef<'a> = Grid<&'a [u32]>;

/// Another grid's cells, which may be changed while its size may not; see [`Grid::view_mut`].
pub type ViewMut<'a> = Grid<Fixed<'a>>;

/// A grid that a kernel may resize, whatever its storage.
pub(crate) type Target<'a> = dyn Resize + 'a;

pub(crate) trait Resize {
    /// Gives the grid a new size and leaves its words as they are: the caller writes them all.
    fn resize(&mut self, rows: usize, cols: usize) -> Result<ViewMut<'_>, Error>;
}

impl<S: StorageMut> Resize for Grid<S> {
    fn resize(&mut self, rows: usize, cols: usize) -> Result<ViewMut<'_>, Error> {
        self.storage.resize(&mut self.size, normal_shape(rows, cols))?;
        Ok(self.view_mut())
    }
}

/// The type of a grid of `ROWS` × `COLS` cells.
#[macro_export]
macro_rules! Grid {
    ($rows:expr, $cols:expr $(,)?) => {
        $crate::Grid<$crate::Array<{ $rows }, { $cols }, { $crate::words_for(1, $cols) }>>
    };
}

/// The words that a grid of this size needs. It saturates at `usize::MAX`, which no storage has.
/// See [`Grid`] for an example.
pub const fn words_for(rows: usize, cols: usize) -> usize {
    row::product(rows, row::stride(cols))
}

/// A grid of cells that are set or clear, at one bit a cell. Its size is chosen at run time, up to
/// what its storage holds.
///
/// - An operation works in place or, if its name ends in `_into`, writes a grid that you pass,
///   which takes the size of the result.
/// - An operation that returns an [`Error`] has changed nothing. Grids whose sizes differ and must not
///   are [`Error::SizeMismatch`]. Too little room is [`Error::TooShort`] in a grid,
///   [`Error::BufferTooShort`] in a slice, and [`Error::ScratchTooShort`] in [scratch space](crate::scratch).
/// - Grids are equal, and hash alike, if their sizes and cells are, whatever their storage.
/// - A grid with no cells is 0 × 0. So is a new one, and to import into that is [`Error::NoSize`].
///
/// | For | Use |
/// |---|---|
/// | making one | [`with_const_size`](Self::with_const_size), [`with_size`](Self::with_size), [`from_words_mut`](Self::from_words_mut), [`from_words`](Self::from_words), [`picture!`](crate::picture!), [`reset`](Self::reset) |
/// | cells | [`get`](Self::get), [`set`](Self::set), [`fill`](Self::fill), [`fill_with`](Self::fill_with), [`fill_rect`](Self::fill_rect), [`invert_rect`](Self::invert_rect), [`cells`](Self::cells), [`any`](Self::any), [`count`](Self::count), [`bounds`](Self::bounds) |
/// | sets | [`combine`](Self::combine), [`invert`](Self::invert), [`intersects`](Self::intersects), [`is_subset`](Self::is_subset) |
/// | sprites | [`combine_at`](Self::combine_at), [`combine_bytes`](Self::combine_bytes), [`paste_masked`](Self::paste_masked), [`collides_at`](Self::collides_at), [`window`](Self::window), [`combine_window`](Self::combine_window) |
/// | moving | [`copy_into`](Self::copy_into), [`crop_into`](Self::crop_into), [`shift`](Self::shift), [`shift_rect`](Self::shift_rect), [`scale_into`](Self::scale_into), [`flip`](Self::flip), [`transpose_into`](Self::transpose_into), [`turn_into`](Self::turn_into) |
/// | growing | [`dilate_into`](Self::dilate_into), [`erode_into`](Self::erode_into), [`dilate_disc_into`](Self::dilate_disc_into), [`erode_disc_into`](Self::erode_disc_into), [`open`](Self::open), [`close`](Self::close) |
/// | regions | [`flood_into`](Self::flood_into), [`regions`](Self::regions), [`retain_regions`](Self::retain_regions), [`fill_holes`](Self::fill_holes) |
/// | paths | [`distances_into`](Self::distances_into), [`path`](Self::path), [`path_to_nearest`](Self::path_to_nearest), [`route`](crate::route), [`cut`](crate::cut) |
/// | lines | [`line`](Self::line), [`draw_line`](Self::draw_line), [`first_on_line`](Self::first_on_line) |
/// | a robot's map | [`clear_ray`](Self::clear_ray), [`is_drivable`](Self::is_drivable), [`smooth`](Self::smooth), [`nearest`](Self::nearest) |
/// | displays | [`diff_bounds`](Self::diff_bounds), [`diff_span`](Self::diff_span), [`export_page`](Self::export_page), [`export_pages`](Self::export_pages), [`export_rect`](Self::export_rect), [`export_bytes`](Self::export_bytes), [`export_samples`](Self::export_samples) |
/// | sensors and files | [`import_samples`](Self::import_samples), [`import_bytes`](Self::import_bytes), [`import_pages`](Self::import_pages), [`words`](Self::words), [`row_words`](Self::row_words) |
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
/// use gridbits::{OwnedGrid, words_for};
///
/// let mut grid = OwnedGrid::<{ words_for(16, 40) }>::with_const_size::<16, 40>();
/// grid.set((3, 39), true)?;
/// assert_eq!((grid.shape(), grid.words().len()), ((16, 40), 32));
/// assert_eq!(grid.get((3, 39)), Some(true));
/// assert_eq!(grid.get((3, 40)), None);
/// assert!(grid.cells().eq([(3, 39)]));
/// # Ok::<(), gridbits::Error>(())
/// ```
#[derive(Clone, Copy, Default)]
pub struct Grid<S, Z = <S as Read>::Size> {
    size: Z,
    /// Starts with `words_for(rows, cols)` words. Their spare bits are zero, unless the grid is from C.
    storage: S,
}

impl ViewMut<'_> {
    /// The words of the whole grid. The caller leaves the spare bits clear.
    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u32] {
        let len = self.word_count();
        assured(self.storage.0.get_mut(..len))
    }

    #[inline(always)]
    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u32]> {
        let stride = self.stride();
        row::chunks_mut(self.words_mut(), stride)
    }

    /// Some of the grid's rows, as a grid.
    #[inline(always)]
    fn band_mut(&mut self, rows: Range<usize>) -> ViewMut<'_> {
        let words = self.words_of(&rows);
        Grid {
            size: [rows.end - rows.start, self.cols()],
            storage: Fixed(assured(self.storage.0.get_mut(words))),
        }
    }

    /// Clears the spare bits of every row.
    #[doc(hidden)]
    #[inline(never)]
    pub fn trim(&mut self) {
        let spare = !row::last_word_mask(self.cols());
        if spare != 0 {
            let (mut last, stride) = (self.cols() / WORD, self.cols() / WORD + 1);
            let words = assured(self.storage.0.get_mut(..self.rows() * stride));
            while let Some(word) = words.get_mut(last) {
                (*word, last) = (*word & !spare, last + stride);
            }
        }
    }
}

impl<'a> GridRef<'a> {
    #[inline(always)]
    pub(crate) fn into_words(self) -> &'a [u32] {
        assured(self.storage.get(..self.word_count()))
    }

    /// The words of row `at`; none if there is no such row.
    #[inline]
    pub(crate) fn row(self, at: usize) -> &'a [u32] {
        if at < self.rows() { self.band(at..at + 1).storage } else { &[] }
    }

    #[inline(always)]
    fn row_slices(self) -> impl Iterator<Item = &'a [u32]> {
        row::chunks(self.into_words(), self.stride())
    }

    /// Some of the grid's rows, as a grid.
    #[inline(always)]
    fn band(self, rows: Range<usize>) -> Self {
        Self {
            size: [rows.end - rows.start, self.cols()],
            storage: assured(self.storage.get(self.words_of(&rows))),
        }
    }
}

impl<S, Z: Size> Grid<S, Z> {
    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.shape().0
    }

    /// The number of columns.
    pub const fn cols(&self) -> usize {
        self.shape().1
    }

    /// The number of rows and the number of columns.
    pub const fn shape(&self) -> (usize, usize) {
        size::shape(&self.size)
    }

    pub(crate) const fn stride(&self) -> usize {
        row::stride(self.cols())
    }

    pub(crate) const fn word_count(&self) -> usize {
        self.rows() * self.stride()
    }

    /// The indices of the words of some rows.
    #[inline(always)]
    const fn words_of(&self, rows: &Range<usize>) -> Range<usize> {
        rows.start * self.stride()..rows.end * self.stride()
    }

    /// The index of the word that holds `cell`, and its bit there.
    pub(crate) const fn locate(&self, cell @ (row, col): Cell) -> Result<(usize, u32), Error> {
        if row < self.rows() && col < self.cols() {
            Ok((row * self.stride() + col / WORD, row::bit(col)))
        } else {
            Err(Error::OutOfBounds { cell, size: self.shape() })
        }
    }

    const fn check_sized(&self) -> Result<(), Error> {
        if self.rows() == 0 { Err(Error::NoSize) } else { Ok(()) }
    }

    /// Checks that every cell of `rect` is in the grid.
    fn check_rect(&self, rect: &Rect) -> Result<(), Error> {
        if rect.is_empty() {
            Ok(())
        } else {
            self.locate((rect.rows.end - 1, rect.cols.end - 1)).map(drop)
        }
    }

    /// The part of `rect` that is in the grid.
    #[inline(always)]
    fn clip(&self, Rect { rows, cols }: Rect) -> Rect {
        Rect {
            rows: rows.start..rows.end.min(self.rows()),
            cols: cols.start..cols.end.min(self.cols()),
        }
    }

    pub(crate) fn match_size(&self, other: GridRef<'_>) -> Result<(), Error> {
        Error::need_shape(self.shape(), other.shape())
    }
}

impl<S: Storage> Grid<S> {
    /// Borrows the grid as a [`GridRef`], for code that should not be generic. See
    /// [`view_mut`](Self::view_mut) for an example.
    pub fn view(&self) -> GridRef<'_> {
        Grid { size: self.shape().into(), storage: self.storage.slice() }
    }

    /// The cells, row after row. Each row is whole words; column `c` is bit `c % 32` of its word
    /// `c / 32`, and the bits past the last column are zero.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let grid = picture!["#..", ".##"];
    /// assert_eq!((grid.words(), grid.row_words(1)), (&[0b001, 0b110][..], Some(&[0b110][..])));
    /// ```
    pub fn words(&self) -> &[u32] {
        self.view().into_words()
    }

    /// The [`words`](Self::words) of one row; `None` if there is no such row. See
    /// [`words`](Self::words) for an example.
    pub fn row_words(&self, row: usize) -> Option<&[u32]> {
        (row < self.rows()).then(|| self.view().row(row))
    }

    /// Whether `cell` is set; `None` outside the grid. See [`Grid`] for an example.
    pub fn get(&self, cell: Cell) -> Option<bool> {
        get(&self.view(), cell)
    }

    /// Makes `out` a copy of this grid. See [`view_mut`](Self::view_mut) for an example.
    pub fn copy_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        copy(self.view(), out).map(drop)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Gives the grid a new size, with every cell clear. See [`OwnedGrid::new`] for an example.
    pub fn reset(&mut self, rows: usize, cols: usize) -> Result<(), Error> {
        reset(self, rows, cols).map(drop)
    }

    /// Sets or clears `cell`. See [`Grid`] for an example.
    pub fn set(&mut self, cell: Cell, value: bool) -> Result<(), Error> {
        set(&mut self.view_mut(), cell, value)
    }

    /// Borrows the grid as a [`ViewMut`], for code that should not be generic. The view keeps the
    /// grid's size: an operation that would change it gives [`Error::SizeMismatch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{GridRef, OwnedGrid, ViewMut, picture};
    /// fn show(mut screen: ViewMut, frame: GridRef) -> bool {
    ///     frame.copy_into(&mut screen).is_ok()
    /// }
    /// let mut screen = OwnedGrid::<1>::with_const_size::<1, 3>();
    /// assert!(show(screen.view_mut(), picture!["#.#"]) && !show(screen.view_mut(), picture!["#"]));
    /// assert_eq!(screen.view(), picture!["#.#"]);
    /// ```
    pub fn view_mut(&mut self) -> ViewMut<'_> {
        Grid { size: self.shape().into(), storage: Fixed(self.storage.slice_mut()) }
    }
}

#[inline]
fn get(grid: &GridRef<'_>, cell: Cell) -> Option<bool> {
    let (index, bit) = grid.locate(cell).ok()?;
    Some(row::word_at(grid.storage, index) & bit != 0)
}

#[inline]
fn set(grid: &mut ViewMut<'_>, cell: Cell, value: bool) -> Result<(), Error> {
    let (index, bit) = grid.locate(cell)?;
    if let Some(word) = grid.storage.0.get_mut(index) {
        row::put(word, bit, value);
    }
    Ok(())
}

/// Gives `grid` a new size and leaves its words as they are: the caller writes them all.
fn reshape<'a>(grid: &'a mut Target<'_>, rows: usize, cols: usize) -> Result<ViewMut<'a>, Error> {
    grid.resize(rows, cols)
}

pub(crate) fn reset<'a>(
    grid: &'a mut Target<'_>,
    rows: usize,
    cols: usize,
) -> Result<ViewMut<'a>, Error> {
    let mut grid = reshape(grid, rows, cols)?;
    grid.words_mut().fill(0);
    Ok(grid)
}

fn copy<'a>(grid: GridRef<'_>, out: &'a mut Target<'_>) -> Result<ViewMut<'a>, Error> {
    let mut out = reshape(out, grid.rows(), grid.cols())?;
    runs::copy(out.words_mut(), grid.storage);
    Ok(out)
}

impl<S: Storage, T: Storage> PartialEq<Grid<T>> for Grid<S> {
    fn eq(&self, other: &Grid<T>) -> bool {
        ops::sets::are_equal(self.view(), other.view())
    }
}

impl<S: Storage> Eq for Grid<S> {}

impl<S: Storage> Hash for Grid<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), self.words()).hash(state);
    }
}
