//! Times Kogoma's KIF reader beside rsshogi's, on seeded games and on any files that are named.
//!
//! `cargo run --release --manifest-path benches/rsshogi/Cargo.toml --bin kif -- [FILE.kif…]`

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use kogoma_records::{Editor, Format, Reader, Record};
use kogoma_rules::Variant;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rsshogi::records::formats::kif::parse_kif_str;

const GAMES: usize = 200;
const ROUNDS: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    println!(
        "{:18}{:>7}{:>8}{:>14}{:>14}{:>8}",
        "", "files", "moves", "Kogoma", "rsshogi", "ratio"
    );
    for (name, comments) in [("moves and times", false), ("with comments", true)] {
        let games: Result<Vec<_>, _> = (0..GAMES).map(|_| game(&mut rng, comments)).collect();
        compare(name, games?);
    }
    let mut files = Vec::new();
    for path in std::env::args().skip(1) {
        // Both readers get the same UTF-8 text, since rsshogi's takes no bytes.
        files.push(decode(&std::fs::read(path)?));
    }
    if !files.is_empty() {
        compare("the named files", files);
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> String {
    let text = std::str::from_utf8(bytes).map(str::to_owned);
    text.unwrap_or_else(|_| encoding_rs::SHIFT_JIS.decode(bytes).0.into_owned())
}

/// A random game of up to 120 moves, as KIF.
fn game(rng: &mut ChaCha8Rng, comments: bool) -> Result<String, Box<dyn Error>> {
    let mut record = Record::new(Variant::builtin("shogi")?.start());
    for (key, value) in [("開始日時", "2025/01/01 10:00:00"), ("先手", "甲"), ("後手", "乙")]
    {
        record.set_header(key, value);
    }
    let mut editor = Editor::new(record);
    for _ in 0..120 {
        let Some(&mv) = editor.game().legal_moves().choose(rng) else { break };
        editor.play(mv)?;
        editor.set_time(Duration::from_secs(rng.random_range(0..90)));
        if comments {
            editor.add_comment("評価値 120 読み筋 ▲７六歩 △３四歩 ▲２六歩 △８四歩 ▲２五歩 △８五歩");
        }
    }
    Ok(editor.finish().write(Format::Kif)?.text)
}

/// Times the texts on which both readers find the same number of moves.
fn compare(name: &str, mut texts: Vec<String>) {
    let reader = Reader::new();
    let ours = |text: &str| reader.read_str(text).ok().map(|reading| reading.record);
    let theirs = |text: &str| parse_kif_str(text).ok();
    let count = |text: &str| ours(text).map(|record| record.summary().moves.len());
    texts.retain(|text| {
        count(text).is_some() && count(text) == theirs(text).map(|record| record.move_count())
    });
    let moves: usize = texts.iter().filter_map(|text| count(text)).sum();

    // The readers take turns, and each one's best round counts, so that other work on the machine
    // weighs on neither.
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        best[0] = best[0].min(time(&texts, ours));
        best[1] = best[1].min(time(&texts, theirs));
    }
    let [our_time, their_time] = best.map(|time| time.as_nanos() as f64 / moves as f64);
    let (files, ratio) = (texts.len(), their_time / our_time);
    println!(
        "{name:18}{files:7}{moves:8}{our_time:6.0} ns/move{their_time:6.0} ns/move{ratio:7.2}×"
    );
}

fn time<T>(texts: &[String], read: impl Fn(&str) -> T) -> Duration {
    let started = Instant::now();
    texts.iter().for_each(|text| drop(black_box(read(black_box(text)))));
    started.elapsed()
}
