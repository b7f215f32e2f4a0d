//! The three puzzles as streams.

use gridbits::puzzles::wolves::Around;
use gridbits::puzzles::{Output, Stream};
use gridbits::text::{Expected, TextError};

use crate::*;

pub const GRIDBITS_ROOK: c_int = 0;
pub const GRIDBITS_WOLVES: c_int = 1;
pub const GRIDBITS_WOLVES_AROUND_SHEEP: c_int = 2;
pub const GRIDBITS_BOMBERMAN: c_int = 3;

pub const GRIDBITS_ROWS: c_int = 0;
pub const GRIDBITS_END: c_int = 1;
pub const GRIDBITS_END_YES: c_int = 2;
pub const GRIDBITS_END_NO: c_int = 3;

pub const GRIDBITS_EXPECTED_PUZZLE: c_int = 1;
pub const GRIDBITS_EXPECTED_HEADER: c_int = 2;
pub const GRIDBITS_EXPECTED_CELL: c_int = 3;
pub const GRIDBITS_EXPECTED_COLS: c_int = 4;
pub const GRIDBITS_EXPECTED_ROWS: c_int = 5;
pub const GRIDBITS_EXPECTED_KING: c_int = 6;

pub const GRIDBITS_STREAM_WORDS_PER_32: usize = 6;
const _: () = assert!(GRIDBITS_STREAM_WORDS_PER_32 == Stream::words_for(32));

pub const GRIDBITS_STREAM_STATE: usize = 20;

pub type gridbits_sink =
    Option<extern "C" fn(context: *mut c_void, part: c_int, text: *const c_char, length: usize)>;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridbits_stream {
    numbers: [u64; 11],
    sizes: [usize; GRIDBITS_STREAM_STATE],
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gridbits_fault {
    pub line: u32,
    pub column: u32,
    pub expected: c_int,
    pub words_needed: usize,
}

pub(crate) struct State {
    stream: Stream<'static>,
    word_count: usize,
    fault: gridbits_fault,
    sink: extern "C" fn(*mut c_void, c_int, *const c_char, usize),
    context: *mut c_void,
}

impl Handle for gridbits_stream {
    type State = State;
    const MARK: u32 = u32::from_le_bytes(*b"grid");

    fn word_count(state: &State) -> usize {
        state.word_count
    }
}

functions! {
    fn gridbits_stream_init(
        stream: Out<gridbits_stream>, puzzle: c_int, words: Out<u32>, word_count: usize,
        sink: Callback<gridbits_sink>, call: Call
    ) {
        call.init(stream, (words, word_count), |words| {
            let stream = match puzzle {
                GRIDBITS_ROOK => Stream::rook(words),
                GRIDBITS_WOLVES => Stream::wolves(words, Around::Wolves),
                GRIDBITS_WOLVES_AROUND_SHEEP => Stream::wolves(words, Around::Sheep),
                GRIDBITS_BOMBERMAN => Stream::bomberman(words),
                _ => return Err(Code::Argument),
            };
            let (sink, context) = sink;
            Ok(State { stream, word_count, fault: gridbits_fault::default(), sink, context })
        })?
    }
    fn gridbits_stream_push(stream: Out<gridbits_stream>, text: In<c_char>, len: usize, call: Call) {
        let text = call.slice(text.bytes(), len)?;
        call.with_state(stream, |state| state.feed(Some(text)))?
    }
    fn gridbits_stream_finish(stream: Out<gridbits_stream>, call: Call) {
        call.with_state(stream, |state| state.feed(None))?
    }
    fn gridbits_stream_fault(stream: In<gridbits_stream>, fault: &mut gridbits_fault, call: Call) {
        *fault = call.state(stream)?.fault
    }
}

impl State {
    /// Pushes `text`, or finishes for none.
    fn feed(&mut self, text: Option<&[u8]>) -> Result<()> {
        let sink = |output: Output<'_>| {
            let text = output.as_bytes();
            (self.sink)(self.context, part(output), text.as_ptr().cast(), text.len());
        };
        let result = match text {
            Some(text) => self.stream.push(text, sink),
            None => self.stream.finish(sink),
        };
        result.map_err(|error| {
            self.fault = fault(error);
            if self.fault.words_needed > 0 { Code::Short } else { Code::Text }
        })
    }
}

fn part(output: Output<'_>) -> c_int {
    match output {
        Output::Rows(_) => GRIDBITS_ROWS,
        Output::End(None) => GRIDBITS_END,
        Output::End(Some(true)) => GRIDBITS_END_YES,
        Output::End(Some(false)) => GRIDBITS_END_NO,
    }
}

fn fault(TextError { line, column, expected, .. }: TextError) -> gridbits_fault {
    let expected = match expected {
        Expected::Storage(words_needed) => {
            return gridbits_fault { line, column, expected: 0, words_needed };
        }
        Expected::Rows | Expected::Cols | Expected::Seconds | Expected::HeaderEnd => {
            GRIDBITS_EXPECTED_HEADER
        }
        Expected::Cell => GRIDBITS_EXPECTED_CELL,
        Expected::MoreCells { .. } | Expected::RowEnd(_) => GRIDBITS_EXPECTED_COLS,
        Expected::MoreRows { .. } | Expected::PuzzleEnd(_) => GRIDBITS_EXPECTED_ROWS,
        Expected::OneKing => GRIDBITS_EXPECTED_KING,
        _ => GRIDBITS_EXPECTED_PUZZLE,
    };
    gridbits_fault { line, column, expected, words_needed: 0 }
}
