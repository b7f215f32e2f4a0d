//! Puzzles that lean to the cases which break solutions.
//!
//! A seed must give the same puzzles on every platform and in every release, so each choice is made
//! here from the generator's raw output, with no floats and no `usize` arithmetic that could differ.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::limits::{MOST_OTHERS, MOST_ROOKS};
use super::{Limits, Puzzle, Sheet};
use crate::puzzles::wolves;
use crate::{Cell, Error, Op};

#[derive(Debug)]
pub struct Generator(Pcg32);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// One puzzle, within the judge's limits unless `size` is past them.
    pub fn any(
        &mut self,
        sheet: &mut Sheet<'_>,
        size: Option<(usize, usize)>,
    ) -> Result<(), Error> {
        let limits = Limits::of(sheet.puzzle);
        let side = self.pick(&[6, 12, 12, 40, usize::MAX]);
        let size = size.unwrap_or_else(|| self.size(side, limits));
        self.fill(sheet, size, limits.seconds)
    }

    /// Puzzle `run` of `runs`, from 0: the first are tiny, and the last is as large as `limits`.
    pub fn in_series(
        &mut self,
        sheet: &mut Sheet<'_>,
        run: u32,
        runs: u32,
        limits: Limits,
    ) -> Result<(), Error> {
        let (side, seconds) = match u64::from(run) * 20 / u64::from(runs.max(1)) {
            0 => (2, 9),
            1..=3 => (4, 9),
            4..=6 => (6, Limits::FEW_SECONDS),
            7..=12 => (9, u64::MAX),
            13..=15 => (20, u64::MAX),
            16..=18 => (70, u64::MAX),
            _ => (usize::MAX, u64::MAX),
        };
        let size = if run + 1 == runs { limits.size } else { self.size(side, limits) };
        self.fill(sheet, size, seconds.min(limits.seconds))
    }

    fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    fn pick<T: Copy + Default>(&mut self, choices: &[T]) -> T {
        choices.get(self.index(choices.len())).copied().unwrap_or_default()
    }

    /// Often the first or the last.
    fn edgy_index(&mut self, len: usize) -> usize {
        let any = self.index(len);
        self.pick(&[0, len - 1, any, any, any])
    }

    fn edgy_cell(&mut self, (rows, cols): (usize, usize)) -> Cell {
        (self.edgy_index(rows), self.edgy_index(cols))
    }

    fn size(&mut self, side: usize, Limits { size: (rows, cols), .. }: Limits) -> (usize, usize) {
        let (last_row, last_col) = self.edgy_cell((rows.min(side), cols.min(side)));
        (last_row + 1, last_col + 1)
    }

    fn fill(
        &mut self,
        sheet: &mut Sheet<'_>,
        size: (usize, usize),
        most_seconds: u64,
    ) -> Result<(), Error> {
        match sheet.puzzle {
            Puzzle::Rook => sheet.reset((8, 8)).and_then(|()| self.board(sheet)),
            Puzzle::Wolves => sheet.reset(size).and_then(|()| self.field(sheet)),
            Puzzle::Bomberman => {
                let few = self.below(most_seconds.min(9));
                let any = self.below(most_seconds);
                sheet.seconds = self.pick(&[1 + few, 1 + few, 1 + any, most_seconds - few]);
                sheet.reset(size).and_then(|()| self.scatter(sheet, &[0]))
            }
        }
    }

    fn board(&mut self, sheet: &mut Sheet<'_>) -> Result<(), Error> {
        let king @ (row, col) = self.edgy_cell((8, 8));
        sheet.put(king, 0)?;
        let along_row = self.pick(&[false, true]);
        let rooks = self.pick(&[0, 1, 1, MOST_ROOKS, MOST_ROOKS, MOST_ROOKS, MOST_ROOKS]);
        let others = self.pick(&[0, 0, 1, 1, 2, 3, 10, MOST_OTHERS]);
        for piece in 0..rooks + others {
            let is_rook = piece < rooks;
            let any = if is_rook { self.edgy_cell((8, 8)) } else { (self.index(8), self.index(8)) };
            // Most of the first few share one line with the king.
            let [line, cross] =
                if along_row { [(row, any.1), (any.0, col)] } else { [(any.0, col), (row, any.1)] };
            let cell =
                if piece < 4 { self.pick(&[line, line, line, line, cross, any]) } else { any };
            sheet.put(cell, if is_rook { 1 } else { 2 })?;
        }
        Ok(())
    }

    /// Most fields can be fenced, or fail to by a single sheep.
    fn field(&mut self, sheet: &mut Sheet<'_>) -> Result<(), Error> {
        let animals = self.pick::<&[usize]>(&[
            &[0],
            &[1],
            &[0, 1],
            &[0, 1],
            &[0, 1],
            &[0, 1],
            &[0, 1, 1, 1],
            &[0, 0, 0, 1],
        ]);
        self.scatter(sheet, animals)?;
        let (keeps_all, keeps_one) = (self.below(8) == 0, self.below(4) == 0);
        if keeps_all {
            return Ok(());
        }
        let ([wolves, sheep, _], eaten) = (&mut sheet.layers, &mut sheet.spare);
        wolves::fence_into(wolves, sheep, eaten)?;
        eaten.combine(sheep, Op::Intersection)?;
        sheep.combine(eaten, Op::Difference)?;
        let kept = eaten.cells().nth(self.edgy_index(eaten.count().max(1)));
        kept.filter(|_| keeps_one).map_or(Ok(()), |cell| sheep.set(cell, true))
    }

    /// Puts cells of the `layers` all over the sheet, and a few more at its edges.
    fn scatter(&mut self, sheet: &mut Sheet<'_>, layers: &[usize]) -> Result<(), Error> {
        let (size @ (rows, cols), percent) =
            (sheet.size(), self.pick(&[0, 2, 5, 10, 10, 20, 20, 40, 70, 100]));
        for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            if self.below(100) < percent {
                sheet.put(cell, self.pick(layers))?;
            }
        }
        (0..self.below(4)).try_for_each(|_| sheet.put(self.edgy_cell(size), self.pick(layers)))
    }
}
