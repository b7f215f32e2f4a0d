//! Text to layers: the [`Scanner`] gives words of cells, and this puts them in the caller's grids.

use core::iter::zip;
use core::mem;

use super::{Expected, Format, Found, Header, Scanner, Step, TextError, to_layers};
use crate::grid::kernel::row::stride;
use crate::grid::kernel::vectorized;
use crate::{Error, Grid, StorageMut, ViewMut, words_for};

/// Reads puzzles into layers, from bytes pushed in pieces of any size. How the text is cut changes
/// neither the result nor an error.
///
/// # Examples
///
/// ```
/// use gridbits::puzzles::wolves;
/// use gridbits::text::{Event, Reader};
/// use gridbits::{OwnedGrid, picture};
///
/// let mut reader = Reader::new(wolves::FORMAT);
/// let mut layers = [const { OwnedGrid::<2>::new() }; 3];
/// let mut puzzles = 0;
/// for mut piece in [&b"2 3\nW."[..], b"S\n..."] {
///     while let Some(event) = reader.push(&mut piece, &mut layers)? {
///         puzzles += usize::from(matches!(event, Event::Puzzle(_)));
///     }
/// }
/// // The last row has no line end, so it is the end of the text that completes this puzzle.
/// puzzles += usize::from(reader.finish(&mut layers)?.is_some());
/// assert_eq!(puzzles, 1);
///
/// let [wolves, sheep, _fences] = layers;
/// assert_eq!(wolves, picture!["#..",
///                             "..."]);
/// assert_eq!(sheep, picture!["..#",
///                            "..."]);
/// # Ok::<(), gridbits::text::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    scanner: Scanner,
    /// Whether the layers have yet to take the size that the scanner has read.
    is_resize_due: bool,
}

/// What [`Reader::push`] has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A header. The layers take its size in the next call, so there is time to refuse it or to
    /// find larger ones. A rook board has no header.
    Header {
        /// Its numbers.
        header: Header,
        /// The line that it ends on, from 1.
        line: u32,
    },
    /// A puzzle's end. The layers hold it until the next call.
    Puzzle(Header),
}

impl Reader {
    /// A reader at the start of a text.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridbits::puzzles::rook;
    /// use gridbits::text::Reader;
    ///
    /// static READER: Reader = Reader::new(rook::FORMAT);
    /// ```
    pub const fn new(format: &'static Format) -> Self {
        Self { scanner: Scanner::new(format), is_resize_due: false }
    }

    /// Reads from the front of `text` up to the next event; `None` when `text` is used up. Pass the
    /// same `layers` until a puzzle ends: as many as the format has.
    ///
    /// # Errors
    ///
    /// Bad text; layers that are too few or too small; or layers that keep another size than the
    /// puzzle's, as a [`Grid![ROWS, COLS]`](macro@crate::Grid) does. The layers are then 0 × 0, or clear
    /// if they keep their size. Each later call gives the same error until [`finish`](Self::finish).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::text::{Event, Reader};
    /// # use gridbits::{Grid, picture, puzzles::bomberman};
    /// let mut reader = Reader::new(bomberman::FORMAT);
    /// let mut bombs = [<Grid![2, 3]>::new()];
    /// let text = &mut &b"2 3 5\nO..\n.OO\n"[..];
    ///
    /// assert!(matches!(reader.push(text, &mut bombs)?, Some(Event::Header { .. })));
    /// assert!(matches!(reader.push(text, &mut bombs)?, Some(Event::Puzzle(_))));
    /// assert_eq!(bombs[0], picture!["#..",
    ///                               ".##"]);
    /// assert_eq!(reader.push(text, &mut bombs)?, None);
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub fn push(
        &mut self,
        text: &mut &[u8],
        layers: &mut [Grid<impl StorageMut>],
    ) -> Result<Option<Event>, TextError> {
        loop {
            let views = self.prepare(layers);
            let event = self.read(text, views);
            if let Err(error) = self.scanner.result() {
                self.abandon(layers);
                return Err(error);
            }
            // A board's size comes with no event, and its rows are still to be read.
            if event.is_some() || !self.is_resize_due {
                return Ok(event);
            }
        }
    }

    /// Ends the text, and leaves the reader as new. If the last row had no line end, this gives the
    /// header of the puzzle that the layers now hold.
    ///
    /// # Errors
    ///
    /// As [`push`](Self::push), or a text that stops short or has no puzzle.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture, puzzles::bomberman, text::Reader};
    /// let mut reader = Reader::new(bomberman::FORMAT);
    /// let mut bombs = [OwnedGrid::<1>::new()];
    /// let text = &mut &b"1 3 5\nO.O"[..];
    /// while reader.push(text, &mut bombs)?.is_some() {}
    ///
    /// assert_eq!(reader.finish(&mut bombs)?.map(|header| header.seconds), Some(5));
    /// assert_eq!(bombs[0], picture!["#.#"]);
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub fn finish(
        &mut self,
        layers: &mut [Grid<impl StorageMut>],
    ) -> Result<Option<Header>, TextError> {
        let mut line_end = self.scanner.missing_line_end();
        let mut last_puzzle = None;
        // An error stays in the scanner.
        while let Ok(Some(event)) = self.push(&mut line_end, layers) {
            if let Event::Puzzle(header) = event {
                last_puzzle = Some(header);
            }
        }
        self.scanner.end();
        let result = self.scanner.result();
        if result.is_err() {
            self.abandon(layers);
        }
        *self = Self::new(self.scanner.format());
        result.map(|()| last_puzzle)
    }

