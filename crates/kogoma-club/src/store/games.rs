//! What can be asked about games.

use rusqlite::params;

use super::{Desk, Topic, json};
use crate::club::GameResult;
use crate::game::Game;
use crate::key::new_id;
use crate::{Claim, GameAction, GameKeys, GameState, Key, PlayedMove, Result, SeatKey, Terms};

/// How many days a game is kept after its last event.
const KEPT_DAYS: i64 = 90;
const KEPT_DAYS_UNPLAYED: i64 = 30;

impl Desk<'_> {
    pub fn create_game(&mut self, terms: Terms) -> Result<GameKeys> {
        let keys = GameKeys { id: new_id(), sente: Key::random(), gote: Key::random() };
        let locks = [keys.sente.lock(), keys.gote.lock()];
        self.insert_game(&Game::new(keys.id.clone(), terms, Some(locks))?)?;
        Ok(keys)
    }

    pub fn game(&self, id: &str) -> Result<GameState> {
        Ok(self.load::<Game>("game", id)?.1.state(self.now))
    }

    pub fn take_seat(&mut self, id: &str, invitation: &Key, claim: &Claim) -> Result<SeatKey> {
        Ok(self.change_game(id, |game, _| game.claim(invitation, claim))?.1)
    }

    pub fn play(&mut self, id: &str, key: &Key, mv: &PlayedMove) -> Result<GameState> {
        self.referee(id, |game, now| game.play(key, mv, now))
    }

    pub fn act_in_game(&mut self, id: &str, key: &Key, action: &GameAction) -> Result<GameState> {
        self.referee(id, |game, now| game.act(key, action, now))
    }

    pub(super) fn fell_flags(&mut self) -> Result<()> {
        for id in self.column::<String>("SELECT id FROM games WHERE deadline <= ?", [self.now])? {
            let flag = |game: &mut Game, now| {
                game.flag(now);
                Ok(())
            };
            match self.attempt(|desk| desk.referee(&id, flag)) {
                Err(cause) if cause.code == kogoma_api::Code::Full => return Err(cause),
                // A damaged game must not hold up the others.
                Err(_) => drop(self.run("UPDATE games SET deadline = NULL WHERE id = ?", [&id])?),
                Ok(_) => {}
            }
        }
        Ok(())
    }

    /// Changes a game, and sees to what follows from its end.
    fn referee(
        &mut self,
        id: &str,
        deed: impl FnOnce(&mut Game, i64) -> Result<()>,
    ) -> Result<GameState> {
        let (game, (was_over, had_rematch)) = self.change_game(id, |game, now| {
            let before = (game.outcome.is_some(), game.rematch.is_some());
            deed(game, now).map(|()| before)
        })?;
        if let Some(next) = game.rematch.clone().filter(|_| !had_rematch) {
            self.insert_game(&game.return_game(next)?)?;
        }
        if let (Some(club), Some(end), false) = (&game.club, &game.outcome, was_over) {
            self.change_club(club, |club, _| {
                let result = GameResult::won_by(end.winner);
                club.tournament.iter_mut().for_each(|tournament| tournament.record(id, result));
                Ok(())
            })?;
        }
        Ok(game.state(self.now))
    }

    /// A change that changes nothing is no event, and is not written.
    pub(super) fn change_game<T>(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Game, i64) -> Result<T>,
    ) -> Result<(Game, T)> {
        let (before, mut game) = self.load::<Game>("game", id)?;
        let deadline = game.deadline();
        let answer = change(&mut game, self.now)?;
        if json(&game) != before {
            game.seq += 1;
            self.run("UPDATE games SET body = ? WHERE id = ?", [&json(&game), id])?;
            // Each index that is written costs a page, so those that stay the same are left alone.
            let sql = "UPDATE games SET expires = ?1 WHERE id = ?2 AND expires IS NOT ?1";
            self.run(sql, params![self.expiry(&game), id])?;
            if game.deadline() != deadline {
                self.run(
                    "UPDATE games SET deadline = ? WHERE id = ?",
                    params![game.deadline(), id],
                )?;
            }
            self.changed.push(Topic::Game(id.into()));
        }
        Ok((game, answer))
    }

    pub(super) fn insert_game(&mut self, game: &Game) -> Result<()> {
        self.require_room()?;
        let sql = "INSERT INTO games (id, club, expires, body) VALUES (?, ?, ?, ?)";
        self.run(sql, params![game.id, game.club, self.expiry(game), json(game)])?;
        self.changed.push(Topic::Game(game.id.clone()));
        Ok(())
    }

    fn expiry(&self, game: &Game) -> Option<i64> {
        let days = if game.is_begun() { KEPT_DAYS } else { KEPT_DAYS_UNPLAYED };
        game.club.is_none().then_some(self.today() + days)
    }
}
