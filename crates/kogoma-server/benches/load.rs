//! Probes a second over many connections, alone and while searches run: `cargo bench -p kogoma-server`.
//!
//! The server and its clients are one process on loopback, so they share its cores and its memory.

#[path = "../tests/http/client.rs"]
mod client;

use std::thread::scope;
use std::time::{Duration, Instant};

use client::Client;
use kogoma_rules::Variant;
use rand::{SeedableRng, seq::IndexedRandom};

const CONNECTIONS: usize = 64;
const SEARCHES: usize = 8;
const POSITIONS: usize = 100_000;
const DURATION: Duration = Duration::from_secs(10);

fn main() {
    let port = client::serve(client::SHARED_TABLES);
    assert_eq!(Client::to(port).get("/api/v1/probe").status, 200);
    let targets = targets();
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

/// The positions of random games in which nobody takes a lion, so that they range over the table.
fn targets() -> Vec<String> {
    let start = Variant::builtin("dobutsu").unwrap().start();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let walk = std::iter::successors(Some(start.clone()), |position| {
        let moves = position.legal_moves().into_iter();
        let mut next: Vec<_> = moves.map(|mv| position.after(mv).unwrap()).collect();
        next.retain(|after| after.outcome().is_none());
        Some(next.choose(&mut rng).unwrap_or(&start).clone())
    });
    let target = |sfen: String| format!("/api/v1/probe?position={}", client::encoded(&sfen));
    walk.take(POSITIONS).map(|position| target(position.sfen())).collect()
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
        let timed = share.iter().cycle().take_while(|_| Instant::now() < end).map(|target| {
            let sent = Instant::now();
            assert_eq!(client.get(target).status, 200, "{target}");
            sent.elapsed()
        });
        timed.collect::<Vec<_>>()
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
