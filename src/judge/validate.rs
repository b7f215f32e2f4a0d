//! Whether a text is exactly what a judge would give: read it, write it back, and compare.

use core::fmt::{self, Display, Formatter};

use super::limits::{MOST_OTHERS, MOST_ROOKS};
use super::{Limits, Puzzle, Sheet};
use crate::text::{Event, Found, Header, Reader, TextError};

/// Why a text is not valid. It displays as `line:column: reason`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    Text(TextError),
    At(usize, usize, Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Utf16,
    Size((usize, usize), usize),
    Seconds(u64, u64),
    Unlike { found: Found, expected: Found },
    Fence,
    TooMany(usize, &'static str),
}

/// `sheet` says which puzzle `text` should be, and has room for the judge's largest.
pub fn validate(text: &[u8], sheet: &mut Sheet<'_>) -> Result<(), Invalid> {
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = text {
        return Err(Invalid::At(1, 1, Reason::Utf16));
    }
    read(text, sheet)?;
    compare(text, sheet)?;

    // The text is now known to be laid out as the judge's is, which gives each cell's position.
    let [_, second, third] = &sheet.layers;
    let piece = |cell: Option<(usize, usize)>, most, pieces| {
        cell.map(|(row, col)| Invalid::At(row + 1, 2 * col + 1, Reason::TooMany(most, pieces)))
    };
    let extra = match sheet.puzzle {
        Puzzle::Rook => piece(second.cells().nth(MOST_ROOKS), MOST_ROOKS, "rooks").or(piece(
            third.cells().nth(MOST_OTHERS),
            MOST_OTHERS,
            "other pieces",
        )),
        Puzzle::Wolves => {
            third.cells().next().map(|(row, col)| Invalid::At(row + 2, col + 1, Reason::Fence))
        }
        Puzzle::Bomberman => None,
    };
    extra.map_or(Ok(()), Err)
}

/// Reads the first puzzle, if its header is within the limits.
fn read(text: &[u8], sheet: &mut Sheet<'_>) -> Result<(), Invalid> {
    let mut reader = Reader::new(sheet.puzzle.format());
    // With a line end for sure, a header on the last line meets the limits too.
    let line_end: &[u8] = if matches!(text, [] | [.., b'\n']) { b"" } else { b"\n" };
    for mut text in [text, line_end] {
        while let Some(event) = reader.push(&mut text, &mut sheet.layers).map_err(Invalid::Text)? {
            let Event::Header { header, line } = event else { return Ok(()) };
            admit(sheet.puzzle, header).map_err(|reason| Invalid::At(line as usize, 1, reason))?;
            sheet.seconds = header.seconds;
        }
    }
    reader.finish(&mut sheet.layers).map(drop).map_err(Invalid::Text)
}

fn admit(puzzle: Puzzle, Header { rows, cols, seconds }: Header) -> Result<(), Reason> {
    let limits = Limits::of(puzzle);
    if rows > limits.size.0 || cols > limits.size.1 {
        return Err(Reason::Size((rows, cols), limits.size.0));
    }
    if puzzle == Puzzle::Bomberman && !(1..=limits.seconds).contains(&seconds) {
        return Err(Reason::Seconds(seconds, limits.seconds));
    }
    Ok(())
}

fn compare(text: &[u8], sheet: &Sheet<'_>) -> Result<(), Invalid> {
    let (mut same, mut differing) = (0, None);
    let _layers_agree = sheet.write(&mut [0; 256], &mut |piece| {
        for &byte in piece {
            if differing.is_none() && text.get(same) == Some(&byte) {
                same += 1;
            } else {
                differing.get_or_insert(byte);
            }
        }
    });
    // The whole puzzle was read, so all that the text can lack is its last line end.
    let Some((before, rest @ [_, ..])) = text.split_at_checked(same) else { return Ok(()) };
    let line = before.split(|&byte| byte == b'\n').count();
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let expected = differing.map_or(Found::End, |byte| Found::Char(byte.into()));
    Err(Invalid::At(line, column, Reason::Unlike { found: first_of(rest), expected }))
}

/// The character that `text` starts with.
pub(super) fn first_of(text: &[u8]) -> Found {
    let character = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    character.map(Found::Char).or(text.first().copied().map(Found::Byte)).unwrap_or(Found::End)
}

impl Display for Invalid {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::At(line, column, reason) => write!(f, "{line}:{column}: found {reason}"),
        }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Utf16 => f.write_str("UTF-16 where the judge has ASCII"),
            Self::Size((rows, cols), most) => {
                write!(f, "{rows} x {cols} cells; the judge's limit is {most} a side")
            }
            Self::Seconds(seconds, most) => {
                write!(f, "N = {seconds}; the judge's is from 1 to {most}")
            }
            Self::Unlike { found, expected } => {
                write!(f, "{} where the judge has {}", named(&found), named(&expected))
            }
            Self::Fence => f.write_str("a fence, which the judge's fields never have"),
            Self::TooMany(most, pieces) => {
                write!(f, "more than the judge's limit of {most} {pieces}")
            }
        }
    }
}

/// The reader skips white space, so its errors have no names for it.
fn named(found: &Found) -> &dyn Display {
    match found {
        Found::Char(' ') => &"a space",
        Found::Char('\t') => &"a tab",
        Found::Char('\r') => &"a carriage return (CR)",
        Found::Char('\n') => &"a line end (LF)",
        Found::Char('\u{FEFF}') => &"a byte-order mark",
        other => other,
    }
}
