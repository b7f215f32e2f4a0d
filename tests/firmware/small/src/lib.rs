//! The small jobs of ../jobs.c, on grids whose sizes are in their types. That file has the variables, and
//! says what each job is.

#![no_std]

use gridbits::{BitOrder, Edge, Grid, Neighbours, Op, Outside, Rect, Turn};

/// Calls a function that exists nowhere, so a job that could panic would not link.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_small_job_can_panic() -> !;
    }
    a_small_job_can_panic()
}

/// The `state` of jobs.c. A grid is its words and nothing else, so it has the layout of C's array.
#[repr(C)]
struct State {
    answer: u32,
    matrix: Grid![8, 32],
    hot: Grid![8, 8],
    piece: Grid![4, 4],
    turned: Grid![4, 4],
    well: Grid![20, 10],
    small_sprite: Grid![8, 8],
    large_sprite: Grid![16, 16],
    sensor: Grid![24, 32],
    grown: Grid![24, 32],
    screen: Grid![64, 128],
    samples: [u16; 64],
    chart: [u8; 128],
    probes: [[u8; 2]; 64],
    places: [[i8; 2]; 8],
    moves: [[i8; 2]; 20],
    font: [[u8; 8]; 21],
    window: [u8; 96],
}

const fn offset([row, col]: [i8; 2]) -> (isize, isize) {
    (row as isize, col as isize)
}

/// Defines a C function for each job. The linker can keep one of them alone, to measure its flash.
macro_rules! jobs {
    ($(fn $name:ident($state:ident) $body:block)+) => {$(
        #[unsafe(export_name = concat!("from_rust_", stringify!($name)))]
        extern "C" fn $name($state: &mut State) $body
    )+};
}

jobs! {
    fn plot(state) {
        for (col, &row) in state.chart.iter().enumerate() {
            _ = state.screen.set((row.into(), col), true);
        }
    }

    fn probe(state) {
        let is_set = |&&[row, col]: &&[u8; 2]| state.screen.get((row.into(), col.into())) == Some(true);
        state.answer = state.probes.iter().filter(is_set).count() as u32;
    }

    fn small_sprites(state) {
        for &place in &state.places {
            state.screen.combine_at(&state.small_sprite, offset(place), Op::Union);
        }
    }

    fn large_sprites(state) {
        for &place in &state.places {
            state.screen.combine_at(&state.large_sprite, offset(place), Op::Union);
        }
    }

    fn text(state) {
        for (glyph, col) in state.font.iter().zip((0..).step_by(6)) {
            let at = (state.places[0][0].into(), col);
            _ = state.screen.combine_bytes(glyph, (8, 5), BitOrder::LsbFirst, at, Op::Union);
        }
    }

    fn collide(state) {
        let hits = |&&at: &&[i8; 2]| state.well.collides_at(&state.piece, offset(at), Outside::Set);
        state.answer = state.moves.iter().filter(hits).count() as u32;
    }

    fn scroll(state) {
        state.matrix.shift((0, -1), Edge::Clip);
    }

    fn dilate(state) {
        _ = state.sensor.dilate_into(&mut state.grown, 1, Neighbours::Eight, Outside::Clear);
    }

    fn threshold(state) {
        let least = state.samples[0];
        _ = state.hot.import_samples(&state.samples, 8, |sample| sample >= least);
    }

    fn window(state) {
        let rect = Rect::new((20, 40), (24, 32));
        _ = state.screen.export_rect(rect, &mut state.window, 4, BitOrder::LsbFirst);
    }

    fn turn(state) {
        _ = state.piece.turn_into(&mut state.turned, Turn::Right);
    }

    fn full_rows(state) {
        let is_full = |&row: &usize| state.well.count_rect(Rect::new((row, 0), (1, 10))) == Ok(10);
        state.answer = (0..20).filter(is_full).count() as u32;
    }

    fn boxes(state) {
        for &place in &state.places {
            state.screen.fill_rect(Rect::clipped(offset(place), (6, 11)), true);
        }
    }

    fn marquee(state) {
        state.matrix.shift((0, -1), Edge::Wrap);
    }
}
