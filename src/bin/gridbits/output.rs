//! Standard output, and progress on standard error.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Standard output, without the line buffer that would search and split every write. All that goes
/// there is ASCII, which a Windows console shows rightly in any code page.
pub fn stdout() -> io::Result<BufWriter<File>> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
    Ok(BufWriter::new(handle.into()))
}

pub fn print(text: &[u8]) -> io::Result<()> {
    stdout()?.get_mut().write_all(text)
}

pub fn spinner() -> ProgressBar {
    progress(ProgressBar::no_length(), "{spinner} {elapsed}: {msg}")
}

pub fn bar(runs: u32) -> ProgressBar {
    progress(ProgressBar::new(runs.into()), "{bar:40} runs: {pos} of {len}")
}

/// It shows only on a terminal, and is wiped when it is dropped.
fn progress(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
