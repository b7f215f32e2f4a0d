//! A program written for version 0.1.0, with the buffer sizes that its `const fn`s gave.

use gridbits::Moves;
use gridbits::Neighbours::Eight;
use gridbits::puzzles::{Stream, wolves::Around};
use gridbits::route::{Planner, Status};
use gridbits::{Error, Outside, OwnedGrid, UNREACHED, cut};

const WORDS: usize = 9 * 2;
const CELLS: usize = 9 * 33;
type Map = OwnedGrid<WORDS>;

#[test]
fn a_released_program_still_works() -> Result<(), Error> {
    let [mut start, mut goal, mut walls, mut floor] =
        [(); 4].map(|_| Map::with_size(9, 33).unwrap());
    let (from, to) = ((0, 0), (8, 32));
    start.set(from, true)?;
    goal.set(to, true)?;
    floor.set((3, 16), true)?;
    floor.dilate_into(&mut walls, 3, Eight, Outside::Clear)?;
    floor = walls.clone();
    floor.invert();

    let (mut reached, mut steps) = (Map::new(), [0; CELLS]);
    floor.flood_into(&mut reached, [from], Eight, &mut [0; WORDS * 2 + 1])?;
    assert_eq!((reached.count(), floor.diff_bounds(&reached)?), (CELLS - 49, None));
    floor.distances_into(&mut steps, [from], Moves::Four, &mut [0; CELLS + 1])?;
    assert_eq!((steps[16], steps[CELLS - 1]), (UNREACHED, 40));
    assert_eq!(
        floor.path(from, to, Moves::Four, &mut [0; WORDS * 4])?.map(Iterator::count),
        Some(41)
    );
    walls.fill_holes(Eight, &mut [0; WORDS * 3 + 1])?;
    assert!(walls.regions(Eight, &mut [0; WORDS * 3 + 1])?.map(|region| region.count).eq([49]));

    // `route::scratch_for(14)`, for a search of up to 14 jump points.
    let mut planner = Planner::new([0; 64]);
    assert_eq!(planner.plan(&floor, from, to)?, Status::Found);
    assert_eq!(planner.waypoints().last(), Some(to));
    let scratch = &mut [0; CELLS * 9];
    let cut = cut::Search::new(&start, &goal, &walls, scratch)?.finish();
    assert_eq!(cut.map(|cut| cut.cells().count()), Some(2));

    let (mut words, mut answer) = ([0; 6], Vec::new());
    let mut stream = Stream::wolves(&mut words, Around::Wolves);
    stream.push(b"2 3\nW.S\n...", |output| answer.extend_from_slice(output.as_bytes())).unwrap();
    stream.finish(|output| answer.extend_from_slice(output.as_bytes())).unwrap();
    assert_eq!(answer, b"WDS\nD..\n1\n");
    Ok(())
}
