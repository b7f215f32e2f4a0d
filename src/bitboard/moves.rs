//! Moving all the squares of a board at once.

use super::Bitboard;
use crate::{Direction, Flip};

impl Bitboard {
    /// Moves every square one step. Those that would leave the board are lost: none wraps round.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Direction, picture};
    /// let board = picture!["#..#...."].window((0, 0));
    /// assert_eq!(board.step(Direction::DownLeft), picture![
    ///     "....",
    ///     "..#.",
    /// ].window((0, 0)));
    /// ```
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        let board = match right {
            ..0 => (self.0 >> 1) & 0x7F7F_7F7F_7F7F_7F7F,
            0 => self.0,
            1.. => (self.0 << 1) & 0xFEFE_FEFE_FEFE_FEFE,
        };
        Self(match down {
            ..0 => board >> 8,
            0 => board,
            1.. => board << 8,
        })
    }

    /// The squares that kings on these squares attack.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let king = picture![
    ///     "...",
    ///     "#..",
    ///     "...",
    /// ].window((0, 0));
    /// assert_eq!(king.king_moves(), picture![
    ///     "##.",
    ///     ".#.",
    ///     "##.",
    /// ].window((0, 0)));
    /// ```
    pub const fn king_moves(self) -> Self {
        let beside = self.left_and_right();
        beside.union(beside.union(self).up_and_down())
    }

    /// The squares that knights on these squares attack.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let knight = picture![".#.."].window((0, 0));
    /// assert_eq!(knight.knight_moves(), picture![
    ///     "....",
    ///     "...#",
    ///     "#.#.",
    /// ].window((0, 0)));
    /// ```
    pub const fn knight_moves(self) -> Self {
        let left = self.step(Direction::Left);
        let right = self.step(Direction::Right);
        let one_across = left.union(right).0;
        let two_across = left.step(Direction::Left).union(right.step(Direction::Right));
        two_across.up_and_down().union(Self(one_across << 16 | one_across >> 16))
    }

    /// The board's mirror image.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Flip, picture};
    /// let board = picture![
    ///     "###.....",
    ///     "#.......",
    /// ].window((0, 0));
    /// assert_eq!(board.flip(Flip::LeftRight), picture![
    ///     ".....###",
    ///     ".......#",
    /// ].window((0, 0)));
    /// ```
    pub const fn flip(self, flip: Flip) -> Self {
        match flip {
            Flip::LeftRight => Self(self.0.reverse_bits().swap_bytes()),
            Flip::TopBottom => Self(self.0.swap_bytes()),
        }
    }

    /// The board with its rows as columns. A [`flip`](Self::flip) after it makes a quarter turn.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture![
    ///     "###",
    ///     "..#",
    /// ].window((0, 0));
    /// assert_eq!(board.transpose(), picture![
    ///     "#.",
    ///     "#.",
    ///     "##",
    /// ].window((0, 0)));
    /// ```
    pub const fn transpose(self) -> Self {
        // Swap the top right and bottom left quarters, then those of each quarter, and so on.
        self.delta_swap(0x0000_0000_F0F0_F0F0, 28)
            .delta_swap(0x0000_CCCC_0000_CCCC, 14)
            .delta_swap(0x00AA_00AA_00AA_00AA, 7)
    }

    const fn left_and_right(self) -> Self {
        self.step(Direction::Left).union(self.step(Direction::Right))
    }

    const fn up_and_down(self) -> Self {
        self.step(Direction::Up).union(self.step(Direction::Down))
    }

    /// Swaps each bit in `mask` with the one `delta` above it.
    const fn delta_swap(self, mask: u64, delta: u32) -> Self {
        let differ = (self.0 ^ self.0 >> delta) & mask;
        Self(self.0 ^ differ ^ differ << delta)
    }
}