    /// Takes the whole clean rows at the front of `text`, if vector instructions can, and gives their
    /// bytes and their number. It never takes a puzzle's last row, and leaves errors to `push`.
    #[cfg(all(feature = "_judge", feature = "simd", not(target_os = "none")))]
    pub(crate) fn push_clean_rows(
        &mut self,
        text: &[u8],
        layers: &mut [Grid<impl StorageMut>],
    ) -> (usize, usize) {
        let [mut low, mut high, _] = self.prepare(layers);
        let mut rest = text;
        let rows = self.scanner.scan_whole_rows(&mut rest, [low.words_mut(), high.words_mut()]);
        (text.len() - rest.len(), rows)
    }

    fn layer_count(&self) -> usize {
        self.scanner.format().layers.into()
    }

    /// The format's layers, ready for more rows. Those that it does not have are 0 × 0.
    fn prepare<'a>(&mut self, layers: &'a mut [Grid<impl StorageMut>]) -> [ViewMut<'a>; 3] {
        if self.scanner.is_in_rows() {
            let Header { rows, cols, .. } = *self.scanner.header();
            let (found, expected) = match self.fit(layers, rows, cols) {
                Ok(()) => return self.views(layers),
                Err(Error::TooShort { found, needed }) => {
                    (Found::Storage(found), Expected::Storage(needed))
                }
                Err(_) => (Found::OtherSize, Expected::Size { rows, cols }),
            };
            self.scanner.refuse_last_line(found, expected);
        }
        self.views(layers)
    }

    /// Gives the layers the puzzle's size if that is due. Otherwise it checks that they still have it.
    fn fit(
        &mut self,
        layers: &mut [Grid<impl StorageMut>],
        rows: usize,
        cols: usize,
    ) -> Result<(), Error> {
        let must_resize = mem::take(&mut self.is_resize_due);
        let Some(layers) = layers.get_mut(..self.layer_count()) else {
            return Err(Error::TooShort { found: 0, needed: words_for(rows, cols) });
        };
        for layer in layers {
            if must_resize {
                layer.reset(rows, cols)?;
            }
            Error::need_shape((rows, cols), layer.shape())?;
        }
        Ok(())
    }

    fn views<'a>(&self, layers: &'a mut [Grid<impl StorageMut>]) -> [ViewMut<'a>; 3] {
        let mut views = layers.iter_mut().take(self.layer_count()).map(Grid::view_mut);
        let mut next = || views.next().unwrap_or_default();
        [next(), next(), next()]
    }

    /// Leaves no half-read puzzle behind.
    fn abandon(&self, layers: &mut [Grid<impl StorageMut>]) {
        for layer in layers.iter_mut().take(self.layer_count()) {
            let keeps_its_size = layer.reset(0, 0).is_err();
            if keeps_its_size {
                layer.fill(false);
            }
        }
    }

    /// Scans up to the next event. Until the last row is in, the first two layers hold the planes.
    fn read(&mut self, text: &mut &[u8], mut layers: [ViewMut<'_>; 3]) -> Option<Event> {
        let [low, high, third] = &mut layers;
        let low = low.words_mut();
        let high = high.words_mut();
        loop {
            #[cfg(all(feature = "simd", not(target_os = "none")))]
            self.scanner.scan_whole_rows(text, [&mut *low, &mut *high]);
            let step = self.scanner.scan(text);
            let header = *self.scanner.header();
            match step {
                Step::Stop => return None,
                Step::Size => {
                    self.is_resize_due = true;
                    let event = Event::Header { header, line: self.scanner.last_line() };
                    return (!self.scanner.is_board()).then_some(event);
                }
                Step::Word => self.store_word(low, high),
                Step::Row => {}
                Step::LastRow => {
                    planes_to_layers(low, high, third.words_mut());
                    return Some(Event::Puzzle(header));
                }
            }
        }
    }

    /// A format with one layer has no high plane, and `high` is then empty.
    fn store_word(&self, low: &mut [u32], high: &mut [u32]) {
        let (index, [low_word, high_word]) = self.scanner.word();
        let at = self.scanner.row() * stride(self.scanner.header().cols) + index;
        debug_assert!(at < low.len(), "`prepare` has checked the size");
        if let Some(place) = low.get_mut(at) {
            *place = low_word;
        }
        if let Some(place) = high.get_mut(at) {
            *place = high_word;
        }
    }
}

/// Turns the two planes into the first two layers, and fills the third. A lone low plane is its
/// format's one layer already, and stays as it is.
fn planes_to_layers(low: &mut [u32], high: &mut [u32], third: &mut [u32]) {
    let words = zip(low, zip(high, third));
    vectorized!(|| {
        for (first, (second, third)) in words {
            [*first, *second, *third] = to_layers([*first, *second]);
        }
    });
}
