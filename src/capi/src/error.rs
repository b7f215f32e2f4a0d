//! What a function returns: an answer that is 0 or more, or a negative error code.

use core::ffi::{c_char, c_int};

use gridbits::Error;

pub const GRIDBITS_OK: c_int = 0;

/// For each `Size = GRIDBITS_ERROR_SIZE = -8`, this makes the constant, the variant `Code::Size`,
/// and the name in `NAMES`.
macro_rules! codes {
    ($($variant:ident = $name:ident = $value:literal,)+) => {
        $(pub const $name: c_int = $value;)+

        /// The names of 0, -1, -2 and so on.
        const NAMES: &[u8] = concat!("GRIDBITS_OK\0", $(stringify!($name), "\0",)+ "unknown\0").as_bytes();

        /// It is a whole word, so that a `Result` is copied by words and needs no `memcpy`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(isize)]
        pub(crate) enum Code {
            $($variant = $value,)+
        }
    };
}

codes! {
    Pointer = GRIDBITS_ERROR_POINTER = -1,
    Argument = GRIDBITS_ERROR_ARGUMENT = -2,
    State = GRIDBITS_ERROR_STATE = -3,
    Short = GRIDBITS_ERROR_SHORT = -4,
    Text = GRIDBITS_ERROR_TEXT = -5,
    Touch = GRIDBITS_ERROR_TOUCH = -6,
    Stopped = GRIDBITS_ERROR_STOPPED = -7,
    Size = GRIDBITS_ERROR_SIZE = -8,
    Bounds = GRIDBITS_ERROR_BOUNDS = -9,
    Overlap = GRIDBITS_ERROR_OVERLAP = -10,
    NoSize = GRIDBITS_ERROR_NO_SIZE = -11,
    TooLarge = GRIDBITS_ERROR_TOO_LARGE = -12,
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_error_name(code: c_int) -> *const c_char {
    // A static has a section of its own. Literals share one, which other functions would keep.
    static TEXT: [u8; NAMES.len()] = *NAMES.first_chunk().unwrap();
    let index = code.min(0).unsigned_abs() as usize;
    // The last of these is the code's own name, or else "unknown".
    let names = TEXT.split_inclusive(|byte| *byte == 0).take(index + 1);
    names.fold(TEXT.as_ptr(), |_, name| name.as_ptr()).cast()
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
