//! Holding back Ctrl-C and its like while a child runs, so that it can be ended first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const HANG_UP: &[i32] = &[consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

pub struct Signals {
    act_at_once: Arc<AtomicBool>,
    /// The signal that is being held back, or 0.
    pending: Arc<AtomicUsize>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let (act_at_once, pending) = (Arc::new(AtomicBool::new(true)), Arc::default());
        let ignored = ignored_signals();
        let is_heeded = |signal: &&i32| ignored >> (**signal - 1) & 1 == 0;
        for &signal in consts::TERM_SIGNALS.iter().chain(HANG_UP).filter(is_heeded) {
            flag::register_usize(signal, Arc::clone(&pending), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&act_at_once))?;
        }
        Ok(Self { act_at_once, pending })
    }

    /// Runs `work`, which should end soon once [`is_pending`](Self::is_pending). Then the signal
    /// ends this process.
    pub fn hold_back<R>(&self, work: impl FnOnce() -> R) -> R {
        self.act_at_once.store(false, SeqCst);
        let result = work();
        self.act_at_once.store(true, SeqCst);
        if let signal @ 1.. = self.pending.load(SeqCst) as i32 {
            let _else_exit = low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
        result
    }

    pub fn is_pending(&self) -> bool {
        self.pending.load(SeqCst) != 0
    }
}

/// The signals that something like `nohup` has asked to ignore, with signal 1 in the lowest bit. They
/// are known on Linux alone.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
