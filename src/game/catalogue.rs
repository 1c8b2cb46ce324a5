//! Chooses among the designs of a game that comes in a few fixed sizes.

use super::{Configuration, Request, subset};
use crate::base::{Diagnostic, Result};

/// A deck with as many symbols as cards, any two of which share the same number.
#[derive(Clone, Copy)]
pub(super) struct Design {
    pub cards: usize,
    pub per_card: usize,
    pub shared: usize,
    pub build: fn(&Design) -> Configuration,
}

/// The first of `designs` that meets the request.
pub(super) fn generate(request: &Request, designs: &[Design]) -> Result<Configuration> {
    let game = request.game();
    let asked = |design: &&Design| {
        request.per_card.is_none_or(|per_card| per_card == design.per_card)
            && request.shared.is_none_or(|shared| shared == design.shared)
    };
    let enough = |design: &&Design| request.cards.is_none_or(|cards| cards <= design.cards);
    let fits = |design: &&Design| design.cards <= request.room();
    if let Some(design) = designs.iter().filter(asked).filter(enough).find(fits) {
        return Ok(subset::even((design.build)(design), request.cards.unwrap_or(design.cards)));
    }

    let smallest = designs.iter().filter(asked).filter(enough).min_by_key(|design| design.cards);
    let largest = designs.iter().filter(asked).map(|design| design.cards).max();
    let error = match (smallest, largest, request.cards) {
        (Some(Design { cards, per_card, .. }), ..) => {
            request.too_few_symbols(&format!("{cards} {game} cards of {per_card}"), *cards)
        }
        (None, Some(most), Some(cards)) => {
            Diagnostic::new(format!("such a {game} deck has {most} cards at most, not {cards}"))
        }
        _ => {
            let per_card = request.per_card.map(|per_card| format!(" --per-card {per_card}"));
            let shared = request.shared.map(|shared| format!(" --shared {shared}"));
            let options: String = per_card.into_iter().chain(shared).collect();
            Diagnostic::new(format!("there is no {game} deck with{options}"))
        }
    };
    let mut designs = designs.to_vec();
    designs.sort_by_key(|design| (design.shared, design.per_card));
    Err(designs.iter().fold(error, |error, Design { cards, per_card, shared, .. }| {
        error
            .hint(format!("--per-card {per_card} --shared {shared} gives {cards} cards from {cards} symbols"))
    }))
}
