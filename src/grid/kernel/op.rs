//! The ways to combine two cells.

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

impl Op {
    #[inline(always)]
    pub(crate) const fn apply(self, own: u32, other: u32) -> u32 {
        match self {
            Self::Copy => other,
            Self::Union => own | other,
            Self::Intersection => own & other,
            Self::Difference => own & !other,
            Self::Xor => own ^ other,
        }
    }

    /// Combines the cells in `mask`, and leaves the rest of `own` as it is.
    #[inline(always)]
    pub(crate) const fn apply_masked(self, own: u32, other: u32, mask: u32) -> u32 {
        match self {
            Self::Copy => own & !mask | other & mask,
            Self::Intersection => own & (other | !mask),
            Self::Union | Self::Difference | Self::Xor => self.apply(own, other & mask),
        }
    }

    /// Compiles `work` once for each operation, so that its loop has none to choose.
    #[inline(always)]
    pub(crate) fn specialize<R>(self, work: impl FnOnce(Self) -> R) -> R {
        match self {
            Self::Copy => work(Self::Copy),
            Self::Union => work(Self::Union),
            Self::Intersection => work(Self::Intersection),
            Self::Difference => work(Self::Difference),
            Self::Xor => work(Self::Xor),
        }
    }
}
