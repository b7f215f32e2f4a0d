//! The fewest cells that separate sources from sinks: a minimum vertex cut, exact and with its proof.
//!
//! Paths step up, down, left and right. A cut takes only open cells: those that are no source, no
//! sink and not blocked. Of all the smallest cuts it is the one nearest the sources.
//!
//! The search finds a maximum flow, by push-relabel, and reads the cut from it. At worst its time is
//! quadratic in the cells.
//!
//! # Examples
//!
//! ```
//! use gridbits::{OwnedGrid, cut::Search, picture, scratch};
//!
//! let (sources, sinks) = (picture!["#....", "#...."], picture!["....#", "....#"]);
//! let walls = picture!["..#..", "....."];
//! let scratch = &mut [0; scratch::cut(2, 5)];
//! let mut search = Search::new(&sources, &sinks, &walls, scratch)?;
//! while !search.advance(1000) {
//!     // Feed the watchdog.
//! }
//! assert_eq!(search.estimate(), 1..=1);
//! let cut = search.finish().expect("no source touches a sink");
//! assert!(cut.cells().eq([(1, 1)]));
//! assert_eq!(cut.paths().count(), cut.count());
//!
//! let mut fence = OwnedGrid::<2>::new();
//! cut.copy_into(&mut fence)?;
//! assert_eq!(fence, picture![".....", ".#..."]);
//! # Ok::<(), gridbits::Error>(())
//! ```

mod links;
mod network;
mod result;
mod setup;
mod sweep;

use core::ops::RangeInclusive;

use network::Network;
pub use result::{Cut, Route};
use sweep::Sweep;

use crate::{Error, Grid, GridRef, Storage, scratch};

/// A search for a [`Cut`], which can be run a little at a time. See the [module](self) for an
/// example.
#[derive(Debug)]
pub struct Search<'grids, 'scratch> {
    grids: setup::Grids<'grids>,
    network: Network<'scratch>,
    phase: Phase,
}

/// The phases in order. The three from `ResetLabels` repeat until the flow is a maximum.
#[derive(Clone, Copy, Debug)]
enum Phase {
    /// Building the network from the grids, at this word of this row.
    Setup {
        row: usize,
        word: usize,
    },
    /// Finding a first flow.
    Sweep(Sweep),
    /// Counting that flow's paths.
    CountSwept,
    /// The first half of a global relabel, at this cell.
    ResetLabels(usize),
    /// Its second half.
    SpreadLabels,
    /// Pushing the excesses.
    Discharge,
    Done,
    /// A source touches a sink, so there is no cut.
    Touch,
}

impl<'grids, 'scratch> Search<'grids, 'scratch> {
    /// Prepares a search, in constant time. `scratch` needs [`scratch::cut`] bytes. A blocked cell
    /// is neither a source nor a sink, whatever those grids say.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`], [`Error::MapTooLarge`] or [`Error::ScratchTooShort`].
    pub fn new(
        sources: &'grids Grid<impl Storage>,
        sinks: &'grids Grid<impl Storage>,
        blocked: &'grids Grid<impl Storage>,
        scratch: &'scratch mut [u8],
    ) -> Result<Self, Error> {
        Self::from_views([sources.view(), sinks.view(), blocked.view()], scratch)
    }

    fn from_views(
        [sources, sinks, blocked]: [GridRef<'grids>; 3],
        scratch: &'scratch mut [u8],
    ) -> Result<Self, Error> {
        sources.match_size(sinks)?;
        sources.match_size(blocked)?;
        let (rows, cols) = sources.shape();
        let scratch = scratch::take(scratch::cut, (rows, cols), scratch)?;
        Ok(Self {
            grids: setup::Grids { sources, sinks, blocked },
            network: Network::new(rows * cols, cols, scratch),
            phase: Phase::Setup { row: 0, word: 0 },
        })
    }

    /// Works for at most `steps`, and says whether the search is over. A step takes a bounded time:
    /// it sets up 32 cells, or looks at one cell and its neighbours. The result does not depend on
    /// how the work is divided.
    pub fn advance(&mut self, mut steps: usize) -> bool {
        loop {
            let (network, budget) = (&mut self.network, &mut steps);
            self.phase = match self.phase {
                Phase::Done | Phase::Touch => return true,
                _ if *budget == 0 => return false,
                Phase::Setup { row, .. } if row == self.grids.sources.rows() => {
                    if network.links.len() < sweep::LEAST_CELLS {
                        Phase::ResetLabels(0)
                    } else {
                        Phase::Sweep(Sweep::new(row))
                    }
                }
                Phase::Setup { row, word } => {
                    *budget -= 1;
                    match self.grids.set_up(network, row, word) {
                        Err(setup::Touch) => Phase::Touch,
                        Ok(()) if word + 1 < self.grids.sources.stride() => {
                            Phase::Setup { row, word: word + 1 }
                        }
                        Ok(()) => Phase::Setup { row: row + 1, word: 0 },
                    }
                }
                Phase::Sweep(mut sweep) => {
                    if sweep.advance(network, budget) {
                        Phase::CountSwept
                    } else {
                        Phase::Sweep(sweep)
                    }
                }
                Phase::CountSwept if network.count_swept(budget) => Phase::ResetLabels(0),
                Phase::ResetLabels(from) => network
                    .reset_labels(from, budget)
                    .map_or(Phase::SpreadLabels, Phase::ResetLabels),
                Phase::SpreadLabels if network.spread_labels(budget) => Phase::Discharge,
                Phase::Discharge if network.is_finished() => Phase::Done,
                Phase::Discharge if network.discharge(budget) => Phase::ResetLabels(0),
                unfinished => unfinished,
            };
        }
    }

    /// The least and the most cells that the cut can still have, for showing progress. They close
    /// in as the search goes on, and meet at its end. See the [module](self) for an example.
    pub fn estimate(&self) -> RangeInclusive<usize> {
        let paths = self.network.paths;
        match self.phase {
            Phase::Setup { .. } => paths..=self.network.links.len(),
            Phase::Touch => 0..=0,
            _ => paths..=paths + self.network.excesses(),
        }
    }

    /// Does the work that is left, and gives the cut; `None` if a source is on or beside a sink.
    pub fn finish(mut self) -> Option<Cut<'scratch>> {
        while !self.advance(usize::MAX) {}
        matches!(self.phase, Phase::Done)
            .then(|| Cut::new(self.network, self.grids.sources.shape()))
    }
}
