//! The changes that the page can ask for, and those among them that concern options and cards.

use std::collections::BTreeMap;

use kurbo::Point;
use serde::Deserialize;

use super::{
    draft::{Draft, is_kept},
    store::{OTHER_FILES, Store},
    upload::Upload,
};
use crate::{
    base::{Diagnostic, Result, unknown_choice},
    pack::Pose,
    pipeline::{Deck, Studio},
    source::files,
    spec::{Definition, Value, preset},
};

/// Symbols go by name, and cards count from 0.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Edit {
    Undo,
    Redo,
    /// Sets options, or with `null` takes them back.
    Set {
        values: BTreeMap<String, Option<String>>,
    },
    /// Makes an uploaded picture the `back` or the `background`.
    Cover {
        option: String,
        upload: u64,
    },
    /// Starts again from a built-in theme.
    Theme {
        name: String,
    },
    Add {
        #[serde(default)]
        uploads: Vec<u64>,
        #[serde(default)]
        words: Vec<String>,
    },
    Rename {
        symbol: String,
        name: String,
    },
    Remove {
        symbol: String,
    },
    /// Moves a symbol to the front, so that the deck has it.
    Use {
        symbol: String,
    },
    /// With an uploaded picture, or else a word.
    Replace {
        symbol: String,
        upload: Option<u64>,
        word: Option<String>,
    },
    Cut {
        symbol: String,
        cut: String,
        crop: Option<String>,
    },
    Card {
        card: usize,
        change: CardChange,
    },
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum CardChange {
    /// Lays out anew all that is not pinned.
    Again,
    Pin {
        symbol: String,
        x: f64,
        y: f64,
        angle: f64,
        size: f64,
    },
    Unpin {
        symbol: String,
    },
}

pub(super) fn set(
    draft: &mut Draft,
    values: &BTreeMap<String, Option<String>>,
    folder: &std::path::Path,
) -> Result<()> {
    for (name, text) in values {
        let option = Definition::find(name)?;
        match text.as_deref().map(str::trim).filter(|text| !text.is_empty()) {
            Some(text) => {
                let value = Value::new(text, folder);
                check(option, &value).map_err(|error| error.at(option.name))?;
                if option.name == "preset" {
                    give_way_to_preset(draft, &value)?;
                }
                draft.values.insert(option.name, value);
            }
            None => drop(draft.values.remove(option.name)),
        }
    }
    Ok(())
}

/// A request may not name a file: it could be any on this computer.
fn check(option: &Definition, value: &Value) -> Result<()> {
    if option.name == "preset" && !preset::names().contains(&value.text.as_str()) {
        return Err(unknown_choice(&value.text, preset::names()));
    }
    if !is_kept(option) || (option.examine)(value)?.is_some() {
        return Err(Diagnostic::new("the editor takes no file name, and no option about a single run")
            .hint("give it as a flag when you start rondel web or rondel make"));
    }
    Ok(())
}

/// An option beats a preset, so choosing one takes back the options that would hide it.
fn give_way_to_preset(draft: &mut Draft, name: &Value) -> Result<()> {
    let alone = Draft { values: [("preset", name.clone())].into(), ..Draft::default() }.resolved()?;
    draft.values.retain(|name, _| !alone.contains_key(name));
    Ok(())
}

pub(super) fn cover(draft: &mut Draft, option: &str, upload: &Upload, store: &mut Store) -> Result<()> {
    let covers = ["back", "background"];
    let option =
        covers.into_iter().find(|name| *name == option).ok_or_else(|| unknown_choice(option, covers))?;
    let path = store.file(OTHER_FILES, &upload.name, &upload.picture()?.faces[0].origin.read()?)?;
    draft.values.insert(option, Value::new(&files::relative(&path, store.folder), store.folder));
    Ok(())
}

pub(super) fn change_card(deck: &Deck, index: usize, change: &CardChange, studio: Studio) -> Result<Deck> {
    let mut card = deck.cards.get(index).cloned().ok_or_else(|| Diagnostic::new("there is no such card"))?;
    let place = |name: &str| {
        let found = card.slots.iter().position(|slot| deck.symbols[slot.symbol].name == name);
        found.ok_or_else(|| Diagnostic::new(format!("\"{name}\" is not on this card")))
    };
    match change {
        CardChange::Again => card.rolls = card.rolls.wrapping_add(1),
        &CardChange::Pin { ref symbol, x, y, angle, size } => {
            if [x, y, angle, size].iter().any(|number| number.abs() > 1e4) {
                return Err(Diagnostic::new("this place is far outside the card"));
            }
            let slot = place(symbol)?;
            card.slots[slot].pose = Pose { centre: Point::new(x, y), angle, size };
            card.slots[slot].pinned = true;
        }
        CardChange::Unpin { symbol } => {
            let slot = place(symbol)?;
            card.slots[slot].pinned = false;
        }
    }
    deck.with_card(index, card, matches!(change, CardChange::Again), studio)
}
