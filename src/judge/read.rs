//! Reading puzzles as people save, paste or type them. Refusals say `line:column: cause`.
//!
//! Each line is [tidied](super::tidy). Empty lines are dropped, and so are titles above a puzzle. The
//! rest go to the library's [`Reader`].
//!
//! Rook boards need two more rules, because no header shows where one starts.
//!
//! - A row from source code, `{0,1,0,0,2,0,0,0},`, looks like a title. So it starts a board on
//!   [`Trial`]. If an ordinary row comes before that board is complete, its lines were titles after all.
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
    /// Whether the last puzzle had rows from source code.
    had_code_rows: bool,
    trial: Trial,
    /// The numbers of the latest consecutive titles that are as wide as a board.
    board_wide_titles: Vec<u32>,
}

/// How it stands with lines that may be either titles or a board from source code.
#[derive(Default, PartialEq)]
enum Trial {
    /// There are none.
    #[default]
    Off,
    /// The reader has taken them all as rows.
    Passing,
    /// The reader gave this refusal. It is reported only if they turn out to be a board.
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

    /// The next puzzle, as soon as its last row is in; `None` once, at the end of the text.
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
            // A row from source code, right below others, is one too many. The reader will refuse it.
            is_extra_row = self.had_code_rows && contents.code_row.is_some();
            self.had_code_rows = false;
            if contents.looks_like_title && !is_extra_row {
                return self.take_title(contents);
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
    fn take_title(&mut self, contents: Contents) -> Result<Puzzle, String> {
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
                Ok(Puzzle::Complete) => {
                    self.trial = Trial::Off;
                    return Ok(Puzzle::Complete);
                }
                Ok(Puzzle::Incomplete) => {
                    self.trial = Trial::Passing;
                    return Ok(Puzzle::Incomplete);
                }
                Err(refusal) => self.trial = Trial::Failed(refusal),
            }
        }
        self.skip_titles()?;
        // A separator between a table's rows, such as `+---+`, does not reset the count.
        if !contents.is_board_wide && !contents.is_rule {
            self.board_wide_titles.clear();
        }
        Ok(Puzzle::Incomplete)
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
