//! Builds the network, with no flow yet, from the three grids.

use super::links::{Link, Links};
use super::network::Network;
use crate::GridRef;
use crate::grid::kernel::row::{WORD, last_word_mask, word_at};
use crate::grid::kernel::stencil;

/// A source is on or beside a sink.
pub(super) struct Touch;

#[derive(Debug)]
pub(super) struct Grids<'a> {
    pub(super) sources: GridRef<'a>,
    pub(super) sinks: GridRef<'a>,
    pub(super) blocked: GridRef<'a>,
}

impl Grids<'_> {
    /// Adds the cells of one word to the network.
    pub(super) fn set_up(
        &self,
        network: &mut Network<'_>,
        row: usize,
        word: usize,
    ) -> Result<(), Touch> {
        let [sources, by_source] = self.with_neighbours(self.sources, row, word);
        let [sinks, by_sink] = self.with_neighbours(self.sinks, row, word);
        if by_source & sinks != 0 {
            return Err(Touch);
        }
        let cols = self.sources.cols();
        let first = row * cols + word * WORD;
        let count = WORD.min(cols - word * WORD);
        let open =
            !(sources | sinks | word_at(self.blocked.row(row), word)) & last_word_mask(count);

        let bytes = network.add_cells(first..first + count);
        for (bit, byte) in (0..u32::BITS).zip(&mut *bytes) {
            let has = |cells: u32| cells >> bit & 1 == 1;
            // Paths end at the first cell that is beside a sink or a source.
            let links = match (has(open), has(by_sink), has(by_source)) {
                (false, ..) => Links::new(Link::Closed, Link::Closed),
                (true, false, false) => Links::new(Link::Own, Link::Own),
                (true, true, false) => Links::new(Link::Terminal, Link::Unlinked),
                (true, false, true) => Links::new(Link::Unlinked, Link::Terminal),
                (true, true, true) => Links::new(Link::Terminal, Link::Terminal),
            };
            *byte = links.0;
        }
        if word == 0
            && let Some(byte) = bytes.first_mut()
        {
            *byte |= Links::FIRST_COL;
        }
        if word + 1 == self.sources.stride()
            && let Some(byte) = bytes.last_mut()
        {
            *byte |= Links::LAST_COL;
        }

        // A cell beside both is a whole path. One beside a sink alone has an excess.
        network.paths += (open & by_sink & by_source).count_ones() as usize;
        let mut excesses = open & by_sink & !by_source;
        while excesses != 0 {
            network.add_excess(first + excesses.trailing_zeros() as usize);
            excesses &= excesses - 1;
        }
        Ok(())
    }

    /// A word of the cells of `grid` that are not blocked, and of those within a step of them.
    fn with_neighbours(&self, grid: GridRef<'_>, row: usize, word: usize) -> [u32; 2] {
        let at = |row, word| {
            let cells =
                if word == grid.stride() - 1 { last_word_mask(grid.cols()) } else { u32::MAX };
            word_at(grid.row(row), word) & !word_at(self.blocked.row(row), word) & cells
        };
        // Above and left of the grid, a number wraps round to one far outside it.
        let middle = [word.wrapping_sub(1), word, word + 1].map(|word| at(row, word));
        [middle[1], stencil::dilate_four(at(row.wrapping_sub(1), word), middle, at(row + 1, word))]
    }
}
