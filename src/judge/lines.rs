//! Text to lines, which end in LF, CRLF or CR.

use core::mem;
use std::{io::BufRead, prelude::rust_2024::*};

/// DOS tools end a file with this, and some put a line end after it.
const CTRL_Z: u8 = 0x1A;

pub(super) struct Lines<'a> {
    source: &'a mut dyn BufRead,
    /// The number of the line that was taken last, from 1.
    pub(super) number: u32,
    /// Whether that ended in CR. To look for its LF at once would keep a typist waiting.
    after_cr: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: &'a mut dyn BufRead) -> Self {
        Self { source, number: 0, after_cr: false }
    }

    /// The text at hand, from the start of the next line. It is empty only at the end.
    pub(super) fn ahead(&mut self) -> Result<&[u8], String> {
        if mem::take(&mut self.after_cr) && self.fill()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        self.fill()
    }

    /// Takes the first `bytes` that are [`ahead`](Self::ahead), which make up this many `lines`.
    pub(super) fn skip(&mut self, bytes: usize, lines: usize) {
        self.source.consume(bytes);
        self.number = self.number.saturating_add(lines as u32);
    }

    /// Copies the next line into `line`, without its end, and says whether there was one. It may
    /// pass over empty lines.
    pub(super) fn read(&mut self, line: &mut Vec<u8>) -> Result<bool, String> {
        let empty_lines = self.ahead()?.iter().take_while(|&&byte| byte == b'\n').count();
        self.skip(empty_lines, empty_lines);
        line.clear();
        let mut line_end = None;
        while line_end.is_none()
            && let text @ [_, ..] = self.fill()?
        {
            let length = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
            line.extend_from_slice(&text[..length]);
            line_end = text.get(length).copied();
            self.source.consume(length + usize::from(line_end.is_some()));
        }
        self.after_cr = line_end == Some(b'\r');
        if line.last() == Some(&CTRL_Z) && self.ahead()?.is_empty() {
            line.pop();
        }
        let is_line = line_end.is_some() || !line.is_empty();
        self.number = self.number.saturating_add(is_line.into());
        Ok(is_line)
    }

    fn fill(&mut self) -> Result<&[u8], String> {
        self.source.fill_buf().map_err(|error| error.to_string())
    }
}
