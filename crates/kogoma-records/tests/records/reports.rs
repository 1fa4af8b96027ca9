//! Kinds of fault that users reported in other programs.

use std::{fs, path::Path};

use kogoma_records::{Error, Reader, Record};
use kogoma_rules::Variant;

use crate::support::{result, rows, unnumbered};

fn load(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/reports").join(file)).unwrap()
}

fn open(file: &str) -> Result<Record, Error> {
    let table = String::from_utf8(load("expected.tsv")).unwrap();
    let row = rows(&table).find(|row| row[0] == file).unwrap();
    // A 9×9 SFEN alone is shogi's; every other game is told from the file.
    let variant = row[1].starts_with("heian").then(|| Variant::builtin(row[1]).unwrap());
    let reader = Reader::new().variant(variant).rules(Some(row[2]).filter(|&rule| rule != "-"));
    reader.read(&load(file)).map(|reading| reading.record)
}

#[test]
fn each_reaches_its_final_position() {
    let table = String::from_utf8(load("expected.tsv")).unwrap();
    for row in rows(&table).filter(|row| row[3] != "refuse") {
        let summary = open(row[0]).unwrap_or_else(|error| panic!("{}: {error}", row[0])).summary();
        assert_eq!([&summary.variant, unnumbered(&summary.last)], [row[1], row[3]], "{}", row[4]);
    }
}

#[test]
fn each_ends_as_it_should() {
    for (file, moves, expected) in [
        ("tsume-as-handicap.kif", 1, "sente wins by checkmate"),
        ("sealed-move.kifu", 2, "undecided"),
        ("drop-with-origin.kifu", 6, "undecided"),
        ("ends-in-foul.kifu", 3, "sente wins by gote's illegal move"),
        ("forfeit.kifu", 0, "sente wins by forfeit"),
        ("repetition-from-start.usi", 12, "a draw by repetition"),
        ("dobutsu-two-chicks.usi", 3, "undecided"),
        ("dobutsu-unsafe-try.usi", 2, "gote wins by capture"),
        ("pychess-dobutsu.pgn", 4, "sente wins by resignation"),
        ("pychess-shogi.pgn", 7, "sente wins by resignation"),
        ("shogidokoro.psn", 5, "sente wins by resignation"),
        ("dojo-timeout-comment.kif", 7, "sente wins on time"),
        ("one-line.csa", 7, "sente wins by resignation"),
        ("shogigui-ends-win.usi", 1, "sente wins by checkmate"),
        ("handicap-impasse.usi", 0, "gote wins by impasse"),
        ("blog-what-if.txt", 6, "undecided"),
        ("blog-after-the-end.txt", 6, "gote wins by resignation"),
        ("heian-bare-king.usi", 1, "sente wins by baring the king"),
        ("heian-both-bare.usi", 2, "a draw, as both kings are bare"),
    ] {
        let record = open(file).unwrap();
        assert_eq!(
            (record.summary().moves.len(), result(&record).as_str()),
            (moves, expected),
            "{file}"
        );
    }
}

#[test]
fn a_foul_is_flagged_and_siblings_are_kept() {
    assert_eq!(open("ends-in-foul.kifu").unwrap().summary().foul.as_deref(), Some("8c8d"));
    assert_eq!(open("three-siblings.kifu").unwrap().leaves(), 3);
}

#[test]
fn a_time_without_its_move_is_refused() {
    let error = open("csa-lost-first-move.csa").unwrap_err();
    assert_eq!((error.line(), error.quote()), (Some(5), Some("T3")));
}
