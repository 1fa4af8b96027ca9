use anyhow::Result;
use kogoma_engine::Limits;
use kogoma_records::Language;
use kogoma_rules::{Game, Variant, tr};
use serde::Serialize;

use super::{EngineArgs, up_to};
use crate::arguments::GameArgs;
use crate::terminal;

/// Long enough for every game to leave its opening.
const PLIES: usize = 60;

/// Time a fixed workload of searches, and print its node signature
#[derive(clap::Args)]
#[command(after_help = "\
The engine plays the first 60 plies of each game against itself. On one thread the
signature is the same on every machine, and changes only if the search does.

Examples:
  kogoma bench
  kogoma bench --variant heian-9x9 --depth 14 --threads 2")]
pub struct Args {
    /// Search each position this many plies deep
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = up_to(100))]
    depth: u64,

    #[command(flatten)]
    engine: EngineArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Workload {
    variant: String,
    nodes: u64,
    seconds: f64,
}

impl Workload {
    fn row(&self) -> [String; 4] {
        let speed = self.nodes as f64 / self.seconds.max(1e-6);
        [
            self.variant.clone(),
            self.nodes.to_string(),
            format!("{:.2}", self.seconds),
            format!("{speed:.0}"),
        ]
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let is_chosen = self.game.variant.is_some() || !self.game.rules.is_empty();
        let variants =
            if is_chosen { vec![self.game.variant()?] } else { Variant::builtins().collect() };
        let progress = terminal::progress_bar(tr!("searching", "探索中"), variants.len() as u64);
        let games = variants.iter().map(|variant| self.play(variant).inspect(|_| progress.inc(1)));
        let games = games.collect::<Result<Vec<_>>>()?;
        drop(progress);

        let nodes = games.iter().map(|game| game.nodes).sum();
        let seconds = games.iter().map(|game| game.seconds).sum();
        if self.json {
            terminal::print_json(
                &serde_json::json!({"games": games, "seconds": seconds, "signature": nodes}),
            );
            return Ok(());
        }
        let all = Workload { variant: tr!("all", "合計"), nodes, seconds };
        terminal::print_table(
            Language::spoken().pick(
                ["game", ">nodes", ">seconds", ">nodes/s"],
                ["ゲーム", ">局面数", ">秒", ">局面/秒"],
            ),
            games.iter().chain([&all]).map(Workload::row),
        );
        say!("{}", tr!("signature {nodes}", "シグネチャ {nodes}"));
        Ok(())
    }

    fn play(&self, variant: &Variant) -> Result<Workload> {
        let (mut engine, mut game) = (self.engine.engine(variant)?, Game::new(variant));
        let mut workload = Workload { variant: variant.to_string(), nodes: 0, seconds: 0.0 };
        for _ in 0..PLIES {
            let analysis = engine.analyse(&game, &Limits::default().depth(self.depth as u32));
            workload.nodes += analysis.nodes;
            workload.seconds += analysis.time.as_secs_f64();
            let Some(mv) = analysis.best_move() else { break };
            game.play(mv)?;
        }
        Ok(workload)
    }
}
