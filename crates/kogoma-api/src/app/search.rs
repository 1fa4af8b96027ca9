//! Opponents' moves, and what every move is worth.

use kogoma_engine::{Engine, Level, Limits, Line, Score};
use kogoma_rules::Game;
use kogoma_tables::{Value, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::GameSpec;
use super::words::NamedMove;
use super::{Code, Context, Error};

const USUAL_NODES: u64 = 600_000;
const MOST_NODES: u64 = 2_000_000;
const HASH_MEBIBYTES: usize = 8;
/// How many moves the engine ranks. A table ranks them all.
const ENGINE_LINES: usize = 5;
/// How many moves of a continuation are written out.
const LINE_PLIES: usize = 6;

/// An exact result, or else the engine's estimate.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
pub(super) struct Worth {
    #[schema(value_type = Option<String>, example = "win")]
    result: Option<Verdict>,
    /// Until the game is over.
    plies: Option<u32>,
    /// In hundredths of a pawn.
    score: Option<i32>,
}

impl From<Value> for Worth {
    fn from(value: Value) -> Self {
        Self { result: Some(value.result()), plies: value.plies().map(Into::into), score: None }
    }
}

impl From<Score> for Worth {
    fn from(score: Score) -> Self {
        let ends = |result, plies| Self { result: Some(result), plies, score: None };
        match score {
            Score::Win(plies) => ends(Verdict::Win, Some(plies)),
            Score::Loss(plies) => ends(Verdict::Loss, Some(plies)),
            Score::Draw => ends(Verdict::Draw, None),
            Score::Estimate(score) => Self { score: Some(score), ..Self::default() },
        }
    }
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Source {
    Table,
    Engine,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ReplyRequest {
    game: GameSpec,
    /// `1` to `8`, or `best`.
    level: String,
    seed: u64,
    /// More than 2,000,000 counts as that many.
    nodes: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Reply {
    /// A move, or `win` to declare an impasse.
    usi: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct EvaluateRequest {
    game: GameSpec,
    /// More than 2,000,000 counts as that many.
    nodes: Option<u64>,
    /// Fail rather than use the engine.
    #[serde(default)]
    exact: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Evaluation {
    source: Source,
    #[serde(flatten)]
    worth: Worth,
    /// Best first.
    moves: Vec<Candidate>,
}

#[derive(Serialize, ToSchema)]
struct Candidate {
    #[serde(flatten)]
    name: NamedMove,
    #[serde(flatten)]
    worth: Worth,
    /// The best play after it.
    line: Vec<String>,
}

fn engine(game: &Game, context: Context) -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_size(HASH_MEBIBYTES);
    engine.set_evaluation(context.host.evaluation(game.variant()));
    engine.set_tables(Some(context.host.tables()));
    engine
}

fn limits(nodes: Option<u64>) -> Limits {
    Limits::default().nodes(nodes.unwrap_or(USUAL_NODES).clamp(1, MOST_NODES))
}

pub(super) fn reply(request: ReplyRequest, context: Context) -> Result<Reply, Error> {
    let game = request.game.unfinished_game()?;
    let level: Level = request.level.parse().map_err(|e| Error::new(Code::BadRequest, e))?;
    if level == Level::BEST {
        // The engine would search in place of a table that is on its way, and so not be perfect.
        context.host.tables().value(game.position())?;
    }
    let (limits, seed) = (limits(request.nodes), request.seed);
    let analysis =
        engine(&game, context).choose_with(&game, level, &limits, seed, context.control, |_| {});
    let mv = analysis.best_move().ok_or_else(|| Error::new(Code::Internal, "no move was found"))?;
    Ok(Reply { usi: mv.to_string() })
}

pub(super) fn evaluate(request: EvaluateRequest, context: Context) -> Result<Evaluation, Error> {
    let game = request.game.unfinished_game()?;
    if let Some(exact) = from_table(&game, context)? {
        return Ok(exact);
    }
    if request.exact {
        return Err(Error::new(Code::NoTable, "no table covers this position"));
    }
    let mut engine = engine(&game, context);
    engine.set_multipv(ENGINE_LINES);
    let analysis = engine.analyse_with(&game, &limits(request.nodes), context.control, |_| {});
    let ranked = |line: &Line| candidate(&game, &line.moves, line.score.into(), context);
    let moves = analysis.lines.iter().filter_map(ranked).collect();
    Ok(Evaluation { source: Source::Engine, worth: analysis.score().into(), moves })
}

fn from_table(game: &Game, context: Context) -> Result<Option<Evaluation>, Error> {
    let Some(ranking) = context.host.tables().rank(game.position())? else { return Ok(None) };
    let moves =
        ranking.moves.iter().filter_map(|m| candidate(game, &[m.mv], m.value.into(), context));
    Ok(Some(Evaluation {
        source: Source::Table,
        worth: ranking.value.into(),
        moves: moves.collect(),
    }))
}

fn candidate(
    game: &Game,
    moves: &[kogoma_rules::Move],
    worth: Worth,
    context: Context,
) -> Option<Candidate> {
    let shown = &moves[..moves.len().min(1 + LINE_PLIES)];
    let named =
        NamedMove::line(context.language, game.position(), game.moves().last().copied(), shown);
    let mut named = named.into_iter();
    Some(Candidate { name: named.next()?, worth, line: named.map(|mv| mv.notation).collect() })
}
