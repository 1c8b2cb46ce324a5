//! Chooses a configuration that suits the symbols at hand, and draws those that it needs.

use rayon::prelude::*;

use super::{Deck, Setup, Stage, Studio, warnings::together};
use crate::{
    base::{Diagnostic, Result, limits, plural},
    deck::{self, Symbol},
    game::{self, Configuration, Generated, Request},
    source::{self, Listing, Origin, Recipe},
    spec::{Settings, Spec, Values},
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
    let cards = deck::deal(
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
        all => together(&format!("{} symbols cannot be read or drawn", all.len()), all),
    };
    error.hint("to go on without what cannot be read, add --skip-unreadable")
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
        for face in &mut recipe.faces {
            if face.origin.word().is_some() || face.origin.place().is_some() {
                face.colour = face.colour.or(Some(setup.ink(index)));
            }
            let drawn = easel.draw(face)?;
            if let Some((cut, crop)) = drawn.treated {
                (face.cut, face.crop) = (Some(cut), crop);
            }
            faces.push(drawn.face);
            warnings.extend(drawn.warnings);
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
    let parsed = source::configuration::read(path)?;
    let verified = parsed.verified(settings.game, settings.shared);
    Ok((verified.map_err(|error| error.at(source::configuration::name(path)))?, parsed.labels))
}

/// The symbols that a deck may draw on.
struct Stock {
    listing: Listing,
    /// How many of the first are the user's own; the others come from a theme.
    own: usize,
    /// Where they come from, for messages.
    place: String,
}

impl Stock {
    fn new(spec: &Spec, settings: &Settings) -> Result<Self> {
        let source = spec.source.as_deref().filter(|_| spec.source_theme().is_none());
        let theme = spec.source_theme().or(settings.theme).map_or_else(|| "classic".parse(), Ok)?;
        let mut listing = match source {
            Some(source) => source::list(source)?,
            None => Listing { recipes: theme.recipes(settings.lang), ..Listing::default() },
        };
        if source.is_some() && settings.theme.is_some() {
            listing.warnings.push(
                Diagnostic::new("--theme is not used, since there is a source")
                    .hint("to mix the two, use --top-up"),
            );
        }
        let extra = settings.top_up.map(|theme| theme.recipes(settings.lang)).unwrap_or_default();
        let place = source.map_or(format!("the {} theme", theme.name), |source| source.display().to_string());
        let own = source::tidy(&mut listing, &spec.overrides, extra)
            .map_err(|error| if error.place().is_some() { error } else { error.at(&place) })?;
        Ok(Self { listing, own: if source.is_some() { own } else { 0 }, place })
    }

    /// The deck that is wanted if there are symbols enough, or else the largest that they give.
    fn choose(
        &mut self,
        (wanted, labels): &(Generated, Vec<String>),
        settings: &Settings,
    ) -> Result<Generated> {
        let (at_hand, needed) = (self.listing.recipes.len(), wanted.configuration.symbol_count());
        let short = |error: Diagnostic| {
            error.at(&self.place).hint("to fill the shortfall with built-in symbols, add --top-up classic")
        };
        let generated = if needed <= at_hand {
            self.follow_labels(labels);
            wanted.clone()
        } else if settings.from.is_some() {
            return Err(short(Diagnostic::new(format!(
                "the configuration has {needed} symbols, and there are only {at_hand}"
            ))));
        } else {
            game::generate(&Request { symbols: Some(at_hand), ..request(settings) }).map_err(short)?
        };
        check_limits(&generated.configuration)?;
        Ok(generated)
    }

    /// A configuration that calls all its symbols by name gets the symbols of those names.
    fn follow_labels(&mut self, labels: &[String]) {
        let places: rustc_hash::FxHashMap<String, usize> =
            labels.iter().enumerate().map(|(place, label)| (label.to_lowercase(), place)).collect();
        let place = |recipe: &Recipe| places.get(&recipe.name.to_lowercase()).copied();
        if self.listing.recipes.iter().filter_map(place).collect::<rustc_hash::FxHashSet<_>>().len()
            == labels.len()
        {
            self.listing.recipes.sort_by_cached_key(|recipe| place(recipe).unwrap_or(usize::MAX));
        }
    }

    fn drop_failures<T>(&mut self, drawn: Vec<Result<T>>) {
        let errors: Vec<Option<Diagnostic>> = drawn.into_iter().map(Result::err).collect();
        self.own -= errors.iter().take(self.own).flatten().count();
        let mut failed = errors.iter().map(Option::is_some);
        self.listing.recipes.retain(|_| failed.next() != Some(true));
        self.listing.unreadable.extend(errors.into_iter().flatten());
    }

    /// What was left out or topped up, and what more symbols would give.
    fn notes(&self, configuration: &Configuration, settings: &Settings) -> Vec<Diagnostic> {
        let (used, at_hand) = (configuration.symbol_count(), self.listing.recipes.len());
        let mut notes = Vec::new();
        if used < self.own {
            let left_out = &self.listing.recipes[used..self.own];
            let more = if left_out.len() > 40 { ", ..." } else { "" };
            let names = left_out.iter().take(40).map(Recipe::label).collect::<Vec<_>>().join(", ");
            notes.push(Diagnostic::new(format!(
                "the deck needs {used} symbols, so {} left out: {names}{more}",
                match left_out.len() {
                    1 => "1 is".to_owned(),
                    count => format!("{count} are"),
                }
            )));
        } else if let Some(theme) = settings.top_up.filter(|_| self.own > 0 && used > self.own) {
            notes.push(Diagnostic::new(format!(
                "{} taken from the {} theme",
                plural(used - self.own, "symbol"),
                theme.name
            )));
        }
        let is_held_back = settings.from.is_none() && settings.symbols.is_none_or(|most| most > at_hand);
        if let Some(next) =
            game::next_size(&Request { symbols: Some(at_hand), ..request(settings) }).filter(|_| is_held_back)
        {
            let are_files = self
                .listing
                .recipes
                .iter()
                .all(|recipe| matches!(recipe.faces[0].origin, Origin::File { .. }));
            let why = match settings.game.unwrap_or(game::Game::Dobble) {
                game::Game::Dobble => {
                    format!(", which needs {} so that any two cards share exactly one", next.symbols)
                }
                _ => String::new(),
            };
            notes.push(
                Diagnostic::new(format!(
                    "{} give {} of {}; {} more would give the full deck of {} cards of {}{why}",
                    plural(at_hand, if are_files { "picture" } else { "symbol" }),
                    plural(configuration.cards.len(), "card"),
                    most_per_card(configuration),
                    next.symbols.saturating_sub(at_hand),
                    next.cards,
                    next.per_card,
                ))
                .hint(format!(
                    "to fill the shortfall with built-in symbols, add --top-up classic --per-card {}",
                    next.per_card
                )),
            );
        }
        notes
    }
}
