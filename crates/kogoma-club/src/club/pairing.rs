//! Who plays whom, and on which side.

use std::collections::HashMap;

use super::PupilId;
use super::tournament::{GameResult, System, Tournament};

/// Sente, then gote.
type Pair = [PupilId; 2];

/// How many choices a search for a round may try before it gives up a wish.
const BUDGET: u32 = 2000;

/// What has gone before. A void game is as if it had not been played.
pub(super) struct Pairer<'a> {
    tournament: &'a Tournament,
    /// By the lower number and the higher: how often they met, and in which round last.
    meetings: HashMap<Pair, (u32, u32)>,
    /// Even games as sente less those as gote, and the same for the last game alone.
    leans: HashMap<PupilId, (i32, i32)>,
}

impl<'a> Pairer<'a> {
    pub fn new(tournament: &'a Tournament) -> Self {
        let mut pairer = Self { tournament, meetings: HashMap::new(), leans: HashMap::new() };
        for pairing in tournament.pairings.iter().filter(|it| it.result != Some(GameResult::Void)) {
            let [sente, gote] = pairing.pupils;
            let met = pairer.meetings.entry([sente.min(gote), sente.max(gote)]).or_default();
            *met = (met.0 + 1, pairing.round);
            if pairing.handicap.is_none() {
                for (id, step) in [(sente, 1), (gote, -1)] {
                    let lean = pairer.leans.entry(id).or_default();
                    *lean = (lean.0 + step, step);
                }
            }
        }
        pairer
    }

    /// A whole round for those who are here.
    pub fn round(&self, here: &[PupilId]) -> Vec<Pair> {
        let pairs =
            if self.most_meetings().is_some() { self.circle(here) } else { self.by_rank(here) };
        pairs.into_iter().map(|pair| self.with_sides(pair)).collect()
    }

    /// Such games as can be made among those whom the round has left out.
    pub fn stragglers(&self, idle: &[PupilId]) -> Vec<Pair> {
        let pairs = greedily(idle, |a, b| self.is_fresh(a, b));
        pairs.into_iter().map(|pair| self.with_sides(pair)).collect()
    }

    pub fn any_may_meet(&self, here: &[PupilId]) -> bool {
        let may_meet = |a, b| self.most_meetings().is_none_or(|most| self.met(a, b).0 < most);
        !greedily(here, may_meet).is_empty()
    }

    /// Only a round robin comes to an end by itself.
    fn most_meetings(&self) -> Option<u32> {
        match self.tournament.system {
            System::RoundRobin => Some(1),
            System::DoubleRoundRobin => Some(2),
            System::Swiss | System::Ladder => None,
        }
    }

    fn met(&self, a: PupilId, b: PupilId) -> (u32, u32) {
        self.meetings.get(&[a.min(b), a.max(b)]).copied().unwrap_or_default()
    }

    fn lean(&self, id: PupilId) -> (i32, i32) {
        self.leans.get(&id).copied().unwrap_or_default()
    }

    /// Whether the system would have these two meet now.
    fn is_fresh(&self, a: PupilId, b: PupilId) -> bool {
        match self.tournament.system {
            System::Ladder => self.is_rested(a, b),
            _ => self.met(a, b).0 < self.most_meetings().unwrap_or(1),
        }
    }

    fn is_rested(&self, a: PupilId, b: PupilId) -> bool {
        let (count, round) = self.met(a, b);
        count == 0 || round < self.tournament.round
    }

