//! Between an ending and the name of its file.

use kogoma_rules::Variant;

use crate::history;
use crate::label::Label;

/// The switches that a label leaves out. An impasse needs eleven pieces, and an ending in which a
/// repetition can lose is refused, so none of them changes a stored value.
const UNNAMED: [&str; 6] = [
    "pawn-rank",
    "repetition",
    "repetition-result",
    "perpetual-check",
    "last-rank-drop",
    "impasse",
];

pub(super) fn label(variant: &Variant, pieces: String) -> Label {
    let mut rules = variant.switches();
    rules.retain(|switch| !switch.split_once('=').is_some_and(|(key, _)| UNNAMED.contains(&key)));
    if variant.source().is_some() {
        rules.push(format!("rules {:016x}", variant.value_fingerprint()));
    }
    Label { game: variant.name().into(), pieces, rules: rules.join(", ") }
}

/// The built-in game and the pieces that a file's stem names. It holds the switches only as a
/// hash, so every set of them is tried.
pub(super) fn read(stem: &str) -> Option<(Variant, &str)> {
    let (game, pieces) = stem.rsplit_once('-')?.0.rsplit_once('-')?;
    let variant = Variant::builtin(game).ok()?.with_rules(history::DRAWING).ok()?;
    let mut sets = vec![Vec::new()];
    for switch in variant.available_switches() {
        if UNNAMED.contains(&switch.key.as_str()) {
            continue;
        }
        let ranks = (1..=variant.ranks()).map(|ranks| ranks.to_string());
        let values = if switch.choices.is_empty() { ranks.collect() } else { switch.choices };
        let unchanged = sets.clone();
        for value in values.iter().filter(|&value| *value != switch.default) {
            let change = [format!("{}={value}", switch.key)];
            sets.extend(unchanged.iter().map(|set| [set.as_slice(), &change].concat()));
        }
    }
    let label = |rules| Label { game: game.into(), pieces: pieces.into(), rules };
    let switches = sets.iter().find(|set| label(set.join(", ")).stem() == stem)?;
    Some((variant.with_rules(switches).ok()?, pieces))
}
