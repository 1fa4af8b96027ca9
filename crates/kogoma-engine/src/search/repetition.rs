//! The positions from the game's start to the present node, and the cycles among them.

use kogoma_rules::{Game, RepetitionResult, Rules, Sanction, Side};

const FILTER: usize = 1 << 12;

/// A return to an earlier position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cycle {
    /// Who wins if the cycle goes on.
    pub winner: Option<Side>,
    /// Whether it has already ended the game.
    pub is_final: bool,
}

#[derive(Clone, Copy)]
struct Step {
    key: u64,
    /// How many moves in a row the side that has just moved has given check.
    checks: u32,
    /// The first step that this one can repeat: no cycle spans a null move.
    horizon: u32,
}

pub(super) struct Path {
    steps: Vec<Step>,
    root: usize,
    /// Counts the steps by some bits of their keys, which spares most nodes the scan.
    filter: Vec<u16>,
}

impl Path {
    pub(super) fn new(game: &Game) -> Self {
        let root = game.moves().len();
        let steps = Vec::with_capacity(root + super::MAX_PLY + 1);
        let mut path = Self { steps, root, filter: vec![0; FILTER] };
        for (ply, position) in game.positions().iter().enumerate() {
            path.push(position.key(), ply > 0 && position.is_check(), false);
        }
        path
    }

    #[inline]
    pub(super) fn push(&mut self, key: u64, in_check: bool, after_null_move: bool) {
        let index = self.steps.len();
        let earlier_checks = index.checked_sub(2).map_or(0, |index| self.steps[index].checks);
        let horizon = self.steps.last().map_or(0, |step| step.horizon);
        self.steps.push(Step {
            key,
            checks: if in_check { earlier_checks + 1 } else { 0 },
            horizon: if after_null_move { index as u32 } else { horizon },
        });
        let count = &mut self.filter[key as usize % FILTER];
        *count = count.wrapping_add(1);
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            let count = &mut self.filter[step.key as usize % FILTER];
            *count = count.wrapping_sub(1);
        }
    }

    /// The cycle that the last step closes, if the search should stop there.
    #[inline(always)]
    pub(super) fn cycle(&self, key: u64, rules: &Rules, mover: Side) -> Option<Cycle> {
        if self.filter[key as usize % FILTER] == 1 { None } else { self.scan(rules, mover) }
    }

    /// Whoever could force a cycle inside the search can force it again. One that
    /// began before the root proves nothing the first time: it may have been a slip.
    fn scan(&self, rules: &Rules, mover: Side) -> Option<Cycle> {
        let now = self.steps.len() - 1;
        let Step { key, horizon, .. } = self.steps[now];
        let alike = (horizon as usize..=now).rev().step_by(2).filter(|&i| self.steps[i].key == key);
        let mut cycle = None;
        for (first, occurrences) in alike.zip(1..=u8::MAX).skip(1) {
            let is_final = occurrences == rules.repetition;
            if is_final || cycle.is_none() && (first >= self.root || occurrences > 2) {
                cycle = Some(Cycle { winner: self.winner(first, rules, mover), is_final });
            }
            if is_final {
                break;
            }
        }
        cycle
    }

    fn winner(&self, first: usize, rules: &Rules, mover: Side) -> Option<Side> {
        let now = self.steps.len() - 1;
        let forfeits = |step: usize| {
            rules.perpetual_check == Sanction::Loss
                && self.steps[step].checks as usize >= (now - first) / 2
        };
        match (forfeits(now), forfeits(now - 1)) {
            (true, false) => Some(mover),
            (false, true) => Some(!mover),
            _ => (rules.repetition_result == RepetitionResult::SenteLoses).then_some(Side::Gote),
        }
    }
}
