use serde_json::{Value, json};

use crate::app::Operation;
use crate::{Error, Service};

fn view(request: &Value) -> Result<Value, Error> {
    let body = request.to_string();
    let answer = Operation::named("view")?.call(body.as_bytes(), &Service::without_tables())?;
    Ok(serde_json::from_str(&answer).unwrap())
}

fn tour(start: &str, visit: &[&str]) -> Result<Value, Error> {
    let game = json!({"variant": "dobutsu", "start": start});
    Ok(view(&json!({"game": game, "solo": true, "visit": visit}))?["tour"].clone())
}

#[test]
fn attempts_are_played_up_to_the_first_that_is_illegal() {
    for (attempts, plies) in [
        (json!(["2c2b", "2a2b", "2d2c", "2d2c", "2b2c"]), 3),
        (json!(["2c2b", "nonsense", "1a2b"]), 1),
        (json!(["2c2b", "3a3b", "2b2a+", "3b3c"]), 3),
    ] {
        let seen = view(&json!({"game": {"variant": "dobutsu"}, "attempts": attempts})).unwrap();
        assert_eq!(seen["plies"], plies, "{attempts}");
    }
}

#[test]
fn each_move_says_how_it_ends_the_game() {
    let moves = ["1d1c", "2a3b", "1c1b", "3b3c", "1b1c", "3c3d"];
    let seen = view(&json!({"game": {"variant": "dobutsu", "moves": moves}})).unwrap();
    let legal = seen["moves"].as_array().unwrap();
    assert!(legal.len() > 1);
    for mv in legal {
        let outcome = match mv["to"].as_str() {
            Some("3d") => json!({"winner": "sente", "reason": "capture"}),
            _ => json!({"winner": "gote", "reason": "try"}),
        };
        assert_eq!(mv["outcome"], outcome, "{mv}");
    }
}

#[test]
fn a_tour_starts_on_a_shortest_way_or_is_none() {
    assert_eq!(tour("3/3/3/2R b -", &["1a", "1b"]).unwrap(), "1d1c");
    assert_eq!(tour("3/3/1P1/3 b -", &["2d"]).unwrap(), "2c2b", "the hen can come back");
    assert_eq!(tour("3/3/3/B2 b -", &["3c"]).unwrap(), Value::Null);
    assert!(tour("3/3/3/BR1 b -", &["3c"]).is_err());
    assert!(tour("3/3/3/B2 b -", &["3c"; 7]).is_err());
}
