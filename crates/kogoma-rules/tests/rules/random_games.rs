//! The fast generator against the plain one, along random games.

use kogoma_rules::{Game, Move, Piece, Position, Royalty, Setup, Side, Variant};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::plain::Plain;

/// Lopsided pieces, jumps along a line of sliding, two kinds of king, and a wide board.
const ODD_GAME: &str = r#"
start = "xyzkzyx3/pp6pp/10/PP6PP/3XYZKZYX b - 1"
rules = { drops = "on", promotion-zone = 2 }
[pieces]
K = { steps = ["orthogonal"], jumps = [[2, 1]], royal = true }
"+K" = { steps = ["all"] }
X = { slides = ["forward-left", "right"], jumps = [[2, 0], [0, -2]] }
Y = { steps = ["left"], jumps = [[1, 2], [0, 2]], drop-mate = "forbidden", promotes-to = "Z" }
Z = { slides = ["forward", "back-diagonal"], jumps = [[0, 2]] }
P = { steps = ["forward-right", "back"], one-per-file = true }
"+P" = { steps = ["diagonal"], royal = true }
"#;

/// Nothing slides, so its replies are counted without playing the moves.
const STEPPING_GAME: &str = r#"
start = "nkxp/p3/4/3P/PXKN b - 1"
rules = { royalty = "capture", try = "survive", drops = "on", promotion-zone = 2, last-rank-drop = "forbidden" }
[pieces]
K = { steps = ["all"], royal = true }
"+K" = { steps = ["orthogonal"], jumps = [[0, 2]], royal = true }
N = { jumps = [[1, 2], [-1, 2]], promotes-to = "X" }
X = { steps = ["forward-left", "right", "back"] }
P = { steps = ["forward"] }
"+P" = { steps = ["diagonal"] }
"#;

fn all_games() -> impl Iterator<Item = Variant> {
    let invented = [ODD_GAME, STEPPING_GAME].map(|text| Variant::from_toml(text).unwrap());
    Variant::builtins().chain(invented)
}

/// Every `KEY=VALUE` that changes the game.
fn switches_of(variant: &Variant) -> Vec<String> {
    let switches = variant.available_switches().into_iter().flat_map(|switch| {
        let values = if switch.choices.is_empty() {
            ["1", "2", "3"].map(String::from).into()
        } else {
            switch.choices
        };
        values
            .into_iter()
            .filter(move |v| *v != switch.value)
            .map(move |v| format!("{}={v}", switch.key))
    });
    switches.filter(|switch| !["repetition=1", "pawn-rank=1"].contains(&switch.as_str())).collect()
}

fn runner(cases: u32, seed: u64) -> TestRunner {
    let rng_seed = RngSeed::Fixed(seed);
    TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..Config::default() })
}

fn compare_along(mut position: Position, choices: &[Index]) {
    let variant = position.variant().clone();
    let mut plain = Plain { variant: &variant, setup: position.setup() };
    for choice in choices {
        let (mut moves, mut expected) = (position.legal_moves(), plain.legal_moves());
        moves.sort();
        expected.sort();
        assert_eq!(moves, expected, "{position:?}");
        assert_eq!(position.perft(1), moves.len() as u64, "{position:?}");
        if variant.rules().royalty == Royalty::Capture && moves.len() < 40 {
            let replies: u64 = moves.iter().map(|&mv| position.after(mv).unwrap().perft(1)).sum();
            assert_eq!(position.perft(2), replies, "{position:?}");
        }
        assert_eq!(position.outcome(), plain.outcome(), "{position:?}");
        assert_eq!(position.is_check(), plain.in_check(position.turn()), "{position:?}");
        assert_eq!(position.sfen(), plain.setup.to_string());
        assert_refusals_agree(&position, &moves, choice);
        if moves.is_empty() {
            return;
        }
        // Captures come first half of the time, so that games reach their endings.
        let captures: Vec<_> =
            moves.iter().copied().filter(|mv| position.piece_at(mv.to()).is_some()).collect();
        let mv = *choice.get(if captures.is_empty() || choice.index(1024) % 2 == 0 {
            &moves
        } else {
            &captures
        });
        position.play(mv).unwrap();
        plain = plain.after(mv);
    }
}

/// Tries every move of one piece and every drop of one kind, legal or not.
fn assert_refusals_agree(position: &Position, legal: &[Move], choice: &Index) {
    let variant = position.variant();
    let Some((from, _)) = position.pieces().nth(choice.index(position.pieces().count().max(1)))
    else {
        return;
    };
    let kind = choice.get(variant.pieces()).kind;
    for to in variant.squares() {
        for mv in [Move::new(from, to, false), Move::new(from, to, true), Move::drop(kind, to)] {
            assert_eq!(
                position.check_move(mv).is_ok(),
                legal.contains(&mv),
                "{mv} in {position:?}"
            );
        }
    }
}

