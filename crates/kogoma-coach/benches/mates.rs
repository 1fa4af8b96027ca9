//! The wait for a mate problem: `cargo bench -p kogoma-coach --bench mates [-- GAME…]`.

use std::time::Instant;

use kogoma_coach::Puzzles;
use kogoma_rules::{Royalty, Variant};
use kogoma_tables::Store;

const SEEDS: u64 = 10;

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |game: &Variant| {
        game.rules().royalty == Royalty::Checkmate
            && (named.is_empty() || named.iter().any(|name| name == game.name()))
    };
    let unused = Store::at(env!("CARGO_TARGET_TMPDIR"));
    println!("{:16} plies  found {:>9} {:>9}", "", "median", "slowest");
    for game in Variant::builtins().filter(is_wanted) {
        for plies in [1, 3, 5, 7, 9] {
            let (mut found, mut waits) = (0, Vec::new());
            for seed in 0..SEEDS {
                let started = Instant::now();
                let mut puzzles = Puzzles::new(&unused, seed).variant(&game).plies(plies..=plies);
                found += usize::from(matches!(puzzles.next(), Some(Ok(_))));
                waits.push(started.elapsed());
            }
            waits.sort_unstable();
            let (name, median, slowest) =
                (game.name(), waits[waits.len() / 2], waits[waits.len() - 1]);
            println!("{name:16} {plies:5} {found:3}/{SEEDS} {median:9.1?} {slowest:9.1?}");
        }
    }
}
