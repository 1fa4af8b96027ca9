//! A variant's rules, precomputed for every piece on every square.

use super::{Bits, Cpu, replies::has_local_moves};
use crate::{
    BareKing, Kind, Offset, Permission, Piece, PieceInfo, Promotion, Royalty, Rules, Setup, Side,
    Square, Try, variant::Grid,
};

/// As sente sees them. The first four raise a square's index, and `7 - d` is the reverse of `d`.
const DIRECTIONS: [Offset; 8] = [
    Offset::new(0, -1),
    Offset::new(-1, 1),
    Offset::new(-1, 0),
    Offset::new(-1, -1),
    Offset::new(1, 1),
    Offset::new(1, 0),
    Offset::new(1, -1),
    Offset::new(0, 1),
];

/// What one piece can do from one square of an empty board.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Reach<B> {
    pub steps: B,
    pub slides: B,
    /// The destinations on which it may stay as it is.
    pub plain: B,
    /// The destinations on which it may promote.
    pub promoting: B,
}

/// What holds for one piece wherever it stands.
#[derive(Clone, Copy)]
pub(super) struct Traits<B> {
    pub drop_squares: B,
    /// Where its row starts in the tables that have an entry for each square.
    row: usize,
    pub promoted: Option<Piece>,
    /// A bit for each of the `DIRECTIONS` in which it slides.
    pub slides: u8,
    pub points: u8,
    pub royal: bool,
    /// It becomes royal by promoting, as the drunk elephant does.
    pub heir: bool,
    pub goes_to_hand: bool,
    pub one_per_file: bool,
    pub may_mate_by_drop: bool,
}

/// What holds for one square whatever stands on it. Pairs are indexed by side.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<B> {
    pub rays: [B; 8],
    /// From where some piece of the side could slide here.
    pub sliders_from: [B; 2],
    /// From where some piece of the side could step here.
    pub steppers_from: [B; 2],
    /// From where an enemy could step to a square that the side's royal piece reaches from here.
    pub guards_from: [B; 2],
    pub file: B,
}

/// Everything that move generation needs to know of a variant.
pub struct Tables<B> {
    pub(super) rules: Rules,
    /// Whether a game can end while the side to move still has a move.
    pub(super) ends_suddenly: bool,
    pub(super) has_local_moves: bool,
    cpu: Cpu,
    board: B,
    goals: [B; 2],
    zones: [B; 2],
    pub(super) camps: [B; 2],
    /// What all the pieces of the start are worth in an impasse.
    pub(super) points_of_set: u32,
    traits: [Traits<B>; Piece::COUNT],
    reach: Vec<Reach<B>>,
    keys: Vec<u64>,
    surroundings: Vec<Surroundings<B>>,
    /// The direction from one square to another on the same line.
    directions: Vec<u8>,
}

fn points_of_set(start: &Setup, pieces: &[PieceInfo]) -> u32 {
    let worth = |(piece, count): (Piece, usize)| {
        let letter = piece.kind().unpromoted();
        let named = pieces.iter().find(|info| info.kind == letter);
        let info =
            named.or_else(|| pieces.iter().find(|info| info.other_letter == Some(letter)))?;
        (!info.royal).then(|| u32::from(info.points) * count as u32)
    };
    start.all_pieces().filter_map(worth).sum()
}

