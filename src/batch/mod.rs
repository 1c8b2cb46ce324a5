//! Many decks in one run. Each order succeeds or fails alone, and none is made twice.

mod orders;
mod report;
mod shard;
mod stamp;

use std::{path::Path, sync::Mutex, time::Instant};

pub(crate) use orders::{Order, read};
pub(crate) use report::{Outcome, Status, write_report};
pub(crate) use shard::Shard;
use stamp::Stamp;

use crate::{
    base::{Diagnostic, Result, locked},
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
            Err(error) => {
                (Status::Failed, Stamp { warnings: self.leftovers(order), ..Stamp::default() }, Some(error))
            }
        };
        let Stamp { cards, files, warnings, notes, printing, .. } = stamp;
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
            printing,
            error,
        }
    }

    /// A failed order keeps its earlier files, which must not pass for this run's.
    fn leftovers(&self, order: &Order) -> Vec<Diagnostic> {
        let warning =
            Diagnostic::new("its folder still holds the deck of an earlier run").hint("do not send that one");
        let is_left = order.has_own_folder() && Stamp::read(&self.out.join(&order.id)).is_some();
        Vec::from_iter(is_left.then_some(warning))
    }

    fn attempt(&self, order: &Order) -> Result<(Status, Stamp)> {
        let spec = order.spec(self.flags)?;
        let folder = self.out.join(&order.id);
        if folder.is_symlink() {
            let error = Diagnostic::new("this is a link, which could lead out of the output folder")
                .at(folder.display());
            return Err(error.hint("remove it, or change the order's id"));
        }
        let (inputs, zip) = (stamp::inputs(&spec)?, format!("{0}/{0}.zip", order.id));
        let is_current = |stamp: &Stamp| stamp.inputs == inputs && (!self.zip || stamp.files.contains(&zip));
        if let Some(stamp) =
            Stamp::read(&folder).filter(|stamp| is_current(stamp) && output::is_whole(&folder, DECK_JOB))
        {
            return Ok((Status::Unchanged, stamp));
        }
        let studio = Studio::silent(&self.cache);
        let mut deck = Deck::plan(&spec, studio)?;
        if spec.source.is_none() && !deck.values.contains_key("theme") {
            deck.notes.push(Diagnostic::new(
                "it has no source and no theme, so it gets the built-in classic symbols",
            ));
        }
        // Only a full layout tells whether photos will blur or words be too small.
        let has_own_symbols = spec.source.is_some();
        if !self.is_dry_run || has_own_symbols || deck.setup.settings.strict {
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
            printing: deck.summary(Vec::new()).advice,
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
            locked(&files).push((name.to_owned(), if self.zip { content } else { Vec::new() }));
            Ok(())
        };
        deck.render(&folder, &keep, &|_, _| {})?;
        let files = std::mem::take(&mut *locked(&files));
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
