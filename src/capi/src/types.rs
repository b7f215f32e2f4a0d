//! The small structs and the callbacks that several families share.

use core::ffi::{c_int, c_void};
use core::ops::Range;

use gridbits::{Cell, Rect};

use crate::error::{Code, Result};

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gridbits_cell {
    pub row: usize,
    pub col: usize,
}

impl From<Cell> for gridbits_cell {
    fn from((row, col): Cell) -> Self {
        Self { row, col }
    }
}

impl From<&gridbits_cell> for Cell {
    fn from(cell: &gridbits_cell) -> Self {
        (cell.row, cell.col)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gridbits_range {
    pub start: usize,
    pub end: usize,
}

impl From<Range<usize>> for gridbits_range {
    fn from(Range { start, end }: Range<usize>) -> Self {
        Self { start, end }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gridbits_rect {
    pub rows: gridbits_range,
    pub cols: gridbits_range,
}

impl From<Rect> for gridbits_rect {
    fn from(Rect { rows, cols }: Rect) -> Self {
        Self { rows: rows.into(), cols: cols.into() }
    }
}

impl From<&gridbits_rect> for Rect {
    fn from(gridbits_rect { rows, cols }: &gridbits_rect) -> Self {
        Self { rows: rows.start..rows.end, cols: cols.start..cols.end }
    }
}

/// Writes `found` to `out` if it is something, and says whether it is.
pub(crate) fn put<T>(out: &mut T, found: Option<impl Into<T>>) -> bool {
    found.map(|found| *out = found.into()).is_some()
}

pub type gridbits_cell_visitor =
    Option<extern "C" fn(context: *mut c_void, row: usize, col: usize) -> c_int>;

/// A [`gridbits_cell_visitor`] that is not null, with its context.
pub(crate) type Visitor = (extern "C" fn(*mut c_void, usize, usize) -> c_int, *mut c_void);

pub(crate) fn visit_cell((visit, context): Visitor, (row, col): Cell) -> Result<()> {
    go_on(visit(context, row, col))
}

#[inline(always)]
pub(crate) fn visit_cells(visitor: Visitor, cells: impl Iterator<Item = Cell>) -> Result<()> {
    for cell in cells {
        visit_cell(visitor, cell)?;
    }
    Ok(())
}

/// A callback stops the work by returning anything but 0.
pub(crate) fn go_on(answer: c_int) -> Result<()> {
    if answer == 0 { Ok(()) } else { Err(Code::Stopped) }
}
