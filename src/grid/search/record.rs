//! What a [wave](super::wave) knows of each cell, in three bits: whether it is unsettled, and a label.
//!
//! A label is the number of the round in which the cell was reached, modulo 3. That is enough for a
//! walk back, because neighbours are at most one round apart.

use crate::grid::kernel::row;

/// It counts 1, 2, 3, 1 and so on, which leaves 0 for a cell that has not been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label(u8);

impl Label {
    pub(super) const NONE: Self = Self(0);
    pub(super) const FIRST: Self = Self(1);
    const LAST: Self = Self(3);

    fn from_bits(low: bool, high: bool) -> Self {
        Self(u8::from(low) | u8::from(high) << 1)
    }

    pub(super) fn next(self) -> Self {
        if self == Self::LAST { Self::FIRST } else { Self(self.0 + 1) }
    }

    pub(super) fn previous(self) -> Self {
        if self == Self::FIRST { Self::LAST } else { Self(self.0 - 1) }
    }

    /// A word in which every cell has this label.
    pub(super) fn for_all(self) -> Labels {
        [row::splat(self.0 & 1 != 0), row::splat(self.0 & 2 != 0)]
    }
}

/// The labels of a word of cells: the low bit of each, and the high bit of each.
pub(super) type Labels = [u32; 2];

/// A word of cells: those that are unsettled, and then their [`Labels`].
pub(super) type Record = [u32; 3];

pub(super) fn unsettled(&[unsettled, _, _]: &Record) -> u32 {
    unsettled
}

pub(super) fn mark_settled([unsettled, _, _]: &mut Record, cells: u32) {
    *unsettled &= !cells;
}

/// The unsettled cells that have the same label here as in `labels`.
pub(super) fn unsettled_with(
    &[unsettled, low, high]: &Record,
    [same_low, same_high]: Labels,
) -> u32 {
    unsettled & !(low ^ same_low) & !(high ^ same_high)
}

pub(super) fn unlabelled(&[_, low, high]: &Record) -> u32 {
    !(low | high)
}

/// Gives `cells` these labels, in place of any that they have.
pub(super) fn relabel([_, low, high]: &mut Record, cells: u32, [new_low, new_high]: Labels) {
    *low ^= (*low ^ new_low) & cells;
    *high ^= (*high ^ new_high) & cells;
}

/// The label of column `col`.
#[inline(always)]
pub(super) fn label(&[_, low, high]: &Record, col: usize) -> Label {
    // An AVR shifts one bit at a time, but it can pick out a byte at once.
    if cfg!(target_arch = "avr") {
        let [low, high] = match col % row::WORD / 8 {
            0 => [low, high],
            1 => [low >> 8, high >> 8],
            2 => [low >> 16, high >> 16],
            _ => [low >> 24, high >> 24],
        };
        let bit = 1 << (col % 8);
        return Label::from_bits(low as u8 & bit != 0, high as u8 & bit != 0);
    }
    Label::from_bits(low & row::bit(col) != 0, high & row::bit(col) != 0)
}
