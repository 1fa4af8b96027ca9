//! Interval estimates, shared by matches and studies.

/// The standard normal quantile that leaves 2.5% in each tail.
const Z_95: f64 = 1.959_963_984_540_054;

/// The 95% interval of an estimate that is close to normal.
pub(crate) fn normal_interval(estimate: f64, variance: f64) -> [f64; 2] {
    let margin = Z_95 * variance.max(0.0).sqrt();
    [estimate - margin, estimate + margin]
}

/// Wilson's 95% interval for a share, which stays honest near 0 and 1 and for few trials.
pub(crate) fn wilson_interval(share: f64, trials: u64) -> [f64; 2] {
    if trials == 0 {
        return [0.0, 1.0];
    }
    let (n, z2) = (trials as f64, Z_95 * Z_95);
    let variance = share * (1.0 - share) / n + z2 / (4.0 * n * n);
    normal_interval(share + z2 / (2.0 * n), variance)
        .map(|bound| (bound / (1.0 + z2 / n)).clamp(0.0, 1.0))
}

/// `value` to so many decimal places, so that reports hold no digits of noise.
pub(crate) fn rounded(value: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    // Adding zero turns a negative zero into a plain one.
    (value * scale).round() / scale + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_matches_known_values() {
        let interval = |hits: u32, n: u32| {
            wilson_interval(f64::from(hits) / f64::from(n), n.into()).map(|x| rounded(x, 4))
        };
        assert_eq!(interval(81, 263), [0.2553, 0.3662]);
        assert_eq!(interval(0, 20), [0.0, 0.1611]);
        assert_eq!(interval(29, 29), [0.883, 1.0]);
    }
}
