//! The text of a variant file.

#![no_main]

use kogoma_rules::Variant;

kogoma_fuzz::mutate_by!(VARIANTS);

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(variant) = Variant::from_toml(text) {
        kogoma_fuzz::checks::variant(&variant, &text.as_bytes()[..text.len().min(30)]);
    }
});
