//! The symbols at hand, and the deck that they allow.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    choose::{check_limits, most_per_card, next_size, request_within},
    warnings::BURST,
};
use crate::{
    base::{Diagnostic, Result, nearest, plural},
    deal::Symbol,
    game::{self, Configuration, Generated, Request},
    source::{self, Listing, Origin, Recipe, files, theme::Theme},
    spec::{Settings, Spec},
};

/// The symbols that a deck may draw on.
pub(super) struct Stock {
    pub listing: Listing,
    /// How many of the first are the user's own; the others come from a theme.
    pub own: usize,
    /// Where they come from, for messages.
    place: String,
    /// Whether the largest theme is among them already.
    has_classic: bool,
    /// Whether they are pictures that were gathered, and not chosen one by one in a list or a configuration.
    is_gathered: bool,
}

impl Stock {
    pub(super) fn new(spec: &Spec, settings: &Settings) -> Result<Self> {
        let source = spec.source.as_deref();
        let theme = Theme::or_default(settings.theme)?;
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

        let place = source.map_or(format!("the {} theme", theme.name), |source| source.display().to_string());
        let own =
            source::tidy(&mut listing, &spec.overrides, settings.top_up.map(|theme| (theme, settings.lang)))
                .map_err(|error| if error.place().is_some() { error } else { error.at(&place) })?;
        let themes = [settings.top_up, source.is_none().then_some(theme)];
        let has_classic = themes.iter().flatten().any(|theme| theme.name == "classic");
        let is_gathered = settings.from.is_none()
            && source.is_some_and(|source| source.is_dir() || files::extension(source) == "zip");
        Ok(Self { listing, own: if source.is_some() { own } else { 0 }, place, has_classic, is_gathered })
    }

    /// The deck that is wanted if there are symbols enough, or else the largest that they give.
    pub(super) fn choose(
        &mut self,
        (wanted, labels): &(Generated, Vec<String>),
        settings: &Settings,
    ) -> Result<Generated> {
        let (at_hand, needed) = (self.listing.recipes.len(), wanted.configuration.symbol_count());
        let remedy = self.remedy(None);
        let place = self.place.clone();
        let short = |error: Diagnostic| error.at(&place).hint(&remedy);
        if self.own == 0 {
            check_limits(&wanted.configuration)?;
        }
        let generated = if needed <= at_hand {
            self.follow_labels(labels)?;
            wanted.clone()
        } else if settings.from.is_some() {
            return Err(short(Diagnostic::new(format!(
                "the configuration has {needed} symbols, and there are only {at_hand}"
            ))));
        } else {
            let smaller = game::generate(&request_within(settings, at_hand)).map_err(short)?;
            // What the shortage costs is told later, with its remedy.
            Generated { notes: wanted.notes.clone(), ..smaller }
        };
        check_limits(&generated.configuration)?;
        Ok(generated)
    }

    /// How to come by more symbols.
    fn remedy(&self, per_card: Option<usize>) -> String {
        if self.has_classic {
            return "there are no more built-in symbols: give a source with more of your own".to_owned();
        }
        let size = per_card.map(|per_card| format!(" --per-card {per_card}")).unwrap_or_default();
        format!("to fill the shortfall with built-in symbols, add --top-up classic{size}")
    }

