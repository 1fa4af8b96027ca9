//! Judging a position without searching: by a net where one is trained, else by the rules alone.

mod chase;
mod derived;
mod distance;
mod force;
mod material;
pub(crate) mod net;

use std::sync::Arc;

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Move, Piece, Side, Variant};

use self::derived::Derived;
pub(crate) use self::force::{FORCES, Force};
pub(crate) use self::material::Material;
use self::net::{Accumulators, Net};
use crate::score::Value;

/// Which evaluation the engine uses.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Evaluation {
    /// The built-in net for the game's board and pieces, or else `Derived`. The numbered levels keep
    /// the evaluation with which they were rated.
    #[default]
    Best,
    /// One that is derived from the rules alone, in the same way for every
    /// game, and so favours no rule set over another.
    Derived,
    /// This net in the games that it fits, and `Derived` in all others.
    Net(Arc<Net>),
}

/// Whom an evaluation serves. The numbered levels never change theirs, so they keep their strength.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Best,
    Level,
}

/// All that the engine knows of one game beyond its rules.
pub(crate) struct Knowledge {
    variant: Variant,
    material: Material,
    derived: Derived,
    net: Option<(Arc<Net>, net::Features)>,
}

impl Knowledge {
    pub(crate) fn new(variant: &Variant, evaluation: &Evaluation, role: Role) -> Self {
        let net = match evaluation {
            Evaluation::Best => Net::builtin(variant, role),
            Evaluation::Derived => None,
            Evaluation::Net(net) => net.fits(variant).then(|| net.clone()),
        };
        let material = Material::new(variant);
        Self {
            variant: variant.clone(),
            derived: Derived::new(variant, &material),
            material,
            net: net.map(|net| (net, net::Features::new(variant))),
        }
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(crate) fn material(&self) -> &Material {
        &self.material
    }

    pub(crate) fn derived(&self) -> &Derived {
        &self.derived
    }
}

/// A move, with what the board no longer shows once it is played.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub mv: Move,
    /// The piece as it was before the move.
    pub piece: Piece,
    pub victim: Option<Piece>,
}

impl Played {
    /// A legal move, before it is played on `board`.
    #[inline(always)]
    pub(crate) fn new<B: Bits>(board: &Board<B>, mv: Move) -> Self {
        let on_board = mv.from().and_then(|from| board.piece_at(from));
        let piece = on_board.or(mv.dropped().map(|kind| Piece::new(board.turn(), kind)));
        Self {
            mv,
            piece: piece.expect("a legal move has a piece"),
            victim: board.piece_at(mv.to()),
        }
    }
}

/// Evaluates the positions along one thread's line of search.
#[expect(clippy::large_enum_variant, reason = "a thread has one, and reads it at every node")]
pub(crate) enum Evaluator<'a> {
    Derived(&'a Derived),
    Net(Accumulators<'a>, &'a Derived),
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new<B: Bits>(knowledge: &'a Knowledge, root: &Board<B>) -> Self {
        // A net sees the board from each king, and a mate problem may lack one.
        let has_kings = Side::BOTH.into_iter().all(|side| root.royals(side).any());
        match &knowledge.net {
            Some((net, features)) if has_kings => {
                Self::Net(Accumulators::new(net, features, root), &knowledge.derived)
            }
            _ => Self::Derived(&knowledge.derived),
        }
    }

    /// Whether it is told what attacks what.
    pub(crate) fn has_contacts(&self) -> bool {
        matches!(self, Self::Net(accumulators, _) if accumulators.has_contacts)
    }

    /// Takes note of the board at `ply`, which a move or a pass made of that at the ply before.
    #[inline(always)]
    pub(crate) fn follow<B: Bits>(&mut self, board: &Board<B>, ply: usize, played: Option<Played>) {
        if let Self::Net(accumulators, _) = self {
            accumulators.follow(board, ply, played);
        }
    }

    /// The worth of the board at `ply` to its mover. A net with contacts also fills in `forces`.
    #[inline(always)]
    pub(crate) fn evaluate<B: Bits>(
        &mut self,
        tables: &Tables<B>,
        board: &Board<B>,
        ply: usize,
        forces: &mut [Force<B>; 2],
    ) -> Value {
        match self {
            Self::Derived(derived) => derived.evaluate(tables, board),
            Self::Net(accumulators, derived) => {
                let value = accumulators.evaluate(tables, board, ply, forces);
                // The levels' nets have no contacts, and must play as they were rated.
                if accumulators.has_contacts { derived.amend(tables, board, value) } else { value }
            }
        }
    }
}
