//! Running someone's program, whatever it does.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::family::Family;

const POLL: Duration = Duration::from_micros(500);
/// How long to wait for a pipe that something beyond our reach may be holding open.
const LAST_WORDS: Duration = Duration::from_secs(1);
const KEPT_ERROR_BYTES: usize = 64 << 10;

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
    /// The signal that has told this process to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl<'a> Program<'a> {
    /// From here on, Ctrl-C and its like take effect only once no child is left.
    pub fn new(command: &'a [OsString]) -> io::Result<Self> {
        let signal = Arc::default();
        #[cfg(unix)]
        let more = [signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let more = [];
        for &number in signal_hook::consts::TERM_SIGNALS.iter().chain(&more) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { command, family: Family::adopt_orphans(), signal })
    }

    /// Gives the program `input`, and lets it print `most_output` bytes within `timeout`.
    pub fn run(&self, input: Vec<u8>, most_output: usize, timeout: Duration) -> io::Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Family::prepare(&mut command);
        let (mut child, started) = (command.spawn()?, Instant::now());

        // A program need not read its input, so it is no matter if this fails.
        let stdin = child.stdin.take();
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
        let output = Capture::start(child.stdout.take(), most_output + 1);
        let errors = Capture::start(child.stderr.take(), KEPT_ERROR_BYTES);

        let ending = loop {
            match child.try_wait() {
                Ok(None)
                    if started.elapsed() < timeout
                        && output.len() <= most_output
                        && self.signal() == 0 =>
                {
                    thread::sleep(POLL)
                }
                waited => break waited.map(|status| status.map_or(Ending::TimeOut, Ending::Exit)),
            }
        };
        self.family.end(&mut child);
        self.obey_signal();

        let (output, errors) = (output.finish(), errors.finish());
        let ending = if output.len() > most_output { Ending::EndlessOutput } else { ending? };
        Ok(Run { ending, output, errors })
    }

    fn signal(&self) -> usize {
        self.signal.load(Ordering::SeqCst)
    }

    /// Ends this process as the signal would have, if one has come.
    pub fn obey_signal(&self) {
        if let signal @ 1.. = self.signal() as i32 {
            let _else_exit = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    }
}

/// The start of what comes through a pipe. The rest is read and dropped, so the writer never blocks.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let kept = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, [0; 16 << 10]) else { return };
            while let Ok(count @ 1..) = pipe.read(&mut buffer)
                && let Ok(mut kept) = kept.lock()
            {
                let room = most - kept.len();
                kept.extend(&buffer[..count.min(room)]);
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
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}
