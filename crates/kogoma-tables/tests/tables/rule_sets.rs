//! Switches, fewer pieces, and users' own games.

use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, Table, Value, Work};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::dobutsu::any_position;
use crate::{empty_store, position, variant};

#[test]
fn small_tables_verify_under_every_switch() {
    let (_folder, store) = empty_store();
    let cases: [(&[&str], &str); 12] = [
        (&[], "k2/3/3/2K b -"),
        (&[], "k2/3/3/2K b 2P"),
        (&[], "k2/3/3/2K b 2RB"),
        (&[], "k2/3/3/2K b 2BP"),
        (&[], "3/1r1/3/3 b B2P"),
        (&["last-rank-drop=forbidden"], "k2/3/3/2K b 2P"),
        (&["promotion=optional"], "k2/3/3/2K b R2P"),
        (&["promotion=optional", "dead-pieces=forbidden"], "k2/3/3/2K b RP"),
        (&["try=off"], "k2/3/3/2K b B2P"),
        (&["try=unattacked"], "k2/3/3/2K b RBP"),
        (&["try=off", "stalemate=draw"], "k2/3/3/2K b B2P"),
        (&["stalemate=draw"], "3/1r1/3/3 b 2P"),
    ];
    for (rules, sfen) in cases {
        let table = Table::of(&position(rules, sfen)).unwrap();
        store.solve(&table, &Work::new()).unwrap();
        assert!(store.verify(&table, &Work::new()).unwrap() > 0, "{table}");
    }
    assert_eq!(store.list(true).unwrap().len(), cases.len());
}

#[test]
fn without_drops_one_table_holds_every_set_of_pieces() {
    let (_folder, store) = empty_store();
    let store = store.solve_missing(Work::new());
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for letters in ["RRBBPP", "RBBP", "PP", "R", ""].repeat(300) {
        let position = any_position(&["drops=off"], letters, &mut random);
        let ranking = store.rank(&position).unwrap().unwrap();
        assert!(ranking.moves.first().is_none_or(|best| best.value == ranking.value), "{position}");
    }
    assert_eq!(store.list(false).unwrap().len(), 1);
}

#[test]
fn an_attacked_lion_on_its_goal_plays_on_under_the_other_try_rule() {
    let (_folder, store) = empty_store();
    let store = store.solve_missing(Work::new());
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..3000 {
        let position = any_position(&["try=unattacked"], "RBP", &mut random);
        let ranking = store.rank(&position).unwrap().unwrap();
        assert!(ranking.moves.first().is_none_or(|best| best.value == ranking.value), "{position}");
    }
    let escapes = position(&["try=unattacked"], "Kr1/3/2k/3 b BP");
    assert_eq!(store.value(&escapes).unwrap(), Some(Value::win(1)));
}

fn refusal(position: &Position) -> String {
    match Table::of(position) {
        Err(Error::Unsolvable(reason)) => reason,
        other => panic!("{position:?} gave {other:?}"),
    }
}

#[test]
fn inexact_rule_sets_are_refused_with_the_reason() {
    for (rule, need) in [
        ("perpetual-check=loss", "perpetual-check=draw"),
        ("repetition-result=sente-loses", "repetition-result=draw"),
    ] {
        assert!(refusal(&variant(&[rule]).start()).contains(need), "{rule}");
    }
    let surplus = position(&[], "rkb/1p1/1P1/BKR b P");
    assert!(refusal(&surplus).contains("two each"));
    let (_folder, store) = empty_store();
    assert_eq!(store.solve_missing(Work::new()).value(&surplus).unwrap(), None);
}

#[test]
fn a_variant_is_judged_by_its_data_and_not_by_its_name() {
    let own = |name: &str, more: &str| {
        Variant::from_toml(&format!("name = '{name}'\nextends = 'dobutsu'\n{more}"))
            .unwrap()
            .start()
    };
    let name = |more| Table::of(&own("dobutsu", more)).unwrap().to_string();
    assert_eq!(name(""), "dobutsu");
    for (change, method) in [
        ("pieces.B.steps = ['orthogonal']", "words"),
        ("rules.promotion-zone = 2", "words"),
        ("pieces.R.slides = ['forward']", "plain"),
        ("pieces.P.one-per-file = true", "plain"),
        ("rules.bare-king = 'win'", "plain"),
    ] {
        assert!(name(change).contains(method), "{change}");
    }

    // The giraffe and the elephant trade letters, and the standard table still serves.
    let traded = "pieces.R.steps = ['diagonal']\npieces.B.steps = ['orthogonal']";
    let start = own("zoo", &format!("start = 'bkr/1p1/1P1/RKB b - 1'\n{traded}"));
    assert_eq!(crate::solved().value(&start).unwrap(), Some(Value::loss(78)));
}
