//! Floods, regions, distances and paths.

use arbitrary::{Arbitrary, Result, Unstructured};
use gridbits::{Cell, Grid, Neighbours, UNREACHED, scratch};
use naive::grid::{Grid as Twin, steps};

use crate::convert::{Bits, DIRT, WORDS, bits, rect, twin};
use crate::grid::{Room, inside, need};
use crate::inputs;

#[derive(Debug)]
pub struct Case {
    grid: Twin,
    /// Now and then one lies just outside.
    seeds: Vec<Cell>,
    neighbours: Neighbours,
    room: Room,
}

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let size = inputs::size(u)?;
        let grid = inputs::pattern(u, size)?.map(|_, is_wall| !is_wall);
        let mut seeds = Vec::new();
        for _ in 0..u.int_in_range(0..=4)? {
            let beyond = usize::from(u.int_in_range(0..=15)? == 15);
            seeds.push((u.choose_index(size.0 + beyond)?, u.choose_index(size.1 + beyond)?));
        }
        let grid = if u.int_in_range(0..=63)? == 63 { Twin::default() } else { grid };
        Ok(Self { grid, seeds, neighbours: u.arbitrary()?, room: u.arbitrary()? })
    }
}

pub fn check(case: &Case) {
    let grid = bits(&case.grid);
    case.check_flood(&grid);
    case.check_distances(&grid);
    case.check_regions(&grid);
    if let [from, .., to] = case.seeds[..] {
        case.check_path(&grid, from, to);
    }
}

impl Case {
    fn has_diagonals(&self) -> bool {
        self.neighbours == Neighbours::Eight
    }

    /// Space for an operation that needs `needed` words and takes `cells`, and its verdict on them.
    fn space(
        &self,
        needed: usize,
        cells: &[Cell],
    ) -> (Vec<u32>, std::result::Result<(), gridbits::Error>) {
        let words = vec![DIRT; self.room.for_length(needed)];
        let verdict = cells.iter().try_for_each(|&cell| inside(&self.grid, cell));
        let verdict = verdict.and(need(needed, words.len()));
        (words, verdict)
    }

    fn check_flood(&self, grid: &Bits) {
        let (mut scratch, verdict) =
            self.space(scratch::flood(grid.rows(), grid.cols()), &self.seeds);
        let mut words = [DIRT; WORDS];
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

    fn check_distances(&self, grid: &Bits) {
        let (mut scratch, verdict) =
            self.space(scratch::distances(grid.rows(), grid.cols()), &self.seeds);
        let cells = grid.rows() * grid.cols();
        let mut out = vec![DIRT; cells + 2];
        let mut expected = out.clone();
        assert_eq!(
            grid.distances_into(
                &mut out,
                self.seeds.iter().copied(),
                self.neighbours,
                &mut scratch
            ),
            verdict
        );
        if verdict.is_ok() {
            assert_eq!(
                grid.distances_into(&mut [], [], self.neighbours, &mut scratch),
                need(cells, 0)
            );
            let distances = self.grid.distances(&self.seeds, self.has_diagonals());
            expected.splice(..distances.len(), distances.iter().map(|d| d.unwrap_or(UNREACHED)));
        }
        assert_eq!(out, expected);
    }

    fn check_regions(&self, grid: &Bits) {
        let (mut scratch, verdict) = self.space(scratch::regions(grid.rows(), grid.cols()), &[]);
        let regions = grid.regions(self.neighbours, &mut scratch);
        assert_eq!(regions.as_ref().err(), verdict.err().as_ref());
        let Ok(mut regions) = regions else { return };

        // The twin takes a pass over the grid for each region, so only the first few are compared.
        let mut left = self.grid.clone();
        for region in regions.by_ref().take(12) {
            let first = left.cells()[0];
            let cells = left.flood(&[first], self.has_diagonals());
            let expected = (first, cells.cells().len(), cells.bounds().map(rect));
            assert_eq!((region.first, region.count, Some(region.bounds)), expected);
            left = left.map(|cell, own| own && !cells.has(cell));
        }
        assert_eq!(regions.map(|region| region.count).sum::<usize>(), left.cells().len());
    }

    fn check_path(&self, grid: &Bits, from: Cell, to: Cell) {
        let (mut scratch, verdict) =
            self.space(scratch::path(grid.rows(), grid.cols()), &[from, to]);
        let path = grid.path(from, to, self.neighbours, &mut scratch);
        assert_eq!(path.as_ref().err(), verdict.err().as_ref());
        let Ok(path) = path else { return };

        let distance =
            self.grid.distances(&[from], self.has_diagonals())[to.0 * grid.cols() + to.1];
        assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), distance);
        let Some(path) = path else { return };
        let cells: Vec<Cell> = path.clone().collect();
        assert_eq!(path.size_hint(), (cells.len(), Some(cells.len())));
        assert_eq!((cells.first(), cells.last()), (Some(&from), Some(&to)));
        for pair in cells.windows(2) {
            let step =
                (pair[1].0 as i128 - pair[0].0 as i128, pair[1].1 as i128 - pair[0].1 as i128);
            assert!(
                self.grid.has(pair[1]) && steps(self.has_diagonals()).any(|offset| offset == step)
            );
        }
    }
}
