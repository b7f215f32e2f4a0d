//! Lines, and what a robot does with them.

use gridbits::Corners::{Block, Pass};
use gridbits::{Cell, Edge, Grid, Moves, Neighbours, Op, Outside, scratch};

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
    let path = floor.path_to_nearest((1, 0), &frontier, Moves::Four, scratch).unwrap();
    assert!(floor.smooth(path.unwrap()).unwrap().eq([(1, 0), (0, 0), (0, 2)]));
}

#[test]
fn clearing_a_ray_leaves_the_wall_that_it_grazes() {
    let wall = picture(&[".................", "#################"]);
    let (from, to) = ((0, 0), (1, 16));
    let hit = wall.first_on_line(from, to, Block);
    assert_eq!(hit, Some((1, 8)));

    let mut map = picture(&["#################"; 2]);
    map.clear_ray(from, to, Block, hit);
    assert_eq!(map, picture(&[".........########", "#################"]));
}

#[test]
fn the_nearest_floor_is_beyond_a_wall_only_if_that_grew_as_a_diamond() {
    let mut walls = picture(&["................"; 16]);
    walls.draw_line((0, 3), (3, 0), true);
    let nearest_floor = |mut grown: Picture| {
        grown.invert();
        grown.nearest((0, 2), 5).unwrap()
    };
    let mut grown = Picture::new();
    walls.dilate_into(&mut grown, 5, Neighbours::Four, Outside::Clear).unwrap();
    assert_eq!(nearest_floor(grown.clone()), Some((3, 6)));
    walls.dilate_into(&mut grown, 5, Neighbours::Eight, Outside::Clear).unwrap();
    assert_eq!(nearest_floor(grown.clone()), None);
    walls.dilate_disc_into(&mut grown, 5, Outside::Clear).unwrap();
    assert_eq!(nearest_floor(grown), None);
}

#[test]
fn smoothing_a_winding_path_reads_each_point_a_few_times() {
    const SIDE: usize = 101;
    let mut words = [0; gridbits::words_for(SIDE, SIDE)];
    let mut floor = Grid::from_words_mut(&mut words, SIDE, SIDE).unwrap();
    let is_open = |(row, col): Cell| row % 2 == 0 || col == [SIDE - 1, 0][row / 2 % 2];
    floor.fill_with(is_open).unwrap();
    let scratch = &mut [0; scratch::path(SIDE, SIDE)];
    let path = floor.path((0, 0), (SIDE - 1, SIDE - 1), Moves::Four, scratch).unwrap().unwrap();

    let (points, reads) = (path.len(), std::cell::Cell::new(0));
    let kept = floor.smooth(path.inspect(|_| reads.set(reads.get() + 1))).unwrap();
    assert_eq!(kept.count(), SIDE + 1);
    assert!(reads.get() < 5 * points, "{} reads of {points} points", reads.get());
}

#[test]
fn smoothing_finds_a_point_that_comes_back_into_view_much_later() {
    let floor = picture(&["###", "#.#", "###"]);
    let hidden = [(1, 2), (2, 2)].repeat(50);
    let route = [vec![(0, 0), (0, 2)], hidden, vec![(0, 2), (0, 1)]].concat();
    assert!(floor.smooth(route).unwrap().eq([(0, 0), (0, 1)]));
}

#[test]
fn unseen_ground_is_blocked_on_a_scrolling_map_of_the_floor_or_of_the_walls() {
    let mut floor = picture(&["####"]);
    floor.shift((0, -1), Edge::Clip);
    assert!(floor.is_drivable((0, 0), (0, 2)) && !floor.is_drivable((0, 0), (0, 3)));

    let mut walls = picture(&["...."]);
    walls.shift((0, -1), Edge::Fill);
    assert_eq!(walls.first_on_line((0, 0), (0, 9), Block), Some((0, 3)));
}
