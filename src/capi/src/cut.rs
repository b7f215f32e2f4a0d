//! The minimum cut.

use gridbits::cut::Search;
use gridbits::{Grid, scratch, words_for};

use crate::*;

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

functions! {
    fn gridbits_cut(
        map: &gridbits_map, cut: Out<u32>, count: &mut usize, scratch: &mut [u8], tick: gridbits_tick,
        context: *mut c_void, call: Call
    ) {
        let out = call.slice_mut(cut, map.word_count)?;
        let (rows, cols) = if map.rows.min(map.cols) == 0 { (0, 0) } else { (map.rows, map.cols) };
        let mut grid =
            |words| call.slice(words, map.word_count).map(|words| Grid::from_parts(words, rows, cols));
        let [sources, sinks, blocked] = [grid(map.sources)?, grid(map.sinks)?, grid(map.blocked)?];
        if map.word_count < words_for(rows, cols) {
            return Err(Code::Short);
        }
        let mut search = Search::new(&sources, &sinks, &blocked, scratch)?;
        while !search.advance(STEPS_PER_TICK) {
            go_on(tick.map_or(0, |tick| tick(context)))?;
        }
        let cut = search.finish().ok_or(Code::Touch)?;
        *count = cut.count();
        cut.copy_into(&mut Grid::new_in(out))?
    }
}
