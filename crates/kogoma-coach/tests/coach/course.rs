//! The course's problems and moments, checked against the table and the rules alone.

use std::collections::{BTreeSet, HashSet};
use std::sync::Mutex;

use kogoma_coach::course::{self, Answer, Flaw, Idea, LEVELS, Problem, Problems};
use kogoma_rules::{Game, Move, Position, Reason, Refusal, Side, Square, Variant};
use kogoma_tables::{Error, Probe, Value, Verdict};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::TABLES;

const SEEDS: u64 = 20;

fn problems(idea: Idea) -> impl Iterator<Item = (u8, Problem)> {
    let draw = move |level, seed| Problems::new(&*TABLES, idea, level, seed).draw().unwrap();
    LEVELS.flat_map(move |level| (0..SEEDS).map(move |seed| (level, draw(level, seed))))
}

fn ideas(variant: &str) -> impl Iterator<Item = Idea> {
    Idea::ALL.iter().copied().filter(move |idea| idea.variant().name() == variant)
}

fn right(answers: &[Answer]) -> BTreeSet<Move> {
    answers.iter().filter(|answer| answer.is_right()).map(|answer| answer.mv).collect()
}

fn play(position: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(position.clone(), |position, &mv| position.after(mv).unwrap())
}

fn letter(position: &Position, square: Option<Square>) -> Option<char> {
    Some(position.piece_at(square?)?.kind().letter())
}

/// How sente wins when the first right answer is followed to its end.
fn ending(position: &Position, answers: &[Answer]) -> Option<Reason> {
    let next = play(position, &[answers[0].mv]);
    match &answers[0].next {
        Some((reply, answers)) => ending(&play(&next, &[*reply]), answers),
        None => next.outcome().filter(|it| it.winner == Some(Side::Sente)).map(|it| it.reason),
    }
}

/// Whatever is said against a move happens when its line is played.
fn check_faults(position: &Position, answers: &[Answer]) {
    let mover = position.turn();
    for Answer { mv, fault, next, .. } in answers {
        if let Some((reply, answers)) = next {
            assert!(answers[0].is_right(), "{position} {mv}");
            check_faults(&play(position, &[*mv, *reply]), answers);
        }
        let Some(fault) = fault else { continue };
        let refusal = position.check_move(*mv).err().and_then(|error| error.refusal());
        let end = |plies| play(&play(position, &[*mv]), &fault.line[..plies]);
        let lost_by = || {
            let outcome = end(fault.line.len()).outcome();
            outcome.filter(|it| it.winner == Some(!mover)).map(|it| it.reason)
        };
        let is_true = match fault.flaw {
            Flaw::LionLeft => fault.line.len() == 1 && lost_by() == Some(Reason::Capture),
            Flaw::TryAllowed => lost_by() == Some(Reason::Try),
            Flaw::MateAllowed => lost_by().is_some_and(|reason| reason != Reason::Try),
            Flaw::PieceLeft | Flaw::ForkAllowed => {
                let taken = end(fault.line.len() - 1).piece_at(fault.line.last().unwrap().to());
                taken.is_some_and(|it| it.side() == mover && Some(it.kind()) == fault.piece)
            }
            Flaw::GetsAway => end(0).is_check() && end(1).outcome().is_none(),
            Flaw::Slower | Flaw::BesideThePoint => refusal.is_none(),
            Flaw::TwoChicks => refusal == Some(Refusal::TwoPawns),
            Flaw::DeadDrop => refusal == Some(Refusal::DeadPiece),
            Flaw::DropMate => refusal == Some(Refusal::DropMate),
            Flaw::InCheck => refusal == Some(Refusal::KingInCheck),
            Flaw::WinMissed | Flaw::CaptureMissed => false,
        };
        assert!(is_true, "{position} {mv} {fault:?}");
    }
}

