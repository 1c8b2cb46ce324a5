//! Many decks in one run. Each order succeeds or fails alone, and none is made twice.

mod orders;
mod report;
mod shard;
mod stamp;

use std::{path::Path, time::Instant};

pub(crate) use orders::{Order, Remarks, read};
pub(crate) use report::{Outcome, Status, write_report};
pub(crate) use shard::Shard;
use stamp::Stamp;

use crate::{Cache, Deck, Diagnostic, Plan, Result, Spec, Stage, base::problem, host::Host, project::output};

/// What all the orders of a run share.
pub(crate) struct Batch<'a> {
    pub out: &'a Path,
    /// Options that apply to every order, over its own.
    pub flags: &'a Spec,
    pub host: &'a Host,
    pub is_dry_run: bool,
    pub zip: bool,
    pub cache: Cache,
    /// Told of each step of the model's download.
    pub downloading: &'a (dyn Fn(usize) + Sync),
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
        let is_left = order.has_own_folder() && Stamp::read(&self.out.join(&order.id), self.host).is_some();
        Vec::from_iter(is_left.then(|| problem!("order-earlier-deck")))
    }

    fn attempt(&self, order: &Order) -> Result<(Status, Stamp)> {
        let (spec, folder) = (order.spec(self.flags)?.with_cache(&self.cache), self.out.join(&order.id));
        if self.host.files.is_link(&folder) {
            return Err(problem!("order-folder-is-link").at(&folder));
        }
        let (inputs, zip) = (spec.fingerprint()?, format!("{0}/{0}.zip", order.id));
        let is_current = |stamp: &Stamp| stamp.inputs == inputs && (!self.zip || stamp.files.contains(&zip));
        let is_whole = |_: &Stamp| output::is_whole(&folder, output::DECK_JOB, self.host);
        if let Some(stamp) = Stamp::read(&folder, self.host).filter(is_current).filter(is_whole) {
            return Ok((Status::Unchanged, stamp));
        }
        // Stickers are taken from the deck that is in the folder already.
        let spec = spec.with_in(self.out, "out", &order.id)?;
        let progress = |stage, steps| {
            if stage == Stage::Download {
                (self.downloading)(steps);
            }
        };
        let plan = Plan::with_progress(&spec, &progress)?;
        let (warnings, mut notes) = (plan.warnings().to_vec(), plan.notes().to_vec());
        notes.extend(
            (!spec.has_source() && !plan.has_option("theme")).then(|| problem!("order-gets-classic")),
        );
        let stamp = Stamp {
            inputs,
            cards: plan.card_count(),
            files: Vec::new(),
            warnings,
            notes,
            printing: plan.advice(),
        };
        // Only a full layout tells whether photos will blur or words be too small.
        if self.is_dry_run && !spec.has_source() && !plan.has_option("strict") {
            return plan.check_spacing().map(|()| (Status::Checked, stamp));
        }
        let deck = plan.lay_out()?;
        let stamp = Stamp { warnings: deck.warnings().to_vec(), ..stamp };
        if self.is_dry_run {
            Ok((Status::Checked, stamp))
        } else {
            Ok((Status::Done, self.write(&deck, &order.id, stamp)?))
        }
    }

    fn write(&self, deck: &Deck, id: &str, mut stamp: Stamp) -> Result<Stamp> {
        let staged = deck.stage(self.out.join(id), |_, _| {})?;
        if self.zip {
            staged.add_zip(&format!("{id}.zip"))?;
        }
        stamp.files = staged.files().iter().map(|name| format!("{id}/{name}")).collect();
        stamp.add_to(&staged)?;
        stamp.warnings.extend(staged.commit()?.warnings);
        Ok(stamp)
    }
}
