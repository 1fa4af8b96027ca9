//! Keeps unpacked blocks in memory, up to a budget that all tables share.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, RwLock, Weak};

use crate::Value;
use crate::container::{BLOCK_ENTRIES, Block, Failure, Reader};

type Slots = [RwLock<Option<Block>>];

/// The blocks in memory, oldest first.
pub(super) struct Budget {
    limit: usize,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    bytes: usize,
    blocks: VecDeque<(Weak<Slots>, usize, usize)>,
}

impl Budget {
    pub fn new(limit: usize) -> Self {
        Self { limit, held: Mutex::default() }
    }

    /// Counts a new block, and drops the oldest ones until all fit.
    fn admit(&self, slots: &Arc<Slots>, number: usize, bytes: usize) {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        held.bytes += bytes;
        held.blocks.push_back((Arc::downgrade(slots), number, bytes));
        while held.bytes > self.limit
            && let Some((slots, number, bytes)) = held.blocks.pop_front()
        {
            held.bytes -= bytes;
            if let Some(slots) = slots.upgrade() {
                *slots[number].write().unwrap_or_else(PoisonError::into_inner) = None;
            }
        }
    }
}

/// A file with a lock for each block, so that threads seldom meet.
pub(super) struct CachedFile {
    reader: Reader,
    slots: Arc<Slots>,
}

impl CachedFile {
    pub fn new(reader: Reader) -> Self {
        Self { slots: (0..reader.blocks()).map(|_| RwLock::default()).collect(), reader }
    }

    /// Unpacks blocks from the start, as many as the budget holds.
    pub fn preload(&self, budget: &Budget) -> Result<(), Failure> {
        let blocks = self.reader.blocks().min(budget.limit / BLOCK_ENTRIES) as u64;
        (0..blocks).try_for_each(|n| self.value(n * BLOCK_ENTRIES as u64, budget).map(drop))
    }

    pub fn value(&self, entry: u64, budget: &Budget) -> Result<Value, Failure> {
        let per_block = BLOCK_ENTRIES as u64;
        let (number, within) = ((entry / per_block) as usize, (entry % per_block) as usize);
        let slot = &self.slots[number];
        if let Some(block) = &*slot.read().unwrap_or_else(PoisonError::into_inner) {
            return Ok(Value::from_code(block.code(within)));
        }
        let block = self.reader.block(number)?;
        let (code, bytes) = (block.code(within), block.bytes());
        let is_new = slot.write().unwrap_or_else(PoisonError::into_inner).replace(block).is_none();
        if is_new {
            budget.admit(&self.slots, number, bytes);
        }
        Ok(Value::from_code(code))
    }
}
