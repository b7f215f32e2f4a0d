//! Positions, offsets and mirror images, which grids and bitboards share.

/// A cell's row and column, from `(0, 0)` at the top left.
pub type Cell = (usize, usize);

/// Rows down and columns to the right. Negative numbers go up and left.
pub type Offset = (isize, isize);

/// The offset of `cell` from `(0, 0)`. A row or column past `isize::MAX` is cut to it.
///
/// # Examples
///
/// ```
/// # use gridbits::{Grid, Op, picture, to_offset};
/// let mut screen = <Grid![1, 4]>::new();
/// for cell in &picture!["..#."] {
///     screen.combine_at(&picture!["##"], to_offset(cell), Op::Union);
/// }
/// assert_eq!(screen, picture!["..##"]);
/// ```
pub const fn to_offset((row, col): Cell) -> Offset {
    (0_isize.saturating_add_unsigned(row), 0_isize.saturating_add_unsigned(col))
}

/// Which sides of a grid or a board a flip swaps. Both flips make a half turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Flip {
    /// The first column becomes the last.
    LeftRight,
    /// The first row becomes the last.
    TopBottom,
}