    /// The circle method, which needs no more rounds than it must. After absences and latecomers
    /// it takes the turn of the circle that has the most games left, and fills that up.
    fn circle(&self, here: &[PupilId]) -> Vec<Pair> {
        let entrants = &self.tournament.entrants;
        let spokes = (entrants.len() - 1) | 1;
        let turn = |turn: usize| {
            let opposite = |i: usize| Some((turn + spokes - i) % spokes).filter(|&j| j != i);
            let places = (0..spokes).map(|i| (i, opposite(i).unwrap_or(spokes)));
            let pairs = places.filter(|(i, j)| i < j);
            let mut pairs: Vec<Pair> = pairs
                .filter_map(|(i, j)| Some([entrants[i], *entrants.get(j)?]))
                .filter(|&[a, b]| here.contains(&a) && here.contains(&b) && self.is_fresh(a, b))
                .collect();
            let rest = here.iter().copied().filter(|id| !pairs.as_flattened().contains(id));
            let rest: Vec<_> = rest.collect();
            let own = pairs.len();
            pairs.extend(greedily(&rest, |a, b| self.is_fresh(a, b)));
            let repeats: u32 = pairs.iter().map(|&[a, b]| self.met(a, b).0).sum();
            ((usize::MAX - pairs.len(), usize::MAX - own, repeats), pairs)
        };
        (0..spokes).map(turn).min_by_key(|(cost, _)| *cost).map(|it| it.1).unwrap_or_default()
    }

    /// Pairs neighbours in the standings. It gives up its wishes one by one, until a round can be
    /// made: first even sides, then new opponents.
    fn by_rank(&self, here: &[PupilId]) -> Vec<Pair> {
        let mut ranked = self.tournament.ranking();
        ranked.retain(|id| here.contains(id));
        let byes = |id| self.tournament.byes.iter().filter(|bye| bye.1 == id).count();
        let fewest = ranked.iter().map(|&id| byes(id)).min();
        let fields: Vec<Vec<PupilId>> = if ranked.len().is_multiple_of(2) {
            vec![ranked]
        } else {
            let resting = ranked.iter().rev().filter(|&&id| Some(byes(id)) == fewest);
            resting.map(|out| ranked.iter().copied().filter(|id| id != out).collect()).collect()
        };
        let stays_within = |most: i32, a, b| {
            let (a, b) = (self.lean(a).0, self.lean(b).0);
            a.min(b) < most && a.max(b) > -most
        };
        let wishes: [&dyn Fn(PupilId, PupilId) -> bool; 5] = [
            &|a, b| self.is_fresh(a, b) && stays_within(1, a, b),
            &|a, b| self.is_fresh(a, b) && stays_within(2, a, b),
            &|a, b| self.is_fresh(a, b),
            &|a, b| self.is_rested(a, b),
            &|_, _| true,
        ];
        let granting = |wish| {
            let mut budget = BUDGET;
            fields.iter().find_map(|field| wholly(field, wish, &mut budget))
        };
        wishes.into_iter().find_map(granting).unwrap_or_default()
    }

    fn with_sides(&self, [a, b]: Pair) -> Pair {
        let place = |id| self.tournament.entrants.iter().position(|&it| it == id).unwrap_or(0);
        let is_first_sente = if self.most_meetings().is_some() {
            // By the parity of their places, everybody's sides differ by one at most in the end.
            let is_odd = (place(a) + place(b) + self.met(a, b).0 as usize) % 2 == 1;
            is_odd == (place(a) < place(b))
        } else {
            self.lean(a) <= self.lean(b)
        };
        if is_first_sente { [a, b] } else { [b, a] }
    }
}

/// Gives each in turn the first partner who suits, if there is one.
fn greedily(field: &[PupilId], suits: impl Fn(PupilId, PupilId) -> bool) -> Vec<Pair> {
    let (mut waiting, mut pairs) = (Vec::new(), Vec::new());
    for &id in field {
        match waiting.iter().position(|&other| suits(other, id)) {
            Some(index) => pairs.push([waiting.remove(index), id]),
            None => waiting.push(id),
        }
    }
    pairs
}

/// Pairs everybody, each with the nearest partner who leaves the rest able to pair.
fn wholly(
    field: &[PupilId],
    suits: &dyn Fn(PupilId, PupilId) -> bool,
    budget: &mut u32,
) -> Option<Vec<Pair>> {
    let Some((&first, rest)) = field.split_first() else { return Some(Vec::new()) };
    for (index, &partner) in rest.iter().enumerate().filter(|&(_, &id)| suits(first, id)) {
        *budget = budget.checked_sub(1)?;
        if let Some(mut pairs) =
            wholly(&[&rest[..index], &rest[index + 1..]].concat(), suits, budget)
        {
            pairs.insert(0, [first, partner]);
            return Some(pairs);
        }
    }
    None
}
