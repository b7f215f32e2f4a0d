//! `Arbitrary`, for fuzzing code that takes grids and boards.

use arbitrary::{Arbitrary, Error, Result, Unstructured};

use crate::grid::kernel::row::{self, WORD};
use crate::puzzles::wolves::Around;
use crate::{
    BitOrder, Bitboard, Corners, Direction, Edge, Flip, Moves, Neighbours, Op, Outside, OwnedGrid,
    Scale, Square, Turn,
};

/// A grid of any size that fits, at most 8 words wide. Half of them end within a cell of a word's
/// end, where carries go wrong.
impl<const WORDS: usize> Arbitrary<'_> for OwnedGrid<WORDS> {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let stride = u.int_in_range(1..=WORDS.clamp(1, 8))?;
        let in_last_word =
            if u.arbitrary()? { u.int_in_range(1..=WORD)? } else { *u.choose(&[1, 31, 32])? };
        let cols = (stride - 1) * WORD + in_last_word;
        let mut grid = Self::new();
        grid.reset(u.int_in_range(0..=WORDS / stride)?, cols).or(Err(Error::IncorrectFormat))?;
        for words in grid.view_mut().rows_mut() {
            for word in &mut *words {
                *word = u.arbitrary()?;
            }
            row::trim(words, cols);
        }
        Ok(grid)
    }
}

impl Arbitrary<'_> for Bitboard {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        u.arbitrary().map(Self)
    }
}

impl Arbitrary<'_> for Square {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Self::new(u.choose_index(8)?, u.choose_index(8)?).ok_or(Error::IncorrectFormat)
    }
}

/// Implements `Arbitrary` for an enum of options. The list must name every variant, or the `match`
/// does not compile. A new one goes last.
macro_rules! any_of {
    ($type:ty: $($variant:ident),+) => {
        const _: fn($type) = |option| match option {
            $(<$type>::$variant)|+ => {}
        };

        impl $type {
            /// For this project's tests, which cannot `match` on a `non_exhaustive` enum in full.
            #[doc(hidden)]
            pub const VARIANTS: &[Self] = &[$(Self::$variant),+];
        }

        impl Arbitrary<'_> for $type {
            fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
                u.choose(Self::VARIANTS).copied()
            }
        }
    };
}

any_of!(Around: Wolves, Sheep);
any_of!(BitOrder: MsbFirst, LsbFirst);
any_of!(Corners: Pass, Block);
any_of!(Direction: Up, Left, Right, Down, UpLeft, UpRight, DownLeft, DownRight);
any_of!(Edge: Clip, Wrap, Fill);
any_of!(Flip: LeftRight, TopBottom);
any_of!(Moves: Four, Eight, King);
any_of!(Neighbours: Four, Eight);
any_of!(Op: Copy, Union, Intersection, Difference, Xor);
any_of!(Outside: Clear, Set);
any_of!(Scale: Up, DownAny, DownAll);
any_of!(Turn: Left, Right);
