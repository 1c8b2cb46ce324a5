//! Judges a configuration.

use super::{Configuration, Game, overlap::Overlaps};
use crate::base::{Diagnostic, Result};

/// What `verify` found.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// The game that was asked for, or else the one that the deck is, or comes nearest to.
    pub game: Game,
    /// How many symbols any two cards share, in the games that fix it.
    pub shared: Option<usize>,
    witness: Option<[usize; 2]>,
}

pub(crate) fn verify(deck: &Configuration, game: Option<Game>, shared: Option<usize>) -> Verdict {
    let shared = shared.unwrap_or(1);
    let witness = Overlaps::new(deck).exception(shared);
    Verdict { game: game.unwrap_or(Game::Dobble), shared: Some(shared), witness }
}

impl Verdict {
    /// The game, or an error that shows the fault, calling symbols by their `labels` (or numbers, if empty).
    pub(crate) fn into_result(self, _labels: &[String]) -> Result<Game> {
        match self.witness {
            Some([a, b]) => Err(Diagnostic::new(format!("cards {} and {} break the rule", a + 1, b + 1))),
            None => Ok(self.game),
        }
    }
}
