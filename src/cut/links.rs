//! What the search knows of a cell, in one byte.

/// Where a link leads: one of the five [`places`](Links::places), in their order, or no place.
pub(super) type Way = u8;

pub(super) const UP: Way = 0;
pub(super) const LEFT: Way = 1;
/// The cell itself, which no path uses.
pub(super) const STAY: Way = 2;
pub(super) const RIGHT: Way = 3;
pub(super) const DOWN: Way = 4;
/// No link yet.
pub(super) const LOOSE: Way = 5;
/// A sink, for the link back; a source, for the link on.
pub(super) const END: Way = 6;
/// The cell is not open, and never has a link.
pub(super) const CLOSED: Way = 7;

/// The way from the place that `way` leads to, back to the cell.
pub(super) const fn reverse(way: Way) -> Way {
    DOWN - way
}

/// The link *back* towards the sinks, the link *on* towards the sources, and whether the cell is at
/// the start or the end of its row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links(pub(super) u8);

impl Links {
    pub(super) const STARTS_ROW: u8 = 0x40;
    pub(super) const ENDS_ROW: u8 = 0x80;

    #[inline(always)]
    pub(super) const fn new(back: Way, on: Way) -> Self {
        Self(back * 8 + on)
    }

    /// The links of `cell`. Outside the grid, cells are closed.
    #[inline(always)]
    pub(super) fn at(links: &[u8], cell: usize) -> Self {
        links.get(cell).map_or(Self::new(CLOSED, CLOSED), |byte| Self(*byte))
    }

    #[inline(always)]
    pub(super) const fn back(self) -> Way {
        self.0 / 8 % 8
    }

    #[inline(always)]
    pub(super) const fn on(self) -> Way {
        self.0 % 8
    }

    #[inline(always)]
    pub(super) const fn with_back(self, way: Way) -> Self {
        Self((self.0 & !0o70) + way * 8)
    }

    #[inline(always)]
    pub(super) const fn with_on(self, way: Way) -> Self {
        Self((self.0 & !0o07) + way)
    }

    /// The cells above, to the left, itself, to the right and below. One that does not exist has an
    /// index past the last.
    #[inline(always)]
    pub(super) const fn places(self, cell: usize, cols: usize) -> [usize; 5] {
        let left = if self.0 & Self::STARTS_ROW == 0 { cell.wrapping_sub(1) } else { usize::MAX };
        let right = if self.0 & Self::ENDS_ROW == 0 { cell.wrapping_add(1) } else { usize::MAX };
        [cell.wrapping_sub(cols), left, cell, right, cell.wrapping_add(cols)]
    }
}

/// The cell that `way` leads to from `cell`, if it leads to one.
#[inline(always)]
pub(super) fn follow(cell: usize, way: Way, cols: usize) -> Option<usize> {
    let steps = [cols.wrapping_neg(), usize::MAX, 0, 1, cols];
    steps.get(usize::from(way)).map(|step| cell.wrapping_add(*step))
}
