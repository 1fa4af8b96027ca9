//! Every way in which a game ends.

use kogoma_rules::{Move, Refusal};

use crate::{game, moves_from};

/// `winner reason`, or `-` while the game goes on.
fn end(words: &str, line: &str) -> String {
    let game = game(words, line);
    assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some(), "{line}");
    game.outcome().map_or("-".into(), |outcome| {
        format!("{} {}", outcome.winner.map_or("draw", |side| side.as_str()), outcome.reason)
    })
}

#[test]
fn a_try_must_survive_one_move() {
    assert_eq!(end("dobutsu", "k2/2K/3/3 b - moves 1b1a"), "sente try");
    assert_eq!(end("dobutsu", "1g1/L1l/3/3 b - 1 moves 3b3a"), "-");
    assert_eq!(end("dobutsu", "1g1/L1l/3/3 b - 1 moves 3b3a 2a3a"), "gote capture");
    assert_eq!(end("dobutsu", "1r1/K2/2k/3 b - moves 3b3a 1c1d"), "sente try");
    assert_eq!(end("dobutsu try=unattacked", "1r1/K1k/3/3 b - moves 3b3a 1b1c"), "-");
    assert_eq!(end("dobutsu try=unattacked", "1r1/K1k/3/3 b - moves 3b3a 2a1a"), "sente try");
    assert_eq!(end("dobutsu try=off", "k2/2K/3/3 b - moves 1b1a"), "-");
}

#[test]
fn capture_comes_before_try_and_the_lion_goes_to_no_hand() {
    let line = "k2/1K1/3/3 b - moves 2b3a";
    assert_eq!(end("dobutsu", line), "sente capture");
    assert_eq!(game("dobutsu", line).position().sfen(), "K2/3/3/3 w - 2");
}

#[test]
fn a_lesson_without_lions_goes_on_until_a_side_cannot_move() {
    assert_eq!(end("dobutsu", "3/1p1/1R1/3 b -"), "-");
    assert_eq!(end("dobutsu", "3/1p1/1R1/3 b - moves 2c2b"), "sente stalemate");
}

#[test]
fn baring_the_king() {
    let bared = "4k4/9/9/9/4p4/4G4/9/9/4K4 b - moves 5f5e";
    assert_eq!(end("heian-9x9", bared), "sente bare-king");
    assert_eq!(end("heian-9x9 bare-king=counter", bared), "sente bare-king");
    assert_eq!(end("heian-9x9 bare-king=off", bared), "-");
    assert_eq!(end("heian-9x9-drops", "4k4/9/9/9/4p4/4G4/9/9/4K4 b p moves 5f5e"), "-");
    assert_eq!(end("heian-9x9", "4k4/9/9/9/9/9/9/9/4K4 b -"), "draw bare-king");
}

#[test]
fn baring_back_draws_and_any_other_move_loses() {
    let bared = "9/9/9/4k4/4p4/4G4/9/9/4K4 b - moves 5f5e";
    for words in ["heian-9x9 bare-king=counter", "heian-9x9 bare-king=counter drops=off"] {
        assert_eq!(end(words, bared), "-");
        assert_eq!(end(words, &format!("{bared} 5d5e")), "draw bare-king");
        assert_eq!(end(words, &format!("{bared} 5d5c")), "sente bare-king");
    }
    let with_drops = "9/9/9/4k4/4G4/9/9/9/4K4 w - moves 5d5e";
    assert_eq!(end("heian-9x9-drops bare-king=counter", with_drops), "draw bare-king");
}

#[test]
fn bare_king_comes_before_checkmate() {
    let line = "4k4/4p4/4GG3/9/9/9/9/9/4K4 b - moves 5c5b";
    assert_eq!(end("heian-9x9", line), "sente bare-king");
    assert_eq!(end("heian-9x9 bare-king=off", line), "sente checkmate");
}

#[test]
fn stalemate_loses_unless_switched() {
    let line = "5K1k/7n/5G2/8/7L/8/8/8 w -";
    assert_eq!(end("heian-8x8", line), "sente stalemate");
    assert_eq!(end("heian-8x8 stalemate=draw", line), "draw stalemate");
}

fn repeated(start: &str, cycle: &str, times: usize) -> String {
    format!("{start} moves{}", format!(" {cycle}").repeat(times))
}

#[test]
fn repetition_counts_the_first_occurrence() {
    let (kings, lions) = ("5i5h 5a5b 5h5i 5b5a", "2d1c 2a1b 1c2d 1b2a");
    assert_eq!(end("shogi", &repeated("startpos", kings, 2)), "-");
    assert_eq!(end("shogi", &repeated("startpos", kings, 3)), "draw repetition");
    assert_eq!(end("shogi repetition=2", &repeated("startpos", kings, 1)), "draw repetition");
    assert_eq!(end("dobutsu", &repeated("startpos", lions, 1)), "-");
    assert_eq!(end("dobutsu", &repeated("startpos", lions, 2)), "draw repetition");
    assert_eq!(
        end("minishogi", &repeated("startpos", "5e4d 1a2b 4d5e 2b1a", 3)),
        "gote repetition"
    );
}

