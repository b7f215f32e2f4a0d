//! Each operation: our call, and Leptonica's. `operations.py` has OpenCV's, under the same names.
//!
//! A query that can stop early gets an input on which it cannot. An operation in place whose time
//! depends on the cells starts with a copy of them.

use std::hint::black_box;
use std::ptr::null_mut;

use gridbits::BitOrder::MsbFirst;
use gridbits::Moves;
use gridbits::Neighbours::{Eight, Four};
use gridbits::{Corners, Edge, Error, Flip, GridRef, Op, Outside, Rect, Turn, to_offset};

use super::Answer::{self, Bytes, Cells, Number, Numbers, Records};
use super::inputs::{CORNER, Ours, THRESHOLD, line_ends, stride};
use super::leptonica::*;

type Call<State> = Box<dyn Fn(&mut State) -> Answer>;

/// Ends the name of a call that does nearly the same work. It is timed, but its answer is not compared.
pub const INEXACT: &str = " (inexact)";

pub struct Operation {
    pub name: String,
    pub ours: Call<Ours>,
    pub leptonica: Vec<(String, Call<Theirs>)>,
    pub is_in_mean: bool,
}

fn row(name: &str, ours: impl Fn(&mut Ours) -> Answer + 'static) -> Operation {
    Operation { name: name.into(), ours: Box::new(ours), leptonica: Vec::new(), is_in_mean: true }
}

impl Operation {
    fn beside(mut self, name: &str, call: impl Fn(&mut Theirs) -> Answer + 'static) -> Self {
        self.leptonica.push((name.into(), Box::new(call)));
        self
    }

    fn apart(self) -> Self {
        Self { is_in_mean: false, ..self }
    }
}

pub fn all() -> Vec<Operation> {
    let morphology = [true, false].into_iter().flat_map(morphology).collect();
    [whole_grids(), queries(), parts(), moves(), morphology, formats(), searches()]
        .into_iter()
        .flatten()
        .collect()
}

const AT: (isize, isize) = to_offset(CORNER);
const X: i32 = CORNER.1 as i32;
const Y: i32 = CORNER.0 as i32;
/// The fewest cells in a region that is kept.
const LEAST: usize = 4;

fn cells(result: Result<(), Error>) -> Answer {
    result.map(|()| Cells).unwrap()
}

fn truth(value: bool) -> Answer {
    Number(value.into())
}

fn geometry(Rect { rows, cols }: &Rect) -> [f64; 4] {
    [rows.start, cols.start, rows.len(), cols.len()].map(|number| number as u32 as f64)
}

fn listed<const N: usize>(numbers: &mut Vec<f64>, items: impl IntoIterator<Item = [f64; N]>) {
    numbers.clear();
    items.into_iter().for_each(|item| numbers.extend(item));
}

#[rustfmt::skip]
fn whole_grids() -> Vec<Operation> {
    vec![
        row("`copy_into`, a plain copy", |b| cells(b.other.copy_into(&mut b.out))).apart()
            .beside("pixCopy", |t| unsafe { pixCopy(t.out, t.other); Cells }),
        row("`fill`", |b| { b.out.fill(true); Cells }).apart()
            .beside("pixSetAll", |t| unsafe { pixSetAll(t.out); Cells }),
        row("`reset`", |b| cells(b.out.reset(b.map.rows(), b.map.cols()))).apart()
            .beside("pixClearAll", |t| unsafe { pixClearAll(t.out); Cells }),
        row("`invert`", |b| { b.out.invert(); Cells })
            .beside("pixInvert", |t| unsafe { pixInvert(t.out, t.out); Cells }),
        row("`combine`", |b| cells(b.out.combine(&b.other, Op::Xor)))
            .beside("pixXor", |t| unsafe { pixXor(t.out, t.out, t.other); Cells }),
        row("`get`, down the diagonal", |b| Number((0..b.map.rows()).filter(|&at| b.map.get(black_box((at, at))) == Some(true)).count()))
            .beside("pixGetPixel", |t| Number((0..t.rows).filter(|&at| unsafe { let mut value = 0; pixGetPixel(t.map, at, at, &mut value); value == 1 }).count())),
        row("`set`, down the diagonal", |b| cells((0..b.map.rows()).try_for_each(|at| b.out.set(black_box((at, at)), false))))
            .beside("pixSetPixel", |t| { (0..t.rows).for_each(|at| unsafe { pixSetPixel(t.out, at, at, 0); }); Cells }),
        row("`from_words`", |b| truth(GridRef::from_words(b.map.words(), b.map.rows(), b.map.cols()).is_ok())),
    ]
}

