//! Openings that vary a game without deciding it.

use kogoma_rules::{Game, Move, Position, Variant};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The random numbers of one game, which depend on nothing that any other game does.
pub(crate) fn randomness(seed: u64, game: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game);
    rng
}

/// Eight, or fewer on a board so small that they would be much of the game.
pub(crate) fn usual_plies(variant: &Variant) -> u32 {
    (u32::from(variant.files()) * u32::from(variant.ranks()) / 3).min(8)
}

/// A move drawn evenly from the calmest: those that do not end the game or let the opponent end
/// it, that neither check nor capture, and that leave the fewest pieces open to capture.
///
/// It takes no evaluation, so it favours no engine and no rules, and stays the same as they change.
pub(crate) fn calm_move(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let rate = |(mv, after): (Move, Position)| {
        let (ends, targets) = danger(&after);
        // A check would hide every other target, since the reply must answer it.
        ((ends, after.is_check(), position.piece_at(mv.to()).is_some(), targets), mv)
    };
    let rated: Vec<_> = successors(position).map(rate).collect();
    let least = rated.iter().map(|(danger, _)| *danger).min()?;
    let calmest: Vec<_> = rated.iter().filter(|(danger, _)| *danger == least).collect();
    calmest.choose(rng).map(|(_, mv)| *mv)
}

/// Plays up to `plies` calm moves, and none that ends the game.
pub(crate) fn play(game: &mut Game, plies: u32, rng: &mut impl Rng) {
    for _ in 0..plies {
        if calm_move(game.position(), rng).is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
        if game.outcome().is_some() {
            game.undo();
            break;
        }
    }
}

fn danger(position: &Position) -> (bool, usize) {
    let mut ends = position.outcome().is_some();
    let mut targets = Vec::new();
    for (mv, after) in successors(position) {
        ends |= after.outcome().is_some();
        if position.piece_at(mv.to()).is_some() && !targets.contains(&mv.to()) {
            targets.push(mv.to());
        }
    }
    (ends, targets.len())
}

fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().filter_map(|mv| Some((mv, position.after(mv).ok()?)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn openings_differ_and_give_no_piece_away() {
        let deadlock = "l7l/9/1sngkgns1/ppppppppp/9/PPPPPPPPP/1SNGKGNS1/9/L7L b - 1";
        let start = Game::from_usi(&Variant::builtin("heian-9x9").unwrap(), deadlock).unwrap();
        let mut keys = HashSet::new();
        for index in 0..20 {
            let mut game = start.clone();
            play(&mut game, 6, &mut randomness(1, index));
            assert_eq!(game.moves().len(), 6);
            assert!(game.moves().iter().all(|mv| mv.to().rank() != 5), "{}", game.to_usi());
            keys.insert(game.position().key());
        }
        assert_eq!(keys.len(), 20);
    }

    #[test]
    fn nothing_is_taken_or_checked_where_the_start_invites_it() {
        for (name, index) in ["minishogi", "gorogoro"].into_iter().cycle().zip(0..40) {
            let mut game = Game::new(&Variant::builtin(name).unwrap());
            play(&mut game, 8, &mut randomness(1, index));
            let pieces = |position: &Position| position.pieces().count();
            assert_eq!(pieces(game.position()), pieces(game.start()), "{}", game.to_usi());
            assert!(!game.position().is_check(), "{}", game.to_usi());
        }
    }
}
