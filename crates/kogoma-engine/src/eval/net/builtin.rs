//! The nets that the program carries.

use std::sync::{Arc, OnceLock};

use kogoma_rules::Variant;

use super::{FORMAT, Net, layout};

#[cfg(feature = "nets")]
const FILES: &[&[u8]] = &[
    include_bytes!("../../../nets/heian-8x8.net"),
    include_bytes!("../../../nets/heian-9x8.net"),
    include_bytes!("../../../nets/heian-9x9.net"),
    include_bytes!("../../../nets/heian-8x8-drops.net"),
    include_bytes!("../../../nets/heian-9x8-drops.net"),
    include_bytes!("../../../nets/heian-9x9-drops.net"),
    include_bytes!("../../../nets/shogi.net"),
    include_bytes!("../../../nets/gorogoro.net"),
    include_bytes!("../../../nets/minishogi.net"),
];
#[cfg(not(feature = "nets"))]
const FILES: &[&[u8]] = &[];

impl Net {
    /// The built-in net that fits the game. Each is unpacked once, when it is first wanted.
    pub(crate) fn builtin(variant: &Variant) -> Option<Arc<Self>> {
        static UNPACKED: [OnceLock<Option<Arc<Net>>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        let wanted = Some(layout(variant));
        let (file, unpacked) =
            FILES.iter().zip(&UNPACKED).find(|(file, _)| FORMAT.fingerprint(file) == wanted)?;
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
    fn all_but_three_games_have_a_net_under_any_ending_rule() {
        for variant in Variant::builtins() {
            let name = variant.name();
            let is_served = !["dobutsu", "sho", "heian-dai"].contains(&name);
            let switched = variant.with_rule("stalemate", "draw").unwrap();
            assert_eq!(Net::builtin(&variant).is_some(), is_served, "{name}");
            assert_eq!(Net::builtin(&switched).is_some(), is_served, "{name}");
        }
        assert!(FILES.iter().map(|file| file.len()).sum::<usize>() <= 6_000_000);
    }
}
