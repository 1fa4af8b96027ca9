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
fn usi_plays_dobutsu_from_the_table_and_survives_a_huge_hash() {
    let commands = "usi\nsetoption name USI_Variant value dobutsu\nisready\n\
                    position startpos moves 2c2b\ngo byoyomi 5000\nsetoption name USI_Hash value 9999999\n";
    let replies = stdout(&kogoma(&["usi"]).write_stdin(commands).assert().success());
    assert!(replies.contains("score mate 75 ") && replies.contains("\nbestmove 1a2b"), "{replies}");
    assert!(replies.contains("info string USI_Hash runs from 1 to 4096"));
}
