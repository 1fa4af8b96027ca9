//! Numbers the placements and the positions of one set of pieces.
//!
//! The lions come first: a *frame* is where they stand, up to a mirror image.
//! The squares that they leave free are the frame's *slots*, and every frame
//! holds the same list of ways to put the other pieces into slots.

use super::board::{ByPlace, OFF, PROMOTED, Placement, holds, square_of};
use super::classes::{Class, slots};
use super::game::Game;

/// Where the word of a placement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub word: usize,
    /// Bit `k` is set if the word lists the two pieces of pair `k` in the opposite order.
    pub swaps: u8,
}

/// How large a table is, which is known without its layout.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub words_per_frame: usize,
    pub words: usize,
    pub entries: u64,
}

impl Size {
    pub fn of(game: &Game) -> Self {
        let frames = frames(game, |lions| has_play(game, lions)).count();
        let (words_per_frame, entries) = Class::all(game).last().map_or((0, 0), Class::ends);
        Self {
            words_per_frame,
            words: frames * words_per_frame,
            entries: (frames * entries) as u64,
        }
    }
}

#[derive(Clone, Copy)]
struct Frame {
    lions: [u8; 2],
    /// The place of each slot.
    places: ByPlace<u8>,
}

/// The way from a pair of lions to their frame.
#[derive(Clone, Copy)]
struct View {
    frame: u32,
    /// The slot of each place, mirrored if the frame is. It keeps the mark of promotion.
    slots: ByPlace<u8>,
}

pub(crate) struct Layout {
    frames: Vec<Frame>,
    views: Box<[[Option<View>; 32]; 32]>,
    /// The slots of the six pieces, in each placement of a frame.
    placements: Vec<[u8; 6]>,
    /// What the slots of each pair add to a key: an index into `ranks`, above three bits of swaps.
    keys: Box<[ByPlace<ByPlace<u32>>; 3]>,
    /// The inverse of `placements`.
    ranks: Vec<u32>,
    /// The class of each placement.
    class_numbers: Vec<u8>,
    classes: Vec<Class>,
    entries_per_frame: usize,
}

impl Layout {
    /// The layout of a table. It leaves out the frames in which the game is over or ends at once.
    pub fn new(game: &Game) -> Self {
        Self::with_frames(game, |lions| has_play(game, lions))
    }

    /// A layout of the frames whose lions pass a test.
    pub fn with_frames(game: &Game, wanted: impl Fn([u8; 2]) -> bool) -> Self {
        let mut keys = Box::new([ByPlace([ByPlace([0; 64]); 64]); 3]);
        let mut key_count = 1;
        for (pair, keys) in keys.iter_mut().enumerate().rev() {
            let all: Vec<_> =
                (0..4).flat_map(|standing| slot_pairs(game, pair, standing)).collect();
            for (number, &[a, b]) in (0..).zip(&all) {
                let mut set = |a: u8, b: u8, key| keys.0[usize::from(a)].0[usize::from(b)] = key;
                if game.alike[pair] {
                    set(b, a, (number * key_count) << 3 | 1 << pair);
                }
                set(a, b, (number * key_count) << 3);
            }
            key_count *= all.len() as u32;
        }
        let classes = Class::all(game);
        let mut layout = Self {
            frames: Vec::new(),
            views: Box::new([[None; 32]; 32]),
            placements: Vec::new(),
            keys,
            ranks: vec![0; key_count as usize],
            class_numbers: Vec::new(),
            entries_per_frame: classes.last().map_or(0, |class| class.ends().1),
            classes: Vec::new(),
        };
        classes.into_iter().for_each(|class| layout.add_class(game, class));
        frames(game, wanted).for_each(|lions| layout.add_frame(game, lions));
        layout
    }

    fn add_class(&mut self, game: &Game, class: Class) {
        let used = |pair: [u8; 2]| (1u32 << square_of(pair[0]) | 1 << square_of(pair[1])) << 1;
        let [first, second, third] =
            [0, 1, 2].map(|pair| slot_pairs(game, pair, class.standing >> (2 * pair) & 3));
        for &a in &first {
            for &b in second.iter().filter(|&&b| used(b) & used(a) == 0) {
                for &c in third.iter().filter(|&&c| used(c) & (used(a) | used(b)) == 0) {
                    let slots = [a[0], a[1], b[0], b[1], c[0], c[1]];
                    let key = self.key(slots) >> 3;
                    self.ranks[key] = self.placements.len() as u32;
                    self.placements.push(slots);
                }
            }
        }
        assert_eq!(
            self.placements.len(),
            class.placements.end,
            "a class is counted as it is listed"
        );
        self.class_numbers.resize(self.placements.len(), self.classes.len() as u8);
        self.classes.push(class);
    }

