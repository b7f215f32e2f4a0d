//! From three grids to the network's first state.

use super::links::{CLOSED, END, LOOSE, Links, STAY};
use super::network::Network;
use crate::GridRef;
use crate::grid::row::{WORD, dilated, word_at};

/// A source is on or beside a sink.
pub(super) struct Touch;

#[derive(Debug)]
pub(super) struct Map<'a> {
    pub(super) sources: GridRef<'a>,
    pub(super) sinks: GridRef<'a>,
    pub(super) blocked: GridRef<'a>,
}

impl Map<'_> {
    /// Adds the cells of one word to the network.
    pub(super) fn set_up(
        &self,
        network: &mut Network<'_>,
        row: usize,
        word: usize,
    ) -> Result<(), Touch> {
        let [sources, near_source] = self.with_reach(self.sources, row, word);
        let [sinks, near_sink] = self.with_reach(self.sinks, row, word);
        if near_source & sinks != 0 {
            return Err(Touch);
        }
        let open = !(sources | sinks | word_at(self.blocked.row(row), word));

        let cols = self.sources.cols();
        for (bit, col) in (word * WORD..cols).take(WORD).enumerate() {
            let has = |cells: u32| cells >> bit & 1 == 1;
            // A path need never pass through a cell beside a sink or a source: it can end there.
            let links = match (has(open), has(near_sink), has(near_source)) {
                (false, ..) => Links::new(CLOSED, CLOSED),
                (true, false, false) => Links::new(STAY, STAY),
                (true, true, false) => Links::new(END, LOOSE),
                (true, false, true) => Links::new(LOOSE, END),
                (true, true, true) => Links::new(END, END),
            };
            let starts = if col == 0 { Links::STARTS_ROW } else { 0 };
            let ends = if col + 1 == cols { Links::ENDS_ROW } else { 0 };
            network.add(row * cols + col, Links(links.0 + starts + ends));
        }
        Ok(())
    }

    /// A word of the cells of `grid` that are not blocked, and of those within a step of them.
    fn with_reach(&self, grid: GridRef<'_>, row: usize, word: usize) -> [u32; 2] {
        let at = |row, word| word_at(grid.row(row), word) & !word_at(self.blocked.row(row), word);
        let own = [at(row, word.wrapping_sub(1)), at(row, word), at(row, word + 1)];
        [own[1], dilated(at(row.wrapping_sub(1), word), own, at(row + 1, word))]
    }
}
