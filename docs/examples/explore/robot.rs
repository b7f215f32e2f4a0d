//! The robot's firmware, which needs neither `std` nor a heap. It takes unseen ground to be floor.

use gridbits::{Cell, Error, Moves, Offset, Op, Outside, OwnedGrid, scratch, to_offset, words_for};

pub const SIDE: usize = 64;
/// Its body is a disc of this radius.
pub const RADIUS: usize = 2;
pub const RAYS: usize = 64;

pub type Map = OwnedGrid<{ words_for(SIDE, SIDE) }>;
const EMPTY: Map = Map::with_const_size::<SIDE, SIDE>();

/// Where a range ray ended.
#[derive(Clone, Copy)]
pub enum Reading {
    Hit(Cell),
    Miss(Offset),
}

pub struct Robot {
    /// What the last tick's rays hit, noise and all.
    hits: Map,
    pub walls: Map,
    /// Where its centre may go.
    floor: Map,
    goal: Cell,
    /// The straight leg that it is driving, and how many cells of that are behind it.
    leg: (Cell, Cell),
    driven: usize,
    /// How often it has found its leg blocked.
    pub replans: usize,
    /// `path` needs the same space on any map, so it never runs out.
    scratch: [u32; scratch::path(SIDE, SIDE)],
}

const _: () = assert!(size_of::<Robot>() <= 8 * 1024);

impl Robot {
    pub const fn new(start: Cell, goal: Cell) -> Self {
        Self {
            hits: EMPTY,
            walls: EMPTY,
            floor: EMPTY,
            goal,
            leg: (start, start),
            driven: 0,
            replans: 0,
            scratch: [0; _],
        }
    }

    /// Takes one tick's readings, and gives the cell to move to: `at`, or one beside it.
    pub fn tick(&mut self, at: Cell, readings: &[Reading; RAYS]) -> Result<Cell, Error> {
        self.mark(at, readings)?;
        let is_blocked = !self.floor.is_drivable(self.leg.0, self.leg.1);
        if is_blocked || at == self.leg.1 {
            self.replans += usize::from(at != self.leg.1);
            let start = self.floor.nearest(at, 1)?;
            if start != Some(at) {
                // A false wall has grown over the robot. It steps clear if it can, or else waits.
                let to = start.filter(|&start| self.is_safe(at, start)).unwrap_or(at);
                self.leg = (to, to);
                return Ok(to);
            }
            (self.leg, self.driven) = ((at, self.plan(at)?), 0);
        }
        Ok(self.drive(at))
    }

    fn mark(&mut self, at: Cell, readings: &[Reading; RAYS]) -> Result<(), Error> {
        let mut known = core::mem::replace(&mut self.hits, EMPTY);
        known.combine(&self.walls, Op::Union)?;
        for &reading in readings {
            let end = match reading {
                Reading::Hit(cell) => self.hits.set(cell, true).map(|()| to_offset(cell))?,
                Reading::Miss(end) => end,
            };
            self.walls.draw_line(to_offset(at), end, false);
        }
        // Noise seldom repeats, so a hit is a wall only where there was one before.
        known.combine(&self.hits, Op::Intersection)?;
        self.walls.combine(&known, Op::Union)?;
        self.walls.dilate_disc_into(&mut self.floor, RADIUS, Outside::Set)?;
        self.floor.invert();
        Ok(())
    }

    /// The end of the first straight leg of a way to the goal.
    fn plan(&mut self, at: Cell) -> Result<Cell, Error> {
        let goal = self.floor.nearest(self.goal, RADIUS + 1)?.unwrap_or(self.goal);
        let Some(path) = self.floor.path(at, goal, Moves::Eight, &mut self.scratch)? else {
            // There is a way, so some wall on the map is false. Look at them all again.
            self.walls.fill(false);
            return Ok(at);
        };
        Ok(self.floor.smooth(path).and_then(|mut points| points.nth(1)).unwrap_or(at))
    }

    /// The leg's next cell or, where the line passes a wall's corner, the cell that goes round that.
    fn drive(&mut self, at: Cell) -> Cell {
        let mut line = self.floor.line(to_offset(self.leg.0), to_offset(self.leg.1));
        let next = line.nth(self.driven + 1).unwrap_or(at);
        let mut ways = [next, (at.0, next.1), (next.0, at.1)].into_iter();
        let to = ways.find(|&to| self.floor.is_drivable(at, to) && self.is_safe(at, to));
        self.driven += usize::from(to == Some(next));
        to.unwrap_or(at)
    }

    /// Whether a step keeps clear of every hit, even one that may yet prove to be noise.
    fn is_safe(&self, at: Cell, to: Cell) -> bool {
        let mut touched = [to, (at.0, to.1), (to.0, at.1)].into_iter().filter(|&cell| cell != at);
        touched.all(|cell| self.hits.nearest(cell, RADIUS) == Ok(None))
    }
}
