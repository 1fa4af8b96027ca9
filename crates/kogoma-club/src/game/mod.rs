//! The referee of one game.

mod clock;
mod messages;
mod terms;

use kogoma_api::{Code, Error};
use kogoma_rules::Side;
use serde::{Deserialize, Serialize};

use self::clock::Clock;
pub(crate) use self::messages::GameEnd;
use self::messages::{Deed, Offer, Proposal, SentSticker};
pub use self::messages::{GameAction, GameKeys, GameState, PlayedMove, SeatKey};
pub use self::terms::{NewGame, Terms};
use crate::key::{Lock, new_id};
use crate::{Claim, Key, Result, refuse, require};

/// A game that gets so long is drawn.
const MOST_PLIES: usize = 2000;
/// The least time between one player's stickers, in milliseconds.
const STICKER_PAUSE: i64 = 2000;

#[derive(Clone, Serialize, Deserialize)]
struct Seat {
    /// A club's game has none while it waits for a tablet.
    lock: Option<Lock>,
    taken: bool,
    next_sticker: i64,
}

/// A game as it is stored. A change that is refused may leave it half made, so it is then dropped.
#[derive(Serialize, Deserialize)]
pub(crate) struct Game {
    pub id: String,
    pub club: Option<String>,
    pub seq: u64,
    pub terms: Terms,
    pub moves: Vec<String>,
    pub outcome: Option<GameEnd>,
    pub rematch: Option<String>,
    sfen: String,
    turn: Side,
    seats: [Seat; 2],
    clock: Option<Clock>,
    offer: Option<Offer>,
    take_backs: u32,
    sticker: Option<SentSticker>,
}

impl Game {
    pub fn new(id: String, terms: Terms, locks: Option<[Lock; 2]>) -> Result<Self> {
        let board = terms.replay(&terms.opening)?;
        let locks = locks.map_or([None, None], |locks| locks.map(Some));
        Ok(Self {
            id,
            club: None,
            seq: 0,
            moves: terms.opening.clone(),
            outcome: None,
            rematch: None,
            sfen: board.position().sfen(),
            turn: board.position().turn(),
            seats: locks.map(|lock| Seat { lock, taken: false, next_sticker: 0 }),
            clock: terms.clock.map(Clock::new),
            offer: None,
            take_backs: 0,
            sticker: None,
            terms,
        })
    }

    /// The game that follows, with the sides exchanged.
    pub fn return_game(&self, id: String) -> Result<Self> {
        let [sente, gote] = self.seats.clone();
        Ok(Self { seats: [gote, sente], ..Self::new(id, self.terms.clone(), None)? })
    }

    /// Gives both seats away, or to nobody. The clock then waits for the next move.
    pub fn reseat(&mut self, locks: Option<[Lock; 2]>, now: i64) {
        let locks = locks.map_or([None, None], |locks| locks.map(Some));
        self.seats = locks.map(|lock| Seat { taken: lock.is_some(), lock, next_sticker: 0 });
        self.clock.iter_mut().for_each(|clock| clock.stop(now));
    }

    /// The first to come with a seat's key changes the lock, so a shared link seats one person.
    pub fn claim(&mut self, invitation: &Key, claim: &Claim) -> Result<SeatKey> {
        let key = invitation.derive(&claim.nonce);
        if let Ok(sides) = self.sides(&key) {
            return Ok(SeatKey { side: sides[0], key });
        }
        let side = self.sides(invitation)?[0];
        let seat = &mut self.seats[side.index()];
        if seat.taken {
            return refuse(Code::Forbidden, "that seat is taken");
        }
        (seat.lock, seat.taken) = (Some(key.lock()), true);
        Ok(SeatKey { side, key })
    }

    pub fn play(
        &mut self,
        key: &Key,
        PlayedMove { ply, usi }: &PlayedMove,
        now: i64,
    ) -> Result<()> {
        let (sides, played) = (self.sides(key)?, self.moves.len());
        let mut board = self.terms.replay(&self.moves)?;
        if (1..=played).contains(ply) {
            let (before, made) = (&board.positions()[ply - 1], board.moves()[ply - 1]);
            if sides.contains(&before.turn()) && before.parse_usi(usi).is_ok_and(|mv| mv == made) {
                return Ok(());
            }
        }
        self.require_unfinished()?;
        require(*ply == played + 1, &format!("the next move is ply {}", played + 1))?;
        let mover = self.turn;
        require(sides.contains(&mover), &format!("it is {mover}'s turn"))?;
        let mv = board.play_usi(usi).map_err(|cause| Error::new(Code::BadMove, cause))?;

        self.moves.push(mv.to_string());
        self.seats[mover.index()].taken = true;
        self.follow(&board);
        if let Some(clock) = &mut self.clock {
            clock.press(mover, now);
            if self.seats.iter().all(|seat| seat.taken) {
                clock.start(self.turn, now);
            }
        }
        match board.outcome() {
            Some(outcome) => self.end(outcome.winner, &outcome.reason.to_string(), now),
            None if self.moves.len() >= MOST_PLIES => self.end(None, "move-limit", now),
            None => {}
        }
        Ok(())
    }

