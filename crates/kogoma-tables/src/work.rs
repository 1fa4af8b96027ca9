//! How long work is run, watched and stopped.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kogoma_rules::message::{is_japanese, with_japanese};
use kogoma_rules::tr;

use crate::Error;

/// How far a task has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being done, such as `solving dobutsu`, in the language of the thread that
    /// started the work.
    pub task: &'a str,
    /// The part that is done, out of `total`.
    pub done: u64,
    /// The whole task, in units of no meaning.
    pub total: u64,
    /// Which of the tables that a solve builds is meant, from 1.
    pub step: usize,
    /// How many tables the solve builds. It is 1 for all other work.
    pub steps: usize,
}

type Watcher = dyn Fn(Progress<'_>) + Send + Sync;

/// The threads, the progress callback and the stop flag of a solve, a
/// verification or a census. The default uses every core, in silence.
///
/// ```
/// use kogoma_rules::Variant;
/// use kogoma_tables::{Store, Table, Work};
///
/// let heian = Variant::builtin("heian-8x8")?.with_rule("bare-king", "off")?;
/// let work = Work::new().threads(2).on_progress(|progress| {
///     println!("{}, {} of {}", progress.task, progress.step, progress.steps);
/// });
/// let folder = tempfile::tempdir()?;
/// Store::at(folder.path()).solve(&Table::ending(&heian, "KGvK")?, &work)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Work {
    threads: usize,
    watcher: Option<Arc<Watcher>>,
    stop: Arc<AtomicBool>,
    /// How many tables of the solve come before this one, and how many after it.
    place: (usize, usize),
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

    /// The same work, for one of several tables.
    pub(crate) fn at(&self, before: usize, after: usize) -> Self {
        Self { place: (before, after), ..self.clone() }
    }

    /// Tells the watcher, and fails if the work should stop.
    pub(crate) fn report(&self, task: &str, done: u64, total: u64) -> Result<(), Error> {
        if let Some(watcher) = &self.watcher {
            let (step, steps) = (self.place.0 + 1, self.place.0 + 1 + self.place.1);
            watcher(Progress { task, done: done.min(total), total, step, steps });
        }
        if self.stop.load(Ordering::Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    /// Runs a job on a pool of its own, which rayon's iterators then use. Its threads speak the
    /// caller's language.
    pub(crate) fn run<T: Send>(
        &self,
        job: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let japanese = is_japanese();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
        let run = |thread: rayon::ThreadBuilder| with_japanese(japanese, || thread.run());
        pool.build_scoped(run, |pool| pool.install(job)).map_err(|cause| {
            Error::TooLarge(tr!(
                "cannot start the threads: {cause}",
                "スレッドを起動できません: {cause}"
            ))
        })?
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work").field("threads", &self.threads).finish_non_exhaustive()
    }
}
