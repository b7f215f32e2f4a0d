//! Solving a puzzle as its text arrives.
//!
//! The [`Scanner`] turns the text into words of cells, which go into a [`Window`] of a few rows. At the
//! end of each row, the window applies the puzzle's rule, and writes out the row that is then known.

#[cfg(feature = "embedded-io")]
mod io;
mod window;

#[cfg(feature = "embedded-io")]
pub use io::SolveError;

use super::bomberman::Phase;
use super::wolves::Around;
use super::{bomberman, rook, wolves};
use crate::grid::kernel::{assured, row};
use crate::text::{Expected, Format, Found, Scanner, Step, TextError};
use window::Window;

/// Solves puzzles as their bytes arrive, in memory that depends on their width alone.
///
/// Rows of the answer are handed on as soon as they are known, at most two rows behind the input.
/// **They count only once [`Output::End`] has followed them.** After an error they are the start
/// of an answer to a puzzle that turned out to be none: discard them. An error after an end casts
/// doubt on that puzzle too, as when it has one row too many; only a successful
/// [`finish`](Self::finish) vouches for the whole text.
///
/// The wolves verdict is not known before the last row, so it comes *after* the fenced rows, not
/// before them as the judge prints it. After a verdict of `false`, discard the rows: their fence
/// does not protect the sheep.
///
/// # Examples
///
/// ```
/// use gridbits::puzzles::{Stream, wolves::Around};
///
/// let mut words = [0; Stream::words_for(500)];
/// let mut stream = Stream::wolves(&mut words, Around::Wolves);
/// let mut answer = Vec::new();
/// for byte in b"2 3\nW.S\n..." {
///     stream.push(&[*byte], |output| answer.extend_from_slice(output.as_bytes()))?;
/// }
/// stream.finish(|output| answer.extend_from_slice(output.as_bytes()))?;
/// assert_eq!(answer, b"WDS\nD..\n1\n");
/// # Ok::<(), gridbits::text::TextError>(())
/// ```
#[derive(Debug)]
#[repr(C)] // The scanner comes first, to be cheap to reach.
pub struct Stream<'a> {
    scanner: Scanner,
    /// What a wolves stream fences in; `None` for the other puzzles.
    around: Option<Around>,
    /// The bitwise OR of every word of sheep eaten so far: 0 if they are all safe.
    eaten: u32,
    words: &'a mut [u32],
    /// How many of them this puzzle needs.
    used: usize,
}

/// A part of a [`Stream`]'s answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Output<'a> {
    /// The next few bytes of the answer's rows, each of which ends in LF.
    Rows(&'a [u8]),
    /// The end of a puzzle, with its verdict: whether a rook can take the king, or whether the
    /// wolves can be fenced off. Bomberman has none.
    End(Option<bool>),
}

impl<'a> Output<'a> {
    /// This part as text. A verdict is the line `1` or `0`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::Output;
    /// assert_eq!(Output::Rows(b"WDS").as_bytes(), b"WDS");
    /// assert_eq!(Output::End(Some(true)).as_bytes(), b"1\n");
    /// ```
    pub const fn as_bytes(&self) -> &'a [u8] {
        match *self {
            Self::Rows(text) => text,
            Self::End(Some(true)) => b"1\n",
            Self::End(Some(false)) => b"0\n",
            Self::End(None) => b"",
        }
    }
}

/// The caller's sink. It is `dyn`, so that the stream's code is compiled only once.
type OutputFn<'a> = dyn FnMut(Output<'_>) + 'a;

impl<'a> Stream<'a> {
    /// The words that a stream needs for rows of up to `cols` cells; a rook board has 8. A wider
    /// puzzle is refused with an error that says how many it needs.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::Stream;
    /// let words = [0_u32; Stream::words_for(500)];
    /// assert_eq!(size_of_val(&words), 384);
    /// ```
    pub const fn words_for(cols: usize) -> usize {
        row::stride(cols) * Window::WORDS_PER_SEGMENT
    }

    /// A stream of [`rook`] boards.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::{Output, Stream};
    /// let board = format!("10000002\n{}", "00000000\n".repeat(7));
    /// let mut is_attacked = false;
    /// Stream::rook(&mut [0; Stream::words_for(8)])
    ///     .push(board.as_bytes(), |output| is_attacked = output == Output::End(Some(true)))?;
    /// assert!(is_attacked);
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub const fn rook(words: &'a mut [u32]) -> Self {
        Self::new(None, rook::FORMAT, words)
    }

    /// A stream of [`wolves`] fields.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::{Stream, wolves::Around};
    /// let mut answer = Vec::new();
    /// Stream::wolves(&mut [0; Stream::words_for(4)], Around::Sheep)
    ///     .push(b"1 4\nW..S\n", |output| answer.extend_from_slice(output.as_bytes()))?;
    /// assert_eq!(answer, b"W.DS\n1\n");
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub const fn wolves(words: &'a mut [u32], around: Around) -> Self {
        Self::new(Some(around), wolves::FORMAT, words)
    }

