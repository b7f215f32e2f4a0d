//! Fences, set cell by cell.

use crate::{Rows, beside, find, size};

/// The field with a fence on every empty cell beside the animal `around`.
pub fn fenced(field: &Rows, around: u8) -> Rows {
    let mut fenced = field.clone();
    for animal in find(field, around) {
        for (row, col) in beside(size(field), animal) {
            if field[row][col] == b'.' {
                fenced[row][col] = b'D';
            }
        }
    }
    fenced
}

/// Whether no wolf stands beside a sheep.
pub fn can_fence(field: &Rows) -> bool {
    let mut reach = find(field, b'W').into_iter().flat_map(|wolf| beside(size(field), wolf));
    reach.all(|(row, col)| field[row][col] != b'S')
}

/// Whether no wolf can walk to a sheep.
pub fn is_safe(field: &Rows) -> bool {
    let mut field = field.clone();
    let mut wolves = find(&field, b'W');
    while let Some(wolf) = wolves.pop() {
        for (row, col) in beside(size(&field), wolf) {
            match field[row][col] {
                b'S' => return false,
                b'.' => {
                    field[row][col] = b'W';
                    wolves.push((row, col));
                }
                _ => {}
            }
        }
    }
    true
}
