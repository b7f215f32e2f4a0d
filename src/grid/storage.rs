//! Where a grid keeps its words.

use heapless::{Vec, VecView};

use crate::{Error, words_for};

type Shape = (usize, usize);

/// What a [`Grid`](super::Grid) can be read from: an [`Inline`], a [`Fixed`], a `&mut [u32]` or a
/// `&[u32]`. Name it to write a function that takes any grid. It is sealed. See [`StorageMut`] for
/// an example.
pub trait Storage: sealed::Read {}

/// [`Storage`] that can be written: all but `&[u32]`. It is sealed.
///
/// # Examples
///
/// ```
/// use gridbits::{Grid, Op, Storage, StorageMut};
///
/// fn stamp(grid: &mut Grid<impl StorageMut>, mark: &Grid<impl Storage>) {
///     grid.combine_at(mark, (0, 0), Op::Union);
/// }
/// ```
pub trait StorageMut: Storage + sealed::Write {}

/// The storage of an [`OwnedGrid`](super::OwnedGrid): a `heapless::Vec` of up to `WORDS` words. It
/// is wrapped so that the version of `heapless` is no part of this crate's API.
#[derive(Clone, Debug, Default)]
pub struct Inline<const WORDS: usize>(pub(super) Vec<u32, WORDS>);

/// The storage of a [`ViewMut`](super::ViewMut): the words of another grid. That grid would not
/// learn of a new size, so this storage refuses one.
#[derive(Debug, Default)]
pub struct Fixed<'a>(pub(super) &'a mut [u32]);

impl<S: sealed::Read> Storage for S {}
impl<S: sealed::Read + sealed::Write> StorageMut for S {}

pub(crate) mod sealed {
    use super::{Error, Shape};

    pub trait Read {
        fn slice(&self) -> &[u32];
    }

    pub trait Write {
        fn slice_mut(&mut self) -> &mut [u32];

        /// Makes room for a grid to go from one shape to another, and gives the slice.
        fn reserve(&mut self, from: Shape, to: Shape) -> Result<&mut [u32], Error>;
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

    fn reserve(&mut self, _: Shape, (rows, cols): Shape) -> Result<&mut [u32], Error> {
        resize(&mut self.0, rows, cols)
    }
}

/// Takes a view, so that all capacities share one copy.
#[inline(never)]
fn resize(words: &mut VecView<u32>, rows: usize, cols: usize) -> Result<&mut [u32], Error> {
    let len = words_for(rows, cols);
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

    fn reserve(&mut self, _: Shape, (rows, cols): Shape) -> Result<&mut [u32], Error> {
        Error::need_storage(words_for(rows, cols), self.len())?;
        Ok(self)
    }
}

impl sealed::Read for Fixed<'_> {
    fn slice(&self) -> &[u32] {
        self.0
    }
}

impl sealed::Write for Fixed<'_> {
    fn slice_mut(&mut self) -> &mut [u32] {
        self.0
    }

    fn reserve(&mut self, from: Shape, to: Shape) -> Result<&mut [u32], Error> {
        if from == to { Ok(self.0) } else { Err(Error::SizeMismatch { found: to, expected: from }) }
    }
}

impl sealed::Read for &[u32] {
    fn slice(&self) -> &[u32] {
        self
    }
}
