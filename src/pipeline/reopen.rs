//! Brings back the cards of a saved layout.

use std::path::Path;

use super::{Deck, Setup, Studio, choose, setup};
use crate::{
    base::{Diagnostic, Result},
    deal::Card,
    game::{self, Configuration, Game},
    pack,
    source::{Origin, files},
    spec::{
        OPTIONS, Section, Settings, Spec, Values,
        saved::{self, Saved},
    },
};

/// Art is measured on pixels, whose count follows the options, so a saved card may seem this much tighter.
const TOLERANCE: f64 = 0.15;

/// The deck that a layout.json describes, printed with the spec's options.
pub(super) fn reopen(spec: &Spec, path: &Path, studio: Studio) -> Result<Deck> {
    let saved = Saved::read(path)?;
    let in_file = |error: Diagnostic| error.at(path.display());
    let per_card = verify(&saved).map_err(in_file)?;
    let values = spec.resolve(&saved.values)?;
    if let Some(name) =
        changed_choice(&saved.values, &values, &["theme", "top-up", "cut", "font", "colour", "faces"])
    {
        return Err(in_file(Diagnostic::new(format!(
            "--{name} would make another deck than the one saved here"
        )))
        .hint("leave it out, or make the deck again from its source"));
    }
    let setup = Setup::new(Settings::read(&values)?, per_card, studio)?;
    let now = saved::artwork(&values);
    let is_changed = |(name, before): &(&String, &String)| {
        !spec.values.contains_key(name.as_str()) && now.get(*name).is_some_and(|now| now != *before)
    };
    if let Some((name, _)) = saved.artwork.iter().find(is_changed) {
        return Err(in_file(Diagnostic::new(format!("the {name} file has changed since the deck was made")))
            .hint(format!("put the original back, or accept the new one by naming it with --{name}")));
    }
    let folders =
        saved.recipes.iter().flat_map(|recipe| &recipe.faces).filter_map(|face| match &face.origin {
            Origin::File { path, .. } => Some(files::locate(files::folder_of(path))),
            _ => None,
        });
    if let Some(gone) = folders.into_iter().find(|folder| !Path::new(".").join(folder).is_dir()) {
        let error =
            Diagnostic::new(format!("its pictures were in {}, and that folder has gone", gone.display()));
        return Err(in_file(error).hint("put it back there, under that name"));
    }
    let is_same_layout = has_same_layout(&saved, &setup, per_card)?;
    let Saved { game, mut recipes, cards, .. } = saved;
    let drawn = choose::draw(&mut recipes, &setup, studio);
    let errors: Vec<Diagnostic> = drawn.iter().filter_map(|symbol| symbol.as_ref().err().cloned()).collect();
    match &errors[..] {
        [] => {}
        [only] => return Err(only.clone()),
        all => {
            return Err(in_file(Diagnostic::together(
                "these cards cannot be printed again as they were",
                all,
            )));
        }
    }
    let (symbols, warnings): (Vec<_>, Vec<_>) = drawn.into_iter().flatten().unzip();
    let mut deck = Deck {
        values,
        setup,
        game,
        recipes,
        symbols,
        cards,
        warnings: warnings.concat(),
        notes: Vec::new(),
        pending: Vec::new(),
    };
    let rerolled = deck.setup.settings.reroll.clone().map(|cards| cards.0).unwrap_or_default();
    if !is_same_layout {
        deck.refuse_partial_run().map_err(in_file)?;
        deck.notes.push(Diagnostic::new(
            "the layout options or the border differ from the saved ones, so every card is laid out anew",
        ));
        deck.unsettle(|_, _| true);
    } else if let Some(number) = (1..=deck.cards.len())
        .find(|number| !rerolled.contains(number) && !deck.is_legal(&deck.cards[number - 1]))
    {
        return Err(in_file(Diagnostic::new(format!(
            "on card {number}, symbols are too near each other or the edge"
        )))
        .hint(format!("undo any edit, or lay it out anew with --reroll {number}")));
    }
    Ok(deck)
}

