use std::time::Duration;

use anyhow::Result;
use kogoma_api::{Analysed, AnalysedLine, Service};
use kogoma_engine::Limits;
use kogoma_records::Language;
use kogoma_rules::{Game, Move, tr};

use super::{EngineArgs, up_to};
use crate::arguments::PositionArgs;
use crate::commands::tables::SupplyArgs;
use crate::terminal::{self, BOLD, DIM, words};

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
        let service = match self.no_tables {
            true => Service::without_tables(),
            false => SupplyArgs::default().service(),
        };
        self.position.for_each(self.json, |game| {
            let mut searcher = service.searcher();
            self.engine.set_up(searcher.engine(), game.variant())?;
            searcher.engine().set_multipv(self.multipv as usize);
            // Neither a solve nor loading a net counts against --movetime.
            service.prepare(game.position())?;
            searcher.engine().prepare(game.variant());

            let progress =
                terminal::progress_bar(tr!("searching", "探索中"), self.depth.unwrap_or(0));
            let analysed = searcher.analyse(&game, &self.limits(), |so_far| {
                progress.set_position(so_far.depth.into());
            })?;
            drop(progress);
            terminal::warn(&service);
            if self.json {
                terminal::print_json(&analysed)
            } else {
                print_text(&game, &analysed)
            }
            Ok(())
        })
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.depth = self.depth.map(|depth| depth as u32);
        limits.nodes = self.nodes;
        limits.movetime = self.movetime.map(Duration::from_millis);
        limits
    }
}

fn print_text(game: &Game, analysed: &Analysed) {
    if let Some(outcome) = game.outcome() {
        return say!(
            "{}",
            tr!("The game is over: {}.", "対局は終わっています: {}。", outcome.spoken())
        );
    }
    say!(
        "{}",
        tr!(
            "{BOLD}{}{BOLD:#}, {} to move",
            "{BOLD}{}{BOLD:#}、{}の番",
            game.variant(),
            game.position().turn().spoken()
        )
    );
    let row = |line: &AnalysedLine| {
        let shown: Vec<String> = line.moves.iter().take(SHOWN_MOVES).map(Move::to_string).collect();
        [words::score(line.score), words::next_move(game, line.moves[0]), shown.join(" ")]
    };
    let headings =
        Language::spoken().pick([">score", "move", "line"], [">評価", "指し手", "読み筋"]);
    terminal::print_table(headings, analysed.lines.iter().map(row));
    if analysed.exact {
        return say!(
            "{}",
            tr!(
                "{DIM}Exact values, not estimates{DIM:#}",
                "{DIM}推定ではなく、正確な値です{DIM:#}"
            )
        );
    }
    let Analysed { depth, nodes, time_ms, .. } = analysed;
    say!(
        "{}",
        tr!(
            "{DIM}Depth {depth}, {nodes} positions in {:.2} s{DIM:#}",
            "{DIM}深さ{depth}、{nodes}局面、{:.2}秒{DIM:#}",
            *time_ms as f64 / 1000.0
        )
    );
}
