//! The nets in floating point, and their descent by Adam.
//!
//! A feature's row is the sum of a few parameters, most of them shared with
//! other features or other games, so each position teaches many rows at once.

use fearless_simd::dispatch;

use super::sample::Sample;
use crate::eval::net::{BLOCK, Block, OUTPUT_LIMIT, OUTPUT_ROWS, OUTPUT_UNIT, UNIT, vector_level};

pub(super) type Floats = [f32; BLOCK];

const ZEROS: Floats = [0.0; BLOCK];
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Large for Adam, so that a rarely seen parameter takes small steps.
const EPSILON: f32 = 1e-5;
/// Keeps the moments of dead units out of the slow subnormal numbers.
const TINY: f32 = 1e-20;

/// One row of trainable numbers, with the optimiser's memory of it.
pub(super) struct Parameter {
    value: Floats,
    gradient: Floats,
    mean: Floats,
    variance: Floats,
    /// Scales the learning rate.
    pace: f32,
    /// Pulls the value towards zero, relative to the learning rate.
    decay: f32,
    in_batch: bool,
}

impl Parameter {
    pub(super) fn new(value: Floats, pace: f32, decay: f32) -> Self {
        Self { value, gradient: ZEROS, mean: ZEROS, variance: ZEROS, pace, decay, in_batch: false }
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let rate = rate * self.pace;
        let kept = 1.0 - rate * self.decay;
        for lane in 0..BLOCK {
            let gradient = self.gradient[lane];
            self.mean[lane] = MOMENTUM * self.mean[lane] + (1.0 - MOMENTUM) * gradient;
            self.variance[lane] = VARIANCE_MEMORY * self.variance[lane]
                + (1.0 - VARIANCE_MEMORY) * gradient * gradient
                + TINY;
            self.mean[lane] += TINY;
            let step = self.mean[lane] / (self.variance[lane].sqrt() + EPSILON);
            self.value[lane] = kept * self.value[lane] - rate * step;
        }
        self.gradient = ZEROS;
        self.in_batch = false;
    }
}

/// For each feature of a game, the parameters whose sum is its row.
pub(super) type Recipe = Vec<Vec<usize>>;

/// The nets of several games.
pub(super) struct Model {
    parameters: Vec<Parameter>,
    recipes: Vec<Recipe>,
    /// Whether the hidden units count. Without them the model is linear.
    pub hidden: bool,
    batch: Batch,
}

/// The rows that one batch uses, summed once, and their gradients.
struct Batch {
    rows: Vec<Floats>,
    gradients: Vec<Floats>,
    used: Vec<bool>,
}

impl Model {
    pub(super) fn new(parameters: Vec<Parameter>, recipes: Vec<Recipe>) -> Self {
        let features = recipes.iter().map(Vec::len).max().unwrap_or(0);
        let batch = Batch {
            rows: vec![ZEROS; features],
            gradients: vec![ZEROS; features],
            used: vec![false; features],
        };
        Self { parameters, recipes, hidden: true, batch }
    }

    /// Takes one step on samples of one game, and returns their mean squared
    /// error before it. At a rate of zero it only measures.
    pub(super) fn step(&mut self, game: usize, samples: &[&Sample], rate: f32) -> f64 {
        dispatch!(vector_level(), _simd => self.step_inline(game, samples, rate))
    }

    #[inline(always)]
    fn step_inline(&mut self, game: usize, samples: &[&Sample], rate: f32) -> f64 {
        self.gather(game, samples);
        let mut squares = 0.0;
        for sample in samples {
            let sums = [self.batch.sum(sample.features(0)), self.batch.sum(sample.features(1))];
            let error = sigmoid(self.batch.logit(&sums)) - sample.target;
            squares += f64::from(error * error);
            if rate > 0.0 {
                self.batch.propagate(sample, &sums, error / samples.len() as f32);
            }
        }
        if rate > 0.0 {
            self.descend(game, rate);
        }
        squares / samples.len().max(1) as f64
    }

