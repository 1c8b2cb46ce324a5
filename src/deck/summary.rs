//! What was made, for people and for scripts.

use std::{fmt, path::Path};

use serde::Serialize;

use super::{Deck, Plan, Written};
use crate::{
    base::{Diagnostic, Lang, Length, Message, message, say},
    deal::{self, Card, Faces},
    options::Format,
    printables::Extra,
    sheet::Paper,
};

/// A deck in figures. It displays as `rondel make` prints it, and serialises as `--json` does.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name.
    pub game: &'static str,
    /// The number of cards.
    pub cards: usize,
    /// The most symbols on a card.
    pub per_card: usize,
    /// The number of symbols in the deck.
    pub symbols: usize,
    /// The number of sheets of cards.
    pub sheets: usize,
    /// The mean share of a card that ink covers, in percent, as the packer's own masks have it.
    pub ink_mean: f64,
    /// The same for the emptiest card.
    pub ink_least: f64,
    /// The folder that `files` are in.
    pub out: String,
    /// The files that were written.
    pub files: Vec<String>,
    /// The deck's warnings, and those about writing it.
    pub warnings: Vec<Diagnostic>,
    /// The deck's notes.
    pub notes: Vec<Diagnostic>,
    /// How to print or cut the files.
    #[serde(skip)]
    pub advice: Vec<String>,
}

impl Deck {
    /// The deck in figures, with what was `written` into `folder`.
    pub fn summary(&self, folder: impl AsRef<Path>, written: Written) -> Summary {
        let ink = |card: &Card| 100.0 * self.plan.ink(card);
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        Summary {
            game: self.plan.game.name(),
            cards: self.cards.len(),
            per_card: self.plan.per_card(),
            symbols: self.plan.symbols.len(),
            sheets: self.plan.sheet_count(),
            ink_mean: tenths(self.cards.iter().map(ink).sum::<f64>() / self.cards.len() as f64),
            ink_least: tenths(self.cards.iter().map(ink).fold(100.0, f64::min)),
            out: folder.as_ref().display().to_string(),
            files: written.files,
            warnings: [self.warnings.clone(), written.warnings].concat(),
            notes: self.notes().iter().cloned().chain(self.plan.sticker_hint()).collect(),
            advice: self.plan.advice(),
        }
    }
}

impl Plan {
    /// How to print or cut the deck's files, in sentences.
    pub fn advice(&self) -> Vec<String> {
        self.advice_messages().iter().map(|message| Lang::ENGLISH.say(message)).collect()
    }

    pub(crate) fn sheet_count(&self) -> usize {
        (self.printed().len() + self.legend_cards()).div_ceil(self.setup.press.grid.centres.len().max(1))
    }

    pub(crate) fn advice_messages(&self) -> Vec<Message> {
        let (settings, press, mut advice) = (&self.setup.settings, &self.setup.press, Vec::new());
        advice.extend(settings.only.as_ref().map(|only| message!("advice-only", count = only.0.len())));
        if settings.faces == Faces::Split {
            advice.push(message!("advice-piles", count = deal::first_pile(self.dealt.len())));
        }
        if let (Paper::Sheet(size), true) = (settings.paper, settings.format.contains(&Format::Pdf)) {
            let paper = match Paper::named().find(|named| named.1 == size) {
                Some((name, _)) => message!("verbatim", text = name[..1].to_uppercase() + &name[1..]),
                None => message!("advice-paper", width = size.width, height = size.height),
            };
            let is_duplex = self.setup.back.is_some() && !settings.separate_backs;
            let edge = if is_duplex { press.duplex.name() } else { "none" };
            advice.push(message!(
                "advice-print",
                edge,
                sheets = self.sheet_count(),
                paper,
                cards = press.grid.centres.len()
            ));
        }
        if [Extra::Rules, Extra::Box, Extra::Answers].into_iter().any(|extra| self.wants(extra)) {
            advice.push(message!("advice-extras"));
        }
        if settings.format.contains(&Format::SheetPng) {
            let width = press.grid.block.width();
            let (inches, millimetres) =
                (format!("{:.3}", width / Length::MM_PER_INCH), format!("{width:.1}"));
            advice.push(message!("advice-cutter-width", inches, millimetres));
        }
        advice.extend(settings.format.contains(&Format::Tex).then(|| message!("advice-tex")));
        advice
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { cards, per_card, symbols, .. } = self;
        f.write_str(&say!(Lang::ENGLISH, "made", cards, per_card, symbols))?;
        let folder = |name: &str| name.split_once('/').map(|(folder, _)| folder.to_owned());
        for files in self.files.chunk_by(|a, b| folder(a).is_some() && folder(a) == folder(b)) {
            let path = |name: &str| Path::new(&self.out).join(name);
            match folder(&files[0]).filter(|_| files.len() > 1) {
                Some(folder) => write!(f, "\n  {} ({} files)", path(&folder).display(), files.len())?,
                None => write!(f, "\n  {}", path(&files[0]).display())?,
            }
        }
        self.advice.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
