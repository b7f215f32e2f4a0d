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
mod tools;

use std::io::Write;
use std::process::ExitCode;

use args::{Cli, Command, WolvesStyle};
use clap::CommandFactory;
use failure::Failure;
use gridbits::judge::Puzzle;

fn main() -> ExitCode {
    match Cli::read() {
        Ok(command) => run(command).unwrap_or_else(Failure::report),
        Err(usage) => usage,
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Rook(args) => solve::run(Puzzle::Rook, &args, &WolvesStyle::default())?,
        Command::Wolves(args) => solve::run(Puzzle::Wolves, &args.solve, &args.style)?,
        Command::Bomberman(args) => solve::run(Puzzle::Bomberman, &args, &WolvesStyle::default())?,
        Command::Validate(args) => tools::validate(&args)?,
        Command::Check(args) => return Ok(tools::check(&args)),
        Command::Gen(args) => tools::generate(&args)?,
        Command::Stress(args) => return tools::stress(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridbits", &mut script);
            output::stdout()?.get_mut().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
