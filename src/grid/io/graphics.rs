//! A grid as an `embedded-graphics` display, and as an image. `x` is the column and `y` the row.

use core::convert::Infallible;
use core::iter;
use core::num::TryFromIntError;

use embedded_graphics_core::image::ImageDrawable;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;

use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::seldom;
use crate::grid::kernel::strips::{self, Brush};
use crate::grid::{Grid, Rect, Storage, StorageMut};

/// Fails for a rectangle that starts above or left of `(0, 0)`, or ends past `usize::MAX`.
/// [`Rect::clipped`] takes those that start there.
///
/// # Examples
///
/// ```
/// use embedded_graphics_core::{prelude::*, primitives::Rectangle};
/// use gridbits::Rect;
///
/// let area = Rectangle::new(Point::new(10, 2), Size::new(20, 4));
/// assert_eq!(Rect::try_from(area), Ok(Rect { rows: 2..6, cols: 10..30 }));
/// assert_eq!(Rectangle::try_from(Rect { rows: 2..6, cols: 10..30 }), Ok(area));
/// ```
impl TryFrom<Rectangle> for Rect {
    type Error = TryFromIntError;

    fn try_from(Rectangle { top_left, size }: Rectangle) -> Result<Self, Self::Error> {
        let range = |start: i32, len: u32| -> Result<_, Self::Error> {
            Ok(start.try_into()?..(i64::from(start) + i64::from(len)).try_into()?)
        };
        Ok(Self { rows: range(top_left.y, size.height)?, cols: range(top_left.x, size.width)? })
    }
}

/// Fails for a rectangle whose corner does not fit an `i32`, or whose size does not fit a `u32`.
impl TryFrom<Rect> for Rectangle {
    type Error = TryFromIntError;

    fn try_from(Rect { rows, cols }: Rect) -> Result<Self, Self::Error> {
        let top_left = Point::new(cols.start.try_into()?, rows.start.try_into()?);
        Ok(Self::new(top_left, Size::new(cols.len().try_into()?, rows.len().try_into()?)))
    }
}

/// Sides beyond `i32::MAX`, which no point can reach, are cut to it.
impl<S: Storage> OriginDimensions for Grid<S> {
    fn size(&self) -> Size {
        let side = |cells: usize| i32::try_from(cells).unwrap_or(i32::MAX).unsigned_abs();
        Size::new(side(self.cols()), side(self.rows()))
    }
}

/// `BinaryColor::On` sets a cell. What falls outside the grid is clipped.
impl<S: StorageMut> DrawTarget for Grid<S> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        draw_pixels(&mut self.borrowed_mut(), pixels.into_iter());
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = BinaryColor>>(
        &mut self,
        area: &Rectangle,
        colours: I,
    ) -> Result<(), Infallible> {
        let _ran_out = fill_in_order(self.borrowed_mut(), area, colours.into_iter());
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: BinaryColor) -> Result<(), Infallible> {
        fill_area(self.borrowed_mut(), area, colour.is_on());
        Ok(())
    }

    fn clear(&mut self, colour: BinaryColor) -> Result<(), Infallible> {
        self.fill(colour.is_on());
        Ok(())
    }
}

/// Wrap a grid in an `embedded_graphics::image::Image` to draw it anywhere.
///
/// # Examples
///
/// ```
/// use embedded_graphics_core::{image::ImageDrawable, pixelcolor::BinaryColor, prelude::*};
///
/// let mut screen = gridbits::sized_picture!["..#."];
/// gridbits::picture!["#.."].draw(&mut screen)?;
/// Pixel(Point::new(3, 0), BinaryColor::On).draw(&mut screen)?;
/// assert_eq!(screen.to_string(), "#..#");
/// # Ok::<(), gridbits::Error>(())
/// ```
impl<S: Storage> ImageDrawable for Grid<S> {
    type Color = BinaryColor;

    fn draw<D: DrawTarget<Color = BinaryColor>>(&self, target: &mut D) -> Result<(), D::Error> {
        self.draw_sub_image(target, &self.bounding_box())
    }

