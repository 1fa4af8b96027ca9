//! The file formats. Each parses its text into a [`Draft`](crate::draft::Draft), and most write.

mod csa;
mod detect;
mod jkf;
mod kakinoki;
mod line;
mod start;

pub(crate) use detect::Family;

use crate::{Error, ErrorKind, Format, Output, Record};

impl Record {
    /// Writes the record, or refuses if the format [can't hold](Format::can_hold) its game.
    /// [`Output::dropped`] lists whatever the format had no place for.
    pub fn write(&self, format: Format) -> Result<Output, Error> {
        let variant = self.variant();
        if !format.can_hold(variant) {
            let others = Format::listed(|format| format.can_hold(variant));
            let cause =
                format!("{format} can't hold a game of {variant}; these formats can: {others}");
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
        }
        Ok(output)
    }
}
