//! A class on one server. These check who is answered first; `benches/load.rs` measures how soon.

use std::time::Duration;

use crate::client::{Client, SHARED_TABLES, post, serve};
use crate::connect;

/// Many seconds of work.
const LONG: &str = r#"{"game": {"variant": "heian-dai"}, "nodes": 2000000}"#;
/// More than the long searches' queue holds on any machine.
const CROWD: usize = 100;

/// A server for one test to crowd, whose table is ready.
fn own_server() -> u16 {
    drop(connect());
    serve(SHARED_TABLES)
}

fn crowd(port: u16, request: &str) -> Vec<Client> {
    let mut clients: Vec<_> = (0..CROWD).map(|_| Client::to(port)).collect();
    clients.iter_mut().for_each(|client| client.write(request));
    clients
}

#[track_caller]
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let mut looks = (0..6000).map(|_| std::thread::sleep(Duration::from_millis(10)));
    looks.find_map(|()| look()).expect("it never happened")
}

/// It takes its turn among the long searches, and is over at once.
fn status_of_an_analysis(port: u16) -> u16 {
    Client::to(port).call("analyse", r#"{"game": {"variant": "minishogi"}, "nodes": 1}"#).status
}

#[test]
fn cheap_work_passes_a_full_queue_of_long_searches_which_empties_when_its_clients_leave() {
    let port = own_server();
    let mut searches = crowd(port, &post("evaluate", LONG));
    let refused = eventually(|| searches.iter().position(Client::has_answer));
    assert_eq!(searches.remove(refused).read().status, 429);

    let mut child = Client::to(port);
    for (operation, request) in [
        ("reply", r#"{"game": {"variant": "heian-9x9"}, "level": "2", "seed": 1}"#),
        ("reply", r#"{"game": {"variant": "dobutsu"}, "level": "best", "seed": 1}"#),
        ("evaluate", r#"{"game": {"variant": "dobutsu"}}"#),
        ("review", r#"{"game": {"variant": "dobutsu", "moves": ["2c2b"]}}"#),
        ("view", LONG),
        ("view", &format!("{LONG}{}", " ".repeat(100_000))),
    ] {
        assert_eq!(child.call(operation, request).status, 200, "{operation}");
    }
    assert_eq!(child.get("/api/v1/probe").status, 200);
    assert!(searches.iter().filter(|search| !search.has_answer()).count() >= 30);

    drop(searches);
    assert_eq!(
        eventually(|| Some(status_of_an_analysis(port)).filter(|&status| status != 429)),
        200
    );
}

#[test]
fn a_body_that_stalls_holds_no_place_in_a_queue() {
    let (port, request) = (own_server(), post("analyse", LONG));
    let stalled = crowd(port, &request[..request.len() - 1]);
    assert_eq!(status_of_an_analysis(port), 200);
    assert!(!stalled.iter().any(Client::has_answer));
}
