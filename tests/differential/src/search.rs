//! Floods, distances, paths, regions and holes.

use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};

use arbitrary::{Arbitrary, Unstructured};
use gridbits::{
    Cell, Distance, Error, Grid, GridMut, Mean, Moves, Neighbours, Path, Region, UNREACHED, scratch,
};
use naive::grid::Grid as Twin;
use naive::search::{Rule, distances, fill_holes, next_to, regions, with};

use crate::convert::{DIRT, bits, rect, twin};
use crate::grid::{Room, inside, need, need_buffer};
use crate::inputs::{self, Stretch};

#[derive(Debug)]
pub struct Case {
    grid: Twin,
    /// Now and then one lies just outside.
    seeds: Vec<Cell>,
    neighbours: Neighbours,
    room: Room,
    /// The goals of `path_to_nearest`.
    goals: Twin,
    /// Region `n` is kept if bit `n % 8` is set.
    kept: u8,
    moves: Moves,
    /// What the spare bits of each row hold, as they may in a grid from C.
    spare: u32,
}

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let (stretch, size) = (Stretch::now_and_then(u), inputs::size(u)?);
        let grid = inputs::pattern(u, size)?.map(|_, is_wall| !is_wall);
        let mut seeds = Vec::new();
        for _ in 0..u.int_in_range(0..=4)? {
            let beyond = usize::from(u.int_in_range(0..=15)? == 15);
            seeds.push((u.choose_index(size.0 + beyond)?, u.choose_index(size.1 + beyond)?));
        }
        let grid = if u.int_in_range(0..=63)? == 63 { Twin::default() } else { grid };
        let (neighbours, room) = (u.arbitrary()?, u.arbitrary()?);
        let (goals, kept) = (inputs::pattern(u, size)?, u.arbitrary()?);
        let (moves, spare) = (u.arbitrary()?, if u.arbitrary()? { u.arbitrary()? } else { 0 });
        let case = Self { grid, seeds, neighbours, room, goals, kept, moves, spare };
        Ok(match stretch {
            Some(stretch) => case.repeated_to(stretch.apply(size)),
            None => case,
        })
    }
}

pub fn check(case: &Case) {
    let mut words = Vec::new();
    let grid = case.bits_in(&mut words, &case.grid);
    case.check_flood(&grid);
    case.check_distances(&grid, u8::MAX);
    case.check_distances(&grid, u16::MAX);
    case.check_distances(&grid, UNREACHED);
    case.check_regions(&grid);
    case.check_retain_regions();
    case.check_fill_holes();
    if let [from, .., to] = case.seeds[..] {
        case.check_path(&grid, from, to);
    }
    if let [from, ..] = case.seeds[..] {
        case.check_path_to_nearest(&grid, from);
    }
}

