//! What a function returns: an answer that is 0 or more, or a negative error code.

use core::ffi::{c_char, c_int};

use gridbits::Error;

pub const GRIDBITS_OK: c_int = 0;
pub const GRIDBITS_ERROR_POINTER: c_int = -1;
pub const GRIDBITS_ERROR_ARGUMENT: c_int = -2;
pub const GRIDBITS_ERROR_STATE: c_int = -3;
pub const GRIDBITS_ERROR_SHORT: c_int = -4;
pub const GRIDBITS_ERROR_TEXT: c_int = -5;
pub const GRIDBITS_ERROR_TOUCH: c_int = -6;
pub const GRIDBITS_ERROR_STOPPED: c_int = -7;
pub const GRIDBITS_ERROR_SIZE: c_int = -8;
pub const GRIDBITS_ERROR_BOUNDS: c_int = -9;
pub const GRIDBITS_ERROR_OVERLAP: c_int = -10;
pub const GRIDBITS_ERROR_NO_SIZE: c_int = -11;
pub const GRIDBITS_ERROR_TOO_LARGE: c_int = -12;

/// The names of 0, -1, -2 and so on.
const NAMES: &[u8] = b"\
    GRIDBITS_OK\0\
    GRIDBITS_ERROR_POINTER\0\
    GRIDBITS_ERROR_ARGUMENT\0\
    GRIDBITS_ERROR_STATE\0\
    GRIDBITS_ERROR_SHORT\0\
    GRIDBITS_ERROR_TEXT\0\
    GRIDBITS_ERROR_TOUCH\0\
    GRIDBITS_ERROR_STOPPED\0\
    GRIDBITS_ERROR_SIZE\0\
    GRIDBITS_ERROR_BOUNDS\0\
    GRIDBITS_ERROR_OVERLAP\0\
    GRIDBITS_ERROR_NO_SIZE\0\
    GRIDBITS_ERROR_TOO_LARGE\0\
    unknown\0";

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_error_name(code: c_int) -> *const c_char {
    // A static has a section of its own. Literals share one, which other functions would keep.
    static TEXT: [u8; NAMES.len()] = *NAMES.first_chunk().unwrap();
    let index = code.min(0).unsigned_abs() as usize;
    let names = TEXT.split_inclusive(|byte| *byte == 0).take(index + 1);
    names.fold(TEXT.as_ptr(), |_, name| name.as_ptr()).cast()
}

/// An error code. It is a whole word, so that a `Result` is copied by words and needs no `memcpy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(isize)]
pub(crate) enum Code {
    Pointer = GRIDBITS_ERROR_POINTER as isize,
    Argument = GRIDBITS_ERROR_ARGUMENT as isize,
    State = GRIDBITS_ERROR_STATE as isize,
    Short = GRIDBITS_ERROR_SHORT as isize,
    Text = GRIDBITS_ERROR_TEXT as isize,
    Touch = GRIDBITS_ERROR_TOUCH as isize,
    Stopped = GRIDBITS_ERROR_STOPPED as isize,
    Size = GRIDBITS_ERROR_SIZE as isize,
    Bounds = GRIDBITS_ERROR_BOUNDS as isize,
    Overlap = GRIDBITS_ERROR_OVERLAP as isize,
    NoSize = GRIDBITS_ERROR_NO_SIZE as isize,
    TooLarge = GRIDBITS_ERROR_TOO_LARGE as isize,
}

pub(crate) type Result<T> = core::result::Result<T, Code>;

impl From<Error> for Code {
    fn from(error: Error) -> Self {
        match error {
            Error::SizeMismatch { .. } => Self::Size,
            Error::NoSize => Self::NoSize,
            Error::MapTooLarge { .. } | Error::DistanceTooLarge { .. } => Self::TooLarge,
            Error::TooShort { .. }
            | Error::BufferTooShort { .. }
            | Error::ScratchTooShort { .. }
            | Error::OutOfScratch { .. } => Self::Short,
            Error::OutOfBounds { .. } => Self::Bounds,
            _ => Self::Argument,
        }
    }
}

/// What C gets as an `int`.
pub(crate) trait Reply {
    fn reply(self) -> c_int;
}

impl Reply for () {
    fn reply(self) -> c_int {
        GRIDBITS_OK
    }
}

impl Reply for bool {
    fn reply(self) -> c_int {
        self.into()
    }
}

impl Reply for c_int {
    fn reply(self) -> c_int {
        self
    }
}

impl<R: Reply> Reply for Result<R> {
    fn reply(self) -> c_int {
        self.map_or_else(|code| code as c_int, R::reply)
    }
}
