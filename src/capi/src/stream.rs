//! The three puzzles as streams.

use core::ffi::{c_char, c_int, c_void};

use gridbits::puzzles::wolves::Around;
use gridbits::puzzles::{Output, Stream};
use gridbits::text::{Expected, TextError};

use crate::{
    GRIDBITS_ERROR_ARGUMENT, GRIDBITS_ERROR_POINTER, GRIDBITS_ERROR_SHORT, GRIDBITS_ERROR_STATE,
    GRIDBITS_ERROR_TEXT, checked, status,
};

/// A puzzle: can a rook take the king?
pub const GRIDBITS_ROOK: c_int = 0;
/// A puzzle: wolves, with a fence on every empty cell beside a wolf.
pub const GRIDBITS_WOLVES: c_int = 1;
/// A puzzle: wolves, with a fence on every empty cell beside a sheep.
pub const GRIDBITS_WOLVES_AROUND_SHEEP: c_int = 2;
/// A puzzle: bomberman.
pub const GRIDBITS_BOMBERMAN: c_int = 3;

/// A part of an answer: the next few bytes of its rows. They count only once an end has followed
/// them; discard them after an error, or after GRIDBITS_END_NO. Only a successful
/// gridbits_stream_finish vouches for the whole text.
pub const GRIDBITS_ROWS: c_int = 0;
/// A part of an answer: the end of a bomberman puzzle, with no text.
pub const GRIDBITS_END: c_int = 1;
/// A part of an answer: the end of a puzzle whose verdict is "1\n". It comes after the rows.
pub const GRIDBITS_END_YES: c_int = 2;
/// A part of an answer: the end of a puzzle whose verdict is "0\n".
pub const GRIDBITS_END_NO: c_int = 3;

/// What refused text should have had: a puzzle, or the end of the last one.
pub const GRIDBITS_EXPECTED_PUZZLE: c_int = 1;
/// What refused text should have had: a header's number, or its line end.
pub const GRIDBITS_EXPECTED_HEADER: c_int = 2;
/// What refused text should have had: one of the puzzle's symbols.
pub const GRIDBITS_EXPECTED_CELL: c_int = 3;
/// What refused text should have had: as many cells in this row as there are columns.
pub const GRIDBITS_EXPECTED_COLS: c_int = 4;
/// What refused text should have had: as many rows as the puzzle calls for.
pub const GRIDBITS_EXPECTED_ROWS: c_int = 5;
/// What refused text should have had: exactly one king.
pub const GRIDBITS_EXPECTED_KING: c_int = 6;

/// What a stream needs for every 32 cells of a row; see GRIDBITS_STREAM_WORDS.
pub const GRIDBITS_STREAM_WORDS_PER_32: usize = 6;
const _: () = assert!(GRIDBITS_STREAM_WORDS_PER_32 == Stream::words_for(32));

/// Takes a `part` of an answer, and its `text`, which has no NUL and lasts only for the call.
pub type gridbits_sink = Option<
    unsafe extern "C" fn(context: *mut c_void, part: c_int, text: *const c_char, length: usize),
>;

/// A stream's state. Its fields are private, and it needs no clean-up.
#[repr(C)]
#[derive(Debug)]
pub struct gridbits_stream {
    alignment: u64,
    state: [usize; 44],
}

/// Where and why a stream's text was last refused; all 0 if it has not been.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gridbits_fault {
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// After GRIDBITS_ERROR_TEXT, one of the GRIDBITS_EXPECTED constants.
    pub expected: c_int,
    /// After GRIDBITS_ERROR_SHORT, the words that the puzzle needs.
    pub words_needed: usize,
}

/// What a [`gridbits_stream`] holds.
#[repr(C)]
struct State {
    /// [`READY`] between calls, which catches zeroed memory and calls from the sink.
    mark: u32,
    fault: gridbits_fault,
    sink: unsafe extern "C" fn(*mut c_void, c_int, *const c_char, usize),
    context: *mut c_void,
    stream: Stream<'static>,
}

const READY: u32 = u32::from_le_bytes(*b"grid");
const _: () = assert!(size_of::<State>() <= size_of::<gridbits_stream>());
const _: () = assert!(align_of::<State>() <= align_of::<gridbits_stream>());

/// Prepares `stream` to solve `puzzle`s of up to `cols` columns, where `word_count` is
/// GRIDBITS_STREAM_WORDS(cols). Their answers go to `sink`, with `context`.
///
/// # Safety
///
/// `words` is the stream's alone for as long as that is used. Do not call this from its sink.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridbits_stream_init(
    stream: *mut gridbits_stream,
    puzzle: c_int,
    words: *mut u32,
    word_count: usize,
    sink: gridbits_sink,
    context: *mut c_void,
) -> c_int {
    let init = || {
        let place = checked(stream, 1)?.cast::<State>();
        // SAFETY: the caller lends these words for the life of the stream.
        let words = unsafe { &mut *checked(words, word_count)? };
        let sink = sink.ok_or(GRIDBITS_ERROR_POINTER)?;
        let stream = match puzzle {
            GRIDBITS_ROOK => Stream::rook(words),
            GRIDBITS_WOLVES => Stream::wolves(words, Around::Wolves),
            GRIDBITS_WOLVES_AROUND_SHEEP => Stream::wolves(words, Around::Sheep),
            GRIDBITS_BOMBERMAN => Stream::bomberman(words),
            _ => return Err(GRIDBITS_ERROR_ARGUMENT),
        };
        let fault = gridbits_fault::default();
        // SAFETY: a `gridbits_stream` has the size and the alignment for a `State`.
        unsafe { place.write(State { mark: READY, fault, sink, context, stream }) };
        Ok(())
    };
    status(init())
}

