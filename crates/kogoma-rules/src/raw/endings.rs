//! The ways in which a game ends that need no history.

use super::{Bits, Board, Selection, Tables};
use crate::{BareKing, Kind, Outcome, Piece, Reason, Royalty, Sanction, Side, Try};

/// How the side to move stands under the 27-point rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub king_in_camp: bool,
    /// Its other pieces in the enemy's three ranks.
    pub pieces: u32,
    /// The worth of those and of its hand, and for gote that of the pieces given as a handicap.
    pub points: u32,
    pub points_needed: u32,
}

impl Declaration {
    pub const PIECES_NEEDED: u32 = 10;
}

impl<B: Bits> Board<B> {
    /// The end of the game by capture, try or bare king: the rules that apply before any move.
    #[inline(always)]
    pub fn verdict(&self, tables: &Tables<B>) -> Option<Outcome> {
        if !tables.ends_suddenly {
            return None;
        }
        if let Some(winner) = self.capturer(tables) {
            return Some(Outcome::win(winner, Reason::Capture));
        }
        if let Some(winner) = self.trier(tables) {
            return Some(Outcome::win(winner, Reason::Try));
        }
        self.bare_king_verdict(tables)
    }

    /// The end of the game for a side to move that has no legal move and no [`verdict`](Self::verdict).
    #[inline(always)]
    pub fn without_moves(&self, tables: &Tables<B>) -> Outcome {
        if self.in_check() && tables.rules.royalty == Royalty::Checkmate {
            Outcome::win(!self.turn(), Reason::Checkmate)
        } else if tables.rules.stalemate == Sanction::Loss {
            Outcome::win(!self.turn(), Reason::Stalemate)
        } else {
            Outcome::draw(Reason::Stalemate)
        }
    }

    /// The end of the game by any rule but repetition and impasse.
    pub fn outcome(&self, tables: &Tables<B>) -> Option<Outcome> {
        self.verdict(tables)
            .or_else(|| (!self.can_move(tables)).then(|| self.without_moves(tables)))
    }

    /// Whether the side has a royal piece and nothing else, on the board or in hand.
    #[inline(always)]
    pub fn is_bare(&self, side: Side) -> bool {
        self.side(side).without_first().is_empty()
            && self.royals(side).any()
            && !self.has_hand(side)
    }

    /// Whether the side to move may declare a win by impasse.
    #[inline(always)]
    pub fn can_declare(&self, tables: &Tables<B>) -> bool {
        let us = self.turn();
        tables.rules.impasse && (self.royals(us) & tables.camps[us.index()]).any() && {
            let count = self.declaration(tables);
            count.pieces >= Declaration::PIECES_NEEDED
                && count.points >= count.points_needed
                && !self.in_check()
        }
    }

    pub fn declaration(&self, tables: &Tables<B>) -> Declaration {
        let (us, camp) = (self.turn(), tables.camps[self.turn().index()]);
        let invaders = self.side(us) & camp & !self.royals(us);
        let worth = |piece| u32::from(tables.traits(piece).points);
        let on_board = self.pieces_on(invaders).map(|(_, piece)| worth(piece));
        let in_hand = self.hand(us).map(|(kind, n)| worth(Piece::new(us, kind)) * u32::from(n));
        Declaration {
            king_in_camp: (self.royals(us) & camp).any(),
            pieces: invaders.count(),
            points: on_board.chain(in_hand).sum::<u32>() + self.handicap_points(tables),
            points_needed: if us == Side::Sente { 28 } else { 27 },
        }
    }

    /// With drops no piece leaves the game, so whatever the full set lacks was gote's handicap.
    fn handicap_points(&self, tables: &Tables<B>) -> u32 {
        if self.turn() == Side::Sente || !tables.rules.drops {
            return 0;
        }
        let on_board = self.pieces_on(self.occupied()).map(|(_, piece)| (piece.kind(), 1));
        let held = Side::BOTH.into_iter().flat_map(|side| self.hand(side));
        let worth = |(kind, count): (Kind, u8)| {
            let piece = Piece::new(Side::Sente, kind.unpromoted());
            u32::from(!tables.is_royal(piece))
                * u32::from(tables.traits(piece).points)
                * u32::from(count)
        };
        tables.points_of_set.saturating_sub(on_board.chain(held).map(worth).sum())
    }

    /// A board on which neither side has a royal piece is a lesson, and goes on.
    #[inline(always)]
    fn capturer(&self, tables: &Tables<B>) -> Option<Side> {
        let [sente, gote] = [self.royals(Side::Sente).any(), self.royals(Side::Gote).any()];
        (tables.rules.royalty == Royalty::Capture && sente != gote).then_some(if sente {
            Side::Sente
        } else {
            Side::Gote
        })
    }

    #[inline(always)]
    fn trier(&self, tables: &Tables<B>) -> Option<Side> {
        let rule = tables.rules.try_rule;
        if rule == Try::Off {
            return None;
        }
        // The mover arrived first, so its try comes first.
        for side in [self.turn(), !self.turn()] {
            let has_survived = rule == Try::Survive && side == self.turn();
            for royal in (self.royals(side) & tables.goal(side)).squares() {
                if has_survived || self.attackers(tables, royal, !side, self.occupied()).is_empty()
                {
                    return Some(side);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn bare_king_verdict(&self, tables: &Tables<B>) -> Option<Outcome> {
        let (us, rule) = (self.turn(), tables.rules.bare_king);
        if rule == BareKing::Off {
            return None;
        }
        match (self.is_bare(us), self.is_bare(!us)) {
            (false, false) => None,
            (true, true) => Some(Outcome::draw(Reason::BareKing)),
            (false, true) => Some(Outcome::win(us, Reason::BareKing)),
            (true, false) if rule == BareKing::Counter && self.can_bare_back(tables) => None,
            (true, false) => Some(Outcome::win(!us, Reason::BareKing)),
        }
    }

    #[cold]
    fn can_bare_back(&self, tables: &Tables<B>) -> bool {
        let them = !self.turn();
        let (theirs, royals) = (self.side(them), self.royals(them));
        let victims = if royals == theirs { theirs } else { theirs & !royals };
        theirs.count() == 2
            && royals.any()
            && !self.has_hand(them)
            && self.reached(tables, Selection::to(victims)).any()
    }
}
