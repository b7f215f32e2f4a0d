//! Drawing with `embedded-graphics`.

use arbitrary::Arbitrary;
use embedded_graphics_core::image::ImageDrawable;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use gridbits::{GridMut, OwnedGrid, Rect};
use naive::grid::Grid as Twin;
use naive::{Cell, all_cells};

use super::arguments::Part;
use super::{Count, Outcome, changed, unchanged};
use crate::convert::twin;

operations! {
    27 => pixel,
    28 => fill_solid,
    29 => fill_contiguous,
    30 => image,
    31 => rectangles,
    33 => clear,
    34 => fill_tiny_area,
    37 => near_an_edge,
}

/// A rectangle that may start left of or above the grid, or be huge.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) struct Area([Count; 4], [u8; 2]);

impl Area {
    /// The byte that moves a start back by two.
    const TWO_BACK: u8 = 6;

    fn rectangle(self) -> Rectangle {
        let [y, x, height, width] =
            self.0.map(|Count(n)| u32::try_from(n).unwrap_or((n as u64 >> 32) as u32));
        let start = |at: u32, back: u8| {
            (at as i32).wrapping_sub(i32::from(back % 8).saturating_sub(4).max(0))
        };
        Rectangle::new(
            Point::new(start(x, self.1[0]), start(y, self.1[1])),
            Size::new(width, height),
        )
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

fn pixel(grid: &mut GridMut<'_>, old: &Twin, (area, value): (Area, bool)) -> Outcome {
    assert_eq!(grid.size(), Size::new(old.cols as u32, old.rows as u32));
    let point = area.rectangle().top_left;
    let Ok(()) = Pixel(point, BinaryColor::from(value)).draw(grid);
    changed(old.map(
        |(row, col), own| if point == Point::new(col as i32, row as i32) { value } else { own },
    ))
}

fn clear(grid: &mut GridMut<'_>, old: &Twin, value: bool) -> Outcome {
    let Ok(()) = grid.clear(value.into());
    changed(old.map(|_, _| value))
}

fn fill_solid(grid: &mut GridMut<'_>, old: &Twin, (area, value): (Area, bool)) -> Outcome {
    let Ok(()) = grid.fill_solid(&area.rectangle(), value.into());
    changed(old.map(|cell, own| area.place(cell).map_or(own, |_| value)))
}

/// Tiny areas that start in the grid have a path of their own, and so get more cases.
fn fill_tiny_area(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (numbers, value): ([u8; 4], bool),
) -> Outcome {
    let [row, col, height, width] = numbers.map(usize::from);
    let counts = [row % old.rows.max(1), col % old.cols.max(1), 1 + height % 9, 1 + width % 9];
    fill_solid(grid, old, (Area(counts.map(Count), [0; 2]), value))
}

/// A pixel or a tiny area that starts within two cells of an edge, on either side of it.
fn near_an_edge(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (numbers, is_pixel, value): ([u8; 4], bool, bool),
) -> Outcome {
    let [row, col, height, width] = numbers.map(usize::from);
    let near = |side: usize, pick: usize| [0, side / 2, side][pick % 3] + pick / 3 % 4;
    let counts = [near(old.rows, row), near(old.cols, col), 1 + height % 4, 1 + width % 4];
    let draw = if is_pixel { pixel } else { fill_solid };
    draw(grid, old, (Area(counts.map(Count), [Area::TWO_BACK; 2]), value))
}

fn fill_contiguous(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (area, count, seed): (Area, u16, u8),
) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let values: Vec<bool> = (0..count % 2000).map(|_| rng.bool()).collect();
    let mut colours = values.iter().copied().map(BinaryColor::from);
    let Ok(()) = grid.fill_contiguous(&area.rectangle(), &mut colours);
    // The colours may never end, so none is taken past the last point that shows.
    let needed =
        all_cells(old.size()).filter_map(|cell| area.place(cell)).max().map_or(0, |at| at + 1);
    assert_eq!((values.len() - colours.len()) as u64, needed.min(values.len() as u64));
    let value = |cell| values.get(usize::try_from(area.place(cell)?).ok()?).copied();
    changed(old.map(|cell, own| value(cell).unwrap_or(own)))
}

fn image(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (area, image): (Option<Area>, OwnedGrid<24>),
) -> Outcome {
    let other = twin(&image);
    let Some(area) = area else {
        let Ok(()) = image.draw(grid);
        return changed(old.map(|cell, own| other.get(cell).unwrap_or(own)));
    };
    let Rectangle { top_left, size } = area.rectangle();
    let shown = all_cells(other.size()).filter(|&cell| area.place(cell).is_some()).count();
    let is_inside = shown as u64 == u64::from(size.width) * u64::from(size.height);
    let Ok(()) = image.draw_sub_image(grid, &area.rectangle());
    changed(old.map(|(row, col), own| {
        match is_inside && row < size.height as usize && col < size.width as usize {
            true => other.has((row + top_left.y as usize, col + top_left.x as usize)),
            false => own,
        }
    }))
}

/// A conversion gives the same corner and size, or fails because they do not fit.
fn rectangles(_: &mut GridMut<'_>, old: &Twin, (area, part): (Area, Part)) -> Outcome {
    let of_rect = |Rect { rows, cols }: &Rect| {
        [rows.start, cols.start, rows.len(), cols.len()].map(|n| n as i128)
    };
    let of_rectangle = |Rectangle { top_left, size }| -> [i128; 4] {
        [top_left.y.into(), top_left.x.into(), size.height.into(), size.width.into()]
    };
    let numbers @ [top, left, height, width] = of_rectangle(area.rectangle());
    let fits = [top, left, top + height, left + width].iter().all(|&n| usize::try_from(n).is_ok());
    assert_eq!(
        Rect::try_from(area.rectangle()).ok().as_ref().map(of_rect),
        fits.then_some(numbers)
    );

    let numbers @ [top, left, height, width] = of_rect(&part.of(old));
    let fits = top.max(left) <= i32::MAX.into() && height.max(width) <= u32::MAX.into();
    assert_eq!(Rectangle::try_from(part.of(old)).ok().map(of_rectangle), fits.then_some(numbers));
    unchanged(old)
}