/// Reads the next piece of text, of any length. After GRIDBITS_ERROR_TEXT, or GRIDBITS_ERROR_SHORT
/// for a puzzle that is too wide, each push gives the same until gridbits_stream_finish.
///
/// # Safety
///
/// `stream` is initialised or all zero, and `text` has `length` bytes, which the sink leaves alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridbits_stream_push(
    stream: *mut gridbits_stream,
    text: *const c_char,
    length: usize,
) -> c_int {
    // SAFETY: the caller vouches for both pointers.
    status(
        checked(text.cast::<u8>(), length).and_then(|text| unsafe { feed(stream, Some(&*text)) }),
    )
}

/// Ends the text, which may complete a last row with no line end, and readies `stream` for another.
///
/// # Safety
///
/// `stream` is initialised or all zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridbits_stream_finish(stream: *mut gridbits_stream) -> c_int {
    // SAFETY: the caller vouches for the pointer.
    status(unsafe { feed(stream, None) })
}

/// Writes to `fault` where the text of `stream` was last refused.
///
/// # Safety
///
/// `stream` is initialised or all zero, and `fault` can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridbits_stream_fault(
    stream: *const gridbits_stream,
    fault: *mut gridbits_fault,
) -> c_int {
    // SAFETY: the caller vouches for both pointers.
    let copy = || unsafe {
        let place = checked(fault, 1)?.cast::<gridbits_fault>();
        ready(stream).map(|state| place.write((*state).fault))
    };
    status(copy())
}

/// Safety: `stream` is null, misaligned, initialised or all zero.
unsafe fn ready(stream: *const gridbits_stream) -> Result<*mut State, c_int> {
    let state = checked(stream, 1)?.cast::<State>();
    // SAFETY: this reads the mark alone, which nothing borrows.
    if unsafe { (*state).mark } == READY { Ok(state) } else { Err(GRIDBITS_ERROR_STATE) }
}

/// Pushes `text`, or finishes for none. Safety: as [`ready`].
unsafe fn feed(stream: *mut gridbits_stream, text: Option<&[u8]>) -> Result<(), c_int> {
    // SAFETY: the state is initialised, and while its mark is down no other call gets past `ready`.
    unsafe {
        let state = ready(stream)?;
        let (sink, context) = ((*state).sink, (*state).context);
        let sink = |output: Output<'_>| {
            sink(context, part(output), output.as_bytes().as_ptr().cast(), output.as_bytes().len());
        };
        (*state).mark = 0;
        let result = match text {
            Some(text) => (*state).stream.push(text, sink),
            None => (*state).stream.finish(sink),
        };
        (*state).mark = READY;
        result.map_err(|error| record(error, &mut (*state).fault))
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

fn record(
    TextError { line, column, expected, .. }: TextError,
    fault: &mut gridbits_fault,
) -> c_int {
    let (expected, words_needed) = match expected {
        Expected::Storage(words) => (0, words),
        Expected::Rows | Expected::Cols | Expected::Seconds | Expected::HeaderEnd => {
            (GRIDBITS_EXPECTED_HEADER, 0)
        }
        Expected::Cell => (GRIDBITS_EXPECTED_CELL, 0),
        Expected::MoreCells { .. } | Expected::RowEnd(_) => (GRIDBITS_EXPECTED_COLS, 0),
        Expected::MoreRows { .. } | Expected::PuzzleEnd(_) => (GRIDBITS_EXPECTED_ROWS, 0),
        Expected::OneKing => (GRIDBITS_EXPECTED_KING, 0),
        _ => (GRIDBITS_EXPECTED_PUZZLE, 0),
    };
    *fault = gridbits_fault { line, column, expected, words_needed };
    if words_needed > 0 { GRIDBITS_ERROR_SHORT } else { GRIDBITS_ERROR_TEXT }
}

#[test]
fn a_fault_says_what_was_expected() {
    for (text, expected) in [
        ("", GRIDBITS_EXPECTED_PUZZLE),
        ("1 0", GRIDBITS_EXPECTED_HEADER),
        ("1 1\nx", GRIDBITS_EXPECTED_CELL),
        ("1 2\n.", GRIDBITS_EXPECTED_COLS),
        ("1 1\n.\n.", GRIDBITS_EXPECTED_ROWS),
        ("11", GRIDBITS_EXPECTED_KING),
    ] {
        let (words, mut fault) = (&mut [0; 6], gridbits_fault::default());
        let mut stream =
            if text == "11" { Stream::rook(words) } else { Stream::wolves(words, Around::Wolves) };
        let error = stream.push(text.as_bytes(), |_| {}).and(stream.finish(|_| {})).unwrap_err();
        assert_eq!((record(error, &mut fault), fault.expected), (GRIDBITS_ERROR_TEXT, expected));
    }
}
