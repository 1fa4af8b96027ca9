//! The part of a packed table, with its checksum made right in a sound head.

#![no_main]

use kogoma_rules::{Position, Variant};
use kogoma_tables::{Packed, Probe};

const HEAD: &[u8] = include_bytes!(
    "../../crates/kogoma-tables/tests/data/format-1/dobutsu-KKRP-3555065c10eff4ff.kgp"
);
/// After the magic, the version and the fingerprint.
const PART_CHECKSUM: usize = 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut head, part) = (HEAD[..HEAD.len() - 4].to_vec(), bytes.to_vec());
    head[PART_CHECKSUM..][..4].copy_from_slice(&crc32fast::hash(bytes).to_le_bytes());
    head.extend(crc32fast::hash(&head).to_le_bytes());
    let position = Position::from_sfen(&Variant::builtin("dobutsu").unwrap(), "k2/3/3/2K b RP");
    let position = position.unwrap();
    // The same bytes also stand in for the head.
    for head in [head, part.clone()] {
        let part = part.clone();
        let file =
            move |name: &str| if name.ends_with(".00.kgp") { part.clone() } else { head.clone() };
        let _ = Packed::new(move |name| Ok(Some(file(name)))).rank(&position);
    }
});
