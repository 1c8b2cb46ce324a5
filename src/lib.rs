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
//! Options are those of `rondel make --help-all`, and the limits are listed in docs/limits.md.

// The modules that the command needs more of than the library does are not cut up feature by feature.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod art;
mod base;
#[cfg(feature = "batch")]
mod batch;
#[cfg(all(target_family = "wasm", not(feature = "model")))]
mod browser;
#[cfg(all(target_family = "wasm", feature = "model"))]
#[path = "browser/cutter.rs"]
mod browser;
#[cfg(feature = "cli")]
mod cli;
mod deal;
mod deck;
#[cfg(any(feature = "server", target_family = "wasm"))]
mod editor;
#[cfg(feature = "cli")]
mod explain;
mod export;
mod game;
mod host;
mod import;
mod lexicon;
#[cfg(not(target_family = "wasm"))]
mod native;
mod options;
mod pack;
#[cfg(feature = "cli")]
mod pencil;
mod printables;
mod project;
mod scene;
#[cfg(feature = "server")]
mod server;
mod shape;
mod sheet;
mod symbols;
mod text;
mod theme;

pub use art::Ink;
pub use base::{Diagnostic, Result};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;
pub use deal::Faces;
pub use deck::{Deck, Placement, Plan, Run, Spec, Stage, Staged, Summary, Symbol, Written};
pub use game::Game;
pub use options::{Format, ReadAs};
pub use pack::Effort;
pub use printables::Extra;
pub use shape::ShapeKind as Shape;
pub use symbols::Cache;
pub use text::Lettering;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

/// Under WebAssembly there are no files, so symbols come from memory.
fn host() -> host::Host {
    #[cfg(not(target_family = "wasm"))]
    return native::host();
    #[cfg(target_family = "wasm")]
    return host::Host::in_memory(host::Memory::default());
}

impl Spec {
    /// The default deck: 57 round cards of 8 built-in symbols.
    pub fn new() -> Self {
        Self::on(host())
    }

    /// A deck from a folder or zip of pictures, a list or a workbook, a deck.toml (or its folder), a project's zip or a
    /// layout.json.
    ///
    /// # Errors
    /// If a deck.toml cannot be read. Other sources are read by [`Deck::new`].
    pub fn open(source: impl AsRef<std::path::Path>) -> Result<Self> {
        Self::open_on(source.as_ref(), host())
    }
}

impl Default for Spec {
    fn default() -> Self {
        Self::new()
    }
}
