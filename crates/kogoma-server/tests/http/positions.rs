//! The routes that other programs rely on.

use serde_json::{Value, json};

use crate::{client::encoded, connect, json};

#[test]
fn show_takes_a_variant_switches_and_a_position() {
    let start = json(&connect().get("/api/v1/show"));
    assert_eq!(start["sfen"], "rkb/1p1/1P1/BKR b - 1");
    assert_eq!(start["moves"].as_array().unwrap().len(), 4);

    let position = encoded("4k4/9/9/9/4p4/4G4/9/9/4K4 b - moves 5f5e");
    let target = format!("/api/v1/show?variant=heian-9x9&position={position}");
    let bared = json(&connect().get(&target));
    assert_eq!(bared["outcome"], json!({"winner": "sente", "reason": "bare-king"}));
    let switched = json(&connect().get(&format!("{target}&rule=bare-king=off&rule=repetition=3")));
    assert_eq!(switched["outcome"], Value::Null);
    assert_eq!(switched["rules"], json!(["bare-king=off", "repetition=3"]));
}

#[test]
fn probe_ranks_every_move() {
    let probed = json(&connect().get("/api/v1/probe?position=startpos"));
    assert_eq!((&probed["result"], &probed["plies"]), (&json!("loss"), &json!(78)));
    let last = json!({"usi": "2c2b", "notation": "▲B2ひよこ", "result": "loss", "plies": 76});
    assert_eq!(probed["moves"][3], last);
}

/// Clients are written against it, so it may gain names and must never lose one.
#[test]
fn the_description_is_as_released() {
    let document = json(&connect().get("/api/v1/openapi.json"));
    let mut text = String::new();
    for part in [&document["paths"], &document["components"]["schemas"]] {
        text.extend(part.as_object().unwrap().iter().map(|(name, it)| format!("{name}: {it}\n")));
    }
    insta::assert_snapshot!("openapi", text);
}

#[test]
fn the_description_has_every_route_and_every_schema_that_it_names() {
    let response = connect().get("/api/v1/openapi.json");
    let document = json(&response);
    let paths = document["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 17 + kogoma_api::app::Operation::all().len());
    for (path, methods) in paths {
        for method in methods.as_object().unwrap().keys().map(|it| it.to_uppercase()) {
            let target = path.replace(['{', '}'], "");
            let head =
                format!("{method} {target} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2");
            let answer = connect().send(&format!("{head}\r\n\r\n{{}}"));
            let is_routed = [200, 201, 400, 401].contains(&answer.status)
                || json(&answer)["error"] == "there is no such game; it may have expired";
            assert!(is_routed, "{method} {path}: {}", answer.status);
        }
    }
    let text = String::from_utf8(response.body).unwrap();
    for reference in text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}
