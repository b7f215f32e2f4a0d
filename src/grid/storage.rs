//! Where a grid keeps its words.

use heapless::{Vec, VecView};

use crate::Error;

/// What a [`Grid`](super::Grid) can be read from: an [`Inline`], a `&mut [u32]` or a `&[u32]`.
/// Name it to write a function that takes any grid. It is sealed.
///
/// ```
/// use gridbits::{Grid, Storage};
///
/// fn area(grid: &Grid<impl Storage>) -> usize {
///     grid.rows() * grid.cols()
/// }
/// ```
pub trait Storage: sealed::Read {}

/// [`Storage`] that can be written: all but `&[u32]`. It is sealed.
///
/// ```
/// use gridbits::{Error, Grid, StorageMut};
///
/// fn mark_origin(grid: &mut Grid<impl StorageMut>) -> Result<(), Error> {
///     grid.set((0, 0), true)
/// }
/// ```
pub trait StorageMut: Storage + sealed::Write {}

/// The storage of an [`OwnedGrid`](super::OwnedGrid): a `heapless::Vec` of up to `WORDS` words. It
/// is wrapped so that the version of `heapless` is no part of this crate's API.
#[derive(Clone, Debug, Default)]
pub struct Inline<const WORDS: usize>(pub(super) Vec<u32, WORDS>);

impl<S: sealed::Read> Storage for S {}
impl<S: sealed::Read + sealed::Write> StorageMut for S {}

pub(super) mod sealed {
    use crate::Error;

    pub trait Read {
        fn slice(&self) -> &[u32];
    }

    pub trait Write {
        fn slice_mut(&mut self) -> &mut [u32];

        /// Makes the slice at least `len` words long, and gives it.
        fn reserve(&mut self, len: usize) -> Result<&mut [u32], Error>;
    }
}

impl<const N: usize> sealed::Read for Inline<N> {
    fn slice(&self) -> &[u32] {
        &self.0
    }
}

impl<const N: usize> sealed::Write for Inline<N> {
    fn slice_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    fn reserve(&mut self, len: usize) -> Result<&mut [u32], Error> {
        resize(&mut self.0, len)
    }
}

/// Takes a view, so that all capacities share one copy.
#[inline(never)]
fn resize(words: &mut VecView<u32>, len: usize) -> Result<&mut [u32], Error> {
    match words.resize(len, 0) {
        Ok(()) => Ok(words),
        Err(_) => Err(Error::TooShort { found: words.capacity(), needed: len }),
    }
}

impl sealed::Read for &mut [u32] {
    fn slice(&self) -> &[u32] {
        self
    }
}

impl sealed::Write for &mut [u32] {
    fn slice_mut(&mut self) -> &mut [u32] {
        self
    }

    fn reserve(&mut self, len: usize) -> Result<&mut [u32], Error> {
        Error::need(len, self.len())?;
        Ok(self)
    }
}

impl sealed::Read for &[u32] {
    fn slice(&self) -> &[u32] {
        self
    }
}
