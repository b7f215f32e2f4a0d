//! Rows of bytes, as displays and image files have them.

use core::ops::Range;

use crate::grid::kernel::blit::Blit;
use crate::grid::kernel::row::{self, WORD, funnel, word_at};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::{assured, vectorized, vectors};
use crate::{Error, Grid, GridRef, Offset, Op, Rect, Storage, StorageMut, ViewMut};

/// Which bit of a byte is the leftmost of its eight cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum BitOrder {
    /// The most significant, as in PBM files and most displays.
    MsbFirst,
    /// The least significant, as in XBM files.
    LsbFirst,
}

impl BitOrder {
    /// Changes each byte of a word between this order and the grid's own.
    #[inline(always)]
    const fn convert(self, word: u32) -> u32 {
        match self {
            Self::MsbFirst => word.reverse_bits().swap_bytes(),
            Self::LsbFirst => word,
        }
    }

    /// [`vectors::map`], compiled once for each order, so that its loop has none to choose.
    #[inline(always)]
    fn map<In: Copy, Out: Copy + Default>(
        self,
        out: &mut [Out],
        inputs: [&[In]; 2],
        make: impl Fn(Self, In, In) -> Out,
    ) {
        match self {
            Self::MsbFirst => {
                vectors::map(out, inputs, |left, right| make(Self::MsbFirst, left, right))
            }
            Self::LsbFirst => {
                vectors::map(out, inputs, |left, right| make(Self::LsbFirst, left, right))
            }
        }
    }
}

impl<S: Storage> Grid<S> {
    /// Writes each row as `cols().div_ceil(8)` bytes, starting `stride` bytes after the one before.
    /// Bits past the last column are zero, and bytes between rows stay as they are.
    ///
    /// # Errors
    ///
    /// [`Error::StrideTooShort`], or [`Error::BufferTooShort`] if `bytes` ends before the last row does.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, OwnedGrid, Rect, picture};
    /// let (mut grid, mut bytes) = (OwnedGrid::<2>::with_const_size::<2, 3>(), [0; 2]);
    /// grid.import_bytes(&[0b001, 0b110], 1, BitOrder::LsbFirst)?;
    /// assert_eq!(grid, picture!["#..", ".##"]);
    /// grid.export_bytes(&mut bytes, 1, BitOrder::MsbFirst)?;
    /// assert_eq!(bytes, [0b1000_0000, 0b0110_0000]);
    /// grid.export_rect(Rect { rows: 1..2, cols: 1..3 }, &mut bytes, 1, BitOrder::MsbFirst)?;
    /// assert_eq!(bytes[0], 0b1100_0000);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_bytes(
        &self,
        bytes: &mut [u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        export::<true>(self.view(), 0..self.cols(), bytes, stride, order)
    }

