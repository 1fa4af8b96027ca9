use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, drawn only on a terminal and cleared when it is dropped.
pub fn progress_bar(task: impl Into<String>, steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {bar:32.green/dim} {percent:>3}% {elapsed} {msg}")
            .expect("the template is valid")
            .progress_chars("━╸─");
    let bar = ProgressBar::new(steps).with_style(style).with_prefix(task.into());
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}
