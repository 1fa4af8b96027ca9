//! The nets that the program carries.

use std::sync::{Arc, OnceLock};

use kogoma_rules::Variant;

use super::{NARROW, Net, layout};
use crate::eval::Role;

#[cfg(feature = "nets")]
macro_rules! files {
    ($($role:ident $name:literal,)*) => {
        &[$((Role::$role, include_bytes!(concat!("../../../nets/", $name, ".net")))),*]
    };
}

/// Full strength takes the first net that fits, and the levels the first of their own.
#[cfg(feature = "nets")]
const FILES: &[(Role, &[u8])] = files![
    Best "heian-8x8.best",
    Best "heian-9x8.best",
    Best "heian-9x9.best",
    Best "heian-8x8-drops.best",
    Best "heian-9x8-drops.best",
    Best "heian-9x9-drops.best",
    Best "heian-dai.best",
    Best "sho.best",
    Best "shogi.best",
    Best "gorogoro.best",
    Best "minishogi.best",
    Level "heian-8x8",
    Level "heian-9x8",
    Level "heian-9x9",
    Level "heian-8x8-drops",
    Level "heian-9x8-drops",
    Level "heian-9x9-drops",
    Level "shogi",
    Level "gorogoro",
    Level "minishogi",
];
#[cfg(not(feature = "nets"))]
const FILES: &[(Role, &[u8])] = &[];

impl Net {
    /// The built-in net that fits the game. Each is unpacked once, when it is first wanted.
    pub(crate) fn builtin(variant: &Variant, role: Role) -> Option<Arc<Self>> {
        static UNPACKED: [OnceLock<Option<Arc<Net>>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        let wanted = Some(layout(variant));
        let ((_, file), unpacked) = FILES.iter().zip(&UNPACKED).find(|((owner, file), _)| {
            [role, Role::Level].contains(owner) && NARROW.fingerprint(file) == wanted
        })?;
        unpacked
            .get_or_init(|| Self::from_bytes(file).ok().map(Arc::new))
            .clone()
            .filter(|net| net.fits(variant))
    }
}

#[cfg(all(test, feature = "nets"))]
mod tests {
    use super::*;

    #[test]
    fn the_games_have_their_nets_under_any_ending_rule() {
        let unserved =
            [(Role::Best, &["dobutsu"][..]), (Role::Level, &["dobutsu", "sho", "heian-dai"])];
        for (role, unserved) in unserved {
            for variant in Variant::builtins() {
                let name = variant.name();
                for rules in [&variant, &variant.with_rule("stalemate", "draw").unwrap()] {
                    let is_served = Net::builtin(rules, role).is_some();
                    assert_eq!(is_served, !unserved.contains(&name), "{name}");
                }
            }
        }
        assert!(FILES.iter().map(|(_, file)| file.len()).sum::<usize>() <= 12_000_000);
    }
}
