//! Copying, and the search against it.

use kogoma_engine::mimic::{Symmetry, refute};
use kogoma_engine::{Level, Limits};
use kogoma_rules::{Game, Move, Side};

use crate::support::{engine, game, variant};

#[test]
fn the_mimic_copies_until_it_once_cannot() {
    let reply = |level: &str, moves: &str| {
        let (game, level) =
            (game("shogi", &format!("startpos moves {moves}")), level.parse::<Level>());
        let analysis = engine().choose_with(
            &game,
            level.unwrap(),
            &Limits::default().nodes(500),
            0,
            &Default::default(),
            |_| {},
        );
        (analysis.nodes == 0).then(|| analysis.best_move().unwrap().to_string())
    };
    assert_eq!(reply("mimic", "7g7f").unwrap(), "3c3d");
    assert_eq!(reply("mimic:mirror", "7g7f").unwrap(), "7c7d");
    assert_eq!(reply("mimic", "7g7f 3c3d 8h2b+"), None);
    assert_eq!(reply("mimic", "7g7f 3c3d 8h2b+ 3a2b 1g1f"), None);
    // The square is right, but the piece on it is a bishop and no rook.
    assert_eq!(reply("mimic:mirror", "2h1h"), None);
}

/// Whether sente wins within so many plies, by trying every game.
fn wins_within(game: &mut Game, symmetry: Symmetry, plies: usize) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(Side::Sente);
    }
    let moves: Vec<Move> = match game.position().turn() {
        _ if plies == 0 => return false,
        Side::Sente => game.legal_moves(),
        Side::Gote => symmetry.reply(game).into_iter().collect(),
    };
    moves.into_iter().any(|mv| {
        game.play(mv).unwrap();
        let wins = wins_within(game, symmetry, plies - 1);
        game.undo();
        wins
    })
}

/// Plays moves in which gote copies.
fn replay(name: &str, symmetry: Symmetry, moves: &[Move]) -> Game {
    let mut game = Game::new(&variant(name));
    for (ply, &mv) in moves.iter().enumerate() {
        assert!(ply % 2 == 0 || symmetry.reply(&game) == Some(mv), "{}", game.to_usi());
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn a_win_that_is_called_shortest_is_so() {
    for (name, symmetry) in [
        ("dobutsu", Symmetry::Point),
        ("dobutsu", Symmetry::Mirror),
        ("minishogi", Symmetry::Point),
    ] {
        let found = refute(&variant(name).start(), symmetry, 1_000);
        let win = found.win.as_deref().unwrap();
        assert_eq!(replay(name, symmetry, win).outcome().unwrap().winner, Some(Side::Sente));
        assert!(found.is_shortest());
        assert!(!wins_within(&mut Game::new(&variant(name)), symmetry, win.len() - 1), "{name}");
    }
}

#[test]
fn a_narrow_search_still_wins_but_proves_less() {
    let (name, symmetry) = ("heian-8x8", Symmetry::Point);
    let found = refute(&variant(name).start(), symmetry, 4_000);
    let won = replay(name, symmetry, found.win.as_deref().unwrap());
    assert_eq!(won.outcome().unwrap().winner, Some(Side::Sente));
    assert_eq!((found.is_shortest(), found.proved_plies, found.stops[0].len()), (false, 8, 7));
    for stop in &found.stops {
        let game = replay(name, symmetry, stop);
        assert_eq!((game.outcome(), symmetry.reply(&game)), (None, None));
    }
}
