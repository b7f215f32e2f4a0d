//! The `gridbits` command: arguments, files, the terminal and child processes.

#![forbid(unsafe_code)]

mod args;
mod explain;
mod failure;
mod input;
mod load;
mod output;
mod progress;
mod solve;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use failure::Failure;
use gridbits::judge::Puzzle;

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(Failure::report)
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Rook(args) => solve::run(Puzzle::Rook, &args, &Default::default()),
        Command::Wolves(args) => solve::run(Puzzle::Wolves, &args.solve, &args.style),
        Command::Bomberman(args) => solve::run(Puzzle::Bomberman, &args, &Default::default()),
    }?;
    Ok(ExitCode::SUCCESS)
}
