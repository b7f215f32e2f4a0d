//! Tidying a line for the library's reader. Each odd blank becomes one byte that it takes for a
//! blank, so its columns still count the file's characters.

use std::prelude::rust_2024::*;

use super::instance::{BOARD_SIDE, Kind};
use crate::text::is_blank;

/// The punctuation of lists and Markdown, and the spaces of web pages.
const ODD_BLANKS: [&str; 8] =
    ["\"", "[", "]", "`", NO_BREAK_SPACE, "\u{3000}", "\u{200B}", "\u{FEFF}"];
const NO_BREAK_SPACE: &str = "\u{A0}";

/// What a line has, blanks aside. *Code marks* may stand around the cells of a row from source code.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    pub(super) is_empty: bool,
    pub(super) starts_with_cell: bool,
    pub(super) has_code_marks: bool,
    /// How many cells it has, if it has code marks and nothing else.
    pub(super) code_row: Option<usize>,
    /// A line with just one unexpected character is a header or a row with a slip in it.
    pub(super) looks_like_title: bool,
    /// Whether a line that looks like a title has eight cells or more, or else just eight
    /// characters, with or without its code marks.
    pub(super) is_board_wide: bool,
    /// Whether it has no letter or digit, like the `+---+---+` between a table's rows.
    pub(super) is_rule: bool,
}

impl Contents {
    /// Whether it looks like a title, but would be a board's row without its code marks.
    pub(super) fn may_be_title_or_board_row(self) -> bool {
        self.looks_like_title && self.code_row == Some(BOARD_SIDE)
    }
}

/// How many characters of each kind a line has, blanks aside.
#[derive(Default)]
struct Census {
    cells: usize,
    marks: usize,
    /// Those that are no cell.
    digits: usize,
    others: usize,
    has_letter_or_digit: bool,
}

/// Replaces the odd blanks in `line`, and says what else it has.
pub(super) fn tidy(line: &mut Vec<u8>, kind: Kind) -> Contents {
    // A clean line has no marks or other characters, and then the other counts do not matter.
    let mut census = Census::default();
    if !is_clean(line, kind) {
        replace_odd_blanks(line);
        census = take_census(line, kind);
    }
    let Census { cells, marks, digits, others, has_letter_or_digit } = census;
    let unmarked = cells + digits + others;
    let first = line.iter().find(|&&byte| !is_blank(byte));
    Contents {
        is_empty: line.iter().all(|&byte| is_blank(byte) || is_code_mark(byte)),
        starts_with_cell: first.is_some_and(|&byte| kind.is_cell(byte)),
        has_code_marks: marks > 0,
        code_row: (marks > 0 && digits + others == 0).then_some(cells),
        looks_like_title: marks + others >= 2,
        is_board_wide: cells >= BOARD_SIDE || [unmarked, unmarked + marks].contains(&BOARD_SIDE),
        is_rule: !has_letter_or_digit,
    }
}

fn take_census(line: &[u8], kind: Kind) -> Census {
    let mut census = Census::default();
    for chunk in line.utf8_chunks() {
        census.others += usize::from(!chunk.invalid().is_empty());
        for character in chunk.valid().chars() {
            census.has_letter_or_digit |= character.is_alphanumeric();
            match u8::try_from(character) {
                Ok(byte) if is_blank(byte) => {}
                Ok(byte) if kind.is_cell(byte) => census.cells += 1,
                Ok(byte) if is_code_mark(byte) => census.marks += 1,
                Ok(b'0'..=b'9') => census.digits += 1,
                _ => census.others += 1,
            }
        }
    }
    census
}

/// In a row, the marks of source code are blanks too.
pub(super) fn blank_code_marks(line: &mut [u8]) {
    line.iter_mut().filter(|byte| is_code_mark(**byte)).for_each(|mark| *mark = b' ');
}

fn is_code_mark(byte: u8) -> bool {
    matches!(byte, b'\'' | b'{' | b'}' | b'(' | b')')
}

/// Whether `line` has only symbols, digits and spaces. With no early exit, the loop uses vectors.
fn is_clean(line: &[u8], kind: Kind) -> bool {
    let [a, b, c, d] = kind.format().symbols;
    line.iter().fold(true, |is_clean, &byte| {
        let is_symbol = (byte == a) | (byte == b) | (byte == c) | (byte == d);
        is_clean & (is_symbol | byte.is_ascii_digit() | (byte == b' '))
    })
}

/// It works in place, since a line may be as long as the whole input.
fn replace_odd_blanks(line: &mut Vec<u8>) {
    let mut read = 0;
    let mut written = 0;
    while let rest @ &[first, ..] = &line[read..] {
        let (byte, length) =
            match ODD_BLANKS.into_iter().find(|odd| rest.starts_with(odd.as_bytes())) {
                // A comma is a blank too, and still shows a number written as `1 000`.
                Some(NO_BREAK_SPACE) => (b',', NO_BREAK_SPACE.len()),
                Some(odd) => (b' ', odd.len()),
                None => (first, 1),
            };
        line[written] = byte;
        read += length;
        written += 1;
    }
    line.truncate(written);
}