    pub fn act(&mut self, key: &Key, action: &GameAction, now: i64) -> Result<()> {
        let side = match (&self.sides(key)?[..], action.side) {
            (sides, Some(side)) if sides.contains(&side) => side,
            (&[side], None) => side,
            (_, Some(_)) => return refuse(Code::Forbidden, "that is the other player's seat"),
            (_, None) => return refuse(Code::BadRequest, "this key holds both seats; give side"),
        };
        match action.deed {
            Deed::Resign => {
                self.require_unfinished()?;
                self.end(Some(!side), "resignation", now);
            }
            Deed::Offer { offer } | Deed::Accept { offer }
                if self.offer == Some(Offer { by: !side, offer })
                    // Two who each want a move back have agreed on nothing.
                    && (offer != Proposal::TakeBack || matches!(action.deed, Deed::Accept { .. })) =>
            {
                self.agree(!side, offer, now)?;
            }
            Deed::Accept { .. } => return refuse(Code::Conflict, "that offer no longer stands"),
            Deed::Offer { offer } => {
                self.check_offer(side, offer)?;
                self.offer = Some(Offer { by: side, offer });
            }
            Deed::Decline => self.offer = None,
            Deed::Sticker { sticker } => {
                let next = &mut self.seats[side.index()].next_sticker;
                if now < *next {
                    return refuse(Code::Busy, "a player may send one sticker in two seconds");
                }
                *next = now + STICKER_PAUSE;
                self.sticker = Some(SentSticker { by: side, sticker, seq: self.seq + 1 });
            }
        }
        Ok(())
    }

    pub fn deadline(&self) -> Option<i64> {
        self.clock.as_ref()?.deadline()
    }

    pub fn flag(&mut self, now: i64) {
        self.end(Some(!self.turn), "time", now);
    }

    /// A game ends once.
    pub fn end(&mut self, winner: Option<Side>, reason: &str, now: i64) {
        if self.outcome.is_none() {
            self.clock.iter_mut().for_each(|clock| clock.stop(now));
            (self.outcome, self.offer) = (Some(GameEnd { winner, reason: reason.into() }), None);
        }
    }

    pub fn is_begun(&self) -> bool {
        self.moves.len() > self.terms.opening.len()
    }

    pub fn state(&self, now: i64) -> GameState {
        GameState {
            id: self.id.clone(),
            seq: self.seq,
            variant: self.terms.variant.clone(),
            rules: self.terms.rules.clone(),
            start: self.terms.start.clone(),
            sfen: self.sfen.clone(),
            moves: self.moves.clone(),
            turn: self.turn,
            outcome: self.outcome.clone(),
            vacant: Side::BOTH.into_iter().filter(|side| !self.seats[side.index()].taken).collect(),
            clock: self.clock.as_ref().map(|clock| clock.reading(now)),
            offer: self.offer,
            take_backs: self.take_backs,
            sticker: self.sticker,
            rematch: self.rematch.clone(),
        }
    }

    /// The seats that a key holds, of which there is at least one.
    fn sides(&self, key: &Key) -> Result<Vec<Side>> {
        let lock = Some(key.lock());
        let held = Side::BOTH.into_iter().filter(|side| self.seats[side.index()].lock == lock);
        let held: Vec<_> = held.collect();
        if held.is_empty() {
            return refuse(Code::Forbidden, "this key holds no seat in this game");
        }
        Ok(held)
    }

    fn require_unfinished(&self) -> Result<()> {
        require(self.outcome.is_none(), "the game is over")
    }

    fn follow(&mut self, board: &kogoma_rules::Game) {
        (self.sfen, self.turn) = (board.position().sfen(), board.position().turn());
        self.offer = None;
    }

    /// How many moves must go for a side to have its last one back.
    fn plies_back(&self, side: Side) -> usize {
        if self.turn == side { 2 } else { 1 }
    }

    fn check_offer(&self, side: Side, offer: Proposal) -> Result<()> {
        match offer {
            Proposal::Draw => self.require_unfinished(),
            Proposal::TakeBack => {
                self.require_unfinished()?;
                let own = self.moves.len() - self.terms.opening.len();
                require(own >= self.plies_back(side), "there is no move of yours to take back")
            }
            Proposal::Rematch => {
                require(self.club.is_none(), "in a club, the teacher starts the games")?;
                require(self.outcome.is_some(), "the game is not over yet")?;
                require(self.rematch.is_none(), "the rematch has begun")
            }
        }
    }

    fn agree(&mut self, proposer: Side, offer: Proposal, now: i64) -> Result<()> {
        self.offer = None;
        match offer {
            Proposal::Draw => self.end(None, "agreement", now),
            Proposal::Rematch => self.rematch = Some(new_id()),
            Proposal::TakeBack => {
                let plies = self.plies_back(proposer);
                self.moves.truncate(self.moves.len() - plies);
                self.take_backs += 1;
                self.follow(&self.terms.replay(&self.moves)?);
                if let Some(clock) = &mut self.clock {
                    let was_running = clock.is_running();
                    clock.stop(now);
                    [proposer, !proposer][..plies].iter().for_each(|&side| clock.take_back(side));
                    if was_running {
                        clock.start(proposer, now);
                    }
                }
            }
        }
        Ok(())
    }
}
