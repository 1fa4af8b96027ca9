//! A club: its children, their tablets, and what the teacher has set going.

mod export;
mod messages;
mod pairing;
mod problem;
mod seating;
mod standings;
mod tournament;

use kogoma_api::{Code, Error};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::export::Archive;
use self::messages::TournamentState;
pub use self::messages::{ClubAction, ClubKeys, ClubState, NewClub, TabletKey};
use self::problem::Problem;
pub(crate) use self::tournament::{GameResult, Pairing, Tournament};
use crate::key::{Lock, new_id};
use crate::{Claim, Key, Result, refuse, require};

/// Each member has a picture of her own, so these are also the most that a club can have.
#[rustfmt::skip]
pub const ANIMALS: [&str; 40] = [
    "rabbit", "cat", "dog", "panda", "koala", "penguin", "monkey", "tiger", "pig", "mouse",
    "bear", "fox", "frog", "owl", "turtle", "hedgehog", "raccoon", "hamster", "cow", "horse",
    "sheep", "squirrel", "dolphin", "whale", "octopus", "crab", "fish", "duck", "parrot", "bee",
    "ladybird", "butterfly", "snail", "unicorn", "dragon", "dinosaur", "crocodile", "zebra",
    "otter", "flamingo",
];
const MOST_TABLETS: usize = 100;
const MOST_TOURNAMENTS: u32 = 500;
const MOST_GAMES: usize = 10_000;
const LONGEST_NAME: usize = 40;
const GREATEST_STRENGTH: u8 = 9;

pub(crate) type PupilId = u32;
pub(crate) type TabletId = u32;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct Pupil {
    #[schema(value_type = u32)]
    id: PupilId,
    animal: String,
    name: String,
    /// From 0 to 9. Each step between two children is one more of the game's handicaps.
    strength: u8,
    /// Null while she is away.
    #[schema(value_type = Option<u32>)]
    tablet: Option<TabletId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Teacher,
    Tablet(TabletId),
}

/// A club as it is stored. A change that is refused may leave it half made, so it is then dropped.
#[derive(Serialize, Deserialize)]
pub(crate) struct Club {
    pub id: String,
    pub seq: u64,
    /// Earlier ones are stored apart.
    pub tournament: Option<Tournament>,
    name: String,
    utc_offset: i16,
    teacher: Lock,
    invitation: Lock,
    open: bool,
    one_room: bool,
    pupils: Vec<Pupil>,
    tablets: Vec<(TabletId, Lock)>,
    problem: Option<Problem>,
    earlier_games: usize,
    /// Pupils, tablets and problems are numbered from this, and no number is used twice.
    last_number: u32,
}

impl Club {
    pub fn new(request: &NewClub) -> Result<(Self, ClubKeys)> {
        let teacher = Key::random();
        let keys = ClubKeys { id: new_id(), invitation: teacher.derive("invitation"), teacher };
        let club = Self {
            id: keys.id.clone(),
            seq: 0,
            tournament: None,
            name: checked_name(&request.name)?,
            utc_offset: request.utc_offset.clamp(-24 * 60, 24 * 60),
            teacher: keys.teacher.lock(),
            invitation: keys.invitation.lock(),
            open: true,
            one_room: true,
            pupils: Vec::new(),
            tablets: Vec::new(),
            problem: None,
            earlier_games: 0,
            last_number: 0,
        };
        Ok((club, keys))
    }

    pub fn role(&self, key: &Key) -> Result<Role> {
        let lock = key.lock();
        let tablet = self.tablets.iter().find(|(_, known)| *known == lock);
        let role = tablet.map(|&(id, _)| Role::Tablet(id));
        role.or((lock == self.teacher).then_some(Role::Teacher))
            .ok_or_else(|| Error::new(Code::Forbidden, "this key is not one of this club's"))
    }

    /// The invitation is not stored, but follows from the teacher's key.
    pub fn keys(&self, teacher: &Key) -> Result<ClubKeys> {
        require_teacher(self.role(teacher)?)?;
        let invitation = teacher.derive("invitation");
        Ok(ClubKeys { id: self.id.clone(), teacher: teacher.clone(), invitation })
    }

