//! The searches.

use std::ffi::{c_int, c_void};

use gridbits::{Cell, Distance, Moves, Path, Rect, Region, scratch};
use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;
use super::outcome::{note, note_cell};

pub fn compare(opcode: u8, call: &mut Call) {
    let (rows, cols) = call.shape;
    match opcode {
        80 => {
            let (grid, neighbours) = (call.grid(Reads), call.neighbours());
            let scratch = call.scratch(scratch::flood(rows, cols));
            let words = scratch.rust.len();
            let ((seeds, cells), out) = (seeds(call), call.grid_for((rows, cols)));
            let status = gridbits_flood_into(
                grid.c,
                out.out,
                seeds,
                cells.len(),
                neighbours.0,
                scratch.out,
                words,
            );
            call.compare(status, || {
                grid.rust.flood_into(out.rust, cells, neighbours.1, scratch.rust)
            });
        }
        81 => distances(call, gridbits_distances_into),
        89 => distances(call, gridbits_distances_into_u16),
        90 => distances(call, gridbits_distances_into_u8),
        82 | 91 => {
            let grid = call.grid(Reads);
            let moves = if opcode == 82 { call.moves() } else { (0, Moves::Four) };
            let scratch = call.scratch(scratch::path(rows, cols));
            let (map, space, words) = (grid.c, scratch.out, scratch.rust.len());
            let (from, to, visit) = (call.cell(), call.cell(), call.callback(note_cell as _));
            let ends = (opcode == 82)
                .then(|| [from, to].map(|end| call.input(&[gridbits_cell::from(end)]).c));
            call.compare_visits(
                |context| match ends {
                    Some([from, to]) => gridbits_path_by_pointer(
                        map, from, to, moves.0, space, words, visit, context,
                    ),
                    None => gridbits_path_four(
                        map, from.0, from.1, to.0, to.1, space, words, visit, context,
                    ),
                },
                |cells| {
                    grid.rust.path(from, to, moves.1, scratch.rust).map(|path| walk(path, cells))
                },
            );
        }
        83 => {
            let (grid, moves) = (call.grid(Reads), call.moves());
            let scratch = call.scratch(scratch::path(rows, cols));
            let words = scratch.rust.len();
            let (from, goals, visit) =
                (call.cell(), call.grid(Reads), call.callback(note_cell as _));
            call.compare_visits(
                |context| {
                    gridbits_path_to_nearest(
                        grid.c,
                        from.0,
                        from.1,
                        goals.c,
                        moves.0,
                        scratch.out,
                        words,
                        visit,
                        context,
                    )
                },
                |cells| {
                    grid.rust
                        .path_to_nearest(from, goals.rust, moves.1, scratch.rust)
                        .map(|path| walk(path, cells))
                },
            );
        }
        84 => {
            let (grid, neighbours) = (call.grid(Reads), call.neighbours());
            let scratch = call.scratch(scratch::regions(rows, cols));
            let words = scratch.rust.len();
            let visit = call.callback(note_region as _);
            call.compare_visits(
                |context| {
                    gridbits_regions(grid.c, neighbours.0, scratch.out, words, visit, context)
                },
                |seen| {
                    grid.rust
                        .regions(neighbours.1, scratch.rust)
                        .map(|regions| seen.extend(regions.map(|region| seen_of(&region))))
                },
            );
        }
        85 => {
            let (grid, neighbours) = (call.grid(Reads), call.neighbours());
            let scratch = call.scratch(scratch::regions(rows, cols));
            let words = scratch.rust.len();
            let (each, visit) = (call.callback(note_member as _), call.callback(note_region as _));
            call.compare_visits(
                |context| {
                    gridbits_regions_with_cells(
                        grid.c,
                        neighbours.0,
                        scratch.out,
                        words,
                        each,
                        visit,
                        context,
                    )
                },
                |seen| {
                    grid.rust.regions(neighbours.1, scratch.rust).map(|mut regions| {
                        while let Some(region) =
                            regions.next_with_cells(|cell| seen.push(Seen::Cell(cell)))
                        {
                            seen.push(seen_of(&region));
                        }
                    })
                },
            );
        }
        86 => {
            let (grid, neighbours) = (call.grid(Changes), call.neighbours());
            let scratch = call.scratch(scratch::regions(rows, cols));
            let words = scratch.rust.len();
            let (keep, mut least) = (call.callback(has_cells as _), call.size(9));
            let status = gridbits_retain_regions(
                grid.out,
                neighbours.0,
                scratch.out,
                words,
                keep,
                (&raw mut least).cast(),
            );
            call.compare(status, || {
                grid.rust.retain_regions(neighbours.1, scratch.rust, |region| region.count >= least)
            });
        }
        87 => {
            let (grid, neighbours) = (call.grid(Changes), call.neighbours());
            let scratch = call.scratch(scratch::regions(rows, cols));
            let words = scratch.rust.len();
            call.compare(gridbits_fill_holes(grid.out, neighbours.0, scratch.out, words), || {
                grid.rust.fill_holes(neighbours.1, scratch.rust)
            });
        }
        88 => {
            let (grid, neighbours) = (call.grid(Reads), call.neighbours());
            let scratch = call.scratch(scratch::regions(rows, cols));
            let (words, visit) = (scratch.rust.len(), call.callback(note_centroid as _));
            call.compare_visits(
                |context| {
                    gridbits_regions_with_centroids(
                        grid.c,
                        neighbours.0,
                        scratch.out,
                        words,
                        visit,
                        context,
                    )
                },
                |seen| {
                    grid.rust.regions(neighbours.1, scratch.rust).map(|regions| {
                        for (region, (row, col)) in regions.with_centroids() {
                            seen.push((seen_of(&region), row.sum, col.sum, col.count));
                        }
                    })
                },
            );
        }
        _ => {}
    }
}

