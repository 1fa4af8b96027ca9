//! JSON Kifu Format.

use kogoma_records::Format;
use serde_json::{Value, json};

use crate::support::{assert_refused, moves, read, result};

fn step(from: u8, to: u8, piece: &str) -> Value {
    json!({"move": {"from": {"x": from / 10, "y": from % 10}, "to": {"x": to / 10, "y": to % 10}, "piece": piece}})
}

#[test]
fn keys_may_come_in_any_order() {
    let mut first =
        json!({"forks": [[step(83, 84, "FU")], [{"special": "CHUDAN"}]], "unknown": [[{}]]});
    first["move"] = step(33, 34, "FU")["move"].take();
    let document = json!({"moves": [{}, first, {"special": "TORYO"}], "initial": {"preset": "5_L", "data": null}, "header": {"手数": 1}});
    let record = read(&format!("{document:#}"));
    assert_eq!(
        (moves(&record).as_str(), record.leaves(), result(&record).as_str()),
        ("3c3d", 2, "gote wins by resignation")
    );
    assert!(record.start().sfen().starts_with("1nsgkgs2/9/") && record.header("手数") == Some("1"));
}

#[test]
fn moves_that_were_never_normalised_are_resolved() {
    let document = json!({"moves": [{},
        {"move": {"to": {"x": 5, "y": 8}, "piece": "KI", "relative": "R"}},
        {"move": {"to": {"x": 3, "y": 4}, "piece": "FU"}},
        {"move": {"to": {"x": 6, "y": 6}, "piece": "FU"}},
        {"move": {"same": true, "piece": "KA"}},
    ]});
    assert_eq!(moves(&read(&document.to_string())), "4i5h 3c3d 6g6f 2b6f");
}

#[test]
fn what_is_written_is_normalised() {
    let text = read("▲７六歩△３四歩▲２二角不成△同銀▲５八金左\n変化：5手\n▲４五角")
        .write(Format::Jkf)
        .unwrap()
        .text;
    let document: Value = serde_json::from_str(&text).unwrap();
    let steps = &document["moves"];
    assert_eq!((&document["initial"], &steps[0]), (&json!({"preset": "HIRATE"}), &json!({})));
    let expected = json!({"color": 0, "from": {"x": 8, "y": 8}, "to": {"x": 2, "y": 2}, "piece": "KA", "promote": false, "capture": "KA"});
    assert_eq!(
        (&steps[3]["move"], &steps[4]["move"]["same"], &steps[5]["move"]["relative"]),
        (&expected, &json!(true), &json!("L"))
    );
    assert_eq!(
        steps[5]["forks"],
        json!([[{"move": {"color": 0, "to": {"x": 4, "y": 5}, "piece": "KA"}}]])
    );
}

#[test]
fn faults_name_their_line() {
    let text = |second: &str| {
        format!("{{\"moves\":[{{}},\n{},\n{second},\n{}]}}", step(77, 76, "FU"), step(27, 26, "FU"))
    };
    assert_refused(&text(&step(33, 35, "FU").to_string()), 3, "does not move to 3e");
    assert_refused(&text(&step(33, 34, "XX").to_string()), 3, "no piece XX");
    assert_refused(&text("{\"move\":\n{\"to\":\n\"34\"}}"), 5, "malformed");
    assert_refused(&text("{\"move\":{\"piece\":\"FU\"}}"), 3, "no \"to\"");
    assert_refused("{\"moves\":[{},\n{\"forks\":[[", 2, "cut off");
    assert_refused("{\"moves\":[],\n\"initial\":{\"preset\":\"OTHER\"}}", 2, "no data");
}
