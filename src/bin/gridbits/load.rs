//! Reading puzzles into sheets, within the command's limits.

use gridbits::judge::{Puzzle, Sheet};
use gridbits::scratch;
use gridbits::text::{Event, Reader};

use crate::failure::Failure;
use crate::input::Input;

pub const LONGEST_SIDE: usize = 10_000;
const MOST_SCRATCH: usize = 512 << 20;

/// Room for any sheet. Memory that is never touched is never taken.
pub fn sheet_words() -> Vec<u32> {
    vec![0; Sheet::words_for(LONGEST_SIDE, LONGEST_SIDE)]
}

/// Room for a copy of `sheet`.
pub fn room_for(sheet: &Sheet<'_>) -> Vec<u32> {
    let (rows, cols) = sheet.size();
    vec![0; Sheet::words_for(rows, cols)]
}

/// Reads all of `input`, and gives `take` each puzzle as soon as it is in `sheet`.
pub fn each_puzzle<'a>(
    input: &mut Input,
    for_minimum: bool,
    sheet: &mut Sheet<'a>,
    mut take: impl FnMut(&mut Sheet<'a>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut loader = Loader::new(sheet.puzzle, &input.name, for_minimum);
    input.pieces(|mut piece| {
        while loader.next(&mut piece, sheet)? {
            take(sheet)?;
        }
        Ok(())
    })?;
    if loader.finish(sheet)? { take(sheet) } else { Ok(()) }
}

/// A reader whose errors name the file.
pub struct Loader {
    reader: Reader,
    name: String,
    /// Whether a smallest fence is to be found, which limits the size further.
    for_minimum: bool,
    ends_in_line_end: bool,
}

impl Loader {
    pub fn new(puzzle: Puzzle, name: &str, for_minimum: bool) -> Self {
        Self {
            reader: Reader::new(puzzle.format()),
            name: name.to_owned(),
            for_minimum,
            ends_in_line_end: true,
        }
    }

    /// Reads from the front of `text`, and says whether it stopped because `sheet` holds a puzzle.
    pub fn next(&mut self, text: &mut &[u8], sheet: &mut Sheet<'_>) -> Result<bool, Failure> {
        if let Some(last) = text.last() {
            self.ends_in_line_end = matches!(last, b'\n' | b'\r');
        }
        loop {
            let event = self.reader.push(text, &mut sheet.layers);
            match event.map_err(|error| Failure::in_file(&self.name, error))? {
                Some(Event::Puzzle(header)) => {
                    sheet.seconds = header.seconds;
                    return Ok(true);
                }
                Some(Event::Header { header, line }) => {
                    admit((header.rows, header.cols), self.for_minimum).map_err(|reason| {
                        Failure::in_file(&self.name, format_args!("{line}:1: {reason}"))
                    })?
                }
                _ => return Ok(false),
            }
        }
    }

    /// Ends the text, and says whether that gave `sheet` one more puzzle.
    pub fn finish(mut self, sheet: &mut Sheet<'_>) -> Result<bool, Failure> {
        // By way of `next`, a last header meets the limits too.
        let is_complete = !self.ends_in_line_end && self.next(&mut &b"\n"[..], sheet)?;
        let end = self.reader.finish(&mut sheet.layers);
        end.map(|_| is_complete).map_err(|error| Failure::in_file(&self.name, error))
    }
}

/// Checks a size against the limits.
pub fn admit((rows, cols): (usize, usize), for_minimum: bool) -> Result<(), String> {
    if rows.max(cols) > LONGEST_SIDE {
        return Err(format!("found {rows} x {cols} cells; the limit is 10,000 a side"));
    }
    if for_minimum && scratch::cut(rows, cols) > MOST_SCRATCH {
        let (needed, limit) = (scratch::cut(rows, cols).div_ceil(1 << 20), MOST_SCRATCH >> 20);
        return Err(format!(
            "the smallest fence for {rows} x {cols} cells needs {needed} MiB of scratch space; the limit is {limit} MiB"
        ));
    }
    Ok(())
}
