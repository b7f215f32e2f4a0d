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
//! use gridbits::{cut::Search, picture, scratch};
//!
//! let sources = picture![
//!     "#....",
//!     "#....",
//! ];
//! let sinks = picture![
//!     "....#",
//!     "....#",
//! ];
//! let walls = picture![
//!     "..#..",
//!     ".....",
//! ];
//! let scratch = &mut [0; scratch::cut(2, 5)];
//! let search = Search::new(&sources, &sinks, &walls, scratch)?;
//! let cut = search.finish().expect("no source touches a sink");
//! assert!(cut.cells().eq([(1, 1)]));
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

/// A search for a [`Cut`], which can be run a little at a time.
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
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{cut::Search, picture, scratch};
    /// let sources = picture![
    ///     "#....",
    ///     "#....",
    /// ];
    /// let sinks = picture![
    ///     "....#",
    ///     "....#",
    /// ];
    /// let walls = picture![
    ///     "..#..",
    ///     ".....",
    /// ];
    /// let scratch = &mut [0; scratch::cut(2, 5)];
    /// assert!(Search::new(&sources, &sinks, &walls, scratch).is_ok());
    /// assert!(Search::new(&sources, &sinks, &picture!["."], scratch).is_err());
    /// ```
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
        Error::need_shape(sources.shape(), sinks.shape())?;
        Error::need_shape(sources.shape(), blocked.shape())?;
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
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{cut::Search, picture, scratch};
    /// let sources = picture![
    ///     "#....",
    ///     "#....",
    /// ];
    /// let sinks = picture![
    ///     "....#",
    ///     "....#",
    /// ];
    /// let walls = picture![
    ///     "..#..",
    ///     ".....",
    /// ];
    /// let scratch = &mut [0; scratch::cut(2, 5)];
    /// let mut search = Search::new(&sources, &sinks, &walls, scratch)?;
    /// while !search.advance(1000) {
    ///     // Feed the watchdog.
    /// }
    /// assert_eq!(search.finish().unwrap().count(), 1);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn advance(&mut self, mut steps: usize) -> bool {
        loop {
            match self.phase {
                Phase::Done | Phase::Touch => return true,
                _ if steps == 0 => return false,
                _ => self.phase = self.work(&mut steps),
            }
        }
    }

    /// Spends some of `budget` on this phase, and gives the phase to go on with.
    fn work(&mut self, budget: &mut usize) -> Phase {
        let network = &mut self.network;
        match self.phase {
            Phase::Setup { row, .. } if row == self.grids.sources.rows() => {
                let is_small = network.links.len() < sweep::LEAST_CELLS;
                if is_small { Phase::ResetLabels(0) } else { Phase::Sweep(Sweep::new(row)) }
            }
            Phase::Setup { row, word } => {
                *budget -= 1;
                let is_last_word = word + 1 == self.grids.sources.stride();
                match self.grids.set_up(network, row, word) {
                    Err(setup::Touch) => Phase::Touch,
                    Ok(()) if is_last_word => Phase::Setup { row: row + 1, word: 0 },
                    Ok(()) => Phase::Setup { row, word: word + 1 },
                }
            }
            Phase::Sweep(mut sweep) => {
                let is_over = sweep.advance(network, budget);
                if is_over { Phase::CountSwept } else { Phase::Sweep(sweep) }
            }
            Phase::CountSwept => {
                let is_over = network.count_swept(budget);
                if is_over { Phase::ResetLabels(0) } else { Phase::CountSwept }
            }
            Phase::ResetLabels(from) => match network.reset_labels(from, budget) {
                Some(next) => Phase::ResetLabels(next),
                None => Phase::SpreadLabels,
            },
            Phase::SpreadLabels => {
                let is_over = network.spread_labels(budget);
                if is_over { Phase::Discharge } else { Phase::SpreadLabels }
            }
            Phase::Discharge if network.is_finished() => Phase::Done,
            Phase::Discharge => {
                let needs_relabel = network.discharge(budget);
                if needs_relabel { Phase::ResetLabels(0) } else { Phase::Discharge }
            }
            Phase::Done | Phase::Touch => self.phase,
        }
    }

    /// The least and the most cells that the cut can still have, for showing progress. They close
    /// in as the search goes on, and meet at its end.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{cut::Search, picture, scratch};
    /// let sources = picture![
    ///     "#....",
    ///     "#....",
    /// ];
    /// let sinks = picture![
    ///     "....#",
    ///     "....#",
    /// ];
    /// let walls = picture![
    ///     "..#..",
    ///     ".....",
    /// ];
    /// let scratch = &mut [0; scratch::cut(2, 5)];
    /// let mut search = Search::new(&sources, &sinks, &walls, scratch)?;
    /// assert_eq!(search.estimate(), 0..=10);
    /// while !search.advance(1000) {}
    /// assert_eq!(search.estimate(), 1..=1);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn estimate(&self) -> RangeInclusive<usize> {
        let paths = self.network.paths;
        match self.phase {
            Phase::Setup { .. } => paths..=self.network.links.len(),
            Phase::Touch => 0..=0,
            _ => paths..=paths + self.network.excesses(),
        }
    }

    /// Does the work that is left, and gives the cut; `None` if a source is on or beside a sink.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{cut::Search, picture, scratch};
    /// let sources = picture!["#.."];
    /// let walls = picture!["..."];
    /// let scratch = &mut [0; scratch::cut(1, 3)];
    /// assert!(Search::new(&sources, &picture!["..#"], &walls, scratch)?.finish().is_some());
    /// assert!(Search::new(&sources, &picture![".#."], &walls, scratch)?.finish().is_none());
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn finish(mut self) -> Option<Cut<'scratch>> {
        while !self.advance(usize::MAX) {}
        matches!(self.phase, Phase::Done)
            .then(|| Cut::new(self.network, self.grids.sources.shape()))
    }
}
