//! Chooses a configuration that suits the symbols at hand, and draws those that it needs.

use rayon::prelude::*;

use super::{Deck, Setup, Stage, Studio, reopen, stock::Stock};
use crate::{
    base::{Colour, Diagnostic, Result, limits},
    deal::{self, Symbol},
    game::{self, Configuration, Generated, NextSize, Parsed, Request},
    source::{self, FaceRecipe, Recipe},
    spec::{LAYOUT_FILE, Settings, Spec, Values, saved::Saved},
};

pub(super) fn choose(spec: &Spec, studio: Studio) -> Result<Deck> {
    let values = spec.resolve(&Values::new())?;
    let settings = Settings::read(&values)?;
    let mut stock = Stock::new(spec, &settings)?;
    let wanted = configuration(&settings)?;
    // A picture may prove unreadable only when it is drawn; then there is one fewer to choose from.
    let (generated, setup, symbols, mut warnings) = loop {
        let chosen = stock.choose(&wanted, &settings);
        let setup = Setup::new(
            settings.clone(),
            chosen.as_ref().map_or(8, |generated| most_per_card(&generated.configuration)),
            studio,
        )?;
        let is_failing = !stock.listing.unreadable.is_empty() && !settings.skip_unreadable;
        let needed = match &chosen {
            Ok(generated) if !is_failing => generated.configuration.symbol_count(),
            Err(error) if !is_failing => return Err(error.clone()),
            // All are tried, so that every unreadable one is reported at once.
            _ => stock.own.min(stock.listing.recipes.len()),
        };
        let drawn = draw(&mut stock.listing.recipes[..needed], &setup, studio);
        if drawn.iter().all(Result::is_ok) && !is_failing {
            let (symbols, warnings): (Vec<_>, Vec<_>) = drawn.into_iter().flatten().unzip();
            if stock.drop_doubles(&symbols) || stock.drop_repeats(&symbols) {
                continue;
            }
            break (chosen?, setup, symbols, warnings.concat());
        }
        stock.drop_failures(drawn);
        if is_failing {
            return Err(unreadable(&stock.listing.unreadable));
        }
    };

    let Generated { configuration, game, mut notes, .. } = generated;
    notes.extend(stock.notes(&configuration, &settings));
    let skipped =
        stock.listing.unreadable.iter().map(|error| error.clone().hint("the deck is made without it"));
    warnings.splice(0..0, skipped.chain(stock.listing.warnings));
    let cards = deal::deal(
        &configuration,
        &symbols,
        settings.faces,
        settings.size_ratio,
        settings.seed,
        settings.from.is_some(),
    );
    let mut recipes = stock.listing.recipes;
    recipes.truncate(symbols.len());
    let mut deck = Deck {
        values,
        setup,
        game,
        recipes,
        symbols,
        pending: (0..cards.len()).collect(),
        cards,
        warnings,
        notes,
    };
    if let Some(path) = &settings.layout {
        deck.adopt(path)?;
    }
    Ok(deck)
}

fn unreadable(errors: &[Diagnostic]) -> Diagnostic {
    let error = match errors {
        [only] => only.clone(),
        all => Diagnostic::together(&format!("{} symbols cannot be read or drawn", all.len()), all),
    };
    error.hint("to go on without what cannot be read, add --skip-unreadable")
}

impl Setup {
    /// The colour of a face: its own, or else one that follows its symbol's place in the source.
    pub(super) fn face_ink(&self, index: usize, side: usize, face: &FaceRecipe) -> Option<Colour> {
        let takes_ink = face.origin.word().is_some() || face.origin.place().is_some();
        // If both faces had one colour, players would match by colour and never read.
        face.colour.or(takes_ink.then(|| self.ink(index + side * (1 + index % 11))))
    }
}

/// Draws each symbol, and writes into its recipe whatever was chosen for it, so that it can be drawn again.
pub(super) fn draw(
    recipes: &mut [Recipe],
    setup: &Setup,
    studio: Studio,
) -> Vec<Result<(Symbol, Vec<Diagnostic>)>> {
    let (easel, count) = (setup.easel(studio.cache), recipes.len());
    let symbol = |(index, recipe): (usize, &mut Recipe)| {
        let (mut faces, mut warnings) = (Vec::new(), Vec::new());
        for (side, face) in recipe.faces.iter_mut().enumerate() {
            face.colour = setup.face_ink(index, side, face);
            let drawn = easel.draw(face)?;
            if let Some((cut, crop)) = drawn.treated {
                (face.cut, face.crop) = (Some(cut), crop);
            }
            faces.push(drawn.face);
            warnings.extend(drawn.warnings.into_iter().map(|warning| {
                let message = warning.cause();
                warning.about(index, message)
            }));
        }
        (studio.progress)(Stage::Symbols, count);
        Ok((Symbol { name: recipe.name.clone(), faces }, warnings))
    };
    recipes.par_iter_mut().with_max_len(1).enumerate().map(symbol).collect()
}

pub(super) fn most_per_card(configuration: &Configuration) -> usize {
    configuration.cards.iter().map(Vec::len).max().unwrap_or(0)
}

pub(super) fn check_limits(configuration: &Configuration) -> Result<()> {
    limits::PRINTED_CARDS.check(configuration.cards.len())?;
    limits::PER_CARD.check(most_per_card(configuration))?;
    limits::PLACED_SYMBOLS.check(configuration.cards.iter().map(Vec::len).sum::<usize>())
}

fn request(settings: &Settings) -> Request {
    let &Settings { game, per_card, cards, symbols, shared, algo, groups, .. } = settings;
    Request { game, per_card, cards, symbols, shared, algo, groups }
}

/// What the options ask for, with no more symbols than are at hand.
pub(super) fn request_within(settings: &Settings, at_hand: usize) -> Request {
    let symbols = Some(settings.symbols.map_or(at_hand, |most| most.min(at_hand)));
    Request { symbols, ..request(settings) }
}

/// The next full deck, if it is the number of symbols that holds this one back.
pub(crate) fn next_size(settings: &Settings, at_hand: usize) -> Option<NextSize> {
    let is_held_back = settings.from.is_none() && settings.symbols.is_none_or(|most| most > at_hand);
    is_held_back.then(|| game::next_size(&request_within(settings, at_hand)))?
}

/// The verified configuration that the game options describe, and its symbols' labels if it came from a file.
pub(crate) fn configuration(settings: &Settings) -> Result<(Generated, Vec<String>)> {
    let Some(path) = &settings.from else { return Ok((game::generate(&request(settings))?, Vec::new())) };
    let sizes = [
        ("per-card", settings.per_card),
        ("cards", settings.cards),
        ("symbols", settings.symbols),
        ("groups", settings.groups),
    ];
    if let Some((name, _)) = sizes.iter().find(|(_, value)| value.is_some()) {
        return Err(Diagnostic::new(format!("--{name} cannot change a configuration that --from gives"))
            .hint("leave one of them out"));
    }
    if path.file_name().is_some_and(|name| name == LAYOUT_FILE) {
        let Saved { game, cards, recipes, .. } = Saved::read(path)?;
        let labels = recipes.into_iter().map(|recipe| recipe.name).collect();
        let parsed = Parsed { configuration: reopen::hands(&cards), labels, notes: Vec::new() };
        return Ok((
            parsed.verified(Some(game), None).map_err(|error| error.at(path.display()))?,
            parsed.labels,
        ));
    }
    let parsed = source::configuration::read(path)?;
    let verified = parsed.verified(settings.game, settings.shared);
    Ok((verified.map_err(|error| error.at(source::configuration::name(path)))?, parsed.labels))
}
