//! Text to layers.

use core::iter::zip;
use core::mem;

use super::{Format, Header, Layout, Scanner, Step, TextError, to_layers};
use crate::grid::kernel::row::stride;
use crate::grid::kernel::vectorized;
use crate::{Error, Grid, StorageMut, ViewMut, words_for};

/// Reads puzzles into layers, from bytes pushed in pieces of any size. How the text is cut changes
/// neither the result nor an error.
///
/// # Examples
///
/// ```
/// use gridbits::OwnedGrid;
/// use gridbits::puzzles::wolves;
/// use gridbits::text::{Event, Reader};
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
///
/// let [wolves, sheep, fences] = &layers;
/// assert_eq!((puzzles, wolves.count(), sheep.count(), fences.count()), (1, 1, 1, 0));
/// # Ok::<(), gridbits::text::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    scanner: Scanner,
    /// Whether the layers have yet to take the size that the scanner has read.
    resize_due: bool,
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
    pub const fn new(format: &'static Format) -> Self {
        Self { scanner: Scanner::new(format), resize_due: false }
    }

    /// Reads from the front of `text` up to the next event; `None` when `text` is used up. Pass the
    /// same `layers` until a puzzle ends: as many as the format has.
    ///
    /// # Errors
    ///
    /// Bad text, or layers that are too few or too small. The layers are then 0 × 0, and each
    /// later call gives the same error until [`finish`](Self::finish).
    pub fn push(
        &mut self,
        text: &mut &[u8],
        layers: &mut [Grid<impl StorageMut>],
    ) -> Result<Option<Event>, TextError> {
        loop {
            let views = self.views(layers);
            let event = self.read(text, views);
            if let Err(error) = self.scanner.result() {
                return Err(self.abandon(error, layers));
            }
            if event.is_some() || !self.resize_due {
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
    pub fn finish(
        &mut self,
        layers: &mut [Grid<impl StorageMut>],
    ) -> Result<Option<Header>, TextError> {
        let (mut line_end, mut last) = (self.scanner.missing_line_end(), None);
        // An error stays in the scanner.
        while let Ok(Some(event)) = self.push(&mut line_end, layers) {
            if let Event::Puzzle(header) = event {
                last = Some(header);
            }
        }
        self.scanner.end();
        let result = self.scanner.result();
        *self = Self::new(self.scanner.format());
        result.map(|()| last).map_err(|error| self.abandon(error, layers))
    }

    /// Takes the whole clean rows at the front of `text`, if vector instructions can, and gives their
    /// bytes and their number. It never takes a puzzle's last row, and leaves errors to `push`.
    #[cfg(all(feature = "_judge", feature = "simd", not(target_os = "none")))]
    pub(crate) fn push_clean_rows(
        &mut self,
        text: &[u8],
        layers: &mut [Grid<impl StorageMut>],
    ) -> (usize, usize) {
        let (mut views, mut rest) = (self.views(layers), text);
        let rows =
            self.scanner.scan_whole_rows(&mut rest, planes(&mut views, self.scanner.header()));
        (text.len() - rest.len(), rows)
    }

    fn layers(&self) -> usize {
        self.scanner.format().layers.into()
    }

    /// The format's layers, at the puzzle's size. Those that it does not have are 0 × 0.
    fn views<'a>(&mut self, layers: &'a mut [Grid<impl StorageMut>]) -> [ViewMut<'a>; 3] {
        if mem::take(&mut self.resize_due) {
            self.resize(layers);
        }
        let mut views = layers.iter_mut().take(self.layers()).map(Grid::view_mut);
        let mut view = || views.next().unwrap_or_default();
        [view(), view(), view()]
    }

    fn resize(&mut self, layers: &mut [Grid<impl StorageMut>]) {
        let Header { rows, cols, .. } = *self.scanner.header();
        let resized = match layers.get_mut(..self.layers()) {
            Some(layers) => layers.iter_mut().try_for_each(|layer| layer.reset(rows, cols)),
            None => Error::need_storage(words_for(rows, cols), 0),
        };
        debug_assert!(matches!(resized, Ok(()) | Err(Error::TooShort { .. })));
        if let Err(Error::TooShort { found, needed }) = resized {
            self.scanner.refuse_size(found, needed);
        }
    }

    /// Leaves no half-read puzzle behind.
    fn abandon(&self, error: TextError, layers: &mut [Grid<impl StorageMut>]) -> TextError {
        for layer in layers.iter_mut().take(self.layers()) {
            let _always_fits = layer.reset(0, 0);
        }
        error
    }

    /// Scans up to the next event.
    fn read(&mut self, text: &mut &[u8], mut layers: [ViewMut<'_>; 3]) -> Option<Event> {
        let [low, high] = planes(&mut layers, self.scanner.header());
        loop {
            #[cfg(all(feature = "simd", not(target_os = "none")))]
            self.scanner.scan_whole_rows(text, [&mut *low, &mut *high]);
            let step = self.scanner.scan(text);
            let header = *self.scanner.header();
            match step {
                Step::More => return None,
                Step::Row => {}
                Step::Word => {
                    let (index, planes) = self.scanner.word();
                    let at =
                        self.scanner.row().wrapping_mul(stride(header.cols)).wrapping_add(index);
                    for (plane, word) in zip([&mut *low, &mut *high], planes) {
                        if let Some(place) = plane.get_mut(at) {
                            *place = word;
                        }
                    }
                }
                Step::Size => {
                    self.resize_due = true;
                    let event = Event::Header { header, line: self.scanner.last_line() };
                    return (self.scanner.format().layout != Layout::Board).then_some(event);
                }
                Step::LastRow => {
                    planes_to_layers(&mut layers);
                    return Some(Event::Puzzle(header));
                }
            }
        }
    }
}

/// The first two layers hold the planes until the last row is in. A caller may have swapped them for
/// others midway. Those are left alone, since words for another size could set their spare bits.
fn planes<'a>([low, high, _]: &'a mut [ViewMut<'_>; 3], header: &Header) -> [&'a mut [u32]; 2] {
    let shape = (header.rows, header.cols);
    [low, high].map(|layer| if layer.shape() == shape { layer.words_mut() } else { &mut [] })
}

fn planes_to_layers([first, second, third]: &mut [ViewMut<'_>; 3]) {
    if first.shape() == second.shape() && first.shape() == third.shape() {
        let words = zip(first.words_mut(), zip(second.words_mut(), third.words_mut()));
        vectorized!(|| {
            for (first, (second, third)) in words {
                [*first, *second, *third] = to_layers([*first, *second]);
            }
        });
    }
}
