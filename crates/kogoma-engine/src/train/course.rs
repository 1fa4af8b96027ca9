//! A whole training run: rounds of play with the latest nets, and of learning from that play.

use std::sync::Arc;
use std::{io, panic, thread};

use kogoma_rules::Variant;

use super::{Games, SelfPlay, Trainer, Untrainable};
use crate::eval::net::{BLOCK, MOST_BLOCKS};
use crate::{Control, Evaluation, Net, search_thread};

/// What to train, and for how long.
pub struct Course {
    /// The games that are trained together, each with its number of games a round.
    pub quotas: Vec<(Variant, u64)>,
    /// The rounds of play and learning.
    pub rounds: u64,
    /// The positions searched for each move.
    pub nodes: u64,
    /// Decides the games and the nets.
    pub seed: u64,
    /// The integers in a row of the nets: a multiple of 64, up to 512.
    pub width: usize,
    /// Whether the hidden units are off.
    pub linear: bool,
    /// Games from elsewhere, which join the last round.
    pub added: Vec<Games>,
}

/// Where a course's games and nets are kept.
pub trait Keeper {
    /// What can go wrong.
    type Error: From<Untrainable>;

    /// The batch's games: those of an earlier run, or else what [`Batch::play`] gives.
    fn games(&mut self, batch: &Batch) -> Result<Games, Self::Error>;

    /// Hears the net's error on games that it has not yet learned from.
    fn tested(&mut self, batch: &Batch, games: &Games, error: f64);

    /// Keeps a game's net after each round.
    fn keep(&mut self, variant: &Variant, net: &Net) -> Result<(), Self::Error>;
}

/// One round's games of one variant.
pub struct Batch<'a> {
    /// Their rules.
    pub variant: &'a Variant,
    /// The round, from 1.
    pub round: u64,
    /// How many they are.
    pub count: u64,
    series: SelfPlay,
}

impl Course {
    /// Runs every round.
    pub fn run<K: Keeper>(&self, keeper: &mut K) -> Result<(), K::Error> {
        let variants: Vec<_> = self.quotas.iter().map(|(variant, _)| variant.clone()).collect();
        let trainer = Trainer::with_breadth(
            &variants,
            self.seed,
            self.width.div_ceil(BLOCK).clamp(1, MOST_BLOCKS),
        )?;
        let mut trainer = if self.linear { trainer.linear() } else { trainer };
        for round in 1..=self.rounds {
            for (variant, count) in &self.quotas {
                let net = trainer.net(variant).filter(|_| round > 1).map(Arc::new);
                let evaluation = net.map_or(Evaluation::Derived, Evaluation::Net);
                let series = SelfPlay::new(variant, &evaluation, self.nodes, self.seed)?;
                let batch = Batch { variant, round, count: *count, series };
                let games = keeper.games(&batch)?;
                keeper.tested(&batch, &games, trainer.add(&games).unwrap_or_default());
            }
            for games in self.added.iter().filter(|_| round == self.rounds) {
                trainer.add(games);
            }
            trainer.fit();
            if round == self.rounds {
                trainer.finish();
            }
            for variant in &variants {
                trainer.net(variant).map_or(Ok(()), |net| keeper.keep(variant, &net))?;
            }
        }
        Ok(())
    }
}

impl Batch<'_> {
    /// Plays the games, which are the same on any number of threads. Each calls `begun` first.
    pub fn play(&self, threads: usize, begun: &(dyn Fn() + Sync)) -> io::Result<Games> {
        let numbers: Vec<u64> = (0..self.count).map(|number| self.round << 32 | number).collect();
        let play = |share: &[u64]| {
            self.series.play(share.iter().copied().inspect(|_| begun()), &Control::new())
        };
        thread::scope(|scope| {
            let shares = numbers.chunks(numbers.len().div_ceil(threads.max(1)).max(1));
            let start = |share| search_thread().spawn_scoped(scope, move || play(share));
            let threads = shares.map(start).collect::<io::Result<Vec<_>>>()?;
            let played = threads.into_iter().flat_map(|thread| {
                thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).records
            });
            Ok(Games { variant: self.variant.clone(), records: played.collect() })
        })
    }
}
