//! The rules that look at a game's past, which a table does not have.
//!
//! While a repetition draws they change no value, whichever occurrence ends the game: a winner
//! who hurries never repeats. Once a repetition can lose, they change draws and distances alike.

use kogoma_rules::{RepetitionResult, Sanction, Variant, tr};

/// The switches under which every repetition draws.
pub(crate) const DRAWING: [&str; 2] = ["repetition-result=draw", "perpetual-check=draw"];

/// Fails, with the reason, if a repetition can lose the game.
pub(crate) fn require_draws(variant: &Variant) -> Result<(), String> {
    let rules = variant.rules();
    let holds = [
        rules.repetition_result == RepetitionResult::Draw,
        rules.perpetual_check == Sanction::Draw,
    ];
    let needed = DRAWING.into_iter().zip(holds).filter(|(_, holds)| !holds);
    match needed.map(|(switch, _)| format!("--rule {switch}")).collect::<Vec<_>>().join(" ") {
        switches if switches.is_empty() => Ok(()),
        switches => Err(tr!(
            "in {variant} a repetition can lose, but the tables count it as a draw; they are exact with {switches}",
            "{variant} では千日手で負けることがありますが、解析表は千日手を引き分けとして扱います。{switches} を付ければ正確です"
        )),
    }
}
