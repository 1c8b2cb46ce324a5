//! Turns text into glyph outlines, so that every format draws the same letters.

mod fonts;
mod line;

pub(crate) use fonts::{FontLibrary, Fonts, Weight};
pub(crate) use line::{Line, Outline};
