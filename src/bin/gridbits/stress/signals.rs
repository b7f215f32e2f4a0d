//! Putting off Ctrl-C, Ctrl-Z and their like, so that the solution is ended or stopped first, and a
//! failure that was found is still reported.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::{consts, flag};

#[cfg(unix)]
const INTERRUPTS: &[i32] = &[consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(not(unix))]
const INTERRUPTS: &[i32] = &[consts::SIGINT];

/// How long an interrupt can be put off by a long search for the smallest fence, or a blocked write.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct Signals {
    /// The signal that is to end this process, or 0.
    interrupt: Arc<AtomicUsize>,
    suspension: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        let ignored = ignored_signals();
        let is_heeded = |signal: &i32| ignored & (1 << (signal - 1)) == 0;
        for signal in INTERRUPTS.iter().copied().filter(is_heeded) {
            flag::register_usize(signal, Arc::clone(&signals.interrupt), signal as usize)?;
        }
        #[cfg(unix)]
        {
            // While SIGCHLD is ignored, children leave no exit status. Any handler undoes that.
            flag::register(consts::SIGCHLD, Arc::default())?;
            if is_heeded(&consts::SIGTSTP) {
                flag::register(consts::SIGTSTP, Arc::clone(&signals.suspension))?;
            }
        }
        let watched = signals.clone();
        thread::spawn(move || {
            while !watched.is_interrupted() {
                thread::sleep(Duration::from_millis(100));
            }
            thread::sleep(GRACE);
            watched.exit_if_interrupted();
        });
        Ok(signals)
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(SeqCst) != 0
    }

    /// Whether Ctrl-Z was pressed since the last call.
    pub fn take_suspension(&self) -> bool {
        self.suspension.swap(false, SeqCst)
    }

    /// Ends this process as the interrupt would have, so that a shell stops its script too.
    pub fn exit_if_interrupted(&self) {
        /// `STATUS_CONTROL_C_EXIT`. Raising the signal again would look like a crash on Windows.
        const WINDOWS_CTRL_C: i32 = 0xC000_013A_u32 as i32;

        let signal @ 1.. = self.interrupt.load(SeqCst) as i32 else { return };
        if cfg!(windows) {
            process::exit(WINDOWS_CTRL_C);
        }
        let _else_exit = signal_hook::low_level::emulate_default_handler(signal);
        process::exit(128 + signal);
    }
}

/// The signals that something like `nohup` has asked to ignore, with signal 1 in the lowest bit. They
/// are known on Linux alone.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
