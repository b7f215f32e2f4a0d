//! Cells to and from other layouts: those of displays, image files and sensors.

mod bytes;
#[cfg(feature = "embedded-graphics")]
mod graphics;
mod pages;
mod samples;

pub use bytes::BitOrder;
