//! No other program plays Heian dai shogi, so each piece's moves are spelt out.

use std::collections::BTreeSet;

use crate::{game, moves_from};

/// Where a lone piece goes from the centre, 7g.
fn destinations(words: &str, piece: &str) -> BTreeSet<String> {
    let turn = if piece == piece.to_uppercase() { "b" } else { "w" };
    let line = format!("13/13/13/13/13/13/6{piece}6/13/13/13/13/13/13 {turn} -");
    let game = game(&format!("heian-dai bare-king=off {words}"), &line);
    game.legal_moves().iter().map(|mv| mv.to().to_string()).collect()
}

fn squares(list: &str) -> BTreeSet<String> {
    list.split_whitespace().map(String::from).collect()
}

const UP: &str = "7f 7e 7d 7c 7b 7a";
const DOWN: &str = "7h 7i 7j 7k 7l 7m";
const ACROSS: &str = "1g 2g 3g 4g 5g 6g 8g 9g 10g 11g 12g 13g";
const DIAGONALS: &str =
    "1a 2b 3c 4d 5e 6f 8h 9i 10j 11k 12l 13m 13a 12b 11c 10d 9e 8f 6h 5i 4j 3k 2l 1m";

#[test]
fn each_piece_moves_as_the_text_says() {
    let expected = [
        ("K", "6f 7f 8f 6g 8g 6h 7h 8h"),
        ("G", "6f 7f 8f 6g 8g 7h"),
        ("S", "6f 7f 8f 6h 8h"),
        ("C", "7f 6g 8g 7h"),
        ("I", "6f 7f 8f 6g 8g"),
        ("i", "6h 7h 8h 6g 8g"),
        ("N", "6e 8e"),
        ("L", UP),
        ("l", DOWN),
        ("P", "7f"),
        ("T", "6f 8f 6h 8h"),
        ("O", "7f 7h"),
        ("D", DIAGONALS),
        ("+D", &format!("{DIAGONALS} 7f 6g 8g 7h")),
        ("F", &format!("{UP} {DOWN}")),
        ("M", &format!("{ACROSS} 7f")),
        ("m", &format!("{ACROSS} 7h")),
    ];
    for (piece, list) in expected {
        assert_eq!(destinations("", piece), squares(list), "{piece}");
    }
}

#[test]
fn three_pieces_have_another_reading() {
    assert_eq!(destinations("copper=forward", "C"), squares("6f 7f 8f 7h"));
    assert_eq!(destinations("iron=forward", "I"), squares("6f 7f 8f"));
    assert_eq!(destinations("side-mover=both-ways", "M"), squares(&format!("{ACROSS} 7f 7h")));
}

#[test]
fn all_become_golds_but_the_dragon() {
    let promotions = [
        ("S", "7c", "G"),
        ("C", "7c", "G"),
        ("I", "7c", "G"),
        ("N", "6b", "G"),
        ("L", "7c", "G"),
        ("P", "7c", "G"),
        ("T", "6c", "G"),
        ("O", "7c", "G"),
        ("F", "7c", "G"),
        ("M", "7c", "G"),
        ("D", "6c", "+D"),
    ];
    for (piece, to, promoted) in promotions {
        let line = format!("13/13/13/6{piece}6/13/13/13/13/13/13/13/13/13 b - moves 7d{to}+");
        let after = game("heian-dai", &line).position().piece_at(to.parse().unwrap());
        assert_eq!(after.unwrap().to_string(), promoted, "{piece}");
    }
    let gold = game("heian-dai", "13/13/13/6G6/13/13/13/13/13/13/13/13/13 b -");
    assert_eq!(moves_from(&gold, "7d7c"), ["7d7c"]);
}

#[test]
fn the_start_has_29_moves_and_two_digit_files_are_read() {
    assert_eq!(game("heian-dai", "startpos").legal_moves().len(), 29);
    let opened = game("heian-dai", "startpos moves 13k13j 11c11d 13l13k");
    assert_eq!(
        moves_from(&opened, "12b"),
        [
            "12b10d", "12b11c", "12b3k", "12b3k+", "12b4j", "12b5i", "12b6h", "12b7g", "12b8f",
            "12b9e"
        ]
    );
}
