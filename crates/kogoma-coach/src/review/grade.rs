//! How good a move was.

use kogoma_engine::Score;
use serde::Serialize;

use crate::Language;

/// How good a move was, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// Nothing was better.
    Best,
    /// It gave up next to nothing.
    Good,
    /// It made a win much longer, a defence shorter, or the chances a little worse.
    Inaccuracy,
    /// It gave up most of a lost side's resistance, or a good part of the chances.
    Mistake,
    /// It changed the exact result, or gave up a fifth of a point by the engine's estimate.
    Blunder,
}

impl Grade {
    /// Grades by a table. A side that is lost anyway is graded by the resistance that it gave up.
    pub(super) fn exact(before: Score, after: Score) -> Self {
        const SLIGHTLY_SLOWER: u32 = 10;
        match (before, after) {
            _ if after >= before => Self::Best,
            (Score::Win(fastest), Score::Win(taken))
                if fastest > 1 && taken <= fastest + SLIGHTLY_SLOWER =>
            {
                Self::Good
            }
            (Score::Win(_), Score::Win(_)) => Self::Inaccuracy,
            (Score::Loss(longest), Score::Loss(left)) => match (longest - left) * 100 / longest {
                0..=10 => Self::Good,
                11..=50 => Self::Inaccuracy,
                _ => Self::Mistake,
            },
            _ => Self::Blunder,
        }
    }

    /// Grades by the engine: by the share of a point that the mover could expect and gave up.
    pub(super) fn estimated(before: Score, after: Score) -> Self {
        match before.expectation() - after.expectation() {
            _ if after >= before => Self::Best,
            ..0.05 => Self::Good,
            ..0.1 => Self::Inaccuracy,
            ..0.2 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether the move is worth a second look: an inaccuracy or worse.
    pub fn is_fault(self) -> bool {
        self > Self::Good
    }

    /// The grade's name, in lower case.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Best => language.pick("best", "最善手"),
            Self::Good => language.pick("good", "良い手"),
            Self::Inaccuracy => language.pick("inaccuracy", "緩手"),
            Self::Mistake => language.pick("mistake", "疑問手"),
            Self::Blunder => language.pick("blunder", "悪手"),
        }
    }
}

#[cfg(test)]
mod tests {
    use Score::{Draw, Estimate, Loss, Win};

    use super::*;

    #[test]
    fn only_a_change_of_result_is_an_exact_blunder() {
        for (before, after, grade) in [
            (Win(77), Loss(2), Grade::Blunder),
            (Win(5), Draw, Grade::Blunder),
            (Draw, Loss(100), Grade::Blunder),
            (Draw, Draw, Grade::Best),
            (Win(5), Win(15), Grade::Good),
            (Win(5), Win(17), Grade::Inaccuracy),
            (Win(1), Win(3), Grade::Inaccuracy),
            (Loss(78), Loss(76), Grade::Good),
            (Loss(78), Loss(40), Grade::Inaccuracy),
            (Loss(78), Loss(2), Grade::Mistake),
        ] {
            assert_eq!(Grade::exact(before, after), grade, "{before} to {after}");
        }
    }

    #[test]
    fn a_pawn_matters_less_in_a_decided_game() {
        assert_eq!(Grade::estimated(Estimate(0), Estimate(-400)), Grade::Blunder);
        assert_eq!(Grade::estimated(Estimate(2400), Estimate(2000)), Grade::Good);
    }
}
