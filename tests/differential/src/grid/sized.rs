//! Grids whose size is in their type. Their small kernels are compiled apart, with constants.
//!
//! Each must do just what a `ViewMut` of its size does, errors included. The other files compare that
//! with the twin.

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use gridbits::{Grid, GridMut, Offset, Rect, Storage, StorageMut};
use naive::grid::Grid as Twin;

use super::supply::{Buffers, Supply};
use super::{Outcome, unchanged};
use crate::convert::{bits, twin};

operations! {
    44..48 => compare,
}

/// Defines `call_method`, which makes one call of the list and gives its result as text.
macro_rules! methods {
    ($grid:ident, $other:ident, $args:ident: $($call:expr),+ $(,)?) => {
        fn call_method<S: StorageMut>($grid: &mut Grid<S>, $other: &mut Grid<S>, $args: &Supply<'_>) -> String {
            let names = [$(stringify!($call)),+];
            let chosen = names[usize::from($args.next::<u8>()) % names.len()];
            $(if chosen == stringify!($call) {
                return format!("{chosen}: {:?}", $call);
            })+
            unreachable!()
        }
    };
}

include!("../../../api/methods.rs");

/// The list's grids have one size. These calls mix sizes, or draw with `embedded-graphics`.
fn call_with_other_sizes(
    grid: &mut Grid<impl StorageMut>,
    turned: &mut Grid<impl StorageMut>,
    sprite: &Grid<impl Storage>,
    args: &Supply<'_>,
) -> String {
    let (row, col): Offset = args.next();
    let Rect { rows, cols } = args.next();
    let size = Size::new(cols.len() as u32 % 50, rows.len() as u32 % 8);
    let area = Rectangle::new(Point::new(col as i32 % 200, row as i32 % 10), size);
    let colours = (0..).map(|index| BinaryColor::from(index % 3 == 0));
    match args.next::<u8>() % 8 {
        0 => format!("{:?}", grid.turn_into(turned, args.next())),
        1 => format!("{:?}", grid.transpose_into(turned)),
        2 => format!("{:?}", grid.collides_at(sprite, args.next(), args.next())),
        3 => format!("{:?}", grid.combine_at(sprite, args.next(), args.next())),
        4 => format!("{:?}", (grid.copy_into(turned), grid.is_subset(sprite))),
        5 => format!("{:?}", grid.fill_contiguous(&area, colours)),
        6 => format!("{:?}", grid.fill_solid(&area, BinaryColor::On)),
        _ => format!("{:?}", grid.draw_iter([Pixel(area.top_left, BinaryColor::Off)])),
    }
}

/// Makes its calls on grids of one of several sizes: narrow and wide, with and without spare bits.
fn compare(_: &mut GridMut<'_>, old: &Twin, (size, bytes): (u8, [[u8; 32]; 2])) -> Outcome {
    macro_rules! with_size {
        ($rows:literal, $cols:literal) => {{
            let grids = <[Grid![$rows, $cols]; 2]>::default();
            compare_with_views(old, bytes.as_flattened(), grids, <Grid![$cols, $rows]>::new())
        }};
    }
    match size % 3 {
        0 => with_size!(5, 5),
        1 => with_size!(9, 32),
        _ => with_size!(3, 200),
    }
    unchanged(old)
}

fn compare_with_views<S: StorageMut>(
    old: &Twin,
    bytes: &[u8],
    [mut grid, mut other]: [Grid<S>; 2],
    mut turned: Grid<impl StorageMut>,
) {
    let tiled = |(row, col): naive::Cell| old.has((row % old.rows.max(1), col % old.cols.max(1)));
    _ = grid.fill_with(tiled);
    _ = other.fill_with(|(row, col)| tiled((row + 1, 3 * col)) != (col % 7 == 0));
    turned.fill(true);
    let mut sprite = <Grid![3, 5]>::new();
    sprite.fill_with(|(row, col)| tiled((col, row)) == (row == col)).unwrap();

    let mut copies = [twin(&grid), twin(&other), twin(&turned)].map(|twin| bits(&twin));
    let [mut first, mut second, mut third] = copies.each_mut().map(|copy| copy.view_mut());
    let expected = calls(bytes, [&mut first, &mut second], &mut third, &sprite.view());
    assert_eq!(calls(bytes, [&mut grid, &mut other], &mut turned, &sprite), expected);
    assert_eq!([twin(&grid), twin(&other), twin(&turned)], copies.each_ref().map(twin));
}

/// What two calls return, and leave in their buffers. `bytes` choose the calls and their arguments.
fn calls<S: StorageMut>(
    bytes: &[u8],
    [grid, other]: [&mut Grid<S>; 2],
    turned: &mut Grid<impl StorageMut>,
    sprite: &Grid<impl Storage>,
) -> ([String; 2], Buffers) {
    let mut buffers = Buffers::default();
    let args = &Supply::new(bytes, twin(grid), &mut buffers);
    ([call_method(grid, other, args), call_with_other_sizes(grid, turned, sprite, args)], buffers)
}
