//! A shortest path: a [`Wave`] spreads from the goals to the start, and a walk follows its labels back.

use core::iter::{self, FusedIterator};

use super::wave::{Label, Record, Wave};
use crate::grid::kernel::row::{self, WORD};
use crate::{Cell, Direction, Error, Grid, GridRef, Moves, Neighbours, Storage};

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
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let picture = OwnedGrid::<2>::from_picture;
    /// let floor = picture(&["#.###", "#####"])?;
    /// let docks = picture(&["#....", "....#"])?;
    /// let scratch = &mut [0; scratch::path(2, 5)];
    /// let path = floor.path_to_nearest((0, 2), &docks, Neighbours::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 2), (0, 3), (0, 4), (1, 4)]));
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
    records: &'a [Record],
    cols: usize,
    moves: Moves,
    /// The cell that the wave spread towards, if its rounds count detours and not steps.
    start: Option<Cell>,
    /// The next cell to give, its label, and the step that led to it.
    at: Cell,
    label: Label,
    heading: Direction,
    /// How many cells are still to come, `at` included.
    remaining: usize,
}

impl<'a> Path<'a> {
    #[inline(always)]
    fn new(grid: GridRef<'_>, at: Cell, moves: Moves, wave: Wave<'a>) -> Self {
        let Wave { records, label, round, .. } = wave;
        let (cols, heading, remaining) = (grid.cols, Direction::Up, round + 1);
        Self { records, cols, moves, start: None, at, label, heading, remaining }
    }

    /// The label of a cell that the wave settled. A cell above or left of the grid has wrapped round.
    fn label_at(&self, (row, col): Cell) -> Option<Label> {
        let index = row.wrapping_mul(row::stride(self.cols)).wrapping_add(col / WORD);
        Label::of(self.records.get(index).filter(|_| col < self.cols)?, row::bit(col))
    }

    /// Takes this step if it leads one nearer to the goal, and says whether it did.
    fn try_step(&mut self, heading: Direction) -> bool {
        let ((row, col), (down, right)) = (self.at, heading.offset());
        let to = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        // The wave took this step the other way, and so stayed in its round if that was no detour.
        let is_same_round = self.start.is_some_and(|start| {
            let is_outwards =
                |from: usize, to: usize, start: usize| (from < to) == (start < to) && to != start;
            if down == 0 {
                is_outwards(col, to.1, start.1)
            } else {
                is_outwards(row, to.0, start.0)
            }
        });
        let label = if is_same_round { self.label } else { self.label.previous() };
        let is_allowed = || match self.moves {
            Moves::Four | Moves::King => true,
            Moves::Eight => {
                [(row, to.1), (to.0, col)].iter().all(|by| self.label_at(*by).is_some())
            }
        };
        let is_nearer = self.label_at(to) == Some(label) && is_allowed();
        if is_nearer {
            (self.at, self.label, self.heading) = (to, label, heading);
        }
        is_nearer
    }
}

impl Iterator for Path<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.at;
        if self.remaining > 0 {
            // The straight steps come first, so a four-way path never gets as far as the others.
            let mut headings =
                iter::once(self.heading).chain(Neighbours::Eight.directions().iter().copied());
            let has_moved = headings.any(|heading| self.try_step(heading));
            debug_assert!(has_moved, "the wave came to this cell from a neighbour");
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
