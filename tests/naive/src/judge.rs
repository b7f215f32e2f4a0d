//! A judge that compares strings.

use crate::text::{Kind, Puzzle, Rules, read};
use crate::{Rows, all_cells, bomberman, cut, find, rook, size, wolves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Right,
    Wrong,
    Malformed,
}

/// Whether `text` is one puzzle as the judge would give it.
pub fn is_valid(kind: Kind, text: &[u8]) -> bool {
    let (mut puzzles, side) = (Vec::new(), if kind == Kind::Wolves { 500 } else { 200 });
    let outcome =
        read(Rules::Strict, kind, text, &|rows, cols| rows <= side && cols <= side, &mut puzzles);
    let (Ok(()), [puzzle]) = (outcome, &puzzles[..]) else { return false };
    let count = |symbol| find(&puzzle.rows, symbol).len();
    (puzzle.text() == text || puzzle.text() == [text, b"\n"].concat())
        && (kind != Kind::Bomberman || (1..=1_000_000_000).contains(&puzzle.seconds))
        && (count(b'2') <= 2 && count(b'3') <= 29 && count(b'D') == 0)
}

/// Rules on `output`, whose verdict is one of `words`: that for no, or that for yes.
pub fn check(puzzle: &Puzzle, output: &[u8], words: [&str; 2], wants_minimum: bool) -> Ruling {
    let output = String::from_utf8_lossy(output);
    let mut given: Vec<&str> = output.split([' ', '\t', '\n', '\x0B', '\x0C', '\r']).collect();
    given.retain(|word| !word.is_empty());
    let says = |verdict: usize| {
        given.first().is_some_and(|word| word.eq_ignore_ascii_case(words[verdict]))
    };
    let rows = |words: &[&str]| {
        let is_row = |word: &&str| {
            word.len() == puzzle.rows[0].len()
                && word.bytes().all(|byte| puzzle.kind.symbols().contains(&byte))
        };
        (words.len() == puzzle.rows.len() && words.iter().all(is_row))
            .then(|| words.iter().map(|&word| word.into()).collect::<Rows>())
    };
    let is_right = match puzzle.kind {
        Kind::Rook if given.len() == 1 && (says(0) || says(1)) => {
            Some(says(1) == rook::attacks(&puzzle.rows))
        }
        Kind::Wolves if given.len() == 1 && says(0) => Some(!wolves::can_fence(&puzzle.rows)),
        Kind::Wolves if says(1) => {
            rows(&given[1..]).map(|fenced| is_good_fence(&puzzle.rows, &fenced, wants_minimum))
        }
        Kind::Bomberman => {
            rows(&given).map(|rows| rows == bomberman::play(&puzzle.rows, puzzle.seconds))
        }
        _ => None,
    };
    is_right
        .map_or(Ruling::Malformed, |is_right| if is_right { Ruling::Right } else { Ruling::Wrong })
}

fn is_good_fence(field: &Rows, fenced: &Rows, wants_minimum: bool) -> bool {
    let pairs = all_cells(size(field)).map(|(row, col)| (field[row][col], fenced[row][col]));
    let changes: Vec<_> = pairs.filter(|(old, new)| old != new).collect();
    changes.iter().all(|change| *change == (b'.', b'D'))
        && wolves::is_safe(fenced)
        && (!wants_minimum || changes.len() == cut::by_flow(field))
}
