//! Raw bytes through the reader and the writer, a stream, and the command's reader.
//!
//! The `simd` path needs 64 bytes of text or of buffer at once. So each text is also read and
//! written in pieces of 63, and one build compares the portable path as well.

use std::iter::repeat;

use gridbits::text::{Event, Expected, Found, Header, Reader, TextError, Writer};
use gridbits::{Error, Grid, GridMut, words_for};
use naive::text::{Kind, Puzzle, Reason, Refusal, Rules};

use crate::convert::{DIRT, format, layer, twin};
use crate::inputs::Cuts;

/// The longest piece that is sure to take the portable path.
const PORTABLE: usize = 63;

/// The words of each layer: enough for any puzzle that is all there in a text of this length.
fn room(length: usize) -> usize {
    length.max(512)
}

/// The first byte picks the puzzle, the next three the cuts, and the rest are the text.
pub fn check(data: &[u8]) {
    if let [pick, a, b, c, text @ ..] = data {
        let (kind, cuts) = (Kind::ALL[usize::from(pick % 3)], Cuts([*a, *b, *c]));
        compare(kind, text, cuts);
        crate::stream::compare(kind, pick % 2 == 0, text, cuts);
        crate::judge::compare_reading(kind, text);
    }
}

/// However `text` is cut, the reader finds what the naive one does, or the same error.
pub fn compare(kind: Kind, text: &[u8], cuts: Cuts) {
    let mut puzzles = Vec::new();
    let fits = |rows: usize, cols: usize| {
        rows.checked_mul(cols.div_ceil(32)).is_some_and(|words| words <= room(text.len()))
    };
    let expected = naive::text::read(Rules::Strict, kind, text, &fits, &mut puzzles);

    let mut reader = Reader::new(format(kind));
    let whole = read(&mut reader, &[text], &puzzles, cuts);
    assert_eq!(whole.map_err(refusal), expected);
    assert_eq!(read(&mut reader, &cuts.pieces(text), &puzzles, cuts), whole);
    for length in [1, PORTABLE] {
        let pieces: Vec<_> = text.chunks(length).collect();
        assert_eq!(read(&mut reader, &pieces, &puzzles, cuts), whole);
    }

    if let Err(error) = whole {
        let message = error.to_string();
        assert!(message.len() < 200 && !message.contains(char::is_control), "{message}");
    }
    if let Some(puzzle) = puzzles.first() {
        check_too_few_layers(puzzle);
        check_layers_that_keep_their_size(puzzle, cuts);
    }
}

/// `error` in the twin's terms.
pub(crate) fn refusal(error: TextError) -> Refusal {
    let number = |index| match error.found {
        Found::Zero => Reason::Zero(index),
        Found::Overflow => Reason::Overflow(index),
        _ => Reason::NoNumber(index),
    };
    let reason = match (error.expected, error.found) {
        (Expected::Puzzle, Found::End | Found::Byte(0xEF)) => Reason::NoPuzzle,
        (Expected::Rows, _) => number(0),
        (Expected::Cols, _) => number(1),
        (Expected::Seconds, _) => number(2),
        (Expected::HeaderEnd, _) => Reason::LongHeader,
        (Expected::Storage(_), Found::Storage(_)) => Reason::DoesNotFit,
        (Expected::Cell, Found::Char(_) | Found::Byte(_)) => Reason::NoCell,
        (Expected::MoreCells { seen, .. }, Found::LineEnd) => Reason::ShortRow(seen),
        (Expected::RowEnd(_), Found::Char(_) | Found::Byte(_)) => Reason::LongRow,
        (Expected::MoreRows { seen, .. }, Found::End) => Reason::TooFewRows(seen),
        (Expected::PuzzleEnd(_), Found::Char(_) | Found::Row) => Reason::TooManyRows,
        (Expected::OneKing, Found::LineEnd) => Reason::NoKing,
        (Expected::OneKing, Found::Char('1')) => Reason::SecondKing,
        _ => panic!("the twin has no such error: {error:?}"),
    };
    Refusal { position: (error.line as usize, error.column as usize), reason }
}

