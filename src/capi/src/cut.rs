//! The minimum cut.

use core::ffi::{c_int, c_void};

use gridbits::cut::Search;
use gridbits::{Error, Grid, scratch};

use crate::{
    GRIDBITS_ERROR_ARGUMENT, GRIDBITS_ERROR_SHORT, GRIDBITS_ERROR_STOPPED, GRIDBITS_ERROR_TOUCH,
    checked, status,
};

/// The scratch space that a cut needs for each cell; see GRIDBITS_CUT_BYTES.
pub const GRIDBITS_CUT_BYTES_PER_CELL: usize = 9;
const _: () = assert!(GRIDBITS_CUT_BYTES_PER_CELL == scratch::cut(1, 1));

const STEPS_PER_TICK: usize = 64;

/// Three grids of one size. In each, a row is whole words, column `c` is bit `c % 32` of its word
/// `c / 32`, and the bits past the last column are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridbits_map {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The length of each grid: at least GRIDBITS_GRID_WORDS(rows, cols).
    pub word_count: usize,
    /// Where paths start.
    pub sources: *const u32,
    /// Where paths end.
    pub sinks: *const u32,
    /// What no path crosses. A blocked cell is neither a source nor a sink.
    pub blocked: *const u32,
}

/// Called after every 64 steps of work, to feed a watchdog. Anything but 0 stops the work.
pub type gridbits_tick = Option<unsafe extern "C" fn(context: *mut c_void) -> c_int>;

/// Finds the fewest other cells that part the sources of `map` from its sinks. It writes them to the
/// grid `cut`, and their number to `count`; after an error it has written neither. `scratch_bytes`
/// is at least GRIDBITS_CUT_BYTES(rows, cols). `tick` may be null.
///
/// # Safety
///
/// Each grid, `cut` too, has `word_count` words. `cut`, `count` and `scratch` overlap nothing, and
/// `tick` leaves the grids and `scratch` alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridbits_cut(
    map: *const gridbits_map,
    cut: *mut u32,
    count: *mut usize,
    scratch: *mut u8,
    scratch_bytes: usize,
    tick: gridbits_tick,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the caller vouches for each pointer that passes its check.
    let find = || unsafe {
        let map = checked(map, 1)?.cast::<gridbits_map>().read();
        let (out, count) = (checked(cut, map.word_count)?, checked(count, 1)?.cast::<usize>());
        let grid = |words| {
            Grid::from_words(&*checked(words, map.word_count)?, map.rows, map.cols).map_err(code)
        };
        let [sources, sinks, blocked] = [grid(map.sources)?, grid(map.sinks)?, grid(map.blocked)?];
        let scratch = &mut *checked(scratch, scratch_bytes)?;

        let mut search = Search::new(&sources, &sinks, &blocked, scratch).map_err(code)?;
        while !search.advance(STEPS_PER_TICK) {
            if tick.is_some_and(|tick| tick(context) != 0) {
                return Err(GRIDBITS_ERROR_STOPPED);
            }
        }
        let cut = search.finish().ok_or(GRIDBITS_ERROR_TOUCH)?;
        count.write(cut.count());
        cut.copy_into(&mut Grid::new_in(&mut *out)).map_err(code)
    };
    status(find())
}

fn code(error: Error) -> c_int {
    if matches!(error, Error::TooShort { .. }) {
        GRIDBITS_ERROR_SHORT
    } else {
        GRIDBITS_ERROR_ARGUMENT
    }
}
