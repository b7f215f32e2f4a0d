//! Between grids and 8 × 8 [`Bitboard`]s.

use crate::grid::Inline;
use crate::grid::kernel::row::{WORD, funnel, last_word_mask, word_at};
use crate::grid::kernel::{assured, blit::Blit};
use crate::{
    BitOrder, Bitboard, Error, Grid, GridRef, Offset, Op, OwnedGrid, Rect, Storage, StorageMut,
    ViewMut,
};

impl Bitboard {
    /// The board whose rows are these bytes, from the top, as an 8 × 8 font has a glyph.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Bitboard, Op, OwnedGrid, picture};
    /// const L: Bitboard = Bitboard::from_rows([0x80, 0x80, 0xE0, 0, 0, 0, 0, 0], BitOrder::MsbFirst);
    ///
    /// let mut screen = OwnedGrid::<3>::with_size(3, 5)?;
    /// screen.combine_window(L, (0, 1), Op::Union);
    /// assert_eq!(screen, picture![".#...", ".#...", ".###."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn from_rows(rows: [u8; 8], order: BitOrder) -> Self {
        match order {
            BitOrder::MsbFirst => Self(u64::from_be_bytes(rows).reverse_bits()),
            BitOrder::LsbFirst => Self(u64::from_le_bytes(rows)),
        }
    }

    /// The board that an 8 × 8 grid holds. [`Grid::window`] takes a part of any, and has an example.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] for a grid of any other size.
    pub const fn from_grid(grid: GridRef<'_>) -> Result<Self, Error> {
        match (grid.shape(), grid.storage.first_chunk::<8>()) {
            ((8, 8), Some(rows)) => Ok(Self::from_row_words(rows)),
            (found, _) => Err(Error::SizeMismatch { found, expected: (8, 8) }),
        }
    }

    /// The board as an 8 × 8 grid. See [`Grid::window`] for an example.
    pub const fn to_grid(self) -> OwnedGrid<8> {
        Grid::from_parts(Inline(heapless::Vec::from_array(self.row_words())), 8, 8)
    }

    const fn from_row_words(mut rows: &[u32]) -> Self {
        let mut board = 0;
        while let [above @ .., last] = rows {
            (board, rows) = (board << 8 | *last as u8 as u64, above);
        }
        Self(board)
    }

    const fn row_words(mut self) -> [u32; 8] {
        let mut rows = [0; 8];
        let mut rest: &mut [u32] = &mut rows;
        while let [row, below @ ..] = rest {
            (*row, self.0, rest) = (self.0 as u8 as u32, self.0 >> 8, below);
        }
        rows
    }
}

impl<S: Storage> Grid<S> {
    /// The 8 × 8 cells whose top left one is `at` this offset. Those outside the grid are clear.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, picture, to_offset};
    /// let board = picture![".##"].window(to_offset((0, 1)));
    /// assert_eq!((board, picture![".##"].window((-1, 1))), (Bitboard(0b11), Bitboard(0b11 << 8)));
    /// assert_eq!(Bitboard::from_grid(board.to_grid().view()), Ok(board));
    /// ```
    pub fn window(&self, at: Offset) -> Bitboard {
        window(self.view(), at)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Like [`combine_at`](Self::combine_at), for the 8 × 8 cells of `board`. See
    /// [`Bitboard::from_rows`] for an example.
    pub fn combine_window(&mut self, board: Bitboard, at: Offset, op: Op) {
        combine_window(self.view_mut(), board, at, op);
    }
}

fn window(grid: GridRef<'_>, at: Offset) -> Bitboard {
    let mut bytes = [0; 8];
    if let Some(Blit { to: Rect { rows, cols }, from }) = Blit::clipped(grid.shape(), (8, 8), at) {
        let (mut index, stride) = (rows.start * grid.stride() + cols.start / WORD, grid.stride());
        let (shift, mask) = ((cols.start % WORD) as u32, last_word_mask(cols.end - cols.start));
        for byte in assured(bytes.get_mut(from.0..from.0 + (rows.end - rows.start))) {
            let cells =
                funnel(word_at(grid.storage, index), word_at(grid.storage, index + 1), shift);
            (*byte, index) = (((cells & mask) << from.1) as u8, index + stride);
        }
    }
    Bitboard::from_rows(bytes, BitOrder::LsbFirst)
}

fn combine_window(mut grid: ViewMut<'_>, board: Bitboard, at: Offset, op: Op) {
    if let Some(blit) = Blit::clipped(grid.shape(), (8, 8), at) {
        blit.combine(&mut grid, Grid::from_parts(&board.row_words()[..], 8, 8), op);
    }
}
