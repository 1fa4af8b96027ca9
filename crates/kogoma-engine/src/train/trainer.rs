//! Rounds of learning over a sliding window of games.

use std::collections::VecDeque;

use kogoma_rules::Variant;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::factors::Factory;
use super::model::{Model, Stride};
use super::sample::{Sample, samples};
use super::{Games, Untrainable, check_trainable, stretch};
use crate::Net;
use crate::eval::net::Features;

const BATCH: usize = 1_024;
/// The newest share of all samples, from which batches are drawn. Older ones had worse teachers.
const WINDOW: f32 = 0.7;
/// The samples drawn for each new one.
const REUSE: usize = 4;
/// Each round's learning rate falls from its peak to zero. The peak starts
/// at `RATE`, and is half of that after `RATE_HALVING` rounds.
const RATE: f32 = 0.002;
const RATE_HALVING: f32 = 20.0;
/// The last descent draws each sample this often, or up to the most if they are plentiful.
const LAST_REUSE: f32 = 3.0;
const MOST_REUSE: f32 = 12.0;
/// Its rate falls from this peak.
const LAST_RATE: f32 = 0.001;
/// Weights decay in full for a game with no more samples than this.
const FEW_SAMPLES: f32 = 1_000_000.0;

/// One game's share of the training.
struct Subject {
    variant: Variant,
    features: Features,
    window: VecDeque<Sample>,
    /// [`FEW_SAMPLES`], or more for a slow game, whose positions are more alike.
    few_samples: f32,
    seen: usize,
    /// The samples added since the last fit.
    fresh: usize,
}

impl Subject {
    fn scarcity(&self) -> f32 {
        (self.few_samples / self.window.len() as f32).min(1.0)
    }
}

/// Learns the nets of several games together, so that each gains from the others' games.
pub struct Trainer {
    subjects: Vec<Subject>,
    model: Model,
    rng: ChaCha8Rng,
    rounds: u32,
}

impl Trainer {
    /// A trainer whose nets start out counting material.
    pub fn new(variants: &[Variant], seed: u64) -> Result<Self, Untrainable> {
        Self::with_breadth(variants, seed, 1)
    }

    /// A row has this many blocks.
    pub(super) fn with_breadth(
        variants: &[Variant],
        seed: u64,
        breadth: usize,
    ) -> Result<Self, Untrainable> {
        variants.iter().try_for_each(check_trainable)?;
        let subject = |variant: &Variant| Subject {
            variant: variant.clone(),
            features: Features::new(variant),
            window: VecDeque::new(),
            few_samples: FEW_SAMPLES * stretch(variant).pow(2) as f32,
            seen: 0,
            fresh: 0,
        };
        let subjects: Vec<Subject> = variants.iter().map(subject).collect();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut factory = Factory::default();
        let recipes = subjects
            .iter()
            .enumerate()
            .map(|(game, it)| factory.recipe(game, &it.variant, it.features.all()))
            .collect();
        let grow = |block| factory.seeds.iter().map(|seed| seed.grow(block, &mut rng)).collect();
        let model = Model::new((0..breadth).map(grow).collect(), recipes);
        Ok(Self { subjects, model, rng, rounds: 0 })
    }

    /// Switches the hidden units off, which leaves a linear evaluation to compare nets with.
    #[must_use]
    pub fn linear(mut self) -> Self {
        self.model.hidden = false;
        self
    }

    /// Adds games for the next [`fit`](Self::fit), and returns the net's root-mean-square
    /// error on them, in points. Games of a variant that it doesn't train give `None`.
    pub fn add(&mut self, games: &Games) -> Option<f64> {
        let game = self.index_of(&games.variant)?;
        let subject = &mut self.subjects[game];
        let new: Vec<Sample> = games
            .records
            .iter()
            .flat_map(|record| samples(&subject.variant, &subject.features, record))
            .collect();
        let error =
            self.model.step(game, &new.iter().collect::<Vec<_>>(), Stride::default()).sqrt();
        subject.seen += new.len();
        subject.fresh += new.len();
        subject.window.extend(new);
        let kept = ((subject.seen as f32 * WINDOW) as usize).max(subject.fresh);
        subject.window.drain(..subject.window.len().saturating_sub(kept));
        Some(error)
    }

    /// Learns from the recent games, for a time in proportion to those newly added.
    pub fn fit(&mut self) {
        self.rounds += 1;
        let peak = RATE / (1.0 + self.rounds as f32 / RATE_HALVING);
        self.descend(peak, |subject| subject.fresh * REUSE);
    }

    /// Learns from all the recent games in one long descent, which ends lower than many short ones.
    /// Call it once, after the last [`fit`](Self::fit).
    pub fn finish(&mut self) {
        self.descend(LAST_RATE, |subject| {
            subject.window.len() * (LAST_REUSE / subject.scarcity()).min(MOST_REUSE) as usize
        });
    }

    fn descend(&mut self, peak: f32, draws: impl Fn(&Subject) -> usize) {
        let mut turns = Vec::new();
        for (game, subject) in self.subjects.iter_mut().enumerate() {
            turns.extend(std::iter::repeat_n(game, draws(subject).div_ceil(BATCH)));
            subject.fresh = 0;
        }
        turns.shuffle(&mut self.rng);
        for (step, &game) in turns.iter().enumerate() {
            let subject @ Subject { window, .. } = &self.subjects[game];
            let batch: Vec<&Sample> =
                (0..BATCH).map(|_| &window[self.rng.random_range(0..window.len())]).collect();
            let rate = peak * (1.0 - step as f32 / turns.len() as f32);
            self.model.step(game, &batch, Stride { rate, scarcity: subject.scarcity() });
        }
    }

    /// The net of one of its games, as it stands.
    pub fn net(&self, variant: &Variant) -> Option<Net> {
        Some(Net::new(variant, self.model.breadth(), self.model.quantised(self.index_of(variant)?)))
    }

    fn index_of(&self, variant: &Variant) -> Option<usize> {
        self.subjects.iter().position(|subject| subject.variant == *variant)
    }
}

#[cfg(test)]
mod tests {
    use kogoma_rules::with_raw;

    use super::*;
    use crate::eval::Force;
    use crate::eval::net::Accumulators;
    use crate::train::SelfPlay;
    use crate::{Control, Evaluation, Score};

    #[test]
    fn the_engine_values_positions_as_the_trainer_does_at_any_width() {
        let variant = Variant::builtin("minishogi").unwrap();
        let series = SelfPlay::new(&variant, &Evaluation::Derived, 50, 1).unwrap();
        let (games, features) = (series.play(0..200, &Control::new()), Features::new(&variant));
        for breadth in [1, 4] {
            let variants = std::slice::from_ref(&variant);
            let mut trainer = Trainer::with_breadth(variants, 1, breadth).unwrap();
            trainer.add(&games);
            trainer.fit();
            let (net, mut position) = (trainer.net(&variant).unwrap(), variant.start());
            for &mv in &games.records[0].moves {
                let value = with_raw!(position, |tables, board| {
                    Accumulators::new(&net, &features, board).evaluate(
                        tables,
                        board,
                        0,
                        &mut [Force::NONE; 2],
                    )
                });
                let points = Score::Estimate(value).expectation();
                let sample = Sample::new(&features, &position, points);
                let miss = trainer.model.step(0, &[&sample], Stride::default()).sqrt();
                assert!(miss < 0.02, "{miss} in {position:?} with {breadth} blocks");
                position.play(mv).unwrap();
            }
        }
    }
}
