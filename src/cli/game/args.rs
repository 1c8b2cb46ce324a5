//! The options that choose a deck.

use std::path::PathBuf;

use super::input;
use crate::{
    base::Result,
    cli::console,
    game::{self, Algo, Game, Generated, Request},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Game")]
pub(in crate::cli) struct GameArgs {
    /// dobble, diffle, memobble, dual, multi or conic [default: dobble]
    #[arg(long)]
    game: Option<Game>,
    /// Symbols on each card [default: 8 for dobble]
    #[arg(long, value_name = "K")]
    per_card: Option<usize>,
    /// Cards in the deck [default: as many as possible]
    #[arg(long, value_name = "N")]
    cards: Option<usize>,
    /// Use at most this many different symbols
    #[arg(long, value_name = "N")]
    symbols: Option<usize>,
    /// Symbols that any two cards share, for multi
    #[arg(long, value_name = "L")]
    shared: Option<usize>,
    /// How memobble is built: bipartite, complete, plane or steiner
    #[arg(long)]
    algo: Option<Algo>,
    /// Separate sub-games in a memobble deck
    #[arg(long, value_name = "N")]
    groups: Option<usize>,
    /// Use your own cards, one a line, once checked (- for standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["per_card", "cards", "symbols", "algo", "groups"])]
    from: Option<PathBuf>,
}

impl GameArgs {
    /// The verified deck and, if it comes from a file, what its symbols are called there.
    pub(super) fn deck(&self) -> Result<(Generated, Option<Vec<String>>)> {
        let &Self { game, per_card, cards, symbols, shared, algo, groups, .. } = self;
        let (deck, labels) = match &self.from {
            Some(path) => {
                let parsed = input::read(path)?;
                (
                    parsed.verified(game, shared).map_err(|error| error.at(input::name(path)))?,
                    Some(parsed.labels),
                )
            }
            None => {
                (game::generate(&Request { game, per_card, cards, symbols, shared, algo, groups })?, None)
            }
        };
        deck.notes.iter().for_each(|note| console::note(format_args!("note: {note}")));
        Ok((deck, labels))
    }
}