impl Deck {
    /// Takes the cards of a saved layout, where its game, layout options and symbols are still this deck's.
    pub(super) fn adopt(&mut self, path: &Path) -> Result<()> {
        let saved = Saved::read(path)?;
        verify(&saved).map_err(|error| error.at(path.display()))?;
        let sizes = |cards: &[Card]| (cards.len(), cards.iter().map(|card| card.slots.len()).sum::<usize>());
        let applies = changed_choice(&saved.values, &self.values, &["faces"]).is_none()
            && (saved.game, sizes(&saved.cards)) == (self.game, sizes(&self.cards))
            && saved
                .recipes
                .iter()
                .map(|recipe| recipe.faces.len())
                .eq(self.recipes.iter().map(|recipe| recipe.faces.len()))
            && self.setup.settings.from.as_ref().is_none_or(|_| hands(&saved.cards) == hands(&self.cards))
            && has_same_layout(&saved, &self.setup, self.per_card())?;
        if applies {
            self.cards = saved.cards;
            self.unsettle(|deck, card| {
                let is_changed = |slot: &crate::deal::Slot| {
                    !saved.recipes[slot.symbol].faces[slot.face]
                        .has_outline_of(&deck.recipes[slot.symbol].faces[slot.face])
                };
                card.slots.iter().any(is_changed) || !deck.is_legal(card)
            });
        }
        if !self.pending.is_empty() {
            self.refuse_partial_run().map_err(|error| error.at(path.display()))?;
            let cards = crate::base::plural(self.pending.len(), "card");
            let note = Diagnostic::new(format!(
                "symbols or options have changed since it was saved: {cards} laid out anew"
            ));
            self.notes.push(note.at(path.display()));
        }
        Ok(())
    }

    /// Whoever asks for some cards expects them to belong with the others, which are printed already.
    fn refuse_partial_run(&self) -> Result<()> {
        if !is_partial(&self.setup.settings) {
            return Ok(());
        }
        Err(Diagnostic::new("the symbols, the layout options or the border differ from the saved ones, so other cards would change too")
            .hint("undo that change, or leave out --only and --reroll"))
    }

    /// Marks the cards that `is_outdated` picks, and no others, to be laid out anew without their pins.
    fn unsettle(&mut self, is_outdated: impl Fn(&Self, &Card) -> bool) {
        self.pending = (0..self.cards.len()).filter(|&card| is_outdated(self, &self.cards[card])).collect();
        for &card in &self.pending {
            self.cards[card].slots.iter_mut().for_each(|slot| slot.pinned = false);
        }
    }

    /// The symbols of each card, by their places in `symbols`.
    pub(crate) fn configuration(&self) -> Configuration {
        hands(&self.cards)
    }

    fn is_legal(&self, card: &Card) -> bool {
        let placed: Vec<_> =
            card.slots.iter().map(|slot| (&slot.face(&self.symbols).art.silhouette, slot.pose)).collect();
        pack::shortfalls(&placed, &self.setup.rules)
            .iter()
            .all(|fault| fault.amount < TOLERANCE.min(self.setup.rules.gap + 0.02))
    }
}

pub(super) fn hands(cards: &[Card]) -> Configuration {
    let hand = |card: &Card| {
        let mut hand: Vec<usize> = card.slots.iter().map(|slot| slot.symbol).collect();
        hand.sort_unstable();
        hand
    };
    Configuration { cards: cards.iter().map(hand).collect() }
}

/// A file can be edited, so its game is checked like any other. Gives the most symbols on a card.
fn verify(saved: &Saved) -> Result<usize> {
    let configuration = hands(&saved.cards);
    choose::check_limits(&configuration)?;
    let is_malformed = |hand: &Vec<usize>| hand.is_empty() || hand.windows(2).any(|pair| pair[0] == pair[1]);
    if configuration.cards.is_empty() || configuration.cards.iter().any(is_malformed) {
        return Err(Diagnostic::new("it has no cards, an empty card, or a card with one symbol twice")
            .hint("make the deck again from its source"));
    }
    let names: Vec<String> = saved.recipes.iter().map(|recipe| recipe.name.clone()).collect();
    let shared = Settings::read(&saved.values)?.shared.filter(|_| saved.game == Game::Multi);
    game::verify(&configuration, Some(saved.game), shared).into_result(&names)?;
    Ok(choose::most_per_card(&configuration))
}

/// The first game option, or one of `others`, that differs.
fn changed_choice(saved: &Values, now: &Values, others: &[&str]) -> Option<&'static str> {
    let text = |values: &Values, option: &crate::spec::Definition| {
        values
            .get(option.name)
            .map_or(option.default.to_owned(), |value| option.text_from(value, Path::new("")).to_lowercase())
    };
    let mut choices =
        OPTIONS.iter().filter(|option| option.section == Section::Game || others.contains(&option.name));
    choices.find(|option| text(saved, option) != text(now, option)).map(|option| option.name)
}

fn is_partial(settings: &Settings) -> bool {
    settings.only.is_some() || settings.reroll.is_some()
}

fn has_same_layout(saved: &Saved, now: &Setup, per_card: usize) -> Result<bool> {
    let mut before = Settings::read(&saved.values)?;
    if is_partial(&now.settings) {
        // Then the effort is meant for those cards alone.
        before.effort = now.settings.effort;
    }
    Ok(setup::rules(&before, per_card)? == now.rules
        && (before.seed, before.size_ratio) == (now.settings.seed, now.settings.size_ratio))
}
