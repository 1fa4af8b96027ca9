//! A POSITION, in any notation, as any built-in game or as none.

#![no_main]

use kogoma_fuzz::checks;
use kogoma_records::Reader;
use kogoma_rules::Variant;

kogoma_fuzz::mutate_by!(RECORDS);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let named = Variant::builtins().nth(text.len() % Variant::builtin_names().len());
    for variant in [None, named] {
        if let Ok(game) = Reader::new().variant(variant).position(text) {
            checks::position(game.position());
            checks::engine(&game);
        }
    }
});
