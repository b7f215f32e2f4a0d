//! `check`, with testlib's arguments and exit codes.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use gridbits::judge::{Checker, Flaw, Instance, Verdicts};

use crate::args::{CANNOT_JUDGE, CheckArgs, Rules};
use crate::failure::{escape, in_file, say};
use crate::input::{Input, decode, read_all};
use crate::read::{each_instance, what_to_type};
use crate::solve::{Fence, solve};

const RIGHT: u8 = 0;
const WRONG: u8 = 1;
const MALFORMED: u8 = 2;

pub fn run(args: &CheckArgs) -> ExitCode {
    let (mut code, mut reason) =
        judge(args).unwrap_or_else(|failure| (CANNOT_JUDGE, format!("cannot judge: {failure}")));
    if let Some(report) = &args.report
        && let Err(error) = std::fs::write(report, format!("{reason}\n"))
    {
        let name = escape(report.as_os_str().as_encoded_bytes());
        code = CANNOT_JUDGE;
        reason = format!("cannot write {name}: {error}");
    }
    say(reason);
    code.into()
}

/// Solves `copy`, a copy of `question`, to have a right answer to judge others by.
pub fn checker<'a>(rules: Rules, question: &'a Instance, copy: &'a mut Instance) -> Checker<'a> {
    let right = solve(copy, if rules.minimum { Fence::Minimum } else { Fence::Wolves });
    let verdicts = Verdicts { yes_no: rules.yes_no };
    Checker { question, right, verdicts, wants_minimum: rules.minimum }
}

fn judge(args: &CheckArgs) -> io::Result<(u8, String)> {
    let question = &read_question(&args.input, args.rules)?;
    let copy = &mut question.clone();
    let checker = checker(args.rules, question, copy);

    if let Some(answer) = &args.answer
        && let Err(flaw) = (Checker { wants_minimum: false, ..checker }).check(&read_text(answer)?)
    {
        return Err(io::Error::other(format!("ANSWER is not right: {}", flaw.reason())));
    }
    Ok(match read_text(&args.output).map(|output| checker.check(&output)) {
        Ok(Ok(())) => (RIGHT, "right answer".to_owned()),
        Ok(Err(Flaw::Wrong(reason))) => (WRONG, format!("wrong answer: {reason}")),
        Ok(Err(Flaw::Malformed(reason))) => (MALFORMED, format!("wrong format: {reason}")),
        Err(failure) => (MALFORMED, format!("no output to judge: {failure}")),
    })
}

fn read_question(path: &Path, rules: Rules) -> io::Result<Instance> {
    let input = Input::open(Some(path), what_to_type(rules.puzzle))?;
    let name = input.name.clone();
    let mut question = None;
    each_instance(input, rules.puzzle, rules.minimum, |instance| {
        if question.is_some() {
            return Err(in_file(&name, "found more than one puzzle"));
        }
        question = Some(instance.clone());
        Ok(())
    })?;
    Ok(question.expect("a text with no puzzle is refused"))
}

fn read_text(path: &Path) -> io::Result<Vec<u8>> {
    let input = Input::open(Some(path), "the answer")?;
    read_all(&input.name.clone(), decode(input))
}
