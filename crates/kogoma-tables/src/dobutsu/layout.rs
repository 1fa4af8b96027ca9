//! Numbers the placements and the positions of one set of pieces.
//!
//! The lions come first: a *frame* is where they stand, up to a mirror image.
//! The squares that they leave free are the frame's *slots*, and every frame
//! holds the same list of ways to put the other pieces into slots.

use super::board::{self, GOAL, LION, OFF, Placement, SQUARES, holds};
use super::rules::Rules;

/// Where the word of a placement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub word: usize,
    /// Bit `k` is set if the word lists the two pieces of kind `k` in the
    /// opposite order.
    pub swaps: u8,
}

/// The placements with equal numbers of each kind on the board.
pub(crate) struct Class {
    /// Its placements, counted within a frame.
    pub placements: std::ops::Range<usize>,
    /// Its first entry, counted within a frame.
    pub first_entry: usize,
    /// One state for each distinct position of a placement.
    pub states: Vec<u8>,
    /// For each state, the place in `states` of the same position.
    pub state_ranks: [u8; 256],
}

impl Class {
    /// The one state in `states` that is the same position.
    #[inline]
    pub fn plain(&self, state: u8) -> u8 {
        self.states[usize::from(self.state_ranks[usize::from(state)])]
    }

    /// The first entry of one of its placements, both counted within a frame.
    #[inline]
    fn entry_of(&self, placement: usize) -> usize {
        self.first_entry + (placement - self.placements.start) * self.states.len()
    }
}

#[derive(Clone, Copy)]
struct Frame {
    lions: [u8; 2],
    /// The square of each slot.
    squares: [u8; 13],
}

/// The way from a pair of lions to their frame.
#[derive(Clone, Copy)]
struct View {
    frame: u32,
    /// The slot of each square, mirrored if the frame is.
    slots: [u8; 16],
}

pub(crate) struct Layout {
    frames: Vec<Frame>,
    views: [[Option<View>; 16]; 16],
    /// The slots of the six pieces, in each placement of a frame.
    placements: Vec<[u8; 6]>,
    /// Numbers each unordered pair of slots.
    pair_numbers: [[u8; 16]; 16],
    pair_count: usize,
    /// The inverse of `placements`, by the three pairs' numbers.
    ranks: Vec<u32>,
    /// The class of each placement.
    class_numbers: Vec<u8>,
    classes: Vec<Class>,
    entries_per_frame: usize,
}

impl Layout {
    /// The layout of a table. It leaves out the frames in which the game is
    /// over or ends at once: lions that touch, or a lion on its goal.
    pub fn new(rules: &Rules) -> Self {
        let on_goal = |lion| rules.tries() && holds(GOAL, lion);
        Self::with_frames(rules, |[own, other]| {
            !holds(LION[usize::from(own)], other) && !on_goal(own) && !on_goal(board::turn(other))
        })
    }

    /// A layout of the frames whose lions pass a test.
    pub fn with_frames(rules: &Rules, wanted: impl Fn([u8; 2]) -> bool) -> Self {
        let pairs = slot_pairs(SQUARES - 2 * u8::from(rules.lions));
        let mut layout = Self {
            frames: Vec::new(),
            views: [[None; 16]; 16],
            placements: Vec::new(),
            pair_numbers: [[0; 16]; 16],
            pair_count: pairs.len(),
            ranks: vec![0; pairs.len().pow(3)],
            class_numbers: Vec::new(),
            classes: Vec::new(),
            entries_per_frame: 0,
        };
        for (number, &[a, b]) in (0..).zip(&pairs) {
            layout.pair_numbers[usize::from(a)][usize::from(b)] = number;
            layout.pair_numbers[usize::from(b)][usize::from(a)] = number;
        }
        let [elephants, giraffes, chicks] = rules.counts;
        for e in 0..=elephants {
            for g in 0..=giraffes {
                (0..=chicks).for_each(|c| layout.add_class(rules, [e, g, c], &pairs));
            }
        }
        for lions in (0..=OFF).flat_map(|own| (0..=OFF).map(move |other| [own, other])) {
            let both_stand = lions[0] != lions[1] && !lions.contains(&OFF);
            let fits = if rules.lions { both_stand } else { lions == [OFF; 2] };
            let unmirrored = lions <= lions.map(board::mirror);
            if fits && unmirrored && wanted(lions) {
                layout.add_frame(lions);
            }
        }
        layout
    }

    fn add_class(&mut self, rules: &Rules, on_board: [u8; 3], pairs: &[[u8; 2]]) {
        let used = |pair: [u8; 2]| (1u16 << pair[0] | 1 << pair[1]) & !(1 << OFF);
        let [elephants, giraffes, chicks] = on_board.map(|count| {
            let fits = |pair: &[u8; 2]| used(*pair).count_ones() == u32::from(count);
            pairs.iter().copied().filter(fits).collect::<Vec<_>>()
        });
        let first = self.placements.len();
        for &e in &elephants {
            for &g in giraffes.iter().filter(|&&g| used(g) & used(e) == 0) {
                for &c in chicks.iter().filter(|&&c| used(c) & (used(e) | used(g)) == 0) {
                    let slots = [e[0], e[1], g[0], g[1], c[0], c[1]];
                    let key = self.key(slots);
                    self.ranks[key] = self.placements.len() as u32;
                    self.placements.push(slots);
                }
            }
        }
        let plain = |state| plain_state(rules, on_board, state);
        let states: Vec<u8> = (0..=255).filter(|&state| plain(state) == state).collect();
        let class = Class {
            placements: first..self.placements.len(),
            first_entry: self.entries_per_frame,
            state_ranks: std::array::from_fn(|state| {
                states.partition_point(|&lower| lower < plain(state as u8)) as u8
            }),
            states,
        };
        self.entries_per_frame += class.placements.len() * class.states.len();
        self.class_numbers.resize(self.placements.len(), self.classes.len() as u8);
        self.classes.push(class);
    }

