//! Starting, stopping and killing a program together with its descendants.
//!
//! On Unix a program runs in a process group of its own. On Linux this process is also a subreaper:
//! descendants that leave the group become its children when their parents die. Elsewhere they are
//! found through the program, so only while it still runs.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal, WaitOptions};

pub struct ProcessTree {
    /// Children from before this program was executed, such as a shell's `>(tee log)`.
    #[cfg(unix)]
    inherited: Vec<Pid>,
}

#[cfg(unix)]
impl ProcessTree {
    pub fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _groups_are_still_killed = process::set_child_subreaper(Some(process::getpid()));
        Self { inherited: children() }
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        // HackerRank's templates write their answer to this file.
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.env("OUTPUT_PATH", "/dev/stdout").spawn()
    }

    /// Stops the group and then this process, and returns once both run again. The terminal
    /// sends Ctrl-Z to its foreground group alone.
    pub fn suspend(&self, child: &Child) {
        let _may_be_gone = process::kill_process_group(Pid::from_child(child), Signal::STOP);
        let _else_go_on = signal_hook::low_level::raise(signal_hook::consts::SIGSTOP);
        let _may_be_gone = process::kill_process_group(Pid::from_child(child), Signal::CONT);
    }

    pub fn kill(&self, child: &mut Child) {
        let _may_be_gone = process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _may_be_gone = child.kill().and_then(|()| child.wait());
        // This fails, and saves reading /proc, if there is no child at all.
        while process::wait(WaitOptions::NOHANG).is_ok() {
            let mut orphans = children();
            orphans.retain(|&pid| {
                !self.inherited.contains(&pid) && process::kill_process(pid, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                return;
            }
            for orphan in orphans {
                let _may_be_gone = process::waitpid(Some(orphan), WaitOptions::empty());
            }
        }
    }
}

/// None where there is no `/proc`.
#[cfg(unix)]
fn children() -> Vec<Pid> {
    let own = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = std::fs::read(entry.path().join("stat")).ok()?;
        // The program's name, in brackets, may hold anything. Its state and its parent follow.
        let fields = status.rsplit(|&byte| byte == b')').next()?;
        (fields.split(|&byte| byte == b' ').nth(2)? == own.as_bytes()).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

#[cfg(not(unix))]
impl ProcessTree {
    pub fn new() -> Self {
        Self {}
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    /// Windows has no job control.
    pub fn suspend(&self, _: &Child) {}

    pub fn kill(&self, child: &mut Child) {
        // `Child::kill` would end a launcher such as `cmd /c`, and leave the solution running.
        if let Ok(None) = child.try_wait() {
            let pid = child.id().to_string();
            let _else_kill = Command::new("taskkill").args(["/T", "/F", "/PID", &pid]).output();
        }
        let _may_be_gone = child.kill().and_then(|()| child.wait());
    }
}
