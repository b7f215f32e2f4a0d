//! Standard output.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use gridbits::judge::Sink;

use crate::failure::Failure;

/// What text is rendered into on its way out.
pub const BUFFER: usize = 64 << 10;

/// Standard output, without the line buffer that would search and split every write.
pub fn stdout() -> io::Result<BufWriter<File>> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
    Ok(BufWriter::new(handle.into()))
}

/// Writes to `out` what `render` gives its sink, up to the first error.
pub fn write(
    out: &mut dyn Write,
    render: impl FnOnce(&mut Sink<'_>) -> Result<(), gridbits::Error>,
) -> Result<(), Failure> {
    let mut written = Ok(());
    render(&mut |text| {
        if written.is_ok() {
            written = out.write_all(text);
        }
    })?;
    Ok(written?)
}
