//! The machinery that operations share: the words of a row, vectors, the blit and the stencil.

pub(super) mod lanes;
pub(super) mod raster;
pub(crate) mod row;
#[cfg_attr(not(feature = "simd"), path = "portable.rs")]
pub(super) mod simd;
pub(crate) mod stencil;
pub(super) mod strips;

pub(crate) use simd::vectorized;
