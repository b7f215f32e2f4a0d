//! Reading puzzles as people save, paste or type them. Refusals say `line:column: cause`.
//!
//! Each line is [tidied](super::tidy). Empty lines are dropped, and so are *titles* above a puzzle: lines
//! with two or more characters that are no cell, digit or blank. The rest go to the library's [`Reader`].
//!
//! Rook boards need two more rules, because no header shows where one starts.
//!
//! - A row from source code, `{0,1,0,0,2,0,0,0},`, looks like a title. So it starts a board on
//!   [`Trial`]. A second such row confirms the board. If an ordinary row comes first, it was a title after all.
//! - Eight consecutive titles that are each as wide as a board are a board that cannot be read. They are
//!   refused, since to skip them would leave a puzzle unanswered.

use core::mem;
use std::{io::BufRead, prelude::rust_2024::*};

use super::cause::Progress;
use super::instance::{BOARD_SIDE, Instance, Kind};
use super::limits::PastLimit;
use super::lines::Lines;
use super::tidy::{Contents, blank_code_marks, tidy};
use crate::text::{Event, Header, Reader};

/// Sees each header before any memory is taken for its rows, and may refuse it.
type CheckLimits<'a> = &'a dyn Fn(Header) -> Result<(), PastLimit>;

#[expect(missing_debug_implementations, reason = "it holds a source and a function")]
pub struct InstanceReader<'a> {
    lines: Lines<'a>,
    /// The current line.
    line: Vec<u8>,
    reader: Reader,
    instance: Instance,
    check_limits: CheckLimits<'a>,
    progress: Progress,
    /// Whether a row below the latest header came from source code. A rook board never sets this.
    had_code_rows: bool,
    trial: Trial,
    /// The line numbers of the latest consecutive titles that are as wide as a board.
    board_wide_titles: Vec<u32>,
}

/// The state of a row from source code that may be either a title or the start of a board.
#[derive(Default, PartialEq)]
enum Trial {
    /// There is no such row.
    #[default]
    Off,
    /// The reader has taken it as a board's first row.
    Passing,
    /// The reader gave this refusal for it, or for a title below it. It is reported only if the row
    /// turns out to start a board.
    Failed(String),
}

