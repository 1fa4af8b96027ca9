//! Failures that are owed to repetition.
//!
//! A check that returns to a position on the present path fails, but only on that path. Kept in
//! the main table, such a failure would hide real mates (the graph history interaction problem).
//! So it is kept here with the part of the path that it rests on, until the search has unwound
//! to the first position involved and it holds on any path.

use super::hand::Id;
use super::value::Value;

/// A set of depths on the path. It may hold too many, never too few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ancestors {
    shallowest: u16,
    deepest: u16,
    /// Bit `i` stands for `deepest - i`. All depths beyond the last bit count as members.
    bits: u64,
}

impl Ancestors {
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

#[derive(Clone, Copy)]
struct Failure {
    position: u64,
    /// The hash of the path down to the deepest of the ancestors.
    path: u64,
    ancestors: Ancestors,
    plies: u16,
}

/// The positions from the root down, and the failures that rest on them.
pub(super) struct Path {
    /// Each position with the hash of the path down to it.
    steps: Vec<(Id, u64)>,
    /// How many steps have each hash of a key, which spares most searches of `steps`.
    filter: Box<[u16; Self::FILTER]>,
    /// Empty until the first failure; a newer one replaces an older.
    failures: Vec<Option<Failure>>,
}

impl Path {
    const FILTER: usize = 1 << 13;
    const FAILURES: usize = 1 << 16;

    pub(super) fn new() -> Self {
        Self { steps: Vec::new(), filter: Box::new([0; Self::FILTER]), failures: Vec::new() }
    }

    /// The depth of the next position.
    pub(super) fn depth(&self) -> u16 {
        self.steps.len() as u16
    }

    pub(super) fn push(&mut self, id: Id) {
        let before = self.steps.last().map_or(0, |(_, path)| *path);
        self.steps
            .push((id, before.rotate_left(23).wrapping_mul(0x2545_f491_4f6c_dd1d) ^ hash(id)));
        self.filter[id.key as usize % Self::FILTER] += 1;
    }

    pub(super) fn pop(&mut self) {
        if let Some((id, _)) = self.steps.pop() {
            self.filter[id.key as usize % Self::FILTER] -= 1;
        }
    }

    /// A failure, if the board has stood before and the attacker has gained nothing since.
    pub(super) fn repetition(&self, id: Id) -> Option<Value> {
        if self.filter[id.key as usize % Self::FILTER] == 0 {
            return None;
        }
        let is_no_worse =
            |(earlier, _): &(Id, u64)| earlier.key == id.key && earlier.hand.covers(id.hand);
        let depth = self.steps.iter().position(is_no_worse)? as u16;
        let ancestors = Some(Ancestors { shallowest: depth, deepest: depth, bits: 1 });
        Some(Value::Safe { hand: id.hand, plies: super::value::NEVER, ancestors })
    }

    pub(super) fn remember(&mut self, id: Id, ancestors: Ancestors, plies: u16) {
        self.failures.resize(Self::FAILURES, None);
        let (position, path) = (hash(id), self.steps[usize::from(ancestors.deepest)].1);
        self.failures[position as usize % Self::FAILURES] =
            Some(Failure { position, path, ancestors, plies });
    }

    /// A remembered failure that still holds on this path, within `horizon` plies.
    pub(super) fn recall(&self, id: Id, horizon: u16) -> Option<Value> {
        let Failure { position, path, ancestors, plies } =
            (*self.failures.get(hash(id) as usize % Self::FAILURES)?)?;
        let holds = position == hash(id)
            && horizon < plies
            && self.steps.get(usize::from(ancestors.deepest))?.1 == path;
        holds.then_some(Value::Safe { hand: id.hand, plies, ancestors: Some(ancestors) })
    }
}

fn hash(id: Id) -> u64 {
    id.key ^ id.hand.0.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(depths: &[u16]) -> Option<Ancestors> {
        let one = |&depth| Some(Ancestors { shallowest: depth, deepest: depth, bits: 1 });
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
