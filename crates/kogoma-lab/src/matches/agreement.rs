//! Ending a game whose result neither player doubts.

use kogoma_engine::Score;
use kogoma_rules::Side;

/// Two moves each, so that one wild score ends nothing.
const PLIES: u32 = 4;

/// The run of moves on which the players have named the same winner.
pub(super) struct Agreement {
    lead: i32,
    winner: Option<Side>,
    plies: u32,
}

impl Agreement {
    pub(super) fn new(lead: i32) -> Self {
        Self { lead, winner: None, plies: 0 }
    }

    /// Takes note of a mover's score, and names the winner once the run is long enough.
    pub(super) fn hear(&mut self, mover: Side, score: Option<Score>) -> Option<Side> {
        let winner = score.and_then(|score| match score {
            _ if score >= Score::Estimate(self.lead) => Some(mover),
            _ if -score >= Score::Estimate(self.lead) => Some(!mover),
            _ => None,
        });
        self.plies = if winner == self.winner { self.plies + 1 } else { 1 };
        self.winner = winner;
        winner.filter(|_| self.plies >= PLIES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winner(scores: &[i32]) -> Option<Side> {
        let mut agreement = Agreement::new(500);
        let mut turns = Side::BOTH.into_iter().cycle().zip(scores);
        turns.find_map(|(mover, &score)| agreement.hear(mover, Some(Score::Estimate(score))))
    }

    #[test]
    fn only_an_unbroken_run_names_a_winner() {
        assert_eq!(winner(&[500, -500, 900, -700]), Some(Side::Sente));
        assert_eq!(winner(&[0, 600, -600, 600, -600]), Some(Side::Gote));
        assert_eq!(winner(&[900, -900, 900, -499, 900, -900, 900]), None);
        assert_eq!(winner(&[900, 900, 900, 900, 900]), None);
    }
}
