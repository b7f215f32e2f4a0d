//! A round robot crosses a world that it does not know, with a noisy range sensor.
//!
//!     cargo run --release --example explore -- [RUNS]
//!
//! It prints `ARRIVED COLLISIONS` over that many worlds. With no argument, it draws one run.

mod robot;
mod world;

use std::io::{self, Write};
use std::{env, error::Error, process::ExitCode};

use robot::Robot;
use world::{GOAL, Picture, START, World};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn draw() -> Result<String> {
    let (world, robot) = (&mut World::new(0)?, &mut Robot::new(START, GOAL));
    let trail = &world.run(|at, readings| robot.tick(at, readings))?.trail;
    Ok(Picture { world, robot, trail }.to_string())
}

/// How many runs arrive, the collisions in all, and how many runs had to plan again.
fn tally(runs: u32) -> Result<[usize; 3]> {
    let [mut arrived, mut collisions, mut replanned] = [0; 3];
    for number in 0..runs {
        let mut robot = Robot::new(START, GOAL);
        let outcome = World::new(number)?.run(|at, readings| robot.tick(at, readings))?;
        arrived += usize::from(outcome.has_arrived);
        collisions += outcome.collisions;
        replanned += usize::from(robot.replans > 0);
    }
    Ok([arrived, collisions, replanned])
}

fn run() -> Result<()> {
    let text = match &env::args_os().collect::<Vec<_>>()[..] {
        [_] => draw()?,
        [_, runs] => {
            let runs = runs.to_string_lossy().parse().or(Err("RUNS must be a number"))?;
            let [arrived, collisions, _] = tally(runs)?;
            format!("{arrived} {collisions}\n")
        }
        _ => Err("expected no arguments, or RUNS")?,
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn main() -> ExitCode {
    let result = run().inspect_err(|error| eprintln!("explore: {error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn the_robot_arrives_unhurt_in_worlds_that_make_it_plan_again() {
    let [arrived, collisions, replanned] = tally(100).unwrap();
    assert!(arrived >= 95);
    assert_eq!((collisions, replanned), (0, 100));
}
