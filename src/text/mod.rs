//! Turns text into glyph outlines, so that every format draws the same letters.

mod fonts;
mod line;

pub use fonts::Lettering;
pub(crate) use fonts::{FontLibrary, Fonts, Weight, is_invisible};
pub(crate) use line::{Line, Outline};
