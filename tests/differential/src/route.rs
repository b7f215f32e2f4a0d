//! Routes against Dijkstra's algorithm, in any scratch space and with the work divided anyhow.

use arbitrary::{Arbitrary, Result, Unstructured};
use fastrand::Rng;
use gridbits::route::{Planner, Status, scratch_for, scratch_for_any_map};
use gridbits::{Cell, Error, Grid, GridRef, Neighbours, Offset, scratch, words_for};
use naive::grid::Grid as Twin;
use naive::route::Length;

use crate::convert::DIRT;
use crate::grid::inside;
use crate::{inputs, line};

#[derive(Debug)]
pub struct Case {
    map: Twin,
    /// Now and then one is blocked, or lies just outside.
    ends: [Cell; 2],
    /// The steps in one call.
    steps: usize,
    /// For what the scratch space holds beforehand, and for changes to the map.
    seed: u64,
    line: [Offset; 2],
}

fn size(u: &mut Unstructured<'_>) -> Result<(usize, usize)> {
    let (rows, cols) = match u.arbitrary::<u8>()? {
        0..190 => inputs::size(u)?,
        190.. => (u.int_in_range(30..=70)?, u.int_in_range(30..=100)?),
    };
    let size = if u.ratio(1, 3)? { (cols, rows) } else { (rows, cols) };
    Ok(inputs::stretched(u, size))
}

/// Scattered walls, rooms with doors, corridors, or a few blocks on open ground.
fn map(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<Twin> {
    let mut rng = Rng::with_seed(u.arbitrary::<u16>()?.into());
    let (pitch, percent) = (u.int_in_range(3..=9)?, u.int_in_range(0..=40)?);
    Ok(match u.arbitrary::<u8>()? % 8 {
        0 => inputs::pattern(u, size)?.map(|_, is_wall| !is_wall),
        1 | 2 => Twin::new(size, |_| rng.u8(..100) >= percent),
        3 => Twin::new(size, |(row, col)| {
            (row % pitch > 0 && col % pitch > 0) || rng.u8(..100) < percent
        }),
        4 => Twin::new(size, |(row, col)| match row % 2 + col % 2 {
            0 => true,
            1 => rng.u8(..100) >= 20 + percent,
            _ => false,
        }),
        5 if size.0.min(size.1) > 4 => {
            let side = size.0.min(size.1);
            Twin::new(size, |cell| cell.0.max(cell.1) >= side || naive::is_on_spiral(side, cell))
        }
        _ => {
            let mut span = |len| {
                let first = rng.usize(..len);
                first..=first + rng.usize(..pitch * 2)
            };
            let blocks: Vec<_> = (0..percent / 2).map(|_| (span(size.0), span(size.1))).collect();
            let is_wall =
                |(row, col)| blocks.iter().any(|b| b.0.contains(&row) && b.1.contains(&col));
            Twin::new(size, |cell| !is_wall(cell))
        }
    })
}

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let size = size(u)?;
        let map = map(u, size)?;
        let open = map.cells();
        let mut end = |extreme: Option<&Cell>| match (u.arbitrary::<u8>()? % 16, extreme) {
            (0, _) | (_, None) => Ok((u.choose_index(size.0 + 1)?, u.choose_index(size.1 + 1)?)),
            (1..=4, Some(&extreme)) => Ok(extreme),
            _ => u.choose(&open).copied(),
        };
        let ends = [end(open.first())?, end(open.last())?];
        let map = if u.arbitrary::<u8>()? == 255 { Twin::default() } else { map };
        let (steps, seed) = (u.int_in_range(1..=9)?, u.arbitrary()?);
        Ok(Self { map, ends, steps, seed, line: line::ends(u, size)? })
    }
}

pub fn check(case: &Case) {
    let (rows, cols) = case.map.size();
    let mut words = vec![DIRT; words_for(rows, cols)];
    let mut map = Grid::new_in(&mut words);
    map.reset(rows, cols).unwrap();
    case.map.cells().into_iter().for_each(|cell| map.set(cell, true).unwrap());
    line::check(map.view(), &case.map, case.line);
    check_too_large(((1 << 31) + rows, 2 + cols));

    let [from, to] = case.ends;
    let mut planner = Planner::new(vec![DIRT; scratch_for_any_map(rows, cols)]);
    let result = planner.plan(&map, from, to);
    if let Err(error) = inside(&case.map, from).and(inside(&case.map, to)) {
        assert_eq!((result, planner.advance(&map, 1)), (Err(error), Ok(Status::Idle)));
        return;
    }
    let (status, points) = (result.unwrap(), planner.waypoints().collect::<Vec<_>>());
    let shortest = naive::route::shortest(&case.map, from, to);
    assert_eq!(case.check_answer(&case.map, status, &points), shortest);
    for skipped in [0, points.len() / 2, points.len(), usize::MAX] {
        let mut rest = planner.waypoints();
        assert_eq!(rest.nth(skipped).as_ref(), points.get(skipped));
        let expected = points.iter().skip(skipped).skip(1);
        assert_eq!((rest.len(), rest.size_hint()), (expected.len(), expected.size_hint()));
    }
    case.check_tight_space(planner.jump_points(), status, &points);

    // What another search left behind makes no difference.
    planner.plan(&map, to, from).unwrap();
    assert_eq!(planner.plan(&map, from, to), Ok(status));
    assert!(planner.waypoints().eq(points));

    let resized = Error::SizeMismatch { found: (0, 0), expected: (rows, cols) };
    assert_eq!(planner.advance(&GridRef::default(), 1), Err(resized));
    planner.start(&map, from, to).unwrap();
    case.check_changing_map(&mut planner);
}

