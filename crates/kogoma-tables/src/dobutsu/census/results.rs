//! A table's wins and losses, as sets of states again.

use rayon::prelude::*;

use crate::index::Loaded;
use crate::memory::Zeroed;
use crate::sliced::layout::Layout;
use crate::sliced::word::Word;
use crate::{Error, Value, Verdict};

/// Both sets have every state of a position, not only the plain one.
pub(super) struct Results {
    pub won: Zeroed<Word>,
    pub lost: Zeroed<Word>,
}

impl Results {
    pub fn new(layout: &Layout, table: &Loaded) -> Result<Self, Error> {
        let (mut won, mut lost) = (Zeroed::new(layout.words())?, Zeroed::new(layout.words())?);
        won.par_iter_mut().zip(&mut *lost).enumerate().for_each(|(word, (won, lost))| {
            let (first, class) = (layout.first_entry(word), layout.class(word));
            let results = class.state_ranks.map(|rank| {
                Value::from_code(table.code((first + usize::from(rank)) as u64)).result()
            });
            *won = Word::from_fn(|state| results[usize::from(state)] == Verdict::Win);
            *lost = Word::from_fn(|state| results[usize::from(state)] == Verdict::Loss);
        });
        Ok(Self { won, lost })
    }
}
