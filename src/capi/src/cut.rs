//! The minimum cut.

use core::ffi::{c_int, c_void};

use gridbits::cut::Search;
use gridbits::{Grid, scratch, words_for};

use crate::error::Code;
use crate::pointers::{In, Out, call};
use crate::types::go_on;

pub const GRIDBITS_CUT_BYTES_PER_CELL: usize = 9;
const _: () = assert!(GRIDBITS_CUT_BYTES_PER_CELL == scratch::cut(1, 1));

const STEPS_PER_TICK: usize = 64;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridbits_map {
    pub rows: usize,
    pub cols: usize,
    pub word_count: usize,
    pub sources: In<u32>,
    pub sinks: In<u32>,
    pub blocked: In<u32>,
}

pub type gridbits_tick = Option<extern "C" fn(context: *mut c_void) -> c_int>;

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_cut(
    map: In<gridbits_map>,
    cut: Out<u32>,
    count: Out<usize>,
    scratch: Out<u8>,
    scratch_bytes: usize,
    tick: gridbits_tick,
    context: *mut c_void,
) -> c_int {
    call(|call| {
        let map = call.one(map)?;
        let (out, count) = (call.slice_mut(cut, map.word_count)?, call.one_mut(count)?);
        let (rows, cols) = if map.rows.min(map.cols) == 0 { (0, 0) } else { (map.rows, map.cols) };
        let mut grid = |words| {
            call.slice(words, map.word_count).map(|words| Grid::from_parts(words, rows, cols))
        };
        let [sources, sinks, blocked] = [grid(map.sources)?, grid(map.sinks)?, grid(map.blocked)?];
        if map.word_count < words_for(map.rows, map.cols) {
            return Err(Code::Short);
        }
        let scratch = call.slice_mut(scratch, scratch_bytes)?;

        let mut search = Search::new(&sources, &sinks, &blocked, scratch)?;
        while !search.advance(STEPS_PER_TICK) {
            go_on(tick.map_or(0, |tick| tick(context)))?;
        }
        let cut = search.finish().ok_or(Code::Touch)?;
        *count = cut.count();
        Ok(cut.copy_into(&mut Grid::new_in(out))?)
    })
}
