//! Goes through the reachable positions, and counts.

use std::collections::BTreeMap;
use std::ops::Range;

use kogoma_rules::Position;

use super::reach::{Reach, terminal};
use super::results::Results;
use super::{Census, Notable};
use crate::index::Loaded;
use crate::sliced::Game;
use crate::sliced::board::{OFF, Placement, holds};
use crate::sliced::layout::{Layout, reorder};
use crate::sliced::moves::{Action, Step, for_each_step, wins_at_once};
use crate::sliced::transform::{self, Transforms};
use crate::sliced::word::{OWNERS, Word};

/// A position, as its word in the reach's layout and its state.
type Key = (usize, u8);

/// The counts over some of the words.
#[derive(Default)]
pub(super) struct Tally {
    arrangements: u64,
    terminal: [u64; 2],
    /// By a table's entry: 0 for a draw, or else the plies and one more.
    by_code: Histogram,
    by_moves: Histogram,
    longest_wins: Leaders,
    most_moves: Leaders,
    notable: Vec<(Notable, Key)>,
}

#[derive(Default)]
struct Histogram(Vec<u64>);

impl Histogram {
    #[inline]
    fn add(&mut self, bin: usize, count: u64) {
        if bin >= self.0.len() {
            self.0.resize(bin + 1, 0);
        }
        self.0[bin] += count;
    }

    fn bins(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.iter().copied().enumerate().filter(|&(_, count)| count > 0)
    }
}

/// The positions with the highest score so far.
#[derive(Default)]
struct Leaders {
    score: u16,
    keys: Vec<Key>,
}

impl Leaders {
    #[inline]
    fn offer(&mut self, score: u16, keys: &[Key]) {
        if score > self.score {
            self.score = score;
            self.keys.clear();
        }
        if score == self.score {
            self.keys.extend(keys);
        }
    }
}

impl Tally {
    pub fn merge(mut self, other: Self) -> Self {
        self.arrangements += other.arrangements;
        self.terminal = [0, 1].map(|n| self.terminal[n] + other.terminal[n]);
        other.by_code.bins().for_each(|(bin, count)| self.by_code.add(bin, count));
        other.by_moves.bins().for_each(|(bin, count)| self.by_moves.add(bin, count));
        self.longest_wins.offer(other.longest_wins.score, &other.longest_wins.keys);
        self.most_moves.offer(other.most_moves.score, &other.most_moves.keys);
        self.notable.extend(other.notable);
        self
    }

    fn note(&mut self, notable: Notable, word: usize, states: Word) {
        self.notable.extend(states.states().map(|state| (notable, (word, state))));
    }

    pub fn into_census(self, position: impl Fn(Key) -> Option<Position>) -> Census {
        let longest = self.longest_wins.keys.iter().map(|&key| (Notable::LongestWins, key));
        let widest = self.most_moves.keys.iter().map(|&key| (Notable::MostMoves, key));
        let mut positions = BTreeMap::<_, Vec<_>>::new();
        for (notable, key) in longest.chain(widest).chain(self.notable) {
            positions.entry(notable).or_default().extend(position(key));
        }
        let listed = |notable| positions.get(&notable).map_or(0, |list| list.len() as u64);
        let by_plies = || self.by_code.bins().filter_map(|(c, n)| Some((c.checked_sub(1)?, n)));
        let with_parity = |odd| by_plies().filter(|(p, _)| p % 2 == odd).map(|(_, n)| n).sum();
        let non_terminal = self.by_code.0.iter().sum();
        let [terminal_wins, terminal_losses] = self.terminal;
        Census {
            arrangements: self.arrangements,
            reachable: terminal_wins + terminal_losses + non_terminal,
            terminal_wins,
            terminal_losses,
            non_terminal,
            wins: with_parity(1),
            draws: self.by_code.0.first().copied().unwrap_or(0),
            losses: with_parity(0),
            longest_win: self.longest_wins.score,
            longest_win_positions: listed(Notable::LongestWins),
            moves: self.by_moves.bins().map(|(moves, count)| moves as u64 * count).sum(),
            most_moves: self.most_moves.score as u8,
            most_moves_positions: listed(Notable::MostMoves),
            stalemates: listed(Notable::Stalemates),
            zugzwangs: listed(Notable::Zugzwangs),
            symmetric_zugzwangs: listed(Notable::SymmetricZugzwangs),
            last_rank_drop_only: listed(Notable::LastRankDropOnly),
            last_rank_drop_only_wins: listed(Notable::LastRankDropOnlyWins),
            changed_without_last_rank_drop: listed(Notable::ChangedWithoutLastRankDrop),
            positions_by_plies: by_plies().map(|(plies, n)| (plies as u16, n)).collect(),
            positions_by_moves: self.by_moves.bins().map(|(moves, n)| (moves as u8, n)).collect(),
            positions,
            ..Census::default()
        }
    }
}

pub(super) struct Counter<'a> {
    game: &'a Game,
    reach: &'a Reach,
    /// The layout of the values and the results.
    layout: &'a Layout,
    values: &'a Loaded,
    results: &'a Results,
    with_ban: &'a Results,
    transforms: Box<Transforms>,
}

/// The positions of one word that are counted and not terminal.
#[derive(Clone, Copy)]
struct Playing {
    placement: Placement,
    /// In the reach's layout.
    word: usize,
    /// In the table's layout.
    table_word: usize,
    states: Word,
}