    fn add_frame(&mut self, lions: [u8; 2]) {
        let mut frame = Frame { lions, squares: [OFF; 13] };
        let mut view = View { frame: self.frames() as u32, slots: [OFF; 16] };
        let mut mirrored = view;
        for (slot, square) in (0..).zip((0..SQUARES).filter(|square| !lions.contains(square))) {
            frame.squares[usize::from(slot)] = square;
            view.slots[usize::from(square)] = slot;
            mirrored.slots[usize::from(board::mirror(square))] = slot;
        }
        // The plain view goes last, to prevail where both lions are in the middle.
        for (lions, view) in [(lions.map(board::mirror), mirrored), (lions, view)] {
            self.views[usize::from(lions[0])][usize::from(lions[1])] = Some(view);
        }
        self.frames.push(frame);
    }

    #[inline(always)]
    fn key(&self, slots: [u8; 6]) -> usize {
        let pair = |n: usize| {
            usize::from(
                self.pair_numbers[usize::from(slots[n] & 15)][usize::from(slots[n + 1] & 15)],
            )
        };
        (pair(0) * self.pair_count + pair(2)) * self.pair_count + pair(4)
    }

    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    pub fn words_per_frame(&self) -> usize {
        self.placements.len()
    }

    pub fn words(&self) -> usize {
        self.frames() * self.words_per_frame()
    }

    pub fn entries_per_frame(&self) -> usize {
        self.entries_per_frame
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    pub fn class(&self, word: usize) -> &Class {
        &self.classes[usize::from(self.class_numbers[word % self.words_per_frame()])]
    }

    /// Where a word's entries start: one for each of its class's `states`.
    pub fn first_entry(&self, word: usize) -> usize {
        let (frame, rank) = (word / self.words_per_frame(), word % self.words_per_frame());
        frame * self.entries_per_frame + self.class(word).entry_of(rank)
    }

    /// The placement of a word.
    pub fn placement(&self, word: usize) -> Placement {
        let frame = &self.frames[word / self.words_per_frame()];
        let slots = self.placements[word % self.words_per_frame()];
        Placement { lions: frame.lions, pieces: slots.map(|slot| frame.squares[usize::from(slot)]) }
    }

    /// The word of a placement, unless its frame is left out.
    #[inline(always)]
    pub fn locate(&self, placement: Placement) -> Option<Spot> {
        let (frame, rank, swaps) = self.find(placement)?;
        Some(Spot { word: frame * self.words_per_frame() + rank, swaps })
    }

    /// The word of a placement whose frame is known to be here.
    #[inline]
    pub fn spot(&self, placement: Placement) -> Spot {
        self.locate(placement).expect("the layout has the frame")
    }

    /// The entry of a position, unless its frame is left out.
    #[inline(always)]
    pub fn entry(&self, placement: Placement, state: u8) -> Option<usize> {
        let (frame, rank, swaps) = self.find(placement)?;
        let class = &self.classes[usize::from(self.class_numbers[rank])];
        let within = class.state_ranks[usize::from(reorder(state, swaps))];
        Some(frame * self.entries_per_frame + class.entry_of(rank) + usize::from(within))
    }

    /// The word and the state of an entry.
    #[inline]
    pub fn position(&self, entry: usize) -> (usize, u8) {
        let (frame, entry) = (entry / self.entries_per_frame, entry % self.entries_per_frame);
        let class = &self.classes[self.classes.partition_point(|c| c.first_entry <= entry) - 1];
        let (within, states) = (entry - class.first_entry, class.states.len());
        let rank = class.placements.start + within / states;
        (frame * self.words_per_frame() + rank, class.states[within % states])
    }

    /// The frame, the placement within it, and the swaps.
    #[inline(always)]
    fn find(&self, placement: Placement) -> Option<(usize, usize, u8)> {
        let [own, other] = placement.lions.map(|lion| usize::from(lion & 15));
        let view = self.views[own][other].as_ref()?;
        let slots = placement.pieces.map(|square| view.slots[usize::from(square & 15)]);
        let swapped = |kind: usize| u8::from(slots[2 * kind] > slots[2 * kind + 1]) << kind;
        let rank = self.ranks[self.key(slots)];
        Some((view.frame as usize, rank as usize, swapped(0) | swapped(1) | swapped(2)))
    }
}

/// A state after some kinds' two pieces have changed order.
#[inline]
pub(crate) fn reorder(state: u8, swaps: u8) -> u8 {
    let firsts = [0, 0x01, 0x04, 0x05, 0x50, 0x51, 0x54, 0x55][usize::from(swaps & 7)];
    let differ = (state ^ state >> 1) & firsts;
    state ^ differ ^ differ << 1
}

/// Every way to put two like pieces into slots or off the board.
fn slot_pairs(slots: u8) -> Vec<[u8; 2]> {
    let from = |low| (low..slots).chain([OFF]);
    from(0).flat_map(|a| from(a + 1).map(move |b| [a, b])).collect()
}

/// The one state that stands for all those that are the same position.
fn plain_state(rules: &Rules, on_board: [u8; 3], state: u8) -> u8 {
    let lowest = |count: u8| (1 << count) - 1;
    let mut plain = state & lowest(on_board[2]) << 6;
    for (kind, standing) in on_board.into_iter().enumerate() {
        let in_play = if rules.drops { rules.counts[kind] } else { standing };
        let owners = state >> (2 * kind) & lowest(in_play);
        let alike_in_hand = standing == 0 && owners == 0b10;
        plain |= if alike_in_hand { 0b01 } else { owners } << (2 * kind);
    }
    plain
}
