//! The positions on the path that a failure by repetition rests on.

/// A set of depths on the path. It may hold too many, never too few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ancestors {
    shallowest: u16,
    pub(super) deepest: u16,
    /// Bit `i` stands for `deepest - i`. All depths beyond the last bit count as members.
    bits: u64,
}

impl Ancestors {
    pub(super) fn only(depth: u16) -> Self {
        Self { shallowest: depth, deepest: depth, bits: 1 }
    }

    pub(super) fn union(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        let (Some(a), Some(b)) = (a, b) else { return a.or(b) };
        let (deep, other) = if a.deepest >= b.deepest { (a, b) } else { (b, a) };
        let bits = deep.bits | other.bits.unbounded_shl(u32::from(deep.deepest - other.deepest));
        Some(Self { shallowest: a.shallowest.min(b.shallowest), deepest: deep.deepest, bits })
    }

    /// Those above `depth`, given that none is below it.
    pub(super) fn above(self, depth: u16) -> Option<Self> {
        if self.shallowest >= depth {
            return None;
        }
        if self.deepest < depth {
            return Some(self);
        }
        let rest = self.bits >> 1 | 1 << 63;
        let gap = rest.trailing_zeros();
        Some(Self {
            deepest: self.deepest - 1 - gap as u16,
            bits: (rest as i64 >> gap) as u64,
            ..self
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(depths: &[u16]) -> Option<Ancestors> {
        let one = |&depth| Some(Ancestors::only(depth));
        depths.iter().map(one).fold(None, Ancestors::union)
    }

    #[test]
    fn unwinding_never_forgets_an_ancestor() {
        let depths = [7, 300, 20, 298, 150];
        let mut ancestors = set(&depths);
        for depth in (0..=300).rev() {
            ancestors = ancestors.and_then(|ancestors| ancestors.above(depth));
            let deepest = depths.iter().copied().filter(|other| *other < depth).max();
            assert_eq!(ancestors.is_some(), deepest.is_some());
            assert!(ancestors.is_none_or(|it| it.deepest < depth && Some(it.deepest) >= deepest));
        }
        assert_eq!(set(&[2, 9, 30]).unwrap().above(30).unwrap().deepest, 9);
    }
}
