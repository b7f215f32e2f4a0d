//! Steps along a row, for all 32 cells of a word at once. Bit 0 is the leftmost cell.

/// The first and the last cell of a word.
pub(super) const FIRST: u32 = 1;
pub(super) const LAST: u32 = 1 << 31;

/// The cells to the left and to the right of these.
pub(super) fn beside(cells: u32) -> u32 {
    cells << 1 | cells >> 1
}

/// `seeds`, spread to the left through consecutive `cells`. This is a Kogge-Stone fill: the seeds
/// jump 1, 2, 4, 8 and 16 cells, to wherever no gap lies between.
pub(super) fn leftwards(mut seeds: u32, cells: u32) -> u32 {
    let mut gapless = cells;
    for jump in [1, 2, 4, 8, 16] {
        seeds |= (seeds >> jump) & gapless;
        gapless &= gapless >> jump;
    }
    seeds
}

/// `seeds`, which are some of `cells`, spread to the right through consecutive `cells`. Adding a seed
/// to its run starts a carry that clears the rest of the run, but for its other seeds.
pub(super) fn rightwards(seeds: u32, cells: u32) -> u32 {
    seeds | (cells & !cells.wrapping_add(seeds))
}
