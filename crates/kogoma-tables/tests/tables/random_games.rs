//! Random small games, against a solver that knows only the public rules.

use std::collections::{HashMap, VecDeque};

use kogoma_rules::{Game, Position, Sanction, Side, Variant};
use kogoma_tables::{Error, Probe, Store, Table, Value, Verdict, Work};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::designer::Designer;
use crate::empty_store;

/// Every position that the start leads to, with its value, unless there are more than `most`.
fn solve_plainly(start: Position, most: usize) -> Option<Vec<(Position, Value)>> {
    let mut numbers = HashMap::from([(start.key(), 0)]);
    let (mut positions, mut parents, mut moves_left) = (vec![start], vec![Vec::new()], Vec::new());
    while let Some(position) = positions.get(moves_left.len()).cloned() {
        let moves = position.legal_moves();
        for after in moves.iter().map(|&mv| position.after(mv).unwrap()) {
            let number = *numbers.entry(after.key()).or_insert(positions.len());
            if number == positions.len() {
                positions.push(after);
                parents.push(Vec::new());
            }
            parents[number].push(moves_left.len());
        }
        moves_left.push(moves.len());
        (positions.len() <= most).then_some(())?;
    }
    let ended = |it: &Position| it.outcome().map(|outcome| Value::of_outcome(outcome, it.turn()));
    let mut values: Vec<_> = positions.iter().map(ended).collect();
    let mut queue: VecDeque<_> = (0..values.len()).filter(|&n| values[n].is_some()).collect();
    while let Some(child) = queue.pop_front() {
        let value = values[child].unwrap().before();
        for &parent in parents[child].iter().filter(|_| value != Value::DRAW) {
            moves_left[parent] -= 1;
            if values[parent].is_none()
                && (value.result() == Verdict::Win || moves_left[parent] == 0)
            {
                values[parent] = Some(value);
                queue.push_back(parent);
            }
        }
    }
    Some(
        positions.into_iter().zip(values.into_iter().map(|it| it.unwrap_or(Value::DRAW))).collect(),
    )
}

