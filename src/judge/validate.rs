//! Whether a text is exactly what a judge would give: read it, write it back, and compare.

use core::iter::zip;
use std::prelude::rust_2024::*;

use super::instance::{Instance, Kind};
use super::limits::{HeaderNumber, Limits, MOST_OTHERS, MOST_ROOKS, PastLimit};
use super::read::InstanceReader;
use super::wording::first_character;
use crate::text::{Found, Header};

/// The puzzle that `text` is; or, as `line:column: reason`, how it differs from the judge's.
pub fn validate(kind: Kind, text: &[u8]) -> Result<Instance, String> {
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = text {
        return Err("1:1: found UTF-16 where the judge has ASCII".into());
    }
    let mut unmarked = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
    let within_limits = |header| check_limits(kind, header);
    let mut reader = InstanceReader::new(kind, &mut unmarked, &within_limits);
    // The reader offers a fence as a right cell, but the judge's fields have none.
    let first = reader.read().map_err(|why| why.replace(", 'S' or 'D'", " or 'S'"))?;
    let instance = first.expect("a text with no puzzle is refused").clone();
    compare(text, &instance.text())?;
    if kind == Kind::Rook {
        count_pieces(&instance)?;
    }
    Ok(instance)
}

fn check_limits(kind: Kind, Header { rows, cols, seconds }: Header) -> Result<(), PastLimit> {
    let Limits { size: (side, _), seconds: most } = Limits::of(kind);
    if rows.max(cols) > side {
        let reason = format!("found {rows} x {cols} cells; the judge's limit is {side} a side");
        let blames = if rows > side { HeaderNumber::Rows } else { HeaderNumber::Cols };
        return Err(PastLimit { blames, reason });
    }
    if kind == Kind::Bomberman && !(1..=most).contains(&seconds) {
        let reason = format!("found N = {seconds}; the judge's is from 1 to {most}");
        return Err(PastLimit { blames: HeaderNumber::Seconds, reason });
    }
    Ok(())
}

/// Finds the first byte of `text` that differs from its `clean` form, or is a fence.
fn compare(text: &[u8], clean: &[u8]) -> Result<(), String> {
    let same = zip(text, clean).take_while(|&(byte, clean)| byte == clean && *byte != b'D').count();
    // The whole puzzle was read, so all that the text can lack is its last line end.
    let (before, rest @ [_, ..]) = text.split_at(same) else { return Ok(()) };
    let line = before.split(|&byte| byte == b'\n').count();
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let found = match (first_character(rest), first_character(&clean[same..])) {
        (Found::Char('D' | 'd'), Found::Char('D')) => {
            "a fence, which the judge's fields never have".into()
        }
        (found, Found::Char('D')) => format!("{} where the judge has a cell", name(found)),
        (found, expected) => format!("{} where the judge has {}", name(found), name(expected)),
    };
    Err(format!("{line}:{column}: found {found}"))
}

/// The text is known to be laid out as the judge's is, which gives each piece's position.
fn count_pieces(board: &Instance) -> Result<(), String> {
    for (layer, most, noun) in [(1, MOST_ROOKS, "rooks"), (2, MOST_OTHERS, "other pieces")] {
        if let Some((row, col)) = board.layers[layer].cells().nth(most) {
            let at = format!("{}:{}", row + 1, 2 * col + 1);
            return Err(format!("{at}: found more than the judge's limit of {most} {noun}"));
        }
    }
    Ok(())
}

/// The reader skips white space, so its errors have no names for it.
fn name(found: Found) -> String {
    match found {
        Found::Char(' ') => "a space".into(),
        Found::Char('\t') => "a tab".into(),
        Found::Char('\r') => "a carriage return (CR)".into(),
        Found::Char('\n') => "a line end (LF)".into(),
        Found::Char('\u{FEFF}') => "a byte-order mark".into(),
        other => other.to_string(),
    }
}
