//! Dobble: any two cards share exactly one symbol.

use super::{Configuration, Request, plane, subset};
use crate::base::{Diagnostic, Result, limits};

pub(super) fn generate(request: &Request) -> Result<Configuration> {
    let room = request.symbols.unwrap_or(usize::MAX);
    let fitting = [8, 6, 5, 4, 3].into_iter().find(|per_card| plane::size(per_card - 1) <= room);
    let per_card = request.per_card.or(fitting).unwrap_or(2);
    limits::CONFIGURATION_CARDS.check(plane::size(plane::order_within(per_card)))?;
    let deck = subset::even(plane::within(per_card), request.cards.unwrap_or(usize::MAX)).padded(per_card);
    if deck.symbol_count() > room {
        return Err(Diagnostic::new(format!("this deck needs {} symbols", deck.symbol_count())));
    }
    Ok(deck)
}
