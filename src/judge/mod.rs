//! What the command knows of the puzzles' judges: the text that they give and want, their limits, and
//! how to test a solution. It is no part of the promised API.
//!
//! It opens no file and starts no program, so that it can be fuzzed, and it solves nothing: the checker is given
//! a right answer.

#![allow(clippy::indexing_slicing, clippy::expect_used, reason = "firmware never links this")]

mod answer;
mod cause;
mod check;
mod generate;
mod heap;
mod instance;
mod limits;
mod lines;
mod read;
mod shrink;
mod tidy;
mod validate;
mod wording;

pub use answer::{Answer, Verdicts};
pub use check::{Checker, Flaw};
pub use generate::Generator;
pub use heap::{HeapGrid, SAME_SIZE, combined};
pub use instance::{Instance, Kind, LAST_NEW_SECOND, same_second};
pub use limits::{HeaderNumber, Limits, PastLimit};
pub use read::InstanceReader;
pub use shrink::shrink;
pub use validate::validate;
pub use wording::{counted, place};
