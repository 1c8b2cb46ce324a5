//! Keeps prepared art for the next deck that needs it, within a bound on memory.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock},
};

use rustc_hash::FxHashMap;

use super::Drawn;
use crate::base::{Result, locked};

const MOST_BYTES: usize = 128 << 20;

/// Shared by everyone who asks for the same art, so that only the first prepares it.
type Slot = Arc<OnceLock<Result<Drawn>>>;

#[derive(Default)]
pub(crate) struct Cache(Mutex<Shelves>);

#[derive(Default)]
struct Shelves {
    /// With each slot, whether it has been asked for since it last came up for eviction.
    slots: FxHashMap<u64, (Slot, bool)>,
    /// Keys and weights, oldest first.
    queue: VecDeque<(u64, usize)>,
    bytes: usize,
}

impl Cache {
    pub(super) fn get_or_draw(&self, key: u64, draw: impl FnOnce() -> Result<Drawn>) -> Result<Drawn> {
        let shelves = || locked(&self.0);
        let slot = shelves().slots.entry(key).and_modify(|entry| entry.1 = true).or_default().0.clone();
        let mut is_new = false;
        let drawn = slot.get_or_init(|| {
            is_new = true;
            draw()
        });
        match drawn {
            Ok(drawn) if is_new => shelves().admit(key, drawn.face.art.weight()),
            // The cause may be mended by the next time.
            Err(_) => drop(shelves().slots.remove(&key)),
            Ok(_) => {}
        }
        drawn.clone()
    }
}

impl Shelves {
    /// Evicts the oldest art, giving a second chance to any that is still in demand.
    fn admit(&mut self, key: u64, weight: usize) {
        self.queue.push_back((key, weight));
        self.bytes += weight;
        while self.bytes > MOST_BYTES
            && let Some((key, weight)) = self.queue.pop_front()
        {
            if self.slots.get_mut(&key).is_some_and(|entry| std::mem::take(&mut entry.1)) {
                self.queue.push_back((key, weight));
            } else {
                self.slots.remove(&key);
                self.bytes -= weight;
            }
        }
    }
}
