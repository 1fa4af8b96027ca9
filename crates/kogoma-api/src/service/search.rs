//! Analysis, and an opponent's moves.

use std::sync::Arc;
use std::time::Duration;

use kogoma_coach::ReviewedMove;
use kogoma_engine::{Analysis, Engine, Level, Limits, Score};
use kogoma_rules::{Game, Move, Outcome};
use kogoma_tables::{Value, Verdict};
use serde::Serialize;
use utoipa::ToSchema;

use super::Service;
use super::policy::Estimable;
use crate::{Error, schema};

/// How long an analysis takes if nothing limits it.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// A worth for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Scored {
    /// In hundredths of a pawn. A win counts 32,000 less its plies.
    pub centipawns: i32,
    /// `win`, `draw` or `loss`, where the end is certain.
    #[schema(value_type = Option<schema::Verdict>)]
    pub result: Option<Verdict>,
    /// The plies within which a win or a loss comes.
    pub plies: Option<u32>,
}

impl From<Score> for Scored {
    fn from(score: Score) -> Self {
        let result = match score {
            Score::Win(_) => Some(Verdict::Win),
            Score::Loss(_) => Some(Verdict::Loss),
            Score::Draw => Some(Verdict::Draw),
            Score::Estimate(_) => None,
        };
        Self { centipawns: score.centipawns(), result, plies: score.plies() }
    }
}

impl From<Value> for Scored {
    fn from(value: Value) -> Self {
        let plies = value.remoteness().into();
        Self::from(match value.result() {
            Verdict::Win => Score::Win(plies),
            Verdict::Loss => Score::Loss(plies),
            Verdict::Draw => Score::Draw,
        })
    }
}

impl Scored {
    /// What the best move was worth to a reviewed move's player.
    pub fn before(mv: &ReviewedMove) -> Self {
        Self::reviewed(mv.before, mv.plies_before, mv.score_before)
    }

    /// What a reviewed move was worth to its player.
    pub fn after(mv: &ReviewedMove) -> Self {
        Self::reviewed(mv.after, mv.plies_after, mv.score_after)
    }

    fn reviewed(exact: Option<Verdict>, plies: Option<u32>, centipawns: i32) -> Self {
        let proven = plies.map(|_| if centipawns > 0 { Verdict::Win } else { Verdict::Loss });
        Self { centipawns, result: exact.or(proven), plies }
    }
}

/// The answer of `analyse`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Analysed {
    /// The game's name.
    pub variant: String,
    /// The position.
    pub sfen: String,
    /// The move to play, unless the game is over.
    #[schema(value_type = Option<String>)]
    pub best: Option<Move>,
    /// The position's worth.
    pub score: Scored,
    /// The best moves' lines, best first. A finished game has none.
    pub lines: Vec<AnalysedLine>,
    /// Whether the scores come from a table or the rules, not from a search.
    pub exact: bool,
    /// The depth of the search, in plies.
    pub depth: u32,
    /// The positions searched.
    pub nodes: u64,
    /// How long the search took.
    pub time_ms: u64,
    /// How the game has ended, if it has.
    #[schema(value_type = Option<schema::Outcome>)]
    pub outcome: Option<Outcome>,
}

/// A move, the best play after it, and what that is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct AnalysedLine {
    /// Its worth, the first move counted.
    pub score: Scored,
    /// At least one move.
    #[schema(value_type = Vec<String>)]
    pub moves: Vec<Move>,
}

impl Analysed {
    fn new(game: &Game, analysis: Analysis) -> Self {
        let (best, score) = (analysis.best_move(), analysis.score().into());
        let lines = analysis.lines.into_iter().filter(|line| !line.moves.is_empty());
        Self {
            variant: game.variant().name().into(),
            sfen: game.position().sfen(),
            best,
            score,
            lines: lines
                .map(|it| AnalysedLine { score: it.score.into(), moves: it.moves })
                .collect(),
            exact: analysis.exact,
            depth: analysis.depth,
            nodes: analysis.nodes,
            time_ms: analysis.time.as_millis() as u64,
            outcome: game.outcome(),
        }
    }
}

/// An engine with the service's tables and nets, which remembers its searches from move to move.
///
/// ```
/// use kogoma_api::{GameChoice, Service};
/// use kogoma_engine::Limits;
///
/// let game = GameChoice::default().game("4k4/9/4P4/9/9/9/9/9/4K4 b G")?;
/// let mut searcher = Service::without_tables().searcher();
/// searcher.engine().set_multipv(2);
/// let analysed = searcher.analyse(&game, &Limits::default().depth(3), |_| {})?;
/// assert_eq!((analysed.lines.len(), analysed.score.plies), (2, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Searcher {
    service: Service,
    engine: Engine,
    tables: Estimable,
}

impl Service {
    /// Something to analyse and to choose moves with.
    pub fn searcher(&self) -> Searcher {
        let tables = Estimable::solving(&self.exact);
        Searcher { service: self.clone(), engine: self.engine(), tables }
    }

    /// An engine that uses the tables at hand, and never waits for a solve. It suits a game on the
    /// clock, before which [`prepare`](Self::prepare) can be called.
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new();
        engine.set_tables(Some(Arc::new(Estimable::at_hand(&self.exact))));
        engine
    }
}

impl Searcher {
    /// The engine, to set its threads, its hash table, its lines and its evaluation.
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Finds the best moves, for a second if `limits` are empty. `report` gets each iteration.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: &Limits,
        report: impl FnMut(&Analysis),
    ) -> Result<Analysed, Error> {
        self.prepare(game, Level::BEST)?;
        let usual = Limits::default().movetime(USUAL_TIME);
        let limits = if *limits == Limits::default() { &usual } else { limits };
        let analysis = self.engine.analyse_with(game, limits, self.service.control(), report);
        Ok(Analysed::new(game, analysis))
    }

    /// The move of an opponent of this level, unless the game is over.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: &Limits,
        seed: u64,
    ) -> Result<Option<Move>, Error> {
        self.prepare(game, level)?;
        let control = self.service.control();
        Ok(self.engine.choose_with(game, level, limits, seed, control, |_| {}).best_move())
    }

    fn prepare(&mut self, game: &Game, level: Level) -> Result<(), Error> {
        let evaluation = match level.number() {
            Some(_) => self.service.host().levels_evaluation(game.variant()),
            None => self.service.host().evaluation(game.variant()),
        };
        if let Some(evaluation) = evaluation {
            self.engine.set_evaluation(evaluation);
        }
        // The numbered levels use no table.
        if level.number().is_none() {
            self.tables.prepare(game.position())?;
        }
        Ok(())
    }
}
