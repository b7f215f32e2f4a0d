//! Bombs with fuses, played second by second.

use crate::{Rows, all_cells, beside, size};

/// The seconds that each cell's bomb has left; 0 for no bomb.
type Fuses = Vec<Vec<u8>>;

/// The grid after `seconds`. It skips ahead only once it has seen a whole state return.
pub fn play(bombs: &Rows, seconds: u64) -> Rows {
    let mut states: Vec<Fuses> = vec![map(bombs, |cell| if cell == b'O' { 3 } else { 0 })];
    let mut wanted = seconds;
    while wanted >= states.len() as u64 {
        let now = states.len();
        let next = tick(&states[now - 1], now.is_multiple_of(2));
        // What happens next depends on the fuses, and on whether the second is even.
        match (now % 2..now).step_by(2).find(|&then| states[then] == next) {
            Some(then) => wanted = then as u64 + (seconds - then as u64) % (now - then) as u64,
            None => states.push(next),
        }
    }
    map(&states[wanted as usize], |fuse| if fuse > 0 { b'O' } else { b'.' })
}

fn tick(fuses: &Fuses, plants: bool) -> Fuses {
    let mut next = map(fuses, |fuse| fuse.saturating_sub(1));
    for (row, col) in all_cells(size(fuses)) {
        if fuses[row][col] == 1 {
            beside(size(fuses), (row, col)).for_each(|(row, col)| next[row][col] = 0);
        }
    }
    if plants { map(&next, |fuse| if fuse == 0 { 3 } else { fuse }) } else { next }
}

fn map(rows: &Rows, change: impl Fn(u8) -> u8) -> Rows {
    rows.iter().map(|row| row.iter().map(|&cell| change(cell)).collect()).collect()
}
