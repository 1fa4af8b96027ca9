//! Sorts a frame's placements by which pieces stand on the board, and counts them.

use std::ops::Range;

use super::board::LAST_PAIR;
use super::game::Game;

/// The placements in which the same pieces are on the board.
pub(crate) struct Class {
    /// Those pieces, a bit each.
    pub standing: u8,
    /// Its placements, counted within a frame.
    pub placements: Range<usize>,
    /// Its first entry, counted within a frame.
    pub first_entry: usize,
    /// One state for each distinct position of a placement.
    pub states: Vec<u8>,
    /// For each state, the place in `states` of the same position.
    pub state_ranks: [u8; 256],
}

impl Class {
    /// Every class of a game, in the order of the table.
    pub fn all(game: &Game) -> Vec<Self> {
        let mut classes = Vec::<Self>::new();
        for [a, b, c] in (0..64).map(|n| [n / 16, n / 4 % 4, n % 4]) {
            let standing = a | b << 2 | c << 4;
            // Of two like pieces, the first is the one that stands.
            let is_twin = [a, b, c].into_iter().zip(game.alike).any(|pair| pair == (0b10, true));
            if is_twin || standing & !game.in_play != 0 {
                continue;
            }
            let plain = |state| plain_state(game, standing, state);
            let states: Vec<u8> = (0..=255).filter(|&state| plain(state) == state).collect();
            let (first, first_entry) = classes.last().map_or((0, 0), Self::ends);
            classes.push(Self {
                standing,
                placements: first..first.saturating_add(placements(game, standing)),
                first_entry,
                state_ranks: std::array::from_fn(|state| {
                    states.partition_point(|&lower| lower < plain(state as u8)) as u8
                }),
                states,
            });
        }
        classes
    }

    /// Where its placements and its entries end, within a frame.
    pub fn ends(&self) -> (usize, usize) {
        (self.placements.end, self.entry_of(self.placements.end))
    }

    /// The one state in `states` that is the same position.
    #[inline]
    pub fn plain(&self, state: u8) -> u8 {
        self.states[usize::from(self.state_ranks[usize::from(state)])]
    }

    /// The first entry of one of its placements, both counted within a frame.
    #[inline]
    pub fn entry_of(&self, placement: usize) -> usize {
        self.first_entry + (placement - self.placements.start) * self.states.len()
    }
}

/// The squares that the lions leave free.
pub(super) fn slots(game: &Game) -> u8 {
    game.grid.area.saturating_sub(2 * u8::from(game.has_lions))
}

fn placements(game: &Game, standing: u8) -> usize {
    let free = |taken: u32| usize::from(slots(game)).saturating_sub(taken as usize);
    let ordered: usize = (0..standing.count_ones()).map(free).product();
    let marked = (standing & game.promotable & ((1 << LAST_PAIR) - 1)).count_ones();
    let twins = (0..3).filter(|&pair| game.alike[pair] && standing >> (2 * pair) & 3 == 3).count();
    ordered << marked >> twins
}

/// The one state that stands for all those that are the same position.
fn plain_state(game: &Game, standing: u8, state: u8) -> u8 {
    let mut plain = state & (standing & game.promotable) >> LAST_PAIR << 6;
    for (shift, is_alike) in [0, 2, 4].into_iter().zip(game.alike) {
        let owners = (state & (standing | game.held)) >> shift & 3;
        let alike_in_hand = is_alike && standing >> shift & 3 == 0 && owners == 0b10;
        plain |= if alike_in_hand { 0b01 } else { owners } << shift;
    }
    plain
}