/// A few pieces anywhere, with kings unless `placements` is very short.
fn scattered(variant: &Variant, placements: &[(Index, Index, bool)]) -> Option<Position> {
    let squares: Vec<_> = variant.squares().collect();
    let mut setup = Setup::empty(variant);
    for (number, (kind, square, is_sente)) in placements.iter().enumerate() {
        let side = if *is_sente { Side::Sente } else { Side::Gote };
        let info = kind.get(&variant.pieces()[1..]);
        if let 1 | 2 = number {
            setup.board.insert(
                *square.get(&squares),
                Piece::new(Side::BOTH[number - 1], variant.pieces()[0].kind),
            );
        } else if variant.rules().drops && number % 4 == 3 {
            *setup.hands.entry(Piece::new(side, info.kind.unpromoted())).or_default() += 1;
        } else {
            setup.board.entry(*square.get(&squares)).or_insert(Piece::new(side, info.kind));
        }
        setup.turn = side;
    }
    Position::from_setup(variant, &setup).ok()
}

fn compare_from_scattered(variant: &Variant, cases: u32) {
    let strategy = (vec(any::<(Index, Index, bool)>(), 1..14), vec(any::<Index>(), 8));
    let compare = |(placements, choices): (Vec<_>, Vec<_>)| {
        if let Some(position) = scattered(variant, &placements) {
            compare_along(position, &choices);
        }
        Ok(())
    };
    runner(cases, variant.fingerprint()).run(&strategy, compare).unwrap();
}

#[test]
fn every_game_agrees_from_its_start() {
    for variant in all_games() {
        let compare = |choices: Vec<_>| {
            compare_along(variant.start(), &choices);
            Ok(())
        };
        runner(6, variant.fingerprint()).run(&vec(any::<Index>(), 150), compare).unwrap();
    }
}

#[test]
fn every_game_agrees_from_scattered_pieces() {
    all_games().for_each(|variant| compare_from_scattered(&variant, 400));
}

#[test]
fn every_switch_agrees_in_every_game() {
    for variant in all_games() {
        for switch in switches_of(&variant) {
            compare_from_scattered(&variant.with_rules([switch]).unwrap(), 20);
        }
    }
}

#[test]
fn switches_agree_in_combination() {
    for variant in all_games() {
        let switches = switches_of(&variant);
        let compare = |chosen: Vec<Index>| {
            let chosen = chosen.iter().map(|index| index.get(&switches));
            compare_from_scattered(&variant.with_rules(chosen).unwrap(), 20);
            Ok(())
        };
        runner(8, variant.fingerprint()).run(&vec(any::<Index>(), 6), compare).unwrap();
    }
}

#[test]
fn games_survive_writing_reading_and_undoing() {
    for variant in all_games() {
        let check = |choices: Vec<Index>| {
            let mut game = Game::new(&variant);
            for choice in &choices {
                let moves = game.legal_moves();
                if !moves.is_empty() {
                    game.play(*choice.get(&moves)).unwrap();
                }
                let read = Position::from_sfen(&variant, &game.position().sfen()).unwrap();
                prop_assert_eq!((&read, read.key()), (game.position(), game.position().key()));
            }
            let read = Game::from_usi(&variant, &game.to_usi()).unwrap();
            prop_assert_eq!(read.positions(), game.positions());
            while game.undo().is_some() {}
            prop_assert_eq!((game.position(), game.occurrences()), (&variant.start(), 1));
            Ok(())
        };
        runner(3, variant.fingerprint()).run(&vec(any::<Index>(), 200), check).unwrap();
    }
}

#[test]
fn no_text_causes_a_panic() {
    let words = [
        "startpos",
        "sfen",
        "moves",
        " ",
        " ",
        "/",
        "k",
        "K",
        "+",
        "P",
        "3",
        "13",
        "99999999999999999999",
        "b",
        "w",
        "-",
        "*",
        "2c2b",
        "1z",
        "win",
        "歩",
        "\0",
        "1k1/3/3/1K1 b ",
    ];
    let check = |parts: Vec<Index>| {
        let line: String = parts.iter().map(|part| *part.get(&words)).collect();
        if let Err(error) = Game::detect_usi::<&str>(&line, &[]) {
            prop_assert!(!error.to_string().contains('\0'));
        }
        Ok(())
    };
    runner(5000, 1).run(&vec(any::<Index>(), 0..9), check).unwrap();
}
