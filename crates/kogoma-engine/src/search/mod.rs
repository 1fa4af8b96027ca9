//! The alpha-beta search, one for all games.
//!
//! [`root`] deepens, [`node`] and [`moves`] search one node, and [`quiescence`] goes past the
//! horizon. Threads run the same search and help each other only through the [`transposition`] table.

mod allowance;
mod exchange;
mod history;
mod learning;
mod margins;
mod moves;
mod node;
mod picker;
mod quiescence;
mod root;
mod scene;
mod tactics;
mod timer;
mod transposition;
mod worker;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Game, Move, with_raw};

use self::history::History;
pub(crate) use self::timer::{TimeSource, Timer, system_time};
use self::transposition::Transpositions;
use self::worker::Worker;
use crate::eval::Knowledge;
use crate::exact::Oracle;
use crate::score::Value;
use crate::{Analysis, Control, Limits};

/// The longest line, extensions and quiescence included.
pub(crate) const MAX_PLY: usize = 120;
const MAX_DEPTH: u32 = 100;
/// The most that a root move's value may be shifted.
pub(crate) const MAX_BIAS: Value = 2_000;

pub(crate) type Report<'a> = &'a mut dyn FnMut(&Analysis);

/// What to search.
pub(crate) struct Job<'a> {
    pub game: &'a Game,
    /// The legal moves to choose from, at least one, each with the bias on its value.
    pub moves: &'a [(Move, Value)],
    pub multipv: usize,
    pub limits: &'a Limits,
    pub control: &'a Control,
    pub knowledge: &'a Knowledge,
    pub oracle: Option<&'a Oracle<'a>>,
}

/// What one search leaves for the next.
pub(crate) struct Memory {
    transpositions: Transpositions,
    /// One for each thread.
    histories: Vec<History>,
}

/// What the threads of one search have in common.
struct Shared<'a> {
    job: &'a Job<'a>,
    transpositions: &'a Transpositions,
    nodes: AtomicU64,
    finished: AtomicBool,
}

/// Calls the helpers off, even if the main thread unwinds from a caller's callback.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Memory {
    pub(crate) fn new(hash_bytes: usize, threads: usize) -> Self {
        let histories = std::iter::repeat_with(History::new).take(threads.max(1)).collect();
        Self { transpositions: Transpositions::new(hash_bytes), histories }
    }

    pub(crate) fn clear(&mut self) {
        self.transpositions.clear();
        self.histories.fill_with(History::new);
    }

    pub(crate) fn search(&mut self, job: &Job, timer: Timer, report: Report) -> Analysis {
        let position = job.game.position();
        if let Some((tables, board)) = position.compact() {
            return self.search_board((tables, &board), job, timer, report);
        }
        with_raw!(position, |tables, board| self.search_board((tables, board), job, timer, report))
    }

    fn search_board<B: Bits>(
        &mut self,
        root: (&Tables<B>, &Board<B>),
        job: &Job,
        timer: Timer,
        report: Report,
    ) -> Analysis {
        self.transpositions.age();
        let shared = &Shared {
            job,
            transpositions: &self.transpositions,
            nodes: 0.into(),
            finished: false.into(),
        };
        let (main, helpers) = self.histories.split_first_mut().expect("there is a main thread");
        let lead = || Worker::new(shared, root, main, Some(timer)).deepen(root.1, report);
        if helpers.is_empty() {
            return lead();
        }
        thread::scope(|scope| {
            let _dismissal = Dismissal(&shared.finished);
            for history in helpers {
                let help =
                    move || Worker::new(shared, root, history, None).deepen(root.1, &mut |_| {});
                // Where no thread can be had, the search goes on without it.
                let _ = crate::search_thread().spawn_scoped(scope, help);
            }
            lead()
        })
    }
}
