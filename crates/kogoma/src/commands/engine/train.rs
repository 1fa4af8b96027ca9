use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use kogoma_engine::train::{Games, SelfPlay, Trainer};
use kogoma_engine::{Control, Evaluation};
use kogoma_rules::Variant;

use super::{MAX_FILE_BYTES, up_to};
use crate::arguments::{GameArgs, thread_count, threads_or_all};
use crate::{files, terminal};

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
            ensure!(is_new, "{variant} is named twice; name each game once");
        }
        let added =
            self.add.iter().map(|path| read_games(path, &variants)).collect::<Result<Vec<_>>>()?;
        let trainer = Trainer::new(&variants, self.seed)?;
        let mut trainer = if self.linear { trainer.linear() } else { trainer };
        std::fs::create_dir_all(&self.output)
            .with_context(|| format!("cannot make {}", self.output.display()))?;

        for round in 1..=self.rounds {
            for (variant, count) in &quotas {
                let games = self.games_of_round(&trainer, variant, round, *count)?;
                let error = trainer.add(&games).unwrap_or_default();
                let (count, draws, positions) = (games.count(), games.draws(), games.positions());
                say!(
                    "round {round}, {variant}: {count} games, {draws} drawn, {positions} positions, error {error:.4}"
                );
            }
            for games in added.iter().filter(|_| round == self.rounds) {
                trainer.add(games);
            }
            trainer.fit();
            for (variant, net) in
                variants.iter().filter_map(|variant| Some((variant, trainer.net(variant)?)))
            {
                files::write(
                    &self.output.join(format!("{}.net", variant.name())),
                    &net.to_bytes(),
                )?;
            }
        }
        Ok(())
    }

    fn games_of_round(
        &self,
        trainer: &Trainer,
        variant: &Variant,
        round: u64,
        count: u64,
    ) -> Result<Games> {
        let path = self.output.join(format!("{}-{round:03}.games", variant.name()));
        if path.exists() {
            return read_games(&path, std::slice::from_ref(variant));
        }
        let net = trainer.net(variant).filter(|_| round > 1);
        let evaluation = net.map_or(Evaluation::Derived, |net| Evaluation::Net(Arc::new(net)));
        let series = SelfPlay::new(variant, &evaluation, self.nodes, self.seed)?;
        let numbers: Vec<u64> = (0..count).map(|number| round << 32 | number).collect();
        let games =
            self.play(&series, &numbers).ok_or_else(|| anyhow!("a thread of self-play failed"))?;
        files::write(&path, &games.to_bytes())?;
        Ok(games)
    }

    fn play(&self, series: &SelfPlay, numbers: &[u64]) -> Option<Games> {
        let progress = terminal::progress_bar("playing", numbers.len() as u64);
        let play = |share: &[u64]| {
            series.play(share.iter().copied().inspect(|_| progress.inc(1)), &Control::new())
        };
        let shares = numbers.chunks(numbers.len().div_ceil(threads_or_all(self.threads)));
        std::thread::scope(|scope| {
            let threads: Vec<_> = shares.map(|share| scope.spawn(move || play(share))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().ok())
                .reduce(|all, more| all?.followed_by(more?))?
        })
    }
}

/// A game and how many of it to play each round.
fn quota(text: &str) -> Result<(Variant, u64)> {
    let counted = text.rsplit_once(':').and_then(|(name, count)| Some((name, count.parse().ok()?)));
    let (name, count) = counted.unwrap_or((text, USUAL_GAMES));
    ensure!((1..=MOST_GAMES).contains(&count), "{text}: a round has from 1 to {MOST_GAMES} games");
    Ok((GameArgs { variant: Some(name.to_owned()), rules: Vec::new() }.variant()?, count))
}

/// Reads a file of games of any one of the variants.
fn read_games(path: &Path, variants: &[Variant]) -> Result<Games> {
    let bytes = files::read(path, MAX_FILE_BYTES)?;
    let readings = variants.iter().map(|variant| Games::from_bytes(variant, &bytes));
    let reading = readings.reduce(Result::or).context("no game is named")?;
    reading.with_context(|| path.display().to_string())
}
