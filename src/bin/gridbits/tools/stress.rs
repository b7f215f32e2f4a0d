//! `stress`: finding the smallest puzzle on which a program fails.

use std::mem::discriminant;
use std::process::{ExitCode, ExitStatus};
use std::time::{Duration, Instant};

use gridbits::judge::{Flaw, Generator, Limits, Sheet, Trial, shrink};

use super::args::StressArgs;
use super::child::{Ending, Program, Run};
use super::referee::Referee;
use super::{print_puzzle, random_seed, report};
use crate::failure::{Failure, escape, say};
use crate::input::to_utf8;
use crate::load::{room_for, sheet_words};
use crate::progress;

const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// Enough for the largest answer, and little enough to hold in 1 GiB with all else.
const MOST_OUTPUT: usize = 120 << 20;
const CANNOT_START: u8 = 2;

/// The four ways to fail.
#[derive(Clone, Copy)]
pub enum Fault {
    WrongAnswer(Flaw),
    Exit(ExitStatus),
    TimeOut,
    EndlessOutput,
}

/// A run that failed.
pub struct Evidence {
    pub fault: Fault,
    pub run: Run,
    pub right_answer: Vec<u8>,
    /// Whether shrinking has seen a small N fail to reproduce it.
    pub needs_large_n: bool,
}

enum Stop {
    CannotStart(std::io::Error),
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub fn run(args: &StressArgs) -> Result<ExitCode, Failure> {
    let program = Program::new(&args.command).map_err(Stop::CannotStart);
    match program.and_then(|program| Stress { args, program }.run()) {
        Ok(code) => Ok(code),
        Err(Stop::Failed(failure)) => Err(failure),
        Err(Stop::CannotStart(error)) => {
            let name = escape(args.command[0].as_encoded_bytes());
            say(format_args!("gridbits: cannot start {name}: {error}"));
            Ok(CANNOT_START.into())
        }
    }
}

struct Stress<'a> {
    args: &'a StressArgs,
    program: Program<'a>,
}

impl Stress<'_> {
    fn run(&self) -> Result<ExitCode, Stop> {
        let StressArgs { rules, seed, runs, .. } = *self.args;
        let (seed, mut words) = (seed.unwrap_or_else(random_seed), sheet_words());
        let sheet = &mut Sheet::new(rules.puzzle, &mut words);
        let Some((run, evidence)) = self.search(seed, sheet)? else {
            say(format_args!("No failure in {runs} runs (--seed {seed})."));
            return Ok(ExitCode::SUCCESS);
        };
        say(format_args!("Run {run} of {runs} failed (--seed {seed}). Shrinking its puzzle."));
        let evidence = self.shrink(sheet, evidence)?;

        say("\nThe puzzle, on standard output:");
        let printed = print_puzzle(sheet);
        say(report::describe(&evidence, sheet, self.args));
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(ExitCode::FAILURE),
            Err(failure) => Err(failure.into()),
        }
    }

    /// The first run that fails, from 1, whose puzzle is left in `sheet`.
    fn search(&self, seed: u64, sheet: &mut Sheet<'_>) -> Result<Option<(u32, Evidence)>, Stop> {
        let StressArgs { runs, max_size, max_n, timeout, .. } = *self.args;
        let judges = Limits::of(sheet.puzzle);
        let limits = Limits {
            size: max_size.unwrap_or(judges.size),
            seconds: max_n.unwrap_or(judges.seconds),
        };
        let (mut generator, bar) = (Generator::new(seed), progress::bar(runs));
        for run in 0..runs {
            generator.in_series(sheet, run, runs, limits)?;
            if let Some(evidence) = self.attempt(sheet, timeout)? {
                return Ok(Some((run + 1, evidence)));
            }
            bar.inc(1);
        }
        Ok(None)
    }

    fn shrink(&self, sheet: &mut Sheet<'_>, mut evidence: Evidence) -> Result<Evidence, Stop> {
        let (started, spinner, mut words) = (Instant::now(), progress::spinner(), room_for(sheet));
        let mut stop = None;
        shrink(sheet, &mut Sheet::new(self.args.rules.puzzle, &mut words), &mut |smaller| {
            spinner.set_message(format!("trying {} x {}", smaller.size().0, smaller.size().1));
            let timeout = self.args.timeout.min(SHRINKING_TIME.saturating_sub(started.elapsed()));
            match self.attempt(smaller, timeout) {
                // The run may have been cut short, and then it says nothing.
                Ok(_) if started.elapsed() >= SHRINKING_TIME => Trial::Stop,
                Ok(Some(new)) if discriminant(&new.fault) == discriminant(&evidence.fault) => {
                    evidence = Evidence { needs_large_n: evidence.needs_large_n, ..new };
                    Trial::StillFails
                }
                Ok(_) => {
                    evidence.needs_large_n |= smaller.seconds <= Limits::FEW_SECONDS;
                    Trial::Differs
                }
                Err(reason) => {
                    stop = Some(reason);
                    Trial::Stop
                }
            }
        })?;
        drop(spinner);
        if started.elapsed() >= SHRINKING_TIME {
            say(format_args!(
                "Shrinking stopped after {SHRINKING_TIME:?}; a smaller puzzle may fail too."
            ));
        }
        stop.map_or(Ok(evidence), Err)
    }

    fn attempt(&self, sheet: &Sheet<'_>, timeout: Duration) -> Result<Option<Evidence>, Stop> {
        let mut input = Vec::new();
        sheet.write(&mut [0; 4096], &mut |text| input.extend(text))?;
        // Room for the answer in any spacing or encoding, and for some debugging output.
        let most_output = (8 * input.len()).min(MOST_OUTPUT) + (1 << 20);
        let mut run = self.program.run(input, most_output, timeout).map_err(Stop::CannotStart)?;
        run.output = to_utf8(run.output);

        let (rules, mut words) = (self.args.rules, room_for(sheet));
        let referee = Referee::new(rules, sheet, &mut words)?;
        let fault = match run.ending {
            Ending::TimeOut => Some(Fault::TimeOut),
            Ending::EndlessOutput => Some(Fault::EndlessOutput),
            Ending::Exit(status) if !status.success() => Some(Fault::Exit(status)),
            Ending::Exit(_) => referee.judge(&run.output, rules.minimum)?.map(Fault::WrongAnswer),
        };
        let Some(fault) = fault else { return Ok(None) };
        Ok(Some(Evidence {
            fault,
            run,
            right_answer: referee.right_answer()?,
            needs_large_n: false,
        }))
    }
}
