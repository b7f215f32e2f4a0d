//! What the command knows of the puzzles and their judges. It is no part of the promised API.

mod sheet;
mod solve;

pub use sheet::{Puzzle, Sheet, Sink};
pub use solve::{Answer, Fence, LAST_NEW_SECOND, Verdicts, same_second};
