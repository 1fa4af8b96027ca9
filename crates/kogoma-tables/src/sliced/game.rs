//! A game as the solver reads it: what each piece can do from each place.
//!
//! It is worked out from the variant's data, and not from the rules library's tables, so that the
//! verifier has something to compare.

use kogoma_rules::{Kind, Permission, Promotion, Sanction, Side, Try, Variant};

use super::board::{ByPlace, Grid, LAST_PAIR, OFF, PROMOTED, holds, square_of};
use super::cast::{Cast, Forms};
use super::moves::Action;

/// Some moves of a piece from a place.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    pub action: Action,
    pub targets: u32,
    /// What is added to a target to give the piece's new place.
    pub mark: u8,
}

pub(crate) struct Game {
    pub grid: Grid,
    /// Both lions, or neither as in a lesson.
    pub has_lions: bool,
    /// A bit for each of the six pieces that is in the game. Without drops it may have left.
    pub in_play: u8,
    /// Those of them that are in a hand when they are off the board.
    pub held: u8,
    /// Those that can promote.
    pub promotable: u8,
    /// Whether the two pieces of each pair are of one kind.
    pub alike: [bool; 3],
    /// The squares on which a lion wins. The two ways of judging a try differ only once a lion is
    /// there, and no table holds such a position.
    pub goal: u32,
    pub stalemate_loses: bool,
    pub lion: ByPlace<u32>,
    /// The squares that each piece attacks. For the last pair, the second set is the promoted's.
    pub attacks: [ByPlace<[u32; 2]>; 6],
    pub ways: [ByPlace<Vec<Way>>; 6],
}

impl Game {
    /// `None` if a piece attacks a square to which it may not go: the solver takes every attack on
    /// a lion for a capture.
    pub fn new(variant: &Variant, cast: &Cast, has_lions: bool, in_play: u8) -> Option<Self> {
        let (reader, rules) = (Reader { variant, grid: cast.grid }, variant.rules());
        let kinds = cast.pieces.as_flattened().iter().chain([&cast.lion]);
        kinds.copied().all(|kind| reader.goes_where_it_attacks(kind)).then_some(())?;
        let promotable = (0..6).filter(|&n| cast.pieces[n][1].is_some()).map(|n| 1 << n);
        let held = if rules.drops { in_play } else { 0 };
        Some(Self {
            grid: cast.grid,
            has_lions,
            in_play,
            held,
            promotable: promotable.sum(),
            alike: [0, 2, 4].map(|n| cast.pieces[n] == cast.pieces[n + 1]),
            goal: if rules.try_rule == Try::Off { 0 } else { cast.grid.goal() },
            stalemate_loses: rules.stalemate == Sanction::Loss,
            lion: ByPlace::from_fn(|place| reader.steps(cast.lion, place)),
            attacks: std::array::from_fn(|n| {
                let [plain, promoted] = cast.pieces[n];
                ByPlace::from_fn(|place| {
                    let forms = match n < LAST_PAIR {
                        true => [if place < PROMOTED { plain } else { promoted }; 2],
                        false => [plain, promoted.or(plain)],
                    };
                    forms.map(|kind| reader.steps(kind, place))
                })
            }),
            ways: std::array::from_fn(|n| {
                ByPlace::from_fn(|place| match place == OFF && held >> n & 1 == 0 {
                    true => Vec::new(),
                    false => reader.ways(n as u8, cast.pieces[n], place),
                })
            }),
        })
    }

    /// Whether a piece's promotion is part of its place.
    #[inline(always)]
    pub fn has_mark(&self, n: usize) -> bool {
        n < LAST_PAIR && self.promotable >> n & 1 != 0
    }
}

/// Reads sets of squares from a variant's data.
struct Reader<'a> {
    variant: &'a Variant,
    grid: Grid,
}

impl Reader<'_> {
    fn steps(&self, kind: Option<Kind>, place: u8) -> u32 {
        let piece = kind.and_then(|kind| self.variant.piece(kind));
        let Some(piece) = piece.filter(|_| holds(self.grid.all(), place)) else { return 0 };
        let from = self.grid.square(square_of(place));
        self.grid.set(piece.steps.iter().filter_map(|&by| self.variant.step(Side::Sente, from, by)))
    }

    /// Every square, or only those from which the piece could move.
    fn unless_dead(&self, kind: Option<Kind>, rule: Permission) -> u32 {
        let is_allowed =
            |&square: &u8| rule == Permission::Allowed || self.steps(kind, square) != 0;
        (0..self.grid.area).filter(is_allowed).map(|square| 1 << square).sum()
    }

    /// Where a piece may go and stay what it is, and where it may go and promote.
    fn destinations(&self, kind: Option<Kind>, place: u8) -> [u32; 2] {
        let (rules, steps) = (self.variant.rules(), self.steps(kind, place));
        if steps == 0 {
            return [0; 2];
        }
        let in_zone = |&square: &_| self.variant.in_promotion_zone(Side::Sente, square);
        let zone = self.grid.set(self.variant.squares().filter(in_zone));
        let promoting = match kind.and_then(|kind| self.variant.piece(kind)?.promotes_to) {
            None => 0,
            Some(_) if holds(zone, place) => steps,
            Some(_) => steps & zone,
        };
        let may_stay = if rules.promotion == Promotion::Forced { !promoting } else { !0 };
        [steps & may_stay & self.unless_dead(kind, rules.dead_pieces), promoting]
    }

    fn goes_where_it_attacks(&self, kind: Option<Kind>) -> bool {
        (0..self.grid.area).all(|square| {
            let [staying, promoting] = self.destinations(kind, square);
            staying | promoting == self.steps(kind, square)
        })
    }

    fn ways(&self, n: u8, [plain, promoted]: Forms, place: u8) -> Vec<Way> {
        let way = |action, targets| Way { action, targets, mark: 0 };
        let marked = |targets| Way { action: Action::Plain(n), targets, mark: PROMOTED };
        let [staying, promoting] = self.destinations(plain, place);
        let as_promoted = self.steps(promoted, place);
        let is_in_state = usize::from(n) >= LAST_PAIR && promoted.is_some();
        let mut ways = if place == OFF {
            let action = if is_in_state { Action::Drop(n) } else { Action::Plain(n) };
            vec![way(action, self.unless_dead(plain, self.variant.rules().last_rank_drop))]
        } else if is_in_state {
            // A move that both forms have is one action, so that it is one edge.
            let (same, merged) = (staying & as_promoted, promoting & as_promoted & !staying);
            vec![
                way(Action::Plain(n), same),
                way(Action::EndPromoted(n), merged),
                way(Action::AsPromoted(n), as_promoted & !(same | merged)),
                way(Action::AsUnpromoted(n), staying & !same),
                way(Action::Promote(n), promoting & !merged),
            ]
        } else if place < PROMOTED {
            vec![way(Action::Plain(n), staying), marked(promoting)]
        } else {
            vec![marked(as_promoted)]
        };
        ways.retain(|way| way.targets != 0);
        ways
    }
}
