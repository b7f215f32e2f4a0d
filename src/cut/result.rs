//! The cut and its proof, read from a maximum flow.
//!
//! The in-nodes with a finite label are the sources' side of the residual network. No smallest cut
//! leaves less on that side, so its border is the one nearest the sources. The paths are the flow's
//! links, followed backwards.

use core::iter::{self, FusedIterator};

use super::links::{Link, Links};
use super::network::{INFINITE, Network};
use crate::grid::Target;
use crate::{Cell, Error, Grid, StorageMut};

/// A smallest set of cells that separates the sources from the sinks. It borrows the scratch space.
/// [`Search::finish`](super::Search::finish) gives it.
#[derive(Debug)]
pub struct Cut<'a> {
    network: Network<'a>,
    size: (usize, usize),
}

impl<'a> Cut<'a> {
    pub(super) fn new(network: Network<'a>, size: (usize, usize)) -> Self {
        Self { network, size }
    }

    /// How many cells it has.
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
    /// let cut = Search::new(&sources, &sinks, &walls, scratch)?.finish().unwrap();
    /// assert_eq!(cut.count(), 1);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn count(&self) -> usize {
        self.network.paths
    }

    /// Its cells in reading order, in one pass over the grid.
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
    /// let cut = Search::new(&sources, &sinks, &walls, scratch)?.finish().unwrap();
    /// assert!(cut.cells().eq([(1, 1)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.all_cells().filter(|&(index, _)| self.contains(index)).map(|(_, cell)| cell)
    }

    /// Sets in `out` just its cells.
    ///
    /// # Errors
    ///
    /// As [`Grid::reset`], if `out` cannot take the size of the search's grids.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, cut::Search, picture, scratch};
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
    /// let cut = Search::new(&sources, &sinks, &walls, scratch)?.finish().unwrap();
    /// let mut fence = <Grid![2, 5]>::new();
    /// cut.copy_into(&mut fence)?;
    /// assert_eq!(fence, picture![
    ///     ".....",
    ///     ".#...",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn copy_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        self.draw(out)
    }

    /// The proof that no cut is smaller: as many paths as it has cells, no two of which share one.
    /// Each gives its open cells, from one beside a source to one beside a sink.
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
    /// let cut = Search::new(&sources, &sinks, &walls, scratch)?.finish().unwrap();
    /// let paths: Vec<Vec<_>> = cut.paths().map(Iterator::collect).collect();
    /// assert_eq!(paths, [[(1, 1), (1, 2), (1, 3)]]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn paths(&self) -> impl Iterator<Item = Route<'_>> + Clone {
        self.all_cells().filter_map(|(index, cell)| {
            let links = &*self.network.links;
            let own = Links::at(links, index);
            let starts_path = own.outgoing() == Link::Terminal && own.incoming() != Link::Unlinked;
            starts_path.then_some(Route { links, cols: self.size.1, next: Some(cell) })
        })
    }

    fn draw(&self, out: &mut Target<'_>) -> Result<(), Error> {
        let mut out = crate::grid::reset(out, self.size.0, self.size.1)?;
        self.cells().try_for_each(|cell| out.set(cell, true))
    }

    fn all_cells(&self) -> impl Iterator<Item = (usize, Cell)> + Clone {
        let cols = self.size.1;
        let next = move |&(row, col): &Cell| {
            Some(if col + 1 < cols { (row, col + 1) } else { (row + 1, 0) })
        };
        (0..self.network.links.len()).zip(iter::successors(Some((0, 0)), next))
    }

    /// Whether this cell is on a path, is not on the sources' side of the cut, and is beside a source
    /// or a cell that is on that side.
    fn contains(&self, index: usize) -> bool {
        let links = Links::at(self.network.links, index);
        let is_on_source_side = |cell| self.network.label(cell) != INFINITE;
        !matches!(links.outgoing(), Link::Closed | Link::Own)
            && !is_on_source_side(index)
            && (links.outgoing() == Link::Terminal
                || links.nearby(index, self.size.1).into_iter().any(is_on_source_side))
    }
}

/// The cells of one of [`Cut::paths`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Route<'a> {
    links: &'a [u8],
    cols: usize,
    next: Option<Cell>,
}

impl Iterator for Route<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell @ (row, col) = self.next?;
        let link = Links::at(self.links, row * self.cols + col).incoming();
        self.next = link.direction().and_then(|direction| direction.step(cell));
        Some(cell)
    }
}

impl FusedIterator for Route<'_> {}
