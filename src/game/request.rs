//! From what the user asks for to a verified deck.

use super::{Algo, Configuration, Game, dobble, plane, verify};
use crate::base::{Diagnostic, Result, limits};

/// What the user asks for. Whatever is left out gets a sensible value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub game: Option<Game>,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    /// The deck uses this many symbols at most.
    pub symbols: Option<usize>,
    pub shared: Option<usize>,
    pub algo: Option<Algo>,
    /// The number of separate sub-games of Mémobble.
    pub groups: Option<usize>,
}

/// A verified deck.
#[derive(Clone, Debug)]
pub(crate) struct Generated {
    pub configuration: Configuration,
    pub game: Game,
    /// How many symbols any two cards share, in the games that fix it.
    pub shared: Option<usize>,
    /// What the user may not expect about this deck.
    pub notes: Vec<Diagnostic>,
}

/// A full deck that more symbols would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextSize {
    pub symbols: usize,
    pub cards: usize,
    pub per_card: usize,
}

pub(crate) fn generate(request: &Request) -> Result<Generated> {
    limits::PER_CARD.check(request.per_card.unwrap_or(0))?;
    let configuration = dobble::generate(request)?;
    let verdict = verify(&configuration, Some(Game::Dobble), None);
    Ok(Generated {
        configuration,
        shared: verdict.shared,
        game: verdict.into_result(&[])?,
        notes: Vec::new(),
    })
}

/// The next full deck worth aiming for, when `request.symbols` is what holds the deck back.
pub(crate) fn next_size(request: &Request) -> Option<NextSize> {
    let symbols = request.symbols?;
    let order = (1..8).find(|&order| plane::exists(order) && plane::size(order) > symbols)?;
    Some(NextSize { symbols: plane::size(order), cards: plane::size(order), per_card: order + 1 })
}
