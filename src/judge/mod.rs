//! What the command knows of the puzzles and their judges. It is no part of the promised API.

mod check;
mod generate;
mod limits;
mod reasons;
mod sheet;
mod shrink;
mod solve;
mod validate;

pub use check::{Checker, Flaw};
pub use generate::Generator;
pub use limits::Limits;
pub use reasons::{LAST_NEW_SECOND, same_second};
pub use sheet::{Puzzle, Sheet, Sink};
pub use shrink::{Trial, shrink};
pub use solve::{Answer, Fence, Verdicts};
pub use validate::{Invalid, Reason, validate};
