//! The judge tools: what is generated is valid, answers are ruled on as the naive judge does,
//! shrinking keeps a puzzle valid, and forgiving text is read as the naive reader does.

use std::io::BufReader;

use arbitrary::{Arbitrary, Result, Unstructured};
use gridbits::cut::Search;
use gridbits::judge::{
    self, Answer, Checker, Flaw, Generator, HeaderNumber, Instance, InstanceReader, Limits,
    PastLimit, Verdicts, shrink, validate,
};
use gridbits::scratch;
use gridbits::text::Header;
use naive::judge::{Ruling, is_valid};
use naive::text::{Kind, Reason, Refusal, Rules};
use naive::{bomberman, lines, rook, wolves};

use crate::inputs::damage;

#[derive(Arbitrary, Debug)]
pub struct Case {
    kind: u8,
    seed: u64,
    run: u8,
    size: (u8, u8),
    yes_no: bool,
    wants_minimum: bool,
    /// What decides the damage to texts, and which smaller puzzles still fail.
    chance: [u8; 48],
}

pub fn check(case: &Case) {
    let at = usize::from(case.kind % 3);
    let (naive_kind, kind) = (Kind::ALL[at], judge::Kind::ALL[at]);
    let chance = &mut Unstructured::new(&case.chance);

    let size = (usize::from(case.size.0 % 10) + 1, usize::from(case.size.1 % 40) + 1);
    let (mut generator, limits) = (Generator::new(case.seed), Limits { size, ..Limits::of(kind) });
    let instance = match case.run {
        0..200 => generator.in_series(kind, case.run.into(), 200, limits),
        _ => generator.any(kind, Some(size)),
    };
    let mut text = valid_text(naive_kind, &instance);
    let mut puzzles = Vec::new();
    let fits = |rows, cols| rows <= size.0 && cols <= size.1;
    naive::text::read(Rules::Strict, naive_kind, &text, &fits, &mut puzzles).unwrap();

    damage(chance, &mut text).unwrap();
    let validity = validate(kind, &text);
    assert_eq!(validity.is_ok(), is_valid(naive_kind, &text));
    assert!(!validity.is_err_and(|why| why.ends_with("'D'") || why.contains("'D' belongs")));
    compare_reading(naive_kind, &text);
    compare_reading(naive_kind, &[instance.text(), text].concat());

    check_answers(case, &puzzles[0], &instance, chance).unwrap();

    let (mut rng, mut last_failing) = (fastrand::Rng::with_seed(case.seed), puzzles[0].text());
    let _stopped_or_not = shrink(instance, &mut |smaller| {
        let text = valid_text(naive_kind, smaller);
        assert!(text.len() <= last_failing.len() && text != last_failing);
        match rng.u8(..100) {
            0..4 => return Err("stop"),
            4..80 => return Ok(false),
            _ => last_failing = text,
        }
        Ok(true)
    });
}

fn valid_text(naive_kind: Kind, instance: &Instance) -> Vec<u8> {
    let text = instance.text();
    assert!(is_valid(naive_kind, &text));
    assert_eq!(validate(instance.kind, &text).unwrap().layers, instance.layers);
    text
}

