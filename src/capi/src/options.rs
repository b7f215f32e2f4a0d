//! Rust's enums of options as `int`s. Those that mean different things have different values, so
//! swapped arguments are an error.

use core::ffi::c_int;

use gridbits::{
    BitOrder, Corners, Direction, Edge, Flip, Moves, Neighbours, Op, Outside, Scale, Turn,
};

use crate::error::{Code, Result};

pub const GRIDBITS_NEIGHBOURS_FOUR: c_int = 4;
pub const GRIDBITS_NEIGHBOURS_EIGHT: c_int = 8;

pub(crate) fn neighbours(value: c_int) -> Result<Neighbours> {
    match value {
        GRIDBITS_NEIGHBOURS_FOUR => Ok(Neighbours::Four),
        GRIDBITS_NEIGHBOURS_EIGHT => Ok(Neighbours::Eight),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_MOVES_FOUR: c_int = 4;
pub const GRIDBITS_MOVES_EIGHT: c_int = 8;
pub const GRIDBITS_MOVES_KING: c_int = 90;

pub(crate) fn moves(value: c_int) -> Result<Moves> {
    match value {
        GRIDBITS_MOVES_FOUR => Ok(Moves::Four),
        GRIDBITS_MOVES_EIGHT => Ok(Moves::Eight),
        GRIDBITS_MOVES_KING => Ok(Moves::King),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_OP_COPY: c_int = 10;
pub const GRIDBITS_OP_UNION: c_int = 11;
pub const GRIDBITS_OP_INTERSECTION: c_int = 12;
pub const GRIDBITS_OP_DIFFERENCE: c_int = 13;
pub const GRIDBITS_OP_XOR: c_int = 14;

pub(crate) fn op(value: c_int) -> Result<Op> {
    match value {
        GRIDBITS_OP_COPY => Ok(Op::Copy),
        GRIDBITS_OP_UNION => Ok(Op::Union),
        GRIDBITS_OP_INTERSECTION => Ok(Op::Intersection),
        GRIDBITS_OP_DIFFERENCE => Ok(Op::Difference),
        GRIDBITS_OP_XOR => Ok(Op::Xor),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_OUTSIDE_CLEAR: c_int = 20;
pub const GRIDBITS_OUTSIDE_SET: c_int = 21;

pub(crate) fn outside(value: c_int) -> Result<Outside> {
    match value {
        GRIDBITS_OUTSIDE_CLEAR => Ok(Outside::Clear),
        GRIDBITS_OUTSIDE_SET => Ok(Outside::Set),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_EDGE_CLIP: c_int = 30;
pub const GRIDBITS_EDGE_WRAP: c_int = 31;
pub const GRIDBITS_EDGE_FILL: c_int = 32;

pub(crate) fn edge(value: c_int) -> Result<Edge> {
    match value {
        GRIDBITS_EDGE_CLIP => Ok(Edge::Clip),
        GRIDBITS_EDGE_WRAP => Ok(Edge::Wrap),
        GRIDBITS_EDGE_FILL => Ok(Edge::Fill),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_FLIP_LEFT_RIGHT: c_int = 40;
pub const GRIDBITS_FLIP_TOP_BOTTOM: c_int = 41;

pub(crate) fn flip(value: c_int) -> Result<Flip> {
    match value {
        GRIDBITS_FLIP_LEFT_RIGHT => Ok(Flip::LeftRight),
        GRIDBITS_FLIP_TOP_BOTTOM => Ok(Flip::TopBottom),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_TURN_LEFT: c_int = 50;
pub const GRIDBITS_TURN_RIGHT: c_int = 51;

pub(crate) fn turn(value: c_int) -> Result<Turn> {
    match value {
        GRIDBITS_TURN_LEFT => Ok(Turn::Left),
        GRIDBITS_TURN_RIGHT => Ok(Turn::Right),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_BIT_ORDER_MSB_FIRST: c_int = 60;
pub const GRIDBITS_BIT_ORDER_LSB_FIRST: c_int = 61;

pub(crate) fn bit_order(value: c_int) -> Result<BitOrder> {
    match value {
        GRIDBITS_BIT_ORDER_MSB_FIRST => Ok(BitOrder::MsbFirst),
        GRIDBITS_BIT_ORDER_LSB_FIRST => Ok(BitOrder::LsbFirst),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_DIRECTION_UP: c_int = 70;
pub const GRIDBITS_DIRECTION_LEFT: c_int = 71;
pub const GRIDBITS_DIRECTION_RIGHT: c_int = 72;
pub const GRIDBITS_DIRECTION_DOWN: c_int = 73;
pub const GRIDBITS_DIRECTION_UP_LEFT: c_int = 74;
pub const GRIDBITS_DIRECTION_UP_RIGHT: c_int = 75;
pub const GRIDBITS_DIRECTION_DOWN_LEFT: c_int = 76;
pub const GRIDBITS_DIRECTION_DOWN_RIGHT: c_int = 77;

pub(crate) fn direction(value: c_int) -> Result<Direction> {
    match value {
        GRIDBITS_DIRECTION_UP => Ok(Direction::Up),
        GRIDBITS_DIRECTION_LEFT => Ok(Direction::Left),
        GRIDBITS_DIRECTION_RIGHT => Ok(Direction::Right),
        GRIDBITS_DIRECTION_DOWN => Ok(Direction::Down),
        GRIDBITS_DIRECTION_UP_LEFT => Ok(Direction::UpLeft),
        GRIDBITS_DIRECTION_UP_RIGHT => Ok(Direction::UpRight),
        GRIDBITS_DIRECTION_DOWN_LEFT => Ok(Direction::DownLeft),
        GRIDBITS_DIRECTION_DOWN_RIGHT => Ok(Direction::DownRight),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_CORNERS_PASS: c_int = 80;
pub const GRIDBITS_CORNERS_BLOCK: c_int = 81;

pub(crate) fn corners(value: c_int) -> Result<Corners> {
    match value {
        GRIDBITS_CORNERS_PASS => Ok(Corners::Pass),
        GRIDBITS_CORNERS_BLOCK => Ok(Corners::Block),
        _ => Err(Code::Argument),
    }
}

pub const GRIDBITS_SCALE_UP: c_int = 100;
pub const GRIDBITS_SCALE_DOWN_ANY: c_int = 101;
pub const GRIDBITS_SCALE_DOWN_ALL: c_int = 102;

pub(crate) fn scale(value: c_int) -> Result<Scale> {
    match value {
        GRIDBITS_SCALE_UP => Ok(Scale::Up),
        GRIDBITS_SCALE_DOWN_ANY => Ok(Scale::DownAny),
        GRIDBITS_SCALE_DOWN_ALL => Ok(Scale::DownAll),
        _ => Err(Code::Argument),
    }
}
