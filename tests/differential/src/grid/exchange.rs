//! Grids to and from bytes and `embedded-graphics`.

use arbitrary::Arbitrary;
use embedded_graphics_core::image::ImageDrawable;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use gridbits::{BitOrder, Error, GridMut, OwnedGrid};
use naive::grid::Grid as Twin;
use naive::{Cell, all_cells};

use super::{Count, Outcome, Room, in_place, need};
use crate::convert::twin;

#[derive(Arbitrary, Debug)]
pub(super) enum Operation {
    /// Exports into noise, then imports that noise.
    Bytes {
        stride: Count,
        order: BitOrder,
        room: Room,
        noise: u16,
    },
    Pixel(Area, bool),
    FillSolid(Area, bool),
    FillContiguous(Area, Vec<bool>),
    Draw(Option<Area>, OwnedGrid<24>),
}

/// A rectangle that may start left of or above the grid, or be huge.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) struct Area([Count; 4], bool);

impl Area {
    fn rectangle(self) -> Rectangle {
        let [y, x, height, width] =
            self.0.map(|Count(n)| u32::try_from(n).unwrap_or((n >> 32) as u32));
        let start = |at: u32| (at as i32).wrapping_sub(self.1.into());
        Rectangle::new(Point::new(start(x), start(y)), Size::new(width, height))
    }

    /// The place of `cell` among the area's points in reading order, if it is one.
    fn place(self, (row, col): Cell) -> Option<u64> {
        let Rectangle { top_left, size } = self.rectangle();
        let down = u64::try_from(row as i64 - i64::from(top_left.y)).ok()?;
        let right = u64::try_from(col as i64 - i64::from(top_left.x)).ok()?;
        (down < size.height.into() && right < size.width.into())
            .then(|| down * u64::from(size.width) + right)
    }
}

pub(super) fn apply(operation: &Operation, grid: &mut GridMut<'_>, old: &Twin) -> Outcome {
    assert_eq!(grid.size(), Size::new(old.cols as u32, old.rows as u32));
    match *operation {
        Operation::Bytes { stride: Count(stride), order, room, noise } => {
            bytes(grid, old, stride, order, room, noise)
        }
        Operation::Pixel(area, value) => {
            let point = area.rectangle().top_left;
            let is_hit = |(row, col): Cell| point == Point::new(col as i32, row as i32);
            let new = old.map(|cell, own| if is_hit(cell) { value } else { own });
            in_place(grid, |grid| Pixel(point, BinaryColor::from(value)).draw(grid).unwrap(), new)
        }
        Operation::FillSolid(area, value) => {
            let new = old.map(|cell, own| area.place(cell).map_or(own, |_| value));
            in_place(grid, |grid| grid.fill_solid(&area.rectangle(), value.into()).unwrap(), new)
        }
        Operation::FillContiguous(area, ref values) => {
            let value = |cell| values.get(area.place(cell)? as usize).copied();
            let colours = values.iter().copied().map(BinaryColor::from);
            let new = old.map(|cell, own| value(cell).unwrap_or(own));
            in_place(grid, |grid| grid.fill_contiguous(&area.rectangle(), colours).unwrap(), new)
        }
        Operation::Draw(None, ref image) => {
            let other = twin(image);
            in_place(
                grid,
                |grid| image.draw(grid).unwrap(),
                old.map(|cell, own| other.get(cell).unwrap_or(own)),
            )
        }
        Operation::Draw(Some(area), ref image) => {
            let (other, Rectangle { top_left, size }) = (twin(image), area.rectangle());
            let shown = all_cells(other.size()).filter(|&cell| area.place(cell).is_some()).count();
            let is_inside = shown as u64 == u64::from(size.width) * u64::from(size.height);
            let new = old.map(|(row, col), own| {
                match is_inside && row < size.height as usize && col < size.width as usize {
                    true => other.has((row + top_left.y as usize, col + top_left.x as usize)),
                    false => own,
                }
            });
            in_place(grid, |grid| image.draw_sub_image(grid, &area.rectangle()).unwrap(), new)
        }
    }
}

fn bytes(
    grid: &mut GridMut<'_>,
    old: &Twin,
    stride: usize,
    order: BitOrder,
    room: Room,
    noise: u16,
) -> Outcome {
    let row_len = old.cols.div_ceil(8);
    let needed =
        old.rows.checked_sub(1).map_or(0, |last| last as u128 * stride as u128 + row_len as u128);
    let needed = usize::try_from(needed).unwrap_or(usize::MAX);
    let mut bytes = vec![0; room.for_length(needed.min(1 << 16))];
    fastrand::Rng::with_seed(noise.into()).fill(&mut bytes);
    let fits = match stride < row_len {
        true => Err(Error::StrideTooShort { found: stride, needed: row_len }),
        false => need(needed, bytes.len()),
    };
    let place = |(row, col): Cell| match order {
        BitOrder::MsbFirst => (row * stride + col / 8, 0x80 >> (col % 8)),
        BitOrder::LsbFirst => (row * stride + col / 8, 1 << (col % 8)),
    };

    let (mut exported, mut expected) = (bytes.clone(), bytes.clone());
    assert_eq!(grid.export_bytes(&mut exported, stride, order), fits);
    for cell in all_cells((old.rows, row_len * 8)).filter(|_| fits.is_ok()) {
        let (at, bit) = place(cell);
        expected[at] = if old.has(cell) { expected[at] | bit } else { expected[at] & !bit };
    }
    assert_eq!(exported, expected);

    let new = fits.map(|()| old.map(|cell, _| bytes[place(cell).0] & place(cell).1 != 0));
    (grid.import_bytes(&bytes, stride, order), new)
}
