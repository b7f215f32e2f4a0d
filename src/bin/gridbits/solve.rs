//! `rook`, `wolves` and `bomberman`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

use gridbits::judge::{Answer, Fence, Puzzle, Sheet};
use gridbits::puzzles::wolves::Around;
use gridbits::scratch;

use crate::args::{FenceArg, SolveArgs, WolvesStyle, verdicts};
use crate::explain::{self, Page};
use crate::failure::Failure;
use crate::input::Input;
use crate::load::{Loader, each_puzzle, sheet_words};
use crate::output::{self, BUFFER};
use crate::progress;

pub fn run(puzzle: Puzzle, args: &SolveArgs, style: &WolvesStyle) -> Result<(), Failure> {
    let mut input = Input::open(args.file.as_deref())?;
    let mut solver = Solver::new(args.explain, style)?;
    let mut words = sheet_words();
    let sheet = &mut Sheet::new(puzzle, &mut words);

    let for_minimum = style.fence == FenceArg::Minimum;

    if input.is_terminal {
        input.prompt(what_to_type(puzzle));
        return each_puzzle(&mut input, for_minimum, sheet, |sheet| {
            solver.answer(sheet)?;
            Ok(solver.out.flush()?)
        });
    }

    // Nothing is printed until all the input has proved good. The first puzzle, usually the only
    // one, waits as bits. The others wait as clean text, which is compact whatever their shape.
    let mut first_words = sheet_words();
    let first = &mut Sheet::new(puzzle, &mut first_words);
    let (mut has_first, mut others) = (false, Vec::with_capacity(BUFFER));
    each_puzzle(&mut input, for_minimum, sheet, |sheet| {
        if std::mem::replace(&mut has_first, true) {
            sheet.write(&mut solver.buffer, &mut |text| others.extend(text))?;
        } else {
            std::mem::swap(first, sheet);
        }
        Ok(())
    })?;

    solver.answer(first)?;
    let (mut loader, mut others) = (Loader::new(puzzle, &input.name, for_minimum), &others[..]);
    while loader.next(&mut others, sheet)? {
        solver.answer(sheet)?;
    }
    Ok(solver.out.flush()?)
}

pub fn what_to_type(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Rook => "eight rows of eight digits (0 empty, 1 king, 2 rook, 3 other piece)",
        Puzzle::Wolves => "`R C`, then R rows of C cells (. empty, S sheep, W wolf)",
        Puzzle::Bomberman => "`R C N`, then R rows of C cells (. empty, O bomb)",
    }
}

struct Solver<'a> {
    explains: bool,
    style: &'a WolvesStyle,
    has_colour: bool,
    answered: usize,
    buffer: Vec<u8>,
    out: BufWriter<File>,
}

impl<'a> Solver<'a> {
    fn new(explains: bool, style: &'a WolvesStyle) -> Result<Self, Failure> {
        let has_colour = explains && explain::wants_colour();
        Ok(Self {
            explains,
            style,
            has_colour,
            answered: 0,
            buffer: vec![0; BUFFER],
            out: output::stdout()?,
        })
    }

    fn answer(&mut self, sheet: &mut Sheet<'_>) -> Result<(), Failure> {
        let verdicts = verdicts(self.style.yes_no);
        self.answered += 1;
        if !self.explains {
            let answer = solve(sheet, self.style.fence)?;
            return output::write(&mut self.out, |sink| {
                sheet.write_answer(answer, verdicts, &mut self.buffer, sink)
            });
        }
        if self.answered > 1 {
            writeln!(self.out)?;
        }
        let page =
            &mut Page { out: &mut self.out, buffer: &mut self.buffer, has_colour: self.has_colour };
        match sheet.puzzle {
            Puzzle::Rook => explain::rook(page, sheet),
            Puzzle::Wolves => explain::wolves(page, sheet, self.style),
            Puzzle::Bomberman => explain::bomberman(page, sheet),
        }
    }
}

pub fn solve(sheet: &mut Sheet<'_>, fence: FenceArg) -> Result<Answer, Failure> {
    Ok(match fence {
        FenceArg::Wolves => sheet.solve(Fence::Around(Around::Wolves))?,
        FenceArg::Sheep => sheet.solve(Fence::Around(Around::Sheep))?,
        FenceArg::Minimum => {
            let (rows, cols) = sheet.size();
            // Short runs end before the first report, and show nothing.
            let mut spinner = None;
            let progress = &mut |fences: RangeInclusive<usize>| {
                let (least, most) = fences.into_inner();
                let spinner = spinner.get_or_insert_with(progress::spinner);
                spinner.set_message(format!(
                    "the smallest fence has between {least} and {most} cells"
                ));
            };
            sheet.solve(Fence::Minimum {
                scratch: &mut vec![0; scratch::cut(rows, cols)],
                progress,
            })?
        }
    })
}