fn read(
    reader: &mut Reader,
    pieces: &[&[u8]],
    puzzles: &[Puzzle],
    cuts: Cuts,
) -> Result<(), TextError> {
    let length = pieces.iter().map(|piece| piece.len()).sum();
    let mut words = [(); 3].map(|()| vec![DIRT; room(length)]);
    let mut layers = words.each_mut().map(|words| Grid::new_in(words));
    let mut puzzles = puzzles.iter();
    let mut first_error = None;
    for mut piece in pieces.iter().copied() {
        let error = loop {
            match reader.push(&mut piece, &mut layers) {
                Ok(Some(Event::Puzzle(header))) => {
                    check_puzzle(header, &layers, puzzles.next(), cuts)
                }
                Ok(Some(_)) => {}
                other => break other.err(),
            }
        };
        assert!(error.is_some() || piece.is_empty());
        first_error = first_error.or(error);
        assert_eq!(error, first_error, "an error stays");
    }
    let result = reader.finish(&mut layers);
    match result {
        Ok(Some(header)) => check_puzzle(header, &layers, puzzles.next(), cuts),
        Ok(None) => {}
        Err(_) => assert!(layers.iter().all(|layer| layer.rows() == 0), "a half-read grid is left"),
    }
    assert_eq!(puzzles.next(), None);
    assert!(first_error.is_none() || first_error == result.err());
    result.map(drop)
}

fn check_puzzle(header: Header, layers: &[GridMut<'_>], expected: Option<&Puzzle>, cuts: Cuts) {
    let Puzzle { kind, rows, seconds } = expected.expect("one puzzle too many");
    assert_eq!(((header.rows, header.cols), header.seconds), (naive::size(rows), *seconds));
    for (grid, &symbol) in layers.iter().zip(&kind.symbols()[1..]) {
        assert_eq!(twin(grid), layer(rows, symbol));
    }

    let (writer, text) = (Writer::new(format(*kind), layers).unwrap(), naive::lines(rows));
    assert_eq!(write(writer.clone(), cuts.lengths()), text);
    assert_eq!(write(writer.clone(), repeat(PORTABLE)), text);
    // Room for a row, but not for its line end.
    assert_eq!(write(writer.clone(), repeat(header.cols)), text);
    assert_eq!(write(writer, repeat(2 * text.len() + PORTABLE)), text);
}

fn write(mut writer: Writer<'_>, lengths: impl Iterator<Item = usize>) -> Vec<u8> {
    let mut text = Vec::new();
    for length in lengths {
        let mut buffer = vec![0; length];
        let part = writer.fill(&mut buffer);
        text.extend(part);
        if part.len() < length {
            break;
        }
    }
    text
}

/// Views have the puzzle's size, and then one more column.
fn check_layers_that_keep_their_size(puzzle: &Puzzle, cuts: Cuts) {
    let (rows, cols) = naive::size(&puzzle.rows);
    let text = puzzle.text();
    for layer_cols in [cols, cols + 1] {
        let mut words = [(); 3].map(|()| vec![DIRT; words_for(rows, layer_cols)]);
        let mut layers = words.each_mut().map(|words| Grid::new_in(words));
        for layer in &mut layers {
            layer.reset(rows, layer_cols).unwrap();
            layer.fill(true);
        }
        let mut views = layers.each_mut().map(Grid::view_mut);
        let mut reader = Reader::new(format(puzzle.kind));
        let mut rest = &text[..];
        let result = loop {
            match reader.push(&mut rest, &mut views) {
                Ok(Some(Event::Header { .. })) => {}
                other => break other,
            }
        };
        match result {
            Ok(Some(Event::Puzzle(header))) => check_puzzle(header, &layers, Some(puzzle), cuts),
            other => {
                assert_ne!(layer_cols, cols);
                assert_eq!(other.unwrap_err().expected, Expected::Size { rows, cols });
                assert_eq!(layers[0].count(), 0);
            }
        }
    }
}

fn check_too_few_layers(puzzle: &Puzzle) {
    let needed = puzzle.kind.symbols().len() - 1;
    let (rows, cols) = naive::size(&puzzle.rows);
    let mut words = [(); 2].map(|()| vec![DIRT; words_for(rows, cols)]);
    let layers = &mut words.each_mut().map(|words| Grid::new_in(words))[..needed - 1];

    let (mut reader, text) = (Reader::new(format(puzzle.kind)), puzzle.text());
    let mut text = &text[..];
    let result = reader.push(&mut text, layers).and_then(|_| reader.push(&mut text, layers));
    assert_eq!(result.unwrap_err().expected, Expected::Storage(words_for(rows, cols)));

    let error = Writer::new(format(puzzle.kind), layers).unwrap_err();
    assert_eq!(error, Error::BufferTooShort { found: needed - 1, needed });
}