    fn add_frame(&mut self, game: &Game, lions: [u8; 2]) {
        let mirror = |place| game.grid.mirrored[place];
        let mut frame = Frame { lions, places: ByPlace([OFF; 64]) };
        let mut view = View { frame: self.frames() as u32, slots: ByPlace([OFF; 64]) };
        for (slot, square) in (0..).zip((0..game.grid.area).filter(|it| !lions.contains(it))) {
            for mark in [0, PROMOTED] {
                frame.places.0[usize::from(slot | mark)] = square | mark;
                view.slots.0[usize::from(square | mark)] = slot | mark;
            }
        }
        let mirrored = View { slots: ByPlace::from_fn(|place| view.slots[mirror(place)]), ..view };
        // The plain view goes last, to prevail where both lions are in the middle.
        for (lions, view) in [(lions.map(mirror), mirrored), (lions, view)] {
            let [own, other] = lions.map(|lion| usize::from(square_of(lion)));
            self.views[own][other] = Some(view);
        }
        self.frames.push(frame);
    }

    #[inline(always)]
    fn key(&self, [a, b, c, d, e, f]: [u8; 6]) -> usize {
        (self.keys[0][a][b] + self.keys[1][c][d] + self.keys[2][e][f]) as usize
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

    pub fn entries(&self) -> usize {
        self.frames() * self.entries_per_frame
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// The place of a word's class in [`classes`](Self::classes).
    #[inline]
    pub fn class_number(&self, word: usize) -> usize {
        self.class_numbers[word % self.words_per_frame()].into()
    }

    #[inline]
    pub fn class(&self, word: usize) -> &Class {
        &self.classes[self.class_number(word)]
    }

    /// Where a word's entries start: one for each of its class's `states`. For the word after the
    /// last, it is where the entries end.
    #[inline]
    pub fn first_entry(&self, word: usize) -> usize {
        let (frame, rank) = (word / self.words_per_frame(), word % self.words_per_frame());
        frame * self.entries_per_frame + self.class(word).entry_of(rank)
    }

    /// The placement of a word.
    #[inline]
    pub fn placement(&self, word: usize) -> Placement {
        let frame = &self.frames[word / self.words_per_frame()];
        let slots = self.placements[word % self.words_per_frame()];
        Placement { lions: frame.lions, pieces: slots.map(|slot| frame.places[slot]) }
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

    /// The first entry, the class and the swaps of a placement, unless its frame is left out.
    #[inline(always)]
    pub fn entries_of(&self, placement: Placement) -> Option<(usize, &Class, u8)> {
        let (frame, rank, swaps) = self.find(placement)?;
        let class = &self.classes[usize::from(self.class_numbers[rank])];
        Some((frame * self.entries_per_frame + class.entry_of(rank), class, swaps))
    }

    /// The entry of a position, unless its frame is left out.
    #[inline(always)]
    pub fn entry(&self, placement: Placement, state: u8) -> Option<usize> {
        let (first, class, swaps) = self.entries_of(placement)?;
        Some(first + usize::from(class.state_ranks[usize::from(reorder(state, swaps))]))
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
        let [own, other] = placement.lions.map(|lion| usize::from(square_of(lion)));
        let view = self.views[own][other].as_ref()?;
        let key = self.key(placement.pieces.map(|place| view.slots[place]));
        Some((view.frame as usize, self.ranks[key >> 3] as usize, key as u8 & 7))
    }
}

/// A state after some pairs' two pieces have changed order.
#[inline]
pub(crate) fn reorder(state: u8, swaps: u8) -> u8 {
    let firsts = [0, 0x01, 0x04, 0x05, 0x50, 0x51, 0x54, 0x55][usize::from(swaps & 7)];
    let differ = (state ^ state >> 1) & firsts;
    state ^ differ ^ differ << 1
}

/// Whether neither lion is on its goal, and the mover's does not attack the other.
fn has_play(game: &Game, [own, other]: [u8; 2]) -> bool {
    let on_goal = |lion| holds(game.goal, lion);
    !holds(game.lion[own], other) && !on_goal(own) && !on_goal(game.grid.turned[other])
}

/// The pairs of lions that pass a test, each without its mirror image.
fn frames(game: &Game, wanted: impl Fn([u8; 2]) -> bool) -> impl Iterator<Item = [u8; 2]> {
    let places = if game.has_lions { 0..game.grid.area } else { OFF..OFF + 1 };
    let all = places.clone().flat_map(move |own| places.clone().map(move |other| [own, other]));
    all.filter(move |&lions| {
        let is_unmirrored = lions <= lions.map(|lion| game.grid.mirrored[lion]);
        (lions[0] != lions[1] || !game.has_lions) && is_unmirrored && wanted(lions)
    })
}

/// Every way to put the `standing` pieces of a pair into slots. Like pieces are in rising order.
fn slot_pairs(game: &Game, pair: usize, standing: u8) -> Vec<[u8; 2]> {
    let [first, second] = [0, 1].map(|member| {
        let (n, plain) = (2 * pair + member, 0..slots(game));
        let marked = plain.clone().filter(|_| game.has_mark(n)).map(|slot| slot | PROMOTED);
        match (standing >> member & 1 != 0, game.in_play >> n & 1 != 0) {
            (false, _) => vec![OFF],
            (true, false) => Vec::new(),
            (true, true) => plain.chain(marked).collect(),
        }
    });
    let all = first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b]));
    all.filter(|&[a, b]| b == OFF || square_of(a) != square_of(b) && (a < b || !game.alike[pair]))
        .collect()
}
