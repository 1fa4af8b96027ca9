//! Tests of solving, storing and probing, through the public interface.

mod designer;
mod dobutsu;
mod endings;
mod faults;
mod formats;
mod packed;
mod random_games;
mod rule_sets;
mod whole_games;

use std::sync::LazyLock;

use kogoma_rules::{Game, Position, Variant};
use kogoma_tables::{Store, Table, Work};
use tempfile::TempDir;

fn variant(rules: &[&str]) -> Variant {
    Variant::builtin("dobutsu").unwrap().with_rules(rules).unwrap()
}

fn position(rules: &[&str], sfen: &str) -> Position {
    Game::from_usi(&variant(rules), sfen).unwrap().position().clone()
}

fn empty_store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

/// All of Dobutsu, solved from nothing once in each run.
fn solved() -> &'static Store {
    static STORE: LazyLock<Store> = LazyLock::new(|| {
        let store = Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
        store.solve_again(&Table::of(&variant(&[]).start()).unwrap(), &Work::new()).unwrap();
        store
    });
    &STORE
}