    /// Like the images of `embedded-graphics`, it draws nothing unless all of `area` is inside.
    fn draw_sub_image<D: DrawTarget<Color = BinaryColor>>(
        &self,
        target: &mut D,
        area: &Rectangle,
    ) -> Result<(), D::Error> {
        let grid = self.view();
        let Rect { mut rows, cols } = clip(grid.shape(), area);
        if (rows.len().try_into(), cols.len().try_into())
            != (Ok(area.size.height), Ok(area.size.width))
        {
            return Ok(());
        }
        // `flat_map` would say this more briefly, but takes a chip two thirds longer.
        let mut words: &[u32] = &[];
        let mut col = cols.end;
        let colours = iter::from_fn(move || {
            if col >= cols.end {
                words = grid.row(rows.next().filter(|_| !cols.is_empty())?);
                col = cols.start;
            }
            let is_set = row::word_at(words, col / WORD) >> (col % WORD) & 1 == 1;
            col += 1;
            Some(is_set.into())
        });
        target.fill_contiguous(&Rectangle::new(Point::zero(), area.size), colours)
    }
}

/// A coordinate as a row or column. A negative one comes out above `usize::MAX / 2`, so that a single
/// comparison clips it on both sides.
#[inline(always)]
fn position(coordinate: i32) -> usize {
    isize::try_from(coordinate).unwrap_or(-1) as usize
}

/// The part of `area` that lies in a grid of this shape. `Rectangle`'s own arithmetic can overflow.
#[inline]
fn clip((rows, cols): (usize, usize), area: &Rectangle) -> Rect {
    let range = |start: i32, len: u32, side: usize| {
        let within = |at: i32| usize::try_from(at.max(0)).map_or(side, |at| at.min(side));
        within(start)..within(start.saturating_add_unsigned(len))
    };
    Rect {
        rows: range(area.top_left.y, area.size.height, rows),
        cols: range(area.top_left.x, area.size.width, cols),
    }
}

#[inline]
fn draw_pixels(grid: &mut Grid<impl StorageMut>, pixels: impl Iterator<Item = Pixel<BinaryColor>>) {
    let (rows, cols) = grid.shape();
    let stride = grid.stride();
    let words = grid.storage.slice_mut();
    pixels.for_each(|Pixel(point, colour)| {
        let (row, col) = (position(point.y), position(point.x));
        if col >= cols.min(usize::MAX / 2) || row >= rows {
            seldom(());
        } else if let Some(word) = words.get_mut(row * stride + col / WORD) {
            // A rotation needs no mask on the column, which saves an instruction a pixel.
            row::put(word, 1_u32.rotate_left(col as u32), colour.is_on());
        } else {
            seldom(());
        }
    });
}

#[inline]
fn fill_area(mut grid: Grid<impl StorageMut>, area: &Rectangle, value: bool) {
    // Outlines arrive as many tiny areas. Those that need no clipping and one word a row are set at once.
    let (top, left) = (position(area.top_left.y), position(area.top_left.x));
    if let Size { width: width @ 1..=8, height: height @ 1..=8 } = area.size
        && let (width, height) = (width as usize, height as usize)
        && (top | left) <= usize::MAX / 2
        && top + height <= grid.rows()
        && left + width <= grid.cols()
        && left % WORD + width <= WORD
    {
        let stride = grid.stride();
        let cells = (row::bit(width) - 1) << (left % WORD);
        for at in top..top + height {
            if let Some(word) = grid.storage.slice_mut().get_mut(at * stride + left / WORD) {
                row::put(word, cells, value);
            }
        }
    } else {
        let rect = clip(grid.shape(), area);
        strips::paint(&mut grid, &rect, Brush::fill(value));
    }
}

/// Gives the points of `area` their `colours` in reading order, until those run out.
fn fill_in_order(
    mut grid: Grid<impl StorageMut>,
    area: &Rectangle,
    mut colours: impl Iterator<Item = BinaryColor>,
) -> Option<()> {
    let Rect { rows, cols } = clip(grid.shape(), area);
    if rows.is_empty() || cols.is_empty() {
        return Some(());
    }
    // The colours of points outside the grid are passed over.
    let above = area.top_left.y.min(0).unsigned_abs();
    let left = area.top_left.x.min(0).unsigned_abs();
    let mut hidden = u64::from(above) * u64::from(area.size.width) + u64::from(left);
    let between_rows = area.size.width - cols.len() as u32;
    for at in rows {
        while hidden > 0 {
            colours.next()?;
            hidden -= 1;
        }
        hidden = between_rows.into();

        let first = at * grid.stride() + cols.start / WORD;
        let mut words = grid.storage.slice_mut().get_mut(first..)?.iter_mut();
        let mut word = words.next()?;
        let mut bit = row::bit(cols.start);
        for _ in cols.clone() {
            if bit == 0 {
                word = words.next()?;
                bit = 1;
            }
            row::put(word, bit, colours.next()?.is_on());
            bit <<= 1;
        }
    }
    Some(())
}
