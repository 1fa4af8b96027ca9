//! Tables that are missing, or cannot be made.

use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, encoded, serve};
use crate::{connect, json};

fn wait_for_solves(client: &mut Client) -> Value {
    loop {
        let status = json(&client.call("status", "{}"));
        if status["solving"].is_null() {
            return status;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_probe_waits_for_the_small_table_that_it_needs() {
    let target = format!("/api/v1/probe?position={}", encoded("kp1/3/1K1/3 b R"));
    let probed = json(&connect().get(&target));
    assert_eq!((&probed["result"], &probed["plies"]), (&json!("win"), &json!(3)));
}

#[test]
fn an_ending_is_solved_on_request() {
    let client = &mut connect();
    let ending = json!({"variant": "heian-8x8", "rules": ["bare-king=off"], "material": "KGvK"});
    assert_eq!(client.call("solve", &ending.to_string()).status, 200);
    assert_eq!(wait_for_solves(client)["failure"], Value::Null);
    let listed = json(&client.call("endings", &ending.to_string()));
    let tile = listed["endings"].as_array().unwrap().iter().find(|it| it["material"] == "KGvK");
    assert_eq!(tile.unwrap()["solved"], true);

    let start = &json(&client.call("ending", &ending.to_string()))["samples"][0];
    let game = json!({"variant": "heian-8x8", "rules": ending["rules"], "start": start});
    assert_eq!(
        json(&client.call("evaluate", &json!({"game": game}).to_string()))["source"],
        "table"
    );
}

#[test]
fn without_a_usable_folder_the_failure_is_told_and_the_engine_stands_in() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let client = &mut Client::to(serve(file.path().join("tables")));
    let request = json!({"game": {"variant": "dobutsu"}, "nodes": 1000}).to_string();
    assert!(wait_for_solves(client)["failure"].as_str().unwrap().contains("KOGOMA_HOME"));
    assert_eq!(json(&client.call("evaluate", &request))["source"], "engine");
}
