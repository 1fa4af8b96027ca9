//! The moves of a placement, for all of its states at once.

use super::board::{LAST_PAIR, NO_PIECE, OFF, Placement, holds, square_of, squares};
use super::game::{Game, Way};
use super::word::{OWNERS, Word};

/// What a move asks of the mover's piece, and does to its state. All but the first two are for
/// the last pair alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Lion,
    /// The piece moves, or is dropped, and the state stays.
    Plain(u8),
    /// A step that only the promoted form has.
    AsPromoted(u8),
    /// A step that only the unpromoted form has, and after which it stays so.
    AsUnpromoted(u8),
    /// The unpromoted form steps and promotes.
    Promote(u8),
    /// Either form steps, and is promoted afterwards.
    EndPromoted(u8),
    /// The piece is dropped, and is unpromoted whatever it was.
    Drop(u8),
}

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        let sorts =
            [Self::AsPromoted, Self::AsUnpromoted, Self::Promote, Self::EndPromoted, Self::Drop];
        let of_last_pair = sorts.into_iter().flat_map(|sort| [4, 5].map(sort));
        (0..6).map(Self::Plain).chain(of_last_pair).chain([Self::Lion])
    }

    /// Its place in [`all`](Self::all).
    #[inline(always)]
    pub fn number(self) -> u8 {
        match self {
            Self::Plain(n) => n,
            Self::AsPromoted(n) => n + 2,
            Self::AsUnpromoted(n) => n + 4,
            Self::Promote(n) => n + 6,
            Self::EndPromoted(n) => n + 8,
            Self::Drop(n) => n + 10,
            Self::Lion => 16,
        }
    }

    /// The states in which the mover has the piece for it.
    #[inline(always)]
    pub fn states(self) -> Word {
        let (ours, promoted) = (|n: u8| Word::ours(n.into()), |n: u8| Word::promoted(n.into()));
        match self {
            Self::Lion => Word::ALL,
            Self::AsPromoted(n) => ours(n) & promoted(n),
            Self::AsUnpromoted(n) | Self::Promote(n) => ours(n) & !promoted(n),
            Self::Plain(n) | Self::EndPromoted(n) | Self::Drop(n) => ours(n),
        }
    }

    /// What it does to the promotions of a state.
    #[inline]
    pub fn change(self, state: u8) -> u8 {
        match self {
            Self::Promote(n) | Self::EndPromoted(n) => state | 1 << (n + 2),
            Self::Drop(n) => state & !(1 << (n + 2)),
            _ => state,
        }
    }
}

/// A move from a placement. It is legal in some of the placement's states.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub action: Action,
    /// The piece that it captures, or [`NO_PIECE`].
    pub victim: u8,
    /// The states in which it is legal.
    pub states: Word,
    /// The placement that it leads to, as the opponent sees it.
    pub after: Placement,
}

impl Step {
    /// The state that it leads to, as the opponent sees it.
    #[inline]
    pub fn state_after(self, state: u8) -> u8 {
        OWNERS ^ self.action.change(state & !(1 << self.victim & OWNERS))
    }
}

/// Visits every move that is legal in one of the `wanted` states, but those that capture the lion.
#[inline(always)]
pub(crate) fn for_each_step(
    game: &Game,
    placement: Placement,
    wanted: Word,
    mut visit: impl FnMut(Step),
) {
    /// Sends a victim off the board.
    const TAKEN: [u64; 8] = [63, 63 << 8, 63 << 16, 63 << 24, 63 << 32, 63 << 40, 0, 0];
    let (occupants, turned) = (placement.occupants(), game.grid.turn(placement).to_bytes());
    let without = |set: u32, place: u8| set & !(1 << square_of(place));
    let no_lion = placement.lions.into_iter().fold(game.grid.all(), without);
    let empty = placement.pieces.into_iter().fold(no_lion, without);
    let lion = [Way { action: Action::Lion, targets: game.lion[placement.lions[0]], mark: 0 }];
    for n in 0..7 {
        // Once the board is turned, the mover's lion is the second.
        let (byte, ways, open) = match placement.pieces.get(n) {
            Some(&place) => {
                (n, &game.ways[n][place][..], if place == OFF { empty } else { no_lion })
            }
            None => (7, &lion[..], no_lion),
        };
        let lifted = turned & !(0xff << (8 * byte));
        for &Way { action, targets, mark } in ways {
            let has_piece = action.states() & wanted;
            for to in squares(if has_piece.is_empty() { 0 } else { targets & open }) {
                let victim = occupants[usize::from(square_of(to))] % 8;
                let states = has_piece & Word::theirs(victim.into());
                if !states.is_empty() {
                    let arrived = u64::from(game.grid.turned[to | mark]) << (8 * byte);
                    let after =
                        Placement::from_bytes(lifted | TAKEN[usize::from(victim)] | arrived);
                    visit(Step { action, victim, states, after });
                }
            }
        }
    }
}

/// The states in which the mover attacks a square.
#[inline]
pub(crate) fn attackers(game: &Game, placement: Placement, target: u8) -> Word {
    let when = |set, states| if holds(set, target) { states } else { Word::NONE };
    let mut states = when(game.lion[placement.lions[0]], Word::ALL);
    for (n, place) in placement.pieces.into_iter().enumerate() {
        let [plain, promoted] = game.attacks[n][place];
        let forms = match n < LAST_PAIR {
            true => when(plain, Word::ALL),
            false => when(plain, !Word::promoted(n)) | when(promoted, Word::promoted(n)),
        };
        states |= forms & Word::ours(n);
    }
    states
}

/// The states in which the mover captures the lion or makes a safe try.
#[inline]
pub(crate) fn wins_at_once(game: &Game, placement: Placement) -> Word {
    let [own, other] = placement.lions;
    let mut wins = attackers(game, placement, other);
    for to in squares(game.lion[own] & game.goal) {
        let occupant = placement.pieces.iter().position(|&place| square_of(place) == to);
        let guarded = attackers(game, game.grid.turn(placement), game.grid.turned[to]);
        wins |= Word::theirs(occupant.unwrap_or(NO_PIECE.into())) & !guarded.swap_sides();
    }
    wins
}
