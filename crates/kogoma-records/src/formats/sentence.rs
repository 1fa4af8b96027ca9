//! Tells moves that are played from moves that a sentence only speaks of.

use crate::notation::Lexicon;
use crate::text::{self, Scanner};

/// What a run of moves is, by the words that follow it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    /// It stands alone, before a remark, or in a narrative: ▲B2ひよこ△同ぞうと進んだ。
    Played,
    /// It begins a sentence: ▲C3きりんが敗着でした。
    Quoted,
    /// It begins a sentence about what might have been: ▲A2ひよこなら勝ちでした。
    Supposed,
}

/// The characters of which a line must have one to be a sentence.
pub(super) const SIGNS: [char; 11] =
    ['な', 'に', 'が', 'は', 'も', 'を', 'で', 'と', 'の', 'だ', '以'];

const PARTICLES: &str = "がはもをでとにの";
const NARRATIVE: [&str; 5] = ["と進ん", "と進み", "と進行し", "まで", "まいり"];
const LINKS: [&str; 8] = ["なら", "だと", "だった", "とす", "とし", "という", "のほう", "以下"];
const SUPPOSING: [&str; 10] =
    ["なら", "たら", "んだら", "れば", "めば", "てば", "せば", "べき", "の方が", "のほうが"];
#[rustfmt::skip]
const ENGLISH: [&str; 11] =
    ["would", "could", "might", "should", "is", "was", "wins", "loses", "looks", "seems", "instead"];

/// The run of moves at the cursor, if a move is there.
pub(super) fn run(mut scanner: Scanner, lexicon: &Lexicon) -> Option<Run> {
    /// A sentence's meaning shows within this many characters.
    const IN_SIGHT: usize = 40;
    lexicon.any_move(&mut scanner)?;
    let next = |it: &mut Scanner| {
        it.take_while(|c| " 、,→⇒~〜".contains(c) || text::numerals::circled(c).is_some());
        lexicon.any_move(it)
    };
    while scanner.attempt(next).is_some() {}
    let is_spaced = !scanner.take_while(|c| " !?".contains(c)).is_empty();
    let words = scanner.take_some(IN_SIGHT, |c| c != '。');
    let begins = |starts: &[&str]| starts.iter().any(|start| words.starts_with(start));
    let is_kana = |c: char| ('ぁ'..='ゖ').contains(&c);
    let mut chars = words.chars();
    let goes_on = match chars.next() {
        Some(first) if is_spaced => {
            PARTICLES.contains(first) && !chars.next().is_some_and(is_kana)
                || words.split([' ', ',', '.']).next().is_some_and(|it| ENGLISH.contains(&it))
        }
        first => first.is_some_and(is_kana),
    };
    let leads_on = words.ends_with('、') && scanner.is_blank();
    Some(match () {
        () if !goes_on && !begins(&LINKS) => Run::Played,
        () if SUPPOSING.iter().any(|word| words.contains(word)) => Run::Supposed,
        () if begins(&NARRATIVE) || leads_on => Run::Played,
        () => Run::Quoted,
    })
}
