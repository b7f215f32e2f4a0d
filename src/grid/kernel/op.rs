//! The ways to combine two cells.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// How another grid's cells are combined with a grid's own; see [`Grid::combine`](crate::Grid::combine).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Op {
    /// Take the other grid's cell.
    Copy,
    /// Set the cells that the other grid has set.
    Union,
    /// Clear the cells that the other grid has clear.
    Intersection,
    /// Clear the cells that the other grid has set.
    Difference,
    /// Invert the cells that the other grid has set.
    Xor,
}

/// A word or a limb of cells.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// As many of a word's first cells as it holds.
    fn first_of(word: u32) -> Self;
}

impl Bits for u8 {
    fn first_of(word: u32) -> Self {
        word as u8
    }
}

impl Bits for u32 {
    fn first_of(word: u32) -> Self {
        word
    }
}

impl Op {
    pub(crate) fn apply<T: Bits>(self, own: T, other: T) -> T {
        match self {
            Self::Copy => other,
            Self::Union => own | other,
            Self::Intersection => own & other,
            Self::Difference => own & !other,
            Self::Xor => own ^ other,
        }
    }

    /// Combines the cells in `mask`, and leaves the rest of `own` as it is.
    pub(crate) fn apply_masked<T: Bits>(self, own: T, other: T, mask: T) -> T {
        match self {
            Self::Copy => own & !mask | other & mask,
            Self::Intersection => own & (other | !mask),
            Self::Union | Self::Difference | Self::Xor => self.apply(own, other & mask),
        }
    }
}

/// An [`Op`] as a type. A kernel that is generic over this is compiled for one operation, so its loop
/// has none to choose, and a program links only the operations that it uses.
pub(crate) trait Rule {
    const OP: Op;
}

macro_rules! rules {
    ($($name:ident),+) => {$(
        pub(crate) enum $name {}

        impl super::Rule for $name {
            const OP: super::Op = super::Op::$name;
        }
    )+};
}

/// A type for each variant of [`Op`], of the same name.
pub(crate) mod rule {
    rules!(Copy, Union, Intersection, Difference, Xor);
}

/// Calls a kernel with the [`Rule`] of an `Op`. `with_rule!(op, paste(grid, at))` is
///
/// ```text
/// match op {
///     Op::Copy => paste::<rule::Copy>(grid, at),
///     Op::Union => paste::<rule::Union>(grid, at),
///     ...
/// }
/// ```
///
/// A method that does this is always inlined, so a constant `op` leaves just one of the calls.
macro_rules! with_rule {
    ($op:expr, $kernel:ident $arguments:tt) => {{
        use $crate::grid::kernel::op::{Op, rule};
        let call = match $op {
            Op::Copy => $kernel::<rule::Copy>,
            Op::Union => $kernel::<rule::Union>,
            Op::Intersection => $kernel::<rule::Intersection>,
            Op::Difference => $kernel::<rule::Difference>,
            Op::Xor => $kernel::<rule::Xor>,
        };
        call $arguments
    }};
}
pub(crate) use with_rule;
