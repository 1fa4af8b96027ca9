//! The opponent, which also gives the hints.

use std::sync::Arc;

use anyhow::{Context, Result};
use kogoma_engine::{Engine, Level, Limits, Score};
use kogoma_rules::{Game, Move};
use kogoma_tables::{Probe, Store};

use crate::{commands::tables::watched_work, terminal};

pub struct Computer {
    pub level: Level,
    engine: Engine,
    limits: Limits,
    seed: u64,
    threads: usize,
    /// `None` once the tables have failed, after which it searches.
    tables: Option<Store>,
}

impl Computer {
    pub fn new(level: Level, limits: Limits, seed: u64, threads: usize) -> Self {
        let mut engine = Engine::new();
        engine.set_threads(threads);
        let mut computer = Self { level, engine, limits, seed, threads, tables: None };
        computer.use_tables(Store::open());
        computer
    }

    /// Its move in a game that has not ended.
    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        if self.level == Level::BEST {
            self.ready_table(game);
        }
        let chosen = self.engine.choose(game, self.level, &self.limits, self.seed);
        chosen.context("the computer found no move")
    }

    /// The best move that it can find, and what it expects of it.
    pub fn hint(&mut self, game: &Game) -> Result<(Move, String)> {
        self.ready_table(game);
        let analysis = self.engine.analyse(game, &self.limits);
        let prospect = match analysis.score() {
            Score::Win(1) => "It wins at once.".into(),
            Score::Win(plies) => format!("It wins within {plies} plies."),
            Score::Loss(plies) => {
                format!("Best play beats it in {plies} plies, and nothing lasts longer.")
            }
            Score::Draw if analysis.exact => "It holds the draw.".into(),
            score => format!("The engine expects it to score {:.0}%.", 100.0 * score.expectation()),
        };
        Ok((analysis.best_move().context("the computer found no move")?, prospect))
    }

    /// Makes the next game differ from the last.
    pub fn start_afresh(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.engine.clear();
    }

    /// Solves a missing Dobutsu table. The engine passes over a table that fails; a player who
    /// expects perfect play must be told.
    fn ready_table(&mut self, game: &Game) {
        let solving =
            self.tables.clone().map(|store| store.solve_missing(watched_work(self.threads)));
        if let Some(Err(error)) = solving.map(|store| store.rank(game.position())) {
            self.use_tables(Err(error));
        }
    }

    fn use_tables(&mut self, store: Result<Store, kogoma_tables::Error>) {
        let warn = |error: &_| {
            terminal::note(format_args!(
                "warning: {error}\nThe computer will search instead, and may err."
            ))
        };
        self.tables = store.inspect_err(warn).ok();
        self.engine.set_tables(self.tables.clone().map(|store| Arc::new(store) as Arc<dyn Probe>));
    }
}