#[test]
fn every_value_of_a_tiny_game_is_the_plain_solvers() {
    let mut designer = Designer { random: ChaCha8Rng::seed_from_u64(18), only_steps: false };
    let (mut methods, mut longest) = (HashMap::<_, usize>::new(), 0);
    while methods.values().sum::<usize>() < 120 {
        designer.only_steps = designer.random.random_ratio(1, 4);
        let text = designer.game(&[(1, 7), (2, 3), (2, 4), (3, 3), (4, 2), (3, 4)], &[1, 2, 2, 3]);
        let Ok(variant) = Variant::from_toml(&text) else { continue };
        let table = Table::whole(&variant).unwrap();
        let values =
            (table.cost().positions < 60_000).then(|| solve_plainly(variant.start(), 8000));
        let Some(values) = values.flatten().filter(|values| values.len() > 50) else { continue };
        let (_folder, store) = empty_store();
        match store.solve(&table, &Work::new()) {
            Err(Error::Unsolvable(why)) => {
                let sfen = why.strip_prefix("in ").unwrap().split(" every move").next().unwrap();
                let position = Position::from_sfen(&variant, sfen).ok();
                let value = position.map(|it| solve_plainly(it, 1000).unwrap()[0].1);
                assert!(value.is_none_or(|value| value == Value::loss(1)), "{why}\n{text}");
                continue;
            }
            solved => solved.unwrap(),
        }
        for (position, value) in values {
            assert_eq!(store.value(&position).unwrap(), Some(value), "{position}\n{text}");
            longest = longest.max(value.plies().unwrap_or(0));
        }
        store.verify(&table, &Work::new()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        *methods
            .entry((table.to_string().contains("words"), variant.rules().drops))
            .or_default() += 1;
    }
    assert!(methods.len() == 4 && methods.values().all(|&games| games >= 5), "{methods:?}");
    assert!(longest > 20, "{longest}");
}

#[test]
fn games_of_up_to_six_stepping_pieces_follow_from_the_rules() {
    let mut designer = Designer { random: ChaCha8Rng::seed_from_u64(19), only_steps: true };
    let mut by_pieces = [0; 7];
    while by_pieces[3..].iter().any(|&games| games < 6) {
        let text = designer.game(&[(1, 9), (2, 4), (2, 5), (3, 3), (4, 3), (10, 2)], &[3, 4, 5, 6]);
        let Ok(variant) = Variant::from_toml(&text) else { continue };
        let (others, table) = (variant.start().pieces().count() - 2, Table::whole(&variant));
        let Ok(table) = table else { continue };
        let is_small = (1..6_000_000).contains(&table.cost().positions);
        if !is_small || by_pieces[others] == 6 || !table.to_string().contains("words") {
            continue;
        }
        by_pieces[others] += 1;
        let ((_folder, store), work) = (empty_store(), Work::new());
        store.solve(&table, &work).unwrap();
        store.verify(&table, &work).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(store.verify_sample(&table, 300, 0, &work).unwrap(), 300, "{text}");
    }
}

/// A game that `player` wins if the highest priority that recurs for ever is odd.
struct ParityGame {
    moves: Vec<Vec<usize>>,
    is_players: Vec<bool>,
    priorities: Vec<u8>,
}

impl ParityGame {
    /// The player must force a win, or else that the opponent comes to check at every move while
    /// the player does not.
    fn of(positions: &[Position], player: Side) -> Self {
        let numbers: HashMap<_, _> = positions.iter().map(Position::key).zip(0..).collect();
        let moves = |(n, it): (usize, &Position)| match it.legal_moves() {
            moves if moves.is_empty() => vec![n],
            moves => moves.iter().map(|&mv| numbers[&it.after(mv).unwrap().key()]).collect(),
        };
        let priority = |it: &Position| match it.outcome() {
            Some(outcome) => u8::from(outcome.winner == Some(player)),
            None if it.is_check() => 0,
            None => 1 + u8::from(it.turn() == player),
        };
        Self {
            moves: positions.iter().enumerate().map(moves).collect(),
            is_players: positions.iter().map(|it| it.turn() == player).collect(),
            priorities: positions.iter().map(priority).collect(),
        }
    }

    /// What is left of an arena without the positions from which a side can force play into `goal`.
    fn without(&self, arena: &[bool], goal: impl Fn(usize) -> bool, is_player: bool) -> Vec<bool> {
        let mut left: Vec<_> = (0..arena.len()).map(|n| arena[n] && !goal(n)).collect();
        loop {
            let before = left.clone();
            for n in (0..arena.len()).rev().filter(|&n| before[n]) {
                let mut stays = self.moves[n].iter().filter(|&&to| arena[to]).map(|&to| left[to]);
                left[n] = if self.is_players[n] == is_player {
                    stays.all(|it| it)
                } else {
                    stays.any(|it| it)
                };
            }
            if left == before {
                return left;
            }
        }
    }

    /// Zielonka's algorithm: where in an arena the player wins.
    fn wins(&self, arena: &[bool]) -> Vec<bool> {
        let within = (0..arena.len()).filter(|&n| arena[n]);
        let Some(top) = within.map(|n| self.priorities[n]).max() else { return arena.to_vec() };
        let favoured = top % 2 == 1;
        let rest = self.without(arena, |n| self.priorities[n] == top, favoured);
        let wins = self.wins(&rest);
        let is_others = |n: usize| rest[n] && wins[n] != favoured;
        if !(0..arena.len()).any(is_others) {
            return arena.iter().map(|&it| it && favoured).collect();
        }
        let rest = self.without(arena, is_others, !favoured);
        let wins = self.wins(&rest);
        (0..arena.len()).map(|n| if rest[n] { wins[n] } else { arena[n] && !favoured }).collect()
    }
}

/// The winner plays the table's best moves, and the loser any that does not lose in so many plies.
fn play_out(store: &Store, start: Position, winner: Side, random: &mut ChaCha8Rng) {
    let mut game = Game::from_position(start);
    while game.outcome().is_none() {
        let ranking = store.rank(game.position()).unwrap().unwrap();
        let lasting = ranking.moves.iter().filter(|it| it.value.plies().is_none()).map(|it| it.mv);
        let mut moves: Vec<_> = lasting.filter(|_| game.position().turn() != winner).collect();
        moves.extend(ranking.best_moves());
        game.play(*moves.choose(random).unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(winner), "{}", game.start());
}

#[test]
fn a_side_that_can_only_check_for_ever_has_lost() {
    let mut designer = Designer { random: ChaCha8Rng::seed_from_u64(20), only_steps: false };
    let (mut changed_games, mut games) = (0, 0);
    while changed_games < 8 {
        let text = designer.game(&[(2, 3), (2, 4), (3, 3), (4, 2)], &[1, 2, 2]);
        let variant =
            Variant::from_toml(&text).and_then(|it| it.with_rule("perpetual-check", "loss"));
        let Ok(variant) = variant else { continue };
        assert_eq!(variant.rules().perpetual_check, Sanction::Loss);
        let table = Table::whole(&variant).unwrap();
        let values =
            (table.cost().positions < 40_000).then(|| solve_plainly(variant.start(), 6000));
        let is_draw = |(_, value): &(_, Value)| *value == Value::DRAW;
        let Some(values) = values.flatten().filter(|it| it.iter().any(is_draw)) else { continue };
        let ((_folder, store), work) = (empty_store(), Work::new());
        if let Err(error) = store.solve(&table, &work) {
            assert!(error.to_string().contains("on the spot"), "{error}");
            continue;
        }
        let positions: Vec<_> = values.iter().map(|(position, _)| position.clone()).collect();
        let wins =
            Side::BOTH.map(|it| ParityGame::of(&positions, it).wins(&vec![true; values.len()]));
        let mut changed = 0;
        for (n, (position, plain)) in values.into_iter().enumerate() {
            let value = store.value(&position).unwrap().unwrap();
            let winner = Side::BOTH.into_iter().find(|side| wins[side.index()][n]);
            let result = match winner {
                Some(side) if side == position.turn() => Verdict::Win,
                Some(_) => Verdict::Loss,
                None => Verdict::Draw,
            };
            assert_eq!(
                (value.result(), value.plies()),
                (result, plain.plies()),
                "{position}\n{text}"
            );
            if let Some(winner) = winner.filter(|_| plain == Value::DRAW) {
                changed += 1;
                (changed < 30).then(|| play_out(&store, position, winner, &mut designer.random));
            }
        }
        store.verify(&table, &work).unwrap_or_else(|error| panic!("{error}\n{text}"));
        store.verify_sample(&table, 200, 0, &work).unwrap();
        (changed_games, games) = (changed_games + usize::from(changed > 0), games + 1);
        assert!(games < 400, "only {changed_games} games have a loss by perpetual check");
    }
}
