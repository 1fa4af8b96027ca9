//! The nets in floating point, and their descent by Adam.
//!
//! A feature's row is the sum of a few parameters, most of them shared with
//! other features or other games, so each position teaches many rows at once.

use fearless_simd::dispatch;

use super::sample::Sample;
use crate::eval::net::{
    BLOCK, Block, MOST_BLOCKS, OUTPUT_LIMIT, OUTPUT_ROWS, OUTPUT_UNIT, UNIT, vector_level,
};

pub(super) type Floats = [f32; BLOCK];

const ZEROS: Floats = [0.0; BLOCK];
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Large for Adam, so that a rarely seen parameter takes small steps.
const EPSILON: f32 = 1e-5;
/// Keeps the moments of dead units out of the slow subnormal numbers.
const TINY: f32 = 1e-20;

/// How far one step goes.
#[derive(Clone, Copy, Default)]
pub(super) struct Stride {
    pub rate: f32,
    /// Scales every decay, and lifts the slow paces: the more samples a game has, the less its net
    /// need be held back.
    pub scarcity: f32,
}

/// One block of trainable numbers, with the optimiser's memory of it.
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
    fn descend(&mut self, stride: Stride) {
        let rate = stride.rate * (self.pace / stride.scarcity).min(1.0);
        let kept = 1.0 - stride.rate * self.pace * self.decay * stride.scarcity;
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
    /// The first block of every row, then the second, and so on.
    parameters: Vec<Vec<Parameter>>,
    recipes: Vec<Recipe>,
    /// Whether the hidden units count. Without them the model is linear.
    pub hidden: bool,
    /// Which features the batch has.
    used: Vec<bool>,
    batch: Vec<Column>,
}

/// One block of each row that the batch uses, summed once, and its gradient.
struct Column {
    rows: Vec<Floats>,
    gradients: Vec<Floats>,
    /// Whether its first lane is the linear term.
    is_first: bool,
}

impl Model {
    pub(super) fn new(parameters: Vec<Vec<Parameter>>, recipes: Vec<Recipe>) -> Self {
        let features = recipes.iter().map(Vec::len).max().unwrap_or(0);
        let column = |block| Column {
            rows: vec![ZEROS; features],
            gradients: vec![ZEROS; features],
            is_first: block == 0,
        };
        let batch = (0..parameters.len()).map(column).collect();
        Self { parameters, recipes, hidden: true, used: vec![false; features], batch }
    }

    /// The blocks of one row.
    pub(super) fn breadth(&self) -> usize {
        self.parameters.len()
    }

    /// Takes one step on samples of one game, and returns their mean squared
    /// error before it. At a rate of zero it only measures.
    pub(super) fn step(&mut self, game: usize, samples: &[&Sample], stride: Stride) -> f64 {
        dispatch!(vector_level(), _simd => self.step_inline(game, samples, stride))
    }

    #[inline(always)]
    fn step_inline(&mut self, game: usize, samples: &[&Sample], stride: Stride) -> f64 {
        self.gather(game, samples);
        let mut squares = 0.0;
        let mut sums = [[ZEROS; 2]; MOST_BLOCKS];
        for sample in samples {
            let mut logit = 0.0;
            for (column, sums) in self.batch.iter().zip(&mut sums) {
                *sums = [column.sum(sample.features(0)), column.sum(sample.features(1))];
                logit += column.logit(sums);
            }
            let error = sigmoid(logit) - sample.target;
            squares += f64::from(error * error);
            if stride.rate > 0.0 {
                for (column, sums) in self.batch.iter_mut().zip(&sums) {
                    column.propagate(sample, sums, error / samples.len() as f32);
                }
            }
        }
        if stride.rate > 0.0 {
            self.descend(game, stride);
        }
        squares / samples.len().max(1) as f64
    }

    /// One game's rows as the engine uses them.
    pub(super) fn quantised(&self, game: usize) -> Vec<Block> {
        let quantise = |feature, block| {
            let unit = f32::from(if feature < OUTPUT_ROWS { OUTPUT_UNIT } else { UNIT });
            Block(self.row(game, feature, block).map(|weight| (weight * unit).round() as i16))
        };
        let row = |feature| (0..self.breadth()).map(move |block| quantise(feature, block));
        (0..self.recipes[game].len()).flat_map(row).collect()
    }

    #[inline(always)]
    fn row(&self, game: usize, feature: usize, block: usize) -> Floats {
        let mut row = ZEROS;
        for &parameter in &self.recipes[game][feature] {
            add(&mut row, &self.parameters[block][parameter].value);
        }
        if feature < OUTPUT_ROWS {
            let limit =
                if self.hidden { f32::from(OUTPUT_LIMIT) / f32::from(OUTPUT_UNIT) } else { 0.0 };
            row = row.map(|weight| weight.clamp(-limit, limit));
            if block == 0 {
                row[0] = 0.0;
            }
        }
        row
    }

    #[inline(always)]
    fn gather(&mut self, game: usize, samples: &[&Sample]) {
        self.used.fill(false);
        self.used[..OUTPUT_ROWS].fill(true);
        for sample in samples {
            for &feature in sample.features(0).iter().chain(sample.features(1)) {
                self.used[usize::from(feature)] = true;
            }
        }
        for block in 0..self.breadth() {
            for feature in 0..self.recipes[game].len() {
                if self.used[feature] {
                    self.batch[block].rows[feature] = self.row(game, feature, block);
                    self.batch[block].gradients[feature] = ZEROS;
                }
            }
        }
    }

    #[inline(always)]
    fn descend(&mut self, game: usize, stride: Stride) {
        for (parameters, column) in self.parameters.iter_mut().zip(&self.batch) {
            let mut touched = Vec::new();
            for (feature, recipe) in self.recipes[game].iter().enumerate() {
                if !self.used[feature] {
                    continue;
                }
                for &index in recipe {
                    let parameter = &mut parameters[index];
                    add(&mut parameter.gradient, &column.gradients[feature]);
                    if !std::mem::replace(&mut parameter.in_batch, true) {
                        touched.push(index);
                    }
                }
            }
            for index in touched {
                parameters[index].descend(stride);
            }
        }
    }
}

impl Column {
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
        let linear = if self.is_first { sums[0][0] - sums[1][0] } else { 0.0 };
        linear + terms.iter().sum::<f32>()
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
            if self.is_first {
                gradient[0] = if view == 0 { slope } else { -slope };
            }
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
