//! A seeded order of a range of any size, without a list of it.

/// Scatters the bits of a word; the finaliser of SplitMix64.
pub(super) fn mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// Every number below `size` exactly once. A Feistel network permutes the next power of two,
/// and what falls outside the range is passed over.
pub(super) fn shuffled(size: u64, seed: u64) -> impl Iterator<Item = u64> {
    let bits = size.next_power_of_two().ilog2().max(2);
    let keys = [1, 2, 3, 4].map(|round| mix(mix(seed).wrapping_add(round)));
    let permute = move |mut number: u64| {
        let mut low_bits = bits / 2;
        for key in keys {
            let high_bits = bits - low_bits;
            let low = number & ((1 << low_bits) - 1);
            let high = ((number >> low_bits) ^ mix(low ^ key)) & ((1 << high_bits) - 1);
            number = low << high_bits | high;
            low_bits = high_bits;
        }
        number
    };
    (0..1u64 << bits).map(permute).filter(move |number| *number < size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_a_permutation_that_depends_on_the_seed() {
        for size in [0, 1, 2, 5, 64, 100, 4097] {
            let mut order: Vec<_> = shuffled(size, 1).collect();
            assert!(size < 64 || !order.iter().copied().eq(shuffled(size, 2)));
            order.sort_unstable();
            assert!(order.into_iter().eq(0..size));
        }
    }
}
