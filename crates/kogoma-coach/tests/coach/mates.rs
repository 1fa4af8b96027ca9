//! Mate problems, checked by trying every check and every reply.

use kogoma_coach::{Error, Puzzle, Puzzles, Theme};
use kogoma_rules::{Move, Position, Reason, Side, Variant};

use crate::TABLES;

fn draw(game: &str, plies: u16, seed: u64, count: usize) -> Vec<Puzzle> {
    let puzzles = Puzzles::new(&*TABLES, seed).variant(&Variant::builtin(game).unwrap());
    puzzles.plies(plies..=plies).take(count).map(Result::unwrap).collect()
}

/// The checks that win within so many plies.
fn mating(position: &Position, plies: u16) -> Vec<Move> {
    let mates = |&mv: &Move| {
        let next = position.after(mv).unwrap();
        let fails = |reply| !mating(&next.after(reply).unwrap(), plies - 2).is_empty();
        next.is_check()
            && match next.outcome() {
                Some(outcome) => outcome.winner == Some(Side::Sente),
                None => plies > 1 && next.legal_moves().into_iter().all(fails),
            }
    };
    position.legal_moves().into_iter().filter(mates).collect()
}

#[test]
fn each_games_problems_have_one_solution_of_their_length() {
    for game in ["gorogoro", "minishogi", "heian-8x8", "heian-9x9-drops", "greenwood", "shogi"] {
        for plies in [1, 3, 5] {
            let Puzzle { mut position, solution, themes, .. } = draw(game, plies, 1, 1).remove(0);
            assert_eq!((solution.len(), &themes[..]), (plies.into(), &[Theme::Mate][..]));
            assert!(plies == 1 || mating(&position, plies - 2).is_empty(), "{position}");
            for (&mv, left) in solution.iter().zip((1..=plies).rev()) {
                if position.turn() == Side::Sente && (left > 1 || plies == 1) {
                    assert_eq!(mating(&position, left), [mv], "{position}");
                }
                position.play(mv).unwrap();
            }
            assert_eq!(position.outcome().unwrap().reason, Reason::Checkmate);
        }
    }
}

#[test]
fn the_seed_decides_them_and_none_comes_twice() {
    let sfens =
        |seed| Vec::from_iter(draw("minishogi", 3, seed, 4).iter().map(|it| it.position.sfen()));
    let first = sfens(7);
    assert!(first == sfens(7) && first != sfens(8));
    assert!(first.iter().enumerate().all(|(index, sfen)| !first[..index].contains(sfen)));
}

#[test]
fn they_run_to_nine_plies() {
    assert_eq!(draw("gorogoro", 9, 1, 1)[0].solution.len(), 9);
}

#[test]
fn dobutsus_themes_are_not_theirs() {
    let shogi = Variant::builtin("shogi").unwrap();
    let mut tries = Puzzles::new(&*TABLES, 1).variant(&shogi).theme(Theme::Try);
    assert!(matches!(tries.next(), Some(Err(Error::NoPuzzle))));
}
