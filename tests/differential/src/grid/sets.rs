//! Operations on single cells, on whole grids as sets, and those that grow the cells.

use gridbits::{Error, Grid, GridMut, Neighbours, Op, Outside, scratch};
use naive::grid::Grid as Twin;

use super::arguments::Other;
use super::{Count, Outcome, Packed, Room, changed, inside, need, same_size, via};
use crate::convert::{DIRT, rect};

operations! {
    1 => set,
    2 => fill,
    3 => invert,
    4 => combine,
    18 => grow,
    19 => grow_once,
    20 => grow_by_disc,
    36 => grow_one_cell,
    40 => open_or_close,
}

pub(super) fn rule(op: Op, own: bool, other: bool) -> bool {
    match_option!(op, Op {
        Copy => other,
        Union => own || other,
        Intersection => own && other,
        Difference => own && !other,
        Xor => own != other,
    })
}

pub(super) fn is_set(outside: Outside) -> bool {
    match_option!(outside, Outside { Clear => false, Set => true })
}

fn set(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(row), Count(col), value): (Count, Count, bool),
) -> Outcome {
    assert_eq!(grid.get((row, col)), old.get((row, col)));
    let new = old.map(|cell, own| if cell == (row, col) { value } else { own });
    (grid.set((row, col), value), inside(old, (row, col)).map(|()| new))
}

fn fill(grid: &mut GridMut<'_>, old: &Twin, value: bool) -> Outcome {
    grid.fill(value);
    changed(old.map(|_, _| value))
}

fn invert(grid: &mut GridMut<'_>, old: &Twin, (): ()) -> Outcome {
    grid.invert();
    changed(old.map(|_, own| !own))
}

/// All that takes a second grid of the same size.
fn combine(grid: &mut GridMut<'_>, old: &Twin, (other, op): (Other, Op)) -> Outcome {
    let other = other.beside(old);
    let (packed, sizes) = (Packed::new(&other), same_size(old, &other));
    let shared = old.cells().into_iter().filter(|&cell| other.has(cell)).count();
    let differences = old.map(|cell, own| own != other.has(cell));
    let from_c = Packed::from_c(&other);
    for page in [0, old.rows / 16, old.rows / 8, old.rows.div_ceil(8)] {
        let changed =
            differences.cells().into_iter().filter(|cell| cell.0 / 8 == page).map(|cell| cell.1);
        let span = changed.clone().min().zip(changed.max()).map(|(first, last)| first..last + 1);
        assert_eq!(
            grid.diff_span(&from_c.view(), page),
            sizes.and(inside(old, (8 * page, 0))).map(|()| span)
        );
    }
    assert_eq!(grid.intersects(&from_c.view()), sizes.map(|()| shared > 0));
    assert_eq!(grid.is_subset(&from_c.view()), sizes.map(|()| shared == old.cells().len()));
    assert_eq!(grid.diff_bounds(&from_c.view()), sizes.map(|()| differences.bounds().map(rect)));
    assert_eq!(*grid == from_c.view(), *old == other);

    let new = old.map(|cell, own| rule(op, own, other.has(cell)));
    (grid.combine(&packed.view(), op), sizes.map(|()| new))
}

fn grow(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(radius), (dilates, neighbours, outside, room)): (
        Count,
        (bool, Neighbours, Outside, Room),
    ),
) -> Outcome {
    let diagonals = match neighbours {
        Neighbours::Four => false,
        Neighbours::Eight => true,
    };
    growing(grid, old, dilates, |grid, old| {
        via(grid, room, old.grow(dilates, radius, diagonals, is_set(outside)), |grid, out| {
            match dilates {
                true => grid.dilate_into(out, radius, neighbours, outside),
                false => grid.erode_into(out, radius, neighbours, outside),
            }
        })
    })
}

/// A radius of 1 has a kernel of its own, and so gets more cases.
fn grow_once(
    grid: &mut GridMut<'_>,
    old: &Twin,
    how: (bool, Neighbours, Outside, Room),
) -> Outcome {
    grow(grid, old, (Count(1), how))
}

/// Scattered cells soon grow to fill a grid. One alone shows the whole outline of a large shape.
fn grow_one_cell(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(row), col, radius, shape, dilates): (Count, u16, u8, Option<Neighbours>, bool),
) -> Outcome {
    let cell = (row % old.rows.max(1), usize::from(col) % old.cols.max(1));
    let (lone, radius) = (old.map(|other, _| other == cell), Count(usize::from(radius % 100)));
    Packed::new(&lone).view().copy_into(grid).unwrap();
    let outside = if dilates { Outside::Clear } else { Outside::Set };
    match shape {
        Some(neighbours) => {
            grow(grid, &lone, (radius, (dilates, neighbours, outside, Room::Exact)))
        }
        None => grow_by_disc(grid, &lone, (radius, dilates, outside, Room::Exact)),
    }
}

fn grow_by_disc(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(radius), dilates, outside, room): (Count, bool, Outside, Room),
) -> Outcome {
    growing(grid, old, dilates, |grid, old| {
        via(grid, room, old.grow_by_disc(dilates, radius, is_set(outside)), |grid, out| {
            match dilates {
                true => grid.dilate_disc_into(out, radius, outside),
                false => grid.erode_disc_into(out, radius, outside),
            }
        })
    })
}

fn open_or_close(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(radius), closes, neighbours, room): (Count, bool, Neighbours, Room),
) -> Outcome {
    let operation = if closes { close } else { open };
    operation(grid, old, radius, neighbours, room)
}

fn open(
    grid: &mut GridMut<'_>,
    old: &Twin,
    radius: usize,
    neighbours: Neighbours,
    room: Room,
) -> Outcome {
    let diagonals = neighbours == Neighbours::Eight;
    let new = old.grow(false, radius, diagonals, true).grow(true, radius, diagonals, false);
    assert!(new.cells().into_iter().all(|cell| old.has(cell)), "an opening set a cell");
    let needed = grid.words().len();
    let mut words = vec![DIRT; room.for_length(needed)];
    let fits = need(needed, words.len());
    (grid.open(radius, neighbours, &mut Grid::new_in(&mut words)), fits.map(|()| new))
}

fn close(
    grid: &mut GridMut<'_>,
    old: &Twin,
    radius: usize,
    neighbours: Neighbours,
    room: Room,
) -> Outcome {
    // The twin's time goes with the square of the radius. Only a small grid gets one beyond its sides.
    let sides = old.rows + old.cols;
    let radius = if sides <= 16 { radius } else { radius % 40 };
    let new = old.close(radius.min(3 * sides + 5), neighbours == Neighbours::Eight);
    assert!(old.cells().into_iter().all(|cell| new.has(cell)), "a closing cleared a cell");
    let needed = scratch::close(old.rows, old.cols, radius);
    let found = room.for_length(needed);
    let expected =
        if found < needed { Err(Error::ScratchTooShort { found, needed }) } else { Ok(new) };
    (grid.close(radius, neighbours, &mut vec![DIRT; found]), expected)
}

/// Runs an erosion on the grid's complement. Grids are often sparse, and eroding one of those would
/// leave nothing to compare.
fn growing(
    grid: &mut GridMut<'_>,
    old: &Twin,
    dilates: bool,
    operation: impl FnOnce(&mut GridMut<'_>, &Twin) -> Outcome,
) -> Outcome {
    if dilates {
        return operation(grid, old);
    }
    grid.invert();
    let (result, new) = operation(grid, &old.map(|_, own| !own));
    grid.invert();
    (result, new.map(|new| new.map(|_, own| !own)))
}
