//! A reader that has the whole text at hand, and goes by lines.

use crate::{Rows, find, lines};

const BLANKS: &str = " \t,;\"[]`\u{A0}\u{3000}\u{200B}\u{FEFF}";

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

/// The line and column of a fault, from 1.
pub type Position = (usize, usize);

/// A line that has more than blanks.
struct Line {
    number: usize,
    /// The characters that are not blanks, with their columns.
    characters: Vec<(usize, char)>,
    end: Position,
}

/// Adds the puzzles in `text` to `puzzles`, up to the first fault. A size is one too, unless it
/// `fits`.
pub fn read(
    kind: Kind,
    text: &[u8],
    fits: &dyn Fn(usize, usize) -> bool,
    puzzles: &mut Vec<Puzzle>,
) -> Result<(), Position> {
    let (lines, end) = split(text);
    let is_title = |line: &Line| {
        let is_stray = |&&(_, c): &&(usize, char)| !c.is_ascii_digit() && kind.cell(c).is_none();
        line.characters.iter().filter(is_stray).count() >= 2
    };
    let mut lines = lines.iter().peekable();
    loop {
        let mut title = None;
        while let Some(line) = lines.next_if(|line| is_title(line)) {
            title = Some((line.number, 1));
        }
        if lines.peek().is_none() {
            return if puzzles.is_empty() { Err(end) } else { title.map_or(Ok(()), Err) };
        }
        if let (Kind::Rook, None, [_, ..], 1) = (kind, title, &puzzles[..], lines.len()) {
            let (line, board) =
                (lines.next().unwrap(), Puzzle { kind, rows: Vec::new(), seconds: 0 });
            return read_row(&board, line, 8).and(Err((line.number, 1)));
        }
        let mut next_line = || lines.next().ok_or(end);
        let (rows, cols, seconds) = read_header(kind, &mut next_line, fits)?;
        let mut puzzle = Puzzle { kind, rows: Vec::new(), seconds };
        while puzzle.rows.len() < rows {
            let line = next_line()?;
            let row = read_row(&puzzle, line, cols)?;
            puzzle.rows.push(row);
            if kind == Kind::Rook && puzzle.rows.len() == 8 && find(&puzzle.rows, b'1').is_empty() {
                return Err(line.end);
            }
        }
        puzzles.push(puzzle);
    }
}

/// The lines that have more than blanks, and the position after the last line.
fn split(text: &[u8]) -> (Vec<Line>, Position) {
    let text = String::from_utf8_lossy(text);
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = (1..).zip(text.lines()).map(|(number, line)| Line {
        number,
        characters: (1..).zip(line.chars()).filter(|(_, c)| !BLANKS.contains(*c)).collect(),
        end: (number, line.chars().count() + 1),
    });
    (lines.filter(|line| !line.characters.is_empty()).collect(), (text.lines().count() + 1, 1))
}

fn read_header<'a>(
    kind: Kind,
    next_line: &mut impl FnMut() -> Result<&'a Line, Position>,
    fits: &dyn Fn(usize, usize) -> bool,
) -> Result<(usize, usize, u64), Position> {
    let count = match kind {
        Kind::Rook => return Ok((8, 8, 0)),
        Kind::Wolves => 2,
        Kind::Bomberman => 3,
    };
    let mut numbers: Vec<u64> = Vec::new();
    loop {
        let line = next_line()?;
        for word in line.characters.chunk_by(|left, right| left.0 + 1 == right.0) {
            let start = (line.number, word[0].0);
            let digits: String =
                word.iter().map(|c| c.1).take_while(char::is_ascii_digit).collect();
            let number = digits.parse().ok().filter(|_| numbers.len() < count).ok_or(start)?;
            if let Some(&(column, _)) = word.get(digits.len()) {
                return Err((line.number, column));
            }
            if number == 0 && numbers.len() < 2 {
                return Err(start);
            }
            numbers.push(number);
        }
        if numbers.len() == count {
            let (rows, cols) = (numbers[0] as usize, numbers[1] as usize);
            let seconds = numbers.get(2).copied().unwrap_or(0);
            return if fits(rows, cols) {
                Ok((rows, cols, seconds))
            } else {
                Err((line.number, 1))
            };
        }
    }
}

fn read_row(puzzle: &Puzzle, line: &Line, cols: usize) -> Result<Vec<u8>, Position> {
    let mut row = Vec::new();
    for &(column, character) in &line.characters {
        let has_king = || puzzle.rows.iter().chain([&row]).any(|row| row.contains(&b'1'));
        match puzzle.kind.cell(character) {
            Some(cell) if row.len() < cols && !(cell == b'1' && has_king()) => row.push(cell),
            _ => return Err((line.number, column)),
        }
    }
    if row.len() == cols { Ok(row) } else { Err(line.end) }
}