type Distances<D> = extern "C" fn(
    In<gridbits_grid>,
    Out<D>,
    usize,
    In<gridbits_cell>,
    usize,
    c_int,
    Out<u32>,
    usize,
) -> c_int;

fn distances<D: Distance>(call: &mut Call, in_c: Distances<D>) {
    let ((rows, cols), grid, moves) = (call.shape, call.grid(Reads), call.moves());
    let scratch = call.scratch(scratch::distances(rows, cols));
    let words = scratch.rust.len();
    let ((seeds, cells), len) = (seeds(call), call.length(rows * cols));
    let out = call.output(D::from(7), len);
    let status = in_c(grid.c, out.out, len, seeds, cells.len(), moves.0, scratch.out, words);
    call.compare(status, || grid.rust.distances_into(out.rust, cells, moves.1, scratch.rust));
}

fn seeds(call: &mut Call) -> (In<gridbits_cell>, Vec<Cell>) {
    let cells: Vec<Cell> = (0..call.any::<u8>() % 4).map(|_| call.cell()).collect();
    let seeds: Vec<_> = cells.iter().map(|&(row, col)| gridbits_cell { row, col }).collect();
    (call.input(&seeds).c, cells)
}

fn walk(path: Option<Path>, cells: &mut Vec<Cell>) -> bool {
    path.map(|path| cells.extend(path)).is_some()
}

#[derive(Debug, PartialEq)]
enum Seen {
    Cell(Cell),
    Region(Cell, usize, Rect),
}

fn seen_of(region: &Region) -> Seen {
    Seen::Region(region.first, region.count, region.bounds.clone())
}

fn seen_in_c(&gridbits_region { first, count, bounds }: &gridbits_region) -> Seen {
    let gridbits_rect { rows, cols } = bounds;
    Seen::Region(
        (first.row, first.col),
        count,
        Rect { rows: rows.start..rows.end, cols: cols.start..cols.end },
    )
}

extern "C" fn note_region(context: *mut c_void, region: &gridbits_region) -> c_int {
    note(context, seen_in_c(region))
}

extern "C" fn note_centroid(
    context: *mut c_void,
    region: &gridbits_region,
    centroid: &gridbits_centroid,
) -> c_int {
    note(context, (seen_in_c(region), centroid.row_sum, centroid.col_sum, centroid.count))
}

extern "C" fn note_member(context: *mut c_void, row: usize, col: usize) -> c_int {
    note(context, Seen::Cell((row, col)))
}

extern "C" fn has_cells(least: *mut c_void, region: &gridbits_region) -> c_int {
    if region.count >= unsafe { *least.cast() } { 2 } else { 0 }
}
