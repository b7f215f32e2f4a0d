//! Grids to and from bytes, pages and samples. Buffers start as noise, so that an export is seen to
//! write all that it should and no more.

use arbitrary::Arbitrary;
use gridbits::{BitOrder, Error, GridMut, Op, Rect};
use naive::grid::Grid as Twin;
use naive::{Cell, all_cells};

use super::arguments::{Move, Other, Part, cropped};
use super::geometry::pasted;
use super::{Count, Outcome, Room, inside, need_buffer, unchanged};

operations! {
    21 => bytes,
    22 => rect_of_bytes,
    23 => pages,
    24 => one_page,
    25 => import_samples,
    26 => export_samples,
    41 => combine_bytes,
    42 => whole_bytes,
    43 => fill_with,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) struct Buffer {
    /// Added to one less than the least stride, so 0 makes a stride that is too short.
    padding: Count,
    room: Room,
    noise: u16,
}

impl Buffer {
    fn of_length(self, needed: usize) -> (Vec<u8>, Result<(), Error>) {
        let mut bytes = vec![0; self.room.for_length(needed.min(1 << 18))];
        fastrand::Rng::with_seed(self.noise.into()).fill(&mut bytes);
        let fits = need_buffer(needed, bytes.len());
        (bytes, fits)
    }

    /// Noise for `rows` of `row_len`, its stride, and the verdict on those.
    fn for_rows(self, rows: usize, row_len: usize) -> (Vec<u8>, usize, Result<(), Error>) {
        let stride = row_len.saturating_add(self.padding.0).saturating_sub(1);
        let needed =
            rows.checked_sub(1).map_or(0, |last| last as u128 * stride as u128 + row_len as u128);
        let (bytes, fits) = self.of_length(usize::try_from(needed).unwrap_or(usize::MAX));
        let overlaps = Err(Error::StrideTooShort { found: stride, needed: row_len });
        (bytes, stride, if stride < row_len { overlaps } else { fits })
    }
}

fn sized(grid: &Twin) -> Result<(), Error> {
    if grid.rows == 0 { Err(Error::NoSize) } else { Ok(()) }
}

/// A byte's index, and a bit of it.
type Place = (usize, u8);

fn place_in_rows((row, col): Cell, stride: usize, order: BitOrder) -> Place {
    match order {
        BitOrder::MsbFirst => (row * stride + col / 8, 0x80 >> (col % 8)),
        BitOrder::LsbFirst => (row * stride + col / 8, 1 << (col % 8)),
    }
}

fn place_in_pages((row, col): Cell, cols: usize) -> Place {
    (row / 8 * cols + col, 1 << (row % 8))
}

/// `bytes` with the cells of `grid` in their places, and clear ones up to the `padded` size.
fn written(
    mut bytes: Vec<u8>,
    grid: &Twin,
    padded: (usize, usize),
    place: impl Fn(Cell) -> Place,
) -> Vec<u8> {
    for cell in all_cells(padded) {
        let (at, bit) = place(cell);
        bytes[at] = if grid.has(cell) { bytes[at] | bit } else { bytes[at] & !bit };
    }
    bytes
}

/// Checks an export to `noise`: it gives the `expected` bytes, or the error and no change.
fn check_export(
    noise: &[u8],
    expected: Result<Vec<u8>, Error>,
    export: impl FnOnce(&mut [u8]) -> Result<(), Error>,
) {
    let mut bytes = noise.to_vec();
    assert_eq!(export(&mut bytes).err().as_ref(), expected.as_ref().err());
    assert_eq!(bytes, expected.as_deref().unwrap_or(noise));
}

fn in_rows(noise: &[u8], grid: &Twin, stride: usize, order: BitOrder) -> Vec<u8> {
    let padded = (grid.rows, grid.cols.next_multiple_of(8));
    written(noise.to_vec(), grid, padded, |cell| place_in_rows(cell, stride, order))
}

fn in_pages(noise: &[u8], grid: &Twin) -> Vec<u8> {
    let padded = (grid.rows.next_multiple_of(8), grid.cols);
    written(noise.to_vec(), grid, padded, |cell| place_in_pages(cell, grid.cols))
}

/// Exports into noise, then imports that noise.
fn bytes(grid: &mut GridMut<'_>, old: &Twin, (buffer, order): (Buffer, BitOrder)) -> Outcome {
    let (noise, stride, fits) = buffer.for_rows(old.rows, old.cols.div_ceil(8));
    let expected = fits.map(|()| in_rows(&noise, old, stride, order));
    check_export(&noise, expected, |bytes| grid.export_bytes(bytes, stride, order));

    let is_set = |(at, bit): Place| noise[at] & bit != 0;
    let new = sized(old)
        .and(fits)
        .map(|()| old.map(|cell, _| is_set(place_in_rows(cell, stride, order))));
    (grid.import_bytes(&noise, stride, order), new)
}

fn rect_of_bytes(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (part, buffer, order): (Part, Buffer, BitOrder),
) -> Outcome {
    let Rect { rows, cols } = part.of(old);
    let ends_in_last_byte =
        cols.start % 8 == 0 && cols.start < old.cols && cols.end == old.cols.next_multiple_of(8);
    let cells = cropped(
        old,
        &Rect { rows, cols: cols.start..if ends_in_last_byte { old.cols } else { cols.end } },
    );
    let (rows, cols) = cells.as_ref().map_or((0, 0), Twin::size);
    let (noise, stride, fits) = buffer.for_rows(rows, cols.div_ceil(8));
    let expected = cells.and_then(|cells| fits.map(|()| in_rows(&noise, &cells, stride, order)));
    check_export(&noise, expected, |bytes| grid.export_rect(part.of(old), bytes, stride, order));
    unchanged(old)
}

