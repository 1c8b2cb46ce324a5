//! Hands the deck to the extras that were asked for.

use super::Deck;
use crate::{
    base::{Colour, Result},
    deck::{Fill, Style},
    scene::Frame,
    sheet::Labelled,
};

impl Deck {
    /// The generated back. `style` has the bleed that it must cover.
    pub(super) fn pattern_back(&self, style: &Style, colour: Option<Colour>) -> Frame {
        style.plain(&Fill::Colour(colour.unwrap_or(Colour::ink(1))))
    }

    /// Cards that go on the sheets after the deck's own.
    pub(super) fn extra_cards(&self) -> Vec<Labelled> {
        Vec::new()
    }

    /// One-sided pages that follow the sheets.
    pub(super) fn extra_pages(&self) -> Result<Vec<Frame>> {
        Ok(Vec::new())
    }

    /// Pictures that are files of their own, by name.
    pub(super) fn extra_files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        Ok(Vec::new())
    }

    /// Refuses extras that cannot be made, before any card is laid out.
    pub(super) fn check_extras(&self) -> Result<()> {
        Ok(())
    }
}
