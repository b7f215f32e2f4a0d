//! An answer, and its text as a judge wants it.

use std::io::{self, Write};

use super::instance::Instance;

/// A verdict, rows, or both.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    /// Whether a rook attacks, or whether a fence can be built. Bomberman has none.
    pub verdict: Option<bool>,
    /// The fenced field, or the bombs after N seconds.
    pub rows: Option<&'a Instance>,
}

impl Answer<'_> {
    pub fn write(self, verdicts: Verdicts, out: &mut impl Write) -> io::Result<()> {
        if let Some(verdict) = self.verdict {
            out.write_all(verdicts.word(verdict).as_bytes())?;
            out.write_all(b"\n")?;
        }
        self.rows.map_or(Ok(()), |rows| rows.write_rows(|piece| out.write_all(piece)))
    }
}

/// How a verdict is spelt.
#[derive(Clone, Copy, Debug)]
pub struct Verdicts {
    pub yes_no: bool,
}

impl Verdicts {
    pub fn word(self, verdict: bool) -> &'static str {
        let [no, yes] = if self.yes_no { ["No", "Yes"] } else { ["0", "1"] };
        if verdict { yes } else { no }
    }

    /// The verdict that `output` starts with, in either letter case.
    pub fn at_start_of(self, output: &[u8]) -> Option<bool> {
        let first = words_of(output).next()?;
        let is_spelt = |verdict: &bool| first.eq_ignore_ascii_case(self.word(*verdict).as_bytes());
        [false, true].into_iter().find(is_spelt)
    }
}

/// A judge reads output as words separated by white space.
pub(super) fn words_of(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|byte| b" \t\n\x0B\x0C\r".contains(byte)).filter(|word| !word.is_empty())
}
