//! What was made, for people and for scripts.

use std::{fmt, path::PathBuf};

use serde::Serialize;

use super::Deck;
use crate::{
    base::{Diagnostic, plural},
    deal::{self, Card, Faces},
    printables::Extra,
    sheet::{Duplex, Paper},
    spec::Format,
};

#[derive(Serialize)]
pub(crate) struct Summary {
    pub game: &'static str,
    pub cards: usize,
    pub per_card: usize,
    pub symbols: usize,
    pub sheets: usize,
    /// The share of a card that ink covers, in percent, as the packer's own masks have it.
    pub ink_mean: f64,
    pub ink_least: f64,
    pub out: String,
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
    #[serde(skip)]
    pub advice: Vec<String>,
}

impl Deck {
    pub(crate) fn summary(&self, files: Vec<String>) -> Summary {
        let ink = |card: &Card| 100.0 * self.ink(card);
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let sheets = self.setup.press.sheets(&self.sheet_cards()).len();
        Summary {
            game: self.game.name(),
            cards: self.cards.len(),
            per_card: self.per_card(),
            symbols: self.symbols.len(),
            sheets,
            ink_mean: tenths(self.cards.iter().map(ink).sum::<f64>() / self.cards.len() as f64),
            ink_least: tenths(self.cards.iter().map(ink).fold(100.0, f64::min)),
            out: self.setup.settings.out.display().to_string(),
            files,
            warnings: self.warnings.clone(),
            notes: self.notes.clone(),
            advice: self.advice(sheets),
        }
    }

    /// How to print what was written.
    fn advice(&self, sheets: usize) -> Vec<String> {
        let (settings, press) = (&self.setup.settings, &self.setup.press);
        let mut advice = Vec::new();
        if let Some(only) = &settings.only {
            advice.push(format!("These files hold only {} of the deck.", plural(only.0.len(), "card")));
        }
        if settings.faces == Faces::Split {
            advice.push(format!(
                "Cards 1 to {} are one pile, and the rest are the other.",
                deal::first_pile(self.cards.len())
            ));
        }
        if let (Paper::Sheet(size), true) = (settings.paper, settings.format.contains(&Format::Pdf)) {
            let named = Paper::named()
                .find(|named| named.1 == size)
                .map(|(name, _)| name[..1].to_uppercase() + &name[1..]);
            let paper = named.unwrap_or(format!("{} x {} mm paper", size.width, size.height));
            let sides = match press.duplex {
                _ if self.setup.back.is_none() || settings.separate_backs => "",
                Duplex::Long => ", two-sided and flipped on the long edge",
                Duplex::Short => ", two-sided and flipped on the short edge",
            };
            let cards = plural(press.grid.centres.len(), "card");
            advice.push(format!(
                "Print deck.pdf at actual size (100%){sides}: {} of {paper}, {cards} to a sheet.",
                plural(sheets, "sheet")
            ));
        }
        if settings.extras.iter().any(|extra| matches!(extra, Extra::Rules | Extra::Box | Extra::Answers))
            && settings.only.is_none()
        {
            advice.push("The extras come on pages of their own.".to_owned());
        }
        if settings.format.contains(&Format::SheetPng) {
            let inches = press.grid.block.width() / crate::base::Length::MM_PER_INCH;
            advice.push(format!(
                "In the cutter's software, set each sheet's width to {inches:.3} in ({:.1} mm).",
                press.grid.block.width()
            ));
        }
        if settings.format.contains(&Format::Tex) {
            advice.push("To compile the LaTeX, run `lualatex deck.tex` in its folder.".to_owned());
        }
        advice
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Made {} of {}, from {} in all.",
            plural(self.cards, "card"),
            plural(self.per_card, "symbol"),
            self.symbols
        )?;
        let folder = |name: &str| name.split_once('/').map(|(folder, _)| folder.to_owned());
        for files in self.files.chunk_by(|a, b| folder(a).is_some() && folder(a) == folder(b)) {
            let path = |name: &str| PathBuf::from(&self.out).join(name);
            match folder(&files[0]).filter(|_| files.len() > 1) {
                Some(folder) => write!(f, "\n  {} ({} files)", path(&folder).display(), files.len())?,
                None => write!(f, "\n  {}", path(&files[0]).display())?,
            }
        }
        self.advice.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
