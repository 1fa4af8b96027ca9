use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use kogoma_engine::{Analysis, Control, Limits, Line, Score};
use kogoma_records::notation;
use kogoma_rules::{Game, Move};
use kogoma_tables::{Probe, Store};
use serde_json::{Value, json};

use super::{EngineArgs, up_to};
use crate::arguments::PositionArgs;
use crate::terminal::{self, BOLD, DIM};

const USUAL_TIME: Duration = Duration::from_secs(1);
/// The moves of a line that fit a terminal's row.
const SHOWN_MOVES: usize = 9;

/// Show the engine's best moves and its view of a position
#[derive(clap::Args)]
#[command(after_help = "\
Scores are the mover's, in hundredths of a pawn; a win or a loss counts plies.

Examples:
  kogoma analyse --variant heian-9x9
  kogoma analyse --variant shogi 'startpos moves 7g7f 3c3d' --multipv 3 --movetime 5000
  kogoma analyse - --nodes 100000 --json < positions.sfen")]
pub struct Args {
    /// Search this many plies deep
    #[arg(long, value_name = "N", value_parser = up_to(100))]
    depth: Option<u64>,

    /// Search this many positions
    #[arg(long, value_name = "N", value_parser = up_to(1 << 50))]
    nodes: Option<u64>,

    /// Search for this long [default: 1000, unless another limit is given]
    #[arg(long, value_name = "MS", value_parser = up_to(1 << 50))]
    movetime: Option<u64>,

    /// Show this many of the best moves
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(10_000))]
    multipv: u64,

    /// Search even where a table has the answer
    #[arg(long)]
    no_tables: bool,

    #[command(flatten)]
    engine: EngineArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let store = Store::open().ok().filter(|_| !self.no_tables);
        let tables = store.map(|store| Arc::new(store) as Arc<dyn Probe>);
        self.position.for_each(self.json, |game| {
            // The engine would search past a damaged table, but the user should hear of it.
            tables.as_ref().map(|tables| tables.value(game.position())).transpose()?;
            let mut engine = self.engine.engine(game.variant())?;
            engine.set_multipv(self.multipv as usize);
            engine.set_tables(tables.clone());

            let progress = terminal::progress_bar("searching", self.depth.unwrap_or(0));
            let analysis = engine.analyse_with(&game, &self.limits(), &Control::new(), |so_far| {
                progress.set_position(so_far.depth.into());
            });
            drop(progress);
            if self.json {
                terminal::print_json(&to_json(&game, &analysis))
            } else {
                print_text(&game, &analysis)
            }
            Ok(())
        })
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.depth = self.depth.map(|depth| depth as u32);
        limits.nodes = self.nodes;
        limits.movetime = self.movetime.map(Duration::from_millis);
        if limits == Limits::default() { limits.movetime(USUAL_TIME) } else { limits }
    }
}

fn to_json(game: &Game, analysis: &Analysis) -> Value {
    let lines = analysis.lines.iter().filter(|line| !line.moves.is_empty());
    json!({
        "variant": game.variant().name(),
        "sfen": game.position().sfen(),
        "best": analysis.best_move(),
        "score": score_json(analysis.score()),
        "lines": lines.map(|line| json!({"score": score_json(line.score), "moves": line.moves})).collect::<Vec<_>>(),
        "exact": analysis.exact,
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "time_ms": analysis.time.as_millis() as u64,
        "outcome": game.outcome(),
    })
}

fn score_json(score: Score) -> Value {
    let (result, plies) = match score {
        Score::Win(plies) => (Some("win"), Some(plies)),
        Score::Loss(plies) => (Some("loss"), Some(plies)),
        Score::Draw => (Some("draw"), None),
        Score::Estimate(_) => (None, None),
    };
    json!({"centipawns": score.centipawns(), "result": result, "plies": plies})
}

fn print_text(game: &Game, analysis: &Analysis) {
    if let Some(outcome) = game.outcome() {
        return say!("The game is over: {outcome}.");
    }
    say!("{BOLD}{}{BOLD:#}, {} to move", game.variant(), game.position().turn());
    let row = |line: &Line| {
        let first =
            notation::japanese(game.position(), line.moves[0], game.moves().last().copied());
        let shown: Vec<String> = line.moves.iter().take(SHOWN_MOVES).map(Move::to_string).collect();
        [line.score.to_string(), first, shown.join(" ")]
    };
    terminal::print_table([">score", "move", "line"], analysis.lines.iter().map(row));
    if analysis.exact {
        return say!("{DIM}Exact values, not estimates{DIM:#}");
    }
    let Analysis { depth, nodes, time, .. } = analysis;
    say!("{DIM}Depth {depth}, {nodes} positions in {:.2} s{DIM:#}", time.as_secs_f64());
}
