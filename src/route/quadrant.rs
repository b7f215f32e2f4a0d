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

use super::jump::{DOWN, Jump, LEFT, Quadrants, RIGHT, UP, beyond, forward, lowest_bit, openings};
use super::ray::RayCaster;
use super::strip::Strip;
use crate::Cell;
use crate::grid::kernel::row::{self, WORD};

impl RayCaster<'_> {
    /// Gives `found` the jump points in these quadrants of `from`.
    #[inline]
    pub(super) fn scan(&self, from: Cell, quadrants: Quadrants, found: &mut impl FnMut(Jump)) {
        for heading in [UP, DOWN] {
            if quadrants & heading & LEFT != 0 {
                self.scan_side::<LEFT>(from, heading, found);
            }
            if quadrants & heading & RIGHT != 0 {
                self.scan_side::<RIGHT>(from, heading, found);
            }
        }
    }

    /// Compiles the scan once for each side, except on the AVR, where both share it to save flash.
    #[inline(never)]
    fn scan_side<const SIDE: Quadrants>(
        &self,
        from: Cell,
        heading: Quadrants,
        found: &mut impl FnMut(Jump),
    ) {
        self.scan_quadrant(from, heading, SIDE, found);
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn scan_quadrant(
        &self,
        from: Cell,
        heading: Quadrants,
        side: Quadrants,
        found: &mut impl FnMut(Jump),
    ) {
        let (first, last) = if side == RIGHT { (1, WORD - 2) } else { (WORD - 2, 1) };
        let (mut diagonal, last) = (row::bit(first), row::bit(last));
        let mut scan = QuadrantScan::new(self, from, first, heading);
        loop {
            scan.send_along_row(side, diagonal, found);
            scan.rays |= diagonal;

            let next = forward(side, diagonal);
            if (diagonal | next) & !(scan.here & scan.ahead) != 0 {
                break;
            }
            scan.advance(found);
            diagonal = next;
            if diagonal & (last | scan.goal) != 0 {
                found(Jump { cell: scan.strip.cell(lowest_bit(diagonal)), ways: heading & side });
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
        let strip = Strip::new(&caster.map, from, at, heading == UP);
        let (behind, here, ahead) = (strip.read(-1), strip.read(0), strip.read(1));
        let goal_at = caster.goal.1.wrapping_sub(strip.left);
        let goal_column = if goal_at < WORD { row::bit(goal_at) } else { 0 };
        let goal = if from.0 == caster.goal.0 { goal_column } else { 0 };
        Self { caster, strip, heading, behind, here, ahead, rays: 0, goal_column, goal }
    }

    /// Sends a ray along this row from bit `from`. Most end within the strip, and read no more.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn send_along_row(&self, side: Quadrants, from: u32, found: &mut impl FnMut(Jump)) {
        let (behind, ahead) = (openings(side, self.behind), openings(side, self.ahead));
        let stops = (behind | ahead | self.goal | !self.here) & beyond(side, from);
        if stops == 0 {
            let edge = self.strip.cell(if side == RIGHT { WORD - 1 } else { 0 });
            return beyond_strip(self.caster, edge, side, found);
        }
        let (origin, rows) = (self.strip.cell(0), [behind, self.here, ahead]);
        if let Some(jump) = Jump::on_row(origin, side, self.heading, stops, rows) {
            found(jump);
        }
    }

    /// Moves on a row, and takes the rays along the columns with it.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn advance(&mut self, found: &mut impl FnMut(Jump)) {
        self.strip.advance();
        (self.behind, self.here, self.ahead) = (self.here, self.ahead, self.strip.read(1));
        self.goal = if self.strip.row == self.caster.goal.0 { self.goal_column } else { 0 };
        self.rays &= self.here;

        let forced = self.here & !self.behind;
        let mut stopped = self.rays & ((forced << 1) | (forced >> 1) | self.goal);
        self.rays &= !stopped;
        while stopped != 0 {
            let at = lowest_bit(stopped);
            let (forced, ahead) = (forced >> (at - 1), self.ahead >> (at - 1));
            found(Jump::on_column(
                self.strip.cell(at),
                self.heading,
                forced as usize,
                ahead as usize,
            ));
            stopped &= stopped - 1;
        }
    }
}

/// The rest of a ray that leaves the strip. Inlined, it would crowd the scan out of its registers.
#[inline(never)]
fn beyond_strip(caster: &RayCaster<'_>, edge: Cell, side: Quadrants, found: &mut impl FnMut(Jump)) {
    let jump =
        if side == RIGHT { caster.along_row(edge, RIGHT) } else { caster.along_row(edge, LEFT) };
    if let Some(jump) = jump {
        found(jump);
    }
}
