//! Running someone's program, whatever it does.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::family::Family;
use super::signals::Signals;

const POLL: Duration = Duration::from_micros(500);
/// A longer gap means that this process was suspended, which is not the program's fault.
const LONGEST_POLL: Duration = Duration::from_millis(100);
/// How long to wait for a pipe that something beyond our reach may be holding open.
const LAST_WORDS: Duration = Duration::from_secs(1);
const KEPT_ERROR_BYTES: usize = 64 << 10;
const KEPT_FIRST_BYTES: usize = 16 << 10;

#[derive(Clone, Copy)]
pub enum Ending {
    Exit(ExitStatus),
    TimeOut,
    EndlessOutput,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

pub struct Program<'a> {
    command: &'a [OsString],
    family: Family,
    signals: Signals,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> io::Result<Self> {
        Ok(Self { command, family: Family::adopt_orphans(), signals: Signals::catch()? })
    }

    /// Gives the program `input`, and lets it print `most_output` bytes within `timeout`.
    pub fn run(&self, input: Vec<u8>, most_output: usize, timeout: Duration) -> io::Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Family::prepare(&mut command);

        let (ending, output, errors) = self.signals.hold_back(|| {
            let mut child = command.spawn()?;
            // A program need not read its input, so it is no matter if this fails.
            let stdin = child.stdin.take();
            thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
            let output = Capture::start(child.stdout.take(), most_output + 1);
            let errors = Capture::start(child.stderr.take(), KEPT_ERROR_BYTES);

            let ending = wait(&mut child, timeout, || {
                output.len() > most_output || self.signals.is_pending()
            });
            self.family.end(&mut child);
            ending.map(|ending| (ending, output, errors))
        })?;
        let (output, errors) = (output.finish(), errors.finish());
        let ending = if output.len() > most_output { Ending::EndlessOutput } else { ending };
        Ok(Run { ending, output, errors })
    }
}

fn wait(
    child: &mut Child,
    mut time_left: Duration,
    gives_up: impl Fn() -> bool,
) -> io::Result<Ending> {
    let mut last_look = Instant::now();
    loop {
        match child.try_wait()? {
            Some(status) => return Ok(Ending::Exit(status)),
            None if time_left.is_zero() || gives_up() => return Ok(Ending::TimeOut),
            None => thread::sleep(POLL),
        }
        let before = std::mem::replace(&mut last_look, Instant::now());
        time_left = time_left.saturating_sub((last_look - before).min(LONGEST_POLL));
    }
}

/// The first and last bytes to come through a pipe. It is always drained, so the writer never blocks.
struct Capture {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let bytes = Arc::<Mutex<VecDeque<u8>>>::default();
        let kept = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, [0; 16 << 10]) else { return };
            while let Ok(count @ 1..) = pipe.read(&mut buffer)
                && let Ok(mut kept) = kept.lock()
            {
                let excess = (kept.len() + count).saturating_sub(most);
                if excess > 0 {
                    kept.drain(KEPT_FIRST_BYTES..KEPT_FIRST_BYTES + excess);
                }
                kept.extend(&buffer[..count]);
            }
        });
        Self { bytes, reader }
    }

    fn len(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < LAST_WORDS {
            thread::sleep(POLL);
        }
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes).into()).unwrap_or_default()
    }
}
