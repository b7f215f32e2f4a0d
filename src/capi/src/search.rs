//! Flood fill, distances and shortest paths.

use core::ffi::{c_int, c_void};

use gridbits::{Cell, Distance, Moves, Path};

use crate::error::Result;
use crate::grid::gridbits_grid;
use crate::options;
use crate::pointers::{In, Out, call};
use crate::types::{Visitor, gridbits_cell, gridbits_cell_visitor};

pub const GRIDBITS_UNREACHED: u32 = 0xFFFF_FFFF;
const _: () = assert!(GRIDBITS_UNREACHED == gridbits::UNREACHED);

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_flood_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    seeds: In<gridbits_cell>,
    seed_count: usize,
    neighbours: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    call(|call| {
        let (grid, neighbours) = (call.grid(grid)?, options::neighbours(neighbours)?);
        let seeds = call.slice(seeds, seed_count)?.iter().map(Cell::from);
        let scratch = call.slice_mut(scratch, scratch_words)?;
        call.write_grid(out, |out| grid.flood_into(out, seeds, neighbours, scratch))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_distances_into(
    grid: In<gridbits_grid>,
    out: Out<u32>,
    out_count: usize,
    seeds: In<gridbits_cell>,
    seed_count: usize,
    moves: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    distances(grid, (out, out_count), (seeds, seed_count), moves, (scratch, scratch_words))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_distances_into_u16(
    grid: In<gridbits_grid>,
    out: Out<u16>,
    out_count: usize,
    seeds: In<gridbits_cell>,
    seed_count: usize,
    moves: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    distances(grid, (out, out_count), (seeds, seed_count), moves, (scratch, scratch_words))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_distances_into_u8(
    grid: In<gridbits_grid>,
    out: Out<u8>,
    out_count: usize,
    seeds: In<gridbits_cell>,
    seed_count: usize,
    moves: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    distances(grid, (out, out_count), (seeds, seed_count), moves, (scratch, scratch_words))
}

#[inline(always)]
fn distances(
    grid: In<gridbits_grid>,
    (out, out_count): (Out<impl Distance>, usize),
    (seeds, seed_count): (In<gridbits_cell>, usize),
    moves: c_int,
    (scratch, scratch_words): (Out<u32>, usize),
) -> c_int {
    call(|call| {
        let (grid, moves) = (call.grid(grid)?, options::moves(moves)?);
        let seeds = call.slice(seeds, seed_count)?.iter().map(Cell::from);
        let scratch = call.slice_mut(scratch, scratch_words)?;
        Ok(grid.distances_into(call.slice_mut(out, out_count)?, seeds, moves, scratch)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_path(
    grid: In<gridbits_grid>,
    from_row: usize,
    from_col: usize,
    to_row: usize,
    to_col: usize,
    moves: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
    visit: gridbits_cell_visitor,
    context: *mut c_void,
) -> c_int {
    call(|call| {
        let (grid, moves) = (call.grid(grid)?, options::moves(moves)?);
        let scratch = call.slice_mut(scratch, scratch_words)?;
        let visitor = Visitor::new(visit, context)?;
        walk(grid.path((from_row, from_col), (to_row, to_col), moves, scratch)?, visitor)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_path_four(
    grid: In<gridbits_grid>,
    from_row: usize,
    from_col: usize,
    to_row: usize,
    to_col: usize,
    scratch: Out<u32>,
    scratch_words: usize,
    visit: gridbits_cell_visitor,
    context: *mut c_void,
) -> c_int {
    call(|call| {
        let grid = call.grid(grid)?;
        let scratch = call.slice_mut(scratch, scratch_words)?;
        let visitor = Visitor::new(visit, context)?;
        walk(grid.path((from_row, from_col), (to_row, to_col), Moves::Four, scratch)?, visitor)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_path_to_nearest(
    grid: In<gridbits_grid>,
    from_row: usize,
    from_col: usize,
    goals: In<gridbits_grid>,
    moves: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
    visit: gridbits_cell_visitor,
    context: *mut c_void,
) -> c_int {
    call(|call| {
        let (grid, moves) = (call.grid(grid)?, options::moves(moves)?);
        let scratch = call.slice_mut(scratch, scratch_words)?;
        let (goals, visitor) = (call.grid(goals)?, Visitor::new(visit, context)?);
        walk(grid.path_to_nearest((from_row, from_col), &goals, moves, scratch)?, visitor)
    })
}

/// Visits the cells of `path`, and says whether there is one.
fn walk(path: Option<Path<'_>>, visitor: Visitor) -> Result<bool> {
    path.map_or(Ok(false), |path| visitor.visit_all(path).map(|()| true))
}
