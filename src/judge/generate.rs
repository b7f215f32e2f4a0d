//! Puzzles that lean to the cases which break solutions.
//!
//! A seed must give the same puzzles on every platform and in every release, so each choice is made
//! here from the generator's raw output, with no floats and no `usize` arithmetic that could differ.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::heap::{HeapGrid, SAME_SIZE, combined};
use super::instance::{Instance, Kind};
use super::limits::{Limits, MOST_OTHERS, MOST_ROOKS};
use crate::puzzles::wolves;
use crate::{Cell, Op};

#[derive(Debug)]
pub struct Generator(Pcg32);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// One puzzle, within the judge's limits unless `size` is past them.
    pub fn any(&mut self, kind: Kind, size: Option<(usize, usize)>) -> Instance {
        let limits = Limits::of(kind);
        let side = self.pick(&[6, 12, 12, 40, usize::MAX]);
        let size = size.unwrap_or_else(|| self.size(side, limits));
        self.instance(kind, size, limits.seconds)
    }

    /// Puzzle `run` of `runs`, from 0: the first are tiny, and the last is as large as `limits`.
    pub fn in_series(&mut self, kind: Kind, run: u32, runs: u32, limits: Limits) -> Instance {
        let twentieths_done = u64::from(run) * 20 / u64::from(runs.max(1));
        let (side, seconds) = match twentieths_done {
            0 => (2, 9),
            1..=3 => (4, 9),
            4..=6 => (6, Limits::FEW_SECONDS),
            7..=12 => (9, u64::MAX),
            13..=15 => (20, u64::MAX),
            16..=18 => (70, u64::MAX),
            _ => (usize::MAX, u64::MAX),
        };
        let size = if run + 1 == runs { limits.size } else { self.size(side, limits) };
        self.instance(kind, size, seconds.min(limits.seconds))
    }

    /// A number from 0 up to, but not including, `bound`.
    fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// An index that is often the first or the last.
    fn biased_index(&mut self, len: usize) -> usize {
        let any = self.index(len);
        self.pick(&[0, len - 1, any, any, any])
    }

    fn biased_cell(&mut self, (rows, cols): (usize, usize)) -> Cell {
        (self.biased_index(rows), self.biased_index(cols))
    }

    fn size(&mut self, side: usize, Limits { size: (rows, cols), .. }: Limits) -> (usize, usize) {
        let (last_row, last_col) = self.biased_cell((rows.min(side), cols.min(side)));
        (last_row + 1, last_col + 1)
    }

    fn instance(&mut self, kind: Kind, size: (usize, usize), most_seconds: u64) -> Instance {
        match kind {
            Kind::Rook => self.board(),
            Kind::Wolves => self.field(size),
            Kind::Bomberman => {
                let few = self.below(most_seconds.min(9));
                let any = self.below(most_seconds);
                let seconds = self.pick(&[1 + few, 1 + few, 1 + any, most_seconds - few]);
                Instance { seconds, ..self.scatter(kind, size, b"O") }
            }
        }
    }

    fn board(&mut self) -> Instance {
        let mut board = Instance::new(Kind::Rook, (8, 8));
        let king @ (row, col) = self.biased_cell((8, 8));
        put(&mut board, king, b'1');
        let along_row = self.pick(&[false, true]);
        let rooks = self.pick(&[0, 1, 1, MOST_ROOKS, MOST_ROOKS, MOST_ROOKS, MOST_ROOKS]);
        let others = self.pick(&[0, 0, 1, 1, 2, 3, 10, MOST_OTHERS]);
        for piece in 0..rooks + others {
            let is_rook = piece < rooks;
            let any =
                if is_rook { self.biased_cell((8, 8)) } else { (self.index(8), self.index(8)) };
            // Most of the first few share one line with the king.
            let [line, cross] =
                if along_row { [(row, any.1), (any.0, col)] } else { [(any.0, col), (row, any.1)] };
            let cell =
                if piece < 4 { self.pick(&[line, line, line, line, cross, any]) } else { any };
            put(&mut board, cell, if is_rook { b'2' } else { b'3' });
        }
        board
    }

    /// Most fields can be fenced, or fail to by a single sheep.
    fn field(&mut self, size: (usize, usize)) -> Instance {
        let animals = self.pick(&["W", "S", "WS", "WS", "WS", "WS", "WSSS", "WWWS"]);
        let mut field = self.scatter(Kind::Wolves, size, animals.as_bytes());
        // Of the sheep that stand beside a wolf.
        let keeps_all = self.below(8) == 0;
        let keeps_one = self.below(4) == 0;
        if keeps_all {
            return field;
        }
        let [wolves, sheep, _] = &mut field.layers;
        let mut beside_wolves = HeapGrid::default();
        wolves::fence_into(wolves, sheep, &mut beside_wolves).expect(SAME_SIZE);
        let eaten = combined(sheep, Op::Intersection, &beside_wolves);
        sheep.combine(&eaten, Op::Difference).expect(SAME_SIZE);
        let kept = eaten.cells().nth(self.biased_index(eaten.count().max(1)));
        if let Some(cell) = kept.filter(|_| keeps_one) {
            put(&mut field, cell, b'S');
        }
        field
    }

    /// A grid with `symbols` all over it, and a few more at its edges.
    fn scatter(&mut self, kind: Kind, size: (usize, usize), symbols: &[u8]) -> Instance {
        let mut instance = Instance::new(kind, size);
        let percent = self.pick(&[0, 2, 5, 10, 10, 20, 20, 40, 70, 100]);
        for cell in (0..size.0).flat_map(|row| (0..size.1).map(move |col| (row, col))) {
            if self.below(100) < percent {
                put(&mut instance, cell, self.pick(symbols));
            }
        }
        for _ in 0..self.below(4) {
            put(&mut instance, self.biased_cell(size), self.pick(symbols));
        }
        instance
    }
}

/// Puts `symbol` on `cell`, unless something stands there.
fn put(instance: &mut Instance, cell: Cell, symbol: u8) {
    let is_empty = instance.layers.iter().all(|layer| layer.get(cell) != Some(true));
    let layer = instance.kind.layer_symbols().iter().position(|&own| own == symbol);
    if let Some(layer) = layer.filter(|_| is_empty) {
        instance.layers[layer].set(cell, true).expect("the cell is inside the grid");
    }
}