/// Each idea, said again in the plainest terms.
fn is_about(idea: Idea, problem: &Problem, answer: &Answer) -> bool {
    use Idea::*;
    let (Problem { position, threat, answers }, mv) = (problem, answer.mv);
    let next = play(position, &[mv]);
    let (mover, taken) = (letter(position, mv.from()), letter(position, Some(mv.to())));
    let attacks = |square| next.attackers(square, Side::Sente).contains(&mv.to());
    let attacked = next.pieces().filter(|&(at, it)| it.side() == Side::Gote && attacks(at)).count();
    let mut passed = position.setup();
    passed.turn = Side::Gote;
    let passed = Position::from_setup(position.variant(), &passed).ok();
    let threatened = threat
        .zip(passed.as_ref())
        .map(|(mv, passed)| play(passed, &[passed.parse_usi(&mv.to_string()).unwrap()]));
    let is_try =
        threatened.as_ref().and_then(Position::outcome).map(|it| it.reason) == Some(Reason::Try);
    let victim = threat.map(Move::to).filter(|&at| position.piece_at(at).is_some());
    let collects = answer.next.as_ref().is_some_and(|(reply, answers)| {
        let then = play(&next, &[*reply]);
        right(answers).iter().all(|prize| then.piece_at(prize.to()).is_some())
    });
    let (drops, ends) = (mv.dropped().is_some(), ending(position, answers));
    let bans = |flaw| answers.iter().any(|it| it.fault.as_ref().is_some_and(|it| it.flaw == flaw));
    match idea {
        Catch => taken == Some('K'),
        Free => taken.is_some(),
        Run => position.is_check() && mover == Some('K') && taken.is_none(),
        Goal => ends == Some(Reason::Try),
        StrikeBack => {
            position.attackers(position.king(Side::Sente).unwrap(), Side::Gote).contains(&mv.to())
        }
        Escape => victim.is_some() && victim == mv.from() && mover != Some('K'),
        Careful => taken.is_none() && !position.is_check(),
        Guard => victim.is_some_and(|at| Some(at) != mv.from() && attacks(at)),
        Hen | Promote => mv.is_promotion(),
        StopTry => is_try && !drops,
        Block => is_try && drops,
        DropAttack => drops && attacked >= 1 && collects,
        Fork => attacked >= 2 && collects,
        MateOne | MateThree => next.is_check() && ends.is_some(),
        StopMate => threatened
            .is_some_and(|it| it.is_check() && TABLES.value(&it).unwrap() == Some(Value::loss(2))),
        Race => mover == Some('K') && ends == Some(Reason::Try),
        Dog => mover == Some('G') && taken.is_some(),
        Cat => mover == Some('S') && taken.is_some(),
        Rabbit => mover == Some('N') && taken.is_some(),
        Boar => mover == Some('L') && taken.is_some(),
        Giraffe => mover == Some('R') && taken.is_some(),
        Elephant => mover == Some('B') && taken.is_some(),
        Check => next.is_check(),
        Uncheck => position.is_check() && bans(Flaw::InCheck),
        Shield => position.is_check() && drops,
        TwoChicks => drops && bans(Flaw::TwoChicks),
        DeadDrop => drops && bans(Flaw::DeadDrop),
        DropMate => ends == Some(Reason::Checkmate) && bans(Flaw::DropMate),
        Checkmate | ForestMate => next.outcome().is_some_and(|it| it.reason == Reason::Checkmate),
        CheckmateThree | ForestMateThree => next.is_check() && ends.is_some(),
    }
}

fn check(idea: Idea, level: u8, problem: &Problem) {
    let Problem { position, answers, .. } = problem;
    let count = right(answers).len();
    assert!((1..=usize::from(4 - level)).contains(&count), "{idea:?} {position}");
    assert!(2 * count <= answers.len() && answers[..count].iter().all(Answer::is_right));
    for answer in &answers[..count] {
        assert!(is_about(idea, problem, answer), "{idea:?} {position} {}", answer.mv);
    }
    check_faults(position, answers);
}

#[test]
fn in_dobutsu_the_table_knows_no_other_way_than_the_idea() {
    assert!(ideas("dobutsu").count() >= 12);
    for idea in ideas("dobutsu") {
        for (level, problem) in problems(idea) {
            check(idea, level, &problem);
            let ranking = TABLES.rank(&problem.position).unwrap().unwrap();
            let plies = match idea {
                Idea::Catch | Idea::Goal => Some(1),
                Idea::MateOne | Idea::Race => Some(3),
                Idea::MateThree => Some(5),
                _ => None,
            };
            let result = ranking.value.result();
            let best: BTreeSet<_> = if let Some(plies) = plies {
                assert_eq!(ranking.value, Value::win(plies), "{idea:?} {}", problem.position);
                ranking.best_moves().collect()
            } else {
                ranking
                    .moves
                    .iter()
                    .filter(|it| it.value.result() == result)
                    .map(|it| it.mv)
                    .collect()
            };
            assert_ne!(result, Verdict::Loss);
            assert_eq!(right(&problem.answers), best, "{idea:?} {}", problem.position);
            assert_eq!(problem.answers.len(), ranking.moves.len());
        }
    }
}

