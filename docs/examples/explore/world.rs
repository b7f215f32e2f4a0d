//! The world that the robot does not know, its noisy sensor, and the judge of its moves.

use core::fmt::{self, Write};

use gridbits::{Cell, Corners, Error, Moves, Outside, Rect, scratch, to_offset};

use super::robot::{EMPTY, Map, RADIUS, RAYS, Reading, Robot, SIDE};

pub const START: Cell = (4, 4);
pub const GOAL: Cell = (SIDE - 5, SIDE - 5);
/// The percentage of hits that are reported a cell short, unless another is asked for.
pub const USUAL_NOISE: usize = 5;
/// A run that takes longer has failed. It is time to visit every cell five times.
const MOST_TICKS: usize = 5 * SIDE * SIDE;

pub struct World {
    walls: Map,
    /// Where the robot's centre is truly safe.
    floor: Map,
    noise: usize,
    seed: u32,
}

pub struct Outcome {
    pub has_arrived: bool,
    pub collisions: usize,
    pub trail: Map,
}

impl World {
    /// Run `number`'s own world, drawn again until the robot has a way through.
    pub fn new(number: u32, noise: usize) -> Result<Self, Error> {
        let mut world = Self::with_walls(EMPTY, number, noise)?;
        loop {
            world.build_rooms()?;
            world.find_floor()?;
            if world.has_way_through()? {
                return Ok(world);
            }
        }
    }

    /// A world of these walls, with run `number`'s noise.
    pub fn with_walls(walls: Map, number: u32, noise: usize) -> Result<Self, Error> {
        let mut world = Self { walls, floor: EMPTY, noise, seed: number };
        world.find_floor()?;
        Ok(world)
    }

    pub fn has_way_through(&self) -> Result<bool, Error> {
        let scratch = &mut [0; scratch::path(SIDE, SIDE)];
        Ok(self.floor.path(START, GOAL, Moves::Eight, scratch)?.is_some())
    }

    fn find_floor(&mut self) -> Result<(), Error> {
        self.walls.dilate_disc_into(&mut self.floor, RADIUS, Outside::Set)?;
        self.floor.invert();
        Ok(())
    }

    /// Nine rooms with doors and furniture.
    fn build_rooms(&mut self) -> Result<(), Error> {
        self.walls.fill(false);
        for wall in [SIDE / 3, SIDE * 2 / 3] {
            self.walls.fill_rect(Rect { rows: wall..wall + 1, cols: 0..SIDE }, true);
            self.walls.fill_rect(Rect { rows: 0..SIDE, cols: wall..wall + 1 }, true);
        }
        for door in 0..12 {
            // Some doors are too narrow, and some only just wide enough.
            let wall = SIDE * (1 + door % 2) / 3;
            let room = SIDE * (door % 3) / 3;
            let first = room + 1 + self.random(12);
            let across = wall..wall + 1;
            let along = first..first + 3 + self.random(6);
            let (rows, cols) = if door < 6 { (across, along) } else { (along, across) };
            self.walls.fill_rect(Rect { rows, cols }, false);
        }
        for _ in 0..16 {
            let [rows, cols] = [(); 2].map(|()| {
                let first = self.random(SIDE - 6);
                first..first + 1 + self.random(6)
            });
            self.walls.fill_rect(Rect { rows, cols }, true);
        }
        Ok(())
    }

    /// A number below `limit`, from a linear congruential generator that is the same on any chip.
    fn random(&mut self, limit: usize) -> usize {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (((self.seed >> 16) * limit as u32) >> 16) as usize
    }

    /// The rays end round a square, 16 cells from the robot.
    fn sense(&mut self, at: Cell) -> [Reading; RAYS] {
        let from = to_offset(at);
        core::array::from_fn(|ray| {
            let along = (ray / 4 * 2) as isize - 16;
            let (down, across) = [(-16, along), (along, 16), (16, -along), (-along, -16)][ray % 4];
            let end = (from.0 + down, from.1 + across);
            let mut hit = self.walls.first_on_line(from, end, Corners::Block);
            if let Some(wall) = hit
                && self.random(100) < self.noise
            {
                hit = self.walls.line(to_offset(wall), from).nth(1);
            }
            Reading { end, hit }
        })
    }

    /// Lets a robot drive, whose `tick` gives each move. A move that collides is not made.
    pub fn run(
        &mut self,
        mut tick: impl FnMut(Cell, &[Reading; RAYS]) -> Result<Cell, Error>,
    ) -> Result<Outcome, Error> {
        let mut at = START;
        let mut collisions = 0;
        let mut trail = EMPTY;
        for _ in 0..MOST_TICKS {
            let to = tick(at, &self.sense(at))?;
            let is_step = at.0.abs_diff(to.0) <= 1 && at.1.abs_diff(to.1) <= 1;
            if is_step && self.floor.is_drivable(at, to) {
                at = to;
            } else {
                collisions += 1;
            }
            trail.set(at, true)?;
            if at == GOAL {
                break;
            }
        }
        Ok(Outcome { has_arrived: at == GOAL, collisions, trail })
    }
}

/// The robot's trail is `*`. A wall is `#` if it is on the robot's map, and `+` if it is not.
pub struct Picture<'a> {
    pub world: &'a World,
    pub robot: &'a Robot,
    pub trail: &'a Map,
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = [(self.trail, '*'), (&self.robot.walls, '#'), (&self.world.walls, '+')];
        for row in 0..SIDE {
            for col in 0..SIDE {
                let mark = marks.iter().find(|(map, _)| map.get((row, col)) == Some(true));
                f.write_char(mark.map_or('.', |&(_, mark)| mark))?;
            }
            writeln!(f)?;
        }
        writeln!(f, "It found its leg blocked {} times.", self.robot.replans)
    }
}
