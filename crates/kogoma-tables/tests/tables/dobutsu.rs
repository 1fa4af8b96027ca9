//! The complete solution.

use std::collections::BTreeSet;

use kogoma_rules::{Piece, Position, Setup, Side};
use kogoma_tables::{Probe, Table, Value};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{position, solved, variant};

#[test]
fn the_start_is_a_loss_in_78() {
    let ranking = solved().rank(&variant(&[]).start()).unwrap().unwrap();
    assert_eq!(ranking.value, Value::loss(78));
    assert_eq!(ranking.best_moves().count(), 3);
    assert_eq!(ranking.value_of("2c2b".parse().unwrap()), Some(Value::loss(76)));
}

#[test]
fn every_published_value_and_best_move_holds() {
    let rows: Vec<_> = include_str!("../data/dobutsu-values.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 816);
    for row in rows {
        let [sfen, result, plies, best, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ranking = solved().rank(&position(&[], sfen)).unwrap().unwrap();
        assert_eq!(ranking.value.result().as_str(), result, "{sfen}");
        assert_eq!(ranking.value.plies(), plies.parse().ok(), "{sfen}");
        let found: BTreeSet<_> = ranking.best_moves().map(|mv| mv.to_string()).collect();
        assert_eq!(found, best.split(' ').map(String::from).collect(), "{sfen}");
    }
}

#[test]
fn the_file_is_under_70_mb() {
    let path = solved().path(&Table::of(&variant(&[]).start()).unwrap());
    assert!(path.metadata().unwrap().len() < 70_000_000);
}

/// Any arrangement of two lions and the given pieces, with either side to move.
pub fn any_position(rules: &[&str], letters: &str, random: &mut ChaCha8Rng) -> Position {
    let variant = variant(rules);
    let mut setup = Setup::empty(&variant);
    let mut squares: Vec<_> = variant.squares().collect();
    squares.shuffle(random);
    setup.turn = *Side::BOTH.choose(random).unwrap();
    setup.board.extend(["K", "k"].map(|lion| (squares.pop().unwrap(), lion.parse().unwrap())));
    for letter in letters.chars() {
        let kind = Piece::from_letter(letter).unwrap().kind();
        let piece = Piece::new(*Side::BOTH.choose(random).unwrap(), kind);
        if variant.rules().drops && random.random_ratio(1, 4) {
            *setup.hands.entry(piece).or_default() += 1;
        } else {
            let is_hen = letter == 'P' && random.random();
            let piece = if is_hen { piece.with_kind(kind.promoted()) } else { piece };
            setup.board.insert(squares.pop().unwrap(), piece);
        }
    }
    Position::from_setup(&variant, &setup).unwrap()
}

#[test]
fn any_arrangement_has_the_value_of_its_best_move() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // A cache of a few blocks must give the same answers.
    let store = solved().clone().cache_limit(1 << 20);
    for _ in 0..10_000 {
        let position = any_position(&[], "RRBBPP", &mut random);
        let ranking = store.rank(&position).unwrap().unwrap();
        match ranking.moves.first() {
            Some(best) => assert_eq!(best.value, ranking.value, "{position}"),
            None => assert_eq!(ranking.value.plies(), Some(0), "{position}"),
        }
    }
}

#[test]
fn positions_outside_the_index_have_values() {
    for (sfen, value) in [
        ("rkb/1K1/1P1/B1R b p", Value::win(1)),
        ("Kr1/2k/3/3 w R2B2P", Value::win(1)),
        ("K2/2k/3/3 w 2R2B2P", Value::loss(0)),
        ("Kr1/2k/3/3 b R2B2P", Value::win(0)),
    ] {
        assert_eq!(solved().value(&position(&[], sfen)).unwrap(), Some(value), "{sfen}");
    }
}
