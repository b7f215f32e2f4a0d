//! Straight lines, and what a robot asks of its map.

mod draw;
mod driving;
mod line;
mod nearest;
mod sight;
mod smooth;
mod walk;

pub use line::Line;
pub use sight::Corners;
