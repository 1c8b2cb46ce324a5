//! The record, kept with an order's files, of what they were made from.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Result, Staged, host::Host};

const FILE: &str = ".rondel/order.json";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Stamp {
    /// Its spec's fingerprint.
    pub inputs: u64,
    pub cards: usize,
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
    pub printing: Vec<String>,
}

impl Stamp {
    pub(super) fn read(folder: &Path, host: &Host) -> Option<Self> {
        serde_json::from_slice(&host.files.read_exactly(&folder.join(FILE)).ok()?).ok()
    }

    pub(super) fn add_to(&self, staged: &Staged) -> Result<()> {
        staged.add(FILE, &serde_json::to_vec(self).unwrap_or_default())
    }
}
