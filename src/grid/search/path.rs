//! A shortest path: a [`Wave`] spreads from the goals to the start, and a walk follows its labels back.
//!
//! The wave goes in rounds. For four ways and one goal, its rounds count *detours*, which are its steps
//! away from the start ([`hadlock`]). Otherwise they count all its steps ([`lee`]).

use core::iter::FusedIterator;

use super::record::{self, Label, Record};
use super::wave::{Trail, Wave};
use super::{hadlock, lee};
use crate::grid::kernel::row::WORD;
use crate::{Cell, Error, Grid, GridRef, Moves, Storage, scratch};

impl<S: Storage> Grid<S> {
    /// A shortest path through set cells, `from` and `to` included; `None` if there is none, as when
    /// either is clear. `scratch` needs [`scratch::path`] words.
    ///
    /// A diagonal step counts as one; in a [`route`](crate::route) it counts as √2. Among the shortest
    /// paths, it prefers a straight first step, and then keeps its heading while it can.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for either end, [`Error::MapTooLarge`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Moves, picture, scratch};
    /// let floor = picture![
    ///     "#.#",
    ///     "###",
    /// ];
    /// let scratch = &mut [0; scratch::path(2, 3)];
    /// let path = floor.path((0, 0), (0, 2), Moves::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)] // So that a constant `moves` links only its own search and its own walk.
    pub fn path<'a>(
        &self,
        from: Cell,
        to: Cell,
        moves: Moves,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        let grid = self.view();
        Ok(match moves {
            Moves::Four => trail_by_detours(grid, from, to, scratch)?
                .map(|trail| Path::by_detours(grid, trail, from, to)),
            Moves::Eight | Moves::King => trail_by_steps(grid, from, to, moves, scratch)?
                .map(|trail| Path::by_steps(grid, trail, from, moves)),
        })
    }

    /// Like [`path`](Self::path), to whichever set cell of `goals` is the fewest steps away. Goals
    /// on clear cells cannot be reached.
    ///
    /// # Errors
    ///
    /// Those of [`path`](Self::path), or [`Error::SizeMismatch`] if `goals` has another size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Moves, Neighbours, Op, Outside, picture, scratch};
    /// let floor = picture![
    ///     "#.##..",
    ///     "####..",
    /// ];
    /// let unknown = picture![
    ///     "....##",
    ///     "....##",
    /// ];
    /// // The frontier is the known floor that lies beside unknown ground.
    /// let mut frontier = <Grid![2, 6]>::new();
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
        moves: Moves,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        path_to_nearest(self.view(), from, goals.view(), moves, scratch)
    }
}

fn trail_by_detours<'a>(
    grid: GridRef<'_>,
    from: Cell,
    to: Cell,
    scratch: &'a mut [u32],
) -> Result<Option<Trail<'a>>, Error> {
    find_trail(grid, from, to, scratch, |wave| hadlock::spread(wave, from))
}

fn trail_by_steps<'a>(
    grid: GridRef<'_>,
    from: Cell,
    to: Cell,
    moves: Moves,
    scratch: &'a mut [u32],
) -> Result<Option<Trail<'a>>, Error> {
    find_trail(grid, from, to, scratch, |wave| lee::spread(wave, from, moves))
}

/// Checks both ends, starts a wave at `to`, and has `spread` take it to `from`.
fn find_trail<'a>(
    grid: GridRef<'_>,
    from: Cell,
    to: Cell,
    scratch: &'a mut [u32],
    spread: impl FnOnce(&mut Wave<'a>) -> Option<Trail<'a>>,
) -> Result<Option<Trail<'a>>, Error> {
    grid.locate(from)?;
    grid.locate(to)?;
    let mut wave = Wave::new(grid, scratch::take(scratch::path, grid.shape(), scratch)?);
    wave.add_goal(to);
    Ok(spread(&mut wave))
}

