//! The command line, and its help.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, value_parser};
use clap_complete::Shell;
use gridbits::judge::Kind;

use crate::failure::report;
use crate::read::{LONGEST_SIDE, check_limits};
use crate::solve::Fence;

/// How `check` exits when the fault is not the contestant's, wrong usage included.
pub const CANNOT_JUDGE: u8 = 3;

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

const CHECK_CODES: &str = "\
Exit status: 0 right, 1 wrong answer, 2 OUTPUT is missing or not in the answer's format,
3 bad or missing INPUT or ANSWER, or wrong usage.";

/// Solve three grid puzzles, and judge other solutions to them.
#[derive(Parser)]
#[command(version, after_help = format!("Formats:\n\n{ROOK}\n\n{WOLVES}\n\n{BOMBERMAN}"))]
pub enum Command {
    /// Print 1 if a rook can take the king, else 0
    #[command(after_help = ROOK)]
    Rook(SolveArgs),
    /// Fence the wolves off from the sheep, or print 0 if that cannot be done
    #[command(after_help = WOLVES)]
    Wolves {
        #[command(flatten)]
        solve: SolveArgs,
        /// Where the fences go
        #[arg(long, value_enum, default_value_t)]
        fence: Fence,
        /// Print Yes or No for 1 or 0, as Codeforces wants
        #[arg(long)]
        yes_no: bool,
    },
    /// Print the bombs after N seconds
    #[command(after_help = BOMBERMAN)]
    Bomberman(SolveArgs),
    /// Check that a file is one puzzle, exactly as the judge would give it
    Validate {
        #[arg(value_parser = puzzle())]
        puzzle: Kind,
        /// One puzzle; standard input if missing or `-`
        file: Option<PathBuf>,
    },
    /// Judge someone's answer to a puzzle
    #[command(after_help = CHECK_CODES)]
    Check(CheckArgs),
    /// Print a puzzle of the kind that breaks solutions
    Gen {
        #[arg(value_parser = puzzle())]
        puzzle: Kind,
        /// The same seed gives the same puzzle; without one, it picks one and says which
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// wolves, bomberman: the rows and columns
        #[arg(long, value_name = "RxC", value_parser = size)]
        size: Option<(usize, usize)>,
    },
    /// Find the smallest puzzle on which a program is wrong
    #[command(after_help = "Example: gridbits stress wolves -- python3 mine.py")]
    Stress(StressArgs),
    /// Print a script that makes a shell complete these arguments
    Completions { shell: Shell },
}

#[derive(Args)]
pub struct SolveArgs {
    /// Print for a person instead of a judge
    #[arg(long)]
    pub explain: bool,
    /// One or more puzzles; standard input if missing or `-`
    pub file: Option<PathBuf>,
}

/// What an answer must be.
#[derive(Args, Clone, Copy)]
pub struct Rules {
    #[arg(value_parser = puzzle())]
    pub puzzle: Kind,
    /// wolves: the verdict is Yes or No, not 1 or 0
    #[arg(long)]
    pub yes_no: bool,
    /// wolves: the fence must be a smallest one
    #[arg(long)]
    pub minimum: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub rules: Rules,
    /// One puzzle
    pub input: PathBuf,
    /// The answer to judge
    pub output: PathBuf,
    /// The judge's own answer, which must be right too
    pub answer: Option<PathBuf>,
    /// A file to write the reason to
    pub report: Option<PathBuf>,
}

#[derive(Args)]
pub struct StressArgs {
    #[command(flatten)]
    pub rules: Rules,
    /// The same seed and options give the same puzzles
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many puzzles to try
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// wolves, bomberman: the most rows and columns [default: the judge's limits]
    #[arg(long, value_name = "RxC", value_parser = size)]
    pub max_size: Option<(usize, usize)>,
    /// bomberman: the greatest N [default: the judge's limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_n: Option<u64>,
    /// The solution and its arguments; it is started directly, not through a shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Command {
    /// The command that the arguments ask for; or, once help or a mistake is shown, how to exit.
    pub fn read() -> Result<Self, ExitCode> {
        let name = std::env::args_os().nth(1).unwrap_or_default();
        let error = match Self::try_parse() {
            Ok(command) => {
                let Some(reason) = command.conflict() else { return Ok(command) };
                let mut all = Self::command();
                all.build();
                let mut subcommand = all.find_subcommand(&name).unwrap_or(&all).clone();
                subcommand.error(ErrorKind::ArgumentConflict, reason)
            }
            Err(error) => error,
        };
        // To clap, `--help` and `--version` are errors too, but they go to standard output.
        let is_mistake = error.use_stderr();
        Err(match error.print() {
            Err(unwritten) if !is_mistake => report(unwritten),
            _ if is_mistake && name == "check" => CANNOT_JUDGE.into(),
            _ => (error.exit_code() as u8).into(),
        })
    }

    /// Why some arguments do not go together.
    fn conflict(&self) -> Option<String> {
        let dashes = |CheckArgs { input, output, answer, .. }: &CheckArgs| {
            [input, output].into_iter().chain(answer).filter(|path| path.as_os_str() == "-").count()
        };
        let reason = match self {
            Self::Check(CheckArgs { rules, .. }) | Self::Stress(StressArgs { rules, .. })
                if rules.puzzle != Kind::Wolves && (rules.yes_no || rules.minimum) =>
            {
                let option = if rules.yes_no { "--yes-no" } else { "--minimum" };
                return Some(format!("{option} is only for wolves"));
            }
            // Only a terminal gives more input after its end.
            Self::Check(args) if dashes(args) > 1 && !io::stdin().is_terminal() => {
                "only one of INPUT, OUTPUT and ANSWER can be `-`, the standard input"
            }
            Self::Gen { puzzle: Kind::Rook, size: Some(_), .. } => "--size is not for rook",
            Self::Stress(args) => match (args.rules.puzzle, args.max_size, args.max_n) {
                (Kind::Rook, Some(_), _) => "--max-size is not for rook",
                (Kind::Rook | Kind::Wolves, _, Some(_)) => "--max-n is only for bomberman",
                (_, size, _) => return check_limits(size?, args.rules.minimum).err(),
            },
            _ => return None,
        };
        Some(reason.to_owned())
    }
}

fn puzzle() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::name))
        .try_map(|name| Kind::ALL.into_iter().find(|kind| kind.name() == name).ok_or("no puzzle"))
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
    size.ok_or("expected rows and columns from 1 to 10,000, such as 20x30")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-9..=1.8e19).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 1e-9 to 1.8e19")
}