/// Any part of a grid can be sent as whole bytes, and those are bytes of its rows.
fn whole_bytes(grid: &mut GridMut<'_>, old: &Twin, (part, order): (Part, BitOrder)) -> Outcome {
    let (rect, stride) = (part.of(old), old.cols.div_ceil(8));
    if cropped(old, &rect).is_ok_and(|cells| cells.rows > 0) {
        let (first, last) = (rect.cols.start / 8, (rect.cols.end - 1) / 8);
        assert_eq!(
            rect.whole_bytes(),
            Rect { rows: rect.rows.clone(), cols: 8 * first..8 * last + 8 }
        );
        let all = in_rows(&vec![0; old.rows * stride], old, stride, order);
        let expected: Vec<u8> =
            rect.rows.clone().flat_map(|row| &all[row * stride..][first..=last]).copied().collect();
        check_export(&vec![7; expected.len()], Ok(expected), |bytes| {
            grid.export_rect(rect.whole_bytes(), bytes, last + 1 - first, order)
        });
    }
    assert!(!rect.is_empty() || rect.whole_bytes().is_empty());
    unchanged(old)
}

fn combine_bytes(
    grid: &mut GridMut<'_>,
    old: &Twin,
    ([rows, cols], buffer, order, (at, op)): ([u8; 2], Buffer, BitOrder, (Move, Op)),
) -> Outcome {
    let shape @ (rows, cols) = (usize::from(rows % 40), usize::from(cols));
    let (noise, fits) = buffer.of_length(rows * cols.div_ceil(8));
    let is_set = |(at, bit): Place| noise[at] & bit != 0;
    let bitmap = fits
        .map(|()| Twin::new(shape, |cell| is_set(place_in_rows(cell, cols.div_ceil(8), order))));
    (
        grid.combine_bytes(&noise, shape, order, at.offset(), op),
        bitmap.map(|bitmap| pasted(old, &bitmap, at, op)),
    )
}

fn fill_with(grid: &mut GridMut<'_>, old: &Twin, other: Other) -> Outcome {
    let (other, mut unasked) = (other.beside(old), all_cells(old.size()));
    let result = grid.fill_with(|cell| {
        assert_eq!(unasked.next(), Some(cell));
        other.has(cell)
    });
    assert_eq!(unasked.next(), None);
    (result, sized(old).map(|()| old.map(|cell, _| other.has(cell))))
}

/// Exports into noise, then imports that noise.
fn pages(grid: &mut GridMut<'_>, old: &Twin, buffer: Buffer) -> Outcome {
    let (noise, fits) = buffer.of_length(old.rows.div_ceil(8) * old.cols);
    check_export(&noise, fits.map(|()| in_pages(&noise, old)), |bytes| grid.export_pages(bytes));

    let is_set = |(at, bit): Place| noise[at] & bit != 0;
    let new =
        sized(old).and(fits).map(|()| old.map(|cell, _| is_set(place_in_pages(cell, old.cols))));
    (grid.import_pages(&noise), new)
}

fn one_page(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(page), part, buffer): (Count, Part, Buffer),
) -> Outcome {
    let (cols, top) = (part.of(old).cols, page.saturating_mul(8));
    let (noise, fits) = buffer.of_length(cols.len());
    let exists = cols.clone().next_back().map_or(Ok(()), |last| inside(old, (top, last)));
    let expected = exists.and(fits).map(|()| {
        in_pages(
            &noise,
            &Twin::new((8, cols.len()), |(row, col)| old.has((top + row, cols.start + col))),
        )
    });
    check_export(&noise, expected, |bytes| {
        let given = grid.export_page(page, cols.clone(), bytes)?.to_vec();
        assert_eq!(given, bytes[..cols.len()]);
        Ok(())
    });
    unchanged(old)
}

/// Bytes, and the same as wider samples.
fn import_samples(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (buffer, least, wide): (Buffer, u8, bool),
) -> Outcome {
    let (noise, stride, fits) = buffer.for_rows(old.rows, old.cols);
    let result = if wide {
        let floats: Vec<f32> = noise.iter().copied().map(f32::from).collect();
        grid.import_samples(&floats, stride, |sample| sample >= least.into())
    } else {
        grid.import_samples(&noise, stride, |sample| sample >= least)
    };
    (
        result,
        sized(old).and(fits).map(|()| old.map(|(row, col), _| noise[row * stride + col] >= least)),
    )
}

fn export_samples(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (part, buffer, palette): (Part, Buffer, [u8; 2]),
) -> Outcome {
    let cells = cropped(old, &part.of(old));
    let (rows, cols) = cells.as_ref().map_or((0, 0), Twin::size);
    let (noise, stride, fits) = buffer.for_rows(rows, cols);
    let expected = cells.and_then(|cells| {
        fits?;
        let mut samples = noise.clone();
        for (row, col) in all_cells((rows, cols)) {
            samples[row * stride + col] = palette[usize::from(cells.has((row, col)))];
        }
        Ok(samples)
    });
    check_export(&noise, expected, |samples| {
        grid.export_samples(part.of(old), samples, stride, palette)
    });
    unchanged(old)
}
