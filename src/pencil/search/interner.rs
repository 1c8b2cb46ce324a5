//! Numbers byte strings. There are tens of millions, so they share one allocation.

use std::hash::Hasher;

use rustc_hash::FxHasher;

pub(super) struct Interner {
    bytes: Vec<u8>,
    /// Where each string starts, and then where the last one ends.
    starts: Vec<usize>,
    /// Open addressing: a hash and a number plus one, or zeros when free.
    slots: Vec<(u32, u32)>,
}

impl Default for Interner {
    fn default() -> Self {
        Self { bytes: Vec::new(), starts: vec![0], slots: vec![(0, 0); 256] }
    }
}

impl Interner {
    /// The number of `string`. A new one gets the next number, counting from 0.
    pub(super) fn number(&mut self, string: &[u8]) -> u32 {
        let mut hasher = FxHasher::default();
        hasher.write(string);
        let hash = hasher.finish() as u32;
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while let (found, taken @ 1..) = self.slots[slot] {
            if found == hash && self.get(taken - 1) == string {
                return taken - 1;
            }
            slot = (slot + 1) & mask;
        }
        let number = self.starts.len() as u32 - 1;
        self.slots[slot] = (hash, number + 1);
        self.bytes.extend_from_slice(string);
        self.starts.push(self.bytes.len());
        if self.is_fuller_than(0.75) {
            self.grow();
        }
        number
    }

    pub(super) fn get(&self, number: u32) -> &[u8] {
        &self.bytes[self.starts[number as usize]..self.starts[number as usize + 1]]
    }

    /// Counts the next growth ahead of time, so that it cannot jump over a memory cap.
    pub(super) fn memory(&self) -> usize {
        let copies = if self.is_fuller_than(0.74) { 3 } else { 1 };
        self.bytes.len() + size_of_val(&self.starts[..]) + copies * size_of_val(&self.slots[..])
    }

    fn is_fuller_than(&self, share: f64) -> bool {
        self.starts.len() as f64 > self.slots.len() as f64 * share
    }

    fn grow(&mut self) {
        let mut slots = vec![(0, 0); self.slots.len() * 2];
        let mask = slots.len() - 1;
        for &entry in self.slots.iter().filter(|entry| entry.1 != 0) {
            let mut slot = entry.0 as usize & mask;
            while slots[slot].1 != 0 {
                slot = (slot + 1) & mask;
            }
            slots[slot] = entry;
        }
        self.slots = slots;
    }
}
