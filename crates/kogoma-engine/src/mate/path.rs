//! Failures that are owed to repetition.
//!
//! A check that returns to a position on the present path fails, but only on that path. Kept in
//! the main table, such a failure would hide real mates (the graph history interaction problem).
//! So it is kept here with the part of the path that it rests on, until the search has unwound
//! to the first position involved and it holds on any path.

use super::ancestors::Ancestors;
use super::hand::Id;
use super::value::{NEVER, Value};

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
        let ancestors = Some(Ancestors::only(depth));
        Some(Value::Safe { hand: id.hand, plies: NEVER, ancestors })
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
