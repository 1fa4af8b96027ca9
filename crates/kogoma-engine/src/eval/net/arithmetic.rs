//! The net's integer arithmetic, in vector code chosen at run time.

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
use kogoma_rules::raw::Cpu;

use crate::score::{Score, Value};

/// A row is one or more blocks of this many integers. Its first integer is a plain linear term,
/// and the others are hidden units.
pub(crate) const BLOCK: usize = 64;
/// The integer that stands for 1 in a feature's row; units saturate there.
pub(crate) const UNIT: i16 = 255;
/// The integer that stands for 1 in an output weight.
pub(crate) const OUTPUT_UNIT: i16 = 128;
/// The largest output weight whose product with a unit fits 16 bits.
pub(crate) const OUTPUT_LIMIT: i16 = i16::MAX / UNIT;

const LANES: usize = 32;

/// A part of one feature's weights, or of a sum of such rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Block(pub(crate) [i16; BLOCK]);

impl Block {
    pub(crate) const ZERO: Self = Self([0; BLOCK]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [i16x32<S>; BLOCK / LANES] {
        let mut parts = [i16x32::splat(simd, 0); BLOCK / LANES];
        for (part, lanes) in parts.iter_mut().zip(self.0.chunks_exact(LANES)) {
            *part = i16x32::from_slice(simd, lanes);
        }
        parts
    }
}

/// The rows that a move adds to a sum, and those that it takes away.
#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    pub added: &'a [u16],
    pub removed: &'a [u16],
}

/// The widest vectors that the processor has, unless the rules were told to stay portable. The
/// baseline is SSE2 on x86-64, and NEON on ARM.
pub(crate) fn vector_level() -> Level {
    if Cpu::detect().is_modern() { Level::new() } else { Level::baseline() }
}

/// Makes `sum` of `start` and the change.
#[inline]
pub(super) fn accumulate(
    level: Level,
    rows: &[Block],
    start: &[Block],
    change: Change,
    sum: &mut [Block],
) {
    // Up to four blocks at a time stay in registers.
    dispatch!(level, simd => match start.len() % 4 {
        0 => accumulate_by::<_, 4>(simd, rows, start, change, sum),
        2 => accumulate_by::<_, 2>(simd, rows, start, change, sum),
        _ => accumulate_by::<_, 1>(simd, rows, start, change, sum),
    })
}

#[inline(always)]
fn accumulate_by<S: Simd, const N: usize>(
    simd: S,
    rows: &[Block],
    start: &[Block],
    change: Change,
    sum: &mut [Block],
) {
    let (rows, start) = (rows.as_chunks::<N>().0, start.as_chunks::<N>().0);
    for (index, (before, after)) in start.iter().zip(sum.as_chunks_mut::<N>().0).enumerate() {
        let row = |feature: u16| &rows[usize::from(feature) * start.len() + index];
        let mut totals = [[i16x32::splat(simd, 0); BLOCK / LANES]; N];
        for (total, block) in totals.iter_mut().zip(before) {
            *total = block.load(simd);
        }
        for &feature in change.added {
            for (total, block) in totals.iter_mut().zip(row(feature)) {
                for (total, part) in total.iter_mut().zip(block.load(simd)) {
                    *total += part;
                }
            }
        }
        for &feature in change.removed {
            for (total, block) in totals.iter_mut().zip(row(feature)) {
                for (total, part) in total.iter_mut().zip(block.load(simd)) {
                    *total -= part;
                }
            }
        }
        for (total, block) in totals.into_iter().zip(after) {
            for (part, lanes) in total.into_iter().zip(block.0.chunks_exact_mut(LANES)) {
                part.store_slice(lanes);
            }
        }
    }
}

/// The evaluation from the mover's sum and the opponent's, in that order.
#[inline]
pub(super) fn output(level: Level, sums: [&[Block]; 2], rows: &[Block]) -> Value {
    let hidden = dispatch!(level, simd => hidden_with(simd, sums, rows));
    let linear = i64::from(sums[0][0].0[0]) - i64::from(sums[1][0].0[0]);
    let (unit, output_unit) = (i64::from(UNIT), i64::from(OUTPUT_UNIT));
    let logit = linear * unit * output_unit + i64::from(hidden);
    (logit * Score::LOGISTIC_SCALE as i64 / (unit * unit * output_unit)) as Value
}

/// The weighted squares of the clipped units.
#[inline(always)]
fn hidden_with<S: Simd>(simd: S, sums: [&[Block]; 2], rows: &[Block]) -> i32 {
    let mut total = i32x16::splat(simd, 0);
    for (sum, weights) in sums.into_iter().zip([rows, &rows[sums[0].len()..]]) {
        for (block, weights) in sum.iter().zip(weights) {
            for (part, weights) in block.load(simd).into_iter().zip(weights.load(simd)) {
                let unit = part.max(i16x32::splat(simd, 0)).min(i16x32::splat(simd, UNIT));
                total += simd.pairwise_dot_product_i16x32(unit * weights, unit);
            }
        }
    }
    simd.reduce_sum_i32x16(total)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn every_vector_path_agrees_with_plain_arithmetic() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for breadth in [1, 3, 4, 8] {
            let mut row = |limit: i16| -> Vec<i16> {
                (0..breadth * BLOCK).map(|_| rng.random_range(-limit..=limit)).collect()
            };
            let blocks = |rows: &[&Vec<i16>]| -> Vec<Block> {
                rows.iter().flat_map(|row| row.as_chunks().0).copied().map(Block).collect()
            };
            let ([a, b, c, d], weights) = ([300; 4].map(&mut row), [OUTPUT_LIMIT; 2].map(row));
            let rows = blocks(&[&weights[0], &weights[1], &b, &c, &d]);

            let sum: Vec<i16> = (0..a.len()).map(|i| a[i] + b[i] + c[i] - d[i]).collect();
            let mut logit = f64::from(sum[0] - a[0]) / f64::from(UNIT);
            for (sum, weights) in [&sum, &a].into_iter().zip(&weights) {
                for (&unit, &weight) in sum.iter().zip(weights) {
                    let unit = (f64::from(unit) / f64::from(UNIT)).clamp(0.0, 1.0);
                    logit += unit * unit * f64::from(weight) / f64::from(OUTPUT_UNIT);
                }
            }

            let (start, change) = (blocks(&[&a]), Change { added: &[2, 3], removed: &[4] });
            for level in [Level::new(), Level::baseline()] {
                let mut found = vec![Block::ZERO; breadth];
                accumulate(level, &rows, &start, change, &mut found);
                assert_eq!(found, blocks(&[&sum]));
                let value = (logit * Score::LOGISTIC_SCALE) as Value;
                assert_eq!(output(level, [&found, &start], &rows), value);
            }
        }
    }
}
