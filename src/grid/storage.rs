//! Where a grid keeps its words.

use heapless::{Vec, VecView};

use super::size::{self, InType, Size, Stored};
use crate::{Error, words_for};

/// What a [`Grid`](struct@super::Grid) can be read from: an [`Array`], an [`Inline`], a [`Fixed`], a
/// `&mut [u32]` or a `&[u32]`. Name it to write a function that takes any grid. It is sealed.
///
/// # Examples
///
/// ```
/// use gridbits::{Grid, Storage, picture};
///
/// fn is_full(grid: &Grid<impl Storage>) -> bool {
///     grid.count() == grid.rows() * grid.cols()
/// }
/// assert!(is_full(&picture!["##"]));
/// assert!(!is_full(&<Grid![1, 2]>::new()));
/// ```
pub trait Storage: sealed::Read {}

/// [`Storage`] that can be written: all but `&[u32]`. It is sealed.
///
/// # Examples
///
/// ```
/// use gridbits::{Grid, Op, StorageMut, picture};
///
/// fn stamp(grid: &mut Grid<impl StorageMut>) {
///     grid.combine_at(&picture!["##"], (0, 0), Op::Union);
/// }
/// let mut screen = <Grid![1, 3]>::new();
/// stamp(&mut screen);
/// assert_eq!(screen, picture!["##."]);
/// ```
pub trait StorageMut: Storage + sealed::Write {}

/// The storage of a [`Grid![ROWS, COLS]`](macro@crate::Grid): rows of `STRIDE` words, and nothing else.
/// That macro works out `STRIDE`, which must be `words_for(1, COLS)`.
#[derive(Clone, Copy, Debug)]
pub struct Array<const ROWS: usize, const COLS: usize, const STRIDE: usize>(
    pub(super) [[u32; STRIDE]; ROWS],
);

/// The storage of an [`OwnedGrid`](super::OwnedGrid): a `heapless::Vec` of up to `WORDS` words. It
/// is wrapped so that the version of `heapless` is no part of this crate's API.
#[derive(Clone, Debug, Default)]
pub struct Inline<const WORDS: usize>(pub(super) Vec<u32, WORDS>);

/// The storage of a [`ViewMut`](super::ViewMut): the words of another grid. That grid would not
/// learn of a new size, so this storage refuses one.
#[derive(Debug, Default)]
pub struct Fixed<'a>(pub(crate) &'a mut [u32]);

impl<S: sealed::Read> Storage for S {}
impl<S: sealed::Write> StorageMut for S {}

pub(crate) mod sealed {
    use super::{Error, Size, size};

    pub trait Read {
        type Size: Size;
        /// What a kernel that is generic over the storage is compiled for. It is a slice for every storage
        /// whose size is chosen at run time, so those share one copy.
        /// An [`Array`](super::Array) keeps its size in its type.
        type Borrowed<'a>: Read<Size = Self::Size> + Copy
        where
            Self: 'a;

        fn slice(&self) -> &[u32];
        fn borrowed(&self) -> Self::Borrowed<'_>;
    }

    pub trait Write: Read {
        /// The same as [`Read::Borrowed`], for a kernel that writes.
        type BorrowedMut<'a>: Write<Size = Self::Size>
        where
            Self: 'a;

        fn slice_mut(&mut self) -> &mut [u32];
        fn borrowed_mut(&mut self) -> Self::BorrowedMut<'_>;

        /// Makes room for a grid of a new shape, and writes that shape to `size`. By default, a storage
        /// keeps the shape that it has.
        fn resize(
            &mut self,
            size: &mut Self::Size,
            (rows, cols): (usize, usize),
        ) -> Result<(), Error> {
            Error::need_shape(size::shape(size), size::normal_shape(rows, cols))
        }
    }

    /// A storage that holds its own words.
    pub trait Owned: Write + Sized {
        const NEW: Self;
        const NEW_SIZE: Self::Size;
    }
}

impl<const ROWS: usize, const COLS: usize, const STRIDE: usize> sealed::Owned
    for Array<ROWS, COLS, STRIDE>
{
    const NEW: Self = {
        assert!(STRIDE == words_for(1, COLS), "STRIDE is not words_for(1, COLS)");
        Self([[0; STRIDE]; ROWS])
    };
    const NEW_SIZE: Self::Size = InType::<ROWS, COLS> {};
}

