//! Secrets, and the hashes that are stored in their place.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

/// A secret of 128 bits. It has no `Debug` or `Display`, so that it cannot reach a log.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Key(String);

/// What a key opens. The key cannot be had from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lock(String);

/// Trades an invitation for a key of one's own.
#[derive(Deserialize, ToSchema)]
pub struct Claim {
    /// Any text that only this device knows. The same one gives the same key again.
    pub nonce: String,
}

impl Key {
    pub(crate) fn random() -> Self {
        Self(random_hex::<16>())
    }

    /// Another key, which only the holder of this one can work out.
    pub(crate) fn derive(&self, purpose: &str) -> Self {
        let hash = Sha256::digest([Sha256::digest(purpose), Sha256::digest(&self.0)].concat());
        Self(hex(&hash[..16]))
    }

    pub(crate) fn lock(&self) -> Lock {
        Lock(hex(&Sha256::digest(&self.0)))
    }
}

impl From<&str> for Key {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

/// Whoever knows a game's id may watch it, so an id cannot be guessed either.
pub(crate) fn new_id() -> String {
    random_hex::<10>()
}

fn random_hex<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    hex(&bytes)
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}
