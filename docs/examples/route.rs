//! A robot's route: the shortest one that cuts no corner, as its turning points.
//!
//!     cargo run --release --example route -- MAP SCEN
//!
//! MAP and SCEN are a map and its queries, as the Moving AI benchmarks write them. Each query gets
//! a line: `none`, or its points as `row,col`. With no arguments, this draws a route of its own.

use std::io::{self, Write};
use std::{env, error::Error, ffi::OsString, fs, process::ExitCode};

use gridbits::route::{self, Planner, Status};
use gridbits::{Cell, Grid, GridMut, OwnedGrid, to_offset, words_for};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WALLS: [&str; 7] = [
    "........#...............",
    "........#.......#.......",
    "........#.......#.......",
    "........#.......#.......",
    "........#.......#####...",
    "................#.......",
    "........#.......#.......",
];

/// Plans as firmware would: with no heap, and a little at a time.
fn draw() -> Result<String> {
    let mut floor = OwnedGrid::<7>::from_picture(&WALLS)?;
    floor.invert();

    let mut planner = Planner::new([0; route::scratch_for(20)]);
    planner.start(&floor, (0, 1), (6, 18))?;
    while planner.advance(&floor, 4)? == Status::Searching {
        // Feed the watchdog.
    }

    let mut picture = WALLS.map(|row| row.chars().collect::<Vec<_>>());
    for (from, to) in planner.waypoints().zip(planner.waypoints().skip(1)) {
        for cell @ (row, col) in floor.line(to_offset(from), to_offset(to)) {
            picture[row][col] = if cell == from || cell == to { 'O' } else { '*' };
        }
    }
    Ok(picture.iter().flat_map(|row| row.iter().chain(&['\n'])).collect())
}

/// The lines that are not blank, and their numbers. They may end in LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// Reads a map's land and its water, which are open to the routes that start on them.
fn read_map<'a>(text: &str, words: &'a mut [Vec<u32>; 2]) -> Result<[GridMut<'a>; 2]> {
    let lines: Vec<&str> = lines(text).map(|(line, _)| line).collect();
    let [_, height, width, "map", rows @ ..] = &lines[..] else { Err("the map has no header")? };
    let number = |line: &str, name| line.strip_prefix(name)?.trim().parse().ok();
    let size = number(height, "height").zip(number(width, "width"));
    let (height, width) = size.ok_or("the map's header has no height and width")?;
    if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
        Err(format!("the map does not have {height} rows of {width} cells"))?;
    }

    let cells = rows.concat();
    if let Some(symbol) = cells.chars().find(|&symbol| !".GS@OTW".contains(symbol)) {
        Err(format!("the map has {symbol:?}, which is no kind of ground"))?;
    }
    let layer = |words: &'a mut Vec<u32>, symbols: &[u8]| -> Result<_> {
        words.resize(words_for(height, width), 0);
        let mut map = Grid::from_words_mut(words, height, width)?;
        map.import_samples(cells.as_bytes(), width, |symbol| symbols.contains(&symbol))?;
        Ok(map)
    };
    let [land, water] = words;
    Ok([layer(land, b".GS")?, layer(water, b"W")?])
}

/// The start and the goal on a line, if it is a query about a map of this shape.
fn read_query(line: &str, shape: (usize, usize)) -> Option<(Cell, Cell)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [_bucket, _name, .., width, height, x0, y0, x1, y1, length] = fields[..] else {
        return None;
    };
    let pair = |row: &str, col: &str| row.parse().ok().zip(col.parse().ok());
    let is_sound = pair(height, width)? == shape && length.parse::<f64>().is_ok();
    is_sound.then_some((pair(y0, x0)?, pair(y1, x1)?))
}

fn answer(map: &str, queries: &str) -> Result<String> {
    let words = &mut [vec![], vec![]];
    let [land, water] = &read_map(map, words)?;
    if !queries.trim_start_matches('\u{FEFF}').starts_with("version") {
        Err("the queries do not start with a version line")?;
    }

    let mut room = 1024;
    let mut planner = Planner::new(vec![0; route::scratch_for(room)]);
    let mut answers = String::new();
    for (line, number) in lines(queries).skip(1) {
        let (from, to) = read_query(line, land.shape())
            .ok_or_else(|| format!("line {number} is not a query about this map"))?;
        let map = if water.get(from) == Some(true) { water } else { land };
        let status = loop {
            match planner.plan(map, from, to) {
                // A host has a heap, so it can try again with more.
                Err(gridbits::Error::OutOfScratch { .. }) => room *= 4,
                result => break result.map_err(|error| format!("line {number}: {error}"))?,
            }
            planner = Planner::new(vec![0; route::scratch_for(room)]);
        };
        let points: Vec<_> = planner.waypoints().map(|(row, col)| format!("{row},{col}")).collect();
        answers += &if status == Status::Found { points.join(" ") + "\n" } else { "none\n".into() };
    }
    Ok(answers)
}

fn run() -> Result<()> {
    let read = |path: &OsString| match fs::read(path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) => Err(format!("{path:?}: {error}")),
    };
    let text = match &env::args_os().collect::<Vec<_>>()[..] {
        [_] => draw()?,
        [_, map, queries] => answer(&read(map)?, &read(queries)?)?,
        _ => Err("expected no arguments, or MAP and SCEN")?,
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn main() -> ExitCode {
    let result = run().inspect_err(|error| eprintln!("route: {error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn queries_give_the_column_first_and_bad_files_are_refused() {
    let map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\nS@T.\r\n.G.@\r\n";
    let queries = "version 1\n0\tm\t4\t2\t0\t0\t2\t1\t3\n0\tm\t4\t2\t0\t0\t3\t0\t0\n";
    assert_eq!(answer(map, queries).unwrap(), "0,0 1,0 1,2\nnone\n");
    let (padded, old_mac) = (map.replace('\r', " "), queries.replace('\n', "\r \r"));
    assert_eq!(answer(&padded, &old_mac).unwrap(), "0,0 1,0 1,2\nnone\n");
    let lake = map.replace("S@", "W@").replace(".G.", "WWW");
    assert_eq!(answer(&lake, queries).unwrap(), "0,0 1,0 1,2\nnone\n");
    assert_eq!(answer(&map.replace(".G.", ".W."), queries).unwrap(), "none\nnone\n");
    assert!(answer(&map.replace("S@", "S"), queries).is_err());
    assert!(answer(map, &queries.replace("3\t0", "4\t0")).is_err());
    assert_eq!(draw().unwrap().lines().last(), Some("........#.......#.O*O..."));
}