impl Case {
    /// The library's grid of these cells, however large, in `words`.
    fn bits_in<'a>(&self, words: &'a mut Vec<u32>, cells: &Twin) -> GridMut<'a> {
        *words = bits(cells).words().to_vec();
        for row in words.chunks_mut(cells.cols.div_ceil(32).max(1)) {
            row[row.len() - 1] |= self.spare & !(u32::MAX >> (cells.cols.wrapping_neg() % 32));
        }
        words.push(DIRT);
        Grid::from_parts(&mut words[..], cells.rows, cells.cols)
    }

    /// The twin of a grid that was changed in place. If it was clean, it must still be.
    fn twin(&self, grid: &GridMut<'_>) -> Twin {
        let cells = || Twin::new(grid.shape(), |cell| grid.get(cell) == Some(true));
        if self.spare == 0 { twin(grid) } else { cells() }
    }

    /// The grid repeated to fill `size`, with the second seed and the goals at the far end.
    fn repeated_to(mut self, size: (usize, usize)) -> Self {
        let (rows, cols) = self.goals.size();
        let mirror = |(row, col): Cell| (size.0 - 1 - row % size.0, size.1 - 1 - col % size.1);
        self.grid = Twin::new(size, |(row, col)| self.grid.has((row % rows, col % cols)));
        self.goals = Twin::new(size, |cell| self.goals.has(mirror(cell)));
        self.seeds.iter_mut().skip(1).for_each(|seed| *seed = mirror(*seed));
        self
    }

    fn has_diagonals(&self) -> bool {
        match self.neighbours {
            Neighbours::Four => false,
            Neighbours::Eight => true,
        }
    }

    fn rule(&self) -> Rule {
        match_option!(self.moves, Moves {
            Four => Rule { diagonals: false, cuts_corners: false },
            Eight => Rule { diagonals: true, cuts_corners: false },
            King => Rule { diagonals: true, cuts_corners: true },
        })
    }

    /// Scratch space of about the `size` for this grid, and the result that an operation on `cells`
    /// should then give.
    fn space(
        &self,
        size: fn(usize, usize) -> usize,
        cells: &[Cell],
    ) -> (Vec<u32>, Result<(), Error>) {
        let needed = size(self.grid.rows, self.grid.cols);
        let words = vec![DIRT; self.room.for_length(needed)];
        let verdict = cells.iter().try_for_each(|&cell| inside(&self.grid, cell));
        let short = Error::ScratchTooShort { found: words.len(), needed };
        let verdict = verdict.and(need(needed, words.len()).or(Err(short)));
        (words, verdict)
    }

    fn check_flood(&self, grid: &GridMut<'_>) {
        let (mut scratch, verdict) = self.space(scratch::flood, &self.seeds);
        let mut words = vec![DIRT; grid.words().len() + 1];
        let mut out = Grid::new_in(&mut words);
        let result =
            grid.flood_into(&mut out, self.seeds.iter().copied(), self.neighbours, &mut scratch);
        assert_eq!(result, verdict);
        let expected = verdict.map(|()| self.grid.flood(&self.seeds, self.has_diagonals()));
        assert_eq!(twin(&out), expected.unwrap_or_default());

        if verdict.is_ok() {
            let result =
                grid.flood_into(&mut Grid::new_in(&mut []), [], self.neighbours, &mut scratch);
            assert_eq!(result, need(grid.words().len(), 0));
        }
    }

    fn check_distances<D>(&self, grid: &GridMut<'_>, unreached: D)
    where
        D: Distance + Debug + Into<u32> + TryFrom<u32>,
    {
        let (mut scratch, mut verdict) = self.space(scratch::distances, &self.seeds);
        let (cells, most) = (grid.rows() * grid.cols(), unreached.into() - 1);
        let mut out = vec![D::from(7); cells + 2];
        let mut expected = out.clone();
        if verdict.is_ok() {
            let result = grid.distances_into(&mut out[..0], [], self.moves, &mut scratch);
            assert_eq!(result, need_buffer(cells, 0));
            let mut distances = distances(&self.grid, &self.seeds, self.rule());
            if distances.iter().any(|&distance| distance > Some(most)) {
                verdict = Err(Error::DistanceTooLarge { most });
                distances.fill(None);
            }
            let narrow = |distance: Option<u32>| distance?.try_into().ok();
            expected.splice(..cells, distances.into_iter().map(|d| narrow(d).unwrap_or(unreached)));
        }
        let seeds = self.seeds.iter().copied();
        assert_eq!(grid.distances_into(&mut out, seeds, self.moves, &mut scratch), verdict);
        assert_eq!(out, expected);
    }

    fn check_regions(&self, grid: &GridMut<'_>) {
        let (mut scratch, verdict) = self.space(scratch::regions, &[]);
        let expected = regions(&self.grid, self.has_diagonals());
        let count = grid.regions(self.neighbours, &mut scratch).map(Iterator::count);
        assert_eq!(count, verdict.map(|()| expected.len()));
        let Ok(mut found) = grid.regions(self.neighbours, &mut scratch) else { return };

        // The two ways of going on take turns, in the pattern of `kept`.
        for (index, cells) in expected.iter().enumerate() {
            let region = if self.keeps(index) {
                found.next()
            } else {
                let mut reported = Vec::new();
                let region = found.next_with_cells(|cell| reported.push(cell));
                reported.sort();
                assert_eq!(&reported, cells);
                region
            };
            check_region(&region.unwrap(), cells);
        }
        assert_eq!(found.next_with_cells(|cell| panic!("{cell:?} is in no region")), None);
        assert_eq!(found.next(), None);

        let mut found = grid.regions(self.neighbours, &mut scratch).unwrap().with_centroids();
        for cells in &expected {
            let (region, (row, col)) = found.next().unwrap();
            check_region(&region, cells);
            check_mean(row, &Vec::from_iter(cells.iter().map(|cell| cell.0)));
            check_mean(col, &Vec::from_iter(cells.iter().map(|cell| cell.1)));
            check_order(row, col);
        }
        assert_eq!(found.next(), None);
    }

    fn keeps(&self, region: usize) -> bool {
        self.kept >> (region % 8) & 1 == 1
    }

    fn check_retain_regions(&self) {
        let (mut scratch, verdict) = self.space(scratch::regions, &[]);
        let all = verdict.map(|()| regions(&self.grid, self.has_diagonals())).unwrap_or_default();
        let (mut words, mut asked) = (Vec::new(), all.iter().enumerate());
        let mut grid = self.bits_in(&mut words, &self.grid);
        let result = grid.retain_regions(self.neighbours, &mut scratch, |region| {
            let (index, cells) = asked.next().unwrap();
            check_region(region, cells);
            self.keeps(index)
        });
        assert_eq!((result, asked.next()), (verdict, None));
        let dropped = all.into_iter().enumerate().filter(|(index, _)| !self.keeps(*index));
        assert_eq!(self.twin(&grid), with(&self.grid, dropped.flat_map(|(_, cells)| cells), false));
    }

    fn check_fill_holes(&self) {
        let (mut scratch, verdict) = self.space(scratch::regions, &[]);
        let mut words = Vec::new();
        let mut grid = self.bits_in(&mut words, &self.grid);
        assert_eq!(grid.fill_holes(self.neighbours, &mut scratch), verdict);
        let filled = verdict.map(|()| fill_holes(&self.grid, self.has_diagonals()));
        assert_eq!(&self.twin(&grid), filled.as_ref().unwrap_or(&self.grid));
    }

    fn check_path(&self, grid: &GridMut<'_>, from: Cell, to: Cell) {
        let (mut scratch, verdict) = self.space(scratch::path, &[from, to]);
        let path = grid.path(from, to, self.moves, &mut scratch);
        assert_eq!(path.as_ref().err(), verdict.err().as_ref());
        if let Ok(path) = path {
            self.check_shortest(path, from, &[to]);
        }
    }

    fn check_path_to_nearest(&self, grid: &GridMut<'_>, from: Cell) {
        let (mut scratch, mut verdict) = self.space(scratch::path, &[from]);
        if self.goals.size() != self.grid.size() {
            verdict = Err(Error::SizeMismatch { found: self.goals.size(), expected: grid.shape() });
        }
        let mut words = Vec::new();
        let goals = self.bits_in(&mut words, &self.goals);
        let path = grid.path_to_nearest(from, &goals, self.moves, &mut scratch);
        assert_eq!(path.as_ref().err(), verdict.err().as_ref());
        if let Ok(path) = path {
            self.check_shortest(path, from, &self.goals.cells());
        }
    }

    /// Checks that `path` is a shortest one to any of `goals`, and turns only where it must.
    fn check_shortest(&self, path: Option<Path<'_>>, from: Cell, goals: &[Cell]) {
        let distances = distances(&self.grid, goals, self.rule());
        let distance = |(row, col): Cell| distances[row * self.grid.cols + col];
        assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), distance(from));
        let Some(path) = path else { return };
        let cells: Vec<Cell> = path.clone().collect();
        assert_eq!((cells[0], path.size_hint()), (from, (cells.len(), Some(cells.len()))));
        for (at, pair) in cells.windows(2).enumerate() {
            let (here, taken) = (pair[0], pair[1]);
            let nearer = Vec::from_iter(
                next_to(&self.grid, here, self.rule()).filter(|&to| distance(to) < distance(here)),
            );
            let is_preferred = |to: &Cell| match cells[..at].last() {
                Some(last) => (last.0 + to.0, last.1 + to.1) == (2 * here.0, 2 * here.1),
                None => to.0 == here.0 || to.1 == here.1,
            };
            assert!(nearer.contains(&taken));
            assert_eq!(is_preferred(&taken), nearer.iter().any(is_preferred));
        }
    }
}

