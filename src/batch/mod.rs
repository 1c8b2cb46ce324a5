//! Many decks in one run. Each order succeeds or fails alone, and none is made twice.

mod orders;
mod report;
mod shard;
mod stamp;

use std::{
    path::Path,
    sync::{Mutex, PoisonError},
    time::Instant,
};

pub(crate) use orders::{Order, read};
pub(crate) use report::{Outcome, Status, write_report};
pub(crate) use shard::Shard;
use stamp::Stamp;

use crate::{
    base::{Diagnostic, Result},
    output::{self, Output, Stale},
    pipeline::{DECK_JOB, Deck, Studio},
    source::Cache,
    spec::Values,
};

/// What all the orders of a run share.
pub(crate) struct Batch<'a> {
    pub out: &'a Path,
    /// Options that apply to every order, over its own.
    pub flags: &'a Values,
    pub is_dry_run: bool,
    pub zip: bool,
    pub cache: Cache,
}

impl Batch<'_> {
    pub(crate) fn fulfil(&self, order: &Order) -> Outcome {
        let start = Instant::now();
        let (status, stamp, error) = match self.attempt(order) {
            Ok((status, stamp)) => (status, stamp, None),
            Err(error) => (Status::Failed, Stamp::default(), Some(error)),
        };
        let Stamp { cards, files, warnings, notes, .. } = stamp;
        let seconds = (start.elapsed().as_secs_f64() * 1e3).round() / 1e3;
        Outcome {
            id: order.id.clone(),
            place: order.place.clone(),
            status,
            cards,
            seconds,
            files,
            warnings,
            notes,
            error,
        }
    }

    fn attempt(&self, order: &Order) -> Result<(Status, Stamp)> {
        let spec = order.spec(self.flags)?;
        let folder = self.out.join(&order.id);
        if folder.is_symlink() {
            let error = Diagnostic::new("this is a link, which could lead out of the output folder")
                .at(folder.display());
            return Err(error.hint("remove it, or change the order's id"));
        }
        let inputs = stamp::inputs(&spec, self.zip)?;
        if let Some(stamp) =
            Stamp::read(&folder).filter(|stamp| stamp.inputs == inputs && output::is_whole(&folder, DECK_JOB))
        {
            return Ok((Status::Unchanged, stamp));
        }
        let studio = Studio::silent(&self.cache);
        let mut deck = Deck::plan(&spec, studio)?;
        // Only a full layout can tell whether a strict order will raise a warning.
        if !self.is_dry_run || deck.setup.settings.strict {
            deck = deck.finish(studio)?;
        } else {
            deck.try_one_card()?;
        }
        let stamp = Stamp {
            inputs,
            cards: deck.cards.len(),
            files: Vec::new(),
            warnings: deck.warnings.clone(),
            notes: deck.notes.clone(),
        };
        if self.is_dry_run {
            Ok((Status::Checked, stamp))
        } else {
            Ok((Status::Done, self.write(&deck, &order.id, stamp)?))
        }
    }

    fn write(&self, deck: &Deck, id: &str, mut stamp: Stamp) -> Result<Stamp> {
        let folder = self.out.join(id);
        let (output, files) = (Output::open(&folder)?, Mutex::new(Vec::new()));
        let keep = |name: &str, content: Vec<u8>| {
            output.add(name, &content)?;
            files
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push((name.to_owned(), if self.zip { content } else { Vec::new() }));
            Ok(())
        };
        deck.render(&folder, &keep, &|_, _| {})?;
        let files = files.into_inner().unwrap_or_else(PoisonError::into_inner);
        stamp.files = files.iter().map(|(name, _)| format!("{id}/{name}")).collect();
        if self.zip {
            output.add(&format!("{id}.zip"), &output::zip(&files)?)?;
            stamp.files.push(format!("{id}/{id}.zip"));
        }
        stamp.files.sort_unstable();
        stamp.add_to(&output)?;
        stamp.warnings.extend(output.commit(DECK_JOB, Stale::Remove)?.1);
        Ok(stamp)
    }
}
