//! Reading positions: what is taken, what is refused, and which game is meant.

use kogoma_rules::{Game, Position, Variant};

use crate::{game, variant};

#[test]
fn lenient_input_is_written_canonically() {
    let cases = [
        ("shogi", "4k4/9/4P4/9/9/9/9/9/9 b PGPpbp", "4k4/9/4P4/9/9/9/9/9/9 b G2Pb2p 1"),
        ("shogi", " 4k4/9/9/9/9/9/9/9/9\tb  17p2r 40\r\n", "4k4/9/9/9/9/9/9/9/9 b 2r17p 40"),
        ("shogi", "P3k4/9/9/P8/9/9/9/9/RRR6 w -", "P3k4/9/9/P8/9/9/9/9/RRR6 w - 1"),
        ("heian-8x8", "k7/8/+S+N+L+P4/8/8/8/+p7/7K b -", "k7/8/GGGG4/8/8/8/g7/7K b - 1"),
        ("dobutsu", "l+c1/3/3/EL1 w Gc 0", "k+p1/3/3/BK1 w Rp 1"),
        ("dobutsu", "1k1/1K1/3/3 b -", "1k1/1K1/3/3 b - 1"),
    ];
    for (words, sfen, canonical) in cases {
        assert_eq!(Position::from_sfen(&variant(words), sfen).unwrap().sfen(), canonical);
    }
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    let cases = [
        ("dobutsu", "rkb/1p1/BKR b -", "3×3, but dobutsu is played on 3×4"),
        ("dobutsu", "rkb/1p2/1P1/BKR b -", "rank 2 has 4 squares"),
        ("dobutsu", "rkb/1p1/1P1/BKR", "side to move is missing"),
        ("dobutsu", "rkb/1p1/1P1/BKR x -", "b or w"),
        ("dobutsu", "rkb/1p1/1P1/BKR b - one", "move number"),
        ("dobutsu", "rkb/1p1/1P1/BKR b - 1 2c2b", "follows the move number"),
        ("dobutsu", "rkb/1p1/1P1/BKR b 2", "no piece after it"),
        ("dobutsu", "rkb/1p1/1P1/BKR b 999P", "impossible number"),
        ("dobutsu", "rkb/1s1/1P1/BKR b -", "no piece S"),
        ("dobutsu", "+rkb/1p1/1P1/BKR b -", "no piece +R"),
        ("dobutsu", "rkb/1p1/1K1/BKR b -", "2 royal pieces"),
        ("dobutsu", "rkb/1p1/1P1/BKR b 5P", "13 pieces"),
        ("dobutsu", "rkb/1p1/1P1/B1R b K", "cannot be in a hand"),
        ("dobutsu", "rkb/1p1/3/BKR b +P", "cannot be in a hand"),
        ("heian-8x8", "k7/p7/8/8/8/8/8/7K b P", "no drops"),
        ("heian-9x9", "k8/p8/9/9/9/9/9/9/R7K b -", "no piece R"),
        ("shogi", "k8/9/9/9/9/9/9/9/R7K b -", "gote is in check from 9i"),
        ("sho", "k8/p8/9/9/9/9/9/9/+E+E6K b -", "at most 2"),
    ];
    for (words, sfen, cause) in cases {
        let error = Position::from_sfen(&variant(words), sfen).unwrap_err().to_string();
        assert!(error.contains(cause), "{sfen}: {error}");
    }
}

#[test]
fn the_game_is_told_from_the_input() {
    let detect = |line: &str| {
        Game::detect_usi::<&str>(line, &[]).map(|game| game.variant().name().to_owned())
    };
    for name in
        ["dobutsu", "heian-8x8", "heian-9x8", "shogi", "gorogoro", "minishogi", "sho", "heian-dai"]
    {
        assert_eq!(detect(&variant(name).start().sfen()).unwrap(), name);
    }
    assert_eq!(detect(&variant("heian-9x9").start().sfen()).unwrap(), "shogi");
    assert_eq!(detect("k7/p7/8/8/8/8/8/7K b P").unwrap(), "heian-8x8-drops");
    assert_eq!(detect("position startpos moves").unwrap(), "dobutsu");
    assert_eq!(detect("startpos moves 7g7f").unwrap(), "shogi");
    assert!(detect("k1/2/1K b -").unwrap_err().to_string().contains("2×3"));
}

#[test]
fn a_bad_move_is_named_by_its_number() {
    let error = Game::from_usi(&variant("shogi"), "startpos moves 7g7f 7f7e").unwrap_err();
    assert!(error.to_string().starts_with("move 2: 7f7e is illegal"), "{error}");
}

#[test]
fn every_handicap_has_gote_to_move() {
    for variant in Variant::builtins() {
        for handicap in variant.handicaps() {
            let position = variant.handicap(&handicap.japanese).unwrap();
            let missing = variant.start().pieces().count() - position.pieces().count();
            assert_eq!((position.turn().as_str(), missing), ("gote", handicap.removed.len()));
        }
    }
    let sfen = |name| variant("shogi").handicap(name).unwrap().sfen();
    assert!(sfen("lance").starts_with("lnsgkgsn1/1r5b1/"));
    assert!(sfen("eight-piece").starts_with("3gkg3/9/"));
    assert_eq!(game("greenwood", "startpos").variant().handicaps().len(), 15);
}