#[rustfmt::skip]
fn queries() -> Vec<Operation> {
    let misses_piece = |t: &mut Theirs| unsafe {
        pixRasterop(t.part, 0, 0, t.cols, t.rows, SRC, t.map, X, Y);
        t.is_empty(pixAnd(t.part, t.part, t.piece))
    };
    vec![
        row("`count`", |b| Number(b.map.count()))
            .beside("pixCountPixels", |t| number(|count| unsafe { pixCountPixels(t.map, count, t.sums) })),
        row("`any`", |b| truth(!b.empty.any()))
            .beside("pixZero", |t| t.is_empty(t.empty)),
        row("`==`", |b| truth(b.map == b.twin))
            .beside("pixEqual", |t| number(|is_same| unsafe { pixEqual(t.map, t.twin, is_same) })),
        row("`intersects`", |b| truth(!b.map.intersects(&b.walls).unwrap()))
            .beside("pixAnd", |t| t.is_empty(unsafe { pixAnd(t.out, t.map, t.walls) })),
        row("`is_subset`", |b| truth(b.map.is_subset(&b.twin).unwrap()))
            .beside("pixSubtract", |t| t.is_empty(unsafe { pixSubtract(t.out, t.map, t.twin) })),
        row("`collides_at`", |b| truth(!b.map.collides_at(&b.piece, black_box(AT), Outside::Set)))
            .beside("pixRasterop", misses_piece),
        row("`bounds`", |b| { listed(&mut b.numbers, b.speck.bounds().as_ref().map(geometry)); Numbers })
            .beside("pixClipToForeground", |t| t.bounds(t.speck)),
        row("`diff_bounds`", |b| { listed(&mut b.numbers, b.map.diff_bounds(&b.changed).unwrap().as_ref().map(geometry)); Numbers })
            .beside("pixClipToForeground", |t| t.bounds(unsafe { pixXor(t.out, t.map, t.changed) })),
        row("`cells`", |b| { listed(&mut b.numbers, b.walls.cells().map(|(row, col)| [row as u32, col as u32].map(f64::from))); Numbers })
            .beside("ptaGetPixelsFromPix", |t| t.list_cells(t.walls)),
    ]
}

#[rustfmt::skip]
fn parts() -> Vec<Operation> {
    vec![
        row("`fill_rect`", |b| { b.out.fill_rect(b.inner.clone(), true); Cells })
            .beside("pixRasterop", |t| unsafe { pixRasterop(t.out, X, Y, pixGetWidth(t.piece), pixGetHeight(t.piece), SET, NULL, 0, 0); Cells }),
        row("`combine_at`", |b| { b.out.combine_at(&b.sprite, black_box(AT), Op::Xor); Cells })
            .beside("pixRasterop", |t| unsafe { pixRasterop(t.out, X, Y, t.cols, t.rows, XOR, t.sprite, 0, 0); Cells }),
        row("`paste_masked`", |b| cells(b.out.paste_masked(&b.sprite, &b.piece, black_box(AT))))
            .beside("pixCombineMaskedGeneral", |t| unsafe { pixCombineMaskedGeneral(t.out, t.sprite, t.piece, X, Y); Cells }),
        row("`crop_into`", |b| cells(b.map.crop_into(&mut b.out, b.inner.clone())))
            .beside("pixRasterop", |t| unsafe { pixRasterop(t.part, 0, 0, t.cols, t.rows, SRC, t.map, X, Y); t.found_in(t.part) }),
        row("`window`", |b| Answer::Board(b.map.window(black_box((3, 29)))))
            .beside("pixRasterop", |t| unsafe { pixRasterop(t.tile, 0, 0, 8, 8, SRC, t.map, 29, 3); t.found_in(t.tile) }),
        row("`combine_window`", |b| { b.out.combine_window(b.tile, black_box((3, 29)), Op::Xor); Cells })
            .beside("pixRasterop", |t| unsafe { pixRasterop(t.out, 29, 3, 8, 8, XOR, t.other, 0, 0); Cells }),
        row("`draw_line`, 16 times", |b| { line_ends(b.map.shape()).for_each(|end| b.out.draw_line((0, 0), to_offset(end), true)); Cells })
            .beside("pixRenderLine", |t| { line_ends((t.rows as usize, t.cols as usize)).for_each(|(row, col)| unsafe { pixRenderLine(t.out, 0, 0, col as i32, row as i32, 1, SET_PIXELS); }); Cells }),
        row("`first_on_line`, 16 times", |b| Number(line_ends(b.map.shape()).filter_map(|end| b.empty.first_on_line((0, 0), to_offset(end), Corners::Block)).count())),
    ]
}

