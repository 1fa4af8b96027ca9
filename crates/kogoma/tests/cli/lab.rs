//! The lab commands.

mod export;
mod matches;
mod study;

use serde_json::json;

use crate::support::{self, kogoma, stdout};

/// The words of a command line in which no argument holds a space.
fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

#[test]
fn mate_gives_each_status() {
    let problem = "3sks3/9/4S4/9/9/B8/9/9/9 b S2rb4g4n4l18p";
    let answer = |arguments: &[&str]| {
        let object = support::json(&[&["mate"], arguments].concat());
        json!([object["status"], object["moves"]])
    };
    assert_eq!(answer(&[problem]), json!(["mate", ["9f5b+", "4a5b", "S*4b"]]));
    assert_eq!(answer(&[problem, "--nodes", "1"]), json!(["unknown", null]));
    assert_eq!(answer(&["7nk/9/7G1/9/9/9/9/9/9 b P"]), json!(["no-mate", null]));
    assert!(support::output(&["mate", problem]).starts_with("Mate in 3\n▲Bishop 9f-5b+"));
}

#[test]
fn tsume_gives_the_composers_solution_here_and_to_the_app() {
    let (cooked, defended) = (
        "2kp5/1P7/+b1+P1+R4/b8/2R6/9/9/9/9 b 4g4s4n4l15p 1",
        "ln7/1k7/1S7/pp7/2N6/9/9/9/9 w G2r2b3g3s2n3l16p 2",
    );
    let answer = support::json(&["mate", "--tsume", cooked]);
    assert_eq!(json!([answer["moves"], answer["sound"]]), json!([["7c8c", "9c7e", "5c7c"], false]));
    let request = json!({"game": {"variant": "shogi", "start": cooked}, "tsume": true}).to_string();
    let asked: serde_json::Value = support::output(&["ask", "mate", &request]).parse().unwrap();
    assert_eq!(asked, answer);

    assert!(support::output(&["mate", "--tsume", cooked]).contains("second solution from move 1"));
    assert!(
        support::output(&["mate", "--tsume", defended]).starts_with("Mated in 4, whatever gote")
    );
    assert!(support::output(&["mate", defended]).contains("--tsume tells"));
}

#[test]
fn the_win_that_mimic_finds_beats_the_mimic_in_play() {
    let found = support::json(&words("mimic --variant minishogi"));
    assert_eq!(json!([found["shortest"], found["stop"]["moves"]]), json!([true, ["1e1b"]]));
    let moves = found["moves"].as_array().unwrap().iter().step_by(2);
    let typed: String = moves.map(|mv| format!("{}\n", mv.as_str().unwrap())).collect();
    let mut play = kogoma(&words("play --variant minishogi --level mimic"));
    assert!(stdout(&play.write_stdin(typed).assert().success()).contains("sente wins"));
}

#[test]
fn usi_plays_dobutsu_from_the_table_and_survives_a_huge_hash() {
    let commands = "usi\nsetoption name USI_Variant value dobutsu\nisready\n\
                    position startpos moves 2c2b\ngo byoyomi 5000\nsetoption name USI_Hash value 9999999\n";
    let replies = stdout(&kogoma(&["usi"]).write_stdin(commands).assert().success());
    assert!(replies.contains("score mate 75 ") && replies.contains("\nbestmove 1a2b"), "{replies}");
    assert!(replies.contains("info string USI_Hash runs from 1 to 4096"));
}
