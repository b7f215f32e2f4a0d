//! Where a grid keeps its size: beside its words, or in its type.

use core::marker::PhantomData;
use core::slice;

/// A grid's `size` field.
pub trait Size: bytemuck::Pod + Default + Send + Sync + Unpin {
    /// The rows and columns, if the type fixes them.
    const IN_TYPE: Option<(usize, usize)>;
}

/// Rows and columns that are chosen at run time.
pub(crate) type Stored = [usize; 2];

/// Rows and columns that are known while compiling, and take no memory.
pub(crate) type InType<const ROWS: usize, const COLS: usize> = PhantomData<Sides<ROWS, COLS>>;

#[derive(Debug)]
pub struct Sides<const ROWS: usize, const COLS: usize>;

impl Size for Stored {
    const IN_TYPE: Option<(usize, usize)> = None;
}

impl<const ROWS: usize, const COLS: usize> Size for InType<ROWS, COLS> {
    const IN_TYPE: Option<(usize, usize)> = Some(normal_shape(ROWS, COLS));
}

/// The rows and columns that `size` stands for.
///
/// A `const fn` cannot call a trait's method. So this reads a [`Stored`] size through its bytes, which
/// the compiler turns back into two loads.
pub(super) const fn shape<Z: Size>(size: &Z) -> (usize, usize) {
    let bytes: &[u8] = bytemuck::must_cast_slice(slice::from_ref(size));
    match (Z::IN_TYPE, bytes.first_chunk(), bytes.last_chunk()) {
        (Some(shape), ..) => shape,
        (None, Some(rows), Some(cols)) => {
            (usize::from_ne_bytes(*rows), usize::from_ne_bytes(*cols))
        }
        // This is never reached: a stored size has both numbers.
        (None, ..) => (0, 0),
    }
}

/// A grid with no cells is 0 × 0, whichever side was 0.
pub(super) const fn normal_shape(rows: usize, cols: usize) -> (usize, usize) {
    if rows == 0 || cols == 0 { (0, 0) } else { (rows, cols) }
}
