//! The rules, through their public interface.

mod perft;

use kogoma_rules::Variant;

/// A built-in game's name, then any switches: `heian-9x9 bare-king=off`.
fn variant(words: &str) -> Variant {
    let mut words = words.split_whitespace();
    Variant::builtin(words.next().unwrap()).unwrap().with_rules(words).unwrap()
}