#[rustfmt::skip]
fn moves() -> Vec<Operation> {
    let shift = |name, (down, right): (i32, i32), edge, incoming| {
        row(name, move |b| { b.out.shift((down as isize, right as isize), edge); Cells })
            .beside("pixRasteropIP", move |t| unsafe { pixRasteropIP(t.out, right, down, incoming); Cells })
    };
    vec![
        shift("`shift` up", (-1, 0), Edge::Clip, BRING_IN_CLEAR),
        shift("`shift` left", (0, -1), Edge::Clip, BRING_IN_CLEAR),
        shift("`shift` down and right, filling", (7, 45), Edge::Fill, BRING_IN_SET),
        row("`shift` down and right, wrapping", |b| { b.out.shift(black_box((7, 45)), Edge::Wrap); Cells })
            .beside("pixRasterop", |t| {
                for (x, y) in [(45, 7), (45 - t.cols, 7), (45, 7 - t.rows), (45 - t.cols, 7 - t.rows)] {
                    unsafe { pixRasterop(t.out, x, y, t.cols, t.rows, SRC, t.map, 0, 0) };
                }
                Cells
            }),
        row("`flip` top to bottom", |b| { b.out.flip(Flip::TopBottom); Cells })
            .beside("pixFlipTB", |t| unsafe { pixFlipTB(t.out, t.out); Cells }),
        row("`flip` left to right", |b| { b.out.flip(Flip::LeftRight); Cells })
            .beside("pixFlipLR", |t| unsafe { pixFlipLR(t.out, t.out); Cells }),
        row("`turn_into`", |b| cells(b.map.turn_into(&mut b.out, Turn::Right)))
            .beside("pixRotate90", |t| t.made(unsafe { pixRotate90(t.map, 1) })),
        row("`transpose_into`", |b| cells(b.map.transpose_into(&mut b.out)))
            .beside("pixRotate90", |t| unsafe { let turned = pixRotate90(t.map, -1); t.made(pixFlipTB(turned, turned)) }),
    ]
}

