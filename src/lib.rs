//! Rondel makes printable spot-the-match decks: cards on which any two share exactly one symbol.
//!
//! ```
//! use rondel::{Deck, Spec};
//!
//! let spec = Spec::new().with("theme", "animals")?.with("per-card", 4)?.with("size", "3in")?;
//! let deck = Deck::new(&spec)?;
//! assert_eq!(deck.cards().len(), 13);
//! let pdf: Vec<u8> = deck.pdf()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), rondel::Diagnostic>(())
//! ```
//!
//! # Guarantees
//!
//! - Every deck is verified against its game's rule before it is drawn.
//! - No two symbols are nearer than `gap`, and none is nearer the edge than `margin`.
//! - The same input, options and seed give the same bytes, on any number of threads (PDF/X aside,
//!   which holds the date).
//! - Input that is wrong, or past a limit, gives a [`Diagnostic`] that says what to do.
//!
//! Options are those of `rondel make --help`, and the limits are listed in docs/limits.md.

mod art;
mod base;
mod batch;
mod cli;
mod deal;
mod explain;
mod export;
mod game;
mod output;
mod pack;
mod pencil;
mod pipeline;
mod printables;
mod scene;
mod shape;
mod sheet;
mod source;
mod spec;
mod text;
mod web;

pub use base::{Diagnostic, Result};
#[doc(hidden)]
pub use cli::main as command_line;
pub use pipeline::{Deck, Stage, Written};
pub use spec::Spec;
