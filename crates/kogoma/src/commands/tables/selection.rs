//! The arguments that choose tables.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use kogoma_rules::{Variant, tr};
use kogoma_tables::{Store, Table, Work};

use super::watched_work;
use crate::arguments::{GameArgs, PositionArgs, thread_count, threads_or_all};

/// `--threads` and `--json`.
#[derive(clap::Args)]
pub struct RunArgs {
    /// The threads to work with [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl RunArgs {
    pub fn threads(&self) -> usize {
        threads_or_all(self.threads)
    }

    pub fn work(&self) -> Work {
        watched_work(self.threads())
    }
}

/// `--material` and `--pieces`.
#[derive(clap::Args)]
#[group(id = "endings", multiple = false)]
pub struct EndingArgs {
    /// One ending of a game without drops, such as KGvKS: king and gold against king and silver
    #[arg(long, value_name = "PIECES")]
    pub material: Option<String>,

    /// Every ending of up to this many pieces, kings included
    #[arg(long, value_name = "N")]
    pieces: Option<usize>,
}

impl EndingArgs {
    /// The endings that were asked for, if any were.
    pub fn tables(&self, game: &GameArgs) -> Result<Option<Vec<Table>>> {
        let variant = game.variant()?;
        let tables = match (&self.material, self.pieces) {
            (None, None) => return Ok(None),
            _ if Table::of(&variant.start()).is_ok() && game.variant.is_none() => {
                bail!(tr!(
                    "Dobutsu is solved whole; for endings add a game, as in --variant heian-9x9",
                    "どうぶつしょうぎは全体を解析します。終盤を解析するには、--variant heian-9x9 のようにゲームを指定してください"
                ))
            }
            (Some(material), _) => vec![Table::ending(&variant, material)?],
            (None, Some(pieces)) => Table::endings(&variant, pieces)?,
        };
        ensure!(
            !tables.is_empty(),
            tr!(
                "with so few pieces every game of {variant} is already over",
                "{variant} では、駒がそこまで少ないとすでに終局しています"
            )
        );
        Ok(Some(tables))
    }
}

/// A whole game, the table of one position, or endings.
#[derive(clap::Args)]
#[command(mut_arg("position", |arg| {
    arg.help("Take the table that holds this position").conflicts_with("endings")
}))]
pub struct Selection {
    #[command(flatten)]
    endings: EndingArgs,

    #[command(flatten)]
    position: PositionArgs,
}

impl Selection {
    pub fn tables(&self) -> Result<Vec<Table>> {
        if let Some(endings) = self.endings.tables(&self.position.game)? {
            return Ok(endings);
        }
        if let Some(variant) = self.game_of_endings()? {
            bail!(too_large(&variant));
        }
        Ok(vec![Table::of(self.position.game()?.position())?])
    }

    /// Whether the arguments choose nothing, and so mean Dobutsu.
    pub fn is_default(&self) -> bool {
        let PositionArgs { game, handicap, .. } = &self.position;
        self.is_whole_game()
            && game.variant.is_none()
            && game.rules.is_empty()
            && handicap.is_none()
    }

    fn is_whole_game(&self) -> bool {
        let EndingArgs { material, pieces } = &self.endings;
        material.is_none() && pieces.is_none() && self.position.position == "startpos"
    }

    /// The game, if the arguments name nothing but a game that is solved ending by ending.
    pub fn game_of_endings(&self) -> Result<Option<Variant>> {
        if !self.is_whole_game() {
            return Ok(None);
        }
        Ok(Some(self.position.game.variant()?).filter(has_only_endings))
    }
}

pub fn has_only_endings(variant: &Variant) -> bool {
    Table::of(&variant.start()).is_err() && Table::endings(variant, 3).is_ok()
}

pub fn too_large(variant: &Variant) -> String {
    tr!(
        "{variant} is too large to solve whole; add --material KGvKS or --pieces 4",
        "{variant} は大きすぎて全体を解析できません。--material KGvKS か --pieces 4 を付けてください"
    )
}

/// The tables and all that they lead to, each once and after those that it needs.
pub fn with_needs(store: &Store, chosen: &[Table]) -> Vec<Table> {
    let mut seen = HashSet::new();
    chosen.iter().flat_map(Table::with_needs).filter(|t| seen.insert(store.path(t))).collect()
}

/// Fails, with the command that solves it, unless a table exists or can be had in seconds.
pub fn require(store: &Store, table: &Table) -> Result<()> {
    let command = table.solve_command();
    ensure!(
        table.is_quick() || store.has(table),
        tr!(
            "there is no table for {table} yet; build it with `{command}`",
            "{table} の解析表はまだありません。`{command}` で作れます"
        )
    );
    Ok(())
}