/// The moves that win within so many plies, by trying everything.
fn winning(position: &Position, plies: u8) -> BTreeSet<Move> {
    let wins = |&mv: &Move| {
        let next = play(position, &[mv]);
        let loses = |reply| !winning(&play(&next, &[reply]), plies - 2).is_empty();
        next.outcome().is_some() || plies > 1 && next.legal_moves().into_iter().all(loses)
    };
    position.legal_moves().into_iter().filter(wins).collect()
}

#[test]
fn in_the_larger_games_the_rules_bear_each_idea_out() {
    use Idea::*;
    for idea in ideas("gorogoro").chain(ideas("greenwood")) {
        for (level, problem) in problems(idea) {
            check(idea, level, &problem);
            let (position, right) = (&problem.position, right(&problem.answers));
            let mates = winning(position, 1);
            match idea {
                Checkmate | DropMate | ForestMate => assert_eq!(right, mates, "{position}"),
                CheckmateThree | ForestMateThree => {
                    assert!(mates.is_empty() && right == winning(position, 3), "{position}");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_supply_follows_its_seed_and_does_not_repeat_itself() {
    for &idea in Idea::ALL {
        let sheet = |seed, count| {
            let mut supply = Problems::new(&*TABLES, idea, 1, seed);
            (0..count).map(|_| supply.draw().unwrap().position.sfen()).collect::<Vec<_>>()
        };
        let first = sheet(1, 12);
        assert_eq!(first.iter().collect::<HashSet<_>>().len(), 12, "{idea:?}");
        assert!(sheet(1, 2) == first[..2] && sheet(2, 2) != first[..2], "{idea:?}");
    }
}

/// Notes the lions' squares of each position that is looked up, as the mover sees them.
#[derive(Default)]
struct Spy(Mutex<HashSet<[(u8, u8); 2]>>);

impl Probe for Spy {
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        let mover = position.turn();
        if let (Some(own), Some(other)) = (position.king(mover), position.king(!mover)) {
            let rank = |at: Square| if mover == Side::Sente { at.rank() } else { 5 - at.rank() };
            let plain = [own, other].map(|at| (at.file(), rank(at)));
            self.0.lock().unwrap().insert(plain.min(plain.map(|(file, rank)| (4 - file, rank))));
        }
        TABLES.value(position)
    }
}

#[test]
fn a_problem_looks_up_few_placings_of_the_lions() {
    let counts = ideas("dobutsu").flat_map(|idea| (0..4).map(move |seed| (idea, seed))).map(
        |(idea, seed)| {
            let spy = Spy::default();
            Problems::new(&spy, idea, 3, seed).draw().unwrap();
            spy.0.into_inner().unwrap().len()
        },
    );
    let counts: Vec<_> = counts.collect();
    assert!(counts.iter().sum::<usize>() <= 3 * counts.len(), "{counts:?}");
}

fn game(variant: &str, start: Option<&str>, moves: &str) -> Game {
    let variant = Variant::builtin(variant).unwrap();
    let start = start.map_or(variant.start(), |sfen| Position::from_sfen(&variant, sfen).unwrap());
    let mut game = Game::from_position(start);
    moves.split(' ').for_each(|usi| _ = game.play_usi(usi).unwrap());
    game
}

#[test]
fn each_kind_of_mistake_is_named_with_its_idea() {
    use {Flaw::*, Idea::*};
    for (variant, start, mv, flaw, idea) in [
        ("dobutsu", "1k1/3/1K1/3 b -", "2c2b", LionLeft, Careful),
        ("dobutsu", "k2/3/1r1/1K1 b -", "2d1c", LionLeft, StrikeBack),
        ("dobutsu", "1k1/1r1/1p1/1KR b -", "1d1c", LionLeft, Run),
        ("dobutsu", "3/kR1/3/2K b -", "1d1c", WinMissed, Catch),
        ("dobutsu", "k2/2K/3/3 b -", "1b1c", WinMissed, Goal),
        ("dobutsu", "3/3/k1P/2K b R", "1c1b", TryAllowed, Block),
        ("dobutsu", "k2/3/2b/K1R b -", "3d3c", CaptureMissed, Free),
        ("dobutsu", "k2/1p1/1B1/2K b -", "1d1c", PieceLeft, Escape),
        ("gorogoro", "2k2/5/2P2/5/5/2K2 b G", "3f3e", WinMissed, Checkmate),
    ] {
        let found = course::mistakes(&game(variant, Some(start), mv), Side::Sente, None).unwrap();
        let named: Vec<_> = found.iter().map(|it| (it.fault.flaw, it.idea)).collect();
        assert_eq!(named, [(flaw, idea)], "{start} {mv}");
    }
}

#[test]
fn the_start_is_no_mistake_though_it_is_lost() {
    let game = game("dobutsu", None, "2c2b 1a2b");
    assert!(course::moment(&game, Side::Sente, &*TABLES).unwrap().is_none());
}

#[test]
fn the_moment_is_the_lost_giraffe_and_not_the_hopeless_end() {
    let game =
        game("greenwood", None, "2g2f 3c3d 2f2e 8c8d 2e2d 2c2d 2h2d 4a3b 2d2c 3b2c 7g7f 2b8h+");
    let mistake = course::moment(&game, Side::Sente, &*TABLES).unwrap().unwrap().mistake;
    assert_eq!((mistake.ply, mistake.fault.flaw), (8, Flaw::PieceLeft));
    assert_eq!(mistake.fault.piece, "R".parse().ok());
}

#[test]
fn a_winner_is_shown_her_hardest_idea() {
    let game = game("dobutsu", Some("kp1/3/1K1/3 b R"), "R*3b 3a3b 2c3b");
    let best = course::highlight(&game, Side::Sente, &*TABLES).unwrap().unwrap();
    assert_eq!((best.ply, best.idea), (0, Idea::MateOne));
}

/// Both sides take a win that they see, seldom give up the lion, and otherwise play at random.
fn careless_game(variant: &str, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(&Variant::builtin(variant).unwrap());
    while game.outcome().is_none() && game.moves().len() < 200 {
        let (position, mover) = (game.position(), game.position().turn());
        let weight = |&mv: &Move| {
            let next = play(position, &[mv]);
            let is_exposed =
                next.king(mover).is_some_and(|at| !next.attackers(at, !mover).is_empty());
            if next.outcome().is_some() {
                1000
            } else if is_exposed {
                1
            } else {
                30
            }
        };
        let mv = *game.legal_moves().choose_weighted(&mut rng, weight).unwrap();
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn nearly_every_careless_game_has_a_moment_that_the_table_agrees_with() {
    let (mut decided, mut explained) = (0, 0);
    let games = (0..150).map(|seed| ("dobutsu", seed)).chain((0..6).map(|seed| ("gorogoro", seed)));
    for game in games.map(|(variant, seed)| careless_game(variant, seed)) {
        let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) else { continue };
        decided += 1;
        // A game that the loser's own move ended may have had no good move at all.
        let best = course::highlight(&game, winner, &*TABLES).unwrap();
        assert!(best.is_some() || game.position().turn() == winner, "{}", game.to_usi());
        let Some(moment) = course::moment(&game, !winner, &*TABLES).unwrap() else { continue };
        explained += 1;
        let (position, played) =
            (&game.positions()[moment.mistake.ply], game.moves()[moment.mistake.ply]);
        let better = right(&moment.answers);
        assert!(
            position.turn() != winner && !better.is_empty() && !better.contains(&played),
            "{}",
            game.to_usi()
        );
        check_faults(position, &moment.answers);
        if let Some(ranking) = TABLES.rank(position).unwrap() {
            assert!(
                better.iter().all(|&mv| ranking.value_of(mv) > ranking.value_of(played)),
                "{}",
                game.to_usi()
            );
        }
    }
    assert!(decided > 140 && explained * 20 >= decided * 19, "{explained} of {decided}");
}
