//! The robot's firmware, which needs neither `std` nor a heap.
//!
//! It plans as if unseen ground were floor, and steps only onto ground that its rays have crossed.
//! Noise makes a hit too short, never too long, so that ground is truly clear.

use gridbits::{
    Cell, Corners, Error, Moves, Offset, Op, Outside, OwnedGrid, scratch, to_offset, words_for,
};

pub const SIDE: usize = 64;
/// Its body is a disc of this radius.
pub const RADIUS: usize = 2;
pub const RAYS: usize = 64;

pub type Map = OwnedGrid<{ words_for(SIDE, SIDE) }>;
pub const EMPTY: Map = Map::with_const_size::<SIDE, SIDE>();

/// One range ray: how far it could have gone, and what stopped it.
#[derive(Clone, Copy)]
pub struct Reading {
    pub end: Offset,
    pub hit: Option<Cell>,
}

pub struct Robot {
    /// The cells that no ray has passed through.
    unseen: Map,
    /// The cells that rays have hit, noise and all.
    hits: Map,
    /// The unseen cells that rays have hit in more than one tick.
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
    pub fn new(start: Cell, goal: Cell) -> Self {
        let mut unseen = EMPTY;
        unseen.fill(true);
        Self {
            unseen,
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
        let is_driven = at == self.leg.1;
        let is_blocked = !self.floor.is_drivable(self.leg.0, self.leg.1);
        if is_driven || is_blocked {
            self.replans += usize::from(!is_driven);
            self.leg = (at, self.plan(at)?);
            self.driven = 0;
        }
        Ok(self.drive(at))
    }

    fn mark(&mut self, at: Cell, readings: &[Reading; RAYS]) -> Result<(), Error> {
        let hits = readings.iter().filter_map(|reading| reading.hit);
        // Noise seldom repeats, so a hit is a wall only where an earlier tick had one too.
        for hit in hits.clone().filter(|&hit| self.hits.get(hit) == Some(true)) {
            self.walls.set(hit, true)?;
        }
        for hit in hits {
            self.hits.set(hit, true)?;
        }
        for reading in readings {
            self.unseen.clear_ray(to_offset(at), reading.end, Corners::Block, reading.hit);
        }
        self.walls.combine(&self.unseen, Op::Intersection)?;
        self.walls.dilate_disc_into(&mut self.floor, RADIUS, Outside::Set)?;
        self.floor.invert();
        Ok(())
    }

    /// The end of the first straight leg of a way to the goal.
    fn plan(&mut self, at: Cell) -> Result<Cell, Error> {
        let Some(path) = self.floor.path(at, self.goal, Moves::Eight, &mut self.scratch)? else {
            // There is a way, so some wall on the map is false. Look at them all again.
            self.walls.fill(false);
            self.hits.fill(false);
            return Ok(at);
        };
        // The map will change, so only the start of the path is worth smoothing.
        let legs = self.floor.smooth(path.take(SIDE / 2));
        Ok(legs.and_then(|mut points| points.nth(1)).unwrap_or(at))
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

    /// Whether rays have crossed all the ground that the body covers on a step.
    fn is_safe(&self, at: Cell, to: Cell) -> bool {
        let mut touched = [to, (at.0, to.1), (to.0, at.1)].into_iter();
        touched.all(|cell| self.unseen.nearest(cell, RADIUS) == Ok(None))
    }
}
