//! Judging someone's answer.

use core::fmt::{self, Display, Formatter};
use core::iter::zip;

use super::validate::first_of;
use super::{Answer, Puzzle, Sheet, Verdicts};
use crate::text::{Found, Reader};
use crate::{Cell, Error, Neighbours, Op};

/// A puzzle, a right answer to it, and how others' answers are judged.
#[derive(Clone, Copy, Debug)]
pub struct Checker<'a> {
    pub question: &'a Sheet<'a>,
    /// The question, solved; with a smallest fence if `wants_minimum`.
    pub solved: &'a Sheet<'a>,
    pub answer: Answer,
    pub verdicts: Verdicts,
    pub wants_minimum: bool,
}

/// What is the matter with an answer. Rows and columns count from 0, and display from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoVerdict { verdicts: Verdicts, is_yes_or_no: bool },
    MissingRows { seen: usize, rows: usize },
    NoCell(Cell, Found),
    RowLength { row: usize, seen: usize, cols: usize },
    Trailing,
    Verdict { given: &'static str, right: &'static str },
    Cell { cell: Cell, given: char, right: char },
    Eaten(Cell),
    Wasteful { built: usize, fewest: usize },
}

impl Flaw {
    /// Whether the answer is not even in the right format.
    pub const fn is_of_format(self) -> bool {
        !matches!(
            self,
            Self::Verdict { .. } | Self::Cell { .. } | Self::Eaten(_) | Self::Wasteful { .. }
        )
    }
}

impl Checker<'_> {
    /// The flaw in `output`, if it has one. `work` has room for the question, and `scratch` for a
    /// flood of it.
    pub fn check(
        &self,
        output: &[u8],
        work: &mut Sheet<'_>,
        scratch: &mut [u32],
    ) -> Result<Option<Flaw>, Error> {
        self.question.copy_into(work)?;
        let given = match self.read(output, work) {
            Ok(given) => given,
            Err(flaw) => return Ok(Some(flaw)),
        };
        if let (Some(given), Some(right)) = (given.0, self.answer.0)
            && given != right
        {
            return Ok(Some(Flaw::Verdict {
                given: self.verdicts.word(given),
                right: self.verdicts.word(right),
            }));
        }
        match self.question.puzzle {
            Puzzle::Bomberman => difference(work, self.solved, [Op::Xor; 3]),
            puzzle if given.has_rows(puzzle) => self.check_fence(work, scratch),
            _ => Ok(None),
        }
    }

    /// Reads words as a judge does, and puts the rows among them in `work`.
    fn read(&self, output: &[u8], work: &mut Sheet<'_>) -> Result<Answer, Flaw> {
        let output = output.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(output);
        let words = &mut output
            .split(|byte| b" \t\n\x0B\x0C\r".contains(byte))
            .filter(|word| !word.is_empty());
        let verdict = self.answer.0.map(|_| {
            let (word, verdicts) = (words.next().unwrap_or_default(), self.verdicts);
            let spelt = |verdicts: Verdicts| {
                [false, true]
                    .into_iter()
                    .find(|&verdict| word.eq_ignore_ascii_case(verdicts.word(verdict).as_bytes()))
            };
            spelt(verdicts)
                .ok_or(Flaw::NoVerdict { verdicts, is_yes_or_no: spelt(Verdicts::YesNo).is_some() })
        });
        let answer = Answer(verdict.transpose()?);
        if answer.has_rows(work.puzzle) {
            read_rows(words, work)?;
        }
        words.next().map_or(Ok(answer), |_| Err(Flaw::Trailing))
    }

    fn check_fence(
        &self,
        work: &mut Sheet<'_>,
        scratch: &mut [u32],
    ) -> Result<Option<Flaw>, Error> {
        // No animal may come or go, and no fence may go.
        if let Some(moved) = difference(work, self.question, [Op::Xor, Op::Xor, Op::Difference])? {
            return Ok(Some(moved));
        }
        let standing = self.question.layers[2].count();
        let [built, fewest] = [&*work, self.solved].map(|sheet| sheet.layers[2].count() - standing);

        let ([wolves, sheep, open], reached) = (&mut work.layers, &mut work.spare);
        open.invert();
        open.flood_into(reached, wolves.cells(), Neighbours::Four, scratch)?;
        reached.combine(sheep, Op::Intersection)?;
        let wasteful =
            (self.wants_minimum && built > fewest).then_some(Flaw::Wasteful { built, fewest });
        Ok(reached.cells().next().map(Flaw::Eaten).or(wasteful))
    }
}

/// `work` has the size that the rows should have.
fn read_rows(words: &mut dyn Iterator<Item = &[u8]>, work: &mut Sheet<'_>) -> Result<(), Flaw> {
    let ((rows, cols), format, header) = (work.size(), work.puzzle.format(), work.header());
    let mut reader = Reader::new(format);
    // The reader is given only what has passed the stricter checks here, so it finds no error.
    let mut push =
        |mut text: &[u8]| while let Ok(Some(_)) = reader.push(&mut text, &mut work.layers) {};
    push(header.as_bytes());
    for row in 0..rows {
        let word = words.next().ok_or(Flaw::MissingRows { seen: row, rows })?;
        if let Some(col) = word.iter().position(|byte| !format.symbols().contains(byte)) {
            return Err(Flaw::NoCell((row, col), first_of(word.get(col..).unwrap_or_default())));
        }
        if word.len() != cols {
            return Err(Flaw::RowLength { row, seen: word.len(), cols });
        }
        push(word);
        push(b"\n");
    }
    Ok(())
}

/// A cell that is left when each layer of `right` is combined with that of `given`.
fn difference(
    given: &mut Sheet<'_>,
    right: &Sheet<'_>,
    ops: [Op; 3],
) -> Result<Option<Flaw>, Error> {
    for ((right_layer, given_layer), op) in zip(zip(&right.layers, &given.layers), ops) {
        right_layer.copy_into(&mut given.spare)?;
        given.spare.combine(given_layer, op)?;
        if let Some(cell) = given.spare.cells().next() {
            return Ok(Some(Flaw::Cell {
                cell,
                given: given.symbol(cell),
                right: right.symbol(cell),
            }));
        }
    }
    Ok(None)
}

impl Display for Flaw {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoVerdict { verdicts, .. } => {
                write!(
                    f,
                    "it does not start with the word {} or {}",
                    verdicts.word(true),
                    verdicts.word(false)
                )
            }
            Self::MissingRows { seen, rows } => write!(f, "it ends after {seen} of {rows} rows"),
            Self::NoCell(cell, found) => write!(f, "{} has {found}, which is no cell", Place(cell)),
            Self::RowLength { row, seen, cols } => {
                write!(f, "row {} is {seen} long, not {cols}", row + 1)
            }
            Self::Trailing => f.write_str("it goes on after the answer"),
            Self::Verdict { given, right } => {
                write!(f, "it says {given}, but the answer is {right}")
            }
            Self::Cell { cell, given, right } => {
                write!(f, "{} is '{given}', but must be '{right}'", Place(cell))
            }
            Self::Eaten(sheep) => write!(f, "a wolf can reach the sheep at {}", Place(sheep)),
            Self::Wasteful { built, fewest } => {
                write!(f, "the fences built come to {built}, but {fewest} will do")
            }
        }
    }
}

struct Place(Cell);

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0.0 + 1, self.0.1 + 1)
    }
}
