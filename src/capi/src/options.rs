//! Rust's enums of options as `int`s. Those that mean different things have different values, so
//! swapped arguments are an error.

use crate::*;

pub(crate) trait FromInt: Sized {
    fn from_int(value: c_int) -> Result<Self>;
}

/// For `Turn: Left = GRIDBITS_TURN_LEFT = 50, ..;` this makes each constant, and a `Turn::from_int`
/// that gives `Turn::Left` for 50, and `Code::Argument` for any number that is not listed.
macro_rules! options {
    ($($type:ident: $($variant:ident = $name:ident = $value:literal),+;)+) => {$(
        $(pub const $name: c_int = $value;)+

        impl FromInt for gridbits::$type {
            fn from_int(value: c_int) -> Result<Self> {
                match value {
                    $($name => Ok(Self::$variant),)+
                    _ => Err(Code::Argument),
                }
            }
        }
    )+};
}

options! {
    Neighbours:
        Four = GRIDBITS_NEIGHBOURS_FOUR = 4,
        Eight = GRIDBITS_NEIGHBOURS_EIGHT = 8;
    Moves:
        Four = GRIDBITS_MOVES_FOUR = 4,
        Eight = GRIDBITS_MOVES_EIGHT = 89,
        King = GRIDBITS_MOVES_KING = 90;
    Op:
        Copy = GRIDBITS_OP_COPY = 10,
        Union = GRIDBITS_OP_UNION = 11,
        Intersection = GRIDBITS_OP_INTERSECTION = 12,
        Difference = GRIDBITS_OP_DIFFERENCE = 13,
        Xor = GRIDBITS_OP_XOR = 14;
    Outside:
        Clear = GRIDBITS_OUTSIDE_CLEAR = 20,
        Set = GRIDBITS_OUTSIDE_SET = 21;
    Edge:
        Clip = GRIDBITS_EDGE_CLIP = 30,
        Wrap = GRIDBITS_EDGE_WRAP = 31,
        Fill = GRIDBITS_EDGE_FILL = 32;
    Flip:
        LeftRight = GRIDBITS_FLIP_LEFT_RIGHT = 40,
        TopBottom = GRIDBITS_FLIP_TOP_BOTTOM = 41;
    Turn:
        Left = GRIDBITS_TURN_LEFT = 50,
        Right = GRIDBITS_TURN_RIGHT = 51;
    BitOrder:
        MsbFirst = GRIDBITS_BIT_ORDER_MSB_FIRST = 60,
        LsbFirst = GRIDBITS_BIT_ORDER_LSB_FIRST = 61;
    Direction:
        Up = GRIDBITS_DIRECTION_UP = 70,
        Left = GRIDBITS_DIRECTION_LEFT = 71,
        Right = GRIDBITS_DIRECTION_RIGHT = 72,
        Down = GRIDBITS_DIRECTION_DOWN = 73,
        UpLeft = GRIDBITS_DIRECTION_UP_LEFT = 74,
        UpRight = GRIDBITS_DIRECTION_UP_RIGHT = 75,
        DownLeft = GRIDBITS_DIRECTION_DOWN_LEFT = 76,
        DownRight = GRIDBITS_DIRECTION_DOWN_RIGHT = 77;
    Corners:
        Pass = GRIDBITS_CORNERS_PASS = 80,
        Block = GRIDBITS_CORNERS_BLOCK = 81;
    Scale:
        Up = GRIDBITS_SCALE_UP = 100,
        DownAny = GRIDBITS_SCALE_DOWN_ANY = 101,
        DownAll = GRIDBITS_SCALE_DOWN_ALL = 102;
}
