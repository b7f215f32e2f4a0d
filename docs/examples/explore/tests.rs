use std::{env, fs, process};

use gridbits::Cell;

use crate::robot::{EMPTY, Robot, SIDE};
use crate::world::{GOAL, START, World};
use crate::{Options, tally};

fn parse(args: &[&str]) -> Result<Options, String> {
    Options::parse(args.iter().map(Into::into)).map_err(|error| error.to_string())
}

/// Walls across the world, with a gap at each end in turn.
fn winding(width: usize) -> impl Fn(Cell) -> bool {
    move |(row, col)| {
        let is_wall = (7..SIDE - 7).contains(&row) && (row - 7) % (width + 1) == 0;
        let from_gap = if (row / (width + 1)).is_multiple_of(2) { SIDE - 1 - col } else { col };
        is_wall && from_gap >= width
    }
}

#[test]
fn the_robot_arrives_unhurt_in_its_own_worlds() {
    for noise in ["0", "5"] {
        assert_eq!(tally(&parse(&["--noise", noise]).unwrap(), 20).unwrap(), (20, 0));
    }
}

#[test]
fn its_own_worlds_make_it_plan_again() {
    let mut robot = Robot::new(START, GOAL);
    World::new(0, 0).unwrap().run(|at, readings| robot.tick(at, readings)).unwrap();
    assert!(robot.replans > 0);
}

#[test]
fn the_robot_arrives_unhurt_through_winding_corridors() {
    for (width, noise) in [(7, 0), (7, 5), (5, 0), (5, 5)] {
        let mut walls = EMPTY;
        walls.fill_with(winding(width)).unwrap();
        let options = Options { runs: None, noise: Some(noise), walls: Some(walls) };
        assert_eq!(tally(&options, 2).unwrap(), (2, 0), "{width} wide, with noise {noise}");
    }
}

#[test]
fn bad_arguments_are_refused() {
    let bad: [&[&str]; 6] =
        [&["x"], &["1", "2"], &["--noise"], &["--noise", "101"], &["--world"], &["--world", ""]];
    for args in bad {
        assert!(parse(args).is_err(), "{args:?}");
    }
}

#[test]
fn a_world_is_read_from_a_file_of_the_right_size_with_a_way_through() {
    let path = env::temp_dir().join(format!("gridbits-world-{}.pbm", process::id()));
    let read = |side: usize, is_wall: fn(Cell) -> bool| {
        let pixel = |at| if is_wall((at / side, at % side)) { '1' } else { '0' };
        let pixels: String = (0..side * side).map(pixel).collect();
        fs::write(&path, format!("P1\r\n# a world\r\n{side} {side}\r\n{pixels}\r\n")).unwrap();
        let options = parse(&["--world", path.to_str().unwrap()]);
        fs::remove_file(&path).unwrap();
        options.map(|options| Vec::from_iter(options.walls.unwrap().cells()))
    };
    assert_eq!(read(SIDE, |cell| cell == (20, 30)), Ok(vec![(20, 30)]));
    assert!(read(SIDE, |(row, _)| row == 20).unwrap_err().contains("no way"));
    assert!(read(8, |_| false).unwrap_err().contains("8 x 8"));
}
