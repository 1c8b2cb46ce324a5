//! What Rondel stores: deck.toml, presets and layout.json, and the safe writing of any file.

pub(crate) mod deck_file;
pub(crate) mod layout;
mod manifest;
pub(crate) mod output;
pub(crate) mod preset;
pub(crate) mod style_file;
pub(crate) mod toml_file;

pub(crate) use deck_file::DeckFile;
pub(crate) use layout::Layout;
pub(crate) use output::{Output, Stale};

use crate::base::{Result, problem};

pub(crate) const DECK_FILE: &str = "deck.toml";
pub(crate) const LAYOUT_FILE: &str = "layout.json";
/// The list of an editor's project.
pub(crate) const LIST_FILE: &str = "symbols.csv";

/// Refuses a stored file of a later format than `known`.
pub(crate) fn check_version(found: u64, known: u64) -> Result<()> {
    if found > known { Err(problem!("file-too-new", found, known)) } else { Ok(()) }
}
