//! What `stress` says of a failure.

use gridbits::judge::{Flaw, Limits, Puzzle, Sheet};

use super::args::StressArgs;
use super::stress::{Evidence, Fault};
use crate::failure::escape;

const SHOWN_LINES_AT_EACH_END: usize = 8;
const SHOWN_BYTES_A_LINE: usize = 160;

pub fn describe(
    Evidence { fault, run, right_answer, needs_large_n }: &Evidence,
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
    parts.extend(hint(*fault, sheet, *needs_large_n));
    format!("\n{}", parts.join("\n\n"))
}

fn hint(fault: Fault, sheet: &Sheet<'_>, needs_large_n: bool) -> Option<String> {
    let few = Limits::FEW_SECONDS;
    match fault {
        Fault::WrongAnswer(Flaw::NoVerdict { is_yes_or_no: true, .. })
            if sheet.puzzle == Puzzle::Wolves =>
        {
            Some("Hint: for Codeforces, which wants Yes or No, add --yes-no.".to_owned())
        }
        Fault::TimeOut if needs_large_n && sheet.seconds > few => Some(format!(
            "Hint: only a large N times out. For Baekjoon 16918, which has none, add --max-n {few}."
        )),
        _ => None,
    }
}

/// The first and last lines of `text`, indented and escaped. A crash is reported in the last ones.
fn excerpt(title: &str, text: &[u8]) -> String {
    if text.is_empty() {
        return format!("{title}: none.");
    }
    let show = |line: &[u8]| {
        // Up to three more bytes may finish a character.
        let further =
            line.iter().skip(SHOWN_BYTES_A_LINE).take(3).take_while(|&byte| byte >> 6 == 2);
        let (start, rest) = line.split_at(line.len().min(SHOWN_BYTES_A_LINE) + further.count());
        format!("\n    {}{}", escape(start), if rest.is_empty() { "" } else { " [cut short]" })
    };
    let mut lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    let first: String = lines.by_ref().take(SHOWN_LINES_AT_EACH_END).map(show).collect();
    let last: Vec<_> = lines.by_ref().rev().take(SHOWN_LINES_AT_EACH_END).map(show).collect();
    let gap = if lines.next().is_some() { "\n    [cut short]" } else { "" };
    format!("{title}:{first}{gap}{}", last.into_iter().rev().collect::<String>())
}
