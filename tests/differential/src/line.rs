//! Lines, and what a robot asks of its map. The `route` cases include these.

use std::collections::BTreeSet;

use arbitrary::{Result, Unstructured};
use fastrand::Rng;
use gridbits::{Cell, Corners, Grid, GridRef, Offset};
use naive::grid::Grid as Twin;

use crate::grid::inside;

/// Two ends: in or near a grid of `size`, or anywhere, or far off on either side of one of its cells.
pub(crate) fn ends(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<[Offset; 2]> {
    let mut near = || -> Result<Offset> {
        Ok((u.int_in_range(-3..=size.0 as isize + 2)?, u.int_in_range(-3..=size.1 as isize + 2)?))
    };
    let (one, other) = (near()?, near()?);
    let extremes = [isize::MIN, isize::MIN + 1, -1, 0, 1, isize::MAX - 1, isize::MAX];
    let mut extreme = || u.choose(&extremes).copied();
    let extremes = [(extreme()?, extreme()?), (extreme()?, extreme()?)];
    let shift = u.int_in_range(0..=isize::BITS - 1)?;
    let far = (u.arbitrary::<isize>()? >> shift, u.arbitrary::<isize>()? >> shift);
    let beyond = (one.0.saturating_add(far.0), one.1.saturating_add(far.1));
    Ok(match u.arbitrary::<u8>()? % 8 {
        0 => extremes,
        1 => [one, extremes[0]],
        2 => [one, beyond],
        3 | 4 => [(other.0.saturating_sub(far.0), other.1.saturating_sub(far.1)), beyond],
        _ => [one, other],
    })
}

pub(crate) fn check(grid: GridRef<'_>, twin: &Twin, [from, to]: [Offset; 2]) {
    check_line(grid, twin, from, to);
    check_line(grid, twin, to, from);
    check_driving(grid, twin, Rng::with_seed((from.0 ^ to.1.rotate_left(8)) as u64));
}

fn check_line(grid: GridRef<'_>, twin: &Twin, from: Offset, to: Offset) {
    let wide = |(row, col): Offset| (row as i128, col as i128);
    let cells = naive::line::cells(twin.size(), wide(from), wide(to));
    let mut line = grid.line(from, to);
    let (least, most) = line.size_hint();
    assert!((least..=most.unwrap()).contains(&cells.len()));
    assert!(most <= Some(twin.rows.max(twin.cols)), "the work goes with the grid's side");
    assert_eq!(line.by_ref().collect::<Vec<_>>(), cells);
    assert_eq!(line.next(), None);

    let (mut words, on_line) = (grid.words().to_vec(), BTreeSet::from_iter(&cells));
    let mut copy = Grid::new_in(&mut words);
    for value in [false, true] {
        grid.copy_into(&mut copy).unwrap();
        copy.draw_line(from, to, value);
        let drawn = twin.map(|cell, was| if on_line.contains(&cell) { value } else { was });
        assert!(copy.cells().eq(drawn.cells()));
    }
    let touched = naive::line::touched(twin.size(), wide(from), wide(to));
    for &corners in Corners::VARIANTS {
        let cells = match_option!(corners, Corners { Pass => &cells, Block => &touched });
        let on_ray = cells.get(cells.len() / 2).copied();
        let anywhere = (to.1 as usize, from.0 as usize);
        for hit in [None, on_ray, Some(anywhere)] {
            grid.copy_into(&mut copy).unwrap();
            copy.clear_ray(from, to, corners, hit);
            assert!(copy.cells().eq(naive::line::clear_ray(twin, wide(from), cells, hit).cells()));
        }

        // Clearing each cell that stops the line shows the next.
        grid.copy_into(&mut copy).unwrap();
        for (index, &cell) in cells.iter().filter(|&&cell| twin.has(cell)).enumerate() {
            // Each look starts afresh, so a very long line is only sampled.
            if index < 1000 || index % 997 == 0 {
                assert_eq!(copy.first_on_line(from, to, corners), Some(cell));
            }
            copy.set(cell, false).unwrap();
        }
        assert_eq!(copy.first_on_line(from, to, corners), None);
    }
}

/// Wanders by short legs and long ones, and now and then takes one that cannot be driven.
fn check_driving(floor: GridRef<'_>, twin: &Twin, mut rng: Rng) {
    let mut points: Vec<Cell> = Vec::new();
    for _ in 0..rng.usize(..if twin.rows * twin.cols < 5000 { 24 } else { 4 }) {
        let reach = rng.choice([0, 1, 2, 3, 9, 40, usize::MAX]).unwrap();
        let from = *points.last().unwrap_or(&(twin.rows / 2, twin.cols / 2));
        let mut near = |at: usize, side: usize| {
            rng.usize(at.saturating_sub(reach)..=at.saturating_add(reach).min(side))
        };
        let to = (near(from.0, twin.rows), near(from.1, twin.cols));
        let nearest = inside(twin, to).map(|_| naive::line::nearest(twin, to, reach));
        assert_eq!(floor.nearest(to, reach), nearest);
        assert_eq!(floor.is_drivable(from, to), naive::line::is_drivable(twin, from, to));
        if floor.is_drivable(from, to) || rng.u8(..32) == 0 {
            points.push(to);
        }
    }
    let smoothed = floor.smooth(points.iter().copied()).map(Vec::from_iter);
    assert_eq!(smoothed.is_some(), naive::line::is_route(twin, &points));
    if let Some(smoothed) = smoothed {
        check_smoothed(floor, &points, &smoothed);
        // On a short route, it looks at every later point.
        assert!(points.len() > 16 || smoothed == naive::line::smooth(twin, &points));
        check_long_walk(floor, points, rng);
    }
}

/// Goes on by many short legs, which often come back into view of an earlier point.
fn check_long_walk(floor: GridRef<'_>, mut points: Vec<Cell>, mut rng: Rng) {
    for _ in 0..rng.usize(..400) {
        let Some(&from) = points.last() else { return };
        let mut near = |at: usize| rng.usize(at.saturating_sub(2)..=at + 2);
        let to = (near(from.0), near(from.1));
        points.extend(floor.is_drivable(from, to).then_some(to));
    }
    let smoothed = Vec::from_iter(floor.smooth(points.iter().copied()).unwrap());
    check_smoothed(floor, &points, &smoothed);
}

/// What is `kept` is part of the route, so it is no longer.
fn check_smoothed(floor: GridRef<'_>, route: &[Cell], kept: &[Cell]) {
    assert_eq!((kept.first(), kept.last()), (route.first(), route.last()));
    let mut rest = route.iter();
    assert!(kept.iter().all(|point| rest.any(|other| other == point)));
    assert!(kept.windows(2).all(|leg| floor.is_drivable(leg[0], leg[1])));
    assert!(kept.windows(3).all(|legs| !floor.is_drivable(legs[0], legs[2])));
}
