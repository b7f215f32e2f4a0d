//! Making sure that a program's descendants end with it.

pub use platform::Family;

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// A program runs in a process group of its own. On Linux, descendants that leave the group fall
    /// to this process when their parents die, and are found there.
    pub struct Family {
        /// Children from before this program was executed, such as a shell's `>(tee log)`.
        inherited: Vec<Pid>,
    }

    impl Family {
        pub fn adopt_orphans() -> Self {
            #[cfg(target_os = "linux")]
            let _groups_are_still_killed = process::set_child_subreaper(Some(process::getpid()));
            Self { inherited: children() }
        }

        pub fn prepare(command: &mut Command) {
            // HackerRank's templates write their answer to this file.
            command.process_group(0).env("OUTPUT_PATH", "/dev/stdout");
        }

        pub fn end(&self, child: &mut Child) {
            let _may_be_gone = process::kill_process_group(Pid::from_child(child), Signal::KILL);
            let _may_be_gone = child.kill().and_then(|()| child.wait());
            // This fails, and saves reading /proc, if there is no child at all.
            while process::wait(WaitOptions::NOHANG).is_ok() {
                let mut orphans = children();
                orphans.retain(|&pid| {
                    !self.inherited.contains(&pid)
                        && process::kill_process(pid, Signal::KILL).is_ok()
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
}

#[cfg(not(unix))]
mod platform {
    use std::process::{Child, Command};

    /// Only the program itself is ended.
    pub struct Family;

    impl Family {
        pub fn adopt_orphans() -> Self {
            Self
        }

        pub fn prepare(_: &mut Command) {}

        pub fn end(&self, child: &mut Child) {
            let _may_be_gone = child.kill().and_then(|()| child.wait());
        }
    }
}
