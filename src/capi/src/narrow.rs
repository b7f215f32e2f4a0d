//! Narrower forms: a function of another family, with one option fixed. The header picks one where
//! that option is a constant, so that the linker can drop the code for the others.

use gridbits::{Edge, Flip, Grid, Neighbours, Outside, Scale};

use crate::*;

functions! {
    fn gridbits_collides_inside_at(grid: &Grid, other: &Grid, at: Offset) {
        grid.collides_at(other, at, Outside::Clear)
    }

    fn gridbits_shift_with_wrap(grid: &mut Grid, by: Offset) { grid.shift(by, Edge::Wrap) }
    fn gridbits_shift_without_wrap(grid: &mut Grid, by: Offset, edge: enum Edge) {
        let (Edge::Clip | Edge::Fill) = edge else { return Err(Code::Argument) };
        grid.shift(by, edge)
    }
    fn gridbits_shift_sideways(grid: &mut Grid, right: isize, edge: enum Edge) {
        let (Edge::Clip | Edge::Fill) = edge else { return Err(Code::Argument) };
        grid.shift((0, right), edge)
    }
    fn gridbits_shift_rect_without_wrap(grid: &mut Grid, rect: Rect, by: Offset, edge: enum Edge) {
        let (Edge::Clip | Edge::Fill) = edge else { return Err(Code::Argument) };
        grid.shift_rect(rect, by, edge)
    }
    fn gridbits_flip_top_bottom(grid: &mut Grid) { grid.flip(Flip::TopBottom) }
    fn gridbits_scale_up_into(grid: &Grid, out: Target, factor: usize) {
        grid.scale_into(out, factor, Scale::Up)?
    }
    fn gridbits_scale_down_into(grid: &Grid, out: Target, factor: usize, scale: enum Scale) {
        let (Scale::DownAny | Scale::DownAll) = scale else { return Err(Code::Argument) };
        grid.scale_into(out, factor, scale)?
    }

    fn gridbits_dilate_by_one_into(
        grid: &Grid, out: Target, neighbours: enum Neighbours, outside: enum Outside
    ) { grid.dilate_into(out, 1, neighbours, outside)? }
    fn gridbits_erode_by_one_into(
        grid: &Grid, out: Target, neighbours: enum Neighbours, outside: enum Outside
    ) { grid.erode_into(out, 1, neighbours, outside)? }
    fn gridbits_open_by_one(grid: &mut Grid, neighbours: enum Neighbours, scratch: &mut [u32]) {
        grid.open(1, neighbours, &mut Grid::new_in(scratch))?
    }
    fn gridbits_close_by_one(grid: &mut Grid, neighbours: enum Neighbours, scratch: &mut [u32]) {
        grid.close(1, neighbours, scratch)?
    }
    fn gridbits_dilate_square_into(grid: &Grid, out: Target, radius: usize, outside: enum Outside) {
        grid.dilate_into(out, radius, Neighbours::Eight, outside)?
    }
    fn gridbits_erode_square_into(grid: &Grid, out: Target, radius: usize, outside: enum Outside) {
        grid.erode_into(out, radius, Neighbours::Eight, outside)?
    }
}
