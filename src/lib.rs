//! Rondel makes printable spot-the-match decks.

mod art;
mod base;
mod cli;
mod game;
mod pencil;
mod scene;
mod text;

pub use base::{Diagnostic, Result};
#[doc(hidden)]
pub use cli::main as command_line;
