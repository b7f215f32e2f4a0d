//! Between grids and 8 × 8 [`Bitboard`]s.

use crate::grid::Inline;
use crate::grid::kernel::assured;
use crate::grid::kernel::limb::{self, LIMB};
use crate::grid::kernel::span::Overlap;
use crate::{BitOrder, Bitboard, Error, Grid, GridRef, Offset, Op, OwnedGrid, Storage, StorageMut};

impl Bitboard {
    /// The board whose rows are these bytes, from the top, as an 8 × 8 font has a glyph.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, Bitboard, picture};
    /// const L: Bitboard = Bitboard::from_rows([0x80, 0x80, 0xE0, 0, 0, 0, 0, 0], BitOrder::MsbFirst);
    /// assert_eq!(L, picture![
    ///     "#..",
    ///     "#..",
    ///     "###",
    /// ].window((0, 0)));
    /// ```
    pub const fn from_rows(rows: [u8; 8], order: BitOrder) -> Self {
        match order {
            BitOrder::MsbFirst => Self(u64::from_be_bytes(rows).reverse_bits()),
            BitOrder::LsbFirst => Self(u64::from_le_bytes(rows)),
        }
    }

    /// The board's rows as bytes, from the top, as a MAX7219 takes them. It is the inverse of
    /// [`from_rows`](Self::from_rows).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{BitOrder, picture};
    /// let board = picture![
    ///     "#..",
    ///     "###",
    /// ].window((0, 0));
    /// assert_eq!(board.to_rows(BitOrder::MsbFirst), [0x80, 0xE0, 0, 0, 0, 0, 0, 0]);
    /// ```
    pub const fn to_rows(self, order: BitOrder) -> [u8; 8] {
        match order {
            BitOrder::MsbFirst => self.0.reverse_bits().to_be_bytes(),
            BitOrder::LsbFirst => self.0.to_le_bytes(),
        }
    }

    /// The board that an 8 × 8 grid holds. [`Grid::window`] takes a part of any grid.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] for a grid of any other size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, Grid};
    /// let mut grid = <Grid![8, 8]>::new();
    /// grid.set((1, 0), true)?;
    /// assert_eq!(Bitboard::from_grid(grid.view())?, Bitboard(1 << 8));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn from_grid(grid: GridRef<'_>) -> Result<Self, Error> {
        let ((8, 8), Some(rows)) = (grid.shape(), grid.storage.first_chunk::<8>()) else {
            return Err(Error::SizeMismatch { found: grid.shape(), expected: (8, 8) });
        };
        let mut board = 0;
        let mut rest = rows.as_slice();
        while let [above @ .., last] = rest {
            board = board << 8 | *last as u8 as u64;
            rest = above;
        }
        Ok(Self(board))
    }

    /// The board as an 8 × 8 grid.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Bitboard;
    /// assert!(Bitboard(0b110 << 8).to_grid().cells().eq([(1, 1), (1, 2)]));
    /// ```
    pub const fn to_grid(self) -> OwnedGrid<8> {
        let mut words = [0; 8];
        let mut board = self.0;
        let mut rest = words.as_mut_slice();
        while let [row, below @ ..] = rest {
            *row = board as u8 as u32;
            board >>= 8;
            rest = below;
        }
        Grid::from_parts(Inline(heapless::Vec::from_array(words)), 8, 8)
    }
}

impl<S: Storage> Grid<S> {
    /// The 8 × 8 cells whose top left one is `at` this offset. Those outside the grid are clear.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, picture};
    /// let grid = picture![".##"];
    /// assert_eq!(grid.window((0, 1)), Bitboard(0b11));
    /// assert_eq!(grid.window((-1, 1)), Bitboard(0b11 << 8));
    /// ```
    pub fn window(&self, at: Offset) -> Bitboard {
        window(self.borrowed(), at)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Like [`combine_at`](Self::combine_at), for the 8 × 8 cells of `board`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, Grid, Op, picture};
    /// let mut screen = <Grid![2, 5]>::new();
    /// screen.combine_window(Bitboard(0b111 << 8 | 0b001), (0, 1), Op::Union);
    /// assert_eq!(screen, picture![
    ///     ".#...",
    ///     ".###.",
    /// ]);
    /// ```
    #[inline(always)]
    pub fn combine_window(&mut self, board: Bitboard, at: Offset, op: Op) {
        let order = BitOrder::LsbFirst;
        assured(self.combine_bytes(&board.to_rows(order), (8, 8), order, at, op).ok());
    }
}

fn window(grid: Grid<impl Storage>, at: Offset) -> Bitboard {
    let mut bytes = [0; 8];
    // This is where a board would be pasted, so `to` is in the grid and `from` is in the board.
    if let Some(Overlap { rows, cols }) = Overlap::new(grid.shape(), (8, 8), at) {
        let limbs = grid.limbs();
        let mask = limb::first_cells(cols.len);
        let mut index = rows.to * grid.limb_stride() + cols.to / LIMB;
        for byte in assured(bytes.get_mut(rows.source())) {
            let cells = limb::cells_at(limbs, index, cols.to % LIMB) & mask;
            [*byte, ..] = (cells << cols.from).to_le_bytes();
            index += grid.limb_stride();
        }
    }
    Bitboard::from_rows(bytes, BitOrder::LsbFirst)
}
