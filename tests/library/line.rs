//! Lines, and what a robot does with them.

use gridbits::Corners::{Block, Pass};
use gridbits::{Neighbours, Op, Outside, scratch};

use crate::{Picture, picture};

#[test]
fn a_wall_stops_a_line_and_its_mirror_image() {
    let walls = picture(&[".#.", "..."]);
    for (from, to) in [((0, 0), (1, 2)), ((0, 2), (1, 0))] {
        assert_eq!(walls.first_on_line(from, to, Block), Some((0, 1)));
        assert_eq!(walls.first_on_line(to, from, Block), Some((0, 1)));
    }
    assert_eq!(walls.first_on_line((0, 0), (1, 2), Pass), None);
}

/// The twin measures only distances from the start, so it is the same in any mirror.
#[test]
fn every_line_near_a_grid_stops_at_just_the_cells_that_it_touches() {
    let ends = || (-3..6).flat_map(|row| (-3..7).map(move |col| (row, col)));
    let wide = |(row, col)| (row as i128, col as i128);
    for (from, to) in ends().flat_map(|from| ends().map(move |to| (from, to))) {
        let mut walls = picture(&["####"; 3]);
        let stops = std::iter::from_fn(|| {
            walls.first_on_line(from, to, Block).inspect(|&cell| walls.set(cell, false).unwrap())
        });
        assert!(stops.eq(naive::line::touched((3, 4), wide(from), wide(to))), "{from:?} {to:?}");
    }
}

#[test]
fn the_frontier_is_the_known_floor_beside_unknown_ground() {
    let (floor, unknown) = (picture(&["####.", "#...."]), picture(&["....#", "..###"]));
    let mut frontier = Picture::new();
    unknown.dilate_into(&mut frontier, 1, Neighbours::Four, Outside::Clear).unwrap();
    frontier.combine(&floor, Op::Intersection).unwrap();
    assert_eq!(frontier, picture(&["..##.", "....."]));

    let scratch = &mut [0; scratch::path(2, 5)];
    let path = floor.path_to_nearest((1, 0), &frontier, Neighbours::Four, scratch).unwrap();
    assert!(floor.smooth(path.unwrap()).unwrap().eq([(1, 0), (0, 0), (0, 2)]));
}