    /// One game's rows as the engine uses them.
    pub(super) fn quantised(&self, game: usize) -> Vec<Block> {
        let quantise = |feature| {
            let unit = f32::from(if feature < OUTPUT_ROWS { OUTPUT_UNIT } else { UNIT });
            Block(self.row(game, feature).map(|weight| (weight * unit).round() as i16))
        };
        (0..self.recipes[game].len()).map(quantise).collect()
    }

    #[inline(always)]
    fn row(&self, game: usize, feature: usize) -> Floats {
        let mut row = ZEROS;
        for &parameter in &self.recipes[game][feature] {
            add(&mut row, &self.parameters[parameter].value);
        }
        if feature < OUTPUT_ROWS {
            let limit =
                if self.hidden { f32::from(OUTPUT_LIMIT) / f32::from(OUTPUT_UNIT) } else { 0.0 };
            row = row.map(|weight| weight.clamp(-limit, limit));
            row[0] = 0.0;
        }
        row
    }

    #[inline(always)]
    fn gather(&mut self, game: usize, samples: &[&Sample]) {
        self.batch.used.fill(false);
        self.batch.used[..OUTPUT_ROWS].fill(true);
        for sample in samples {
            for &feature in sample.features(0).iter().chain(sample.features(1)) {
                self.batch.used[usize::from(feature)] = true;
            }
        }
        for feature in 0..self.recipes[game].len() {
            if self.batch.used[feature] {
                self.batch.rows[feature] = self.row(game, feature);
                self.batch.gradients[feature] = ZEROS;
            }
        }
    }

    #[inline(always)]
    fn descend(&mut self, game: usize, rate: f32) {
        let mut touched = Vec::new();
        for (feature, recipe) in self.recipes[game].iter().enumerate() {
            if !self.batch.used[feature] {
                continue;
            }
            for &index in recipe {
                let parameter = &mut self.parameters[index];
                add(&mut parameter.gradient, &self.batch.gradients[feature]);
                if !std::mem::replace(&mut parameter.in_batch, true) {
                    touched.push(index);
                }
            }
        }
        for index in touched {
            self.parameters[index].descend(rate);
        }
    }
}

impl Batch {
    #[inline(always)]
    fn sum(&self, features: &[u16]) -> Floats {
        let mut sum = ZEROS;
        for &feature in features {
            add(&mut sum, &self.rows[usize::from(feature)]);
        }
        sum
    }

    #[inline(always)]
    fn logit(&self, sums: &[Floats; 2]) -> f32 {
        let mut terms = ZEROS;
        for (sum, weights) in sums.iter().zip(&self.rows) {
            for lane in 0..BLOCK {
                let unit = sum[lane].clamp(0.0, 1.0);
                terms[lane] += unit * unit * weights[lane];
            }
        }
        sums[0][0] - sums[1][0] + terms.iter().sum::<f32>()
    }

    /// Adds one sample's gradient of the cross-entropy, given that of its logit.
    #[inline(always)]
    fn propagate(&mut self, sample: &Sample, sums: &[Floats; 2], slope: f32) {
        for (view, sum) in sums.iter().enumerate() {
            let mut gradient = ZEROS;
            for lane in 0..BLOCK {
                let unit = sum[lane].clamp(0.0, 1.0);
                self.gradients[view][lane] += slope * unit * unit;
                let steepness = if unit < 1.0 { 2.0 * unit } else { 0.0 };
                gradient[lane] = slope * steepness * self.rows[view][lane];
            }
            gradient[0] = if view == 0 { slope } else { -slope };
            for &feature in sample.features(view) {
                add(&mut self.gradients[usize::from(feature)], &gradient);
            }
        }
    }
}

#[inline(always)]
fn add(sum: &mut Floats, term: &Floats) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += term;
    }
}

#[inline(always)]
fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
