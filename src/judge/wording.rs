//! Phrases that several messages share.

use std::prelude::rust_2024::*;

use crate::Cell;
use crate::text::Found;

/// "1 row", "2 rows"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A cell as people count, from 1.
pub fn place((row, col): Cell) -> String {
    format!("row {}, column {}", row + 1, col + 1)
}

/// What `text` starts with, in a form that is safe to show.
pub(super) fn first_character(text: &[u8]) -> Found {
    let character = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    character.map(Found::Char).or(text.first().copied().map(Found::Byte)).unwrap_or(Found::End)
}
