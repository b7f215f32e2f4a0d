//! What a call gives back: its status, and the things that it hands to a callback.

use std::ffi::{c_int, c_void};
use std::fmt::Debug;

use gridbits::Error;
use gridbits_capi::*;

use super::arguments::Call;

impl Call<'_, '_> {
    /// Compares a C function that hands things to a callback. It must stop when it is told to.
    pub fn compare_visits<T: PartialEq + Debug, R: Status>(
        &mut self,
        c: impl FnOnce(*mut c_void) -> c_int,
        rust: impl FnOnce(&mut Vec<T>) -> R,
    ) {
        let most = match self.any::<u8>() {
            byte @ 1..64 => usize::from(byte % 8) + 1,
            _ => usize::MAX,
        };
        let (mut visits, mut expected) = (Visits::<T> { seen: Vec::new(), most }, Vec::new());
        let status = c((&raw mut visits).cast());
        self.compare(status, || {
            let status = rust(&mut expected).status();
            let is_stopped = expected.len() >= most;
            expected.truncate(most);
            if is_stopped { GRIDBITS_ERROR_STOPPED } else { status }
        });
        assert_eq!(visits.seen, expected);
    }
}

struct Visits<T> {
    seen: Vec<T>,
    most: usize,
}

/// For the callbacks of [`Call::compare_visits`].
pub fn note<T>(context: *mut c_void, thing: T) -> c_int {
    let visits = unsafe { &mut *context.cast::<Visits<T>>() };
    visits.seen.push(thing);
    if visits.seen.len() < visits.most { 0 } else { -3 }
}

pub extern "C" fn note_cell(context: *mut c_void, row: usize, col: usize) -> c_int {
    note(context, (row, col))
}

/// Writes `found` to `out` if it is something, and says whether it is.
pub fn put<T>(out: &mut [T], found: Option<impl Into<T>>) -> bool {
    found.map(|found| out[0] = found.into()).is_some()
}

/// What the header says that C returns for this result of Rust's.
pub trait Status {
    fn status(self) -> c_int;
}

impl Status for () {
    fn status(self) -> c_int {
        GRIDBITS_OK
    }
}

impl Status for bool {
    fn status(self) -> c_int {
        self.into()
    }
}

impl Status for c_int {
    fn status(self) -> c_int {
        self
    }
}

impl<T: Status> Status for Result<T, Error> {
    fn status(self) -> c_int {
        match self {
            Ok(value) => value.status(),
            Err(Error::SizeMismatch { .. }) => GRIDBITS_ERROR_SIZE,
            Err(Error::NoSize) => GRIDBITS_ERROR_NO_SIZE,
            Err(Error::MapTooLarge { .. } | Error::DistanceTooLarge { .. }) => {
                GRIDBITS_ERROR_TOO_LARGE
            }
            Err(
                Error::TooShort { .. }
                | Error::BufferTooShort { .. }
                | Error::ScratchTooShort { .. }
                | Error::OutOfScratch { .. },
            ) => GRIDBITS_ERROR_SHORT,
            Err(Error::OutOfBounds { .. }) => GRIDBITS_ERROR_BOUNDS,
            Err(Error::StrideTooShort { .. } | Error::ZeroFactor) => GRIDBITS_ERROR_ARGUMENT,
            Err(Error::BadPicture { .. }) => GRIDBITS_ERROR_TEXT,
            Err(error) => panic!("no code for {error:?}"),
        }
    }
}
