//! `probe`.

use serde_json::{Value, json};

use crate::support::{json, output, refusal};

#[test]
fn the_start_is_a_loss_in_78() {
    let start = json(&["probe"]);
    assert_eq!((&start["result"], &start["plies"]), (&json!("loss"), &json!(78)));
    let moves = start["moves"].as_array().unwrap();
    let plies: Vec<_> = moves.iter().map(|mv| mv["plies"].as_u64().unwrap()).collect();
    assert_eq!(plies, [78, 78, 78, 76]);
    assert_eq!(
        moves[3],
        json!({"usi": "2c2b", "notation": "▲B2ひよこ", "result": "loss", "plies": 76})
    );
    assert!(output(&["probe"]).contains("gote wins in 78 plies"));
}

#[test]
fn draws_finished_games_and_other_notations_have_values() {
    let drawn = json(&["probe", "+p1k/3/1R+p/KR1 w 2B 1"]);
    assert_eq!((&drawn["result"], &drawn["plies"]), (&json!("draw"), &Value::Null));
    let over = json(&["probe", "k1K/3/3/3 w -"]);
    assert_eq!(
        (&over["result"], &over["plies"], &over["moves"]),
        (&json!("loss"), &json!(0), &json!([]))
    );
    assert_eq!(json(&["probe", "▲B2ひよこ"])["plies"], 75);
}

#[test]
fn what_no_table_holds_is_refused_with_the_way_on() {
    assert!(refusal(&["probe", "--variant", "shogi"]).contains("analyse"));
    assert!(refusal(&["probe", "rkb/1p1/1P1/BKR b R"]).contains("no table can hold"));
    let error = refusal(&["probe", "--rule", "stalemate=draw", "3k5/3s5/9/9/9/9/3G5/3K5 b -"]);
    assert!(
        error.contains("KGvKS")
            && error.contains("solve --variant heian-9x8 --rule stalemate=draw"),
        "{error}"
    );
}