impl<B: Bits> Tables<B> {
    pub(crate) fn new(grid: Grid, rules: &Rules, pieces: &[PieceInfo], start: &Setup) -> Self {
        let far_ranks = |depth: u8| {
            Side::BOTH.map(|side| {
                B::from_squares(grid.squares().filter(|&s| grid.depth(side, s) <= depth))
            })
        };
        let nowhere =
            Reach { steps: B::EMPTY, slides: B::EMPTY, plain: B::EMPTY, promoting: B::EMPTY };
        let mut tables = Self {
            rules: rules.clone(),
            ends_suddenly: rules.royalty == Royalty::Capture
                || rules.try_rule != Try::Off
                || rules.bare_king != BareKing::Off,
            has_local_moves: has_local_moves(rules, pieces),
            cpu: Cpu::detect(),
            board: B::from_squares(grid.squares()),
            goals: far_ranks(1),
            zones: far_ranks(rules.promotion_zone),
            camps: far_ranks(3),
            points_of_set: points_of_set(start, pieces),
            traits: [Traits::ABSENT; Piece::COUNT],
            // Row 0 belongs to the pieces that the game lacks.
            reach: vec![nowhere; B::WIDTH * (2 * pieces.len() + 1)],
            keys: vec![0; B::WIDTH * (2 * pieces.len() + 1)],
            surroundings: vec![Surroundings::EMPTY; B::WIDTH],
            directions: vec![0; B::WIDTH * B::WIDTH],
        };
        tables.add_lines(grid);
        let owned = pieces.iter().flat_map(|info| Side::BOTH.map(|side| (side, info)));
        for (number, (side, info)) in owned.enumerate() {
            tables.add_piece(grid, side, info, pieces, (number + 1) * B::WIDTH);
        }
        for info in pieces.iter().filter(|info| info.royal) {
            Side::BOTH.into_iter().for_each(|side| tables.add_guards(Piece::new(side, info.kind)));
        }
        tables
    }

    fn add_lines(&mut self, grid: Grid) {
        for from in grid.squares() {
            let here = &mut self.surroundings[from.index()];
            here.file = B::from_squares(grid.squares().filter(|s| s.file() == from.file()));
            for (d, &direction) in DIRECTIONS.iter().enumerate() {
                for to in grid.ray(Side::Sente, from, direction) {
                    here.rays[d] |= B::of(to);
                    self.directions[from.index() * B::WIDTH + to.index()] = d as u8;
                }
            }
        }
    }

    fn add_piece(
        &mut self,
        grid: Grid,
        side: Side,
        info: &PieceInfo,
        all: &[PieceInfo],
        row: usize,
    ) {
        let piece = Piece::new(side, info.kind);
        let is_royal = |kind: Kind| all.iter().any(|other| other.kind == kind && other.royal);
        let alive = B::from_squares(grid.squares().filter(|&s| info.can_move_from(grid, side, s)));
        let unless_dead = |rule| if rule == Permission::Allowed { self.board } else { alive };
        let (may_stand, drop_squares) =
            (unless_dead(self.rules.dead_pieces), unless_dead(self.rules.last_rank_drop));
        let slides = DIRECTIONS.iter().enumerate().filter(|(_, d)| info.slides.contains(d));
        let traits = Traits {
            drop_squares,
            row,
            promoted: info.promotes_to.map(|kind| piece.with_kind(kind)),
            slides: slides.map(|(d, _)| 1 << if side == Side::Sente { d } else { 7 - d }).sum(),
            points: info.points,
            royal: info.royal,
            heir: !info.royal && info.promotes_to.is_some_and(is_royal),
            goes_to_hand: self.rules.drops && !is_royal(info.kind.unpromoted()),
            one_per_file: info.one_per_file,
            may_mate_by_drop: info.drop_mate == Permission::Allowed,
        };
        self.traits[piece.index()] = traits;

        let zone = self.zones[side.index()];
        for from in grid.squares() {
            let steps =
                B::from_squares(info.steps.iter().filter_map(|&s| grid.step(side, from, s)));
            let slides = B::from_squares(info.slides.iter().flat_map(|&s| grid.ray(side, from, s)));
            let promoting = match info.promotes_to {
                None => B::EMPTY,
                Some(_) if zone.has(from) => steps | slides,
                Some(_) => (steps | slides) & zone,
            };
            let mut plain = (steps | slides) & may_stand;
            if self.rules.promotion == Promotion::Forced {
                plain &= !promoting;
            }
            self.reach[row + from.index()] = Reach { steps, slides, plain, promoting };
            self.keys[row + from.index()] = random_key(piece, from.index());
            for to in steps.squares() {
                self.surroundings[to.index()].steppers_from[side.index()] |= B::of(from);
            }
            for to in slides.squares() {
                self.surroundings[to.index()].sliders_from[side.index()] |= B::of(from);
            }
        }
    }

