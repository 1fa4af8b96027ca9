//! The file formats. Each parses its text into a [`Draft`](crate::draft::Draft), and most write.

mod csa;
mod detect;
mod jkf;
mod kakinoki;
mod line;
mod link;
mod pgn;
mod sentence;
mod start;

pub(crate) use detect::Family;
use kogoma_rules::tr;
pub(crate) use link::refusal as link_refusal;

use crate::{Error, ErrorKind, Format, Output, Record};

impl Record {
    /// Writes the record, or refuses if the format [can't hold](Format::can_hold) its game.
    /// [`Output::dropped`] lists whatever the format had no place for.
    pub fn write(&self, format: Format) -> Result<Output, Error> {
        let variant = self.variant();
        if !format.can_hold(variant) {
            let others = Format::listed(|format| format.can_hold(variant));
            let cause = tr!(
                "{format} can't hold a game of {variant}; these formats can: {others}",
                "{format} 形式には {variant} の棋譜を書けません。書ける形式は {others} です"
            );
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        let mut output = Output::new(self, format);
        match format {
            Format::Kif | Format::Ki2 | Format::Text => {
                kakinoki::write(self, &mut output, Family::passes_for_kakinoki)
            }
            Format::Csa => csa::write(self, &mut output),
            Format::Jkf => jkf::write(self, &mut output),
            Format::Usi => line::write(self, &mut output),
            Format::Pgn => pgn::write(self, &mut output),
            Format::Psn | Format::Link => unreachable!("they hold no game"),
        }
        output.replace_control_characters();
        Ok(output)
    }
}
