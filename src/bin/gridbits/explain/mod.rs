//! `--explain`: answers for a person.

mod bomberman;
mod rook;
mod wolves;

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
pub use bomberman::explain as bomberman;
use gridbits::judge::Sheet;
pub use rook::explain as rook;
pub use wolves::explain as wolves;

use crate::failure::Failure;
use crate::output;

/// Whether standard output is a terminal that takes colour, and `NO_COLOR` does not forbid it.
pub fn wants_colour() -> bool {
    // Making the stream is what turns on escape codes in a Windows console.
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

/// Where an explanation goes.
pub struct Page<'a> {
    pub out: &'a mut dyn Write,
    pub buffer: &'a mut [u8],
    pub has_colour: bool,
}

impl Page<'_> {
    /// Writes a picture, each symbol in its colour.
    fn draw(&mut self, picture: &[u8]) -> io::Result<()> {
        Painter { out: self.out, has_colour: self.has_colour }.write_all(picture)
    }

    fn draw_rows(&mut self, sheet: &Sheet<'_>) -> Result<(), Failure> {
        let painter = &mut Painter { out: self.out, has_colour: self.has_colour };
        output::write(painter, |sink| sheet.write_rows(self.buffer, sink))
    }
}

struct Painter<'a> {
    out: &'a mut dyn Write,
    has_colour: bool,
}

impl Write for Painter<'_> {
    fn write(&mut self, picture: &[u8]) -> io::Result<usize> {
        if !self.has_colour {
            return self.out.write(picture);
        }
        for run in picture.chunk_by(|left, right| left == right) {
            let style = match run[0] {
                b'W' | b'R' | b'O' => AnsiColor::Red.on_default().bold(),
                b'S' | b'K' => AnsiColor::Green.on_default().bold(),
                b'D' | b'*' => AnsiColor::Yellow.on_default(),
                b'.' => Style::new().dimmed(),
                _ => Style::new(),
            };
            write!(self.out, "{style}{}{style:#}", String::from_utf8_lossy(run))?;
        }
        Ok(picture.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// "1 fence", "2 fences"
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
