//! `variants`, `show`, `perft`, `completions`, and what all commands have in common.

use serde_json::{Value, json};

use crate::support::{json, kogoma, output, refusal, stdout};

#[test]
fn show_gives_the_documented_json() {
    let start = json(&["show"]);
    assert_eq!(start["variant"], "dobutsu");
    assert_eq!(start["sfen"], "rkb/1p1/1P1/BKR b - 1");
    assert_eq!(start["moves"].as_array().unwrap().len(), 4);
    assert_eq!((&start["check"], &start["outcome"]), (&json!(false), &Value::Null));

    let tried = json(&["show", "position sfen 3/2K/k2/3 w - moves 3c3d"]);
    assert_eq!(tried["outcome"], json!({"winner": "gote", "reason": "try"}));
    assert_eq!(tried["moves"], json!([]));
}

#[test]
fn show_draws_the_board_without_colours_in_a_pipe() {
    insta::assert_snapshot!(output(&["show", "startpos moves 2c2b 1a2b"]));
    insta::assert_snapshot!(output(&["show", "--variant", "minishogi", "--flip"]));
}

#[test]
fn show_draws_an_svg_in_which_a_caption_stays_text() {
    let svg = output(&["show", "▲B2ひよこ", "--svg", "--faces", "kanji", "--caption", "<b>&"]);
    assert!(svg.contains("<svg") && svg.contains('歩') && svg.contains("&lt;b&gt;&amp;"), "{svg}");
}

#[test]
fn a_position_may_start_with_a_hyphen() {
    let tanaka = "-KI-LI-ZO . -HI . . +HI . +ZO+LI+KI 000000 +";
    assert_eq!(json(&["show", tanaka])["sfen"], "rkb/1p1/1P1/BKR b - 1");
    kogoma(&["show", "-x"]).assert().code(2);
}

#[test]
fn a_handicap_replaces_startpos() {
    let shown = json(&["show", "--handicap", "rook", "startpos moves 3c3d"]);
    assert_eq!(shown["sfen"], "lnsgkgsnl/7b1/pppppp1pp/6p2/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 2");
    assert!(refusal(&["show", "--handicap", "queen"]).contains("two-piece"));
    assert!(refusal(&["show", "--handicap", "chick", "k2/3/3/2K b -"]).contains("startpos"));
}

#[test]
fn a_bad_line_of_input_is_reported_and_the_rest_go_on() {
    let too_long = "x".repeat((1 << 20) + 1);
    let input = format!("\u{feff}startpos\r\nrkb/1p1 b\n{too_long}\n\nstartpos moves 2c2b");
    let printed = stdout(&kogoma(&["show", "-", "--json"]).write_stdin(input).assert().code(1));
    let lines: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.len(), 4);
    assert_eq!(lines[0]["sfen"], "rkb/1p1/1P1/BKR b - 1");
    assert!(lines[1]["error"].as_str().unwrap().starts_with("line 2"));
    assert!(lines[2]["error"].as_str().unwrap().contains("1 MiB"));
    assert_eq!(lines[3]["sfen"], "rkb/1P1/3/BKR w P 2");
}

#[test]
fn perft_ends_with_the_count_alone() {
    assert_eq!(output(&["perft", "--depth", "0"]), "1\n");
    assert_eq!(
        output(&["perft", "--depth", "3", "--variant", "shogi", "--threads", "2"]),
        "25470\n"
    );
    let divided = output(&["perft", "--depth", "2", "--divide"]);
    assert_eq!(divided, "1d1c: 4\n2c2b: 5\n2d1c: 4\n2d3c: 4\n17\n");
}

#[test]
fn a_variant_file_is_read_as_editors_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let text = output(&["variants", "dobutsu", "--toml"]).replace('\n', "\r\n");
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in
        [text.clone().into_bytes(), utf16.collect(), encoding_rs::SHIFT_JIS.encode(&text).0.into()]
    {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(output(&["perft", "--depth", "2", "--variant", path.to_str().unwrap()]), "17\n");
    }
    std::fs::write(&path, "extends = \"shogi\"\nstrat = 1\n").unwrap();
    let error = refusal(&["variants", path.to_str().unwrap()]);
    assert!(error.contains("mine.toml") && error.contains("line 2"), "{error}");
}

#[test]
fn variants_lists_every_game_and_switch() {
    assert_eq!(json(&["variants"]).as_array().unwrap().len(), 13);
    let text = output(&["variants"]);
    for word in ["heian-9x8-drops", "Heian dai", "bare-king", "pawn-rank", "survive"] {
        assert!(text.contains(word), "{word}");
    }
}

#[test]
fn bad_input_ends_with_1_and_bad_usage_with_2() {
    assert!(refusal(&["show", "--variant", "chess"]).contains("heian-8x8"));
    assert!(refusal(&["show", "--rule", "try=maybe"]).contains("survive, unattacked, off"));
    assert!(refusal(&["show", "startpos moves 2c2a"]).contains("does not move to B1"));
    kogoma(&["perft"]).assert().code(2);
    kogoma(&["no-such-command"]).assert().code(2);
}
