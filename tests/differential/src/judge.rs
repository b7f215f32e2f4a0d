//! The judge tools: what is generated is valid, answers are ruled on as the naive judge does, and
//! shrinking keeps a puzzle valid.

use arbitrary::{Arbitrary, Result, Unstructured};
use gridbits::judge::{
    Checker, Fence, Generator, Limits, Puzzle, Sheet, Trial, Verdicts, shrink, validate,
};
use gridbits::puzzles::wolves::Around;
use gridbits::scratch;
use naive::judge::{Ruling, is_valid};
use naive::text::Kind;
use naive::{bomberman, lines, rook, wolves};

use crate::convert::DIRT;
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

const WORDS: usize = Sheet::words_for(500, 500);

pub fn check(case: &Case) {
    let at = usize::from(case.kind % 3);
    let (kind, puzzle) = (Kind::ALL[at], [Puzzle::Rook, Puzzle::Wolves, Puzzle::Bomberman][at]);
    let [mut first, mut second, mut third] = [(); 3].map(|()| vec![DIRT; WORDS]);
    let [sheet, solved, work] =
        &mut [&mut first, &mut second, &mut third].map(|words| Sheet::new(puzzle, words));
    let chance = &mut Unstructured::new(&case.chance);

    let size = (usize::from(case.size.0 % 10) + 1, usize::from(case.size.1 % 40) + 1);
    let (mut generator, limits) =
        (Generator::new(case.seed), Limits { size, ..Limits::of(puzzle) });
    match case.run {
        0..200 => generator.in_series(sheet, case.run.into(), 200, limits),
        _ => generator.any(sheet, Some(size)),
    }
    .unwrap();
    let mut text = valid_text(kind, sheet, work);
    let mut puzzles = Vec::new();
    naive::text::read(kind, &text, &|rows, cols| rows <= size.0 && cols <= size.1, &mut puzzles)
        .unwrap();

    damage(chance, &mut text).unwrap();
    assert_eq!(validate(&text, work).is_ok(), is_valid(kind, &text));

    check_answers(case, &puzzles[0], sheet, solved, work, chance).unwrap();

    let (mut rng, mut last_failing) = (fastrand::Rng::with_seed(case.seed), puzzles[0].text());
    let mut trial = |smaller: &Sheet<'_>| {
        let text = valid_text(kind, smaller, solved);
        assert!(text.len() <= last_failing.len() && text != last_failing);
        match rng.u8(..100) {
            0..4 => return Trial::Stop,
            4..80 => return Trial::Differs,
            _ => last_failing = text,
        }
        Trial::StillFails
    };
    shrink(sheet, work, &mut trial).unwrap();
    assert_eq!(valid_text(kind, sheet, work), last_failing);
}

fn valid_text(kind: Kind, sheet: &Sheet<'_>, work: &mut Sheet<'_>) -> Vec<u8> {
    let mut text = Vec::new();
    sheet.write(&mut [0; 99], &mut |piece| text.extend(piece)).unwrap();
    assert!(is_valid(kind, &text));
    assert_eq!(validate(&text, work), Ok(()));
    text
}

fn check_answers(
    case: &Case,
    puzzle: &naive::text::Puzzle,
    question: &Sheet<'_>,
    solved: &mut Sheet<'_>,
    work: &mut Sheet<'_>,
    chance: &mut Unstructured<'_>,
) -> Result<()> {
    let ((rows, cols), &Case { wants_minimum, yes_no, .. }) = (question.size(), case);
    let (verdicts, words) =
        if yes_no { (Verdicts::YesNo, ["no", "YES"]) } else { (Verdicts::Digits, ["0", "1"]) };
    let fence = match wants_minimum {
        true => Fence::Minimum {
            scratch: &mut vec![0; scratch::cut(rows, cols)],
            progress: &mut |_| {},
        },
        false => Fence::Around(Around::Wolves),
    };
    question.copy_into(solved).unwrap();
    let answer = solved.solve(fence).unwrap();
    let checker = Checker { question, solved, answer, verdicts, wants_minimum };
    let mut rule = |output: &[u8]| {
        let flaw =
            checker.check(output, work, &mut vec![DIRT; scratch::flood(rows, cols)]).unwrap();
        let ruling = flaw.map_or(Ruling::Right, |flaw| {
            if flaw.is_of_format() { Ruling::Malformed } else { Ruling::Wrong }
        });
        assert_eq!(ruling, naive::judge::check(puzzle, output, words, wants_minimum), "{flaw:?}");
        ruling
    };

    let mut own = Vec::new();
    solved.write_answer(answer, verdicts, &mut [0; 99], &mut |piece| own.extend(piece)).unwrap();
    assert_eq!(rule(&own), Ruling::Right);

    let verdict = |verdict: bool| format!("{}\n", words[usize::from(verdict)]).into_bytes();
    let mut output = match puzzle.kind {
        Kind::Rook => verdict(rook::attacks(&puzzle.rows)),
        Kind::Bomberman => lines(&bomberman::play(&puzzle.rows, puzzle.seconds)),
        Kind::Wolves if !wolves::can_fence(&puzzle.rows) => verdict(false),
        Kind::Wolves => {
            [verdict(true), lines(&wolves::fenced(&puzzle.rows, *chance.choose(b"WS")?))].concat()
        }
    };
    assert!(rule(&output) == Ruling::Right || (puzzle.kind == Kind::Wolves && wants_minimum));

    let at = chance.choose_index(output.len())?;
    output[at] = *chance.choose(puzzle.kind.symbols())?;
    rule(&output);
    damage(chance, &mut output)?;
    rule(&output);
    for other in [verdict(false), verdict(true), [verdict(true), lines(&puzzle.rows)].concat()] {
        rule(&other);
    }
    Ok(())
}
