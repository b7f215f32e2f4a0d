//! The streams, in any order of calls, the rook check and the cut, against the naive solvers.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use gridbits_capi::*;
use naive::text::Kind;
use naive::{find, size};

use super::arguments::Call;
use crate::convert::{DIRT, bits, layer, twin};
use crate::inputs::{Board, Field};
use crate::stream::{self, Answer, MOST_COLS};

pub fn compare(opcode: u8, call: &mut Call) {
    match opcode {
        124 => check_stream(&call.any(), call.any::<[u8; 12]>().map(Step::new)),
        125 => compare_rook(call),
        126 => check_cut(&call.any::<Field>().0, Flaw::new(call.any())),
        _ => {}
    }
}

#[derive(Clone, Copy)]
enum Step {
    Init,
    Push(usize),
    Finish,
    Misuse,
}

impl Step {
    fn new(opcode: u8) -> Self {
        match opcode % 8 {
            0 | 1 => Self::Init,
            2 => Self::Finish,
            3 => Self::Misuse,
            4 => Self::Push(usize::MAX),
            _ => Self::Push(usize::from(opcode / 8)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    NullGrid,
    ShortGrids,
    ShortScratch,
    SpareBit,
    Stopped,
    CutOnSources,
}

impl Flaw {
    fn new(opcode: u8) -> Option<Self> {
        match opcode % 16 {
            1 => Some(Self::NullGrid),
            2 => Some(Self::ShortGrids),
            3 => Some(Self::ShortScratch),
            4 => Some(Self::SpareBit),
            5 => Some(Self::Stopped),
            6 => Some(Self::CutOnSources),
            _ => None,
        }
    }
}

fn input<T>(pointer: *const T) -> In<T> {
    unsafe { In::new(pointer) }
}

fn output<T>(pointer: *mut T) -> Out<T> {
    unsafe { Out::new(pointer) }
}

const WORDS: usize = MOST_COLS.div_ceil(32) * GRIDBITS_STREAM_WORDS_PER_32;

struct Listener {
    stream: *mut gridbits_stream,
    rows: Vec<u8>,
    answers: Vec<Answer>,
}

extern "C" fn listen(context: *mut c_void, part: c_int, text: *const c_char, length: usize) {
    let listener = unsafe { &mut *context.cast::<Listener>() };
    let text = unsafe { std::slice::from_raw_parts(text.cast::<u8>(), length) };
    assert_eq!(gridbits_stream_finish(output(listener.stream)), GRIDBITS_ERROR_STATE);
    let verdict = match (part, text) {
        (GRIDBITS_ROWS, _) => return listener.rows.extend(text),
        (GRIDBITS_END, b"") => None,
        (GRIDBITS_END_YES, b"1\n") => Some(true),
        (GRIDBITS_END_NO, b"0\n") => Some(false),
        _ => panic!("part {part} has the text {text:?}"),
    };
    listener.answers.push((std::mem::take(&mut listener.rows), verdict));
}

fn check_stream(case: &stream::Case, steps: [Step; 12]) {
    let puzzle = match case.kind {
        Kind::Rook => GRIDBITS_ROOK,
        Kind::Wolves if case.around_sheep => GRIDBITS_WOLVES_AROUND_SHEEP,
        Kind::Wolves => GRIDBITS_WOLVES,
        Kind::Bomberman => GRIDBITS_BOMBERMAN,
    };
    let (mut state, mut words) = (Box::new(unsafe { std::mem::zeroed() }), vec![DIRT; WORDS]);
    let stream: *mut gridbits_stream = &raw mut *state;
    let mut listener = Listener { stream, rows: Vec::new(), answers: Vec::new() };
    let (context, words) = (&raw mut listener, words.as_mut_ptr());
    let restart = || unsafe {
        (*context).rows.clear();
        std::mem::take(&mut (*context).answers)
    };

    // How much of the text has been pushed; `None` before the stream is initialised.
    let mut pushed: Option<usize> = None;
    for step in steps.into_iter().chain([Step::Push(usize::MAX), Step::Finish]) {
        match step {
            Step::Init => {
                let status = gridbits_stream_init(
                    output(stream),
                    puzzle,
                    output(words),
                    WORDS,
                    Some(listen),
                    context.cast(),
                );
                assert_eq!(status, GRIDBITS_OK);
                restart();
                pushed = Some(0);
            }
            Step::Push(length) => {
                let rest = &case.text[pushed.unwrap_or(0)..];
                let piece = rest[..length.min(rest.len())].to_vec();
                let status =
                    gridbits_stream_push(output(stream), input(piece.as_ptr().cast()), piece.len());
                assert_eq!(status == GRIDBITS_ERROR_STATE, pushed.is_none());
                pushed = pushed.map(|before| before + piece.len());
            }
            Step::Finish => {
                let status = gridbits_stream_finish(output(stream));
                match &mut pushed {
                    Some(pushed) => {
                        check_end(case, std::mem::take(pushed), stream, status, restart())
                    }
                    None => assert_eq!(status, GRIDBITS_ERROR_STATE),
                }
            }
            Step::Misuse => misuse(stream, words, pushed.is_some()),
        }
    }
}

fn check_end(
    case: &stream::Case,
    pushed: usize,
    stream: *mut gridbits_stream,
    status: c_int,
    answers: Vec<Answer>,
) {
    let mut fault = gridbits_fault::default();
    assert_eq!(gridbits_stream_fault(input(stream), output(&raw mut fault)), GRIDBITS_OK);
    let position = (status != GRIDBITS_OK).then_some((fault.line as usize, fault.column as usize));
    assert_eq!(
        (answers, position),
        stream::answers(case.kind, case.around_sheep, &case.text[..pushed])
    );
    let code = if fault.words_needed > WORDS { GRIDBITS_ERROR_SHORT } else { GRIDBITS_ERROR_TEXT };
    assert!(status == GRIDBITS_OK || status == code);
}

/// None of these may change the stream.
fn misuse(stream: *mut gridbits_stream, words: *mut u32, is_initialised: bool) {
    let init = |stream, puzzle, words, count, sink| {
        gridbits_stream_init(output(stream), puzzle, output(words), count, sink, null_mut())
    };
    let sink: gridbits_sink = Some(listen);
    let bad_pointers = [
        init(null_mut(), GRIDBITS_ROOK, words, 1, sink),
        init(stream, GRIDBITS_ROOK, null_mut(), 1, sink),
        init(stream, GRIDBITS_ROOK, words.wrapping_byte_add(1), 1, sink),
        init(stream, GRIDBITS_ROOK, words, 1, None),
        gridbits_stream_push(output(null_mut()), input(c"1".as_ptr()), 1),
        gridbits_stream_push(output(stream), input(null()), 1),
        gridbits_stream_finish(output(stream.wrapping_byte_add(1))),
        gridbits_stream_fault(input(stream), output(null_mut())),
        gridbits_cut(
            input(null()),
            output(words),
            output(&mut 0),
            output(&mut 0),
            1,
            None,
            null_mut(),
        ),
    ];
    assert_eq!(bad_pointers, [GRIDBITS_ERROR_POINTER; 9]);
    assert_eq!(init(stream, 4, null_mut(), 0, sink), GRIDBITS_ERROR_ARGUMENT);
    assert_eq!(init(stream, GRIDBITS_ROOK, words, usize::MAX / 4, sink), GRIDBITS_ERROR_ARGUMENT);
    assert_eq!(init(stream, GRIDBITS_ROOK, stream.cast(), 6, sink), GRIDBITS_ERROR_OVERLAP);
    let own_words = gridbits_stream_push(output(stream), input(words.cast()), 1);
    assert_eq!(
        own_words,
        if is_initialised { GRIDBITS_ERROR_OVERLAP } else { GRIDBITS_ERROR_STATE }
    );
}

fn compare_rook(call: &mut Call) {
    let Board(board) = &call.any();
    let pieces = |symbol| find(board, symbol).iter().map(|(row, col)| 1 << (row * 8 + col)).sum();
    let [king, rooks, others]: [u64; 3] = b"123".map(pieces);
    let kings = [king, king, 0, king | king.rotate_left(9)][usize::from(call.any::<u8>() % 4)];
    let pointers = [kings, rooks, others].map(|board| call.input(&[board]).c);
    call.compare(gridbits_rook_by_pointer(pointers[0], pointers[1], pointers[2]), || {
        if kings == king { naive::rook::attacks(board).into() } else { GRIDBITS_ERROR_ARGUMENT }
    });
}

extern "C" fn tick(stops: *mut c_void) -> c_int {
    (!stops.is_null()).into()
}

fn check_cut(field: &naive::Rows, flaw: Option<Flaw>) {
    let ((rows, cols), can_fence) = (size(field), naive::wolves::can_fence(field));
    let word_count = rows * cols.div_ceil(32) - usize::from(flaw == Some(Flaw::ShortGrids));
    let mut grids = b"WSD".map(|symbol| bits(&layer(field, symbol)).words()[..word_count].to_vec());
    let bytes =
        rows * cols * GRIDBITS_CUT_BYTES_PER_CELL - usize::from(flaw == Some(Flaw::ShortScratch));
    if flaw == Some(Flaw::SpareBit) && cols % 32 != 0 {
        grids[..2].iter_mut().for_each(|words| words[word_count - 1] |= 1 << 31);
    }
    let expected = match flaw {
        Some(Flaw::NullGrid) => GRIDBITS_ERROR_POINTER,
        Some(Flaw::CutOnSources) => GRIDBITS_ERROR_OVERLAP,
        Some(Flaw::ShortGrids | Flaw::ShortScratch) => GRIDBITS_ERROR_SHORT,
        Some(Flaw::Stopped) if can_fence && rows * cols > 64 => GRIDBITS_ERROR_STOPPED,
        _ if can_fence => GRIDBITS_OK,
        _ => GRIDBITS_ERROR_TOUCH,
    };
    let [sources, sinks, blocked] = grids.each_ref().map(|words| words.as_ptr());
    let blocked = if flaw == Some(Flaw::NullGrid) { null() } else { blocked };
    let (mut cut, mut count, mut scratch) = (vec![DIRT; word_count], usize::MAX, vec![0; bytes]);
    let sources = if flaw == Some(Flaw::CutOnSources) { cut.as_ptr() } else { sources };
    let [sources, sinks, blocked] = [sources, sinks, blocked].map(input);
    let map = gridbits_map { rows, cols, word_count, sources, sinks, blocked };
    let stops =
        if expected == GRIDBITS_ERROR_STOPPED { std::ptr::dangling_mut() } else { null_mut() };
    let tick: gridbits_tick = flaw.and(Some(tick));
    let status = gridbits_cut(
        input(&map),
        output(cut.as_mut_ptr()),
        output(&mut count),
        output(scratch.as_mut_ptr()),
        bytes,
        tick,
        stops,
    );
    assert_eq!(status, expected);
    if status != GRIDBITS_OK {
        return assert_eq!((cut, count), (vec![DIRT; word_count], usize::MAX));
    }
    let (cells, mut fenced) =
        (twin(&gridbits::Grid::from_words(&cut, rows, cols).unwrap()).cells(), field.clone());
    cells.iter().for_each(|&(row, col)| fenced[row][col] = b'D');
    assert!(cells.len() == count && naive::wolves::is_safe(&fenced));
}
