//! Moves that are refused, and why.

use kogoma_rules::{Move, Refusal};

use crate::{game, moves_from};

#[test]
fn each_refusal_names_its_rule() {
    let pinned = "4k4/4r4/9/9/9/9/9/4G4/4K4 b -";
    let hand = "kn7/9/1G7/9/9/9/4P4/9/4K4 b NP";
    let cases = [
        ("dobutsu", "k1K/3/3/3 w -", "3a3b", Refusal::GameOver, "sente wins by try"),
        ("dobutsu", "startpos", "7g7f", Refusal::OffBoard, "3×4"),
        ("dobutsu", "startpos", "P*13m", Refusal::OffBoard, "13m"),
        ("dobutsu", "startpos", "1c1b", Refusal::NoPiece, "1c"),
        ("dobutsu", "startpos", "2b2c", Refusal::NotYours, "gote's"),
        ("dobutsu", "startpos", "3d3c", Refusal::OutOfReach, "elephant"),
        ("dobutsu", "startpos", "2d2c", Refusal::Occupied, "chick on 2c"),
        ("dobutsu", "startpos", "2c2b+", Refusal::CannotPromote, "zone"),
        ("dobutsu", "startpos", "P*1b", Refusal::NotInHand, "chick"),
        ("shogi", "startpos", "8h2b", Refusal::Blocked, "pawn"),
        ("shogi", "startpos", "6i6h+", Refusal::CannotPromote, "gold does not promote"),
        ("shogi", "startpos", "win", Refusal::NoImpasse, "far three ranks"),
        ("shogi", "k8/4P4/9/9/9/9/9/9/4K4 b -", "5b5a", Refusal::MustPromote, "never move"),
        ("shogi", pinned, "5h4h", Refusal::KingInCheck, "rook on 5b"),
        ("shogi", hand, "P*5e", Refusal::TwoPawns, "5g"),
        ("shogi", hand, "N*5b", Refusal::DeadPiece, "knight"),
        ("shogi", hand, "P*9b", Refusal::DropMate, "pawn"),
        ("shogi", hand, "P*8a", Refusal::Occupied, "empty square"),
        ("heian-9x9", "startpos", "P*5e", Refusal::NoDrops, "heian-9x9"),
    ];
    for (words, line, usi, refusal, words_in_message) in cases {
        let mut game = game(words, line);
        let error = game.play_usi(usi).unwrap_err();
        assert_eq!(error.refusal(), Some(refusal), "{usi}: {error}");
        assert!(error.to_string().contains(words_in_message), "{usi}: {error}");
        assert_eq!(game.moves(), []);
    }
}

#[test]
fn malformed_moves_are_refused() {
    for text in [
        "", "7g", "7g7f++", "0a1a", "14a1a", "1n1a", "7G7F", "*5e", "+P*5e", "P*5e+", "７g7f",
        "歩*5e",
    ] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    for text in ["7g7f", "13m12l+", "P*10j", "win"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
}

#[test]
fn dobutsu_reads_other_letters_and_a_missing_plus() {
    let promoted = game("dobutsu", "position sfen gle/1c1/1C1/ELG b - 1 moves 2c2b 2a1b 2b2a");
    assert_eq!(promoted.position().sfen(), "r+Pb/2k/3/BKR w P 4");
    assert_eq!(promoted.moves()[2].to_string(), "2b2a+");
    let two_chicks = game("dobutsu", "sfen gle/1c1/1C1/ELG b - 1 moves 2c2b 2a1b C*2c");
    assert_eq!(two_chicks.position().sfen(), "r1b/1Pk/1P1/BKR w - 4");
}

#[test]
fn promotion_switches() {
    let (pawn, chick) = ("k8/p8/9/4P4/9/9/9/9/4K4 b -", "k2/2P/3/K2 b -");
    assert_eq!(moves_from(&game("heian-9x9", pawn), "5d"), ["5d5c", "5d5c+"]);
    assert_eq!(moves_from(&game("heian-9x9 promotion=forced", pawn), "5d"), ["5d5c+"]);
    assert_eq!(moves_from(&game("heian-9x9 promotion-zone=2", pawn), "5d"), ["5d5c"]);
    assert_eq!(moves_from(&game("dobutsu", chick), "1b"), ["1b1a+"]);
    assert_eq!(moves_from(&game("dobutsu promotion=optional", chick), "1b"), ["1b1a", "1b1a+"]);
}

#[test]
fn heian_pieces_keep_their_identity_only_with_drops() {
    let line = "k8/p8/9/4P4/9/9/9/9/4K4 b - moves 5d5c+";
    let rank_three =
        |words| game(words, line).position().sfen().split('/').nth(2).unwrap().to_owned();
    assert_eq!(rank_three("heian-9x9"), "4G4");
    assert_eq!(rank_three("heian-9x9 drops=on"), "4+P4");
    assert_eq!(rank_three("heian-9x9-drops"), "4+P4");
    assert_eq!(rank_three("heian-9x9-drops drops=off"), "4G4");
    assert_eq!(rank_three("sho"), "4+P4");
}

#[test]
fn the_far_rank_drop_can_be_banned() {
    let line = "k2/3/3/K2 b P";
    assert_eq!(moves_from(&game("dobutsu", line), "P*1a"), ["P*1a"]);
    assert!(moves_from(&game("dobutsu last-rank-drop=forbidden", line), "P*1a").is_empty());
}
