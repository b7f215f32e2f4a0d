//! A shortest path: a [`Wave`] spreads from the goals to the start, and a walk follows its labels back.

use core::iter::FusedIterator;

use super::wave::{Label, Record, Wave, label_of};
use crate::grid::kernel::row::WORD;
use crate::{Cell, Error, Grid, GridRef, Moves, Storage};

impl<S: Storage> Grid<S> {
    /// A shortest path through set cells, `from` and `to` included; `None` if there is none, as when
    /// either is clear. `scratch` needs [`scratch::path`](crate::scratch::path) words.
    ///
    /// A diagonal step counts as one;
    /// in a [`route`](crate::route) it counts as √2. The path sets off by a straight step if one is
    /// as short, and keeps its heading for as long as that is.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Moves, OwnedGrid, scratch};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let scratch = &mut [0; scratch::path(2, 3)];
    /// let path = floor.path((0, 0), (0, 2), Moves::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)] // So that a constant `moves` links only its own search.
    pub fn path<'a>(
        &self,
        from: Cell,
        to: Cell,
        moves: Moves,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        let grid = self.view();
        match moves {
            Moves::Four => Ok(path::<true>(grid, from, to, moves, scratch)?.map(Path::by_detours)),
            Moves::Eight | Moves::King => path::<false>(grid, from, to, moves, scratch),
        }
    }

    /// Like [`path`](Self::path), to whichever set cell of `goals` is the fewest steps away. Goals
    /// on clear cells cannot be reached.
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
        moves: Moves,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        path_to_nearest(self.view(), from, goals.view(), moves, scratch)
    }
}

fn path<'a, const BY_DETOURS: bool>(
    grid: GridRef<'_>,
    from: Cell,
    to: Cell,
    moves: Moves,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    let (_, (_, goal)) = (grid.locate(from)?, grid.locate(to)?);
    let mut wave = Wave::new(grid, scratch)?;
    wave.add_goals(to, goal);
    if !BY_DETOURS {
        return Ok(wave.spread_evenly(from, moves).then(|| Path::new(grid, from, moves, wave)));
    }
    Ok(wave.spread_towards(from).then(|| {
        let steps = from.0.abs_diff(to.0) + from.1.abs_diff(to.1) + 2 * wave.round;
        Path { remaining: steps + 1, ..Path::new(grid, from, Moves::Four, wave) }
    }))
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
    at: Cell,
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

/// The rows down and the columns to the right.
type Step = (i8, i8);

/// The straight steps come first, so a four-way path never gets as far as the others.
const STEPS: [Step; 8] = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

impl<'a> Path<'a> {
    #[inline(always)]
    fn new(grid: GridRef<'_>, at: Cell, moves: Moves, wave: Wave<'a>) -> Self {
        let (Wave { records, label, round, .. }, cols, stride) = (wave, grid.cols(), grid.stride());
        let (heading, remaining) = (STEPS[0], round + 1);
        Self { at, label, heading, remaining, records, cols, stride, moves, start: None }
    }

    /// Made where the path is walked, these constants let the compiler drop the other kinds of step.
    #[inline(always)]
    fn by_detours(self) -> Self {
        Self { start: Some(self.at), moves: Moves::Four, ..self }
    }

    /// A cell outside the grid is clear. Above it and left of it, the numbers have wrapped round.
    #[inline(always)]
    fn label(&self, row: usize, col: usize) -> Label {
        match self.records.get(row.wrapping_mul(self.stride).wrapping_add(col / WORD)) {
            Some(record) if col < self.cols => label_of(record, col),
            _ => 0,
        }
    }

    /// A set cell beside a diagonal step that leads nearer has been reached, so it is in a plane.
    #[inline(never)]
    fn cuts_corner(&self, row: usize, col: usize) -> bool {
        [(row, self.at.1), (self.at.0, col)].iter().any(|&(row, col)| self.label(row, col) & 3 == 0)
    }

    /// Takes this step if it leads one nearer to the goal, and says whether it did.
    #[inline(always)]
    fn try_step(&mut self, down: i8, right: i8) -> bool {
        let (row, col) = self.at;
        let to = (row.wrapping_add_signed(down.into()), col.wrapping_add_signed(right.into()));
        let found = self.label(to.0, to.1);
        // The wave, as it came the other way, stayed in its round if this step was no detour.
        let stays_in_round = |start: Cell| match (down, right) {
            (..0, _) => self.at.0 <= start.0,
            (1.., _) => self.at.0 >= start.0,
            (0, ..0) => self.at.1 <= start.1,
            (0, 0..) => self.at.1 >= start.1,
        };
        let previous = if self.label == 1 { 3 } else { self.label - 1 };
        if found != if self.start.is_some_and(stays_in_round) { self.label } else { previous } {
            return false;
        }
        if matches!(self.moves, Moves::Eight) && self.cuts_corner(to.0, to.1) {
            return false;
        }
        (self.at, self.label, self.heading) = (to, found, (down, right));
        true
    }
}

impl Iterator for Path<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (here, mut step) = (self.at, self.heading);
        let mut others = STEPS.iter();
        while self.remaining > 0 && !self.try_step(step.0, step.1) {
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
