//! The rules that look at a game's past, which a table does not have.
//!
//! While a repetition draws they change no value, whichever occurrence ends the game: a winner
//! who hurries never repeats. Once a repetition can lose, they change draws and distances alike.
//! Only the plain solver honours a loss for perpetual check, and none a loss for repeating.

use kogoma_rules::{RepetitionResult, Sanction, Variant, tr};

use crate::{Value, Verdict};

/// The switches under which every repetition draws.
pub(crate) const DRAWING: [&str; 2] = ["repetition-result=draw", "perpetual-check=draw"];

/// Fails, with the reason, if a repetition can lose the game.
pub(crate) fn require_draws(variant: &Variant) -> Result<(), String> {
    let rules = variant.rules();
    let holds = [
        rules.repetition_result == RepetitionResult::Draw,
        rules.perpetual_check == Sanction::Draw,
    ];
    let needed = DRAWING.into_iter().zip(holds).filter(|(_, holds)| !holds);
    match needed.map(|(switch, _)| format!("--rule {switch}")).collect::<Vec<_>>().join(" ") {
        switches if switches.is_empty() => Ok(()),
        switches => Err(tr!(
            "in {variant} a repetition can lose, but the tables count it as a draw; they are exact with {switches}",
            "{variant} では千日手で負けることがありますが、解析表は千日手を引き分けとして扱います。{switches} を付ければ正確です"
        )),
    }
}

/// How far a loss by perpetual check is from the checks that end it. See `plain/perpetual.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Trap {
    stage: u16,
    step: u16,
}

impl Trap {
    const STAGES: u16 = 500;
    pub const STEPS: u16 = 32;

    pub fn new(stage: u16, step: u16) -> Option<Self> {
        (stage < Self::STAGES && step < Self::STEPS).then_some(Self { stage, step })
    }

    pub fn loss(self) -> Value {
        Value::loss(Value::ENDLESS + 2 * (self.stage * Self::STEPS + self.step))
    }

    /// That of a loss by perpetual check, or that to which the best move of such a win leads.
    pub fn of(value: Value) -> Option<Self> {
        let rank = value.remoteness().checked_sub(Value::ENDLESS)? / 2;
        Some(Self { stage: rank / Self::STEPS, step: rank % Self::STEPS })
    }
}

/// Whether the winner gains by going from one trap to the next. `checks` says whether the loser
/// is in check in the first, and whether the loser's move gives check.
pub(crate) fn is_below(next: Trap, trap: Trap, checks: [bool; 2]) -> bool {
    match checks {
        [_, false] => next.stage < trap.stage,
        [false, true] => next.stage <= trap.stage,
        [true, true] => next < trap,
    }
}

/// Whether a stored loss by perpetual check follows from the values after its moves, each with
/// whether the move gives check. `None` for any other value, which must be its best move's.
pub(crate) fn is_trapped(
    variant: &Variant,
    stored: Value,
    is_in_check: bool,
    replies: impl FnOnce() -> Option<Vec<(Value, bool)>>,
) -> Option<bool> {
    let trap = Trap::of(stored).filter(|_| stored.result() == Verdict::Loss)?;
    let replies = replies().unwrap_or_default();
    let wins = |&(reply, checks): &(Value, bool)| {
        reply.result() == Verdict::Win
            && Trap::of(reply).is_none_or(|next| is_below(next, trap, [is_in_check, checks]))
    };
    let is_endless = replies.iter().any(|&(reply, _)| Trap::of(reply).is_some());
    Some(
        variant.rules().perpetual_check == Sanction::Loss && is_endless && replies.iter().all(wins),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trap_holds_only_while_the_winner_gains() {
        let trap = |stage, step| Trap::new(stage, step).unwrap().loss();
        let holds = |game: &str, is_in_check, reply: (Value, bool)| {
            let replies = || Some(vec![(Value::win(3), false), reply]);
            is_trapped(&Variant::builtin(game).unwrap(), trap(1, 1), is_in_check, replies).unwrap()
        };
        assert!(holds("shogi", false, (trap(1, 2).before(), true)));
        assert!(holds("shogi", true, (trap(0, 2).before(), false)));
        assert!(!holds("dobutsu", false, (trap(1, 2).before(), true)));
        assert!(
            !holds("shogi", false, (trap(1, 0).before(), false)),
            "a quiet move keeps the stage"
        );
        assert!(!holds("shogi", true, (trap(1, 1).before(), true)), "both sides check for ever");
        assert!(!holds("shogi", false, (Value::DRAW, true)));
        assert!(!holds("shogi", false, (Value::win(5), true)), "the loss has a length");
    }
}
