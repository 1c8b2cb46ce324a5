//! Lays out a deck's cards on all cores. Each card has a random stream of its own.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Deck, Stage, Studio, in_order};
use crate::{
    base::{Diagnostic, Random, Result},
    deal::{Card, Slot},
    pack::{self, Pose},
};

impl Deck {
    pub(super) fn check_choice_of_cards(&self) -> Result<()> {
        let settings = &self.setup.settings;
        for (name, cards) in [("only", &settings.only), ("reroll", &settings.reroll)] {
            if let Some(number) =
                cards.iter().flat_map(|cards| &cards.0).find(|&&number| number > self.cards.len())
            {
                let error = Diagnostic::new(format!("there is no card {number}")).at(name);
                return Err(error.hint(format!("this deck's cards are 1 to {}", self.cards.len())));
            }
        }
        Ok(())
    }

    pub(super) fn lay_out(&mut self, studio: Studio) -> Result<()> {
        let mut pending = std::mem::take(&mut self.pending);
        for number in self.setup.settings.reroll.iter().flat_map(|cards| &cards.0) {
            self.cards[number - 1].rolls = self.cards[number - 1].rolls.wrapping_add(1);
            pending.push(number - 1);
        }
        pending.sort_unstable();
        pending.dedup();
        // Settings that cannot be met fail on every card, so none is started after one that has failed.
        let failed = AtomicUsize::new(usize::MAX);
        let pack_one = |&card: &usize| {
            (card < failed.load(Ordering::Relaxed)).then(|| {
                let poses =
                    self.poses(card, true, 0).inspect_err(|_| _ = failed.fetch_min(card, Ordering::Relaxed));
                poses.inspect(|_| (studio.progress)(Stage::Layout, pending.len()))
            })
        };
        let layouts = in_order(pending.par_iter().with_max_len(1).filter_map(pack_one).collect())?;
        for (&card, poses) in pending.iter().zip(layouts) {
            self.cards[card].set_poses(poses);
        }
        self.retry_emptiest(pending);
        Ok(())
    }

    /// One sparse card is noticed more than many full ones, so the emptiest get further tries.
    fn retry_emptiest(&mut self, mut cards: Vec<usize>) {
        cards.sort_by(|&a, &b| self.ink(&self.cards[a]).total_cmp(&self.ink(&self.cards[b])));
        let usual = cards.get(cards.len() / 2).map_or(0.0, |&card| self.ink(&self.cards[card]));
        let sparse = cards.partition_point(|&card| self.ink(&self.cards[card]) < 0.92 * usual);
        let emptiest = &cards[..sparse.min(cards.len().div_ceil(20))];
        let tries: Vec<_> = emptiest.iter().flat_map(|&index| [(index, 1), (index, 2)]).collect();
        let retry = |(index, attempt): (usize, u64)| {
            let mut card = self.cards[index].clone();
            card.set_poses(self.poses(index, true, attempt).ok()?);
            Some((index, card))
        };
        for (index, card) in tries.into_par_iter().with_max_len(1).filter_map(retry).collect::<Vec<_>>() {
            if self.ink(&card) > self.ink(&self.cards[index]) {
                self.cards[index] = card;
            }
        }
    }

    /// The share of a card that ink covers.
    pub(super) fn ink(&self, card: &Card) -> f64 {
        let area = |slot: &Slot| slot.face(&self.symbols).art.silhouette.ink * (slot.pose.size / 2.0).powi(2);
        card.slots.iter().map(area).sum::<f64>() / self.setup.rules.shape.area()
    }

    /// Finds out, for the price of one card, whether the spacing can be met.
    pub(crate) fn try_one_card(&self) -> Result<()> {
        self.pending.first().map_or(Ok(()), |&card| self.poses(card, true, 0).map(drop))
    }

    pub(super) fn poses(&self, index: usize, afresh: bool, attempt: u64) -> Result<Vec<Pose>> {
        let (card, settings, rules) = (&self.cards[index], &self.setup.settings, &self.setup.rules);
        let pieces = card.pieces(&self.symbols, settings.size_ratio);
        let random = Random::new(settings.seed, "layout").fork(index as u64).fork(card.rolls).fork(attempt);
        let (poses, pinned): (Vec<Pose>, Vec<bool>) =
            card.slots.iter().map(|slot| (slot.pose, slot.pinned)).unzip();
        if afresh && !pinned.contains(&true) {
            pack::pack(&pieces, rules, random)
        } else {
            pack::make_room(&pieces, rules, &poses, &pinned, afresh, random)
        }
    }
}
