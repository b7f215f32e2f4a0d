use bare::any;
use gridbits::*;

use crate::{iterator, show};

pub fn prove() {
    let (board, square) = (any::<Bitboard>, any::<Square>);
    prove! {
        Square::new(any(), any()), square().row(), square().col(),
        Bitboard::from_square(any()), Bitboard::from(square()), Bitboard::rook_rays(any(), any()),
        board().contains(any()), board().first(), board().is_empty(), board().count(),
        board().intersects(any()), board().union(any()), board().intersection(any()),
        board().difference(any()), board().xor(any()), board().complement(), board().squares(),
        board() | board(), board() & board(), board() - board(), board() ^ board(), !board(),
        *any::<&mut Bitboard>() |= board(), *any::<&mut Bitboard>() &= board(),
        *any::<&mut Bitboard>() -= board(), *any::<&mut Bitboard>() ^= board(),
        board().into_iter().collect::<Bitboard>(), any::<Squares>().len(), iterator::<Squares>(),
        Square::from_index(any()), square().index(), board().is_subset(any()), board().step(any()),
        board().flip(any()), board().transpose(), board().king_moves(), board().knight_moves(),
        Bitboard::bishop_rays(any(), any()), Bitboard::from_rows(any(), any()), board().to_rows(any()),
        Bitboard::from_grid(any()), board().to_grid(), show::<Square>(),
    }
}
