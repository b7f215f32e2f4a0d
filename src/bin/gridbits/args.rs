//! The command line, and its help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use gridbits::judge::Verdicts;

const ROOK: &str = "\
rook: eight rows of eight digits: 0 empty, 1 the king, 2 an enemy rook, 3 any other piece.

    0 3 0 0 0 0 0 0
    3 1 0 0 0 0 2 0     gives   1
    0 0 0 0 0 0 0 0
    (five more rows)";

const WOLVES: &str = "\
wolves: a header `R C`, then R rows of C cells: . empty, S sheep, W wolf, D fence.

    2 4                         1
    W..S                gives   WD.S
    ....                        D...";

const BOMBERMAN: &str = "\
bomberman: a header `R C N`, then R rows of C cells: . empty, O (the letter) a bomb.

    2 4 3
    O...                gives   ..OO
    ....                        .OOO";

/// Solve three grid puzzles.
#[derive(Parser)]
#[command(version, after_help = format!("Formats:\n\n{ROOK}\n\n{WOLVES}\n\n{BOMBERMAN}"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print 1 if a rook can take the king, else 0
    #[command(after_help = ROOK)]
    Rook(SolveArgs),
    /// Fence the wolves off from the sheep, or print 0 if that cannot be done
    #[command(after_help = WOLVES)]
    Wolves(WolvesArgs),
    /// Print the bombs after N seconds
    #[command(after_help = BOMBERMAN)]
    Bomberman(SolveArgs),
}

#[derive(Args)]
pub struct SolveArgs {
    /// Print for a person instead of a judge
    #[arg(long)]
    pub explain: bool,
    /// One or more puzzles; standard input if missing or `-`
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct WolvesArgs {
    #[command(flatten)]
    pub solve: SolveArgs,
    #[command(flatten)]
    pub style: WolvesStyle,
}

#[derive(Args, Default)]
pub struct WolvesStyle {
    /// Where the fences go
    #[arg(long, value_enum, default_value_t)]
    pub fence: FenceArg,
    /// Print Yes or No for 1 or 0, as Codeforces wants
    #[arg(long)]
    pub yes_no: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum FenceArg {
    /// On every empty cell beside a wolf
    #[default]
    Wolves,
    /// On every empty cell beside a sheep
    Sheep,
    /// On as few cells as possible
    Minimum,
}

pub fn verdicts(yes_no: bool) -> Verdicts {
    if yes_no { Verdicts::YesNo } else { Verdicts::Digits }
}