    /// A stream of [`bomberman`] grids.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::Stream;
    /// let mut answer = Vec::new();
    /// Stream::bomberman(&mut [0; Stream::words_for(4)])
    ///     .push(b"1 4 3\nOO..\n", |output| answer.extend_from_slice(output.as_bytes()))?;
    /// assert_eq!(answer, b"...O\n");
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub const fn bomberman(words: &'a mut [u32]) -> Self {
        Self::new(None, bomberman::FORMAT, words)
    }

    const fn new(around: Option<Around>, format: &'static Format, words: &'a mut [u32]) -> Self {
        Self { scanner: Scanner::new(format), around, eaten: 0, words, used: 0 }
    }

    /// Reads the next piece of text, of any size, and gives `sink` what it adds to the answer.
    ///
    /// # Errors
    ///
    /// Bad text, or a puzzle too wide for the stream's words. Each later call gives the same error
    /// until [`finish`](Self::finish).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::{Stream, wolves::Around};
    /// let mut words = [0; Stream::words_for(3)];
    /// let mut stream = Stream::wolves(&mut words, Around::Wolves);
    /// let mut answer = Vec::new();
    /// stream.push(b"3 3\nW.S\n...\n", |output| answer.extend_from_slice(output.as_bytes()))?;
    /// // The second row's fence depends on the third row.
    /// assert_eq!(answer, b"WDS\n");
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub fn push(&mut self, text: &[u8], mut sink: impl FnMut(Output<'_>)) -> Result<(), TextError> {
        if let [byte] = *text
            && self.scanner.take_lone_cell(byte)
        {
            return Ok(());
        }
        self.read(text, &mut sink);
        self.scanner.result()
    }

    /// Ends the text, which may complete a last row with no line end, and leaves the stream as new.
    ///
    /// # Errors
    ///
    /// As [`push`](Self::push), or a text that stops short or has no puzzle.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::puzzles::Stream;
    /// let mut words = [0; Stream::words_for(3)];
    /// let mut stream = Stream::bomberman(&mut words);
    /// stream.push(b"2 3 1\nO.O\n", |_| {})?;
    /// let error = stream.finish(|_| {}).unwrap_err();
    /// assert_eq!(error.to_string(), "3:1: the input ends after 1 of the 2 rows that the header declares");
    /// # Ok::<(), gridbits::text::TextError>(())
    /// ```
    pub fn finish(&mut self, mut sink: impl FnMut(Output<'_>)) -> Result<(), TextError> {
        self.end(&mut sink)
    }

    fn end(&mut self, sink: &mut OutputFn<'_>) -> Result<(), TextError> {
        let line_end = self.scanner.missing_line_end();
        self.read(line_end, sink);
        self.scanner.end();
        let result = self.scanner.result();
        self.restart();
        result
    }

    fn restart(&mut self) {
        self.scanner = Scanner::new(self.scanner.format());
    }

    fn read(&mut self, mut text: &[u8], sink: &mut OutputFn<'_>) {
        loop {
            match self.scanner.scan(&mut text) {
                Step::Stop => return,
                Step::Word => self.take_word(),
                Step::Size => self.begin(),
                step @ (Step::Row | Step::LastRow) => self.take_row(step == Step::LastRow, sink),
            }
        }
    }

    fn begin(&mut self) {
        let needed = Self::words_for(self.scanner.header().cols);
        match self.words.get_mut(..needed) {
            Some(words) => Window::new(words).clear_history(),
            None => {
                let found = Found::Storage(self.words.len());
                self.scanner.refuse_last_line(found, Expected::Storage(needed));
            }
        }
        self.used = needed;
        self.eaten = 0;
    }

    fn take_word(&mut self) {
        let (index, planes) = self.scanner.word();
        Window::new(self.words).put(index, planes);
    }

    /// Passes a row through a pipeline of *stages*: one for a fence, or one for each blast.
    ///
    /// A stage needs the row below the one that it works on, so it takes a row and gives the one
    /// before. The rows above and below the grid are empty, and after the last row one more of
    /// those goes in for each stage, to flush the pipeline.
    #[inline(never)]
    fn take_row(&mut self, is_last: bool, sink: &mut OutputFn<'_>) {
        let header = self.scanner.header();
        let mut window = Window::new(assured(self.words.get_mut(..self.used)));
        if self.scanner.is_board() {
            window.add_to_board();
            if is_last {
                sink(Output::End(Some(window.is_king_attacked())));
            }
            return;
        }
        let stages = match (self.around, Phase::at(header.seconds)) {
            (Some(_), _) => 1,
            (None, Phase::Full) => {
                window.fill_row(u32::MAX);
                0
            }
            (None, phase) => phase.blasts(),
        };

        let flushes = if is_last { stages } else { 0 };
        for flush in 0..flushes + 1 {
            // Stage 0 takes the row with this index, stage 1 the row before, and so on.
            let row = (self.scanner.row() - 1).saturating_add(flush);
            for stage in 0..stages {
                let is_above_grid = row < stage;
                let is_below_grid = flush > stage;
                if is_above_grid || is_below_grid {
                    window.fill_row(0);
                }
                match self.around {
                    Some(around) => self.eaten |= window.fence(around),
                    None => window.blast(stage, header.cols),
                }
            }
            if row >= stages {
                window.write_row(self.scanner.format(), header.cols, sink);
            }
        }
        if is_last {
            sink(Output::End(self.around.map(|_| self.eaten == 0)));
        }
    }
}
