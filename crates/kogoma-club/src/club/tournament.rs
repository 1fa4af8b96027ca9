//! A tournament's rounds and results.

use kogoma_api::{Code, Error};
use kogoma_rules::Side;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pairing::Pairer;
use super::{Pupil, PupilId, TabletId};
use crate::key::new_id;
use crate::{Result, Terms, require};

/// A double round robin of the largest club fits.
const MOST_GAMES: usize = 1600;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum System {
    RoundRobin,
    /// Each two meet twice, with the sides exchanged.
    DoubleRoundRobin,
    Swiss,
    Ladder,
}

/// The winner, or `void` for a game that does not count.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameResult {
    Sente,
    Gote,
    Draw,
    Void,
}

impl GameResult {
    pub fn won_by(winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |side| [Self::Sente, Self::Gote][side.index()])
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| Self::won_by(Some(side)) == self)
    }
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct Pairing {
    /// The game's id.
    pub game: String,
    pub round: u32,
    /// Sente, then gote. One who has been removed from the club keeps her number.
    #[schema(value_type = Vec<u32>)]
    pub pupils: [PupilId; 2],
    /// The name of the handicap that gote gives.
    pub handicap: Option<String>,
    /// Where sente and gote play, which may be one tablet. Null while they wait for one.
    #[schema(value_type = Option<Vec<u32>>)]
    pub tablets: Option<[TabletId; 2]>,
    pub result: Option<GameResult>,
    /// Whether the teacher set the result.
    pub corrected: bool,
    /// When it was made, in seconds since 1970.
    pub time: i64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub number: u32,
    pub system: System,
    pub terms: Terms,
    pub round: u32,
    pub finished: bool,
    /// In their first order, with latecomers last.
    pub entrants: Vec<PupilId>,
    pub pairings: Vec<Pairing>,
    /// Each is a round and a child.
    pub byes: Vec<(u32, PupilId)>,
    /// Those who have been removed from the club.
    pub withdrawn: Vec<PupilId>,
}

impl Tournament {
    /// `seeds` is an order for those who are here at the first round.
    pub fn new(number: u32, system: System, terms: Terms, seeds: Vec<PupilId>) -> Self {
        let (pairings, byes, withdrawn) = Default::default();
        Self {
            number,
            system,
            terms,
            round: 0,
            finished: false,
            entrants: seeds,
            pairings,
            byes,
            withdrawn,
        }
    }

    pub(super) fn next_round(&mut self, round: u32, pupils: &[Pupil], time: i64) -> Result<()> {
        require(!self.finished, "the tournament is over")?;
        require(round == self.round + 1, &format!("the next round is {}", self.round + 1))?;
        require(!self.is_playing(), "a game is still going on; wait, or set its result")?;
        require(self.pairings.len() < MOST_GAMES, "a tournament may have 1,600 games")?;
        let here = present(pupils);
        require(here.len() >= 2, "a round needs two children at tablets")?;
        if round == 1 {
            self.entrants.retain(|id| here.contains(id));
        }
        self.enrol(&here);
        let pairs = Pairer::new(self).round(&here);
        require(!pairs.is_empty(), "all who are here have played each other")?;
        self.round = round;
        self.add(&pairs, pupils, time)?;
        let idle: Vec<_> = self.unpaired(&here).into_iter().map(|id| (round, id)).collect();
        self.byes.extend(idle);
        Ok(())
    }

    pub(super) fn has_next_round(&self, pupils: &[Pupil]) -> bool {
        !self.finished && Pairer::new(self).any_may_meet(&present(pupils))
    }

