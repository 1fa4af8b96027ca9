use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kogoma_engine::Net;
use kogoma_engine::train::{Batch, Course, Games, Keeper};
use kogoma_rules::{Variant, tr};

use super::up_to;
use crate::arguments::{GameArgs, thread_count, threads_or_all};
use crate::{files, terminal};

const MAX_GAMES_BYTES: usize = 256 << 20;
const USUAL_GAMES: u64 = 100;
const MOST_GAMES: u64 = 100_000;

/// Learn nets from the engine's games against itself
#[derive(clap::Args)]
#[command(after_help = "\
Each round plays games with the latest nets and learns the next nets from them. Games
that are trained together share what they learn. A round's games are played only if
the folder lacks them, so a run that is stopped goes on where it was.

Examples:
  kogoma train minishogi --rounds 20 --output nets
  kogoma train heian-9x9-drops:80 shogi:160 --rounds 100 --output nets
  kogoma analyse --variant minishogi --evaluation nets/minishogi.net")]
pub struct Args {
    /// A built-in game or a variant file, with its games a round after a colon [default: 100]
    #[arg(required = true, value_name = "GAME[:N]")]
    games: Vec<String>,

    /// The folder for the nets and the games
    #[arg(long, value_name = "DIR")]
    output: PathBuf,

    /// The rounds of play and learning
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = up_to(100_000))]
    rounds: u64,

    /// The positions searched for each move
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = up_to(1 << 30))]
    nodes: u64,

    /// Learn from this file of games as well, in the last round; may be repeated
    #[arg(long, value_name = "FILE")]
    add: Vec<PathBuf>,

    /// The integers in a row of a net; a wider net is slower, and needs more games
    #[arg(long, value_name = "N", default_value = "64", value_parser = widths())]
    width: usize,

    /// Learn a linear evaluation, without hidden units, to compare nets with
    #[arg(long)]
    linear: bool,

    /// The same seed gives the same nets, whatever the threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The threads that play [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let quotas = self.games.iter().map(|text| quota(text)).collect::<Result<Vec<_>>>()?;
        let variants: Vec<Variant> = quotas.iter().map(|(variant, _)| variant.clone()).collect();
        for (index, variant) in variants.iter().enumerate() {
            let is_new = variants[..index].iter().all(|other| other.name() != variant.name());
            ensure!(
                is_new,
                tr!(
                    "{variant} is named twice; name each game once",
                    "{variant} が2回指定されています。各ゲームは1回だけ指定してください"
                )
            );
        }
        let added =
            self.add.iter().map(|path| read_games(path, &variants)).collect::<Result<Vec<_>>>()?;
        let Self { rounds, nodes, seed, width, linear, .. } = self;
        let mut folder = Folder { path: self.output, threads: threads_or_all(self.threads) };
        Course { quotas, rounds, nodes, seed, width, linear, added }.run(&mut folder)
    }
}

struct Folder {
    path: PathBuf,
    threads: usize,
}

impl Keeper for Folder {
    type Error = anyhow::Error;

    fn games(&mut self, batch: &Batch) -> Result<Games> {
        let path = self.path.join(format!("{}-{:03}.games", batch.variant.name(), batch.round));
        if path.exists() {
            return read_games(&path, std::slice::from_ref(batch.variant));
        }
        std::fs::create_dir_all(&self.path)
            .with_context(|| tr!("cannot make {}", "{} を作れません", self.path.display()))?;
        let progress = terminal::progress_bar(tr!("playing", "対局中"), batch.count);
        let games = batch.play(self.threads, &|| progress.inc(1))?;
        files::write(&path, &games.to_bytes())?;
        Ok(games)
    }

    fn tested(&mut self, &Batch { round, variant, .. }: &Batch, games: &Games, error: f64) {
        let (count, draws, positions) = (games.count(), games.draws(), games.positions());
        let line = tr!(
            "round {round}, {variant}: {count} games, {draws} drawn, {positions} positions, error {error:.4}",
            "第{round}ラウンド {variant}: {count}局、引き分け{draws}局、{positions}局面、誤差 {error:.4}"
        );
        say!("{line}");
    }

    fn keep(&mut self, variant: &Variant, net: &Net) -> Result<()> {
        files::write(&self.path.join(format!("{}.net", variant.name())), &net.to_bytes())
    }
}

fn widths() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["64", "128", "256", "512"]).try_map(|width| width.parse::<usize>())
}

/// A game and how many of it to play each round.
fn quota(text: &str) -> Result<(Variant, u64)> {
    let counted = text.rsplit_once(':').and_then(|(name, count)| Some((name, count.parse().ok()?)));
    let (name, count) = counted.unwrap_or((text, USUAL_GAMES));
    ensure!(
        (1..=MOST_GAMES).contains(&count),
        tr!(
            "{text}: a round has from 1 to {MOST_GAMES} games",
            "{text}: 1ラウンドの対局数は1から{MOST_GAMES}までです"
        )
    );
    Ok((GameArgs { variant: Some(name.to_owned()), rules: Vec::new() }.variant()?, count))
}

/// Reads a file of games of any one of the variants.
fn read_games(path: &Path, variants: &[Variant]) -> Result<Games> {
    let bytes = files::read(path, MAX_GAMES_BYTES)?;
    let readings = variants.iter().map(|variant| Games::from_bytes(variant, &bytes));
    let reading = readings.reduce(Result::or).expect("a game is required");
    reading.with_context(|| path.display().to_string())
}
