//! Lengths of the form a + b√2, compared exactly in integers.
//!
//! A straight step costs `STRAIGHT` and a diagonal one `DIAGONAL`. Their ratio is a convergent of
//! the continued fraction of √2, so no fraction with a smaller denominator lies between the two.
//! Costs therefore order two routes as their true lengths do, as long as their counts of diagonal
//! steps differ by less than `STRAIGHT`, which is more than a map has cells.

use core::ops::{Add, Neg};

use super::MAX_CELLS;
use crate::Cell;

const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;

// The solutions of Pell's equation are the convergents.
const _: () = assert!(DIAGONAL * DIAGONAL + 1 == 2 * STRAIGHT * STRAIGHT);
const _: () = assert!(STRAIGHT > MAX_CELLS as u64);

/// A length as counts of steps, which a small CPU adds much faster than it works out costs. The
/// counts wrap, so that it can also be the difference of two lengths.
#[derive(Clone, Copy)]
pub(super) struct Length {
    steps: u32,
    /// How many of the steps are diagonal.
    diagonals: u32,
}

impl Length {
    /// The octile distance: the length of a shortest route where nothing is in the way.
    pub(super) fn between(from: Cell, to: Cell) -> Self {
        let apart = |from: usize, to: usize| (from as i32 - to as i32).unsigned_abs();
        let rows = apart(from.0, to.0);
        let cols = apart(from.1, to.1);
        Self { steps: rows.max(cols), diagonals: rows.min(cols) }
    }

    /// The cost of a length whose count of diagonals, alone, may be negative.
    pub(super) fn cost(self) -> u64 {
        let extra = i64::from(self.diagonals.cast_signed()) * (DIAGONAL - STRAIGHT).cast_signed();
        (u64::from(self.steps) * STRAIGHT).wrapping_add_signed(extra)
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, Self { steps, diagonals }: Self) -> Self {
        Self {
            steps: self.steps.wrapping_add(steps),
            diagonals: self.diagonals.wrapping_add(diagonals),
        }
    }
}

impl Neg for Length {
    type Output = Self;

    fn neg(self) -> Self {
        Self { steps: self.steps.wrapping_neg(), diagonals: self.diagonals.wrapping_neg() }
    }
}

/// No map that a test can search is large enough to hold the closest of these.
#[test]
fn the_nearest_ties_fall_the_right_way() {
    let mut straight = 1;
    let mut diagonal = 1;
    while diagonal <= MAX_CELLS {
        let costs = [(straight, 0), (diagonal, diagonal)]
            .map(|(steps, diagonals)| Length { steps, diagonals }.cost());
        let squares = [u64::from(straight).pow(2), 2 * u64::from(diagonal).pow(2)];
        assert_eq!(costs[0].cmp(&costs[1]), squares[0].cmp(&squares[1]), "{diagonal}");
        let next_diagonal = straight + diagonal;
        straight = next_diagonal + diagonal;
        diagonal = next_diagonal;
    }
}
