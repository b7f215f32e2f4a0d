//! Shifts, flips, turns and scaling.

use core::ffi::c_int;

use gridbits::Edge;

use crate::error::Code;
use crate::grid::gridbits_grid;
use crate::options;
use crate::pointers::{In, Out, call};
use crate::types::gridbits_rect;

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_shift(
    grid: Out<gridbits_grid>,
    down: isize,
    right: isize,
    edge: c_int,
) -> c_int {
    call(|call| {
        call.grid_mut(grid)?.shift((down, right), options::edge(edge)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_flip(grid: Out<gridbits_grid>, flip: c_int) -> c_int {
    call(|call| {
        call.grid_mut(grid)?.flip(options::flip(flip)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_transpose_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
) -> c_int {
    call(|call| {
        let grid = call.grid(grid)?;
        call.write_grid(out, |out| grid.transpose_into(out))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_turn_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    turn: c_int,
) -> c_int {
    call(|call| {
        let (grid, turn) = (call.grid(grid)?, options::turn(turn)?);
        call.write_grid(out, |out| grid.turn_into(out, turn))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_shift_without_wrap(
    grid: Out<gridbits_grid>,
    down: isize,
    right: isize,
    edge: c_int,
) -> c_int {
    call(|call| match (call.grid_mut(grid)?, options::edge(edge)?) {
        (mut grid, edge @ (Edge::Clip | Edge::Fill)) => {
            grid.shift((down, right), edge);
            Ok(())
        }
        _ => Err(Code::Argument),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_shift_rect(
    grid: Out<gridbits_grid>,
    rect: In<gridbits_rect>,
    down: isize,
    right: isize,
    edge: c_int,
) -> c_int {
    call(|call| {
        call.grid_mut(grid)?.shift_rect(
            call.one(rect)?.into(),
            (down, right),
            options::edge(edge)?,
        );
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_scale_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    factor: usize,
    scale: c_int,
) -> c_int {
    call(|call| {
        let (grid, scale) = (call.grid(grid)?, options::scale(scale)?);
        call.write_grid(out, |out| grid.scale_into(out, factor, scale))
    })
}