/// Where a line leaves the puzzle.
#[derive(PartialEq)]
enum Puzzle {
    Incomplete,
    Complete,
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
            had_code_rows: false,
            trial: Trial::Off,
            board_wide_titles: Vec::new(),
        }
    }

    /// The next puzzle, as soon as its last row is in; `None` at the end of the text.
    /// Do not call it again after that.
    pub fn read(&mut self) -> Result<Option<&mut Instance>, String> {
        loop {
            #[cfg(all(feature = "simd", not(target_os = "none")))]
            self.take_clean_rows()?;
            let has_line = self.lines.read(&mut self.line)?;
            if !has_line {
                self.finish()?;
                return Ok(None);
            }
            if self.take_line()? == Puzzle::Complete {
                return Ok(Some(&mut self.instance));
            }
        }
    }

    /// Clean rows need no tidying, so the reader takes them straight from the text.
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    fn take_clean_rows(&mut self) -> Result<(), String> {
        if self.is_below_header() {
            let text = self.lines.ahead()?;
            let (bytes, rows) = self.reader.push_clean_rows(text, &mut self.instance.layers);
            self.lines.skip(bytes, rows);
            self.progress.rows += rows;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), String> {
        self.end_trial_as_board()?;
        match self.reader.finish(&mut self.instance.layers) {
            Ok(_) => Ok(()),
            Err(error) => Err(self.progress.explain_end(error, self.lines.number)),
        }
    }

    fn take_line(&mut self) -> Result<Puzzle, String> {
        let contents = tidy(&mut self.line, self.instance.kind);
        self.had_code_rows |= contents.has_code_marks && self.is_below_header();
        if contents.is_empty {
            return Ok(Puzzle::Incomplete);
        }
        let is_ordinary_row = contents.starts_with_cell && !contents.may_be_title_or_board_row();
        if self.trial != Trial::Off && is_ordinary_row {
            self.skip_titles()?;
            self.trial = Trial::Off;
        }
        self.progress.reach(self.lines.number);

        let mut is_extra_row = false;
        if self.trial != Trial::Off || self.progress.is_above_puzzle() {
            // After a puzzle of rows from code, another such row is no title. The reader will refuse it.
            is_extra_row = self.had_code_rows && contents.code_row.is_some();
            self.had_code_rows = false;
            let confirms_board = self.trial != Trial::Off && contents.may_be_title_or_board_row();
            if contents.looks_like_title && !is_extra_row && !confirms_board {
                self.take_title(contents)?;
                return Ok(Puzzle::Incomplete);
            }
        }
        self.end_trial_as_board()?;
        self.board_wide_titles.clear();
        let is_row = self.is_rook() || self.is_below_header() || is_extra_row;
        if is_row && contents.has_code_marks {
            blank_code_marks(&mut self.line);
        }
        self.push_line()
    }

    /// Adds a line that looks like a title to a board on trial, or else skips it.
    fn take_title(&mut self, contents: Contents) -> Result<(), String> {
        if self.is_rook() && contents.is_board_wide {
            self.board_wide_titles.push(self.lines.number);
        }
        let is_tried = match self.trial {
            Trial::Off => self.is_rook() && contents.may_be_title_or_board_row(),
            Trial::Passing => true,
            Trial::Failed(_) => false,
        };
        if is_tried {
            blank_code_marks(&mut self.line);
            match self.push_line() {
                Ok(_) => {
                    self.trial = Trial::Passing;
                    return Ok(());
                }
                Err(refusal) => self.trial = Trial::Failed(refusal),
            }
        }
        self.skip_titles()?;
        // A separator between a table's rows, such as `+---+`, does not reset the count.
        if !contents.is_board_wide && !contents.is_rule {
            self.board_wide_titles.clear();
        }
        Ok(())
    }

    /// Discards the lines since the last puzzle as titles. It fails if eight are as wide as a board.
    fn skip_titles(&mut self) -> Result<(), String> {
        if self.board_wide_titles.len() >= BOARD_SIDE {
            self.end_trial_as_board()?;
            let first = self.board_wide_titles[0];
            let board = "these eight lines have the shape of a board";
            let rule = "its rows must be eight digits from 0 to 3, with nothing else but blanks";
            return Err(format!("{first}:1: {board}, and {rule}"));
        }
        self.reader = Reader::new(self.instance.kind.format());
        self.progress.skip_titles();
        Ok(())
    }

    /// Decides that any lines on trial are a board's rows, so that their refusal now counts.
    fn end_trial_as_board(&mut self) -> Result<(), String> {
        match mem::take(&mut self.trial) {
            Trial::Off | Trial::Passing => Ok(()),
            Trial::Failed(refusal) => Err(refusal),
        }
    }

    /// Hands the line to the library's reader.
    fn push_line(&mut self) -> Result<Puzzle, String> {
        let Self { line, progress, instance, .. } = self;
        line.push(b'\n');
        let event = self.reader.push(&mut &line[..], &mut instance.layers);
        match event.map_err(|error| progress.explain(error, line))? {
            Some(Event::Header { header, .. }) => {
                (self.check_limits)(header).map_err(|past| progress.point_at(past, line))?;
                instance.seconds = header.seconds;
                progress.end_header(header);
                Ok(Puzzle::Incomplete)
            }
            Some(Event::Puzzle(_)) => {
                progress.end_puzzle();
                self.board_wide_titles.clear();
                Ok(Puzzle::Complete)
            }
            None => {
                progress.add(line);
                Ok(Puzzle::Incomplete)
            }
        }
    }

    fn is_rook(&self) -> bool {
        self.instance.kind == Kind::Rook
    }

    /// Never so for a board, which has no header.
    fn is_below_header(&self) -> bool {
        self.progress.header.is_some()
    }
}