impl<'a> Counter<'a> {
    pub fn new(
        game: &'a Game,
        reach: &'a Reach,
        layout: &'a Layout,
        values: &'a Loaded,
        [results, with_ban]: [&'a Results; 2],
    ) -> Self {
        Self { game, reach, layout, values, results, with_ban, transforms: transform::all() }
    }

    pub fn count(&self, words: Range<usize>) -> Tally {
        let mut tally = Tally::default();
        for word in words {
            let placement = self.reach.layout.placement(word);
            let is_folded = self.game.grid.mirror(placement).lions != placement.lions;
            let distinct = self.reach.layout.class(word).states.len() as u64;
            tally.arrangements += if is_folded { 2 * distinct } else { distinct };

            let mut states = self.reach.reached[word];
            if !is_folded {
                let comes_first = |&state: &u8| {
                    (word, state) <= self.key(self.game.grid.mirror(placement), state)
                };
                states = states.states().filter(comes_first).collect();
            }
            for (count, ended) in tally.terminal.iter_mut().zip(terminal(self.game, placement)) {
                *count += (states & ended).count();
                states = states & !ended;
            }
            if let Some(spot) = self.layout.locate(placement).filter(|_| !states.is_empty()) {
                let playing = Playing { placement, word, table_word: spot.word, states };
                self.count_values(playing, &mut tally);
                self.count_moves(playing, &mut tally);
                self.find_zugzwangs(playing, &mut tally);
                self.judge_last_rank_drops(playing, &mut tally);
            }
        }
        tally
    }

    fn key(&self, placement: Placement, state: u8) -> Key {
        let spot = self.reach.layout.spot(placement);
        (spot.word, self.reach.layout.class(spot.word).plain(reorder(state, spot.swaps)))
    }

    fn count_values(&self, playing: Playing, tally: &mut Tally) {
        let first = self.layout.first_entry(playing.table_word);
        let ranks = &self.layout.class(playing.table_word).state_ranks;
        for state in playing.states.states() {
            let code = self.values.code((first + usize::from(ranks[usize::from(state)])) as u64);
            tally.by_code.add(code.into(), 1);
            if code > tally.longest_wins.score && code.is_multiple_of(2) {
                tally.longest_wins.offer(code - 1, &[(playing.word, state)]);
            }
        }
    }

    fn count_moves(&self, playing: Playing, tally: &mut Tally) {
        let mut moves = [0u8; 256];
        for_each_step(self.game, playing.placement, playing.states, |step| {
            let legal = step.states & !repeats_a_drop(playing.placement, step);
            legal.states().for_each(|state| moves[usize::from(state)] += 1);
        });
        for state in playing.states.states() {
            let (count, key) = (moves[usize::from(state)], (playing.word, state));
            tally.by_moves.add(count.into(), 1);
            tally.most_moves.offer(count.into(), &[key]);
            tally.notable.extend((count == 0).then_some((Notable::Stalemates, key)));
        }
    }

    fn find_zugzwangs(&self, playing: Playing, tally: &mut Tally) {
        let twin = self.game.grid.turn(playing.placement);
        let spot = self.layout.spot(twin);
        for state in (playing.states & self.results.lost[playing.table_word]).states() {
            let twin_state = state ^ OWNERS;
            if !self.results.lost[spot.word].has(reorder(twin_state, spot.swaps)) {
                continue;
            }
            let (own, key) = ((playing.word, state), self.key(twin, twin_state));
            if self.reach.reached[key.0].has(key.1) {
                tally.notable.push((Notable::Zugzwangs, own));
                if key == own || self.key(self.game.grid.mirror(twin), twin_state) == own {
                    tally.notable.push((Notable::SymmetricZugzwangs, own));
                }
            }
        }
    }

    fn judge_last_rank_drops(&self, playing: Playing, tally: &mut Tally) {
        let Playing { placement, word, table_word, states } = playing;
        let Results { won, lost } = self.results;
        let changed = (won[table_word] ^ self.with_ban.won[table_word])
            | (lost[table_word] ^ self.with_ban.lost[table_word]);
        tally.note(Notable::ChangedWithoutLastRankDrop, word, states & changed);

        // The states in which another move wins, and in which one does not lose.
        let (mut wins, mut holds_on) = (wins_at_once(self.game, placement), Word::NONE);
        let mut can_drop = Word::NONE;
        for_each_step(self.game, placement, states, |step| {
            if is_last_rank_drop(self.game, step) {
                can_drop |= step.states;
            } else if let Some(spot) = self.layout.locate(step.after) {
                let transform = &self.transforms[transform::number(step, spot.swaps)];
                wins |= transform.pull(&lost[spot.word].swap_sides());
                holds_on |= transform.pull(&!won[spot.word].swap_sides());
            }
        });
        let only_wins = states & can_drop & won[table_word] & !wins;
        let only_draws = states & can_drop & !(won[table_word] | lost[table_word]) & !holds_on;
        tally.note(Notable::LastRankDropOnly, word, only_wins | only_draws);
        tally.note(Notable::LastRankDropOnlyWins, word, only_wins);
    }
}

fn is_last_rank_drop(game: &Game, step: Step) -> bool {
    let Action::Drop(n) = step.action else { return false };
    holds(game.grid.goal(), game.grid.turned[step.after.pieces[usize::from(n)]])
}

/// The states in which a step drops the second of two like pieces in the mover's hand.
fn repeats_a_drop(placement: Placement, step: Step) -> Word {
    match step.action {
        Action::Plain(n) | Action::Drop(n) if n % 2 == 1 => {
            let twin = usize::from(n) - 1;
            if placement.pieces[twin] == OFF { Word::ours(twin) } else { Word::NONE }
        }
        _ => Word::NONE,
    }
}