    fn add_guards(&mut self, royal: Piece) {
        let side = royal.side();
        for from in self.board.squares() {
            for to in self.steps(royal, from).squares() {
                let guards = self.around(to).steppers_from[(!side).index()];
                self.surroundings[from.index()].guards_from[side.index()] |= guards;
            }
        }
    }

    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline(always)]
    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// Every square of the board.
    #[inline(always)]
    pub fn board(&self) -> B {
        self.board
    }

    /// The side's far rank.
    #[inline(always)]
    pub fn goal(&self, side: Side) -> B {
        self.goals[side.index()]
    }

    /// The side's promotion zone.
    #[inline(always)]
    pub fn zone(&self, side: Side) -> B {
        self.zones[side.index()]
    }

    /// What the piece becomes by promoting.
    #[inline(always)]
    pub fn promoted(&self, piece: Piece) -> Option<Piece> {
        self.traits(piece).promoted
    }

    #[inline(always)]
    pub fn is_royal(&self, piece: Piece) -> bool {
        self.traits(piece).royal
    }

    /// Where the piece may be dropped on an empty board.
    #[inline(always)]
    pub fn drop_squares(&self, piece: Piece) -> B {
        self.traits(piece).drop_squares
    }

    /// The squares that the piece reaches by a step or a jump.
    #[inline(always)]
    pub fn steps(&self, piece: Piece, from: Square) -> B {
        self.reach(piece, from).steps
    }

    /// Where the piece may go on an empty board: without promoting, and promoting.
    #[inline(always)]
    pub fn destinations(&self, piece: Piece, from: Square) -> (B, B) {
        let reach = self.reach(piece, from);
        (reach.plain, reach.promoting)
    }

    /// The squares that the piece attacks, the first occupied one of each slide included.
    #[inline(always)]
    pub fn attacks(&self, piece: Piece, from: Square, occupied: B) -> B {
        let rays = &self.around(from).rays;
        let slides = self.traits(piece).slides;
        let mut attacks = self.steps(piece, from);
        let (mut rising, mut falling) = (slides & 0x0f, slides & 0xf0);
        while rising != 0 {
            let ray = rays[rising.trailing_zeros() as usize];
            attacks |= ray & (ray & occupied).up_to_first();
            rising &= rising - 1;
        }
        while falling != 0 {
            let ray = rays[falling.trailing_zeros() as usize];
            attacks |= ray & (ray & occupied).last_and_above();
            falling &= falling - 1;
        }
        attacks
    }

    /// The squares strictly between two that lie on one line.
    #[inline(always)]
    pub fn between(&self, a: Square, b: Square) -> B {
        let d = usize::from(self.directions[a.index() * B::WIDTH + b.index()]) % 8;
        self.around(a).rays[d] & self.around(b).rays[7 - d]
    }

    #[inline(always)]
    pub(super) fn traits(&self, piece: Piece) -> &Traits<B> {
        &self.traits[piece.index()]
    }

    #[inline(always)]
    pub(super) fn reach(&self, piece: Piece, from: Square) -> &Reach<B> {
        &self.reach[self.traits(piece).row + from.index()]
    }

    #[inline(always)]
    pub(super) fn around(&self, square: Square) -> &Surroundings<B> {
        &self.surroundings[square.index()]
    }

    /// What a piece on a square adds to a board's key, by exclusive or.
    #[inline(always)]
    pub fn key(&self, piece: Piece, square: Square) -> u64 {
        self.keys[self.traits(piece).row + square.index()]
    }
}

impl<B: Bits> Traits<B> {
    const ABSENT: Self = Self {
        drop_squares: B::EMPTY,
        row: 0,
        promoted: None,
        slides: 0,
        points: 0,
        royal: false,
        heir: false,
        goes_to_hand: false,
        one_per_file: false,
        may_mate_by_drop: true,
    };
}

impl<B: Bits> Surroundings<B> {
    const EMPTY: Self = Self {
        rays: [B::EMPTY; 8],
        sliders_from: [B::EMPTY; 2],
        steppers_from: [B::EMPTY; 2],
        guards_from: [B::EMPTY; 2],
        file: B::EMPTY,
    };
}

/// A fixed pseudo-random number (SplitMix64) for a piece in a place.
#[inline(always)]
pub(super) const fn random_key(piece: Piece, place: usize) -> u64 {
    let mut x = ((piece.index() * 256 + place) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
