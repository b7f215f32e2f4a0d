//! What `stress` says of a failure.

use std::io;
use std::time::Duration;

use gridbits::judge::{Checker, Instance, Kind, Limits, Verdicts};

use super::solution::{Fault, Run};
use crate::failure::{escape, say};
use crate::output;

const SHOWN_LINES_AT_EACH_END: usize = 8;
const SHOWN_BYTES_A_LINE: usize = 160;

/// A puzzle, and a run that failed on it.
pub struct Counterexample {
    pub instance: Instance,
    pub fault: Fault,
    /// The run in words. Its output is not kept, since several such could fill the memory.
    pub account: String,
    /// Whether shrinking has seen a run with a small N that did not fail in this way.
    pub small_n_passes: bool,
}

impl Counterexample {
    pub fn new(fault: Fault, run: Run, checker: Checker<'_>, timeout: Duration) -> Self {
        let mut parts = vec![excerpt("Its output", &run.output)];
        if !run.errors.is_empty() {
            parts.push(excerpt("Its error output", &run.errors));
        }
        parts.push(match &fault {
            Fault::WrongAnswer(flaw) => format!("Wrong answer: {}.", flaw.reason()),
            Fault::Exit(status) => format!("It failed with {status}."),
            Fault::TimeOut => format!("Time-out: it was still running after {timeout:?}."),
            Fault::EndlessOutput => "Endless output: it printed far more than an answer.".into(),
        });
        let wants_digits = checker.question.kind == Kind::Wolves && !checker.verdicts.yes_no;
        let says_yes_or_no = Verdicts { yes_no: true }.at_start_of(&run.output).is_some();

        // The right answer takes over the output's memory.
        let mut right = run.output;
        right.clear();
        checker.right.write(checker.verdicts, &mut right).expect("a vector takes all");
        parts.push(excerpt("A right answer", &right));
        if matches!(fault, Fault::WrongAnswer(_)) && wants_digits && says_yes_or_no {
            parts.push("Hint: for Codeforces, which wants Yes or No, add --yes-no.".to_owned());
        }
        let instance = checker.question.clone();
        Self { instance, fault, account: parts.join("\n\n"), small_n_passes: false }
    }
}

/// Prints the puzzle on standard output, and all else on standard error.
pub fn print(found: &Counterexample) -> io::Result<()> {
    say("\nThe puzzle, on standard output:");
    let printed = output::print(&found.instance.text());
    say(format_args!("\n{}", found.account));
    let few = Limits::FEW_SECONDS;
    let is_time_out = matches!(found.fault, Fault::TimeOut);
    if is_time_out && found.small_n_passes && found.instance.seconds > few {
        let hint = "Hint: only a large N times out. For Baekjoon 16918, which has none, add";
        say(format_args!("\n{hint} --max-n {few}."));
    }
    match printed {
        // The exit status tells of the failure even if nobody reads the puzzle.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// The first and last lines of `text`, indented and escaped. A crash is reported in the last ones.
fn excerpt(title: &str, text: &[u8]) -> String {
    if text.is_empty() {
        return format!("{title}: none.");
    }
    let show = |line: &[u8]| {
        // Programs on Windows end their lines in CRLF.
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        // Up to three more bytes may finish a character.
        let continues_character = |byte: &&u8| matches!(byte, 0x80..=0xBF);
        let further = line.iter().skip(SHOWN_BYTES_A_LINE).take(3).take_while(continues_character);
        let (start, rest) = line.split_at(line.len().min(SHOWN_BYTES_A_LINE) + further.count());
        format!("\n    {}{}", escape(start), if rest.is_empty() { "" } else { " [cut short]" })
    };
    let mut lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    let first: String = lines.by_ref().take(SHOWN_LINES_AT_EACH_END).map(show).collect();
    let last: Vec<_> = lines.by_ref().rev().take(SHOWN_LINES_AT_EACH_END).map(show).collect();
    let gap = if lines.next().is_some() { "\n    [cut short]" } else { "" };
    format!("{title}:{first}{gap}{}", last.into_iter().rev().collect::<String>())
}