fn path_to_nearest<'a>(
    grid: GridRef<'_>,
    from: Cell,
    goals: GridRef<'_>,
    moves: Moves,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    Error::need_shape(grid.shape(), goals.shape())?;
    grid.locate(from)?;
    let mut wave = Wave::new(grid, scratch::take(scratch::path, grid.shape(), scratch)?);
    for (row, words) in goals.row_slices().enumerate() {
        for (word, &cells) in words.iter().enumerate() {
            wave.reach_now(wave.keys.at(row, word), cells);
        }
    }
    Ok(lee::spread(&mut wave, from, moves).map(|trail| Path::by_steps(grid, trail, from, moves)))
}

/// The cells of a [`Grid::path`] or a [`Grid::path_to_nearest`], from its start to its goal.
#[derive(Clone, Debug)]
#[must_use]
pub struct Path<'a> {
    /// The next cell to give, its label, and the step that led to it.
    at: Cell,
    label: Label,
    heading: Step,
    /// How many cells are still to come, `at` included.
    remaining: usize,
    /// The wave's records, and the grid's columns and stride.
    records: &'a [Record],
    cols: usize,
    stride: usize,
    moves: Moves,
    rounds: Rounds,
}

/// What the wave's rounds counted.
#[derive(Clone, Copy, Debug)]
enum Rounds {
    /// Each step back leads to the round before.
    Steps,
    /// Only a step that undoes a detour does. Each detour adds two steps to the rows plus the columns
    /// between the path's ends.
    Detours { start: Cell },
}

/// The rows down and the columns to the right.
type Step = (i8, i8);

/// The straight steps come first, and a four-way path always finds one, so it never tries a diagonal.
const STEPS: [Step; 8] = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

impl<'a> Path<'a> {
    #[inline(always)]
    fn by_steps(grid: GridRef<'_>, trail: Trail<'a>, start: Cell, moves: Moves) -> Self {
        Self {
            at: start,
            label: trail.label,
            heading: STEPS[0],
            remaining: trail.round + 1,
            records: trail.records,
            cols: grid.cols(),
            stride: grid.stride(),
            moves,
            rounds: Rounds::Steps,
        }
    }

    #[inline(always)]
    fn by_detours(grid: GridRef<'_>, trail: Trail<'a>, start: Cell, goal: Cell) -> Self {
        let steps = start.0.abs_diff(goal.0) + start.1.abs_diff(goal.1) + 2 * trail.round;
        Self {
            remaining: steps + 1,
            rounds: Rounds::Detours { start },
            ..Self::by_steps(grid, trail, start, Moves::Four)
        }
    }

    /// Takes this step if it leads one nearer to the goal, and says whether it did.
    #[inline(always)]
    fn try_step(&mut self, step @ (down, right): Step) -> bool {
        let (row, col) = self.at;
        let to = (row.wrapping_add_signed(down.into()), col.wrapping_add_signed(right.into()));
        let wanted = match self.rounds {
            Rounds::Detours { start } if !hadlock::came_by_detour(start, self.at, step) => {
                self.label
            }
            Rounds::Detours { .. } | Rounds::Steps => self.label.previous(),
        };
        if self.label_at(to) != wanted {
            return false;
        }
        let is_allowed = match self.moves {
            Moves::Four | Moves::King => true,
            Moves::Eight => self.has_floor_at_corners(to),
        };
        if is_allowed {
            self.at = to;
            self.label = wanted;
            self.heading = step;
        }
        is_allowed
    }

    /// Whether both cells beside a step to `to` are set. The wave has settled `to`, so its
    /// neighbours have labels exactly if they are set.
    #[inline(never)]
    fn has_floor_at_corners(&self, to: Cell) -> bool {
        let is_set = |cell| self.label_at(cell) != Label::NONE;
        is_set((to.0, self.at.1)) && is_set((self.at.0, to.1))
    }

    /// [`Label::NONE`] outside the grid. A row or a column of −1 has wrapped round, so it is out of range too.
    #[inline(always)]
    fn label_at(&self, (row, col): Cell) -> Label {
        match self.records.get(row.wrapping_mul(self.stride).wrapping_add(col / WORD)) {
            Some(record) if col < self.cols => record::label(record, col),
            _ => Label::NONE,
        }
    }
}

impl Iterator for Path<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.at;
        // It keeps its heading if it can, and otherwise takes the first step that will do.
        let mut step = self.heading;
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
