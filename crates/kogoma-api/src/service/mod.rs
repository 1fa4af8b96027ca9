//! The questions that every front end asks.

mod mate;
mod policy;
mod search;

use std::sync::Arc;

use kogoma_coach::{Card, Puzzle, Puzzles, Review, Reviewer};
use kogoma_engine::{Control, Engine};
use kogoma_records::Record;
use kogoma_rules::{Game, Position};
use kogoma_tables::Value;

pub use self::mate::{MateQuestion, Mated};
use self::policy::{Estimable, Exact};
pub use self::search::{Analysed, AnalysedLine, Scored, Searcher};
use crate::host::{Bare, Host};
use crate::{Error, Probed};

/// Probes, analyses, chooses moves, finds mates, reviews games and draws puzzles.
///
/// Every question treats tables in the same way:
///
/// - A table that takes only seconds to solve, such as Dobutsu's, is solved when it is missing or
///   damaged.
/// - Without its table, a question that must be exact fails with an error that names the mend.
///   Any other is answered by the engine.
/// - A table that is damaged, or could not be solved, always leaves a
///   [warning](Self::take_warnings).
///
/// Clones share their tables and their warnings.
///
/// ```
/// use kogoma_api::{GameChoice, Service};
///
/// let folder = tempfile::tempdir()?;
/// let service = Service::at(folder.path());
/// let game = GameChoice::default().game("kp1/3/1K1/3 b R")?;
/// assert_eq!(service.probe(&game)?.plies, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Service {
    exact: Exact,
}

impl Service {
    /// The service with the tables in `$KOGOMA_HOME`, or else in the platform's data folder.
    #[cfg(feature = "native")]
    pub fn open() -> Self {
        use crate::host::{Folder, stoppable_work};
        Self::hosted(Arc::new(Folder::new(kogoma_tables::Store::open().ok(), stoppable_work)))
    }

    /// The service with the tables in this folder.
    #[cfg(feature = "native")]
    pub fn at(folder: impl Into<std::path::PathBuf>) -> Self {
        use crate::host::{Folder, stoppable_work};
        Self::hosted(Arc::new(Folder::new(Some(kogoma_tables::Store::at(folder)), stoppable_work)))
    }

    /// The service with the engine alone.
    pub fn without_tables() -> Self {
        Self::hosted(Arc::new(Bare))
    }

    #[doc(hidden)]
    pub fn hosted(host: Arc<dyn Host>) -> Self {
        Self { exact: Exact::new(host, Control::new()) }
    }

    /// The same tables for one piece of work, which `control` stops and which has its own warnings.
    #[must_use]
    pub fn with_control(&self, control: &Control) -> Self {
        Self { exact: Exact::new(self.exact.host.clone(), control.clone()) }
    }

    /// What the user should know of the tables, since this was last asked. Each comes once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.exact.take_warnings()
    }

    /// Has the position's table ready now, so that no later search waits for it.
    pub fn prepare(&self, position: &Position) -> Result<(), Error> {
        Ok(Estimable::solving(&self.exact).prepare(position)?)
    }

    /// A position's exact value for the side to move.
    pub fn value(&self, position: &Position) -> Result<Value, Error> {
        kogoma_tables::Probe::value(&self.exact, position)?
            .ok_or_else(|| policy::uncovered(position))
    }

    /// A position's exact value, with every move ranked.
    pub fn probe(&self, game: &Game) -> Result<Probed, Error> {
        crate::probe(game, &self.exact)?.ok_or_else(|| policy::uncovered(game.position()))
    }

    /// Grades a record's main line. The engine searches `nodes` positions for each move that no
    /// table covers, and `progress` gets the moves done and the moves in all.
    pub fn review(
        &self,
        record: &Record,
        nodes: u64,
        progress: impl FnMut(usize, usize),
    ) -> Result<Review, Error> {
        Ok(self.reviewer(record, nodes).review_with(record, progress)?)
    }

    pub(crate) fn reviewer(&self, record: &Record, nodes: u64) -> Reviewer {
        Reviewer::new()
            .tables(Arc::new(Estimable::solving(&self.exact)))
            .evaluation(self.host().evaluation(record.variant()).unwrap_or_default())
            .nodes(nodes)
            .control(self.control().clone())
    }

    /// An endless supply of puzzles, which is the same for the same seed.
    pub fn puzzles(&self, seed: u64) -> Puzzles<'_> {
        Puzzles::new(&self.exact, seed).control(self.control().clone())
    }

    /// A puzzle's difficulty as a rating, estimated from how the levels fare on it.
    pub fn difficulty(&self, puzzle: &Puzzle) -> Result<i32, Error> {
        let mut engine = Engine::new();
        engine.set_hash_size(1);
        let evaluation = self.host().levels_evaluation(puzzle.position.variant());
        engine.set_evaluation(evaluation.unwrap_or_default());
        Ok(puzzle.difficulty(&mut engine, &self.exact, self.control())?)
    }

    /// Sente's longest and trickiest defences in Dobutsu, for as long as so many plies are left.
    pub fn resistance(&self, plies: u16) -> Result<Vec<Card>, Error> {
        Ok(kogoma_coach::resistance(&self.exact, plies)?)
    }

    /// What gote must know to win Dobutsu against every defence that lasts so many plies.
    pub fn repertoire(&self, plies: u16) -> Result<Vec<Card>, Error> {
        Ok(kogoma_coach::repertoire(&self.exact, plies)?)
    }

    /// The tables for a question that must be exact.
    pub(crate) fn tables(&self) -> &dyn kogoma_tables::Probe {
        &self.exact
    }

    pub(crate) fn host(&self) -> &dyn Host {
        &*self.exact.host
    }

    pub(crate) fn control(&self) -> &Control {
        &self.exact.control
    }

    /// Every move's exact value, or `None` where the engine must stand in.
    pub(crate) fn ranking(&self, game: &Game) -> Result<Option<kogoma_tables::Ranking>, Error> {
        Ok(kogoma_tables::Probe::rank(&Estimable::solving(&self.exact), game.position())?)
    }
}

impl std::fmt::Debug for Service {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Service").finish_non_exhaustive()
    }
}
