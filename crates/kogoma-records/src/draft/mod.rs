//! What the formats' parsers hand to the reader, and the tools that they share.

mod builder;
mod clues;
pub(crate) mod layout;
mod remarks;

pub(crate) use builder::Builder;
pub(crate) use clues::{Clues, game_headers};
use kogoma_rules::Position;
pub(crate) use remarks::Remarks;

use crate::Format;
use crate::error::Parsed;
use crate::notation::Lexicon;

/// A record's text, parsed as far as that can be done without knowing the game.
pub(crate) trait Draft<'a> {
    fn format(&self, lexicon: &Lexicon) -> Format;
    fn clues(&self) -> &Clues<'a>;
    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position>;
    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()>;

    /// Whether lettered squares count their ranks from the bottom.
    fn counts_upward(&self) -> bool {
        false
    }
}

pub(crate) type Drafts<'a> = Vec<Box<dyn Draft<'a> + 'a>>;
