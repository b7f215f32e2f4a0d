//! Faults that other grid libraries have shipped, and sizes too large to fuzz.

use std::hash::{BuildHasher, RandomState};

use gridbits::{
    BitOrder, Edge, Error, Flip, Grid, Neighbours, Op, Outside, OwnedGrid, Rect, scratch, words_for,
};

use crate::{Picture, picture};

#[test]
fn a_complement_has_no_stray_bits() {
    let (mut inverted, mut filled) = (picture(&["....."; 3]), picture(&["....."; 3]));
    inverted.invert();
    naive::all_cells((3, 5)).for_each(|cell| filled.set(cell, true).unwrap());
    assert_eq!((inverted.count(), &inverted), (15, &filled));
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(&inverted), hasher.hash_one(&filled));
    assert_ne!(hasher.hash_one(&inverted), hasher.hash_one(Picture::new()));
}

#[test]
fn full_grids_of_whole_words_count_right() {
    for cols in [32, 64, 128] {
        let mut grid = Picture::new();
        grid.reset(3, cols).unwrap();
        grid.fill(true);
        assert_eq!((grid.count(), grid.cells().count()), (3 * cols, 3 * cols));
    }
}

#[test]
fn a_shift_may_be_of_any_size() {
    // The most negative number is 2 more than a multiple of 5, for 16, 32 and 64 bits.
    for (by, wrapped) in [(5, "##..."), (-5, "##..."), (6, ".##.."), (isize::MIN, "..##.")] {
        for (edge, expected) in [(Edge::Clip, "....."), (Edge::Wrap, wrapped)] {
            let mut row = picture(&["##..."]);
            row.shift((0, by), edge);
            assert_eq!(row, picture(&[expected]));
        }
    }
}

#[test]
fn an_empty_range_on_a_word_boundary_fills_nothing() {
    let mut grid = picture(&[&".".repeat(64)]);
    for col in [0, 32, 64] {
        grid.fill_rect(Rect { rows: 0..1, cols: col..col }, true);
    }
    assert_eq!(grid.count(), 0);
}

#[test]
fn exported_rows_do_not_run_into_each_other() {
    let mut bytes = [0xFF; 4];
    picture(&["........#", "........."]).export_bytes(&mut bytes, 2, BitOrder::LsbFirst).unwrap();
    assert_eq!(bytes, [0, 1, 0, 0]);
}

#[test]
fn storage_one_word_short_says_what_it_needs() {
    assert_eq!(
        Grid::new_in(&mut [0; 3]).reset(2, 33),
        Err(Error::TooShort { found: 3, needed: 4 })
    );
}

#[test]
fn the_caller_chooses_what_erodes_a_full_grid() {
    let (full, mut worn) = (picture(&["###"; 3]), Picture::new());
    full.erode_into(&mut worn, 1, Neighbours::Eight, Outside::Clear).unwrap();
    assert_eq!(worn, picture(&["...", ".#.", "..."]));
    full.erode_into(&mut worn, 1, Neighbours::Eight, Outside::Set).unwrap();
    assert_eq!(worn, full);
}

#[test]
fn dilation_by_zero_changes_nothing() {
    let (grid, mut grown) = (picture(&["...", ".#."]), Picture::new());
    grid.dilate_into(&mut grown, 0, Neighbours::Eight, Outside::Set).unwrap();
    assert_eq!(grown, grid);
}

