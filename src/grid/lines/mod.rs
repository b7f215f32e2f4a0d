//! Straight lines, and what a robot asks of its map.

mod draw;
mod driving;
mod line;
mod nearest;
mod sight;
mod walk;

pub use line::Line;
pub use sight::Corners;

/// Tells the compiler to keep its registers for the other branch.
#[cold]
fn seldom<T>(value: T) -> T {
    value
}
