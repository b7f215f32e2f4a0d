//! The `gridbits` command: arguments, files, the terminal and child processes.
//!
//! Input flows one way: `input` gives text, `read` makes puzzles of it, they wait in a `queue`,
//! `solve` solves each, and `output` or `explain` writes the answer. `answer` joins those steps.

#![forbid(unsafe_code)]

mod answer;
mod args;
mod check;
mod explain;
mod failure;
mod input;
mod output;
mod queue;
mod read;
mod solve;
mod stress;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::process::ExitCode;

use args::Command;
use clap::CommandFactory;
use failure::{in_file, report, say};
use gridbits::judge::{self, Generator, Kind, Verdicts};
use input::{Input, read_all};
use output::print;
use solve::Fence;

fn main() -> ExitCode {
    match Command::read() {
        Ok(command) => run(command).unwrap_or_else(report),
        Err(status) => status,
    }
}

fn run(command: Command) -> io::Result<ExitCode> {
    // Only wolves has options for these.
    let fence = Fence::default();
    let verdicts = Verdicts { yes_no: false };
    match command {
        Command::Rook(args) => answer::run(Kind::Rook, &args, fence, verdicts)?,
        Command::Bomberman(args) => answer::run(Kind::Bomberman, &args, fence, verdicts)?,
        Command::Wolves { solve, fence, yes_no } => {
            answer::run(Kind::Wolves, &solve, fence, Verdicts { yes_no })?
        }
        Command::Validate { puzzle, file } => {
            let mut input = Input::open(file.as_deref(), read::what_to_type(puzzle))?;
            let text = read_all(&input.name.clone(), &mut input)?;
            judge::validate(puzzle, &text).map_err(|why| in_file(&input.name, why))?;
        }
        Command::Check(args) => return Ok(check::run(&args)),
        Command::Gen { puzzle, seed, size } => {
            let picked = seed.unwrap_or_else(random_seed);
            if seed.is_none() {
                say(format_args!("seed {picked}"));
            }
            print(&Generator::new(picked).any(puzzle, size).text())?;
        }
        Command::Stress(args) => return stress::run(&args, args.seed.unwrap_or_else(random_seed)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "gridbits", &mut script);
            print(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Short enough to type.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
