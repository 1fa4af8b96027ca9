//! Progress bars for the tables' long work.

use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;
use kogoma_rules::tr;
use kogoma_tables::Work;

use crate::terminal::progress_bar;

/// Work on some threads, which shows a bar for as long as each of its tasks runs.
pub fn watched_work(threads: usize) -> Work {
    let shown = Mutex::new(None::<ProgressBar>);
    Work::new().threads(threads).on_progress(move |progress| {
        let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
        let is_over = progress.done == progress.total;
        shown.take_if(|bar| is_over || bar.prefix() != progress.task);
        if !is_over {
            let bar = shown.get_or_insert_with(|| progress_bar(progress.task, progress.total));
            if progress.steps > 1 {
                bar.set_message(tr!("{} of {}", "{}/{}個目", progress.step, progress.steps));
            }
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        }
    })
}
