//! How the command says what went wrong.
//!
//! Every failure is an `io::Error`. The system's own are those of standard output; all others carry
//! their whole message.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// A fault in the file called `name`. A `reason` that starts with a position joins the name.
pub fn in_file(name: &str, reason: impl Display) -> io::Error {
    let reason = reason.to_string();
    let gap = if reason.starts_with(|first: char| first.is_ascii_digit()) { "" } else { " " };
    io::Error::other(format!("{name}:{gap}{reason}"))
}

pub fn report(error: io::Error) -> ExitCode {
    match error.get_ref() {
        Some(message) => say(format_args!("gridbits: {message}")),
        // Whoever read standard output has gone, which is no fault.
        None if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        None => say(format_args!("gridbits: cannot write the output: {error}")),
    }
    ExitCode::FAILURE
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(line: impl Display) {
    let _nowhere_to_say_so = writeln!(io::stderr(), "{line}");
}

/// Other people's bytes as text that cannot steer a terminal or break a line.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            let reorders = matches!(character, '\u{200E}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
            if character.is_control() || reorders {
                text.extend(character.escape_default());
            } else {
                text.push(character);
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}
