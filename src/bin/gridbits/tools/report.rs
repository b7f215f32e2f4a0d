//! What `stress` says of a failure.

use gridbits::judge::{Flaw, Limits, Puzzle, Sheet};

use super::args::StressArgs;
use super::stress::{Evidence, Fault};
use crate::failure::escape;

const SHOWN_LINES: usize = 12;
const SHOWN_BYTES_A_LINE: usize = 160;

pub fn describe(
    Evidence { fault, run, right_answer }: &Evidence,
    sheet: &Sheet<'_>,
    args: &StressArgs,
) -> String {
    let mut parts = vec![excerpt("Its output", &run.output)];
    if !run.errors.is_empty() {
        parts.push(excerpt("Its error output", &run.errors));
    }
    parts.push(match fault {
        Fault::WrongAnswer(flaw) => format!("Wrong answer: {flaw}."),
        Fault::Exit(status) => format!("It failed with {status}."),
        Fault::TimeOut => format!("Time-out: it was still running after {:?}.", args.timeout),
        Fault::EndlessOutput => "Endless output: it printed far more than an answer.".to_owned(),
    });
    parts.push(excerpt("A right answer", right_answer));
    parts.extend(hint(*fault, sheet));
    format!("\n{}", parts.join("\n\n"))
}

fn hint(fault: Fault, sheet: &Sheet<'_>) -> Option<String> {
    let few = Limits::FEW_SECONDS;
    match fault {
        Fault::WrongAnswer(Flaw::NoVerdict { is_yes_or_no: true, .. })
            if sheet.puzzle == Puzzle::Wolves =>
        {
            Some("Hint: for Codeforces, which wants Yes or No, add --yes-no.".to_owned())
        }
        // Shrinking tries a small N first, so one that is still large is the cause.
        Fault::TimeOut if sheet.seconds > few => Some(format!(
            "Hint: only a large N times out. For Baekjoon 16918, which has none, add --max-n {few}."
        )),
        _ => None,
    }
}

/// The start of `text`, indented and escaped.
fn excerpt(title: &str, text: &[u8]) -> String {
    if text.is_empty() {
        return format!("{title}: none.");
    }
    let mut lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    let mut shown = format!("{title}:");
    for line in lines.by_ref().take(SHOWN_LINES) {
        let (start, rest) = line.split_at(line.len().min(SHOWN_BYTES_A_LINE));
        shown += &format!(
            "\n    {}{}",
            escape(start),
            if rest.is_empty() { "" } else { " [cut short]" }
        );
    }
    if lines.next().is_some() {
        shown += "\n    [cut short]";
    }
    shown
}
