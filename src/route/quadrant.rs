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

use super::compass::{Heading, Quadrants, Side, lowest_bit};
use super::jump::{Ahead, Jump, RowCells};
use super::ray::RayCaster;
use super::strip::Strip;
use crate::Cell;
use crate::grid::kernel::row::{self, WORD};

/// The places in a word of the first and the last of a scan's columns.
const LEFTMOST: usize = 1;
const RIGHTMOST: usize = WORD - 2;

impl RayCaster<'_> {
    /// Gives `found` the jump points in these quadrants of `from`.
    pub(super) fn scan(&self, from: Cell, quadrants: Quadrants, found: &mut impl FnMut(Jump)) {
        for &heading in &[Heading::Up, Heading::Down] {
            if quadrants.has(heading, Side::Left) {
                self.scan_quadrant(from, heading, Side::Left, found);
            }
            if quadrants.has(heading, Side::Right) {
                self.scan_quadrant(from, heading, Side::Right, found);
            }
        }
    }

    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn scan_quadrant(
        &self,
        from: Cell,
        heading: Heading,
        side: Side,
        found: &mut impl FnMut(Jump),
    ) {
        let (first_at, last_bit) = match side {
            Side::Left => (RIGHTMOST, row::bit(LEFTMOST)),
            Side::Right => (LEFTMOST, row::bit(RIGHTMOST)),
        };
        let mut scan = QuadrantScan::new(self, from, first_at, heading);
        let mut diagonal = row::bit(first_at);
        loop {
            scan.send_along_row(side, diagonal, found);
            scan.rays |= diagonal;

            // A diagonal step needs all four cells of its square to be open.
            let next = side.forward(diagonal);
            if (diagonal | next) & !(scan.here & scan.ahead) != 0 {
                break;
            }
            scan.advance(found);
            diagonal = next;
            if diagonal & (last_bit | scan.goal) != 0 {
                let cell = scan.strip.cell(lowest_bit(diagonal));
                let quadrants = Quadrants::between(heading, side);
                found(Jump { cell, quadrants, ahead: Ahead::MaybeOpen });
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
    heading: Heading,
    /// The open cells of the last row, of this one and of the next.
    behind: u32,
    here: u32,
    ahead: u32,
    /// The rays that are running along the columns.
    rays: u32,
    goal_column: u32,
    /// `goal_column` while the scan is in the goal's row; otherwise 0.
    goal: u32,
}

impl<'a> QuadrantScan<'a> {
    /// A scan that has `from` at bit `at`.
    fn new(caster: &'a RayCaster<'a>, from: Cell, at: usize, heading: Heading) -> Self {
        let strip = Strip::new(&caster.map, from, at, heading);
        let goal_at = caster.goal.1.wrapping_sub(strip.left);
        let goal_column = if goal_at < WORD { row::bit(goal_at) } else { 0 };
        Self {
            caster,
            heading,
            behind: strip.read(-1),
            here: strip.read(0),
            ahead: strip.read(1),
            strip,
            rays: 0,
            goal_column,
            goal: if from.0 == caster.goal.0 { goal_column } else { 0 },
        }
    }

    /// Sends a ray along this row from bit `from`. Most end within the strip, and read no more.
    #[inline(always)]
    fn send_along_row(&self, side: Side, from: u32, found: &mut impl FnMut(Jump)) {
        let cells = RowCells {
            origin: self.strip.cell(0),
            open: self.here,
            heading: self.heading,
            next_row_openings: side.openings(self.ahead),
            previous_row_openings: side.openings(self.behind),
        };
        let openings = cells.next_row_openings | cells.previous_row_openings;
        let stops = (openings | self.goal | !self.here) & side.beyond(from);
        let jump = if stops != 0 {
            Jump::on_row(&cells, side, stops)
        } else {
            let edge = self.strip.cell(if side == Side::Right { WORD - 1 } else { 0 });
            self.caster.along_row(edge, side)
        };
        if let Some(jump) = jump {
            found(jump);
        }
    }

    /// Moves on a row, and takes the rays along the columns with it.
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn advance(&mut self, found: &mut impl FnMut(Jump)) {
        self.strip.advance();
        self.behind = self.here;
        self.here = self.ahead;
        self.ahead = self.strip.read(1);
        self.goal = if self.strip.row == self.caster.goal.0 { self.goal_column } else { 0 };
        self.rays &= self.here;

        let openings = self.here & !self.behind;
        let mut stopped = self.rays & ((openings << 1) | (openings >> 1) | self.goal);
        self.rays &= !stopped;
        while stopped != 0 {
            let at = lowest_bit(stopped);
            let trio = |cells: u32| (cells >> (at - 1)) as u8;
            let cell = self.strip.cell(at);
            found(Jump::on_column(cell, self.heading, trio(openings), trio(self.ahead)));
            stopped &= stopped - 1;
        }
    }
}
