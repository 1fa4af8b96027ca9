use std::collections::HashSet;

use kogoma_rules::{Position, Variant};
use kogoma_tables::{Probe, Store, Table, Work};

use super::words;
use crate::support::{home, output, refusal};

#[test]
fn rows_are_seeded_and_agree_with_the_table() {
    let csv = output(&words("export --count 200 --seed 5 --min-plies 3 --best-moves"));
    assert!(
        csv.starts_with(&output(&words("export --count 50 --seed 5 --min-plies 3 --best-moves")))
    );
    assert_ne!(output(&words("export --count 5")), output(&words("export --count 5 --seed 1")));

    let (dobutsu, store) = (Variant::builtin("dobutsu").unwrap(), Store::at(home()));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        (rows.len(), &rows[0][..]),
        (201, &["sfen", "result", "plies", "split", "best"][..])
    );
    for row in &rows[1..] {
        let ranking = store.rank(&Position::from_sfen(&dobutsu, row[0]).unwrap()).unwrap().unwrap();
        assert_eq!(
            (row[1], row[2].parse().ok()),
            (ranking.value.result().as_str(), ranking.value.plies())
        );
        assert!(ranking.value.plies().is_none_or(|plies| plies >= 3));
        assert!(ranking.best_moves().map(|mv| mv.to_string()).eq(row[4].split(' ')));
    }
    assert!((8..=35).contains(&rows.iter().filter(|row| row[3] == "test").count()));
}

#[test]
fn a_small_ending_is_written_whole_and_splits_without_overlap() {
    let heian = Variant::builtin("heian-8x8").unwrap().with_rule("bare-king", "off").unwrap();
    Store::at(home()).solve(&Table::ending(&heian, "KvK").unwrap(), &Work::new()).unwrap();
    let export = |more: &str| {
        let line = format!("export --variant heian-8x8 --rule bare-king=off --material KvK {more}");
        output(&words(&line)).lines().skip(1).map(String::from).collect::<HashSet<_>>()
    };
    let (all, train, test) = (export(""), export("--split train"), export("--split test --seed 8"));
    // Two kings that do not touch, with either to move.
    assert_eq!(all.len(), 2 * 3612);
    assert!(train.is_disjoint(&test) && &train | &test == all);
}

#[test]
fn what_has_no_table_is_refused() {
    refusal(&words("export --variant shogi"));
    assert!(
        refusal(&words("export --variant heian-9x8 --material KSSvKN")).contains("kogoma solve")
    );
    assert!(refusal(&words("export --test-share 0 --split test")).contains("test share"));
}
