//! How much scratch space each search needs, for a grid of up to `rows` × `cols`.
//!
//! Scratch space may hold anything before a call, and holds nothing useful after it. A size is
//! `usize::MAX` if it overflows, or if the grid has more cells than a `u32` can number. The search
//! then gives [`Error::MapTooLarge`].
//!
//! # Examples
//!
//! ```
//! use gridbits::scratch;
//!
//! let words = [0u32; scratch::path(96, 96)];
//! assert_eq!(size_of_val(&words), 4608);
//! ```

use crate::grid::kernel::row::product;
use crate::{Error, words_for};

/// The words for [`Grid::flood_into`](crate::Grid::flood_into): twice the grid's, and one.
///
/// # Examples
///
/// ```
/// let words = [0u32; gridbits::scratch::flood(64, 128)];
/// assert_eq!(size_of_val(&words), 2052);
/// ```
pub const fn flood(rows: usize, cols: usize) -> usize {
    checked(rows, cols, words_for(rows, cols).saturating_mul(2).saturating_add(1))
}

/// The words for [`Grid::regions`](crate::Grid::regions),
/// [`retain_regions`](crate::Grid::retain_regions) and [`fill_holes`](crate::Grid::fill_holes):
/// three times the grid's, and one.
///
/// # Examples
///
/// ```
/// let words = [0u32; gridbits::scratch::regions(24, 32)];
/// assert_eq!(size_of_val(&words), 292);
/// ```
pub const fn regions(rows: usize, cols: usize) -> usize {
    checked(rows, cols, product(words_for(rows, cols), 3).saturating_add(1))
}

/// The words for [`Grid::distances_into`](crate::Grid::distances_into): one for every 12 cells,
/// and one. So `u16` distances on a micromouse's 33 × 33 cells take 2,546 bytes in all.
///
/// # Examples
///
/// ```
/// let steps = [0u16; 33 * 33];
/// let words = [0u32; gridbits::scratch::distances(33, 33)];
/// assert_eq!(size_of_val(&steps) + size_of_val(&words), 2546);
/// ```
pub const fn distances(rows: usize, cols: usize) -> usize {
    match product(rows, cols) {
        usize::MAX => usize::MAX,
        cells => checked(rows, cols, cells.div_ceil(12) + 1),
    }
}

/// The words for [`Grid::path`](crate::Grid::path) and
/// [`path_to_nearest`](crate::Grid::path_to_nearest): four times the grid's.
///
/// # Examples
///
/// ```
/// let words = [0u32; gridbits::scratch::path(32, 32)];
/// assert_eq!(size_of_val(&words), 512);
/// ```
pub const fn path(rows: usize, cols: usize) -> usize {
    checked(rows, cols, words_for(rows, cols).saturating_mul(4))
}

/// The words for [`Grid::close`](crate::Grid::close): two grids, each with a margin of `radius` all
/// round. A radius beyond `rows + cols + 1` needs no more.
///
/// # Examples
///
/// ```
/// assert_eq!(gridbits::scratch::close(8, 8, 1), 2 * gridbits::words_for(10, 10));
/// ```
pub const fn close(rows: usize, cols: usize, radius: usize) -> usize {
    let margins = closing_margin(rows, cols, radius).saturating_mul(2);
    match (rows.checked_add(margins), cols.checked_add(margins)) {
        (Some(rows), Some(cols)) => words_for(rows, cols).saturating_mul(2),
        _ => usize::MAX,
    }
}

/// The radius that a closing really uses. Past the grid's sides added up, a larger one changes nothing.
#[inline]
pub(crate) const fn closing_margin(rows: usize, cols: usize, radius: usize) -> usize {
    // This is at least 1, so a constant radius of 1 gives a constant margin.
    let most = rows.saturating_add(cols).saturating_add(1);
    if radius <= most { radius } else { most }
}

/// The *bytes* for a [`cut::Search`](crate::cut::Search): 9 a cell.
///
/// # Examples
///
/// ```
/// let bytes = [0u8; gridbits::scratch::cut(32, 32)];
/// assert_eq!(size_of_val(&bytes), 9216);
/// ```
pub const fn cut(rows: usize, cols: usize) -> usize {
    checked(rows, cols, product(product(rows, cols), 9))
}

/// The words of `scratch` that a search needs, whose `size` is one of the functions above.
pub(crate) fn take<T>(
    size: fn(usize, usize) -> usize,
    (rows, cols): (usize, usize),
    scratch: &mut [T],
) -> Result<&mut [T], Error> {
    match (size(rows, cols), scratch.len()) {
        (usize::MAX, _) => Err(Error::MapTooLarge { size: (rows, cols) }),
        (needed, found) => {
            scratch.get_mut(..needed).ok_or(Error::ScratchTooShort { found, needed })
        }
    }
}

/// Searches number cells with `u32`s, and the highest few are kept for marks such as "unreached".
const MOST_CELLS: u32 = u32::MAX - 7;

/// `size`, or `usize::MAX` if the grid has too many cells. A 16-bit `usize` cannot count so many.
const fn checked(rows: usize, cols: usize, size: usize) -> usize {
    if usize::BITS == 16 || product(rows, cols) as u64 <= MOST_CELLS as u64 {
        size
    } else {
        usize::MAX
    }
}
