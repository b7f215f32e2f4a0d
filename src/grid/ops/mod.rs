//! Operations on cells: as sets, in rectangles, and moved.

mod board;
mod bounds;
mod cells;
mod paste;
mod scale;
mod scroll;
pub(super) mod sets;
mod shift;
mod turn;
mod wrap;

pub use cells::Cells;
pub use scale::Scale;
pub use shift::Edge;
pub use turn::Turn;
