//! Why an answer is what it is.

use super::Sheet;
use crate::puzzles::wolves;
use crate::{Bitboard, Cell, Error, Op, Square};

/// After this second, bomberman shows no grid that it has not shown before.
pub const LAST_NEW_SECOND: u64 = 5;

/// The second, up to [`LAST_NEW_SECOND`], whose grid is the one after `seconds`.
pub const fn same_second(seconds: u64) -> u64 {
    if seconds <= LAST_NEW_SECOND { seconds } else { 2 + (seconds - 2) % 4 }
}

impl Sheet<'_> {
    /// The squares that the rooks attack.
    pub fn attacked(&self) -> Bitboard {
        let [king, rooks, others] = self.pieces();
        rooks.squares().flat_map(|rook| Bitboard::rook_rays(rook, king | rooks | others)).collect()
    }

    /// Each rook that shares a row or a column with `king`, and the piece that blocks it, if any.
    pub fn rooks_in_line(&self, king: Square) -> impl Iterator<Item = (Square, Option<Square>)> {
        let [_, rooks, others] = self.pieces();
        (Bitboard::rook_rays(king, Bitboard::EMPTY) & rooks).squares().map(move |rook| {
            // What the rook reaches and the king would see, were nothing in the way, lies between.
            let reached = Bitboard::rook_rays(rook, rooks | others | king.into());
            (rook, (reached & Bitboard::rook_rays(king, rook.into()) & (rooks | others)).first())
        })
    }

    /// How many fences it takes to put one on every empty cell beside a wolf.
    pub fn fences_around_wolves(&mut self) -> Result<usize, Error> {
        let ([wolves, sheep, standing], new) = (&self.layers, &mut self.spare);
        wolves::fence_into(wolves, sheep, new)?;
        new.combine(standing, Op::Difference).map(|()| new.count())
    }

    /// A wolf and a sheep that stand side by side.
    pub fn touching_pair(&mut self) -> Result<Option<[Cell; 2]>, Error> {
        let ([wolves, sheep, _], eaten) = (&self.layers, &mut self.spare);
        wolves::fence_into(wolves, sheep, eaten)?;
        eaten.combine(sheep, Op::Intersection)?;
        Ok(eaten.cells().next().and_then(|prey @ (row, col)| {
            let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let beside = [(above, col), (row, left), (row, col + 1), (row + 1, col)];
            beside.into_iter().find(|&cell| wolves.get(cell) == Some(true)).map(|wolf| [wolf, prey])
        }))
    }
}