#[test]
fn a_repetition_can_be_undone_or_played_past() {
    let mut game = game("dobutsu", &repeated("startpos", "2d1c 2a1b 1c2d 1b2a", 2));
    let mv = "2c2b".parse().unwrap();
    assert_eq!(game.play(mv).unwrap_err().refusal(), Some(Refusal::GameOver));
    game.play_on(mv).unwrap();
    assert_eq!(game.outcome(), None);
    game.undo();
    assert!(game.outcome().is_some());
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn perpetual_check_loses_whichever_side_completes_the_repetition() {
    let checker_first = repeated("8k/9/9/9/9/9/p8/9/K6R1 b -", "2i1i 1a2a 1i2i 2a1a", 3);
    let checked_first = repeated("8k/9/9/9/9/9/p8/9/K7R w -", "1a2a 1i2i 2a1a 2i1i", 3);
    for line in [&checker_first, &checked_first] {
        assert_eq!(end("shogi", line), "gote perpetual-check");
        assert_eq!(end("shogi perpetual-check=draw", line), "draw repetition");
        assert_eq!(end("sho", line), "draw repetition");
    }
    let one_quiet_move = "8k/9/9/9/9/9/p8/9/K6R1 b - moves 2i3i 1a1b 3i2i 1b1a 2i1i 1a2a 1i2i 2a1a 2i1i 1a2a 1i2i 2a1a";
    assert_eq!(end("shogi", one_quiet_move), "draw repetition");
    let by_gote = repeated("1r2k/5/5/5/K4 w -", "4a5a 5e4e 5a4a 4e5e", 3);
    assert_eq!(end("minishogi", &by_gote), "sente perpetual-check");
}

#[test]
fn impasse_needs_ten_pieces_and_enough_points() {
    let can_declare = |words, sfen| game(words, sfen).position().can_declare();
    assert!(can_declare("shogi", "4K4/RB7/1PPPPPPPP/9/9/9/9/9/4k4 b RB"));
    assert!(!can_declare("shogi", "4K4/RB7/1PPPPPPPP/9/9/9/9/9/4k4 b R4G"));
    assert!(can_declare("shogi", "4K4/9/9/9/9/9/1pppppppp/rb7/4k4 w r4g"));
    assert!(!can_declare("shogi", "4K4/RB7/2PPPPPPP/1P7/9/9/9/9/4k4 b RB4G"));
    assert!(!can_declare("shogi", "r3K4/RB7/1PPPPPPPP/9/9/9/9/9/4k4 b RB"));
    assert!(!can_declare("shogi", "9/RB7/1PPPPPPPP/4K4/9/9/9/9/4k4 b RB"));
    assert!(!can_declare("shogi impasse=off", "4K4/RB7/1PPPPPPPP/9/9/9/9/9/4k4 b RB"));

    let line = "4K4/RB7/1PPPPPPPP/9/9/9/9/9/4k4 b RB";
    assert!(!game("shogi", line).legal_moves().contains(&Move::WIN));
    assert_eq!(end("greenwood", &format!("{line} moves win")), "sente impasse");
}

#[test]
fn what_the_set_lacks_counts_for_gote_in_an_impasse() {
    let can_declare = |words, sfen: &str| game(words, sfen).position().can_declare();
    let board = "K8/+R+BGG5/SSNNLL3/PPPPPPPP1/9/9/+p+p+p+pgg3/ss+n+n5/4k4 w";
    assert!(can_declare("shogi", &format!("{board} P2l5p")), "17 points and two pieces' 10");
    assert!(!can_declare("shogi", &format!("{board} 2P2l4p")));
    assert!(!can_declare("shogi", &format!("{board} RP2l5p")));
    assert!(!can_declare("shogi drops=off", &format!("{board} -")), "captures are no handicap");
}

#[test]
fn in_sho_check_binds_only_a_side_with_one_royal_piece() {
    let two_royals = game("sho", "4k4/4r4/9/9/9/9/P8/9/+E3K4 b -");
    assert!(!two_royals.position().is_check());
    assert_eq!(moves_from(&two_royals, "9g"), ["9g9f"]);
    assert_eq!(end("sho", "4k4/4r4/9/9/9/9/P8/9/+E3K4 b - moves 9g9f 5b5i+"), "-");
    let crowning = game("sho", "4k4/4r4/9/E8/9/9/P8/9/4K4 b -");
    assert!(moves_from(&crowning, "9").is_empty(), "a prince is crowned too late to answer check");
}
