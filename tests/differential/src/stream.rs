//! Streams and readers, under arbitrary cuts, on puzzles as people save and damage them.

use arbitrary::{Arbitrary, Result, Unstructured};
use gridbits::puzzles::wolves::Around;
use gridbits::puzzles::{Output, SolveError, Stream};
use gridbits::text::TextError;
use naive::text::{Kind, Position, Puzzle, Refusal, Rules};
use naive::{bomberman, lines, rook, wolves};

use crate::convert::DIRT;
use crate::inputs::{self, Cuts};
use crate::text::refusal;

/// The widest row that the streams here have room for, unless the text is long.
pub const MOST_COLS: usize = 160;

#[derive(Clone, Debug)]
pub struct Case {
    pub kind: Kind,
    pub around_sheep: bool,
    pub cuts: Cuts,
    pub text: Vec<u8>,
}

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let (kind, around_sheep, cuts) = (*u.choose(&Kind::ALL)?, u.arbitrary()?, u.arbitrary()?);
        let mut text = Vec::new();
        for _ in 0..u.int_in_range(1..=2)? {
            let puzzle = inputs::puzzle(u, kind)?.text();
            let line_end = *u.choose(&["\n", "\n", "\r\n", "\r", " \n\n"])?;
            text.extend(String::from_utf8_lossy(&puzzle).replace('\n', line_end).bytes());
        }
        if u.ratio(1, 4)? {
            text.pop();
        }
        inputs::damage(u, &mut text)?;
        inputs::paste_from_code(u, kind, &mut text)?;
        Ok(Self { kind, around_sheep, cuts, text })
    }
}

pub fn check(case: &Case) {
    compare(case.kind, case.around_sheep, &case.text, case.cuts);
    crate::text::compare(case.kind, &case.text, case.cuts);
    crate::judge::compare_reading(case.kind, &case.text);
}

/// A puzzle's rows, and its verdict.
pub type Answer = (Vec<u8>, Option<bool>);

/// The naive answers to the puzzles in `text`, up to its first fault, and where that is.
pub fn answers(kind: Kind, around_sheep: bool, text: &[u8]) -> (Vec<Answer>, Option<Position>) {
    let (answers, refusal) = solve(kind, around_sheep, text, MOST_COLS);
    (answers, refusal.map(|refusal| refusal.position))
}

fn solve(
    kind: Kind,
    around_sheep: bool,
    text: &[u8],
    most_cols: usize,
) -> (Vec<Answer>, Option<Refusal>) {
    let mut puzzles = Vec::new();
    let result =
        naive::text::read(Rules::Strict, kind, text, &|_, cols| cols <= most_cols, &mut puzzles);
    let around = if around_sheep { b'S' } else { b'W' };
    let answer = |Puzzle { rows, seconds, .. }: &Puzzle| match kind {
        Kind::Rook => (Vec::new(), Some(rook::attacks(rows))),
        Kind::Wolves => (lines(&wolves::fenced(rows, around)), Some(wolves::can_fence(rows))),
        Kind::Bomberman => (lines(&bomberman::play(rows, *seconds)), None),
    };
    (puzzles.iter().map(answer).collect(), result.err())
}

pub fn compare(kind: Kind, around_sheep: bool, text: &[u8], cuts: Cuts) {
    let most_cols = MOST_COLS.max(text.len().next_multiple_of(32));
    let words = &mut vec![DIRT; Stream::words_for(most_cols)];
    let stream = &mut match kind {
        Kind::Rook => Stream::rook(words),
        Kind::Wolves if around_sheep => Stream::wolves(words, Around::Sheep),
        Kind::Wolves => Stream::wolves(words, Around::Wolves),
        Kind::Bomberman => Stream::bomberman(words),
    };
    let whole = run(stream, &[text]);
    let error = whole.error.map(refusal);
    assert_eq!((whole.answers.clone(), error), solve(kind, around_sheep, text, most_cols));
    assert_eq!(run(stream, &cuts.pieces(text)), whole);
    compare_io(stream, text, &whole, usize::from(cuts.0[0]));
    assert_eq!(run(stream, &text.chunks(1).collect::<Vec<_>>()), whole);
}

#[derive(Debug, Default, PartialEq)]
struct Run {
    answers: Vec<Answer>,
    /// The rows since the last end, and everything as text.
    rows: Vec<u8>,
    text: Vec<u8>,
    error: Option<TextError>,
}

fn run(stream: &mut Stream<'_>, pieces: &[&[u8]]) -> Run {
    let mut run = Run::default();
    let mut sink = |output: Output<'_>| {
        run.text.extend(output.as_bytes());
        match output {
            Output::Rows(text) => run.rows.extend(text),
            Output::End(verdict) => run.answers.push((std::mem::take(&mut run.rows), verdict)),
        }
    };
    let errors: Vec<_> = pieces.iter().map(|piece| stream.push(piece, &mut sink).err()).collect();
    let error = stream.finish(&mut sink).err();
    assert!(errors.iter().skip_while(|e| e.is_none()).all(|e| *e == error), "an error stays");
    assert!(error.is_some() || run.rows.is_empty());
    Run { error, ..run }
}

/// Through `embedded-io`, into a writer with all the room that it needs, and into one with `room`.
fn compare_io(stream: &mut Stream<'_>, text: &[u8], expected: &Run, room: usize) {
    let mut written = Vec::new();
    assert_eq!(stream.solve(text, &mut written).err(), expected.error.map(SolveError::Text));
    assert_eq!(written, expected.text);

    if let Some(start) = expected.text.get(..room).filter(|_| room < expected.text.len()) {
        let mut full = Trickle(Vec::new(), room);
        assert_eq!(stream.solve(text, &mut full), Err(SolveError::WriteZero));
        assert_eq!(full.0, start);
    }
}

/// Takes a byte a call up to a limit, and then none.
struct Trickle(Vec<u8>, usize);

impl embedded_io::ErrorType for Trickle {
    type Error = embedded_io::ErrorKind;
}

impl embedded_io::Write for Trickle {
    fn write(&mut self, bytes: &[u8]) -> std::result::Result<usize, Self::Error> {
        let count = usize::from(self.0.len() < self.1);
        self.0.extend(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> std::result::Result<(), Self::Error> {
        Ok(())
    }
}
