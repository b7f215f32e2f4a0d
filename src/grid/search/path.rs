//! A shortest path: a [`Wave`] spreads from the goals to the start, and a walk follows its labels back.

use core::iter::FusedIterator;

use super::wave::{Label, Record, Wave};
use crate::grid::kernel::row::{self, WORD};
use crate::{Cell, Error, Grid, GridRef, Moves, Storage};

impl<S: Storage> Grid<S> {
    /// A shortest path through set cells, `from` and `to` included; `None` if there is none, as when
    /// either is clear. `scratch` needs [`scratch::path`] words.
    ///
    /// `moves` is a [`Moves`] or a [`Neighbours`](crate::Neighbours). A diagonal step counts as one;
    /// in a [`route`](crate::route) it counts as √2. The path sets off by a straight step if one is
    /// as short, and keeps its heading for as long as that is.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`], [`Error::MapTooLarge`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let scratch = &mut [0; scratch::path(2, 3)];
    /// let path = floor.path((0, 0), (0, 2), Neighbours::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)] // So that a constant `moves` links only its own search.
    pub fn path<'a>(
        &self,
        from: Cell,
        to: Cell,
        moves: impl Into<Moves>,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        match moves.into() {
            Moves::Four => four_way_path(self.view(), from, to, scratch),
            moves @ (Moves::Eight | Moves::King) => path(self.view(), from, to, moves, scratch),
        }
    }

    /// Like [`path`](Self::path), to whichever set cell of `goals` is the fewest steps away. Goals
    /// on clear cells cannot be reached. `scratch` needs [`scratch::path`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`], [`Error::SizeMismatch`], [`Error::MapTooLarge`] or
    /// [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Moves, Neighbours, Op, Outside, OwnedGrid, picture, scratch};
    /// // The frontier is the known floor that lies beside unknown ground.
    /// let (floor, unknown) = (picture!["#.##..", "####.."], picture!["....##", "....##"]);
    /// let mut frontier = OwnedGrid::<2>::new();
    /// unknown.dilate_into(&mut frontier, 1, Neighbours::Four, Outside::Clear)?;
    /// frontier.combine(&floor, Op::Intersection)?;
    ///
    /// let scratch = &mut [0; scratch::path(2, 6)];
    /// let path = floor.path_to_nearest((0, 0), &frontier, Moves::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 0), (1, 0), (1, 1), (1, 2), (1, 3)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn path_to_nearest<'a>(
        &self,
        from: Cell,
        goals: &Grid<impl Storage>,
        moves: impl Into<Moves>,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        path_to_nearest(self.view(), from, goals.view(), moves.into(), scratch)
    }
}

fn four_way_path<'a>(
    grid: GridRef<'_>,
    from: Cell,
    to: Cell,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    let (_, (_, goal)) = (grid.locate(from)?, grid.locate(to)?);
    let mut wave = Wave::new(grid, scratch)?;
    wave.add_goals(to, goal);
    Ok(wave.spread_towards(from).then(|| {
        let steps = from.0.abs_diff(to.0) + from.1.abs_diff(to.1) + 2 * wave.round;
        Path { start: Some(from), remaining: steps + 1, ..Path::new(grid, from, Moves::Four, wave) }
    }))
}

fn path<'a>(
    grid: GridRef<'_>,
    from: Cell,
    to: Cell,
    moves: Moves,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    let (_, (_, goal)) = (grid.locate(from)?, grid.locate(to)?);
    let mut wave = Wave::new(grid, scratch)?;
    wave.add_goals(to, goal);
    Ok(wave.spread_evenly(from, moves).then(|| Path::new(grid, from, moves, wave)))
}

fn path_to_nearest<'a>(
    grid: GridRef<'_>,
    from: Cell,
    goals: GridRef<'_>,
    moves: Moves,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    grid.match_size(goals)?;
    grid.locate(from)?;
    let mut wave = Wave::new(grid, scratch)?;
    for (row, words) in goals.row_slices().enumerate() {
        for (word, cells) in words.iter().enumerate() {
            wave.add_goals((row, word * WORD), *cells);
        }
    }
    Ok(wave.spread_evenly(from, moves).then(|| Path::new(grid, from, moves, wave)))
}

