//! A robot's map: grow the obstacles by the robot's radius, then find a path.

use gridbits::{Error, Neighbours, Outside, OwnedGrid, scratch, words_for};

const ROWS: usize = 9;
const COLS: usize = 24;
const RADIUS: usize = 1;

type Map = OwnedGrid<{ words_for(ROWS, COLS) }>;

/// The upper gap in the wall is too narrow for the robot.
const OBSTACLES: [&str; ROWS] = [
    "...........#............",
    "........................",
    "...........#............",
    "...........#.....###....",
    "...........#.....###....",
    "........................",
    "........................",
    "........................",
    "...........#............",
];

/// The cells that the robot's centre passes over.
fn route(obstacles: &Map) -> Result<Map, Error> {
    // The room's edges are walls too.
    let mut floor = Map::new();
    obstacles.dilate_into(&mut floor, RADIUS, Neighbours::Eight, Outside::Set)?;
    floor.invert();

    let scratch = &mut [0; scratch::path(ROWS, COLS)];
    let path = floor.path((1, 1), (1, 22), Neighbours::Eight, scratch)?;
    floor.fill(false);
    path.into_iter().flatten().try_for_each(|cell| floor.set(cell, true))?;
    Ok(floor)
}

fn main() -> Result<(), Error> {
    println!("{:?}", route(&Map::from_picture(&OBSTACLES)?)?);
    Ok(())
}

#[test]
fn the_robot_takes_the_wide_gap() {
    let route = route(&Map::from_picture(&OBSTACLES).unwrap()).unwrap();
    assert_eq!(
        (route.get((6, 11)), route.get((1, 22)), route.count()),
        (Some(true), Some(true), 23)
    );
}