    pub fn admit_tablet(&mut self, invitation: &Key, claim: &Claim) -> Result<TabletKey> {
        if invitation.lock() != self.invitation {
            return refuse(Code::Forbidden, "this is not the club's invitation");
        }
        let key = invitation.derive(&claim.nonce);
        if self.role(&key).is_err() {
            require(self.open, "the teacher has closed the club to newcomers")?;
            if self.tablets.len() >= MOST_TABLETS {
                let idle = self.tablets.iter().position(|&(id, _)| !self.is_in_use(id));
                self.tablets.remove(idle.unwrap_or_default());
            }
            let id = self.next_number();
            self.tablets.push((id, key.lock()));
        }
        Ok(TabletKey { key })
    }

    /// Gives the tournament that a new one has replaced. `time` is in seconds since 1970.
    pub fn act(
        &mut self,
        role: Role,
        action: &ClubAction,
        time: i64,
    ) -> Result<Option<Tournament>> {
        use ClubAction::*;
        match (role, action) {
            (Role::Tablet(tablet), Enter { animal, name }) => self.enter(tablet, animal, name)?,
            (Role::Tablet(tablet), Leave { pupil }) => self.pupil_at(tablet, *pupil)?.tablet = None,
            (Role::Tablet(tablet), Answer { pupil, problem, usi }) => {
                self.pupil_at(tablet, *pupil)?;
                self.problem()?.answer(*problem, *pupil, usi)?;
            }
            (Role::Teacher, Enter { .. } | Leave { .. } | Answer { .. }) => {
                return refuse(Code::Forbidden, "that is done at a child's tablet");
            }
            (Role::Tablet(_), _) => require_teacher(role)?,
            (_, Configure { name, open, one_room }) => {
                self.name = checked_name(name.as_ref().unwrap_or(&self.name))?;
                self.open = open.unwrap_or(self.open);
                self.one_room = one_room.unwrap_or(self.one_room);
            }
            (_, EditPupil { pupil, name, strength }) => {
                let pupil = self.pupil(*pupil)?;
                pupil.name = checked_name(name.as_ref().unwrap_or(&pupil.name))?;
                pupil.strength = strength.unwrap_or(pupil.strength);
                if pupil.strength > GREATEST_STRENGTH {
                    return refuse(Code::BadRequest, "a strength is from 0 to 9");
                }
            }
            (_, Dismiss { pupil: Some(pupil) }) => self.pupil(*pupil)?.tablet = None,
            (_, Dismiss { pupil: None }) => self.pupils.iter_mut().for_each(|it| it.tablet = None),
            (_, RemovePupil { pupil }) => {
                self.pupils.retain(|member| member.id != *pupil);
                self.problem.iter_mut().for_each(|problem| problem.forget(*pupil));
                self.tournament.iter_mut().for_each(|tournament| tournament.withdraw(*pupil));
            }
            (_, Start { number, system, game }) => {
                let next = self.tournament.as_ref().map_or(1, |latest| latest.number + 1);
                require(*number == next, &format!("the next tournament is number {next}"))?;
                require(next <= MOST_TOURNAMENTS, "a club may have 500 tournaments")?;
                let latest = self.tournament.take();
                require(latest.as_ref().is_none_or(|it| it.finished), "finish this one first")?;
                self.earlier_games += latest.as_ref().map_or(0, |it| it.pairings.len());
                let seeds = latest.iter().flat_map(Tournament::ranking);
                let seeds = seeds.filter(|&id| self.pupils.iter().any(|it| it.id == id)).collect();
                self.tournament = Some(Tournament::new(next, *system, game.terms()?, seeds));
                self.next_round(1, time)?;
                return Ok(latest);
            }
            (_, NextRound { round }) => self.next_round(*round, time)?,
            (_, Finish) => current(&mut self.tournament)?.finish(),
            (_, Correct { game, result }) => {
                current(&mut self.tournament)?.correct(game, *result)?
            }
            (_, SetProblem { game, solutions }) => {
                self.problem = Some(Problem::new(self.next_number(), game.terms()?, solutions)?);
            }
            (_, Reveal) => self.problem()?.reveal(),
            (_, EndProblem) => self.problem = None,
        }
        Ok(None)
    }

    /// Finds latecomers a game, and games a tablet.
    pub fn arrange(&mut self, time: i64) -> Result<()> {
        let Some(tournament) = &mut self.tournament else { return Ok(()) };
        tournament.admit_latecomers(&self.pupils, time)?;
        seating::seat(&mut tournament.pairings, &self.pupils, self.one_room);
        Ok(())
    }

    /// What opens a pairing's two seats.
    pub fn locks(&self, pairing: &Pairing) -> Option<[Lock; 2]> {
        let lock = |id| self.tablets.iter().find(|it| it.0 == id).map(|(_, lock)| lock.clone());
        let [sente, gote] = pairing.tablets?;
        Some([lock(sente)?, lock(gote)?])
    }