impl<const ROWS: usize, const COLS: usize, const STRIDE: usize> Default
    for Array<ROWS, COLS, STRIDE>
{
    fn default() -> Self {
        sealed::Owned::NEW
    }
}

impl<const WORDS: usize> sealed::Owned for Inline<WORDS> {
    const NEW: Self = Self(Vec::new());
    const NEW_SIZE: Stored = [0, 0];
}

/// Implements `Read`, and with `mut` also `Write`, for an [`Array`] or a reference to one.
macro_rules! array_storage {
    ($storage:ty) => {
        impl<const ROWS: usize, const COLS: usize, const STRIDE: usize> sealed::Read for $storage {
            type Size = InType<ROWS, COLS>;
            type Borrowed<'a>
                = &'a Array<ROWS, COLS, STRIDE>
            where
                Self: 'a;

            fn slice(&self) -> &[u32] {
                self.0.as_flattened()
            }

            fn borrowed(&self) -> Self::Borrowed<'_> {
                self
            }
        }
    };
    (mut $storage:ty) => {
        array_storage!($storage);

        impl<const ROWS: usize, const COLS: usize, const STRIDE: usize> sealed::Write for $storage {
            type BorrowedMut<'a>
                = &'a mut Array<ROWS, COLS, STRIDE>
            where
                Self: 'a;

            fn slice_mut(&mut self) -> &mut [u32] {
                self.0.as_flattened_mut()
            }

            fn borrowed_mut(&mut self) -> Self::BorrowedMut<'_> {
                self
            }
        }
    };
}

array_storage!(mut Array<ROWS, COLS, STRIDE>);
array_storage!(mut &mut Array<ROWS, COLS, STRIDE>);
array_storage!(&Array<ROWS, COLS, STRIDE>);

/// Implements `Read` for a storage whose size is chosen at run time. All such are borrowed as a slice.
macro_rules! read_as_slice {
    ([$($generics:tt)*] $storage:ty, |$this:ident| $words:expr) => {
        impl<$($generics)*> sealed::Read for $storage {
            type Size = Stored;
            type Borrowed<'a>
                = &'a [u32]
            where
                Self: 'a;

            fn slice(&self) -> &[u32] {
                let $this = self;
                $words
            }

            fn borrowed(&self) -> &[u32] {
                self.slice()
            }
        }
    };
}

read_as_slice!([const WORDS: usize] Inline<WORDS>, |inline| &inline.0);
read_as_slice!([] Fixed<'_>, |fixed| fixed.0);
read_as_slice!([] &mut [u32], |words| words);
read_as_slice!([] & [u32], |words| words);

impl<const WORDS: usize> sealed::Write for Inline<WORDS> {
    type BorrowedMut<'a>
        = Fixed<'a>
    where
        Self: 'a;

    fn slice_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    fn borrowed_mut(&mut self) -> Fixed<'_> {
        Fixed(self.slice_mut())
    }

    fn resize(&mut self, size: &mut Stored, shape: (usize, usize)) -> Result<(), Error> {
        resize_vec(&mut self.0, size, shape)
    }
}

/// Takes a view, so that all capacities share one copy.
#[inline(never)]
fn resize_vec(
    words: &mut VecView<u32>,
    size: &mut Stored,
    (rows, cols): (usize, usize),
) -> Result<(), Error> {
    let needed = words_for(rows, cols);
    let found = words.capacity();
    words.resize(needed, 0).or(Err(Error::TooShort { found, needed }))?;
    *size = size::normal_shape(rows, cols).into();
    Ok(())
}

impl sealed::Write for &mut [u32] {
    type BorrowedMut<'a>
        = Fixed<'a>
    where
        Self: 'a;

    fn slice_mut(&mut self) -> &mut [u32] {
        self
    }

    fn borrowed_mut(&mut self) -> Fixed<'_> {
        Fixed(self.slice_mut())
    }

    fn resize(&mut self, size: &mut Stored, (rows, cols): (usize, usize)) -> Result<(), Error> {
        Error::need_storage(words_for(rows, cols), self.len())?;
        *size = size::normal_shape(rows, cols).into();
        Ok(())
    }
}

impl sealed::Write for Fixed<'_> {
    type BorrowedMut<'a>
        = Fixed<'a>
    where
        Self: 'a;

    fn slice_mut(&mut self) -> &mut [u32] {
        self.0
    }

    fn borrowed_mut(&mut self) -> Fixed<'_> {
        Fixed(self.slice_mut())
    }
}
