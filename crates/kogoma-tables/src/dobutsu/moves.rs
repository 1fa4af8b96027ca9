//! The moves of a placement, for all of its states at once.

use super::board::{
    CHICK, ELEPHANT, FIRST_CHICK, GIRAFFE, GOAL, HEN, LION, OFF, Placement, SQUARES, holds,
    squares, turn,
};
use super::rules::Rules;
use super::word::{OWNERS, Word};

/// What a move asks of the mover's piece, and does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Lion,
    /// The piece moves, or is dropped, and stays what it is.
    Plain(u8),
    /// A step that only a hen has.
    Hen(u8),
    /// A chick or a hen steps forward and is a hen afterwards.
    Promote(u8),
    /// A chick is dropped.
    Hatch(u8),
}

impl Action {
    /// The number of the piece that acts, unless it is the lion.
    #[inline]
    fn piece(self) -> Option<u8> {
        match self {
            Self::Lion => None,
            Self::Plain(n) | Self::Hen(n) | Self::Promote(n) | Self::Hatch(n) => Some(n),
        }
    }

    /// The states in which the mover has the piece for it.
    #[inline]
    pub fn states(self) -> Word {
        match self {
            Self::Lion => Word::ALL,
            Self::Hen(chick) => Word::ours(chick.into()) & Word::hen(chick.into()),
            Self::Plain(piece) | Self::Promote(piece) | Self::Hatch(piece) => {
                Word::ours(piece.into())
            }
        }
    }
}

/// A move from a placement. It is legal in some of the placement's states.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub action: Action,
    pub victim: Option<u8>,
    /// The placement that it leads to, as the opponent sees it.
    pub after: Placement,
}

impl Step {
    /// The states in which it is legal.
    #[inline]
    pub fn states(self) -> Word {
        self.action.states() & self.victim.map_or(Word::ALL, |piece| Word::theirs(piece.into()))
    }

    /// The state that it leads to, as the opponent sees it.
    #[inline]
    pub fn state_after(self, state: u8) -> u8 {
        let state = self.victim.map_or(state, |piece| state & !(1 << piece));
        OWNERS
            ^ match self.action {
                Action::Promote(chick) => state | 1 << (chick + 2),
                Action::Hatch(chick) => state & !(1 << (chick + 2)),
                _ => state,
            }
    }
}

/// Visits every move but those that capture the lion.
#[inline(always)]
pub(crate) fn for_each_step(rules: &Rules, placement: Placement, mut visit: impl FnMut(Step)) {
    let (occupants, turned) = (placement.occupants(), placement.turned());
    let no_lion = !(1 << placement.lions[0] | 1 << placement.lions[1]) & ((1 << SQUARES) - 1);
    let empty = placement.pieces.iter().fold(no_lion, |free: u16, square| free & !(1 << square));
    let (actions, count) = actions(rules, placement, empty);
    for &(action, targets) in &actions[..count] {
        let mover = action.piece();
        for to in squares(targets & no_lion) {
            let (victim, mut after) = (occupants[usize::from(to)], turned);
            if mover.is_none() {
                after.lions[1] = turn(to);
            }
            for (piece, square) in (0..).zip(&mut after.pieces) {
                let stays = if victim == Some(piece) { OFF } else { *square };
                *square = if mover == Some(piece) { turn(to) } else { stays };
            }
            visit(Step { action, victim, after });
        }
    }
}

/// What the pieces can do, each with the squares that it leads to, and how many such there are.
#[inline(always)]
fn actions(rules: &Rules, placement: Placement, empty: u16) -> ([(Action, u16); 12], usize) {
    let mut actions = [(Action::Lion, LION[usize::from(placement.lions[0])]); 12];
    let mut count = 1;
    let mut add = |action, targets| {
        actions[count] = (action, targets);
        count += usize::from(targets != 0);
    };
    for (piece, square) in (0..).zip(placement.pieces) {
        let (number, from) = (usize::from(piece), usize::from(square));
        let in_hand = square == OFF && rules.drops && piece % 2 < rules.counts[number / 2];
        match (number < FIRST_CHICK, in_hand) {
            (true, true) => add(Action::Plain(piece), empty),
            (true, false) => add(Action::Plain(piece), [&ELEPHANT, &GIRAFFE][number / 2][from]),
            (false, true) if rules.last_rank_drop => add(Action::Hatch(piece), empty),
            (false, true) => add(Action::Hatch(piece), empty & !GOAL),
            (false, false) => {
                let may_stay = if rules.optional_promotion { !0 } else { !GOAL };
                add(Action::Plain(piece), CHICK[from] & may_stay);
                add(Action::Promote(piece), CHICK[from] & GOAL);
                add(Action::Hen(piece), HEN[from] & !CHICK[from]);
            }
        }
    }
    (actions, count)
}

/// The states in which the mover attacks a square.
pub(crate) fn attackers(placement: Placement, target: u8) -> Word {
    let when = |steps: &[u16; 13], from: u8, states| {
        if holds(steps[usize::from(from)], target) { states } else { Word::NONE }
    };
    let mut states = when(&LION, placement.lions[0], Word::ALL);
    for (piece, from) in placement.pieces.into_iter().enumerate() {
        states |= when([&ELEPHANT, &GIRAFFE, &CHICK][piece / 2], from, Word::ours(piece));
        if piece >= FIRST_CHICK {
            states |= when(&HEN, from, Word::ours(piece) & Word::hen(piece));
        }
    }
    states
}

/// The states in which the mover captures the lion or makes a safe try.
pub(crate) fn wins_at_once(rules: &Rules, placement: Placement) -> Word {
    let [own, other] = placement.lions;
    let mut wins = attackers(placement, other);
    let tries = if rules.tries() { LION[usize::from(own)] & GOAL } else { 0 };
    for to in squares(tries) {
        let occupant = placement.pieces.iter().position(|&square| square == to);
        let guarded = attackers(placement.turned(), turn(to)).swap_sides();
        wins |= occupant.map_or(Word::ALL, Word::theirs) & !guarded;
    }
    wins
}
