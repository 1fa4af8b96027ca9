//! Single moves, as players write them.
//!
//! ```
//! use kogoma_records::notation;
//! use kogoma_rules::Variant;
//!
//! let start = Variant::builtin("dobutsu")?.start();
//! let mv = notation::read_move(&start, None, "ｃ３キリン")?;
//! assert_eq!(mv.to_string(), "1d1c");
//! assert_eq!(notation::japanese(&start, mv, None), "▲C3きりん");
//! assert_eq!(notation::english(&start, mv), "▲Giraffe C4-C3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod kana;
pub(crate) mod lex;
mod lexicon;
pub(crate) mod names;
pub(crate) mod relative;
pub(crate) mod resolve;
pub(crate) mod san;
pub(crate) mod write;
pub(crate) mod written;

pub(crate) use kana::kana;
use kogoma_rules::message::is_japanese;
use kogoma_rules::{Move, Position};
pub(crate) use lexicon::Lexicon;
pub use write::{english, english_square, japanese, japanese_square};

use crate::text::{self, Scanner};
use crate::{EndingKind, Error};

/// A move in the language of messages.
fn spoken(position: &Position, mv: Move) -> String {
    if is_japanese() { japanese(position, mv, None) } else { english(position, mv) }
}

/// Reads one legal move in any notation: `2c2b`, `B2ひよこ`, `７六歩`, `同銀右`, `P-7f`, `Cb3xb2`,
/// `+7776FU`. `previous` is the move that 同 refers to.
///
/// A move that fits several legal ones is refused with its [candidates](Error::candidates); so is
/// one that leaves an optional promotion open. An illegal one is refused with the rule it breaks.
pub fn read_move(position: &Position, previous: Option<Move>, text: &str) -> Result<Move, Error> {
    let text = text::trim(text);
    let declares = crate::Ending::from_word(text.trim_start_matches(['▲', '△']), position.turn())
        .is_some_and(|ending| ending.kind == EndingKind::Impasse && ending.winner.is_some());
    if declares {
        return position
            .check_move(Move::WIN)
            .map(|()| Move::WIN)
            .map_err(|cause| resolve::illegal(position, text, &cause));
    }
    let lexicon = Lexicon::new(position.variant());
    let mut scanner = Scanner::new(text);
    let written = lexicon.any_move(&mut scanner).filter(|_| scanner.is_done());
    let written = written.ok_or_else(|| lexicon.unreadable(text))?;
    let resolver =
        resolve::Resolver { position, previous: previous.map(Move::to), text, typed: true };
    resolver.resolve(&written).map_err(|refused| *refused.error)
}
