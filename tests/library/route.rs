//! Routes and lines: the cases that are known to go wrong elsewhere, and the limits.

use gridbits::route::{self, Planner, Status};
use gridbits::{Cell, Corners, Error, Grid, GridRef, OwnedGrid, words_for};

use crate::{Picture, picture};

/// The cells that a picture of walls leaves open.
fn floor(walls: &[&str]) -> Picture {
    let mut floor = picture(walls);
    floor.invert();
    floor
}

fn planner() -> Planner<[u32; route::scratch_for(64)]> {
    Planner::new([u32::MAX; _])
}

fn plan(map: GridRef<'_>, from: Cell, to: Cell) -> (Status, Vec<Cell>) {
    let mut planner = planner();
    (planner.plan(&map, from, to).unwrap(), planner.waypoints().collect())
}

#[test]
fn a_route_does_not_cut_a_corner() {
    let round = plan(floor(&[".#", ".."]).view(), (0, 0), (1, 1));
    assert_eq!(round, (Status::Found, vec![(0, 0), (1, 0), (1, 1)]));
    assert_eq!(plan(floor(&[".#", "#."]).view(), (0, 0), (1, 1)), (Status::Unreachable, vec![]));
}

#[test]
fn no_route_says_which_end_is_blocked() {
    let map = floor(&[".#"]);
    assert_eq!(plan(map.view(), (0, 1), (0, 0)), (Status::StartBlocked, vec![]));
    assert_eq!(plan(map.view(), (0, 0), (0, 1)), (Status::GoalBlocked, vec![]));
    assert_eq!(plan(map.view(), (0, 1), (0, 1)), (Status::StartBlocked, vec![]));
    assert_eq!(plan(map.view(), (0, 0), (0, 0)), (Status::Found, vec![(0, 0)]));
}

#[test]
fn a_second_search_does_not_depend_on_the_first() {
    let mut planner = planner();
    planner.plan(&floor(&["...", ".#.", ".#."]), (2, 0), (2, 2)).unwrap();
    assert_eq!(format!("{:?}", planner.waypoints()), "[(2, 0), (0, 0), (0, 2), (2, 2)]");
    planner.plan(&floor(&["...", ".#.", "..."]), (2, 0), (2, 2)).unwrap();
    assert!(planner.waypoints().eq([(2, 0), (2, 2)]));
}

#[test]
fn a_refused_call_leaves_the_search_as_it_was() {
    let (map, mut planner) = (floor(&["...", "..."]), planner());
    planner.start(&map, (0, 0), (1, 2)).unwrap();
    assert_eq!(planner.advance(&map, 0), Ok(Status::Searching));
    let outside = Error::OutOfBounds { cell: (2, 0), size: (2, 3) };
    assert_eq!(planner.start(&map, (0, 0), (2, 0)), Err(outside));
    let resized = Error::SizeMismatch { found: (1, 3), expected: (2, 3) };
    assert_eq!(planner.advance(&floor(&["..."]), 9), Err(resized));
    assert_eq!(planner.advance(&map, 9), Ok(Status::Found));
    assert!(planner.waypoints().eq([(0, 0), (1, 1), (1, 2)]));
}

#[test]
fn a_ring_of_corridor_is_not_followed_round_and_round() {
    let map = floor(&["...###.", ".#...##", ".###.##", ".....##"]);
    let mut planner = planner();
    assert_eq!(planner.plan(&map, (3, 2), (0, 6)), Ok(Status::Unreachable));
    assert!(planner.jump_points() <= 10, "{}", planner.jump_points());
}

/// A ray or a diagonal may have two reasons to stop at one cell, which must not cancel out.
#[test]
fn a_goal_is_found_where_a_scan_stops_anyway() {
    let mut open = OwnedGrid::<{ words_for(70, 70) }>::with_size(70, 70).unwrap();
    open.fill(true);
    let is_direct =
        |map: GridRef<'_>, from, to| plan(map, from, to) == (Status::Found, vec![from, to]);
    for far in 1..70 {
        assert!(
            is_direct(open.view(), (0, 0), (far, far))
                && is_direct(open.view(), (far, far), (0, 0))
        );
        for wall_row in [0, 2] {
            let mut map = open.clone();
            map.set((wall_row, far - 1), false).unwrap();
            assert!(
                is_direct(map.view(), (1, 0), (1, far)),
                "past a wall at {:?}",
                (wall_row, far - 1)
            );
        }
    }
}

/// What a search has added to its jump points at each of its steps.
fn growth_by_step(map: GridRef<'_>, from: Cell, to: Cell) -> Vec<usize> {
    let mut planner = Planner::new(vec![0; route::scratch_for_any_map(map.rows(), map.cols())]);
    planner.start(&map, from, to).unwrap();
    let mut growth = Vec::new();
    loop {
        let before = planner.jump_points();
        let status = planner.advance(&map, 1).unwrap();
        growth.push(planner.jump_points() - before);
        if status != Status::Searching {
            return growth;
        }
    }
}

fn map_where(size: (usize, usize), is_open: impl Fn(Cell) -> bool) -> OwnedGrid<128> {
    let mut map = OwnedGrid::with_size(size.0, size.1).unwrap();
    map.fill_with(is_open).unwrap();
    map
}

