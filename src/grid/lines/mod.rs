//! Straight lines, and what a robot asks of its map.
//!
//! [`walk`] is Bresenham's algorithm, and [`clip`] brings a line to the grid. The other files use them.

mod clip;
mod draw;
mod driving;
mod line;
mod nearest;
mod probe;
mod ray;
mod sight;
mod smooth;
mod walk;

pub use line::Line;
pub use sight::Corners;

/// Holds the product of any two `usize`s.
#[cfg(target_pointer_width = "64")]
type Wide = u128;
#[cfg(not(target_pointer_width = "64"))]
type Wide = u64;
