//! What the user should hear of a reading.

use kogoma_rules::tr;

use crate::Note;
use crate::error::Place;

/// The first few things worth telling the user, and a count of the rest.
#[derive(Default)]
pub(crate) struct Remarks<'a> {
    first: Vec<(&'a str, String)>,
    more: usize,
}

impl<'a> Remarks<'a> {
    pub(crate) fn add(&mut self, at: &'a str, remark: String) {
        const MOST_ALIKE: usize = 3;
        const MOST: usize = 12;
        let alike = self.first.iter().filter(|(_, earlier)| *earlier == remark).count();
        if alike < MOST_ALIKE && self.first.len() < MOST {
            self.first.push((at, remark));
        } else {
            self.more += 1;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.first.is_empty()
    }

    pub(crate) fn into_notes(self, source: &str) -> Vec<Note> {
        let rest = (self.more > 0).then(|| {
            Note::new(
                tr!("and {} more such places", "同様の箇所があと{}件あります", self.more),
                None,
            )
        });
        let placed =
            self.first.into_iter().map(|(at, remark)| Note::new(remark, Place::of(source, at)));
        placed.chain(rest).collect()
    }
}
