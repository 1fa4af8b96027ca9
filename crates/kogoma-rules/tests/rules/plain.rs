//! The rules written the slow and obvious way, to hold the fast generator against: every move is
//! tried on a copy of the board, and nothing is precomputed.

use kogoma_rules::{
    BareKing, Kind, Move, Outcome, Permission, Piece, PieceInfo, Promotion, Reason, Royalty,
    Sanction, Setup, Side, Square, Try, Variant,
};

#[derive(Clone)]
pub struct Plain<'a> {
    pub variant: &'a Variant,
    pub setup: Setup,
}

impl<'a> Plain<'a> {
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.sudden_end().is_some() { Vec::new() } else { self.playable().collect() }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (rules, us) = (self.variant.rules(), self.setup.turn);
        self.sudden_end().or_else(|| match self.playable().next() {
            Some(_) => None,
            None if self.breaks_check(us) => Some(Outcome::win(!us, Reason::Checkmate)),
            None if rules.stalemate == Sanction::Loss => Some(Outcome::win(!us, Reason::Stalemate)),
            None => Some(Outcome::draw(Reason::Stalemate)),
        })
    }

    pub fn in_check(&self, side: Side) -> bool {
        matches!(self.royals(side)[..], [king] if self.is_attacked(king, !side))
    }

    pub fn after(&self, mv: Move) -> Self {
        let (us, rules) = (self.setup.turn, self.variant.rules());
        let mut next = self.clone();
        let mut piece = match mv.dropped() {
            Some(kind) => {
                *next.setup.hands.get_mut(&Piece::new(us, kind)).unwrap() -= 1;
                Piece::new(us, kind)
            }
            None => next.setup.board.remove(&mv.from().unwrap()).unwrap(),
        };
        if mv.is_promotion() {
            piece = piece.with_kind(self.info(piece.kind()).promotes_to.unwrap());
        }
        if let Some(victim) = next.setup.board.insert(mv.to(), piece) {
            let kind = victim.kind().unpromoted();
            let bares_back =
                rules.bare_king == BareKing::Counter && self.is_bare(us) && next.is_bare(!us);
            if rules.drops && !self.info(kind).royal && !bares_back {
                *next.setup.hands.entry(Piece::new(us, kind)).or_default() += 1;
            }
        }
        next.setup.turn = !us;
        next.setup.move_number += 1;
        next
    }

    fn sudden_end(&self) -> Option<Outcome> {
        let (rules, us) = (self.variant.rules(), self.setup.turn);
        for side in [us, !us] {
            if rules.royalty == Royalty::Capture
                && self.royals(!side).is_empty()
                && !self.royals(side).is_empty()
            {
                return Some(Outcome::win(side, Reason::Capture));
            }
        }
        for side in [us, !us] {
            let goal = if side == Side::Sente { 1 } else { self.setup.ranks };
            let wins = |royal: &Square| match rules.try_rule {
                Try::Survive => side == us || !self.is_attacked(*royal, !side),
                Try::Unattacked => !self.is_attacked(*royal, !side),
                _ => false,
            };
            if self.royals(side).iter().filter(|royal| royal.rank() == goal).any(wins) {
                return Some(Outcome::win(side, Reason::Try));
            }
        }
        let can_counter = || {
            rules.bare_king == BareKing::Counter
                && self.playable().any(|mv| self.after(mv).is_bare(!us))
        };
        match (self.is_bare(us), self.is_bare(!us)) {
            _ if rules.bare_king == BareKing::Off => None,
            (true, true) => Some(Outcome::draw(Reason::BareKing)),
            (false, true) => Some(Outcome::win(us, Reason::BareKing)),
            (true, false) if !can_counter() => Some(Outcome::win(!us, Reason::BareKing)),
            _ => None,
        }
    }

    fn playable(&self) -> impl Iterator<Item = Move> {
        self.board_moves().into_iter().chain(self.drops()).filter(|&mv| {
            let (next, us) = (self.after(mv), self.setup.turn);
            let may_not_mate =
                mv.dropped().is_some_and(|kind| self.info(kind).drop_mate == Permission::Forbidden);
            let mates = || next.breaks_check(!us) && next.playable().collect::<Vec<_>>().is_empty();
            let ignores_check = next.breaks_check(us) || self.leaves_king_attacked(&next, mv);
            !(ignores_check || may_not_mate && mates())
        })
    }

    fn board_moves(&self) -> Vec<Move> {
        let (rules, us) = (self.variant.rules(), self.setup.turn);
        let mut moves = Vec::new();
        for (from, piece) in self.pieces(us) {
            for to in self.targets(from, piece) {
                if self.setup.board.get(&to).is_some_and(|other| other.side() == us) {
                    continue;
                }
                let in_zone = [from, to].iter().any(|&s| self.variant.in_promotion_zone(us, s));
                let can_promote = in_zone && self.info(piece.kind()).promotes_to.is_some();
                if can_promote {
                    moves.push(Move::new(from, to, true));
                }
                let forced = can_promote && rules.promotion == Promotion::Forced;
                if !forced && (rules.dead_pieces == Permission::Allowed || !self.is_dead(piece, to))
                {
                    moves.push(Move::new(from, to, false));
                }
            }
        }
        moves.sort();
        moves.dedup();
        moves
    }

    fn drops(&self) -> Vec<Move> {
        let (rules, us) = (self.variant.rules(), self.setup.turn);
        let mut moves = Vec::new();
        for (&piece, _) in self.setup.hands.iter().filter(|&(p, &n)| p.side() == us && n > 0) {
            for to in self.variant.squares().filter(|to| !self.setup.board.contains_key(to)) {
                let doubled = self.info(piece.kind()).one_per_file
                    && self
                        .pieces(us)
                        .any(|(square, other)| other == piece && square.file() == to.file());
                let dead = rules.last_rank_drop == Permission::Forbidden && self.is_dead(piece, to);
                if !doubled && !dead {
                    moves.push(Move::drop(piece.kind(), to));
                }
            }
        }
        moves
    }

    fn targets(&self, from: Square, piece: Piece) -> Vec<Square> {
        let (info, side) = (self.info(piece.kind()), piece.side());
        let mut targets: Vec<_> =
            info.steps.iter().filter_map(|&o| self.variant.step(side, from, o)).collect();
        for &direction in &info.slides {
            let mut square = from;
            while let Some(next) = self.variant.step(side, square, direction) {
                targets.push(next);
                if self.setup.board.contains_key(&next) {
                    break;
                }
                square = next;
            }
        }
        targets
    }

    /// Check binds a side that begins its move with one royal piece, even if it crowns another.
    fn leaves_king_attacked(&self, next: &Self, mv: Move) -> bool {
        let us = self.setup.turn;
        self.variant.rules().royalty == Royalty::Checkmate
            && matches!(self.royals(us)[..], [king] if mv.from() != Some(king) && next.is_attacked(king, !us))
    }

    fn breaks_check(&self, side: Side) -> bool {
        self.variant.rules().royalty == Royalty::Checkmate && self.in_check(side)
    }

    fn is_attacked(&self, square: Square, by: Side) -> bool {
        self.pieces(by).any(|(from, piece)| self.targets(from, piece).contains(&square))
    }

    fn is_dead(&self, piece: Piece, square: Square) -> bool {
        self.targets(square, piece).is_empty()
    }

    fn is_bare(&self, side: Side) -> bool {
        let holds_nothing = self.setup.hands.iter().all(|(p, &n)| p.side() != side || n == 0);
        holds_nothing && self.pieces(side).count() == 1 && self.royals(side).len() == 1
    }

    fn royals(&self, side: Side) -> Vec<Square> {
        self.pieces(side)
            .filter(|(_, p)| self.info(p.kind()).royal)
            .map(|(square, _)| square)
            .collect()
    }

    fn pieces(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        self.setup.board.iter().map(|(&s, &p)| (s, p)).filter(move |(_, p)| p.side() == side)
    }

    fn info(&self, kind: Kind) -> &'a PieceInfo {
        self.variant.piece(kind).unwrap()
    }
}
