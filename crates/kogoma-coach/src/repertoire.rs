//! The positions that gote must know to win Dobutsu from the start.

use std::collections::{HashSet, VecDeque};

use kogoma_records::notation;
use kogoma_rules::{Move, Position};
use kogoma_tables::Probe;
use serde::Serialize;

use crate::exact::{self, after, mirrored_key};
use crate::{Error, usi};

/// One position of the repertoire, with gote to move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Card {
    /// The position.
    #[serde(rename = "sfen", serialize_with = "usi::one")]
    pub position: Position,
    /// The moves that lead to it from the start, through earlier cards.
    #[serde(serialize_with = "usi::each")]
    pub line: Vec<Move>,
    /// The move to learn, which is a fastest win.
    #[serde(rename = "usi", serialize_with = "usi::one")]
    pub answer: Move,
    /// That move in Japanese.
    pub notation: String,
    /// The plies to the win, that move counted.
    pub plies: u16,
}

/// Gote's answer to every defence that holds out for `plies` more plies or longer, nearest the
/// start first. A position that is reached twice, or as its mirror image, has one card.
///
/// The cards multiply as `plies` falls, so anything below 20 counts as 20.
pub fn repertoire(tables: &dyn Probe, plies: u16) -> Result<Vec<Card>, Error> {
    const FEWEST_PLIES: u16 = 20;
    let mut cards = Vec::new();
    let mut seen = HashSet::new();
    let mut defences = VecDeque::from([(exact::dobutsu().start(), Vec::new())]);
    while let Some((position, line)) = defences.pop_front() {
        for defence in exact::rank(tables, &position)?.moves {
            let asked = after(&position, defence.mv);
            if defence.value.plies() < Some(plies.max(FEWEST_PLIES))
                || !seen.insert(mirrored_key(&asked))
            {
                continue;
            }
            let ranking = exact::rank(tables, &asked)?;
            // An answer that leads back into the repertoire leaves less to learn.
            let is_new = |&mv: &Move| !seen.contains(&mirrored_key(&after(&asked, mv)));
            let (Some(answer), Some(plies)) =
                (ranking.best_moves().min_by_key(is_new), ranking.value.plies())
            else {
                continue;
            };
            let line = [&line[..], &[defence.mv]].concat();
            let reached = after(&asked, answer);
            if seen.insert(mirrored_key(&reached)) {
                defences.push_back((reached, [&line[..], &[answer]].concat()));
            }
            let notation = notation::japanese(&asked, answer, Some(defence.mv));
            cards.push(Card { position: asked, line, answer, notation, plies });
        }
    }
    Ok(cards)
}
