//! Operations on cells: as sets, in rectangles, and moved.

mod board;
mod bounds;
mod cells;
mod paste;
pub(super) mod sets;
mod shift;
pub(super) mod turn;
mod wrap;

pub use cells::Cells;
pub use sets::Op;
pub use shift::Edge;
pub use turn::Turn;
