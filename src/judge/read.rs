//! Reading puzzles as people save, paste or type them: each line is tidied and then, unless it is
//! empty or a title, handed to the library's [`Reader`]. Refusals say `line:column: cause`.
//!
//! A board has no header, so a first row from source code, `{0,1,0,0,2,0,0,0},`, looks like a title.
//! The board is then read *on trial*, for as long as each line looks like one. If any other line that
//! starts with a cell comes before the board is complete, the lines above it were titles after all.

use core::mem;
use std::{io::BufRead, prelude::rust_2024::*};

use super::cause::Progress;
use super::instance::{Instance, Kind};
use super::lines::Lines;
use super::tidy::{Contents, blank_code_marks, tidy};
use crate::text::{Event, Header, Reader};

/// Sees each header before any memory is taken for its rows. To refuse it, it gives the index of
/// the number to blame, and the reason.
type CheckLimits<'a> = &'a dyn Fn(Header) -> Result<(), (usize, String)>;

#[expect(missing_debug_implementations, reason = "it holds a source and a function")]
pub struct InstanceReader<'a> {
    lines: Lines<'a>,
    line: Vec<u8>,
    reader: Reader,
    instance: Instance,
    check_limits: CheckLimits<'a>,
    progress: Progress,
    /// Whether the last puzzle had rows from source code. If so, another is a row too many, not a title.
    has_code_rows: bool,
    /// Whether the board on trial is right so far.
    trial: Option<Result<(), String>>,
    /// The latest consecutive lines that look like titles, but are as wide as a board.
    board_wide: Vec<u32>,
}

impl<'a> InstanceReader<'a> {
    /// `text` has no byte-order mark.
    pub fn new(kind: Kind, text: &'a mut dyn BufRead, check_limits: CheckLimits<'a>) -> Self {
        Self {
            lines: Lines::new(text),
            line: Vec::new(),
            reader: Reader::new(kind.format()),
            instance: Instance::new(kind, (0, 0)),
            check_limits,
            progress: Progress::new(kind),
            has_code_rows: false,
            trial: None,
            board_wide: Vec::new(),
        }
    }

    /// The next puzzle, as soon as its last row is in; `None` once, at the end of the text.
    pub fn read(&mut self) -> Result<Option<&mut Instance>, String> {
        loop {
            // Clean rows need no tidying, so the reader takes them straight from the text.
            #[cfg(all(feature = "simd", not(target_os = "none")))]
            if self.progress.header.is_some() {
                let text = self.lines.ahead()?;
                let (bytes, rows) = self.reader.push_clean_rows(text, &mut self.instance.layers);
                self.lines.skip(bytes, rows);
                self.progress.rows += rows;
            }
            if !self.lines.read(&mut self.line)? {
                self.trial.take().transpose()?;
                let end = self.reader.finish(&mut self.instance.layers);
                end.map_err(|error| self.progress.explain_end(error, self.lines.number))?;
                return Ok(None);
            }
            if self.take_line()? {
                return Ok(Some(&mut self.instance));
            }
        }
    }

    /// Says whether the line ends a puzzle.
    fn take_line(&mut self) -> Result<bool, String> {
        let contents = tidy(&mut self.line, self.instance.kind);
        self.has_code_rows |= contents.has_code_marks && self.progress.header.is_some();
        if contents.is_empty {
            return Ok(false);
        }
        let is_code_row = contents.looks_like_title && contents.code_row == Some(8);
        if self.trial.is_some() && contents.starts_with_cell && !is_code_row {
            self.skip_titles()?;
            self.trial = None;
        }
        self.progress.reach(self.lines.number);
        let is_above = self.trial.is_some() || self.progress.is_above_puzzle();
        let is_extra_row =
            is_above && mem::take(&mut self.has_code_rows) && contents.code_row.is_some();
        if is_above && contents.looks_like_title && !is_extra_row {
            return self.take_title(contents);
        }
        self.trial.take().transpose()?;
        self.board_wide.clear();
        let is_row =
            self.instance.kind == Kind::Rook || self.progress.header.is_some() || is_extra_row;
        self.push_line(is_row && contents.has_code_marks)
    }

    /// Skips a line that looks like a title, or adds it to a board on trial.
    fn take_title(&mut self, contents: Contents) -> Result<bool, String> {
        let is_rook = self.instance.kind == Kind::Rook;
        if is_rook && contents.is_board_wide {
            self.board_wide.push(self.lines.number);
        }
        if self.trial.as_ref().map_or(is_rook && contents.code_row == Some(8), Result::is_ok) {
            let pushed = self.push_line(true);
            if let Ok(is_complete) = pushed {
                self.trial = (!is_complete).then_some(Ok(()));
                return pushed;
            }
            self.trial = Some(pushed.map(drop));
        }
        self.skip_titles()?;
        if !contents.is_board_wide && !contents.is_rule {
            self.board_wide.clear();
        }
        Ok(false)
    }

    /// Takes the lines since the last puzzle for titles, unless they have the shape of a board.
    fn skip_titles(&mut self) -> Result<(), String> {
        if let [first, _, _, _, _, _, _, _, ..] = self.board_wide[..] {
            self.trial.take().transpose()?;
            let board = "these eight lines have the shape of a board";
            let rule = "its rows must be eight digits from 0 to 3, with nothing else but blanks";
            return Err(format!("{first}:1: {board}, and {rule}"));
        }
        self.reader = Reader::new(self.instance.kind.format());
        (self.progress.title, self.progress.rows) = (Some(self.progress.last_line), 0);
        Ok(())
    }

    /// Hands the line to the reader, and says whether it ends a puzzle.
    fn push_line(&mut self, is_code_row: bool) -> Result<bool, String> {
        let Self { line, progress, instance, .. } = self;
        if is_code_row {
            blank_code_marks(line);
        }
        line.push(b'\n');
        let event = self.reader.push(&mut &line[..], &mut instance.layers);
        match event.map_err(|error| progress.explain(error, line))? {
            Some(Event::Header { header, .. }) => {
                (self.check_limits)(header).map_err(|past| progress.point_at(past, line))?;
                (instance.seconds, progress.header, progress.title) =
                    (header.seconds, Some(header), None);
            }
            Some(Event::Puzzle(_)) => {
                progress.end_puzzle();
                self.board_wide.clear();
                return Ok(true);
            }
            None => progress.add(line),
        }
        Ok(false)
    }
}
