//! What the page is told.

use serde_json::{Value, json};

use crate::ask;

fn legal_move<'v>(view: &'v Value, usi: &str) -> &'v Value {
    view["moves"].as_array().unwrap().iter().find(|mv| mv["usi"] == usi).unwrap()
}

#[test]
fn a_move_says_all_that_it_does() {
    let game = json!({"variant": "dobutsu", "start": "k+p1/1P1/3/2K b -"});
    let view = ask("view", json!({"game": game, "language": "kana"}));
    assert_eq!(
        *legal_move(&view, "2b2a+"),
        json!({"usi": "2b2a+", "notation": "▲B1ひよこなる", "from": "2b", "to": "2a",
               "kind": "P", "becomes": "+P", "gains": "P", "dangers": [], "outcome": null})
    );
}

#[test]
fn a_move_that_wins_at_once_has_no_dangers() {
    let game = json!({"variant": "dobutsu", "start": "1k1/1P1/1r1/1K1 b -"});
    let view = ask("view", json!({"game": game}));
    assert_eq!(view["checks"], json!([{"from": "2c", "to": "2d"}]));
    assert_eq!(legal_move(&view, "2d1c")["dangers"], json!([{"from": "2c", "to": "1c"}]));
    assert_eq!(legal_move(&view, "2b2a+")["dangers"], json!([]));
    assert_eq!(legal_move(&view, "2b2a+")["gains"], Value::Null);
}

#[test]
fn a_solo_piece_keeps_the_move() {
    let game = json!({"variant": "dobutsu", "start": "3/3/3/2R b -", "moves": ["1d1c", "1c2c"]});
    assert_eq!(ask("view", json!({"game": game, "solo": true}))["sfen"], "3/3/1R1/3 b - 3");
}

#[test]
fn a_tree_keeps_its_variations_comments_times_and_ending() {
    let kif = "手合割：平手\n1 ７六歩(77) (0:07/0:00:07)\n*a\n2 ３四歩(33)\n3 投了\n*b\n\n\
               変化：2手\n2 ８四歩(83)\n3 ６八銀(79)\n\n変化：1手\n1 ２六歩(27)\n";
    let record = ask("import", json!({"text": kif}));
    let parents: Vec<_> =
        record["moves"].as_array().unwrap().iter().map(|mv| &mv["parent"]).collect();
    assert_eq!(json!(parents), json!([null, 0, 0, 2, null]));
    assert_eq!(record["moves"][0]["extra"]["millis"], 7000);
    assert_eq!(record["moves"][1]["extra"]["ending_comment"], "b");
    assert_eq!(record["outcome"], json!({"winner": "gote", "reason": "resignation"}));
    assert_eq!(ask("replay", json!({"record": record})), record);

    let jkf = ask("export", json!({"record": record, "format": "jkf"}));
    assert_eq!(ask("import", json!({"base64": jkf["base64"]}))["moves"], record["moves"]);
    let usi = ask("export", json!({"record": record, "format": "usi"}));
    assert_eq!(usi["dropped"][0], "variations");
}

#[test]
fn a_foul_is_left_out_with_a_remark() {
    let record = ask("import", json!({"text": "手合割：平手\n1 ７六歩(77)\n2 ３五歩(33)\n"}));
    assert_eq!(record["moves"].as_array().unwrap().len(), 1);
    assert!(record["remarks"].to_string().contains("move 2, 3c3e, is left out"));
}

#[test]
fn a_position_that_names_no_game_is_read_as_the_one_on_the_board() {
    let read = |text: &str, variant: &str| {
        ask("import", json!({"text": text, "fallback": {"variant": variant}}))["variant"].clone()
    };
    assert_eq!(read("4k4/9/4p4/9/9/9/4P4/9/4K4 b - 1", "heian-9x9"), "heian-9x9");
    assert_eq!(read("4k4/9/4p4/9/9/9/4P4/9/4K4 b - 1", "dobutsu"), "shogi");
    assert_eq!(read("position startpos moves 7g7f", "heian-9x9"), "shogi");
}

#[test]
fn the_loser_of_a_resigned_game_has_a_losing_move() {
    let game = json!({"variant": "dobutsu", "moves": ["2c2b", "3a3b", "1d1c"]});
    let review = |loser| ask("review", json!({"game": game, "loser": loser, "language": "kana"}));
    assert_eq!(review("gote")["losing_ply"], 2);
    assert_eq!(review("sente")["losing_ply"], 3);
    assert_eq!(review("gote")["moves"][1]["explanation"], "らいおんが ひよこに とられます。");
}

#[test]
fn a_study_is_played_a_game_at_a_time() {
    let plan = json!({"game": {"variant": "dobutsu"}, "nodes": 0, "games": 5, "seed": 1});
    let played: Vec<_> =
        (0..5).map(|n| ask("study-game", json!({"plan": plan, "index": n}))).collect();
    let plies: f64 = played.iter().map(|game| game["plies"].as_f64().unwrap()).sum();
    let report = ask("study-report", json!({"plan": plan, "played": played}));
    assert_eq!(report["length"]["value"], plies / 5.0);
}