    pub fn state(&self, role: Role) -> Result<ClubState> {
        let tablet = match role {
            Role::Teacher => None,
            Role::Tablet(id) if self.tablets.iter().any(|it| it.0 == id) => Some(id),
            Role::Tablet(_) => return refuse(Code::Forbidden, "this tablet must join again"),
        };
        let is_told = |pupil| self.pupils.iter().any(|it| it.id == pupil && it.tablet == tablet);
        let tournament = self.tournament.as_ref().map(|it| TournamentState {
            number: it.number,
            system: it.system,
            variant: it.terms.variant.clone(),
            rules: it.terms.rules.clone(),
            round: it.round,
            finished: it.finished,
            has_next_round: it.has_next_round(&self.pupils),
            pairings: (it.pairings.iter())
                .filter(|pairing| tablet.is_none() || pairing.round == it.round)
                .cloned()
                .collect(),
            byes: it.byes.iter().filter(|bye| bye.0 == it.round).map(|bye| bye.1).collect(),
            standings: it.standings(),
        });
        Ok(ClubState {
            id: self.id.clone(),
            seq: self.seq,
            name: self.name.clone(),
            open: self.open,
            one_room: self.one_room,
            tablet,
            pupils: self.pupils.clone(),
            free_animals: (ANIMALS.into_iter())
                .filter(|&animal| self.pupils.iter().all(|pupil| pupil.animal != animal))
                .collect(),
            tournament,
            problem: self.problem.as_ref().map(|it| it.state(tablet.map(|_| is_told))),
        })
    }

    fn enter(&mut self, tablet: TabletId, animal: &str, name: &str) -> Result<()> {
        if let Some(member) = self.pupils.iter_mut().find(|pupil| pupil.animal == animal) {
            require(
                member.tablet.is_none_or(|at| at == tablet),
                "that animal is at another tablet",
            )?;
            member.tablet = Some(tablet);
            return Ok(());
        }
        if !ANIMALS.contains(&animal) {
            return refuse(Code::BadRequest, format!("the animals are {}", ANIMALS.join(", ")));
        }
        require(self.open, "the teacher has closed the club to newcomers")?;
        let (id, name) = (self.next_number(), checked_name(name)?);
        self.pupils.push(Pupil {
            id,
            animal: animal.into(),
            name,
            strength: 0,
            tablet: Some(tablet),
        });
        Ok(())
    }

    fn next_round(&mut self, round: u32, time: i64) -> Result<()> {
        let tournament = current(&mut self.tournament)?;
        let games = self.earlier_games + tournament.pairings.len();
        require(games < MOST_GAMES, "a club may have 10,000 games; export it, and open another")?;
        tournament.next_round(round, &self.pupils, time)
    }

    fn is_in_use(&self, tablet: TabletId) -> bool {
        self.pupils.iter().any(|pupil| pupil.tablet == Some(tablet))
    }

    fn next_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    fn pupil(&mut self, id: PupilId) -> Result<&mut Pupil> {
        let found = self.pupils.iter_mut().find(|pupil| pupil.id == id);
        found.ok_or_else(|| Error::new(Code::NotFound, "the club has no such child"))
    }

    fn pupil_at(&mut self, tablet: TabletId, id: PupilId) -> Result<&mut Pupil> {
        Some(self.pupil(id)?)
            .filter(|pupil| pupil.tablet == Some(tablet))
            .ok_or_else(|| Error::new(Code::Forbidden, "that child is not at this tablet"))
    }

    fn problem(&mut self) -> Result<&mut Problem> {
        self.problem.as_mut().ok_or_else(|| Error::new(Code::Conflict, "no problem is set"))
    }
}

fn current(tournament: &mut Option<Tournament>) -> Result<&mut Tournament> {
    tournament.as_mut().ok_or_else(|| Error::new(Code::Conflict, "no tournament has begun"))
}

pub(crate) fn require_teacher(role: Role) -> Result<()> {
    match role {
        Role::Teacher => Ok(()),
        Role::Tablet(_) => refuse(Code::Forbidden, "only the teacher may do that"),
    }
}

/// A name is one line, and cannot turn the text around it backwards.
fn checked_name(name: &str) -> Result<String> {
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = name.trim();
    if name.chars().nth(LONGEST_NAME).is_some() || name.contains(is_unfit) {
        return refuse(Code::BadRequest, "a name is one line of up to 40 characters");
    }
    Ok(name.into())
}
