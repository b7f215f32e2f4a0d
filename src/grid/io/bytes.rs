//! Rows of bytes, as displays and image files have them.

use crate::grid::kernel::blit::{self, Source};
use crate::grid::kernel::limb::{self, LIMB, Limb};
use crate::grid::kernel::op::{Rule, with_rule};
use crate::grid::kernel::row::{self, WORD, funnel, word_at};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::span::Span;
use crate::grid::kernel::{assured, vectorized, vectors};
use crate::{Error, Fixed, Grid, GridRef, Offset, Op, Rect, Storage, StorageMut};

/// Which bit of a byte is the leftmost of its eight cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum BitOrder {
    /// The most significant, as in PBM files and most displays.
    MsbFirst,
    /// The least significant, as in XBM files.
    LsbFirst,
}

/// Changes each byte of an integer between a [`BitOrder`] and the grid's own.
macro_rules! convert {
    ($order:expr, $cells:expr) => {
        match $order {
            BitOrder::MsbFirst => $cells.reverse_bits().swap_bytes(),
            BitOrder::LsbFirst => $cells,
        }
    };
}

impl BitOrder {
    /// [`vectors::map`], compiled once for each order, so that its loop has none to choose.
    #[inline(always)]
    fn map<In: Copy, Out: Copy + Default>(
        self,
        out: &mut [Out],
        inputs: [&[In]; 2],
        make: impl Fn(Self, In, In) -> Out,
    ) {
        match self {
            Self::MsbFirst => vectors::map(out, inputs, |a, b| make(Self::MsbFirst, a, b)),
            Self::LsbFirst => vectors::map(out, inputs, |a, b| make(Self::LsbFirst, a, b)),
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
    /// # use gridbits::{BitOrder, picture};
    /// let mut bytes = [0; 2];
    /// picture![
    ///     "#..",
    ///     ".##",
    /// ].export_bytes(&mut bytes, 1, BitOrder::MsbFirst)?;
    /// assert_eq!(bytes, [0b1000_0000, 0b0110_0000]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_bytes(
        &self,
        bytes: &mut [u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        export_all(self.borrowed(), bytes, stride, order)
    }

    /// Like [`export_bytes`](Self::export_bytes), for the cells of `rect` alone: its left column
    /// comes first in each row's first byte. With a rectangle of one row at a time, sending a frame
    /// needs no second frame buffer. A rectangle of [whole bytes](Rect::whole_bytes) may end in the
    /// grid's last byte, though that is not full.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the last cell of `rect` is outside the grid, or as `export_bytes`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Rect, picture};
    /// let mut byte = [0];
    /// picture![
    ///     "....",
    ///     ".#.#",
    /// ].export_rect(Rect { rows: 1..2, cols: 1..4 }, &mut byte, 1, BitOrder::MsbFirst)?;
    /// assert_eq!(byte, [0b1010_0000]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn export_rect(
        &self,
        rect: Rect,
        bytes: &mut [u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        export_rect(self.borrowed(), rect, bytes, stride, order)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Reads every cell from rows laid out as [`export_bytes`](Self::export_bytes) writes them. The
    /// grid keeps its size. Bits past its last column are ignored.
    ///
    /// # Errors
    ///
    /// [`Error::NoSize`] if the grid is 0 × 0, or as `export_bytes`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Grid, picture};
    /// let mut grid = <Grid![2, 3]>::new();
    /// grid.import_bytes(&[0b001, 0b110], 1, BitOrder::LsbFirst)?;
    /// assert_eq!(grid, picture![
    ///     "#..",
    ///     ".##",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn import_bytes(
        &mut self,
        bytes: &[u8],
        stride: usize,
        order: BitOrder,
    ) -> Result<(), Error> {
        import(self.borrowed_mut(), bytes, stride, order)
    }

    /// Like [`combine_at`](Self::combine_at), for a bitmap of `shape` rows and columns, straight from
    /// its bytes. Each row starts a new byte, as in XBM files and Adafruit's arrays.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooShort`] if `bytes` ends before the last row does.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Grid, Op, picture};
    /// static ARROW: [u8; 2] = [0b0100_0000, 0b1110_0000];
    /// let mut screen = <Grid![2, 5]>::new();
    /// screen.combine_bytes(&ARROW, (2, 3), BitOrder::MsbFirst, (0, 1), Op::Union)?;
    /// assert_eq!(screen, picture![
    ///     "..#..",
    ///     ".###.",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn combine_bytes(
        &mut self,
        bytes: &[u8],
        shape: (usize, usize),
        order: BitOrder,
        at: Offset,
        op: Op,
    ) -> Result<(), Error> {
        with_rule!(op, combine(self.borrowed_mut(), bytes, shape, order, at))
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

/// The shape in which to copy a whole grid. Vectors want a long loop. So where neither the words nor the
/// bytes have a gap between rows, all are taken as one row.
#[inline(always)]
fn shape_to_copy((rows, cols): (usize, usize), stride: usize) -> (usize, usize) {
    let has_no_gaps = cols.is_multiple_of(WORD) && stride == cols / 8;
    match rows.checked_mul(cols) {
        Some(cells) if HAS_VECTORS && has_no_gaps => (1, cells),
        _ => (rows, cols),
    }
}

fn export_all(
    grid: Grid<impl Storage>,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    check_layout((grid.rows(), grid.cols().div_ceil(8)), stride, bytes.len())?;
    let (rows, cols) = shape_to_copy(grid.shape(), stride);
    let grid = Grid::from_parts(grid.words(), rows, cols);
    assured(vectorized!(move || export_by_rows(grid, 0, cols, bytes, stride, order)));
    Ok(())
}

fn export_rect(
    grid: Grid<impl Storage>,
    mut rect: Rect,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    let ends_in_last_byte = Some(rect.cols.end) == grid.cols().checked_next_multiple_of(8);
    if ends_in_last_byte && rect.cols.start.is_multiple_of(8) && rect.cols.start < grid.cols() {
        rect.cols.end = grid.cols();
    }
    if rect.is_empty() {
        return Ok(());
    }
    grid.check_rect(&rect)?;
    let (rows, cols) = rect.shape();
    check_layout((rows, cols.div_ceil(8)), stride, bytes.len())?;
    if vectors::suit(Span::in_place(&(0..cols))) {
        let band = grid.view().band(rect.rows);
        let left = rect.cols.start;
        assured(vectorized!(move || export_by_rows(band, left, cols, bytes, stride, order)));
    } else {
        assured(export_by_strips(&grid, &rect, bytes, stride, order));
    }
    Ok(())
}

/// Writes `width` columns of every row, from column `left` on. This order suits long rows.
#[inline(always)]
fn export_by_rows(
    grid: GridRef<'_>,
    left: usize,
    width: usize,
    mut bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Option<()> {
    let skipped = (left % WORD) as u32;
    let whole_words = width / WORD;
    for words in grid.row_slices() {
        let line = bytes.get_mut(..width.div_ceil(8))?;
        let (fours, rest) = line.split_at_mut_checked(4 * whole_words)?;
        // Four bytes start in one word and, unless no cell of that is skipped, end in the next.
        let starts = words.get(left / WORD..)?;
        let ends = starts.get(usize::from(skipped > 0)..)?;
        order.map(fours.as_chunks_mut().0, [starts, ends], |order, start, end| {
            convert!(order, funnel(start, end, skipped)).to_le_bytes()
        });
        if !rest.is_empty() {
            let last = funnel(*starts.get(whole_words)?, word_at(ends, whole_words), skipped);
            write_bytes(rest, convert!(order, last & row::last_word_mask(width)));
        }
        let Some(below) = bytes.get_mut(stride..) else { break };
        bytes = below;
    }
    Some(())
}

/// Writes a rectangle one upright strip of limbs at a time. This order suits short rows.
#[inline(always)]
fn export_by_strips(
    grid: &Grid<impl Storage>,
    rect: &Rect,
    bytes: &mut [u8],
    stride: usize,
    order: BitOrder,
) -> Option<()> {
    let limbs = grid.limbs().get(..rect.rows.end * grid.limb_stride())?;
    let skipped = rect.cols.start % LIMB;
    let mut cols = Span::in_place(&(0..rect.cols.end - rect.cols.start));
    while let Some(strip) = cols.take_first_strip() {
        let mask = strip.mask();
        let len = strip.len.div_ceil(8);
        let mut from = rect.rows.start * grid.limb_stride() + (rect.cols.start + strip.to) / LIMB;
        let mut rest = bytes.get_mut(strip.to / 8..)?;
        while from < limbs.len() {
            let cells = convert!(order, limb::cells_at(limbs, from, skipped) & mask);
            if len == size_of::<Limb>() {
                *rest.first_chunk_mut()? = cells.to_le_bytes();
            } else {
                write_bytes(rest.get_mut(..len)?, cells as _);
            }
            let Some(below) = rest.get_mut(stride..) else { break };
            rest = below;
            from += grid.limb_stride();
        }
    }
    Some(())
}

/// Writes up to four bytes of a word, from the lowest.
#[inline(always)]
fn write_bytes(bytes: &mut [u8], mut word: u32) {
    for byte in bytes {
        *byte = word as u8;
        word >>= 8;
    }
}

fn import(
    mut grid: Grid<impl StorageMut>,
    mut bytes: &[u8],
    stride: usize,
    order: BitOrder,
) -> Result<(), Error> {
    grid.check_sized()?;
    check_layout((grid.rows(), grid.cols().div_ceil(8)), stride, bytes.len())?;
    let (rows, cols) = shape_to_copy(grid.shape(), stride);
    let mut grid = Grid::from_parts(Fixed(grid.words_mut()), rows, cols);
    assured(vectorized!(move || {
        for words in grid.rows_mut() {
            let (fours, rest) = bytes.get(..cols.div_ceil(8))?.split_at_checked(cols / WORD * 4)?;
            let (whole_words, last) = words.split_at_mut_checked(cols / WORD)?;
            order.map(whole_words, [fours.as_chunks().0; 2], |order, four, _| {
                convert!(order, u32::from_le_bytes(four))
            });
            if let [last, ..] = last {
                let cells = rest.iter().rfold(0, |word, byte| word << 8 | u32::from(*byte));
                *last = convert!(order, cells) & row::last_word_mask(cols);
            }
            let Some(below) = bytes.get(stride..) else { break };
            bytes = below;
        }
        Some(())
    }));
    Ok(())
}

#[inline]
fn combine<R: Rule>(
    mut grid: Grid<impl StorageMut>,
    bytes: &[u8],
    shape @ (rows, cols): (usize, usize),
    order: BitOrder,
    at: Offset,
) -> Result<(), Error> {
    let stride = cols.div_ceil(8);
    Error::need_buffer(row::product(rows, stride), bytes.len())?;
    let source = Source { elements: bytes, shape, stride };
    blit::combine_source::<R, u8>(&mut grid, source, at, |byte| convert!(order, byte).into());
    Ok(())
}