    /// While a round goes on, a latecomer plays whoever has the bye, or another latecomer.
    pub(super) fn admit_latecomers(&mut self, pupils: &[Pupil], time: i64) -> Result<()> {
        if !self.is_playing() {
            return Ok(());
        }
        let idle = self.unpaired(&present(pupils));
        self.enrol(&idle);
        if idle.len() >= 2 && self.pairings.len() < MOST_GAMES {
            let (pairs, round) = (Pairer::new(self).stragglers(&idle), self.round);
            self.byes.retain(|bye| bye.0 != round || !pairs.as_flattened().contains(&bye.1));
            self.add(&pairs, pupils, time)?;
        }
        Ok(())
    }

    pub fn record(&mut self, game: &str, result: GameResult) {
        if let Some(pairing) = self.pairings.iter_mut().find(|pairing| pairing.game == game) {
            pairing.result.get_or_insert(result);
        }
    }

    pub(super) fn correct(&mut self, game: &str, result: GameResult) -> Result<()> {
        let pairing = self.pairings.iter_mut().find(|pairing| pairing.game == game);
        let pairing =
            pairing.ok_or_else(|| Error::new(Code::NotFound, "the tournament has no such game"))?;
        pairing.corrected |= pairing.result.replace(result) != Some(result);
        Ok(())
    }

    pub(super) fn finish(&mut self) {
        self.finished = true;
        self.pairings.iter_mut().for_each(void);
    }

    /// Her finished games still count for her opponents.
    pub(super) fn withdraw(&mut self, pupil: PupilId) {
        if self.entrants.contains(&pupil) && !self.withdrawn.contains(&pupil) {
            self.withdrawn.push(pupil);
        }
        self.pairings.iter_mut().filter(|it| it.pupils.contains(&pupil)).for_each(void);
    }

    /// A handicap game starts from that handicap's position.
    pub fn terms_of(&self, pairing: &Pairing) -> Result<Terms> {
        let Some(name) = &pairing.handicap else { return Ok(self.terms.clone()) };
        Ok(Terms { start: self.terms.variant()?.handicap(name)?.sfen(), ..self.terms.clone() })
    }

    fn is_playing(&self) -> bool {
        self.pairings.iter().any(|pairing| pairing.result.is_none())
    }

    fn enrol(&mut self, pupils: &[PupilId]) {
        for id in pupils {
            if !self.entrants.contains(id) {
                self.entrants.push(*id);
            }
        }
    }

    fn unpaired(&self, pupils: &[PupilId]) -> Vec<PupilId> {
        let round = self.pairings.iter().rev().take_while(|pairing| pairing.round == self.round);
        let paired: Vec<_> = round.flat_map(|pairing| pairing.pupils).collect();
        pupils.iter().copied().filter(|id| !paired.contains(id)).collect()
    }

    /// The stronger of two gives a handicap, and so takes gote, unless the start is a set position.
    fn add(&mut self, pairs: &[[PupilId; 2]], pupils: &[Pupil], time: i64) -> Result<()> {
        let variant = self.terms.variant()?;
        let is_usual = self.terms.opening.is_empty() && self.terms.start == variant.start().sfen();
        let handicaps = if is_usual { variant.handicaps() } else { &[] };
        let strength = |id| pupils.iter().find(|it| it.id == id).map_or(0, |it| it.strength);
        for &[sente, gote] in pairs {
            let gap = usize::from(strength(sente).abs_diff(strength(gote))).min(handicaps.len());
            let handicap = gap.checked_sub(1).map(|index| handicaps[index].name.clone());
            let exchanged = handicap.is_some() && strength(sente) > strength(gote);
            self.pairings.push(Pairing {
                game: new_id(),
                round: self.round,
                pupils: if exchanged { [gote, sente] } else { [sente, gote] },
                handicap,
                tablets: None,
                result: None,
                corrected: false,
                time,
            });
        }
        Ok(())
    }
}

fn void(pairing: &mut Pairing) {
    pairing.result.get_or_insert(GameResult::Void);
}

fn present(pupils: &[Pupil]) -> Vec<PupilId> {
    pupils.iter().filter(|pupil| pupil.tablet.is_some()).map(|pupil| pupil.id).collect()
}
