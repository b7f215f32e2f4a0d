//! Flood fill, distances and shortest paths.

use gridbits::{Cell, Moves, Path};

use crate::*;

pub const GRIDBITS_UNREACHED: u32 = 0xFFFF_FFFF;
pub const GRIDBITS_UNREACHED_U16: u16 = 0xFFFF;
pub const GRIDBITS_UNREACHED_U8: u8 = 0xFF;
const _: () = assert!(GRIDBITS_UNREACHED == gridbits::UNREACHED);

functions! {
    fn gridbits_flood_into(
        grid: &Grid, out: Target, seeds: &[gridbits_cell], neighbours: enum Neighbours, scratch: &mut [u32]
    ) { grid.flood_into(out, seeds.iter().map(Cell::from), neighbours, scratch)? }

    fn gridbits_distances_into(
        grid: &Grid, out: &mut [u32], seeds: &[gridbits_cell], moves: enum Moves, scratch: &mut [u32]
    ) { grid.distances_into(out, seeds.iter().map(Cell::from), moves, scratch)? }
    fn gridbits_distances_into_u16(
        grid: &Grid, out: &mut [u16], seeds: &[gridbits_cell], moves: enum Moves, scratch: &mut [u32]
    ) { grid.distances_into(out, seeds.iter().map(Cell::from), moves, scratch)? }
    fn gridbits_distances_into_u8(
        grid: &Grid, out: &mut [u8], seeds: &[gridbits_cell], moves: enum Moves, scratch: &mut [u32]
    ) { grid.distances_into(out, seeds.iter().map(Cell::from), moves, scratch)? }

    fn gridbits_path_by_pointer(
        grid: &Grid, from: &gridbits_cell, to: &gridbits_cell, moves: enum Moves, scratch: &mut [u32],
        visit: Callback<gridbits_cell_visitor>
    ) { walk(grid.path(from.into(), to.into(), moves, scratch)?, visit)? }
    fn gridbits_path_four(
        grid: &Grid, from: Cell, to: Cell, scratch: &mut [u32], visit: Callback<gridbits_cell_visitor>
    ) { walk(grid.path(from, to, Moves::Four, scratch)?, visit)? }
    fn gridbits_path_to_nearest(
        grid: &Grid, from: Cell, goals: &Grid, moves: enum Moves, scratch: &mut [u32],
        visit: Callback<gridbits_cell_visitor>
    ) { walk(grid.path_to_nearest(from, goals, moves, scratch)?, visit)? }
}

/// Visits the cells of `path`, and says whether there is one.
#[inline(always)]
fn walk(path: Option<Path<'_>>, visitor: Visitor) -> Result<bool> {
    let Some(path) = path else { return Ok(false) };
    visit_cells(visitor, path).map(|()| true)
}