/// A map with more cells than a search can number is refused before any word is read.
fn check_too_large(size @ (rows, cols): (usize, usize)) {
    let (map, error) = (Grid::from_parts(&[0_u32; 0][..], rows, cols), Error::MapTooLarge { size });
    assert_eq!([rows, usize::MAX].map(|rows| scratch::distances(rows, cols)), [usize::MAX; 2]);
    assert_eq!(map.regions(Neighbours::Four, &mut []).err(), Some(error));
    assert_eq!(Planner::new([0; 0]).start(&map, (0, 0), (0, 0)), Err(error));
}

/// A map's words, with noise in their spare bits, as C may pass them.
fn dirty_words(map: &Twin, rng: &mut Rng) -> Vec<u32> {
    let mut bit = |row, col| if col < map.cols { map.has((row, col)) } else { rng.u8(..4) > 0 };
    let words = naive::all_cells((map.rows, map.cols.div_ceil(32)));
    words.map(|(row, at)| (0..32).map(|i| u32::from(bit(row, at * 32 + i)) << i).sum()).collect()
}

impl Case {
    /// Checks that an answer is true of `map`, and gives the length of its route.
    fn check_answer(&self, map: &Twin, status: Status, points: &[Cell]) -> Option<Length> {
        let [from, to] = self.ends;
        let length = naive::route::measure(map, points);
        let expected = match length.or_else(|| naive::route::shortest(map, from, to)) {
            Some(_) => Status::Found,
            None if !map.has(from) => Status::StartBlocked,
            None if !map.has(to) => Status::GoalBlocked,
            None => Status::Unreachable,
        };
        assert_eq!((status, length.is_some()), (expected, expected == Status::Found));
        assert_eq!(points.first().zip(points.last()), length.map(|_| (&from, &to)));
        length
    }

    /// Walls come and go between calls, often by the route.
    fn check_changing_map(&self, planner: &mut Planner<Vec<u32>>) {
        let (mut rng, (rows, cols)) = (Rng::with_seed(self.seed), self.map.size());
        let (mut map, mut given) = (self.map.clone(), Vec::new());
        for call in 0..if rows * cols < 5000 { 12 } else { 1 } {
            let near = rng.choice(given.iter().chain(&self.ends).collect::<Vec<_>>()).unwrap();
            let (row, col) = (near.0 + rng.usize(..3), near.1 + rng.usize(..3));
            map = match rng.u8(..6) {
                0 => self.map.clone(),
                1 => map.map(|cell, is_open| is_open != ((cell.0 + 1, cell.1 + 1) == (row, col))),
                2 => map.map(|cell, is_open| is_open && cell.1 != (row + col) % cols),
                3 => map.map(|cell, is_open| {
                    is_open != (cell.0 * 7 + cell.1 * 11 + row).is_multiple_of(29)
                }),
                _ => map,
            };
            let words = dirty_words(&map, &mut rng);
            let grid = Grid::from_parts(&words[..], rows, cols);
            let steps = if call % 4 == 3 { usize::MAX } else { rng.usize(..self.steps * 4) };
            let restarts = planner.restarts();
            let status = planner.advance(&grid, steps).unwrap();
            let points: Vec<_> = planner.waypoints().collect();
            if status == Status::Searching {
                let was_blocked =
                    !given.is_empty() && naive::route::measure(&map, &given).is_none();
                assert!(was_blocked || (given.is_empty() && steps < usize::MAX));
            } else {
                self.check_answer(&map, status, &points);
            }
            assert!(given.is_empty() || points.is_empty() || points == given);
            let restarted = planner.restarts() - restarts;
            assert!(restarted <= 1);
            if !given.is_empty() {
                let is_drivable =
                    map.has(given[0]) && naive::route::measure(&map, &given).is_some();
                assert_eq!(restarted == 0, is_drivable);
            }
            given = points;
        }
    }

    /// Just enough space gives the same route, a few steps at a time, and any less is an error.
    /// Spare bits make no difference.
    fn check_tight_space(&self, needed: usize, status: Status, points: &[Cell]) {
        let mut rng = Rng::with_seed(self.seed);
        let words = dirty_words(&self.map, &mut rng);
        let map = Grid::from_parts(&words[..], self.map.rows, self.map.cols);
        let enough = scratch_for(needed);
        for found in [enough, enough.saturating_sub(1), rng.usize(..=enough)] {
            // Small numbers look like the indices of nodes.
            let mut scratch: Vec<u32> = (0..found).map(|_| rng.u32(..=needed as u32)).collect();
            let mut planner = Planner::new(&mut scratch[..]);
            planner.start(&map, self.ends[0], self.ends[1]).unwrap();
            while planner.advance(&map, self.steps) == Ok(Status::Searching) {
                assert_eq!(planner.waypoints().len(), 0);
            }
            assert_eq!(planner.restarts(), 0, "the map has not changed");
            let answer = (planner.advance(&map, 0), planner.waypoints().collect::<Vec<_>>());
            if found == enough {
                assert_eq!(answer, (Ok(status), points.to_vec()));
            } else {
                assert_eq!(answer, (Err(Error::OutOfScratch { found }), vec![]));
            }
        }
    }
}