    /// Like [`export_bytes`](Self::export_bytes), for the cells of `rect` alone: its left column
    /// comes first in each row's first byte. With a rectangle of one row at a time, sending a frame
    /// needs no second frame buffer. A rectangle of [whole bytes](Rect::whole_bytes) may end in the
    /// grid's last byte, though that is not full. See [`export_bytes`](Self::export_bytes) for an
    /// example.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the last cell of `rect` is outside the grid, or as `export_bytes`.
    pub fn export_rect(
        &self,
        rect: Rect,
        bytes: &mut [u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        export_part(self.view(), rect, bytes, stride, order)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Reads every cell from rows laid out as [`export_bytes`](Self::export_bytes) writes them. The
    /// grid keeps its size. Bits past its last column are ignored. See
    /// [`export_bytes`](Self::export_bytes) for an example.
    pub fn import_bytes(
        &mut self,
        bytes: &[u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        import(self.view_mut(), bytes, stride, order)
    }

    /// Like [`combine_at`](Self::combine_at), for a bitmap of `shape` rows and columns, straight from
    /// its bytes. Each row starts a new byte, as in XBM files and Adafruit's arrays.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Op, OwnedGrid, picture};
    /// static ARROW: [u8; 2] = [0b0100_0000, 0b1110_0000];
    /// let mut screen = OwnedGrid::<2>::with_const_size::<2, 5>();
    /// screen.combine_bytes(&ARROW, (2, 3), BitOrder::MsbFirst, (0, 1), Op::Union)?;
    /// assert_eq!(screen, picture!["..#..", ".###."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn combine_bytes(
        &mut self,
        bytes: &[u8],
        shape: (usize, usize),
        order: BitOrder,
        at: Offset,
        op: Op,
    ) -> Result<(), Error> {
        paste(self.view_mut(), (bytes, shape, order), at, op)
    }
}

/// Checks that a slice of `len` elements holds `rows` of `row_len` elements each, `stride` apart.
#[inline(always)]
pub(super) fn check_layout(
    (rows, row_len): (usize, usize),
    stride: usize,
    len: usize,
) -> Result<(), Error> {
    if stride < row_len {
        return Err(Error::StrideTooShort { found: stride, needed: row_len });
    }
    Error::need_buffer(row::product(rows.saturating_sub(1), stride).saturating_add(row_len), len)
}

/// Vectors want a long loop. So where neither words nor bytes have a gap between rows, all are one row.
#[inline(always)]
fn joined<S>(grid: Grid<S, [usize; 2]>, stride: usize) -> Grid<S, [usize; 2]> {
    let has_no_gaps = HAS_VECTORS && grid.cols().is_multiple_of(WORD) && stride == grid.cols() / 8;
    match grid.rows().checked_mul(grid.cols()) {
        Some(cols) if has_no_gaps => Grid::from_parts(grid.storage, 1, cols),
        _ => grid,
    }
}

fn export_part(
    grid: GridRef<'_>,
    mut rect: Rect,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    if rect.cols.start.is_multiple_of(8)
        && rect.cols.start < grid.cols()
        && Some(rect.cols.end) == grid.cols().checked_next_multiple_of(8)
    {
        rect.cols.end = grid.cols();
    }
    grid.check_rect(&rect)?;
    let Rect { rows, cols } = if rect.is_empty() { Rect::default() } else { rect };
    export::<false>(grid.band(rows), cols, bytes, stride, order)
}

/// Writes some columns of every row. Starting from the first, it needs no funnel shift.
fn export<const FROM_FIRST: bool>(
    grid: GridRef<'_>,
    cols: Range<usize>,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    check_layout((grid.rows(), (cols.end - cols.start).div_ceil(8)), stride, bytes.len())?;
    assured(vectorized!(move || {
        let (start, grid) = if FROM_FIRST { (0, joined(grid, stride)) } else { (cols.start, grid) };
        let count = if FROM_FIRST { grid.cols() } else { cols.end - start };
        let (first, shift) = (start / WORD, (start % WORD) as u32);
        let (whole, in_last) = (count / WORD, row::last_word_mask(count));
        let mut bytes = bytes;
        for words in grid.row_slices() {
            let (fours, rest) =
                bytes.get_mut(..count.div_ceil(8))?.split_at_mut_checked(4 * whole)?;
            let (left, right) = (words.get(first..)?, words.get(first + usize::from(shift > 0)..)?);
            order.map(fours.as_chunks_mut().0, [left, right], |order, left, right| {
                order.convert(funnel(left, right, shift)).to_le_bytes()
            });
            if !rest.is_empty() {
                let mut cells = order
                    .convert(funnel(*left.get(whole)?, word_at(right, whole), shift) & in_last);
                for byte in rest {
                    (*byte, cells) = (cells as u8, cells >> 8);
                }
            }
            let Some(below) = bytes.get_mut(stride..) else { break };
            bytes = below;
        }
        Some(())
    }));
    Ok(())
}

#[inline(never)]
fn import(
    grid: ViewMut<'_>,
    mut bytes: &[u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    grid.check_sized()?;
    check_layout((grid.rows(), grid.cols().div_ceil(8)), stride, bytes.len())?;
    let mut grid = joined(grid, stride);
    let (cols, len) = (grid.cols(), grid.cols().div_ceil(8));
    assured(vectorized!(move || {
        for words in grid.rows_mut() {
            let (fours, rest) = bytes.get(..len)?.split_at_checked(cols / WORD * 4)?;
            let (whole, last) = words.split_at_mut_checked(cols / WORD)?;
            order.map(whole, [fours.as_chunks().0; 2], |order, four, _| {
                order.convert(u32::from_le_bytes(four))
            });
            if let [last, ..] = last {
                let cells = rest.iter().rfold(0, |word, byte| word << 8 | u32::from(*byte));
                *last = order.convert(cells) & row::last_word_mask(cols);
            }
            let Some(below) = bytes.get(stride..) else { break };
            bytes = below;
        }
        Some(())
    }));
    Ok(())
}

/// Imports the part of a bitmap that lands in the grid a small tile at a time, and pastes each tile.
fn paste(
    mut grid: ViewMut<'_>,
    (bytes, shape, order): (&[u8], (usize, usize), BitOrder),
    at: Offset,
    op: Op,
) -> Result<(), Error> {
    const TILE_ROWS: usize = 16;
    let stride = shape.1.div_ceil(8);
    Error::need_buffer(row::product(shape.0, stride), bytes.len())?;
    let Some(Blit { to, from: (mut row, left) }) = Blit::clipped(grid.shape(), shape, at) else {
        return Ok(());
    };
    let (mut top, mut tile) = (to.rows.start, [0; TILE_ROWS]);
    while let rows @ 1.. = (to.rows.end - top).min(TILE_ROWS) {
        let mut done = 0;
        // A tile starts at a whole byte, so the first may start some columns too soon.
        while let skipped = (left + done) % 8
            && let cols @ 1.. = (to.cols.len() - done).min(WORD - skipped)
        {
            let mut tile = Grid::from_parts(&mut tile[..], rows, skipped + cols);
            let bytes = assured(bytes.get(row * stride + (left + done) / 8..));
            import(tile.view_mut(), bytes, stride, order)?;
            let to = Rect::new((top, to.cols.start + done), (rows, cols));
            Blit { to, from: (0, skipped) }.combine(&mut grid, tile.view(), op);
            done += cols;
        }
        (top, row) = (top + rows, row + rows);
    }
    Ok(())
}