    /// A configuration that calls all its symbols by name gets the symbols of those names.
    fn follow_labels(&mut self, labels: &[String]) -> Result<()> {
        let places: FxHashMap<String, usize> =
            labels.iter().enumerate().map(|(place, label)| (label.to_lowercase(), place)).collect();
        let place = |recipe: &Recipe| places.get(&recipe.name.to_lowercase()).copied();
        let named: FxHashSet<usize> = self.listing.recipes.iter().filter_map(place).collect();
        let are_numbers = labels.iter().all(|label| label.parse::<u64>().is_ok());
        match (0..labels.len()).find(|place| !named.contains(place)) {
            None => self.listing.recipes.sort_by_cached_key(|recipe| place(recipe).unwrap_or(usize::MAX)),
            Some(stray) if !are_numbers && self.own > 0 && 2 * named.len() >= labels.len() => {
                let unused = self.listing.recipes.iter().filter(|recipe| place(recipe).is_none());
                let nearest =
                    nearest(&labels[stray], unused.map(|recipe| recipe.name.as_str())).unwrap_or_default();
                let error = Diagnostic::new(format!(
                    "the configuration calls its symbols by name, but none is called \"{}\"",
                    labels[stray]
                ));
                return Err(error.at(&self.place).hint(format!("did you mean \"{nearest}\"?")));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Drops the top-up symbols that look like one of the user's own, and says whether there were any.
    pub(super) fn drop_doubles(&mut self, symbols: &[Symbol]) -> bool {
        let (own, added) = symbols.split_at(self.own.min(symbols.len()));
        let is_double = |symbol: &Symbol| {
            own.iter().any(|own| own.faces[0].art.look.resembles(&symbol.faces[0].art.look))
        };
        let mut doubles = own.iter().map(|_| false).chain(added.iter().map(is_double));
        let before = self.listing.recipes.len();
        self.listing.recipes.retain(|_| doubles.next() != Some(true));
        self.listing.recipes.len() < before
    }

    /// While a folder has pictures to spare, drops the photos that repeat an earlier one. Says whether it did.
    pub(super) fn drop_repeats(&mut self, symbols: &[Symbol]) -> bool {
        let spare = if self.is_gathered { self.own.saturating_sub(symbols.len()) } else { 0 };
        let repeat = |index: usize| {
            let is_first = |&first: &usize| symbols[index].faces[0].repeats(&symbols[first].faces[0]);
            Some((index, (index.saturating_sub(BURST)..index).find(is_first)?))
        };
        let repeats: Vec<(usize, usize)> = (0..symbols.len()).filter_map(repeat).take(spare).collect();
        let Listing { recipes, warnings, .. } = &mut self.listing;
        for &(index, first) in &repeats {
            let (repeat, first) = (recipes[index].label(), recipes[first].label());
            let warning =
                Diagnostic::new(format!("{first} and {repeat} look alike, so {repeat} is left out"));
            warnings.push(warning.hint(format!("to have that one instead, remove {first}")));
        }
        repeats.iter().rev().for_each(|&(index, _)| drop(recipes.remove(index)));
        self.own -= repeats.len();
        !repeats.is_empty()
    }

    pub(super) fn drop_failures<T>(&mut self, drawn: Vec<Result<T>>) {
        let errors: Vec<Option<Diagnostic>> = drawn.into_iter().map(Result::err).collect();
        self.own -= errors.iter().take(self.own).flatten().count();
        let mut failed = errors.iter().map(Option::is_some);
        self.listing.recipes.retain(|_| failed.next() != Some(true));
        self.listing.unreadable.extend(errors.into_iter().flatten());
    }

    /// What was left out or topped up, and what more symbols would give.
    pub(super) fn notes(&self, configuration: &Configuration, settings: &Settings) -> Vec<Diagnostic> {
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
        if let Some(next) = next_size(settings, at_hand) {
            let are_files = self
                .listing
                .recipes
                .iter()
                .all(|recipe| matches!(recipe.faces[0].origin, Origin::File { .. }));
            let why = match settings.game.unwrap_or(game::Game::Dobble) {
                game::Game::Dobble => {
                    format!(" (it takes {} for any two such cards to share exactly one)", next.symbols)
                }
                _ => String::new(),
            };
            let (cards, per_card) = (configuration.cards.len(), most_per_card(configuration));
            let mut note = Diagnostic::new(format!(
                "{} give {} of {per_card}; {} more would give the full deck of {} cards of {}{why}",
                plural(at_hand, if are_files { "picture" } else { "symbol" }),
                plural(cards, "card"),
                next.symbols.saturating_sub(at_hand),
                next.cards,
                next.per_card,
            ));
            let any_size = game::generate(&Request { per_card: None, ..request_within(settings, at_hand) });
            if let Some(Generated { configuration, .. }) =
                any_size.ok().filter(|deck| deck.configuration.cards.len() > cards)
            {
                note = note.hint(format!(
                    "without --per-card, they give {} cards of {}",
                    configuration.cards.len(),
                    most_per_card(&configuration)
                ));
            }
            notes.push(note.hint(self.remedy(Some(next.per_card))));
        }
        notes
    }
}
