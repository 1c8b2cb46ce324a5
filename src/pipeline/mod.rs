//! From a spec to files: configuration, symbols, layouts, frames, sheets, formats.

mod choose;
mod edit;
mod extras;
mod layout;
mod render;
mod reopen;
mod setup;
mod stock;
mod summary;
#[cfg(test)]
mod tests;
mod warnings;

use std::path::Path;

pub(crate) use choose::{configuration, next_size};
pub(crate) use edit::trial_setup;
pub(crate) use setup::Setup;

use crate::{
    base::{Diagnostic, Result},
    deal::{Card, Symbol},
    game::Game,
    output::{Output, Stale},
    source::{Cache, Recipe},
    spec::{
        LAYOUT_FILE, Spec, Value, Values,
        saved::{self, Saved},
    },
};

/// The name under which the output folder knows a deck's files.
pub(crate) const DECK_JOB: &str = "deck";

/// A deck that has been verified and laid out, ready to be written in any format.
pub struct Deck {
    /// The options in force, as typed.
    pub(crate) values: Values,
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    /// The symbols in use, as given and as drawn.
    pub(crate) recipes: Vec<Recipe>,
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) cards: Vec<Card>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// What the user may not expect, but that is no fault.
    pub(crate) notes: Vec<Diagnostic>,
    /// The cards that are still to be laid out.
    pending: Vec<usize>,
}

/// A part of the work, as told to a progress callback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Reading and drawing symbols.
    Symbols,
    /// Laying out cards.
    Layout,
    /// Writing one file a card.
    Files,
}

/// What [`Deck::save`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The files' paths from the folder, with `/` between their parts.
    pub files: Vec<String>,
    /// About files of an earlier deck that had been edited.
    pub warnings: Vec<Diagnostic>,
}

/// What the making of one deck shares with others.
#[derive(Clone, Copy)]
pub(crate) struct Studio<'a> {
    pub cache: &'a Cache,
    /// Told, from any thread, that one of so many steps of a stage is done.
    pub progress: &'a (dyn Fn(Stage, usize) + Sync),
}

impl<'a> Studio<'a> {
    pub(crate) fn silent(cache: &'a Cache) -> Self {
        Self { cache, progress: &|_, _| {} }
    }
}

impl Deck {
    /// Reads the symbols, verifies the game and lays out every card, on rayon's current thread pool.
    ///
    /// # Errors
    /// If the source cannot be read or the options cannot be met, or on any warning when `strict` is set.
    pub fn new(spec: &Spec) -> Result<Self> {
        Self::new_with_progress(spec, |_, _| {})
    }

    /// Like [`new`](Self::new). `progress` is told, from any thread, each time one of a stage's so many steps is done.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn new_with_progress(spec: &Spec, progress: impl Fn(Stage, usize) + Sync) -> Result<Self> {
        Self::make(spec, Studio { cache: &Cache::default(), progress: &progress })
    }

    pub(crate) fn make(spec: &Spec, studio: Studio) -> Result<Self> {
        Self::plan(spec, studio)?.finish(studio)
    }

    /// Everything short of laying out the cards.
    pub(crate) fn plan(spec: &Spec, studio: Studio) -> Result<Self> {
        let mut deck = match spec.saved_layout() {
            Some(path) => reopen::reopen(spec, path, studio)?,
            None => choose::choose(spec, studio)?,
        };
        deck.check_choice_of_cards()?;
        deck.setup.rules.check_room(deck.per_card())?;
        deck.check_extras()?;
        deck.warnings.extend(warnings::before_layout(&deck));
        Ok(deck)
    }

    pub(crate) fn finish(mut self, studio: Studio) -> Result<Self> {
        self.lay_out(studio)?;
        self.warnings.extend(warnings::after_layout(&self));
        if self.setup.settings.strict && !self.warnings.is_empty() {
            let error = Diagnostic::together("with --strict, each warning is an error", &self.warnings);
            return Err(error.hint("mend them, or leave out --strict"));
        }
        Ok(self)
    }

    /// The names of the symbols on each card.
    pub fn cards(&self) -> Vec<Vec<&str>> {
        let names =
            |card: &Card| card.slots.iter().map(|slot| self.symbols[slot.symbol].name.as_str()).collect();
        self.cards.iter().map(names).collect()
    }

    /// What should be looked at before paper is used.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The most symbols on a card.
    pub(crate) fn per_card(&self) -> usize {
        self.cards.iter().map(|card| card.slots.len()).max().unwrap_or(0)
    }

    /// layout.json, for a file that will lie in `folder`.
    pub(crate) fn layout_json(&self, folder: &Path) -> String {
        // These two have defaults that depend on other options, and the cards depend on them.
        let mut values = self.values.clone();
        for (name, text) in [
            ("gap", format!("{}mm", self.setup.rules.gap)),
            ("shape", self.setup.rules.shape.kind.to_string()),
        ] {
            values.entry(name).or_insert_with(|| Value::new(&text, folder));
        }
        Saved {
            artwork: saved::artwork(&values),
            values,
            game: self.game,
            recipes: self.recipes.clone(),
            cards: self.cards.clone(),
        }
        .to_json(folder)
    }

    /// Writes [`files`](Self::files) into `folder`, all or none.
    ///
    /// # Errors
    /// If the folder cannot be written to, or if a file that Rondel did not make is in the way.
    pub fn save(&self, folder: impl AsRef<Path>) -> Result<Written> {
        self.save_with_progress(folder, |_, _| {})
    }

    /// Like [`save`](Self::save), with `progress` as in [`new_with_progress`](Self::new_with_progress).
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn save_with_progress(
        &self,
        folder: impl AsRef<Path>,
        progress: impl Fn(Stage, usize) + Sync,
    ) -> Result<Written> {
        let folder = folder.as_ref();
        let output = Output::open(folder)?;
        self.render(folder, &|name, content| output.add(name, &content), &progress)?;
        // Files in other formats still show this very deck, if its layout is what it was.
        let stale = if output.is_unchanged(LAYOUT_FILE) { Stale::Keep } else { Stale::Remove };
        output.commit(DECK_JOB, stale).map(|(files, warnings)| Written { files, warnings })
    }
}

/// The results, or the first error in order, which does not depend on the number of threads.
fn in_order<T>(results: Vec<Result<T>>) -> Result<Vec<T>> {
    results.into_iter().collect()
}
