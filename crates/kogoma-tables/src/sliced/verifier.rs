//! Checks every value of a bit-sliced table, a placement at a time.
//!
//! It shares the numbering of positions with the solver, and nothing else. Moves come from the
//! rules library's tables, a move's effect is worked out for one state at a time, and values are
//! compared as numbers. It is fast because the positions of a placement share their moves.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use kogoma_rules::raw::{Bits, Tables};
use kogoma_rules::{Kind, Piece, Sanction, Side, Try, tr, with_raw};
use rayon::prelude::*;

use super::Game;
use super::board::{LAST_PAIR, OFF, PROMOTED, Placement, holds, square_of, squares};
use super::layout::reorder;
use super::subject::SlicedIndex;
use super::word::OWNERS;
use crate::index::Loaded;
use crate::{Error, Value, Work, verify};

/// The words that a thread checks at a time.
const RUN: usize = 4096;

/// A *reply* is the value after a move, as a number that is less where the move is better.
const LOST: u16 = 1;
const DRAWN: u16 = 0x8000;
const WINS_AT_ONCE: u16 = !2;
const NO_MOVE: u16 = u16::MAX;

/// Counts the positions, on the current pool. `None` if the variant lacks a piece of the table.
pub(super) fn run(
    index: &SlicedIndex,
    game: &Game,
    own: &Loaded,
    work: &Work,
) -> Result<Option<u64>, Error> {
    let (start, layout) = (own.origin.variant.start(), &index.layout);
    let is_cast = |n: usize| game.in_play >> n & 1 == 0 || index.cast.pieces[n][0].is_some();
    if !(0..6).all(is_cast) || game.has_lions != index.cast.lion.is_some() {
        return Ok(None);
    }
    let verifier = with_raw!(start, |tables, _| Verifier::new(index, game.held, own, tables));
    let cpu = with_raw!(start, |tables, _| tables.cpu());
    let (task, done) = (tr!("verifying {}", "{} を検証中", own.origin.label), AtomicU64::new(0));
    (0..layout.words()).into_par_iter().step_by(RUN).with_max_len(1).try_for_each(|first| {
        cpu.run(
            #[inline(always)]
            || verifier.check(first..layout.words().min(first + RUN)),
        )?;
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        work.report(&task, done, layout.words().div_ceil(RUN) as u64)
    })?;
    Ok(Some(layout.entries() as u64))
}

/// What the rules library says of one form of a piece. The arrays are by square.
#[derive(Clone, Copy, Default)]
struct Form {
    staying: [u32; 32],
    promoting: [u32; 32],
    /// What it attacks if it is the opponent's.
    threats: [u32; 32],
    drops: u32,
}

/// A move, as far as it bears on the state.
#[derive(Clone, Copy)]
struct Change {
    /// One of the six pieces, or 6 for the lion.
    mover: u8,
    /// The mover's promotion in the state, before and after.
    forms: [u8; 2],
    victim: u8,
}

impl Change {
    const COUNT: usize = 7 * 3 * 7;

    #[inline(always)]
    fn number(self) -> usize {
        usize::from((self.mover * 3 + self.forms[0] + self.forms[1]) * 7 + self.victim)
    }

    #[inline(always)]
    fn is_legal(self, state: u8) -> bool {
        let (mover, victim) = (owner_bit(self.mover), owner_bit(self.victim));
        let promoted = promotion_bit(self.mover);
        state & (mover | victim | promoted) == victim | (promoted * self.forms[0])
    }

    /// The state after it, as the opponent sees it.
    fn after(self, state: u8) -> u8 {
        let taken = owner_bit(self.victim) | promotion_bit(self.victim);
        (state & !taken | (promotion_bit(self.mover) * self.forms[1])) ^ OWNERS
    }
}

#[inline(always)]
fn owner_bit(piece: u8) -> u8 {
    1 << piece & OWNERS
}

#[inline(always)]
fn promotion_bit(piece: u8) -> u8 {
    (owner_bit(piece) >> LAST_PAIR) << 6
}

