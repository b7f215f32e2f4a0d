//! Operations on cells: as sets, in rectangles, and moved.

mod board;
mod bounds;
mod cells;
mod collide;
mod paste;
mod rects;
mod scale;
pub(super) mod sets;
mod shift;
mod turn;
mod wrap;

pub use cells::Cells;
pub use scale::Scale;
pub use shift::Edge;
pub use turn::Turn;