/// The cells of a [`Grid::path`] or a [`Grid::path_to_nearest`], from its start to its goal.
#[derive(Clone, Debug)]
#[must_use]
pub struct Path<'a> {
    /// The next cell to give, its label, and the step that led to it.
    at: Cursor,
    label: Label,
    heading: Step,
    /// How many cells are still to come, `at` included.
    remaining: usize,
    records: &'a [Record],
    cols: usize,
    stride: usize,
    moves: Moves,
    /// The cell that the wave spread towards, if its rounds count detours and not steps.
    start: Option<Cell>,
}

/// A cell, with its word's index and its bit. Above or left of the grid, its numbers wrap round.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    cell: Cell,
    index: usize,
    bit: u32,
}

/// The rows down and the columns to the right.
type Step = (i8, i8);

/// The straight steps come first, so a four-way path never gets as far as the others.
const STEPS: [Step; 8] = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

impl<'a> Path<'a> {
    #[inline(always)]
    fn new(grid: GridRef<'_>, cell @ (row, col): Cell, moves: Moves, wave: Wave<'a>) -> Self {
        let (Wave { records, label, round, .. }, cols, stride) = (wave, grid.cols, grid.stride());
        let at = Cursor { cell, index: row * stride + col / WORD, bit: row::bit(col) };
        let (heading, remaining) = (STEPS[0], round + 1);
        Self { at, label, heading, remaining, records, cols, stride, moves, start: None }
    }

    /// The cell one step on.
    #[inline(always)]
    fn neighbour(&self, (down, right): Step) -> Cursor {
        let Cursor { cell: (mut row, mut col), mut index, mut bit } = self.at;
        match down {
            ..0 => (row, index) = (row.wrapping_sub(1), index.wrapping_sub(self.stride)),
            0 => {}
            1.. => (row, index) = (row + 1, index + self.stride),
        }
        match right {
            ..0 if col % WORD == 0 => (index, bit) = (index.wrapping_sub(1), 1 << 31),
            ..0 => bit >>= 1,
            0 => {}
            1.. if col % WORD == WORD - 1 => (index, bit) = (index.wrapping_add(1), 1),
            1.. => bit <<= 1,
        }
        col = col.wrapping_add_signed(right.into());
        Cursor { cell: (row, col), index, bit }
    }

    /// Whether the wave, as it came the other way, took this step without a detour.
    #[inline(always)]
    fn stays_in_round(&self, step: Step) -> bool {
        let (row, col) = self.at.cell;
        self.start.is_some_and(|start| match step {
            (..0, _) => row <= start.0,
            (1.., _) => row >= start.0,
            (0, ..0) => col <= start.1,
            (0, 0..) => col >= start.1,
        })
    }

    /// Whether the cell one straight step on is set, if a diagonal step past it leads nearer. It is
    /// then as near as this cell, or one nearer.
    #[inline(never)]
    fn is_set_beside(&self, step: Step) -> bool {
        let by = self.neighbour(step);
        self.records.get(by.index).is_some_and(|record| (record[0] | record[1]) & by.bit != 0)
    }

    /// Takes this step if it leads one nearer to the goal, and says whether it did.
    #[inline(always)]
    fn try_step(&mut self, step @ (down, right): Step) -> bool {
        let to = self.neighbour(step);
        let label = if self.stays_in_round(step) { self.label } else { self.label.previous() };
        let is_nearer = to.cell.1 < self.cols
            && self.records.get(to.index).is_some_and(|record| label.is_on(record, to.bit))
            && match self.moves {
                Moves::Four | Moves::King => true,
                Moves::Eight => self.is_set_beside((down, 0)) && self.is_set_beside((0, right)),
            };
        if is_nearer {
            (self.at, self.label, self.heading) = (to, label, step);
        }
        is_nearer
    }
}

impl Iterator for Path<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (here, mut step) = (self.at.cell, self.heading);
        let mut others = STEPS.iter();
        while self.remaining > 0 && !self.try_step(step) {
            step = *others.next()?;
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Path<'_> {
    fn len(&self) -> usize {
        self.remaining
    }
}

impl FusedIterator for Path<'_> {}