/// Dilation of the walls, or erosion of the open cells. The outside is clear, as Leptonica has it.
#[rustfmt::skip]
fn morphology(dilates: bool) -> Vec<Operation> {
    let (verb, sel_name, by_sel, bricks): (_, _, BySel, [(_, Brick); 3]) = if dilates {
        ("dilate", "pixDilate", pixDilate, [("pixDilateBrick", pixDilateBrick), ("pixDilateBrickDwa", pixDilateBrickDwa), ("pixDilateCompBrickDwa", pixDilateCompBrickDwa)])
    } else {
        ("erode", "pixErode", pixErode, [("pixErodeBrick", pixErodeBrick), ("pixErodeBrickDwa", pixErodeBrickDwa), ("pixErodeCompBrickDwa", pixErodeCompBrickDwa)])
    };
    let input = move |t: &Theirs| if dilates { t.walls } else { t.map };
    let by_steps = |shape, radius: i32, neighbours| row(&format!("`{verb}_into`, {shape}, by {radius}"), move |b| cells(if dilates {
        b.walls.dilate_into(&mut b.out, radius as usize, neighbours, Outside::Clear)
    } else {
        b.map.erode_into(&mut b.out, radius as usize, neighbours, Outside::Clear)
    }));
    let squares = [1, 3, 15].map(|radius| bricks.into_iter().fold(by_steps("square", radius, Eight), |row, (name, brick)| {
        // A composite brick's side is a product, so Leptonica takes 30 for 31.
        let mark = if name.contains("Comp") && radius == 15 { INEXACT } else { "" };
        row.beside(&format!("{name}{mark}"), move |t| unsafe { brick(t.out, input(t), 2 * radius + 1, 2 * radius + 1); Cells })
    }));
    // A step at a time takes five passes for each, and the whole diamond takes one for each of its cells.
    let cross = sel(1, |row, col| row * col == 0);
    let diamonds = [1, 3, 15].map(|radius| by_steps("diamond", radius, Four).beside(sel_name, move |t| {
        let last = (0..radius as usize).fold(input(t), |from, step| unsafe { by_sel([t.out, t.spare][step % 2], from, cross) });
        t.found_in(last)
    }));
    let discs = [3, 15].map(|radius: i32| {
        let disc = sel(radius, |row, col| row * row + col * col <= radius * radius);
        row(&format!("`{verb}_disc_into` by {radius}"), move |b| cells(if dilates {
            b.walls.dilate_disc_into(&mut b.out, radius as usize, Outside::Clear)
        } else {
            b.map.erode_disc_into(&mut b.out, radius as usize, Outside::Clear)
        }))
        .beside(sel_name, move |t| unsafe { by_sel(t.out, input(t), disc); Cells })
    });
    squares.into_iter().chain(diamonds).chain(discs).collect()
}

#[rustfmt::skip]
fn formats() -> Vec<Operation> {
    vec![
        row("`export_bytes`", |b| { b.map.export_bytes(&mut b.bytes, stride(b.map.cols()), MsbFirst).unwrap(); Bytes(b.packed.len()) })
            .beside("pixEndianByteSwap", |t| t.exported(unsafe { pixCopy(t.out, t.map) })),
        row("`export_rect`", |b| { let stride = stride(b.piece.cols()); b.map.export_rect(b.inner.clone(), &mut b.bytes, stride, MsbFirst).unwrap(); Bytes(stride * b.piece.rows()) })
            .beside("pixEndianByteSwap", |t| unsafe { pixRasterop(t.part, 0, 0, t.cols, t.rows, SRC, t.map, X, Y); t.exported(t.part) }),
        row("`import_bytes`", |b| cells(b.out.import_bytes(&b.packed, stride(b.map.cols()), MsbFirst)))
            .beside("pixEndianByteSwap", |t| unsafe { pixGetData(t.out).copy_from(t.packed.as_ptr(), t.packed.len()); pixEndianByteSwap(t.out); Cells }),
        row("`export_pages`", |b| { b.map.export_pages(&mut b.bytes).unwrap(); Bytes(b.pages.len()) }),
        row("`export_page`", |b| Bytes(b.map.export_page(1, b.inner.cols.clone(), &mut b.bytes).unwrap().len())),
        row("`import_pages`", |b| cells(b.out.import_pages(&b.pages))),
        row("`export_samples`, `u8`", |b| { b.map.export_samples(Rect::new((0, 0), b.map.shape()), &mut b.bytes, b.map.cols(), black_box([20, 200])).unwrap(); Bytes(b.bytes.len()) })
            .beside("pixConvert1To8", |t| t.found_in(unsafe { pixConvert1To8(t.grey_out, t.map, 20, 200) })),
        row("`import_samples`, `u8`", |b| { let limit = black_box(THRESHOLD); cells(b.out.import_samples(&b.grey, b.map.cols(), |sample| sample < limit)) })
            .beside("pixThresholdToBinary", |t| t.made(unsafe { pixThresholdToBinary(t.grey, THRESHOLD.into()) })),
        row("`import_samples`, `i16`", |b| { let limit = black_box(i16::from(THRESHOLD)); cells(b.out.import_samples(&b.grey_i16, b.map.cols(), |sample| sample < limit)) }),
        row("`import_samples`, `f32`", |b| { let limit = black_box(f32::from(THRESHOLD)); cells(b.out.import_samples(&b.grey_f32, b.map.cols(), |sample| sample < limit)) }),
    ]
}

