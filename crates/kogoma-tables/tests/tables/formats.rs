//! Files that earlier releases wrote.

use std::path::Path;

use kogoma_tables::{Packed, Probe, Store, Table, Work};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::dobutsu::any_position;
use crate::position;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");

#[test]
fn the_first_formats_are_still_read() {
    let store = Store::at(FOLDER);
    let table = Table::of(&position(&[], "k2/3/3/2K b RP")).unwrap();
    assert_eq!(
        store.verify(&table, &Work::new()).unwrap(),
        store.list(true).unwrap()[0].contents.as_ref().unwrap().entries
    );

    let packed = Packed::new(|name| Ok(std::fs::read(Path::new(FOLDER).join(name)).ok()));
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..500 {
        let position = any_position(&[], "RP", &mut random);
        assert_eq!(packed.value(&position).unwrap(), store.value(&position).unwrap(), "{position}");
    }
}
