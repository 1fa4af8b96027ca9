//! What can be asked about clubs.

use rusqlite::params;

use super::{Desk, Topic, json};
use crate::club::{Club, Pairing, require_teacher};
use crate::game::Game;
use crate::{Archive, Claim, ClubAction, ClubKeys, ClubState, Key, NewClub, Result, TabletKey};

/// How many days a club is kept after its last event: a school year, and its holidays.
const KEPT_DAYS: i64 = 400;

impl Desk<'_> {
    pub fn create_club(&mut self, request: &NewClub) -> Result<ClubKeys> {
        self.require_room()?;
        let (club, keys) = Club::new(request)?;
        let sql = "INSERT INTO clubs (id, expires, body) VALUES (?, ?, ?)";
        self.run(sql, params![club.id, self.today() + KEPT_DAYS, json(&club)])?;
        self.changed.push(Topic::Club(club.id));
        Ok(keys)
    }

    pub fn club(&self, id: &str, key: &Key) -> Result<ClubState> {
        let club = self.stored_club(id)?;
        club.state(club.role(key)?)
    }

    pub fn club_keys(&self, id: &str, teacher: &Key) -> Result<ClubKeys> {
        self.stored_club(id)?.keys(teacher)
    }

    pub fn admit_tablet(&mut self, id: &str, invitation: &Key, claim: &Claim) -> Result<TabletKey> {
        Ok(self.change_club(id, |club, _| club.admit_tablet(invitation, claim))?.1)
    }

    pub fn act_in_club(&mut self, id: &str, key: &Key, action: &ClubAction) -> Result<ClubState> {
        let (club, replaced) =
            self.change_club(id, |club, time| club.act(club.role(key)?, action, time))?;
        if let Some(earlier) = replaced {
            let sql = "INSERT INTO tournaments (club, number, body) VALUES (?, ?, ?)";
            self.run(sql, params![id, earlier.number, json(&earlier)])?;
        }
        club.state(club.role(key)?)
    }

    pub fn remove_club(&mut self, id: &str, teacher: &Key) -> Result<()> {
        require_teacher(self.stored_club(id)?.role(teacher)?)?;
        self.drop_club(id)
    }

    pub fn archive(&self, id: &str, teacher: &Key) -> Result<Archive> {
        let club = self.stored_club(id)?;
        require_teacher(club.role(teacher)?)?;
        let ids = self.column("SELECT id FROM games WHERE club = ? ORDER BY rowid", [id])?;
        let games = self.column("SELECT body FROM games WHERE club = ? ORDER BY rowid", [id])?;
        let earlier =
            self.column("SELECT body FROM tournaments WHERE club = ? ORDER BY number", [id])?;
        Ok(Archive { club, earlier, games: ids.into_iter().zip(games).collect() })
    }

    pub(crate) fn stored_club(&self, id: &str) -> Result<Club> {
        Ok(self.load("club", id)?.1)
    }

    pub(super) fn drop_club(&mut self, id: &str) -> Result<()> {
        let games = self.column("SELECT id FROM games WHERE club = ?", [id])?;
        self.run("DELETE FROM clubs WHERE id = ?", [id])?;
        self.changed.extend(games.into_iter().map(Topic::Game).chain([Topic::Club(id.into())]));
        Ok(())
    }

    /// Changes a club, and brings its games into line with its pairings.
    pub(super) fn change_club<T>(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Club, i64) -> Result<T>,
    ) -> Result<(Club, T)> {
        let (text, mut club) = self.load::<Club>("club", id)?;
        let before = pairings(&club).to_vec();
        let answer = change(&mut club, self.time)?;
        club.arrange(self.time)?;
        if json(&club) == text {
            return Ok((club, answer));
        }
        for (index, pairing) in pairings(&club).iter().enumerate() {
            self.follow(&club, before.get(index).filter(|old| old.game == pairing.game), pairing)?;
        }
        club.seq += 1;
        let sql = "UPDATE clubs SET expires = ?, body = ? WHERE id = ?";
        self.run(sql, params![self.today() + KEPT_DAYS, json(&club), id])?;
        self.changed.push(Topic::Club(id.into()));
        Ok((club, answer))
    }

    fn follow(&mut self, club: &Club, before: Option<&Pairing>, pairing: &Pairing) -> Result<()> {
        let Some(tournament) = &club.tournament else { return Ok(()) };
        let Some(before) = before else {
            let mut game = Game::new(pairing.game.clone(), tournament.terms_of(pairing)?, None)?;
            game.club = Some(club.id.clone());
            game.reseat(club.locks(pairing), self.now);
            return self.insert_game(&game);
        };
        if before.result.is_none()
            && (pairing.result.is_some() || pairing.tablets != before.tablets)
        {
            self.change_game(&pairing.game, |game, now| {
                match pairing.result {
                    Some(result) => game.end(result.winner(), "teacher", now),
                    None => game.reseat(club.locks(pairing), now),
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}

fn pairings(club: &Club) -> &[Pairing] {
    club.tournament.as_ref().map_or(&[], |tournament| &tournament.pairings)
}