/// However `text` is cut, the command finds the naive reader's puzzles, and refuses it at the same
/// place, in one short line.
pub fn compare_reading(naive_kind: Kind, text: &[u8]) {
    let (mut puzzles, fits) = (Vec::new(), |rows: usize, cols: usize| rows.max(cols) <= 500);
    let expected = naive::text::read(Rules::Forgiving, naive_kind, text, &fits, &mut puzzles);
    let read = |piece: usize| {
        let unmarked = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
        let source = &mut BufReader::with_capacity(piece, unmarked);
        let limits = |header: Header| {
            let past = PastLimit { blames: HeaderNumber::Cols, reason: "too large".into() };
            if fits(header.rows, header.cols) { Ok(()) } else { Err(past) }
        };
        let mut reader =
            InstanceReader::new(judge::Kind::ALL[naive_kind as usize], source, &limits);
        for puzzle in &puzzles {
            assert_eq!(reader.read().unwrap().unwrap().text(), puzzle.text());
        }
        reader.read().map(|more| assert!(more.is_none()))
    };
    let whole = read(text.len() + 1);
    assert_eq!((&read(1), &read(200)), (&whole, &whole));
    assert_eq!(whole.is_ok(), expected.is_ok());
    if let (Err(why), Err(Refusal { position: (line, column), reason })) = (whole, expected) {
        assert!(why.len() < 300 && !why.contains(char::is_control), "{why}");
        let is_placed = match reason {
            Reason::DoesNotFit => why.ends_with("too large"),
            // A fault within that board may be named instead.
            Reason::BoardAmongTitles => true,
            _ => why.contains(&format!("{line}:{column}: ")),
        };
        assert!(is_placed, "{why}, but {reason:?} at {line}:{column}");
    }
}

fn check_answers(
    case: &Case,
    puzzle: &naive::text::Puzzle,
    question: &Instance,
    chance: &mut Unstructured<'_>,
) -> Result<()> {
    let &Case { wants_minimum, yes_no, .. } = case;
    let (verdicts, words) = (Verdicts { yes_no }, if yes_no { ["no", "YES"] } else { ["0", "1"] });
    let (verdict, rows) = match puzzle.kind {
        Kind::Rook => (Some(rook::attacks(&puzzle.rows)), None),
        Kind::Bomberman => (None, Some(bomberman::play(&puzzle.rows, puzzle.seconds))),
        Kind::Wolves if !wolves::can_fence(&puzzle.rows) => (Some(false), None),
        Kind::Wolves => (Some(true), Some(wolves::fenced(&puzzle.rows, *chance.choose(b"WS")?))),
    };
    let solved = rows.as_ref().map(|rows| solved(puzzle, rows, question));
    let right = Answer { verdict, rows: solved.as_ref() };
    let checker = Checker { question, right, verdicts, wants_minimum };
    let rule = |output: &[u8]| {
        let flaw = checker.check(output);
        let ruling = match flaw {
            Ok(()) => Ruling::Right,
            Err(Flaw::Wrong(_)) => Ruling::Wrong,
            Err(Flaw::Malformed(_)) => Ruling::Malformed,
        };
        assert_eq!(ruling, naive::judge::check(puzzle, output, words, wants_minimum), "{flaw:?}");
        ruling
    };

    let mut own = Vec::new();
    right.write(verdicts, &mut own).unwrap();
    assert_eq!(rule(&own), Ruling::Right);

    let spelt = |verdict: bool| format!("{}\n", words[usize::from(verdict)]).into_bytes();
    let mut output = verdict.map(spelt).unwrap_or_default();
    output.extend(rows.iter().flat_map(lines));
    assert!(rule(&output) == Ruling::Right || (puzzle.kind == Kind::Wolves && wants_minimum));

    let at = chance.choose_index(output.len())?;
    output[at] = *chance.choose(puzzle.kind.symbols())?;
    rule(&output);
    damage(chance, &mut output)?;
    rule(&output);
    for other in [spelt(false), spelt(true), [spelt(true), lines(&puzzle.rows)].concat()] {
        rule(&other);
    }
    Ok(())
}

/// The rows of a right answer: the bombs in `rows`, or the field with a smallest fence.
fn solved(puzzle: &naive::text::Puzzle, rows: &naive::Rows, question: &Instance) -> Instance {
    if puzzle.kind == Kind::Bomberman {
        let after = naive::text::Puzzle { rows: rows.clone(), ..*puzzle };
        return validate(question.kind, &after.text()).unwrap();
    }
    let (mut field, (rows, cols)) = (question.clone(), question.shape());
    let [wolves, sheep, fences] = &mut field.layers;
    let scratch = &mut vec![0; scratch::cut(rows, cols)];
    let cut = Search::new(wolves, sheep, fences, scratch).unwrap().finish().unwrap();
    cut.copy_into(fences).unwrap();
    field
}
