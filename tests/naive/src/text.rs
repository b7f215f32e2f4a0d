//! A reader that has the whole text at hand, and goes by lines.

use crate::{Rows, find, lines};

/// The library reads strictly, and the command forgives.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Strict,
    Forgiving,
}

/// Which puzzle a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rook,
    Wolves,
    Bomberman,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Rook, Self::Wolves, Self::Bomberman];

    /// The cell symbols, the empty one first.
    pub fn symbols(self) -> &'static [u8] {
        match self {
            Self::Rook => b"0123",
            Self::Wolves => b".WSD",
            Self::Bomberman => b".O",
        }
    }

    fn cell(self, character: char) -> Option<u8> {
        let capital = character.to_ascii_uppercase();
        self.symbols().iter().copied().find(|&symbol| char::from(symbol) == capital)
    }
}

/// One puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub kind: Kind,
    pub rows: Rows,
    pub seconds: u64,
}

impl Puzzle {
    /// The text that a judge would give.
    pub fn text(&self) -> Vec<u8> {
        let (rows, cols) = crate::size(&self.rows);
        let header = match self.kind {
            Kind::Wolves => format!("{rows} {cols}\n"),
            Kind::Bomberman => format!("{rows} {cols} {}\n", self.seconds),
            Kind::Rook => {
                let spaced = |row: &Vec<u8>| row.chunks(1).collect::<Vec<_>>().join(&b' ');
                return lines(&self.rows.iter().map(spaced).collect());
            }
        };
        [header.into_bytes(), lines(&self.rows)].concat()
    }
}

/// A line and a column, from 1.
pub type Position = (usize, usize);

/// Where a text is refused, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub position: Position,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoPuzzle,
    TextAfterPuzzle,
    BoardAmongTitles,
    /// The header's number with this index is missing, or has something else in it.
    NoNumber(usize),
    Zero(usize),
    Overflow(usize),
    LongHeader,
    DoesNotFit,
    NoCell,
    /// A row has only this many cells.
    ShortRow(usize),
    LongRow,
    /// A puzzle has only this many rows.
    TooFewRows(usize),
    TooManyRows,
    NoKing,
    SecondKing,
}

impl Reason {
    fn at<T>(self, position: Position) -> Result<T, Refusal> {
        Err(Refusal { position, reason: self })
    }
}

struct Line {
    number: usize,
    /// The characters that are not blanks, with their columns.
    characters: Vec<(usize, char)>,
    /// Those of them that are not marks of source code either.
    unmarked: Vec<(usize, char)>,
    could_be_title: bool,
    end: Position,
}

impl Line {
    fn is_code_row(&self, kind: Kind) -> bool {
        self.characters != self.unmarked && self.unmarked.iter().all(|c| kind.cell(c.1).is_some())
    }
}

fn split(rules: Rules, kind: Kind, text: &[u8]) -> Vec<Line> {
    let (text, blanks, marks) = match rules {
        Rules::Strict => (text.iter().copied().map(char::from).collect(), " \t,;", ""),
        Rules::Forgiving => {
            (String::from_utf8_lossy(text), " \t,;\"[]`\u{A0}\u{3000}\u{200B}\u{FEFF}", "'{}()")
        }
    };
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if rules == Rules::Forgiving && (text.ends_with("\x1A") || text.ends_with("\x1A\n")) {
        text.remove(text.rfind('\x1A').unwrap());
    }
    let line = |(number, line): (usize, &str)| {
        let characters: Vec<_> =
            (1..).zip(line.chars()).filter(|c| !blanks.contains(c.1)).collect();
        let unmarked = characters.iter().copied().filter(|c| !marks.contains(c.1)).collect();
        let unexpected =
            characters.iter().filter(|c| !c.1.is_ascii_digit() && kind.cell(c.1).is_none());
        let could_be_title = rules == Rules::Forgiving && unexpected.count() >= 2;
        Line {
            number,
            characters,
            unmarked,
            could_be_title,
            end: (number, line.chars().count() + 1),
        }
    };
    (1..).zip(text.lines()).map(line).collect()
}

/// Adds the puzzles in `text` to `puzzles`, up to the first fault. A size is one too, unless it
/// `fits`.
pub fn read(
    rules: Rules,
    kind: Kind,
    text: &[u8],
    fits: &dyn Fn(usize, usize) -> bool,
    puzzles: &mut Vec<Puzzle>,
) -> Result<(), Refusal> {
    let text = match text.strip_prefix("\u{FEFF}".as_bytes()) {
        None if rules == Rules::Strict && text.starts_with(b"\xEF") => {
            return Reason::NoPuzzle.at((1, 1));
        }
        unmarked => unmarked.unwrap_or(text),
    };
    let mut lines = split(rules, kind, text);
    let end = (lines.len() + 1, 1);
    let has_marks: Vec<_> = lines.iter().map(|line| line.characters != line.unmarked).collect();
    lines.retain(|line| !line.unmarked.is_empty());

    let (mut rest, mut after_code_rows) = (&lines[..], false);
    while let [first, ..] = rest {
        let is_extra_row = after_code_rows && first.is_code_row(kind);
        let titles =
            rest.split_off(..if is_extra_row { 0 } else { count_titles(kind, rest) }).unwrap();
        if kind == Kind::Rook && has_board(titles) {
            return Reason::BoardAmongTitles.at((first.number, 1));
        } else if rest.is_empty() && !puzzles.is_empty() {
            return Reason::TextAfterPuzzle.at((first.number, 1));
        } else if rest.is_empty() {
            break;
        }

        let follows_puzzle = titles.is_empty() && !puzzles.is_empty();
        let mut puzzle = Puzzle { kind, rows: Vec::new(), seconds: 0 };
        let mut size = (8, 8);
        if kind != Kind::Rook {
            if follows_puzzle && (is_extra_row || kind.cell(first.characters[0].1).is_some()) {
                return Reason::TooManyRows.at((first.number, first.unmarked[0].0));
            }
            (size, puzzle.seconds) = read_header(kind, &mut rest, end, fits)?;
        } else if follows_puzzle && rest.len() == 1 {
            return read_row(&puzzle, first, 8).and(Reason::TooManyRows.at((first.number, 1)));
        }
        let lines_above =
            |rest: &[Line]| lines[..lines.len() - rest.len()].last().map_or(0, |line| line.number);
        let top = lines_above(rest);
        read_rows(&mut puzzle, &mut rest, size, end)?;
        after_code_rows = kind != Kind::Rook && has_marks[top..lines_above(rest)].contains(&true);
        puzzles.push(puzzle);
    }
    if puzzles.is_empty() { Reason::NoPuzzle.at(end) } else { Ok(()) }
}

