//! The successors of a jump point, by jump point search (Harabor and Grastien, 2011).
//!
//! Among equally short routes, the search looks only at those that take their diagonal steps first.
//! So it scans a quadrant by walking its diagonal, and from each cell there it sends one ray along
//! the row and one along the column. Here a scan from `S` finds two jump points, `J`:
//!
//! ```text
//! . . . . . . # # .
//! . S - - - - - - J
//! . | \ - - - - - #
//! # | | \ - - - - #
//! . J # # # # # # #
//! ```
//!
//! The rays along the columns advance together, as the bits of one word, so the map needs no
//! transposed copy. A scan covers 30 columns, which leaves a bit on each side to see the walls
//! beside them. If the diagonal runs on, its last cell is a jump point too. That bounds the work,
//! and puts off the diagonals that lead away from the goal.

use super::jump::{ALL_QUADRANTS, DOWN, Jump, LEFT, Quadrants, RIGHT, RayCaster, UP};
use super::jump::{beyond, forward, openings};
use super::strip::Strip;
use crate::Cell;
use crate::grid::kernel::row::{self, WORD};

impl RayCaster<'_> {
    /// Gives `found` the jump points in these quadrants of `from`.
    #[inline]
    pub(super) fn scan(&self, from: Cell, mut quadrants: Quadrants, found: &mut impl FnMut(Jump)) {
        while quadrants != 0 {
            let quadrant = quadrants & quadrants.wrapping_neg();
            quadrants &= !quadrant;
            let heading = if quadrant & UP != 0 { UP } else { DOWN };
            if quadrant & RIGHT != 0 {
                self.scan_quadrant::<true>(from, heading, found);
            } else {
                self.scan_quadrant::<false>(from, heading, found);
            }
        }
    }

    #[inline(never)]
    fn scan_quadrant<const RIGHTWARDS: bool>(
        &self,
        from: Cell,
        heading: Quadrants,
        found: &mut impl FnMut(Jump),
    ) {
        let (first, last) = if RIGHTWARDS { (1, WORD - 2) } else { (WORD - 2, 1) };
        let mut scan = QuadrantScan::new(self, from, first, heading);
        let mut diagonal = row::bit(first);
        loop {
            scan.send_along_row::<RIGHTWARDS>(diagonal, found);
            scan.rays |= diagonal;

            let pair = diagonal | forward::<RIGHTWARDS>(diagonal);
            if scan.here & scan.ahead & pair != pair {
                break;
            }
            scan.advance(found);
            diagonal = forward::<RIGHTWARDS>(diagonal);
            if diagonal & (row::bit(last) | scan.goal) != 0 {
                let cell = scan.cell(diagonal.trailing_zeros() as usize);
                found(Jump { cell, ways: heading & if RIGHTWARDS { RIGHT } else { LEFT } });
                break;
            }
        }
        while scan.rays & scan.ahead != 0 {
            scan.advance(found);
        }
    }
}

/// A scan at one row. Each `u32` has a bit for each column of the strip.
struct QuadrantScan<'a> {
    caster: &'a RayCaster<'a>,
    strip: Strip<'a>,
    /// `UP` or `DOWN`.
    heading: Quadrants,
    /// The open cells of the last row, of this one and of the next.
    behind: u32,
    here: u32,
    ahead: u32,
    /// The rays that are running along the columns.
    rays: u32,
    /// The goal's column, and the same if the goal is in this row.
    goal_column: u32,
    goal: u32,
}

impl<'a> QuadrantScan<'a> {
    #[inline(always)]
    fn new(caster: &'a RayCaster<'a>, from: Cell, at: usize, heading: Quadrants) -> Self {
        let strip = Strip::new(caster, from, at, heading);
        let (behind, here, ahead) = (strip.read(-1), strip.read(0), strip.read(1));
        let goal_at = caster.goal.1.wrapping_sub(strip.left);
        let goal_column = if goal_at < WORD { row::bit(goal_at) } else { 0 };
        let goal = if from.0 == caster.goal.0 { goal_column } else { 0 };
        Self { caster, strip, heading, behind, here, ahead, rays: 0, goal_column, goal }
    }

    #[inline(always)]
    fn cell(&self, at: usize) -> Cell {
        (self.strip.row, self.strip.left.wrapping_add(at))
    }

    /// Sends a ray along this row from bit `from`. Most end within the strip, and read no more.
    #[inline(always)]
    fn send_along_row<const RIGHTWARDS: bool>(&self, from: u32, found: &mut impl FnMut(Jump)) {
        let (behind, ahead) =
            (openings::<RIGHTWARDS>(self.behind), openings::<RIGHTWARDS>(self.ahead));
        let stops = (behind | ahead | self.goal | !self.here) & beyond::<RIGHTWARDS>(from);
        if stops == 0 {
            let edge = self.cell(if RIGHTWARDS { WORD - 1 } else { 0 });
            beyond_strip::<RIGHTWARDS>(self.caster, edge, found);
        } else {
            let forced = [(behind, ALL_QUADRANTS & !self.heading), (ahead, self.heading)];
            let jump = Jump::on_row::<RIGHTWARDS>(self.cell(0), stops, self.here, forced);
            jump.into_iter().for_each(found);
        }
    }

    /// Moves on a row, and takes the rays along the columns with it.
    #[inline(always)]
    fn advance(&mut self, found: &mut impl FnMut(Jump)) {
        self.strip.advance();
        (self.behind, self.here, self.ahead) = (self.here, self.ahead, self.strip.read(1));
        self.goal = if self.strip.row == self.caster.goal.0 { self.goal_column } else { 0 };
        self.rays &= self.here;

        let forced = self.here & !self.behind;
        let mut stopped = self.rays & ((forced << 1) | (forced >> 1) | self.goal);
        self.rays &= !stopped;
        while stopped != 0 {
            let at = stopped.trailing_zeros() as usize;
            let (forced, ahead) = (forced >> (at - 1), self.ahead >> (at - 1));
            found(Jump::on_column(self.cell(at), self.heading, forced, ahead));
            stopped &= stopped - 1;
        }
    }
}

/// The rest of a ray that leaves the strip. Inlined, it would crowd the scan out of its registers.
#[inline(never)]
fn beyond_strip<const RIGHTWARDS: bool>(
    caster: &RayCaster<'_>,
    edge: Cell,
    found: &mut impl FnMut(Jump),
) {
    caster.along_row::<RIGHTWARDS>(edge).into_iter().for_each(found);
}