struct Verifier<'a> {
    index: &'a SlicedIndex,
    own: &'a Loaded,
    held: u8,
    /// The six pieces and then the lion, unpromoted and promoted.
    forms: [[Form; 2]; 7],
    goal: u32,
    stalemate: u16,
    /// For a class, a change and the swaps: each entry that has the move, and the entry after it.
    /// Both are counted within their word.
    links: Vec<OnceLock<Vec<[u8; 2]>>>,
}

impl<'a> Verifier<'a> {
    fn new<B: Bits>(index: &'a SlicedIndex, held: u8, own: &'a Loaded, tables: &Tables<B>) -> Self {
        let (cast, rules) = (&index.cast, tables.rules());
        let set = |bits: B| cast.grid.set(bits.squares());
        let form = |kind: Option<Kind>| {
            let Some(kind) = kind else { return Form::default() };
            let [ours, theirs] = Side::BOTH.map(|side| Piece::new(side, kind));
            let mut form = Form { drops: set(tables.drop_squares(ours)), ..Form::default() };
            for from in tables.board().squares() {
                let (n, (staying, promoting)) =
                    (usize::from(cast.grid.number(from)), tables.destinations(ours, from));
                (form.staying[n], form.promoting[n]) = (set(staying), set(promoting));
                form.threats[n] = set(tables.steps(theirs, from));
            }
            form
        };
        let kinds = |n: usize| cast.pieces.get(n).copied().unwrap_or([cast.lion, None]);
        let links = index.layout.classes().len() * Change::COUNT * 8;
        Self {
            index,
            own,
            held,
            forms: std::array::from_fn(|n| kinds(n).map(form)),
            goal: if rules.try_rule == Try::Off { 0 } else { set(tables.goal(Side::Sente)) },
            stalemate: u16::from(rules.stalemate == Sanction::Loss),
            links: (0..links).map(|_| OnceLock::new()).collect(),
        }
    }

    #[inline(always)]
    fn check(&self, words: std::ops::Range<usize>) -> Result<(), Error> {
        let layout = &self.index.layout;
        let (mut codes, mut moves) = ([0; 256], Vec::new());
        for word in words {
            let (placement, class) = (layout.placement(word), layout.class_number(word));
            let mut replies = [NO_MOVE; 256];
            self.list_moves(placement, &mut moves);
            for &(change, after) in &moves {
                self.offer(class, change, after, &mut replies, &mut codes);
            }
            let (first, count) = (layout.first_entry(word), layout.classes()[class].states.len());
            self.own.copy(first, &mut codes[..count]);
            for reply in &mut replies[..count] {
                *reply = match *reply {
                    NO_MOVE => self.stalemate,
                    DRAWN => 0,
                    reply => reply.min(!reply) + 1,
                };
            }
            if codes[..count] != replies[..count] {
                let n = codes.iter().zip(replies).take_while(|(a, b)| *a == b).count();
                let [stored, found] = [codes[n], replies[n]].map(Value::from_code);
                return Err(verify::mismatch_at(self.own, (first + n) as u64, stored, found));
            }
        }
        Ok(())
    }