/// Whether eight of `titles` in a row are as wide as a board. A table's rules may part them.
fn has_board(titles: &[Line]) -> bool {
    let is_wide = |line: &Line| {
        let cells = line.characters.iter().filter(|c| Kind::Rook.cell(c.1).is_some()).count();
        cells >= 8 || line.characters.len() == 8 || line.unmarked.len() == 8
    };
    let has_words = |line: &Line| line.characters.iter().any(|c| c.1.is_alphanumeric());
    let unruled: Vec<_> = titles.iter().filter(|line| is_wide(line) || has_words(line)).collect();
    unruled.windows(8).any(|board| board.iter().copied().all(is_wide))
}

/// How many lines at the start of `lines` are titles.
fn count_titles(kind: Kind, lines: &[Line]) -> usize {
    let is_board_row =
        |line: &Line| line.could_be_title && line.is_code_row(kind) && line.unmarked.len() == 8;
    let starts_anew =
        |line: &Line| kind.cell(line.characters[0].1).is_some() && !is_board_row(line);
    let mut titles = 0;
    while let rest @ [Line { could_be_title: true, .. }, ..] = &lines[titles..] {
        if kind != Kind::Rook || !is_board_row(&rest[0]) {
            titles += 1;
            continue;
        }
        // A board's row from code. It and the lines below it are titles only if they lead up to a
        // line that starts anew, and hold no second such row.
        let run = rest.iter().take_while(|line| line.could_be_title && !starts_anew(line)).count();
        if rest[1..run].iter().any(is_board_row) || !rest.get(run).is_some_and(starts_anew) {
            break;
        }
        titles += run;
    }
    titles
}

/// The size and the seconds.
fn read_header(
    kind: Kind,
    lines: &mut &[Line],
    end: Position,
    fits: &dyn Fn(usize, usize) -> bool,
) -> Result<((usize, usize), u64), Refusal> {
    let count = if kind == Kind::Bomberman { 3 } else { 2 };
    let mut numbers: Vec<u64> = Vec::new();
    while let Some(line) = lines.split_off_first() {
        for word in line.characters.chunk_by(|left, right| left.0 + 1 == right.0) {
            let (start, index) = ((line.number, word[0].0), numbers.len());
            if index == count {
                return Reason::LongHeader.at(start);
            }
            let digits: String =
                word.iter().map(|c| c.1).take_while(char::is_ascii_digit).collect();
            match (digits.parse::<u64>(), word.get(digits.len())) {
                (Err(_), _) if !digits.is_empty() => return Reason::Overflow(index).at(start),
                (_, Some(other)) => return Reason::NoNumber(index).at((line.number, other.0)),
                (Ok(number), _) if index < 2 && usize::try_from(number).is_err() => {
                    return Reason::Overflow(index).at(start);
                }
                (Ok(0), _) if index < 2 => return Reason::Zero(index).at(start),
                (number, _) => numbers.push(number.unwrap()),
            }
        }
        if numbers.len() == count {
            let (rows, cols) = (numbers[0] as usize, numbers[1] as usize);
            if !fits(rows, cols) {
                return Reason::DoesNotFit.at((line.number, 1));
            }
            return Ok(((rows, cols), numbers.get(2).copied().unwrap_or(0)));
        }
    }
    Reason::NoNumber(numbers.len()).at(end)
}

fn read_rows(
    puzzle: &mut Puzzle,
    lines: &mut &[Line],
    (rows, cols): (usize, usize),
    end: Position,
) -> Result<(), Refusal> {
    for seen in 0..rows {
        let Some(line) = lines.split_off_first() else { return Reason::TooFewRows(seen).at(end) };
        puzzle.rows.push(read_row(puzzle, line, cols)?);
        if puzzle.kind == Kind::Rook && seen == 7 && find(&puzzle.rows, b'1').is_empty() {
            return Reason::NoKing.at(line.end);
        }
    }
    Ok(())
}

fn read_row(puzzle: &Puzzle, line: &Line, cols: usize) -> Result<Vec<u8>, Refusal> {
    let mut row = Vec::new();
    for (column, character) in line.unmarked.iter().copied() {
        let has_king = || puzzle.rows.iter().chain([&row]).any(|row| row.contains(&b'1'));
        let position = (line.number, column);
        match puzzle.kind.cell(character) {
            _ if row.len() == cols => return Reason::LongRow.at(position),
            None => return Reason::NoCell.at(position),
            Some(b'1') if has_king() => return Reason::SecondKing.at(position),
            Some(cell) => row.push(cell),
        }
    }
    if row.len() == cols { Ok(row) } else { Reason::ShortRow(row.len()).at(line.end) }
}
