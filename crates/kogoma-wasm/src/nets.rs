//! Finds a game's net among the site's files, each of which is named for the game that trained it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use kogoma_engine::{Evaluation, Net};
use kogoma_rules::Variant;

use crate::shelf::Shelf;

/// How the names of the nets end that full strength and the numbered levels use, by preference.
pub(crate) const BEST: &[&str] = &[".best.net", ".net"];
pub(crate) const LEVELS: &[&str] = &[".net"];

#[derive(Default)]
pub(crate) struct Nets(Mutex<HashMap<String, Arc<Net>>>);

impl Nets {
    pub fn evaluation(&self, variant: &Variant, endings: &[&str], shelf: &Shelf) -> Evaluation {
        self.find(variant, endings, shelf).map_or(Evaluation::Derived, Evaluation::Net)
    }

    /// `None` if no net fits the game, or if the shelf now wants the file of one that may.
    fn find(&self, variant: &Variant, endings: &[&str], shelf: &Shelf) -> Option<Arc<Net>> {
        let mut loaded = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let named = |ending| shelf.names().filter(move |name| may_fit(name, ending, variant));
        for name in endings.iter().copied().flat_map(named) {
            if !loaded.contains_key(name) {
                let bytes = shelf.take(name).ok()??;
                let net = Net::from_bytes(&bytes).inspect_err(|_| shelf.want(name)).ok()?;
                loaded.insert(name.into(), net.into());
            }
            if loaded[name].fits(variant) {
                return Some(loaded[name].clone());
            }
        }
        None
    }
}

/// Spares the download of a net for another board or other pieces.
fn may_fit(file: &str, ending: &str, variant: &Variant) -> bool {
    let outline =
        |game: &Variant| (game.files(), game.ranks(), game.rules().drops, game.pieces().len());
    let trained = file.strip_suffix(ending).and_then(|name| Variant::builtin(name).ok());
    trained.is_some_and(|trained| outline(&trained) == outline(variant))
}
