//! A file or standard input, within the limit on its length.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{escape, in_file, say};

const MOST_BYTES: u64 = 256 << 20;
const TOO_LONG: &str = "longer than the limit of 256 MiB";

pub struct Input {
    /// Fit to be shown.
    pub name: String,
    pub is_terminal: bool,
    source: io::Take<Box<dyn Read>>,
}

impl Input {
    /// Opens `path`; standard input for none, or for `-`. A terminal is told `what` to type.
    pub fn open(path: Option<&Path>, what: &str) -> io::Result<Self> {
        let limited = |source: Box<dyn Read>| source.take(MOST_BYTES + 1);
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let name = "<stdin>".to_owned();
            let is_terminal = io::stdin().is_terminal();
            if is_terminal {
                // `std` has the Windows console return at Ctrl-Z, with no wait for Enter.
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                say(format_args!("Type {what}. End with {end}."));
            }
            return Ok(Self { name, is_terminal, source: limited(Box::new(io::stdin())) });
        };
        let name = escape(path.as_os_str().as_encoded_bytes());
        let file = File::open(path).map_err(|error| in_file(&name, unreadable(error)))?;
        if file.metadata().is_ok_and(|about| about.len() > MOST_BYTES) {
            return Err(in_file(&name, TOO_LONG));
        }
        Ok(Self { name, is_terminal: false, source: limited(Box::new(file)) })
    }
}

/// Its errors are fit to follow the input's name.
impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.source.read(buffer) {
            Ok(1..) if self.source.limit() == 0 => Err(io::Error::other(TOO_LONG)),
            Ok(0) if !buffer.is_empty() => {
                // The end is final, or a terminal would wait for a second Ctrl-D.
                self.source.set_limit(0);
                Ok(0)
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.read(buffer),
            other => other.map_err(unreadable),
        }
    }
}

/// `bytes` without their byte-order mark, and turned into UTF-8 if that is UTF-16's.
pub fn decode(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(bytes)
}

/// All of `source`, which is read from the input called `name`.
pub fn read_all(name: &str, mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut all = Vec::new();
    source.read_to_end(&mut all).map_err(|error| in_file(name, error))?;
    // As it grew, it may have taken twice the address space that it needs.
    all.shrink_to_fit();
    Ok(all)
}

fn unreadable(error: io::Error) -> io::Error {
    io::Error::other(format!("cannot read it: {error}"))
}
