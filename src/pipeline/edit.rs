//! What an editor needs: changed copies of a deck, and a look at symbols that are in no deck yet.

use super::{Deck, Setup, Studio, choose, warnings};
use crate::{
    base::{Diagnostic, Result},
    deal::Card,
    game,
    source::{Cache, Drawn, FaceRecipe},
    spec::{Format, Settings},
};

impl Deck {
    /// This deck with one card changed and laid out again: `afresh`, or moving its symbols no more than needed.
    pub(crate) fn with_card(&self, index: usize, card: Card, afresh: bool, studio: Studio) -> Result<Self> {
        let mut deck = self.copy(self.setup.settings.clone(), studio)?;
        *deck
            .cards
            .get_mut(index)
            .ok_or_else(|| Diagnostic::new(format!("there is no card {}", index + 1)))? = card;
        let poses = deck.poses(index, afresh, 0)?;
        deck.cards[index].set_poses(poses);
        let outdated = warnings::after_layout(self);
        deck.warnings.retain(|warning| !outdated.contains(warning));
        deck.warnings.extend(warnings::after_layout(&deck));
        Ok(deck)
    }

    /// The same cards, to be written in another format.
    pub(crate) fn in_format(&self, format: Format, studio: Studio) -> Result<Self> {
        self.copy(Settings { format: vec![format], ..self.setup.settings.clone() }, studio)
    }

    fn copy(&self, settings: Settings, studio: Studio) -> Result<Self> {
        Ok(Self {
            values: self.values.clone(),
            setup: Setup::new(settings, self.per_card(), studio)?,
            game: self.game,
            recipes: self.recipes.clone(),
            symbols: self.symbols.clone(),
            cards: self.cards.clone(),
            warnings: self.warnings.clone(),
            notes: self.notes.clone(),
            pending: Vec::new(),
        })
    }
}

impl Setup {
    /// Draws one `side` of a symbol as a deck would, if the symbol stood at this place in the source.
    pub(crate) fn draw_at(
        &self,
        index: usize,
        side: usize,
        face: &FaceRecipe,
        cache: &Cache,
    ) -> Result<Drawn> {
        self.easel(cache).draw(&FaceRecipe { colour: self.face_ink(index, side, face), ..face.clone() })
    }
}

/// The set-up that a deck of so many symbols would have, so that art drawn with it need not be drawn again.
pub(crate) fn trial_setup(settings: &Settings, at_hand: usize, studio: Studio) -> Result<Setup> {
    let generated = game::generate(&choose::request_within(settings, at_hand));
    let per_card = generated.map_or(8, |generated| choose::most_per_card(&generated.configuration));
    Setup::new(settings.clone(), per_card, studio)
}
