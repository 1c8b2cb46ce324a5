//! Rondel makes printable spot-the-match decks.

mod art;
mod base;
mod cli;
mod explain;
mod export;
mod game;
mod output;
mod pencil;
mod scene;
mod shape;
mod sheet;
mod text;

pub use base::{Diagnostic, Result};
#[doc(hidden)]
pub use cli::main as command_line;
