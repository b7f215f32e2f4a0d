//! `stress`: finding the smallest puzzle on which a solution fails.

mod process_tree;
mod report;
mod script;
mod signals;
mod solution;

use std::io;
use std::mem::discriminant;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use gridbits::judge::{Generator, Instance, Limits, counted, shrink};
use report::Counterexample;
use solution::{Fault, Solution, Stop};

use crate::args::StressArgs;
use crate::check::checker;
use crate::failure::{escape, say};
use crate::output;

const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// Enough for the largest answer, and little enough to hold in 1 GiB with all else.
const MOST_OUTPUT: usize = 120 << 20;
const CANNOT_START: u8 = 2;

pub fn run(args: &StressArgs, seed: u64) -> io::Result<ExitCode> {
    let signals = &signals::Signals::catch()
        .map_err(|error| io::Error::other(format!("cannot catch signals: {error}")))?;
    let stress = Stress { args, seed, solution: Solution::new(&args.command, signals) };
    let code = match stress.search() {
        Ok(Some(found)) => report::print(&found).map(|()| ExitCode::FAILURE),
        Ok(None) => {
            let runs = counted(args.runs as usize, "run");
            say(format_args!("No failure in {runs} (--seed {seed})."));
            Ok(ExitCode::SUCCESS)
        }
        Err(Stop::CannotStart(reason)) => {
            let name = escape(args.command[0].as_encoded_bytes());
            say(format_args!("gridbits: cannot start {name}: {reason}"));
            Ok(CANNOT_START.into())
        }
        Err(Stop::Interrupted | Stop::OutOfTime) => Ok(ExitCode::FAILURE),
    };
    signals.exit_if_interrupted();
    code
}

struct Stress<'a> {
    args: &'a StressArgs,
    seed: u64,
    solution: Solution<'a>,
}

impl Stress<'_> {
    /// The first failure that repeats, shrunk; or else the first that did not.
    fn search(&self) -> Result<Option<Counterexample>, Stop> {
        let StressArgs { rules, runs, max_size, max_n, timeout, .. } = *self.args;
        let Limits { size, seconds } = Limits::of(rules.puzzle);
        let limits = Limits { size: max_size.unwrap_or(size), seconds: max_n.unwrap_or(seconds) };
        let mut generator = Generator::new(self.seed);
        let bar = output::bar(runs);
        let mut flaky = None;
        for run in 0..runs {
            bar.set_position(run.into());
            let instance = generator.in_series(rules.puzzle, run, runs, limits);
            let first = match self.attempt(&instance, timeout) {
                Ok(Some(first)) => first,
                Ok(None) => continue,
                Err(Stop::Interrupted) if flaky.is_some() => break,
                Err(stop) => return Err(stop),
            };
            let failed = format!("Run {} of {runs} failed (--seed {})", run + 1, self.seed);
            let found = match self.attempt(&instance, timeout) {
                Ok(Some(second)) => second,
                // The repeat was cut short, so the first run is all that there is to report.
                Err(_) => first,
                Ok(None) if flaky.is_some() => continue,
                Ok(None) => {
                    let passed = "but passed on the same puzzle when run again: it is flaky";
                    bar.suspend(|| say(format_args!("{failed}, {passed}.")));
                    flaky = Some(first);
                    continue;
                }
            };
            drop(bar);
            say(format_args!("{failed}. Shrinking its puzzle."));
            return Ok(Some(self.shrink(found)));
        }
        drop(bar);
        if flaky.is_some() {
            say("No failure repeated, so the puzzle may not be to blame. Here is that run.");
        }
        Ok(flaky)
    }

    /// The smallest puzzle that is found to fail in the same way as `original`.
    fn shrink(&self, original: Counterexample) -> Counterexample {
        let started = Instant::now();
        let spinner = output::spinner();
        let attempt = |instance: &Instance| {
            let time_left = SHRINKING_TIME.saturating_sub(started.elapsed());
            let found = self.attempt(instance, self.args.timeout.min(time_left))?;
            if started.elapsed() >= SHRINKING_TIME {
                // The run may have been cut short, and then it says nothing.
                return Err(Stop::OutOfTime);
            }
            Ok(found.filter(|found| discriminant(&found.fault) == discriminant(&original.fault)))
        };
        let mut smallest = None;
        let mut small_n_passes = false;
        let ending = shrink(original.instance.clone(), &mut |smaller| {
            spinner.set_message(format!("trying {} x {}", smaller.shape().0, smaller.shape().1));
            let found = attempt(smaller)?;
            let fails = found.is_some();
            small_n_passes |= !fails && smaller.seconds <= Limits::FEW_SECONDS;
            smallest = found.or(smallest.take());
            Ok(fails)
        });
        let is_flaky = ending.is_ok()
            && smallest.as_ref().is_some_and(|last| matches!(attempt(&last.instance), Ok(None)));
        drop(spinner);

        if is_flaky {
            say("A smaller puzzle failed only once: it is flaky. Here is one that failed twice.");
            return original;
        }
        if let Err(stop) = ending {
            let when = match stop {
                Stop::OutOfTime => format!("after {SHRINKING_TIME:?}"),
                Stop::Interrupted => "on request".to_owned(),
                Stop::CannotStart(reason) => format!("when the program could not start ({reason})"),
            };
            say(format_args!("Shrinking stopped {when}; a smaller puzzle may fail too."));
        }
        Counterexample { small_n_passes, ..smallest.unwrap_or(original) }
    }

    /// Runs the solution once, and judges what it does.
    fn attempt(
        &self,
        puzzle: &Instance,
        timeout: Duration,
    ) -> Result<Option<Counterexample>, Stop> {
        // The puzzle is solved first, so that its scratch space is free before the output comes.
        let copy = &mut puzzle.clone();
        let checker = checker(self.args.rules, puzzle, copy);
        let input = puzzle.text();
        // Room for the answer in any spacing, and for some debugging output.
        let most_output = (8 * input.len()).min(MOST_OUTPUT) + (1 << 20);
        let mut run = self.solution.run(input, most_output, timeout)?;
        let fault =
            run.fault.take().or_else(|| checker.check(&run.output).err().map(Fault::WrongAnswer));
        Ok(fault.map(|fault| Counterexample::new(fault, run, checker, self.args.timeout)))
    }
}
