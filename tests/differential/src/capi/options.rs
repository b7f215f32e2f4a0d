//! Each option's values in C, in the order of Rust's variants.

use std::ffi::c_int;

use gridbits::{
    BitOrder, Corners, Direction, Edge, Flip, Moves, Neighbours, Op, Outside, Scale, Turn,
};
use gridbits_capi::*;

use super::arguments::Call;

macro_rules! options {
    ($($method:ident: $type:ident = $values:expr;)+) => {
        impl Call<'_, '_> {$(
            pub fn $method(&mut self) -> (c_int, $type) {
                self.option(&$values, $type::VARIANTS)
            }
        )+}
    };
}

options! {
    bit_order: BitOrder = [GRIDBITS_BIT_ORDER_MSB_FIRST, GRIDBITS_BIT_ORDER_LSB_FIRST];
    corners: Corners = [GRIDBITS_CORNERS_PASS, GRIDBITS_CORNERS_BLOCK];
    direction: Direction = [
        GRIDBITS_DIRECTION_UP, GRIDBITS_DIRECTION_LEFT, GRIDBITS_DIRECTION_RIGHT,
        GRIDBITS_DIRECTION_DOWN, GRIDBITS_DIRECTION_UP_LEFT, GRIDBITS_DIRECTION_UP_RIGHT,
        GRIDBITS_DIRECTION_DOWN_LEFT, GRIDBITS_DIRECTION_DOWN_RIGHT,
    ];
    edge: Edge = [GRIDBITS_EDGE_CLIP, GRIDBITS_EDGE_WRAP, GRIDBITS_EDGE_FILL];
    flip: Flip = [GRIDBITS_FLIP_LEFT_RIGHT, GRIDBITS_FLIP_TOP_BOTTOM];
    moves: Moves = [GRIDBITS_MOVES_FOUR, GRIDBITS_MOVES_EIGHT, GRIDBITS_MOVES_KING];
    neighbours: Neighbours = [GRIDBITS_NEIGHBOURS_FOUR, GRIDBITS_NEIGHBOURS_EIGHT];
    op: Op = [
        GRIDBITS_OP_COPY, GRIDBITS_OP_UNION, GRIDBITS_OP_INTERSECTION, GRIDBITS_OP_DIFFERENCE,
        GRIDBITS_OP_XOR,
    ];
    outside: Outside = [GRIDBITS_OUTSIDE_CLEAR, GRIDBITS_OUTSIDE_SET];
    scale: Scale = [GRIDBITS_SCALE_UP, GRIDBITS_SCALE_DOWN_ANY, GRIDBITS_SCALE_DOWN_ALL];
    turn: Turn = [GRIDBITS_TURN_LEFT, GRIDBITS_TURN_RIGHT];
}
