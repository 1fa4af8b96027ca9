//! How long work is run, watched and stopped.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

/// How far a task has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being done, such as `solving dobutsu`.
    pub task: &'a str,
    /// The part that is done, out of `total`.
    pub done: u64,
    /// The whole task, in units of no meaning.
    pub total: u64,
}

type Watcher = dyn Fn(Progress<'_>) + Send + Sync;

/// The threads, the progress callback and the stop flag of a solve, a
/// verification or a census. The default uses every core, in silence.
#[derive(Clone, Default)]
pub struct Work {
    threads: usize,
    watcher: Option<Arc<Watcher>>,
    stop: Arc<AtomicBool>,
}

impl Work {
    /// Every core, in silence.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads; 0 means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Calls a function now and then, from any of the working threads.
    #[must_use]
    pub fn on_progress(self, watcher: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// Ends the work with [`Error::Stopped`] soon after the flag is raised.
    #[must_use]
    pub fn stop_flag(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Tells the watcher, and fails if the work should stop.
    pub(crate) fn report(&self, task: &str, done: u64, total: u64) -> Result<(), Error> {
        if let Some(watcher) = &self.watcher {
            watcher(Progress { task, done: done.min(total), total });
        }
        if self.stop.load(Ordering::Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    /// Runs a job on a pool of its own, which rayon's iterators then use.
    pub(crate) fn run<T: Send>(
        &self,
        job: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|cause| Error::TooLarge(format!("cannot start the threads: {cause}")))?
            .install(job)
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work").field("threads", &self.threads).finish_non_exhaustive()
    }
}