    /// Every move that some state has, with the placement after it, not yet turned.
    #[inline(always)]
    fn list_moves(&self, placement: Placement, moves: &mut Vec<(Change, Placement)>) {
        moves.clear();
        let occupants = placement.occupants();
        let mut add = |mover: u8, forms, targets: u32, mark: u8| {
            for to in squares(targets).filter(|&to| to != placement.lions[0]) {
                let (victim, mut after) = (occupants[usize::from(to)], placement);
                after.pieces.get_mut(usize::from(victim)).into_iter().for_each(|it| *it = OFF);
                *after.pieces.get_mut(usize::from(mover)).unwrap_or(&mut after.lions[0]) =
                    to | mark;
                if to == placement.lions[1] {
                    after.lions[1] = OFF;
                }
                moves.push((Change { mover, forms, victim }, after));
            }
        };
        let all = placement.pieces.into_iter().chain(placement.lions);
        let occupied = all.clone().fold(0, |set, place| set | 1 << square_of(place));
        for ((n, place), [plain, promoted]) in (0..).zip(all).zip(&self.forms) {
            let from = usize::from(square_of(place));
            if place == OFF {
                add(
                    n,
                    [0, 0],
                    if self.held >> n & 1 != 0 { plain.drops & !occupied } else { 0 },
                    0,
                );
            } else if promotion_bit(n) != 0 {
                add(n, [0, 0], plain.staying[from], 0);
                add(n, [0, 1], plain.promoting[from], 0);
                add(n, [1, 1], promoted.staying[from], 0);
            } else if place < PROMOTED {
                add(n, [0, 0], plain.staying[from], 0);
                add(n, [0, 0], plain.promoting[from], PROMOTED);
            } else {
                add(n, [0, 0], promoted.staying[from], PROMOTED);
            }
        }
    }

    /// Lowers the reply of each entry that has the move to the value after it.
    #[inline(always)]
    fn offer(
        &self,
        class: usize,
        change: Change,
        after: Placement,
        replies: &mut [u16; 256],
        codes: &mut [u16; 256],
    ) {
        let layout = &self.index.layout;
        let states = &layout.classes()[class].states;
        let Some((first, next, swaps)) = layout.entries_of(self.index.cast.grid.turn(after)) else {
            return self.offer_ending(states, change, after, replies);
        };
        let number = (class * Change::COUNT + change.number()) * 8 + usize::from(swaps);
        let links = self.links[number].get_or_init(|| {
            let rank = |state| next.state_ranks[usize::from(reorder(change.after(state), swaps))];
            let legal =
                states.iter().zip(0..=u8::MAX).filter(|(state, _)| change.is_legal(**state));
            legal.map(|(&state, n)| [n, rank(state)]).collect()
        });
        self.own.copy(first, &mut codes[..next.states.len()]);
        for code in &mut codes[..next.states.len()] {
            *code = match *code {
                0 => DRAWN,
                loss if loss % 2 == 1 => loss,
                win => !win,
            };
        }
        for &[from, to] in links {
            let reply = &mut replies[usize::from(from)];
            *reply = codes[usize::from(to)].min(*reply);
        }
    }

    /// As [`offer`](Self::offer), for a move after which the game is over or ends at once.
    #[inline(always)]
    fn offer_ending(&self, states: &[u8], change: Change, after: Placement, replies: &mut [u16]) {
        let [own, other] = after.lions;
        // The lion is attacked in the states that have one of these bits as given.
        let (mut attacks, mut count) = ([[0; 2]; 14], 0);
        let places = after.pieces.into_iter().chain([other]).filter(|_| other != OFF);
        for ((n, place), forms) in (0..).zip(places).zip(&self.forms) {
            let (owner, promoted) = (owner_bit(n), promotion_bit(n));
            for (form, threats) in (0..).zip(forms.iter().map(|form| &form.threats)) {
                let is_so = promoted != 0 || form == place / PROMOTED;
                if is_so && holds(threats[usize::from(square_of(place))], own) {
                    attacks[count] = [owner | promoted, owner | (promoted * form)];
                    count += 1;
                }
            }
        }
        let mut is_attacked = [false; 256];
        for &[bits, given] in &attacks[..count] {
            is_attacked.iter_mut().zip(states).for_each(|(it, state)| *it |= state & bits == given);
        }
        // A reply of 0 stands for a position that the table lacks. It gives a loss in 0, which no
        // position with a move has.
        let if_safe = if other == OFF || holds(self.goal, own) { LOST } else { 0 };
        for ((reply, &state), is_attacked) in replies.iter_mut().zip(states).zip(is_attacked) {
            let value = if is_attacked { WINS_AT_ONCE } else { if_safe };
            *reply = if change.is_legal(state) { value } else { NO_MOVE }.min(*reply);
        }
    }
}
