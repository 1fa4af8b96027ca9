//! The moves that are tried after a game's last, and the cycles that they close.
//!
//! The game's own positions are looked up in its index, so a long game costs no more than a short one.

use kogoma_rules::{Game, RepetitionResult, Rules, Sanction, Side};

const FILTER: usize = 1 << 12;
/// A longer game would fill most of the filter, so it is not entered there.
const LONGEST_FILTERED: usize = FILTER / 4;
/// The steps that belong to the game: its present position and the one before.
const PLAYED: usize = 2;

/// A return to an earlier position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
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
    /// The last step that a null move led to, or 0. No cycle spans a null move.
    horizon: u32,
}

pub(crate) struct Path<'a> {
    game: &'a Game,
    steps: Vec<Step>,
    /// Counts the positions by some bits of their keys, which spares most nodes the scan.
    filter: Vec<u16>,
}

impl<'a> Path<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        let root = game.moves().len();
        let step = |ply: usize| Step {
            key: game.positions()[ply].key(),
            checks: game.checks_in_a_row(ply) as u32,
            horizon: 0,
        };
        let steps = vec![step(root.saturating_sub(1)), step(root)];
        let mut filter = vec![u16::from(root > LONGEST_FILTERED); FILTER];
        if root <= LONGEST_FILTERED {
            game.positions().iter().for_each(|it| filter[it.key() as usize % FILTER] += 1);
        }
        Self { game, steps, filter }
    }

    #[inline]
    pub(crate) fn push(&mut self, key: u64, in_check: bool, after_null_move: bool) {
        let index = self.steps.len();
        self.steps.push(Step {
            key,
            checks: if in_check { self.steps[index - 2].checks + 1 } else { 0 },
            horizon: if after_null_move { index as u32 } else { self.steps[index - 1].horizon },
        });
        self.filter[key as usize % FILTER] += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.filter[step.key as usize % FILTER] -= 1;
        }
    }

    /// The cycle that the last step closes, if the search should stop there.
    #[inline(always)]
    pub(crate) fn cycle(&self, key: u64, rules: &Rules, mover: Side) -> Option<Cycle> {
        if self.filter[key as usize % FILTER] == 1 { None } else { self.scan(rules, mover) }
    }

    /// Whoever could force a cycle inside the search can force it again. One that
    /// began before the root proves nothing the first time: it may have been a slip.
    fn scan(&self, rules: &Rules, mover: Side) -> Option<Cycle> {
        let now = self.steps.len() - 1;
        let Step { key, horizon, .. } = self.steps[now];
        let (root, from_root) = (self.game.moves().len(), now + 1 - PLAYED);
        let tried = (PLAYED.max(horizon as usize)..=now).rev().step_by(2);
        let tried = tried.filter(|&step| self.steps[step].key == key).map(|step| now - step);
        let played = if horizon == 0 { self.game.plies_with_key(key) } else { &[] };
        let lengths = tried.chain(played.iter().rev().map(|ply| root - ply + from_root));
        let mut cycle = None;
        for (length, occurrences) in lengths.zip(1..=u8::MAX).skip(1) {
            let is_final = occurrences == rules.repetition;
            if is_final || cycle.is_none() && (length <= from_root || occurrences > 2) {
                cycle = Some(Cycle { winner: self.winner(length, rules, mover), is_final });
            }
            if is_final {
                break;
            }
        }
        cycle
    }

    /// Who gains by a cycle of the last `length` plies.
    fn winner(&self, length: usize, rules: &Rules, mover: Side) -> Option<Side> {
        let now = self.steps.len() - 1;
        let forfeits = |step: usize| {
            rules.perpetual_check == Sanction::Loss
                && self.steps[step].checks as usize >= length / 2
        };
        match (forfeits(now), forfeits(now - 1)) {
            (true, false) => Some(mover),
            (false, true) => Some(!mover),
            _ => (rules.repetition_result == RepetitionResult::SenteLoses).then_some(Side::Gote),
        }
    }
}