#[rustfmt::skip]
fn searches() -> Vec<Operation> {
    vec![
        row("`regions` of open cells, counted", |b| Number(b.map.regions(Four, &mut b.scratch).unwrap().count()))
            .beside("pixCountConnComp", |t| number(|count| unsafe { pixCountConnComp(t.map, 4, count) })),
        row("`regions` of walls, counted", |b| Number(b.walls.regions(Eight, &mut b.scratch).unwrap().count()))
            .beside("pixCountConnComp", |t| number(|count| unsafe { pixCountConnComp(t.walls, 8, count) })),
        row("`regions` of walls, with bounds", |b| { listed(&mut b.numbers, b.walls.regions(Eight, &mut b.scratch).unwrap().map(|region| geometry(&region.bounds))); Records(4) })
            .beside("pixConnCompBB", |t| t.regions(false)),
        row("`with_centroids`", |b| {
            let regions = b.walls.regions(Eight, &mut b.scratch).unwrap().with_centroids();
            listed(&mut b.numbers, regions.map(|(region, centroid)| {
                let [top, left, rows, cols] = geometry(&region.bounds);
                let [row, col] = [centroid.0, centroid.1].map(|mean| mean.sum as f64 / f64::from(mean.count));
                [top, left, rows, cols, row, col]
            }));
            Records(6)
        })
            .beside("pixaCentroids", |t| t.regions(true)),
        row("`next_with_cells`, to label cells", |b| {
            let (mut regions, cols, mut label) = (b.walls.regions(Eight, &mut b.scratch).unwrap(), b.map.cols(), 1);
            b.steps.fill(0);
            while regions.next_with_cells(|(row, col)| b.steps[row * cols + col] = label).is_some() {
                label += 1;
            }
            Answer::Steps
        }),
        row("`retain_regions`", |b| cells(b.walls.copy_into(&mut b.out).and_then(|()| b.out.retain_regions(Eight, &mut b.scratch, |region| region.count >= LEAST))))
            .beside("pixSelectByArea", |t| t.made(unsafe { pixSelectByArea(t.walls, LEAST as f32, 8, SELECT_IF_GTE, null_mut()) })),
        row("`fill_holes`", |b| cells(b.walls.copy_into(&mut b.out).and_then(|()| b.out.fill_holes(Eight, &mut b.scratch))))
            .beside("pixFillClosedBorders", |t| t.made(unsafe { pixFillClosedBorders(t.walls, 4) })),
        row("`flood_into`", |b| cells(b.map.flood_into(&mut b.out, [b.seed], Four, &mut b.scratch))).apart()
            .beside("pixSeedfill4", |t| unsafe { pixSeedfill4(pixCopy(t.out, t.map), t.stack, t.seed.1 as i32, t.seed.0 as i32); pixXor(t.out, t.out, t.map); Cells }),
        row("`distances_into`", |b| { b.map.distances_into(&mut b.steps, [b.seed], Moves::Four, &mut b.scratch).unwrap(); Answer::Steps }),
        row("`path`", |b| Number(b.map.path(b.seed, b.goal, Moves::Four, &mut b.scratch).unwrap().unwrap().count())),
        row("`path_to_nearest`", |b| Number(b.map.path_to_nearest(b.seed, &b.goals, Moves::Four, &mut b.scratch).unwrap().unwrap().count())),
    ]
}
