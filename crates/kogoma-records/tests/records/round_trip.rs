//! Random trees of every game survive every format that can hold them.

use std::time::Duration;

use kogoma_records::{Editor, Ending, EndingKind, Format, Loss, Reader, Record, notation};
use kogoma_rules::{Game, Side, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::support::{move_outline, outline, read};

/// Pieces with no Japanese names, like pieces that 左 and 右 can't tell apart, and blanks to keep.
const UNNAMED_PIECES: &str = r#"
name = "archers"   # two   spaces
start = "avkva/2q2/5/5/2Q2/AVKVA b 3A3a 1"
[rules]
drops = "on"
promotion-zone = 2
[pieces.K]
royal = true
steps = ["orthogonal", "diagonal"]
[pieces.A]
steps = ["orthogonal"]
jumps = [[0, 2], [1, 2], [-1, 2], [2, 1], [-2, 1], [1, 1], [-1, 1]]
[pieces.V]
steps = ["forward"]
[pieces."+V"]
slides = ["diagonal"]
[pieces.Q]
slides = ["orthogonal", "diagonal"]
"#;

/// A user's game that takes a built-in game's name, on a board with files of two digits.
const WIDE_NAMESAKE: &str = r#"
name = "shogi"
extends = "shogi"
coordinates = "letters"
start = "rnsgkgsnbll/ppppppppppp/11/11/PPPPPPPPPPP/LLBNSGKGSNR b - 1"
rules = { promotion-zone = 2, impasse = "off" }
"#;

fn plain_games() -> Vec<Variant> {
    let own = [UNNAMED_PIECES, WIDE_NAMESAKE].map(|toml| Variant::from_toml(toml).unwrap());
    Variant::builtins().chain(own).collect()
}

/// The game with each of its switches set to each other value.
fn switched(variant: &Variant) -> Vec<Variant> {
    let settings = variant.available_switches().into_iter().flat_map(|switch| {
        let values = if switch.choices.is_empty() { vec!["2".to_owned()] } else { switch.choices };
        values
            .into_iter()
            .filter(move |value| *value != switch.value)
            .map(move |value| (switch.key.clone(), value))
    });
    settings.filter_map(|(key, value)| variant.with_rule(&key, &value).ok()).collect()
}

fn check<S: Strategy>(cases: u32, strategy: &S, test: impl Fn(S::Value)) {
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let passes = |value| {
        test(value);
        Ok(())
    };
    runner.run(strategy, passes).unwrap();
}

/// Plays on by the choices, liking captures and promotions, which are what notation finds hard.
fn play_on(game: &mut Game, choices: &[u16]) {
    for &choice in choices {
        let mut moves = game.legal_moves();
        let is_lively = |mv: &kogoma_rules::Move| {
            mv.is_promotion() || game.position().piece_at(mv.to()).is_some()
        };
        if choice % 3 == 0 && moves.iter().any(is_lively) {
            moves.retain(is_lively);
        }
        let Some(&mv) = moves.get(usize::from(choice / 3) % moves.len().max(1)) else { return };
        game.play(mv).unwrap();
    }
}

const REMARKS: [&str; 6] =
    ["良い手", "two\n\nlines", "", " ▲７六歩 # *", "変化：3手", "a,b'c\\n \"d\" ☗"];

fn ending(choice: u16, mover: Side) -> Ending {
    let endings = [
        (EndingKind::Resignation, Some(!mover)),
        (EndingKind::Resignation, Some(mover)),
        (EndingKind::Time, Some(!mover)),
        (EndingKind::IllegalMove, Some(mover)),
        (EndingKind::IllegalMove, Some(!mover)),
        (EndingKind::Forfeit, Some(mover)),
        (EndingKind::Checkmate, Some(!mover)),
        (EndingKind::Try, Some(!mover)),
        (EndingKind::Impasse, Some(mover)),
        (EndingKind::Impasse, None),
        (EndingKind::MoveLimit, None),
        (EndingKind::Interrupted, None),
        (EndingKind::Other("封じ手".into()), None),
    ];
    let (kind, winner) = endings[usize::from(choice) % endings.len()].clone();
    Ending::new(kind, winner)
}

/// A tree that starts after `opening`, with a line for each list of choices.
fn tree(variant: &Variant, opening: &[u16], lines: &[Vec<u16>], annotated: bool) -> Record {
    let mut game = Game::new(variant);
    play_on(&mut game, opening);
    while game.legal_moves().is_empty() && game.undo().is_some() {}
    let mut record = Record::new(game.position().clone());
    if annotated {
        record.set_player(Side::Sente, "小駒 太郎");
        record.set_header("備考", "one: two\n\\three");
    }
    let mut editor = Editor::new(record);
    for line in lines {
        for _ in 0..=line[0] % 9 {
            editor.back();
        }
        let mut game = editor.game().clone();
        let played = game.moves().len();
        play_on(&mut game, line);
        for (&mv, &choice) in game.moves()[played..].iter().zip(line) {
            editor.play(mv).unwrap();
            match choice % 16 {
                _ if !annotated => {}
                0 | 1 => editor.add_comment(REMARKS[usize::from(choice / 16) % REMARKS.len()]),
                2 if line[0] % 4 == 0 => editor.set_bookmark("図1"),
                3..=6 if line[0] % 2 == 0 => editor.set_time(Duration::from_secs(choice.into())),
                _ => {}
            }
        }
        if annotated && line[0] % 3 == 0 {
            editor.end(ending(line[0] / 3, game.position().turn()));
        }
    }
    editor.finish()
}

fn assert_survives(record: &Record) {
    for &format in Format::ALL {
        let Ok(output) = record.write(format) else {
            assert!(!format.can_hold(record.variant()));
            continue;
        };
        let (again, text) = (read(&output.text), &output.text);
        assert_eq!(again.variant(), record.variant(), "{text}");
        assert_eq!(again.variant().switches(), record.variant().switches(), "{text}");
        assert_eq!(again.variant().source(), record.variant().source(), "{text}");
        assert_eq!(again.start(), record.start(), "{text}");
        assert_eq!(again.summary().moves, record.summary().moves, "{text}");
        if format == Format::Pgn {
            let words = |record: &Record| {
                let mut comments = String::new();
                record.walk(|id, _| comments.extend(record.node(id).comment()));
                comments.replace(char::is_whitespace, "")
            };
            assert_eq!(move_outline(&again), move_outline(record), "{text}");
            assert_eq!(words(&again), words(record), "{text}");
            assert!(!output.dropped.contains(&Loss::Variations), "{text}");
        } else if output.dropped.iter().all(|&loss| loss == Loss::MoveNumber)
            && format != Format::Usi
        {
            assert_eq!(outline(&again), outline(record), "{text}");
            assert_eq!(again.headers(), record.headers(), "{text}");
        }
        if !output.dropped.contains(&Loss::Ending) {
            assert_eq!(again.outcome(), record.outcome(), "{text}");
        }
        if !output.dropped.contains(&Loss::Variations) {
            assert_eq!(again.leaves(), record.leaves(), "{text}");
        }
        if format == Format::Kif {
            assert_eq!(output.dropped, [], "{text}");
            let saved = Reader::new().read(&output.bytes_for("kif")).unwrap().record;
            assert_eq!(outline(&saved), outline(record), "{text}");
        }
    }
}

fn check_trees(variant: &Variant, cases: u32, longest: usize) {
    let opening = prop_oneof![Just(Vec::new()), vec(any::<u16>(), 0..longest)];
    let strategy = (opening, vec(vec(any::<u16>(), 1..longest), 0..4), any::<bool>());
    check(cases, &strategy, |(opening, lines, annotated)| {
        assert_survives(&tree(variant, &opening, &lines, annotated))
    });
}

#[test]
fn every_game_survives() {
    for variant in plain_games() {
        check_trees(&variant, if variant.name() == "shogi" { 24 } else { 8 }, 70);
    }
}

#[test]
fn every_switch_survives() {
    for variant in plain_games().iter().flat_map(switched) {
        assert_survives(&tree(&variant, &[], &[(1..14).map(|n| n * 99).collect()], false));
    }
    let several = ["bare-king=off", "pawn-rank=2", "iron=forward", "drops=on"];
    let heian = Variant::builtin("heian-9x9").unwrap().with_rules(["bare-king=off", "pawn-rank=2"]);
    check_trees(&heian.unwrap(), 4, 40);
    let dai = Variant::builtin("heian-dai")
        .unwrap()
        .with_rules(several.iter().filter(|rule| !rule.starts_with("pawn")));
    check_trees(&dai.unwrap(), 4, 40);
}

#[test]
fn every_handicap_survives() {
    for variant in Variant::builtins() {
        for handicap in variant.handicaps() {
            let mut game = Game::from_position(variant.handicap(&handicap.name).unwrap());
            play_on(&mut game, &[5, 50, 500]);
            assert_survives(&Record::from_game(&game));
        }
    }
}

#[test]
fn every_legal_move_reads_back_from_its_notations() {
    for variant in plain_games() {
        check(3, &vec(any::<u16>(), 20..120), |choices| {
            let mut game = Game::new(&variant);
            play_on(&mut game, &choices);
            game.undo();
            let (position, previous) = (game.position(), game.moves().last().copied());
            for mv in position.legal_moves() {
                for text in [
                    notation::japanese(position, mv, previous),
                    notation::english(position, mv),
                    mv.to_string(),
                ] {
                    assert_eq!(
                        notation::read_move(position, previous, &text),
                        Ok(mv),
                        "{text} in {position:?}"
                    );
                }
            }
        });
    }
}

#[test]
fn shogi_that_opens_with_a_foul_does_not_become_dobutsu() {
    for first in ["▲２二歩打", "▲２二歩"] {
        let reader = Reader::new().variant(Variant::builtin("shogi").unwrap());
        let record = reader.read(first.as_bytes()).unwrap().record;
        for &format in Format::ALL {
            assert_eq!(read(&record.write(format).unwrap().text).variant().name(), "shogi");
        }
    }
}
