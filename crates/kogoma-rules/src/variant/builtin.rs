//! The games that come with Kogoma. They are read just as a user's file is.

use std::sync::OnceLock;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Variant, VariantError};

macro_rules! games {
    ($($name:literal),+ $(,)?) => {
        pub(super) const NAMES: &[&str] = &[$($name),+];
        const TEXTS: &[&str] = &[$(include_str!(concat!("../../variants/", $name, ".toml"))),+];
    };
}

games![
    "dobutsu",
    "heian-8x8",
    "heian-9x8",
    "heian-9x9",
    "heian-8x8-drops",
    "heian-9x8-drops",
    "heian-9x9-drops",
    "shogi",
    "greenwood",
    "gorogoro",
    "minishogi",
    "sho",
    "heian-dai",
];

fn index(name: &str) -> Result<usize, VariantError> {
    // People write Goro-goro, heian_9×9 and Dōbutsu too.
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let plain = name.nfkd().filter(|&c| !is_combining_mark(c) && !"-_ ".contains(c));
        plain.map(|c| if c == '×' { 'x' } else { c.to_ascii_lowercase() })
    }
    let found = NAMES.iter().position(|known| letters(known).eq(letters(name)));
    found.ok_or_else(|| VariantError::UnknownVariant { name: crate::text::excerpt(name) })
}

pub(super) fn text(name: &str) -> Result<&'static str, VariantError> {
    Ok(TEXTS[index(name)?])
}

pub(super) fn variant(name: &str) -> Result<Variant, VariantError> {
    Ok(nth(index(name)?))
}

pub(super) fn nth(index: usize) -> Variant {
    static LOADED: [OnceLock<Variant>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];
    let load = || Variant::read(TEXTS[index], None).expect("the built-in games are valid");
    LOADED[index].get_or_init(load).clone()
}