#[test]
fn a_flood_fills_an_open_grid_and_a_spiral_on_a_small_stack() {
    const SIDE: usize = 500;
    let fill = |is_open: &dyn Fn(naive::Cell) -> bool| {
        let (mut words, mut reached) =
            (vec![0; words_for(SIDE, SIDE)], vec![0; words_for(SIDE, SIDE)]);
        let (mut grid, mut reached) = (Grid::new_in(&mut words), Grid::new_in(&mut reached));
        grid.reset(SIDE, SIDE).unwrap();
        naive::all_cells((SIDE, SIDE)).for_each(|cell| grid.set(cell, is_open(cell)).unwrap());
        let scratch = &mut vec![0; scratch::flood(SIDE, SIDE)];
        grid.flood_into(&mut reached, [(0, 0)], Neighbours::Four, scratch).unwrap();
        assert!(reached == grid && grid.count() > SIDE * SIDE / 2);
    };
    let both = move || {
        fill(&|_| true);
        fill(&|cell| naive::is_on_spiral(SIDE, cell));
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(both).unwrap().join().unwrap();
}

#[test]
fn a_four_way_flood_does_not_pass_a_diagonal() {
    let (mut open, mut reached) = (picture(&[".#.", "#..", "..."]), Picture::new());
    open.invert();
    open.flood_into(&mut reached, [(2, 2)], Neighbours::Four, &mut [0; scratch::flood(3, 3)])
        .unwrap();
    assert_eq!(reached, picture(&["..#", ".##", "###"]));
}

#[test]
fn sizes_saturate() {
    assert_eq!(words_for(usize::MAX, 33), usize::MAX);
    assert_eq!(scratch::flood(65_535, 65_535), 2 * 65_535 * 2048 + 1);
    assert_eq!(scratch::flood(65_536, 65_536), usize::MAX);
}

#[test]
fn a_paste_is_not_skewed_and_does_not_wrap() {
    for col in 0..40 {
        let mut grid = Picture::with_size(3, 40).unwrap();
        grid.combine_at(
            &gridbits::picture!["##.........#", "#..........."],
            (0, col as isize),
            Op::Copy,
        );
        let expected = [(0, col), (0, col + 1), (0, col + 11), (1, col)];
        assert!(grid.cells().eq(expected.into_iter().filter(|(_, col)| *col < 40)));
    }
}

#[test]
fn the_last_page_is_written_with_zeros_past_the_last_row() {
    let (grid, mut bytes) = (picture(&["##"; 11]), [0xAA; 5]);
    grid.export_pages(&mut bytes).unwrap();
    assert_eq!(bytes, [0xFF, 0xFF, 0x07, 0x07, 0xAA]);
}

#[test]
fn a_window_that_reaches_past_the_grid_is_refused() {
    let (grid, mut bytes) = (picture(&["##"; 11]), [0xAA; 30]);
    let outside = |cell| Some(Error::OutOfBounds { cell, size: (11, 2) });
    assert_eq!(grid.export_page(2, 0..2, &mut bytes).err(), outside((16, 1)));
    assert_eq!(grid.export_page(1, 0..3, &mut bytes).err(), outside((8, 2)));
    let too_tall = Rect::new((0, 0), (12, 2));
    assert_eq!(
        grid.export_rect(too_tall, &mut bytes, 1, BitOrder::MsbFirst).err(),
        outside((11, 1))
    );
    assert_eq!(bytes, [0xAA; 30]);
}

#[test]
fn a_half_turn_stays_within_the_grids_own_width() {
    for (rows, cols) in [(32, 64), (40, 72)] {
        let mut grid = OwnedGrid::<120>::with_size(rows, cols).unwrap();
        grid.set((0, 0), true).unwrap();
        grid.flip(Flip::LeftRight);
        grid.flip(Flip::TopBottom);
        assert!(grid.cells().eq([(rows - 1, cols - 1)]));
    }
}

#[test]
fn a_radius_may_be_far_larger_than_the_grid() {
    let mut out = Picture::new();
    for neighbours in [Neighbours::Four, Neighbours::Eight] {
        picture(&["#..", "..."])
            .dilate_into(&mut out, 1 << 30, neighbours, Outside::Clear)
            .unwrap();
        assert_eq!(out.count(), 6);
        for full in [picture(&["#"]), picture(&["##"; 2])] {
            full.erode_into(&mut out, 3, neighbours, Outside::Set).unwrap();
            assert_eq!(out, full);
            full.erode_into(&mut out, 3, neighbours, Outside::Clear).unwrap();
            assert!(out.shape() == full.shape() && !out.any());
        }
    }
    picture(&["#..", "..."]).dilate_disc_into(&mut out, 1 << 30, Outside::Clear).unwrap();
    assert_eq!(out.count(), 6);
}

#[test]
fn a_wrap_may_be_wider_than_any_buffer() {
    let (rows, cols) = (3, 70_001);
    let mut words = vec![0; words_for(rows, cols)];
    let is_set = |(row, col): naive::Cell| (row as u64 + (col as u64).pow(2)) % 1009 < 400;
    for right in [16_385, 20_000, 35_000, 35_001, 52_000] {
        let mut grid = Grid::from_words_mut(&mut words, rows, cols).unwrap();
        naive::all_cells((rows, cols)).for_each(|cell| grid.set(cell, is_set(cell)).unwrap());
        grid.shift((1, right as isize), Edge::Wrap);
        let source = |(row, col)| ((row + rows - 1) % rows, (col + cols - right) % cols);
        assert!(
            grid.cells().eq(naive::all_cells((rows, cols)).filter(|&cell| is_set(source(cell))))
        );
    }
}

#[test]
fn a_box_that_crosses_the_edge_is_clipped() {
    let mut screen = picture(&["...", "..."]);
    screen.fill_rect(Rect::new((1, 1), (9, usize::MAX)), true);
    assert_eq!(screen, picture(&["...", ".##"]));
    assert!(screen.crop_into(&mut Picture::new(), Rect::new((1, 1), (9, 9))).is_err());
}

#[test]
fn importing_into_a_grid_with_no_size_is_refused() {
    let (mut grid, refusal) = (Picture::new(), Err(Error::NoSize));
    assert_eq!(grid.import_bytes(&[1], 1, BitOrder::MsbFirst), refusal);
    assert_eq!(grid.import_pages(&[1]), refusal);
    assert_eq!(grid.import_samples(&[true], 1, |sample| sample), refusal);
}

#[test]
fn an_e_paper_window_may_end_in_the_last_byte() {
    for (col, cols, byte) in [(13, 8..16, 0x04), (121, 120..128, 0x40)] {
        let (old, mut bytes) = (picture(&[&".".repeat(122)]), [0xFF]);
        let mut new = old.clone();
        new.set((0, col), true).unwrap();
        let window = old.diff_bounds(&new).unwrap().unwrap().whole_bytes();
        assert_eq!(window, Rect { rows: 0..1, cols });
        new.export_rect(window, &mut bytes, 1, BitOrder::MsbFirst).unwrap();
        assert_eq!(bytes, [byte]);
    }
}

#[test]
fn changes_in_opposite_corners_are_two_bytes() {
    let (old, mut new) = (picture(&["........"; 16]), picture(&["........"; 16]));
    [(0, 0), (15, 7)].into_iter().for_each(|cell| new.set(cell, true).unwrap());
    assert_eq!([0, 1].map(|page| old.diff_span(&new, page)), [Ok(Some(0..1)), Ok(Some(7..8))]);
}

#[test]
fn a_blob_in_a_corner_keeps_its_cells_when_opened_or_closed() {
    let blob = picture(&["###...", "###...", "###...", "......", "......"]);
    let (mut opened, mut closed) = (blob.clone(), blob.clone());
    opened.open(1, Neighbours::Eight, &mut Picture::new()).unwrap();
    closed.close(1, Neighbours::Eight, &mut [0; scratch::close(5, 6, 1)]).unwrap();
    assert_eq!([&opened, &closed], [&blob; 2]);
}

#[test]
fn closing_joins_no_blob_to_the_edge() {
    let cell = picture(&["....", ".#..", "....", "...."]);
    let blob = picture(&[".....", ".###.", ".###.", ".###.", "....."]);
    for before in [cell, blob] {
        for neighbours in [Neighbours::Four, Neighbours::Eight] {
            for radius in [1, 2, 9, usize::MAX] {
                let mut closed = before.clone();
                closed
                    .close(radius, neighbours, &mut [0; scratch::close(5, 5, usize::MAX)])
                    .unwrap();
                assert_eq!(closed, before, "by {radius}, {neighbours:?}");
            }
        }
    }
}

#[test]
fn a_rectangle_that_starts_at_the_largest_index_is_out_of_bounds() {
    let grid = picture(&["##", "##"]);
    for corner in [(0, usize::MAX), (usize::MAX, 0)] {
        let rect = || Rect::new(corner, (1, 2));
        let results = [
            grid.crop_into(&mut Picture::new(), rect()),
            grid.export_rect(rect(), &mut [0; 8], 1, BitOrder::MsbFirst),
            grid.export_rect(rect().whole_bytes(), &mut [0; 8], 1, BitOrder::MsbFirst),
            grid.export_samples(rect(), &mut [0; 8], 2, [0, 1]),
            grid.count_rect(rect()).map(drop),
        ];
        assert!(results.iter().all(|result| matches!(result, Err(Error::OutOfBounds { .. }))));
    }
}

#[test]
fn a_box_can_slide_off_the_top_left_corner() {
    let mut screen = <Grid![8, 16]>::new();
    screen.fill_rect(Rect::clipped((-2, -3), (6, 11)), true);
    assert_eq!((screen.count(), screen.bounds()), (4 * 8, Some(Rect { rows: 0..4, cols: 0..8 })));
}

#[test]
fn a_question_mark_works_after_drawing() -> Result<(), Error> {
    use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
    let mut screen = <Grid![1, 3]>::new();
    Pixel(Point::new(2, 0), BinaryColor::On).draw(&mut screen)?;
    screen.set((0, 0), true)?;
    assert_eq!(screen, picture(&["#.#"]));
    Ok(())
}

#[test]
fn a_piece_may_touch_each_solid_edge_but_not_cross_it() {
    let (well, piece) = (picture(&["...."; 3]), picture(&["....", ".##.", "...."]));
    for at @ (down, right) in (-3..5).flat_map(|down| (-3..5).map(move |right| (down, right))) {
        let fits = (-1..=1).contains(&down) && (-1..=1).contains(&right);
        assert_eq!(well.collides_at(&piece, at, Outside::Set), !fits, "at {at:?}");
    }
}

#[test]
fn a_piece_whose_clear_margin_hangs_over_a_solid_edge_does_not_collide() {
    let (well, piece) = (picture(&["..", ".."]), picture(&["...", ".#.", "..."]));
    for (at, collides) in [((0, 0), false), ((-1, -1), false), ((0, 1), true), ((1, 0), true)] {
        assert_eq!(well.collides_at(&piece, at, Outside::Set), collides, "{at:?}");
    }
}
