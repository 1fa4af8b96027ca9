//! The transposition table. It starts small, grows to its limit, and then forgets cheap work.

use super::hand::{Hand, Id};
use super::value::{NEVER, Value};

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    key: u64,
    hand: Hand,
    /// Zero while no search of the position itself has left numbers.
    proof: u32,
    disproof: u32,
    /// A mate takes at most so many plies with this hand or more.
    at_most: u16,
    /// A mate takes at least so many plies with this hand or less.
    at_least: u16,
    /// The least depth at which it was met.
    depth: u16,
    /// The nodes spent on it, saturating. Zero marks an empty slot.
    work: u16,
}

/// What the table holds on an undecided position.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) proof: u32,
    pub(super) disproof: u32,
    pub(super) depth: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Lookup {
    Decided(Value),
    Visited(Visit),
    /// With lower bounds on its numbers, from other hands.
    New([u32; 2]),
}

/// Open addressing by the key alone, so that all hands of one board lie in one run.
pub(super) struct Table {
    entries: Vec<Entry>,
    used: usize,
    most: usize,
}

impl Table {
    const FIRST_SIZE: usize = 1 << 12;

    pub(super) fn new(mebibytes: usize) -> Self {
        let most = (mebibytes.max(1).saturating_mul(1 << 20) / size_of::<Entry>()).min(1 << 31);
        Self { entries: vec![Entry::default(); Self::FIRST_SIZE], used: 0, most }
    }

    /// An empty table that may grow to an eighth of this one's limit.
    pub(super) fn lesser(&self) -> Self {
        Self::new((self.most * size_of::<Entry>()) >> 23)
    }

    fn home(&self, key: u64) -> usize {
        (((key >> 32) * self.entries.len() as u64) >> 32) as usize
    }

    fn next(&self, slot: usize) -> usize {
        if slot + 1 == self.entries.len() { 0 } else { slot + 1 }
    }

    /// Starts to load the position's run, so that several loads overlap.
    #[inline(always)]
    pub(super) fn touch(&self, id: Id) {
        std::hint::black_box(self.entries[self.home(id.key)].work);
    }

    /// What is known of a mate within `horizon` plies.
    pub(super) fn get(&self, id: Id, horizon: u16) -> Lookup {
        let (mut slot, mut visit) = (self.home(id.key), None);
        let (mut proof, mut disproof) = (0, 0);
        let mut quickest: Option<&Entry> = None;
        while let entry @ Entry { work: 1.., .. } = &self.entries[slot] {
            slot = self.next(slot);
            if entry.key != id.key {
                continue;
            }
            if entry.hand.covers(id.hand) {
                if horizon < entry.at_least {
                    return Lookup::Decided(Value::safe(entry.hand, entry.at_least));
                }
                proof = proof.max(entry.proof);
            }
            if id.hand.covers(entry.hand) {
                if entry.at_most <= quickest.map_or(horizon, |best| best.at_most) {
                    quickest = Some(entry);
                }
                disproof = disproof.max(entry.disproof);
            }
            if entry.hand == id.hand && entry.proof > 0 {
                visit = Some(Visit {
                    proof: entry.proof,
                    disproof: entry.disproof,
                    depth: entry.depth,
                });
            }
        }
        match (quickest, visit) {
            (Some(entry), _) => {
                Lookup::Decided(Value::Mate { hand: entry.hand, plies: entry.at_most })
            }
            (None, Some(visit)) => Lookup::Visited(visit),
            (None, None) => Lookup::New([proof, disproof]),
        }
    }

    /// `value` must not rest on the path.
    pub(super) fn put(&mut self, id: Id, value: Value, depth: u16, work: u64) {
        if self.used * 2 > self.entries.len() {
            self.make_room();
        }
        let hand = match value {
            Value::Open { .. } => id.hand,
            Value::Mate { hand, .. } | Value::Safe { hand, .. } => hand,
        };
        let slot = self.slot(id.key, hand);
        let entry = &mut self.entries[slot];
        if entry.work == 0 {
            *entry = Entry { key: id.key, hand, at_most: NEVER, depth: NEVER, ..Entry::default() };
            self.used += 1;
        }
        entry.work = entry.work.saturating_add(work.clamp(1, u16::MAX.into()) as u16);
        entry.depth = entry.depth.min(depth);
        (entry.proof, entry.disproof) = (0, 0);
        match value {
            Value::Open { proof, disproof } => (entry.proof, entry.disproof) = (proof, disproof),
            Value::Mate { plies, .. } => entry.at_most = entry.at_most.min(plies),
            Value::Safe { plies, .. } => entry.at_least = entry.at_least.max(plies),
        }
    }

    /// The slot that holds this entry, or the empty one where it belongs.
    fn slot(&self, key: u64, hand: Hand) -> usize {
        let mut slot = self.home(key);
        while let entry @ Entry { work: 1.., .. } = &self.entries[slot]
            && (entry.key, entry.hand) != (key, hand)
        {
            slot = self.next(slot);
        }
        slot
    }

    #[cold]
    fn make_room(&mut self) {
        if self.entries.len() < self.most {
            let larger = vec![Entry::default(); (self.entries.len() * 4).min(self.most)];
            for entry in std::mem::replace(&mut self.entries, larger) {
                self.settle(entry);
            }
        } else {
            self.forget();
        }
    }

    /// Drops the half of the entries that is cheapest to find again, keeping mates longer: the
    /// line has to be read from them.
    fn forget(&mut self) {
        let worth =
            |entry: &Entry| entry.work.ilog2() as usize + 4 * usize::from(entry.at_most < NEVER);
        let mut counts = [0; 20];
        self.entries
            .iter()
            .filter(|entry| entry.work > 0)
            .for_each(|entry| counts[worth(entry)] += 1);
        let (mut cut, mut quota) = (0, self.used / 2);
        while counts[cut] < quota {
            quota -= counts[cut];
            cut += 1;
        }
        // Begin after an empty slot, so that each run is closed up from its start.
        let mut slot = self.entries.iter().position(|entry| entry.work == 0).unwrap_or(0);
        for _ in 0..self.entries.len() {
            slot = self.next(slot);
            let entry = std::mem::take(&mut self.entries[slot]);
            if entry.work == 0 {
                continue;
            }
            if worth(&entry) < cut || worth(&entry) == cut && quota > 0 {
                quota -= usize::from(worth(&entry) == cut);
                self.used -= 1;
            } else {
                self.settle(entry);
            }
        }
    }

    fn settle(&mut self, entry: Entry) {
        if entry.work > 0 {
            let slot = self.slot(entry.key, entry.hand);
            self.entries[slot] = entry;
        }
    }
}
