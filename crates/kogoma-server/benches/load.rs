//! The server under load: `cargo bench -p kogoma-server`. docs/http.md has the method.
//!
//! The server and its clients are one process on loopback, so they share its cores and its memory.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/http/client.rs"]
mod client;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{available_parallelism, scope, sleep};
use std::time::{Duration, Instant};

use client::Client;
use kogoma_rules::Variant;
use rand::{SeedableRng, seq::IndexedRandom};
use serde_json::json;

const CONNECTIONS: usize = 64;
const SEARCHES: usize = 8;
const POSITIONS: usize = 100_000;
const DURATION: Duration = Duration::from_secs(10);
/// The long searches that wait, besides those that run.
const WAITING: usize = 30;
const QUESTIONS: usize = 100;
const THINKING_TIME: Duration = Duration::from_millis(20);

fn main() {
    let positions = positions("dobutsu", POSITIONS);
    // Each has a server of its own, whose cache is cold.
    for measure in [probes, class] {
        let port = client::serve(client::SHARED_TABLES);
        assert_eq!(Client::to(port).get("/api/v1/probe").status, 200);
        measure(port, &positions);
        println!();
    }
}

/// How long cheap work takes while long searches wait, and then with none.
fn class(port: u16, dobutsu: &[String]) {
    let heian = positions("heian-9x9", QUESTIONS);
    let report = |load: &str, dobutsu: &[String]| {
        for (name, operation, variant, level, positions) in [
            ("level 2, Dobutsu", "reply", "dobutsu", "2", dobutsu),
            ("level 2, Heian", "reply", "heian-9x9", "2", &heian),
            ("the table's ranking", "evaluate", "dobutsu", "best", dobutsu),
        ] {
            let mut client = Client::to(port);
            let ask = |sfen: &String| {
                let request =
                    json!({"game": {"variant": variant, "start": sfen}, "level": level, "seed": 1});
                sleep(THINKING_TIME);
                timed(|| client.call(operation, &request.to_string()))
            };
            let mut waits: Vec<_> = positions[..QUESTIONS].iter().map(ask).collect();
            waits.sort_unstable();
            println!(
                "{name:20} {load:18} {:10.1?} {:10.1?}",
                waits[QUESTIONS / 2],
                waits[QUESTIONS - 1]
            );
        }
    };
    println!("{QUESTIONS} questions a row {:>30} {:>10}", "median", "slowest");
    let is_over = AtomicBool::new(false);
    let hint = || {
        let (mut client, request) = (Client::to(port), r#"{"game": {"variant": "heian-9x9"}}"#);
        let hints = std::iter::repeat_with(|| timed(|| client.call("evaluate", request)));
        hints.take(QUESTIONS).find(|_| is_over.load(Relaxed)).unwrap()
    };
    let running = available_parallelism().map_or(1, usize::from).clamp(2, 16);
    let longest = scope(|threads| {
        let pupils: Vec<_> = (0..running + WAITING).map(|_| threads.spawn(hint)).collect();
        sleep(Duration::from_secs(1));
        report(&format!("{WAITING} searches wait"), dobutsu);
        is_over.store(true, Relaxed);
        pupils.into_iter().map(|pupil| pupil.join().unwrap()).max().unwrap()
    });
    report("alone", &dobutsu[QUESTIONS..]);
    println!("A long search took up to {longest:.1?}, with its wait.");
}

fn timed(request: impl FnOnce() -> client::Response) -> Duration {
    let sent = Instant::now();
    let response = request();
    assert_eq!(response.status, 200, "{}", String::from_utf8_lossy(&response.body));
    sent.elapsed()
}

/// Probes a second over many connections, alone and while searches run.
fn probes(port: u16, positions: &[String]) {
    let target = |sfen: &String| format!("/api/v1/probe?position={}", client::encoded(sfen));
    let targets: Vec<_> = positions.iter().map(target).collect();
    println!("{CONNECTIONS} connections, {POSITIONS} positions, {DURATION:?} a row\n");
    println!("                     probes/s     median        99%   peak memory");
    for (name, searches) in [("cold cache", 0), ("warm cache", 0), ("during searches", SEARCHES)] {
        let mut waits = round(port, &targets, searches);
        waits.sort_unstable();
        let rate = waits.len() as f64 / DURATION.as_secs_f64();
        let (median, slow) = (waits[waits.len() / 2], waits[waits.len() * 99 / 100]);
        println!("{name:18} {rate:10.0} {median:10.1?} {slow:10.1?} {:>13}", peak_memory());
    }
}

/// The positions of random games that nobody ends, so that they range over the whole game.
fn positions(variant: &str, count: usize) -> Vec<String> {
    let start = Variant::builtin(variant).unwrap().start();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let walk = std::iter::successors(Some(start.clone()), |position| {
        let moves = position.legal_moves().into_iter();
        let mut next: Vec<_> = moves.map(|mv| position.after(mv).unwrap()).collect();
        next.retain(|after| after.outcome().is_none());
        Some(next.choose(&mut rng).unwrap_or(&start).clone())
    });
    walk.take(count).map(|position| position.sfen()).collect()
}

/// How long each probe took.
fn round(port: u16, targets: &[String], searches: usize) -> Vec<Duration> {
    let end = Instant::now() + DURATION;
    let search = move || {
        let mut client = Client::to(port);
        while Instant::now() < end {
            assert_eq!(client.call("evaluate", r#"{"game": {"variant": "shogi"}}"#).status, 200);
        }
    };
    let probe = move |share: &[String]| {
        let mut client = Client::to(port);
        let targets = share.iter().cycle().take_while(|_| Instant::now() < end);
        targets.map(|target| timed(|| client.get(target))).collect::<Vec<_>>()
    };
    scope(|threads| {
        for _ in 0..searches {
            threads.spawn(search);
        }
        let shares = targets.chunks(targets.len().div_ceil(CONNECTIONS));
        let probers: Vec<_> = shares.map(|share| threads.spawn(move || probe(share))).collect();
        probers.into_iter().flat_map(|prober| prober.join().unwrap()).collect()
    })
}

/// Only Linux tells.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    kibibytes.map_or("unknown".into(), |size| format!("{} MiB", size >> 10))
}
