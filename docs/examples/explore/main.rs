//! A round robot crosses a world that it does not know, with a noisy range sensor.
//!
//!     cargo run --release --example explore -- [RUNS] [--noise PERCENT] [--world WORLD.pbm]
//!
//! It prints `ARRIVED COLLISIONS` over that many runs. With no RUNS, it draws one run. PERCENT of
//! the hits, by default 5, are reported a cell short. Each run has a world of its own, unless WORLD
//! gives one of 64 × 64, in which 1 is a wall.

#[path = "../netpbm/mod.rs"]
#[expect(dead_code, reason = "a PBM has no use for its sample for white")]
mod netpbm;
mod robot;
#[cfg(test)]
mod tests;
mod world;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::str::FromStr;
use std::{env, error::Error, process::ExitCode};

use robot::{EMPTY, Map, Robot, SIDE};
use world::{GOAL, Picture, START, USUAL_NOISE, World};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "expected [RUNS] [--noise PERCENT] [--world WORLD.pbm]";

#[derive(Default)]
struct Options {
    runs: Option<u32>,
    noise: Option<usize>,
    walls: Option<Map>,
}

impl Options {
    fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Self> {
        let mut options = Self::default();
        while let Some(arg) = args.next() {
            if arg == "--noise" && options.noise.is_none() {
                let percent = args.next().and_then(number).filter(|&percent| percent <= 100);
                options.noise = Some(percent.ok_or("--noise needs a whole number from 0 to 100")?);
            } else if arg == "--world" && options.walls.is_none() {
                options.walls = Some(read_walls(&args.next().ok_or("--world needs a PBM file")?)?);
            } else if let (None, Some(runs)) = (options.runs, number(&arg)) {
                options.runs = Some(runs);
            } else {
                Err(format!("{USAGE}, not {arg:?}"))?;
            }
        }
        Ok(options)
    }

    fn world(&self, number: u32) -> Result<World> {
        let noise = self.noise.unwrap_or(USUAL_NOISE);
        Ok(match &self.walls {
            Some(walls) => World::with_walls(walls.clone(), number, noise)?,
            None => World::new(number, noise)?,
        })
    }
}

fn number<T: FromStr>(text: impl AsRef<OsStr>) -> Option<T> {
    text.as_ref().to_str()?.parse().ok()
}

fn read_walls(path: &OsStr) -> Result<Map> {
    let netpbm::Image { rows, cols, samples, .. } = netpbm::read(path, "PBM")?;
    if (rows, cols) != (SIDE, SIDE) {
        Err(format!("{path:?}: it has {cols} x {rows} pixels, and a world has {SIDE} x {SIDE}"))?;
    }
    let mut walls = EMPTY;
    // A PBM's 1 is black, which is the sample 0.
    walls.fill_with(|(row, col)| samples[row * SIDE + col] == 0)?;
    if !World::with_walls(walls.clone(), 0, 0)?.has_way_through()? {
        Err(format!("{path:?}: the robot has no way from {START:?} to {GOAL:?}; black is a wall"))?;
    }
    Ok(walls)
}

fn draw(options: &Options) -> Result<String> {
    let world = &mut options.world(0)?;
    let robot = &mut Robot::new(START, GOAL);
    let trail = &world.run(|at, readings| robot.tick(at, readings))?.trail;
    Ok(Picture { world, robot, trail }.to_string())
}

/// How many runs arrive, and the collisions in all.
fn tally(options: &Options, runs: u32) -> Result<(u32, usize)> {
    let mut arrived = 0;
    let mut collisions = 0;
    for number in 0..runs {
        let mut robot = Robot::new(START, GOAL);
        let outcome = options.world(number)?.run(|at, readings| robot.tick(at, readings))?;
        arrived += u32::from(outcome.has_arrived);
        collisions += outcome.collisions;
    }
    Ok((arrived, collisions))
}

fn run() -> Result<()> {
    let options = Options::parse(env::args_os().skip(1))?;
    let text = match options.runs {
        None => draw(&options)?,
        Some(runs) => {
            let (arrived, collisions) = tally(&options, runs)?;
            format!("{arrived} {collisions}\n")
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn main() -> ExitCode {
    let result = run().inspect_err(|error| eprintln!("explore: {error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
