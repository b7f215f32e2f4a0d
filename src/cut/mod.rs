//! The fewest cells that part sources from sinks: a minimum vertex cut, exact and with its proof.
//!
//! Paths step up, down, left and right. A cut takes only open cells: those that are no source, no
//! sink and not blocked. Of all the smallest cuts it is the one nearest the sources.
//!
//! ```
//! use gridbits::{OwnedGrid, cut::Search, scratch};
//!
//! let picture = OwnedGrid::<2>::from_picture;
//! let sources = picture(&["#....", "#...."])?;
//! let sinks = picture(&["....#", "....#"])?;
//! let walls = picture(&["..#..", "....."])?;
//!
//! let scratch = &mut [0; scratch::cut(2, 5)];
//! let mut search = Search::new(&sources, &sinks, &walls, scratch)?;
//! while !search.advance(1000) {
//!     // Feed the watchdog.
//! }
//! let cut = search.finish().expect("no source touches a sink");
//! assert!(cut.cells().eq([(1, 1)]));
//! assert_eq!(cut.paths().count(), 1);
//! # Ok::<(), gridbits::Error>(())
//! ```

mod links;
mod network;
mod result;
mod setup;

use core::ops::RangeInclusive;

use network::Network;
pub use result::{Cut, Route};

use crate::{Error, Grid, GridRef, Storage, scratch};

/// A search for a [`Cut`], which can be run a little at a time. See the [module](self) for an
/// example.
#[derive(Debug)]
pub struct Search<'grids, 'scratch> {
    map: setup::Map<'grids>,
    network: Network<'scratch>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Reading the grids, at this word of this row.
    Setup {
        row: usize,
        word: usize,
    },
    /// Forgetting the distances, at this cell.
    Forget(usize),
    /// Measuring them anew.
    Measure,
    /// Moving the walkers.
    Walk,
    Done,
    /// A source touches a sink.
    Touch,
}

impl<'grids, 'scratch> Search<'grids, 'scratch> {
    /// Prepares a search, in constant time. `scratch` needs [`scratch::cut`] bytes. A blocked cell
    /// is neither a source nor a sink, whatever those grids say.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] or [`Error::TooShort`].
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
        Error::need(scratch::cut(rows, cols), scratch.len())?;
        Ok(Self {
            map: setup::Map { sources, sinks, blocked },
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
                Phase::Setup { row, .. } if row == self.map.sources.rows() => Phase::Forget(0),
                Phase::Setup { row, word } => {
                    *budget -= 1;
                    match self.map.set_up(network, row, word) {
                        Err(setup::Touch) => Phase::Touch,
                        Ok(()) if word + 1 < self.map.sources.stride() => {
                            Phase::Setup { row, word: word + 1 }
                        }
                        Ok(()) => Phase::Setup { row: row + 1, word: 0 },
                    }
                }
                Phase::Forget(from) => {
                    network.forget(from, budget).map_or(Phase::Measure, Phase::Forget)
                }
                Phase::Measure if network.measure(budget) => Phase::Walk,
                Phase::Walk if network.is_settled() => Phase::Done,
                Phase::Walk if network.walk(budget) => Phase::Forget(0),
                unfinished => unfinished,
            };
        }
    }

    /// The least and the most cells that the cut can still have, for showing progress. They close in
    /// as the search goes on, and meet at its end.
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, cut::Search, scratch};
    /// let picture = OwnedGrid::<1>::from_picture;
    /// let [source, sink, walls] = [picture(&["#..."])?, picture(&["...#"])?, picture(&["...."])?];
    /// let scratch = &mut [0; scratch::cut(1, 4)];
    /// let mut search = Search::new(&source, &sink, &walls, scratch)?;
    /// assert_eq!(search.estimate(), 0..=4);
    /// search.advance(usize::MAX);
    /// assert_eq!(search.estimate(), 1..=1);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn estimate(&self) -> RangeInclusive<usize> {
        let paths = self.network.paths;
        match self.phase {
            Phase::Setup { .. } => paths..=self.network.links.len(),
            Phase::Touch => 0..=0,
            _ => paths..=paths + self.network.walkers(),
        }
    }

    /// Does the work that is left, and gives the cut; `None` if a source is on or beside a sink.
    pub fn finish(mut self) -> Option<Cut<'scratch>> {
        while !self.advance(usize::MAX) {}
        (self.phase == Phase::Done).then(|| Cut::new(self.network, self.map.sources.shape()))
    }
}
