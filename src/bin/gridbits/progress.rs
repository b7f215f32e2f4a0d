//! Progress on standard error, shown only if that is a terminal, and wiped when it is dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn spinner() -> ProgressBar {
    styled(ProgressBar::no_length(), "{spinner} {elapsed}: {msg}")
}

pub fn bar(runs: u32) -> ProgressBar {
    styled(ProgressBar::new(runs.into()), "{bar:40} {pos} of {len} runs passed")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
