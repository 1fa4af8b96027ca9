use kogoma_rules::{Game, Move, Position, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Solution, Solver, Verdict};

fn game(variant: &str, position: &str) -> Game {
    Game::from_usi(&Variant::builtin(variant).unwrap(), position).unwrap()
}

/// Solves, and checks that any line is all checks and wins the game.
fn solve(solver: Solver, game: &Game) -> Solution {
    let solution = solver.solve(game, || false);
    if let Some(moves) = solution.verdict.moves() {
        let (mut game, attacker) = (game.clone(), game.position().turn());
        for &mv in moves {
            assert!(game.position().turn() != attacker || attacks(game.position(), mv));
            game.play(mv).unwrap();
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(attacker));
    }
    solution
}

fn line(variant: &str, position: &str) -> String {
    match solve(Solver::new(), &game(variant, position)).verdict {
        Verdict::Mate(moves) => moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        other => other.status().to_owned(),
    }
}

fn attacks(position: &Position, mv: Move) -> bool {
    position.king(!position.turn()) == Some(mv.to()) || position.after(mv).unwrap().is_check()
}

#[test]
fn finds_the_quickest_mate_against_the_longest_defence() {
    assert_eq!(line("shogi", "3sks3/9/4S4/9/9/B8/9/9/9 b S2rb4g4n4l18p"), "9f5b+ 4a5b S*4b");
    assert_eq!(line("shogi", "8k/9/9/9/9/9/9/9/9 b B3G2SNPrg").split(' ').count(), 9);
}

#[test]
fn a_pawn_may_mate_by_moving_but_not_by_a_drop() {
    assert_eq!(line("shogi", "7nk/9/7G1/9/9/9/9/9/9 b P"), "no-mate");
    assert_eq!(line("shogi", "7nk/9/7GP/9/9/9/9/9/9 b -"), "1c1b+");
    // Promoting at once would make the later pawn drop a mate.
    let problem = line("shogi", "8k/9/6R2/6L1G/9/9/9/9/9 b P");
    assert_eq!(problem, "3c3a 1a1b P*1c 1b2b 3d3b+");
}

#[test]
fn endless_checks_are_no_mate() {
    assert_eq!(line("shogi", "8k/9/9/9/9/9/9/9/R8 b -"), "no-mate");
    assert_eq!(line("minishogi", "4k/5/5/5/KR3 w r"), "no-mate");
}

#[test]
fn a_line_avoids_what_the_game_has_repeated_too_often() {
    let variant = Variant::builtin("shogi").unwrap().with_rule("repetition", "2").unwrap();
    let played =
        Game::from_usi(&variant, "9/1+R6k/+R8/9/9/9/9/9/9 w - 1 moves 1b1a 8b8d 1a1b").unwrap();
    let first = |game: &Game| solve(Solver::new(), game).verdict.moves().unwrap()[0].to_string();
    assert_eq!(first(&Game::from_position(played.position().clone())), "8d8b");
    assert_ne!(first(&played), "8d8b");
}

#[test]
fn in_dobutsu_the_line_ends_with_the_capture() {
    assert_eq!(line("dobutsu", "k2/3/1K1/3 b RB"), "B*2b 3a2a R*3a 2a1a 2b1a");
    assert_eq!(line("dobutsu", "startpos"), "no-mate");
}

#[test]
fn a_small_table_still_solves_a_problem_that_overflows_it() {
    let problem = game("shogi", "9/8k/9/9/9/9/9/9/9 b RB2GSrbg");
    assert!(solve(Solver::new().hash_size(1), &problem).verdict.moves().is_some());
    assert_eq!(solve(Solver::new().nodes(100), &problem).verdict, Verdict::Unknown);
    assert_eq!(Solver::new().solve(&problem, || true).verdict, Verdict::Unknown);
}

/// Whether checks win within `plies`, by plain minimax over the game's own rules.
fn mates_within(game: &mut Game, attacks_now: bool, plies: usize) -> bool {
    if let Some(outcome) = game.outcome() {
        let attacker = if attacks_now { game.position().turn() } else { !game.position().turn() };
        return outcome.winner == Some(attacker) && game.occurrences() == 1;
    }
    let mut moves = if plies == 0 { return false } else { game.legal_moves() };
    moves.retain(|mv| !attacks_now || attacks(game.position(), *mv));
    let mut mates = moves.into_iter().map(|mv| {
        game.play(mv).unwrap();
        let mates = mates_within(game, !attacks_now, plies - 1);
        game.undo();
        mates
    });
    if attacks_now { mates.any(|mates| mates) } else { mates.all(|mates| mates) }
}

#[test]
fn agrees_with_minimax_along_random_games() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let games = [
        ("minishogi", "repetition=4", 40),
        ("gorogoro", "repetition=2", 40),
        ("dobutsu", "repetition=2", 100),
        ("shogi", "repetition=4", 3),
        ("heian-8x8-drops", "bare-king=counter", 3),
        ("sho", "repetition=4", 8),
    ];
    for (name, rule, count) in games {
        let variant = Variant::builtin(name).unwrap().with_rules([rule]).unwrap();
        let mut mates = 0;
        for _ in 0..count {
            let mut game = Game::new(&variant);
            while game.moves().len() < 400
                && let Some(&mv) = game.legal_moves().choose(&mut rng)
            {
                let solution = solve(Solver::new().nodes(2000), &game);
                let shortest =
                    [1, 2, 3, 4, 5].into_iter().find(|&n| mates_within(&mut game, true, n));
                match (&solution.verdict, shortest) {
                    (Verdict::NoMate, Some(_)) => panic!("missed in {name}: {}", game.to_usi()),
                    (Verdict::Mate(moves), _) if solution.shortest => {
                        let found = Some(moves.len()).filter(|plies| *plies <= 5);
                        assert_eq!(found, shortest, "{name}: {}", game.to_usi());
                        mates += 1;
                    }
                    _ => {}
                }
                game.play(mv).unwrap();
            }
        }
        assert!(mates > 0, "{name} met no mate");
    }
}
