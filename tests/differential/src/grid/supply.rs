//! Arguments of any type, for the calls in tests/api/methods.rs. The same bytes give the same arguments.

use std::cell::RefCell;
use std::ops::Range;

use arbitrary::{Arbitrary, Unstructured};
use gridbits::{
    BitOrder, Bitboard, Cell, Cells, Edge, Flip, GridRef, Moves, Neighbours, Offset, Op, Outside,
    Rect, Scale, Turn, picture,
};
use naive::grid::Grid as Twin;

use super::arguments::{Count, Move, Part};
use crate::convert::DIRT;

/// The memory that arguments borrow.
#[derive(Debug, PartialEq)]
pub(super) struct Buffers {
    bytes: Vec<u8>,
    samples: Vec<u16>,
    words: [Vec<u32>; 2],
}

impl Default for Buffers {
    fn default() -> Self {
        let bytes = (0..1300_u32).map(|at| (at * at / 7) as u8).collect();
        Self { bytes, samples: vec![7; 1300], words: [(); 2].map(|()| vec![DIRT; 500]) }
    }
}

pub(super) struct Supply<'a>(RefCell<Stock<'a>>);

pub(super) struct Stock<'a> {
    u: Unstructured<'a>,
    /// Most rectangles lie within this grid.
    grid: Twin,
    bytes: Option<&'a mut [u8]>,
    samples: Option<&'a mut [u16]>,
    words: Vec<&'a mut [u32]>,
}

impl<'a> Supply<'a> {
    pub(super) fn new(bytes: &'a [u8], grid: Twin, buffers: &'a mut Buffers) -> Self {
        Self(RefCell::new(Stock {
            u: Unstructured::new(bytes),
            grid,
            bytes: Some(&mut buffers.bytes),
            samples: Some(&mut buffers.samples),
            words: buffers.words.iter_mut().map(Vec::as_mut_slice).collect(),
        }))
    }

    pub(super) fn next<T: Argument<'a>>(&self) -> T {
        T::take(&mut self.0.borrow_mut())
    }
}

impl<'a> Stock<'a> {
    fn any<T: Arbitrary<'a>>(&mut self) -> T {
        self.u.arbitrary().unwrap()
    }

    /// A row or a column: one of the `side` that there are, or the first beyond them.
    fn place(&mut self, side: usize) -> usize {
        usize::from(self.any::<u8>()) % (side + 1)
    }
}

pub(super) trait Argument<'a> {
    fn take(stock: &mut Stock<'a>) -> Self;
}

/// Takes a list of types, each with how to make one from the stock.
macro_rules! arguments {
    ($stock:ident: $($($type:ty),+ => $value:expr;)+) => {$($(
        impl<'a> Argument<'a> for $type {
            #[allow(unused_variables, reason = "some are constants")]
            fn take($stock: &mut Stock<'a>) -> Self {
                $value
            }
        }
    )+)+};
}

static SEEDS: GridRef<'static> = picture!["#..", "..#"];

arguments! { stock:
    u8, bool, [u16; 2], Bitboard => stock.any();
    BitOrder, Edge, Flip, Moves, Neighbours, Op, Outside, Scale, Turn => stock.any();
    usize => match stock.any::<u8>() % 4 {
        0 => stock.any::<bool>().into(),
        // The stride of samples, or of bytes.
        1 => stock.grid.cols.div_ceil(if stock.any() { 1 } else { 8 }),
        _ => stock.any::<Count>().0,
    };
    Cell => (stock.place(stock.grid.rows), stock.place(stock.grid.cols));
    Offset => stock.any::<Move>().offset();
    Rect => match stock.any::<Option<Part>>() {
        Some(part) => part.of(&stock.grid),
        None => Rect::new((0, 0), stock.grid.size()),
    };
    Range<usize> => stock.any::<Part>().of(&stock.grid).cols;
    &'a [u8], &'a mut [u8] => stock.bytes.take().unwrap();
    &'a mut [u16] => stock.samples.take().unwrap();
    &'a mut [u32] => stock.words.pop().unwrap();
    Cells<'static> => SEEDS.cells();
    fn(u8) -> bool => |sample| sample % 3 == 0;
    fn(Cell) -> bool => |(row, col)| (row + col) % 3 == 0;
}
