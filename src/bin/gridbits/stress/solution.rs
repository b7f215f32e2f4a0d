//! Running someone's solution, whatever it does.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridbits::judge::Flaw;

use super::process_tree::ProcessTree;
use super::script::fault_in_first_line;
use super::signals::Signals;
use crate::input::decode;

const POLL: Duration = Duration::from_micros(500);
/// A longer gap means that this process was suspended, which is not the program's fault.
const LONGEST_POLL: Duration = Duration::from_millis(100);
/// How long to wait for a pipe to close. A process that could not be killed may hold it open.
const CLOSING_TIME: Duration = Duration::from_secs(1);
const KEPT_ERROR_BYTES: usize = 64 << 10;
const KEPT_FIRST_BYTES: usize = 16 << 10;
/// How `env` exits when it cannot find the interpreter that a `#!` line names.
const NOT_FOUND: i32 = 127;

/// The four ways to fail.
pub enum Fault {
    WrongAnswer(Flaw),
    Exit(ExitStatus),
    TimeOut,
    EndlessOutput,
}

pub struct Run {
    /// `None` if it ended well, whatever its answer.
    pub fault: Option<Fault>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// Why no more runs can be made.
pub enum Stop {
    CannotStart(String),
    Interrupted,
    OutOfTime,
}

pub struct Solution<'a> {
    command: &'a [OsString],
    signals: &'a Signals,
    tree: ProcessTree,
}

impl<'a> Solution<'a> {
    pub fn new(command: &'a [OsString], signals: &'a Signals) -> Self {
        Self { command, signals, tree: ProcessTree::new() }
    }

    /// Gives the solution `input`, and lets it print `most_output` bytes within `timeout`.
    pub fn run(&self, input: Vec<u8>, most_output: usize, timeout: Duration) -> Result<Run, Stop> {
        let program = &self.command[0];
        let cannot_start = |error: io::Error| {
            Stop::CannotStart(fault_in_first_line(program).unwrap_or_else(|| error.to_string()))
        };
        let mut command = Command::new(program);
        command.args(&self.command[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.tree.spawn(&mut command).map_err(cannot_start)?;

        // A solution need not read its input, so it is no matter if this fails.
        let stdin = child.stdin.take();
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
        let output = Capture::start(child.stdout.take().map(decode), most_output + 1);
        let errors = Capture::start(child.stderr.take(), KEPT_ERROR_BYTES);
        let status = self.wait(&mut child, timeout, || output.len() > most_output);
        self.tree.kill(&mut child);
        let output = output.finish();
        let errors = errors.finish();

        // On Windows the solution gets Ctrl-C too, so its own exit then says nothing.
        if self.signals.is_interrupted() {
            return Err(Stop::Interrupted);
        }
        let status = status.map_err(cannot_start)?;
        if status.is_some_and(|status| status.code() == Some(NOT_FOUND))
            && let Some(reason) = fault_in_first_line(program)
        {
            return Err(Stop::CannotStart(reason));
        }
        let fault = match status {
            _ if output.len() > most_output => Some(Fault::EndlessOutput),
            Some(status) => (!status.success()).then_some(Fault::Exit(status)),
            None => Some(Fault::TimeOut),
        };
        Ok(Run { fault, output, errors })
    }

    /// Gives the exit status, or `None` if the program still runs.
    fn wait(
        &self,
        child: &mut Child,
        mut time_left: Duration,
        has_printed_too_much: impl Fn() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        let mut last_look = Instant::now();
        loop {
            if self.signals.take_suspension() {
                self.tree.suspend(child);
            }
            let status = child.try_wait()?;
            let is_over = time_left.is_zero() || has_printed_too_much();
            if status.is_some() || is_over || self.signals.is_interrupted() {
                return Ok(status);
            }
            thread::sleep(POLL);
            let before = std::mem::replace(&mut last_look, Instant::now());
            time_left = time_left.saturating_sub((last_look - before).min(LONGEST_POLL));
        }
    }
}

/// The first and last bytes to come through a pipe. It is always drained, so the writer never blocks.
struct Capture {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        // Left to grow, it could take twice the address space.
        let bytes = Arc::new(Mutex::new(VecDeque::with_capacity(most)));
        let kept = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut buffer = [0; 16 << 10];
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
        while !self.reader.is_finished() && started.elapsed() < CLOSING_TIME {
            thread::sleep(POLL);
        }
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes).into()).unwrap_or_default()
    }
}
