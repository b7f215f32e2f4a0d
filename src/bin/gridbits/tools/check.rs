//! `check`, with testlib's arguments and exit codes.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use gridbits::judge::Sheet;

use super::args::CheckArgs;
use super::referee::Referee;
use crate::failure::{Failure, escape, say};
use crate::input::Input;
use crate::load::{each_puzzle, room_for, sheet_words};
use crate::solve::what_to_type;

const RIGHT: u8 = 0;
const WRONG: u8 = 1;
const MALFORMED: u8 = 2;
/// The fault is not the contestant's.
pub const FAILED: u8 = 3;

pub fn run(args: &CheckArgs) -> ExitCode {
    let (mut code, mut reason) =
        judge(args).unwrap_or_else(|failure| (FAILED, format!("cannot judge: {failure}")));
    if let Some(report) = &args.report
        && let Err(error) = std::fs::write(report, format!("{reason}\n"))
    {
        let name = escape(report.as_os_str().as_encoded_bytes());
        (code, reason) = (FAILED, format!("cannot write {name}: {error}"));
    }
    say(reason);
    code.into()
}

fn judge(args: &CheckArgs) -> Result<(u8, String), Failure> {
    let (mut words, mut question_words) = (sheet_words(), sheet_words());
    let mut question = Sheet::new(args.rules.puzzle, &mut question_words);
    let mut input = Input::open(Some(&args.input))?;
    input.prompt(what_to_type(args.rules.puzzle));
    let name = input.name.clone();
    each_puzzle(
        &mut input,
        args.rules.minimum,
        &mut Sheet::new(args.rules.puzzle, &mut words),
        |sheet| match question.size() {
            (0, 0) => Ok(sheet.copy_into(&mut question)?),
            _ => Err(Failure::in_file(&name, "found more than one puzzle")),
        },
    )?;
    let mut words = room_for(&question);
    let referee = Referee::new(args.rules, &question, &mut words)?;

    if let Some(answer) = &args.answer
        && let Some(flaw) = referee.judge(&read(answer)?, false)?
    {
        return Err(Failure::Message(format!("ANSWER is not right: {flaw}")));
    }
    Ok(match read(&args.output) {
        Err(failure) => (MALFORMED, format!("no output to judge: {failure}")),
        Ok(output) => match referee.judge(&output, args.rules.minimum)? {
            None => (RIGHT, "right answer".to_owned()),
            Some(flaw) if flaw.is_of_format() => (MALFORMED, format!("wrong format: {flaw}")),
            Some(flaw) => (WRONG, format!("wrong answer: {flaw}")),
        },
    })
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let (mut input, mut text) = (Input::open(Some(path))?, Vec::new());
    input.prompt("the answer");
    input.pieces(|piece| Ok(text.write_all(piece)?))?;
    Ok(text)
}