fn check_region(region: &Region, cells: &[Cell]) {
    let (rows, cols): (Vec<usize>, Vec<usize>) = cells.iter().copied().unzip();
    let ends = |all: &[usize]| (*all.iter().min().unwrap(), *all.iter().max().unwrap());
    assert_eq!((region.first, region.count), (cells[0], cells.len()));
    assert_eq!(region.bounds, rect([ends(&rows), ends(&cols)]));
}

fn check_mean(mean: Mean, values: &[usize]) {
    let (sum, count) = (values.iter().map(|&value| value as u64).sum(), values.len() as u32);
    assert_eq!((mean.sum, mean.count), (sum, count));
    let float = sum as f64 / f64::from(count);
    assert_eq!(mean.round(), float.round() as usize);

    // A float holds a tie exactly only if the count is a power of two. Other ties may go either way.
    let places = (values[0] + values.len()) % 5;
    let scaled = u128::from(sum) * 10u128.pow(places as u32);
    if count.is_power_of_two() || 2 * (scaled % u128::from(count)) != count.into() {
        assert_eq!(format!("{mean:7.places$}"), format!("{float:7.places$}"));
    }
}

/// Means compare as fractions do, so one equals its double, and hashes alike.
fn check_order(mean: Mean, mut other: Mean) {
    (other.sum, other.count) = (2 * other.sum, 2 * other.count);
    let cross = |a: Mean, b: Mean| u128::from(a.sum) * u128::from(b.count);
    let (order, hasher) = (cross(mean, other).cmp(&cross(other, mean)), RandomState::new());
    assert_eq!((mean.partial_cmp(&other), mean == other), (Some(order), order.is_eq()));
    assert_eq!(hasher.hash_one(mean) == hasher.hash_one(other), order.is_eq());
}