/// The time of a step is bounded only if it leaves some of what it sees for the next.
#[test]
fn the_corners_in_sight_are_shared_among_steps() {
    let is_pillar = |along: usize, across| along % 2 == 1 && (across == 1 || across == 57);
    let yard = map_where((59, 59), |(row, col)| !is_pillar(row, col) && !is_pillar(col, row));
    let growth = growth_by_step(yard.view(), (29, 29), (0, 0));
    // A step queues 32 of them, which count twice. The first also adds the start.
    assert_eq!(growth[..3], [65, 64, 64]);
}

#[test]
fn a_step_follows_a_corridor_round_sixteen_bends() {
    // A corridor that winds down through 58 bends, and ends before the last row.
    let is_gap = |(row, col): Cell| row < 59 && col == [5, 1][row / 2 % 2];
    let is_run = |(row, col): Cell| row % 2 == 0 && (1..=5).contains(&col);
    let winding = map_where((61, 7), |cell| is_run(cell) || is_gap(cell));
    let growth = growth_by_step(winding.view(), (0, 3), (60, 3));
    assert!(growth.len() <= 8, "{growth:?}");
    // The bend that follows them is queued, and so counts twice.
    assert!(growth.iter().all(|&added| added <= 16 + 2), "{growth:?}");
}

/// Pillars a knight's move apart make four cells in five a corner, and the goal is walled in.
#[test]
fn the_scratch_space_for_any_map_holds_the_most_corners() {
    let map = map_where((60, 60), |(row, col)| (row + 2 * col) % 5 != 1 && row + col != 117);
    let mut planner = Planner::new(vec![0; route::scratch_for_any_map(60, 60)]);
    assert_eq!(planner.plan(&map, (30, 30), (59, 59)), Ok(Status::Unreachable));
    assert_eq!(route::scratch_for_any_map(1 << 15, 1 << 15), usize::MAX);
}

#[test]
fn a_map_that_changes_at_every_call_still_gets_its_answer() {
    for (last_row, answer) in [("...#...", Status::Unreachable), (".......", Status::Found)] {
        let (mut map, mut planner) = (floor(&["...#...", ".#.#...", last_row]), planner());
        planner.start(&map, (0, 0), (0, 4)).unwrap();
        let mut calls = (0..50).map(|tick| {
            map.set((0, 6), tick % 2 == 0).unwrap();
            planner.advance(&map, 1).unwrap()
        });
        assert_eq!(calls.find(|&status| status != Status::Searching), Some(answer));
        assert!(calls.all(|status| status == answer));
    }
}

#[test]
fn a_search_that_never_ends_shows_its_restarts() {
    let maps = [picture(&["##.##", "#...#", "#####"]), picture(&["#####", "#...#", "##.##"])];
    let mut planner = planner();
    planner.start(&maps[0], (1, 0), (1, 4)).unwrap();
    for map in maps.iter().cycle().take(100) {
        assert_eq!(planner.advance(map, 2), Ok(Status::Searching));
    }
    assert!(planner.restarts() >= 10);
    assert_eq!(planner.plan(&maps[0], (1, 0), (1, 4)), Ok(Status::Found));
    assert_eq!(planner.restarts(), 0);
}

/// Scratch space is sized by this count, so it must cover the search that was given up too.
#[test]
fn a_restart_keeps_the_most_jump_points() {
    let mut planner = planner();
    let pillars = floor(&[".......", ".#.#.#.", ".......", ".#.#.#."]);
    planner.plan(&pillars, (3, 0), (3, 6)).unwrap();
    let most = planner.jump_points();
    let walled_in = floor(&[".......", ".......", "##.....", ".#....."]);
    planner.advance(&walled_in, 0).unwrap();
    assert_eq!((planner.restarts(), planner.jump_points()), (1, most));
}

#[test]
fn a_route_may_pass_more_rows_or_columns_than_sixteen_bits_count() {
    for (rows, cols) in [(1, 70_000), (70_000, 1)] {
        let words = &mut vec![0; words_for(rows, cols)];
        let mut map = Grid::from_words_mut(words, rows, cols).unwrap();
        map.fill(true);
        let ends = vec![(0, 0), (rows - 1, cols - 1)];
        assert_eq!(plan(map.view(), ends[0], ends[1]), (Status::Found, ends));
    }
}

#[test]
fn a_map_may_have_max_cells_and_no_more() {
    // These words are never written, so they take no memory.
    let words = vec![0; words_for(1, route::MAX_CELLS as usize + 1)];
    let row = |cols| Grid::from_words(&words, 1, cols).unwrap();
    let mut planner = Planner::new([0; 9]);
    assert_eq!(planner.start(&row(1 << 30), (0, 0), (0, 1)), Ok(()));
    let refusal = Error::MapTooLarge { size: (1, (1 << 30) + 1) };
    assert_eq!(planner.start(&row((1 << 30) + 1), (0, 0), (0, 1)), Err(refusal));
    assert_eq!(route::scratch_for(usize::MAX / 4), usize::MAX);
}

#[test]
fn a_line_may_span_every_offset() {
    let grid = picture(&["...", "..#", ".##"]);
    let (first, last) = ((isize::MIN, isize::MIN), (isize::MAX, isize::MAX));
    assert!(grid.line(first, last).eq([(0, 0), (1, 1), (2, 2)]));
    assert!(grid.line((1, isize::MAX), (1, isize::MIN)).eq([(1, 2), (1, 1), (1, 0)]));
    assert_eq!(grid.first_on_line(first, last, Corners::Pass), Some((2, 2)));
    assert_eq!(grid.first_on_line(first, last, Corners::Block), Some((1, 2)));
}
