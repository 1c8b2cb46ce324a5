//! Adds, renames, removes, replaces and cuts a draft's symbols. The list stays fit for a deck throughout.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{
    draft::Draft,
    store::Store,
    upload::{Upload, without_path},
};
use crate::{
    base::{Diagnostic, Lang, Result, limits},
    pipeline::{self, Studio},
    source::{FaceRecipe, Origin, Recipe, list::tidy_text, theme::Theme},
};

/// A symbol that asks to be in the deck, and what to call it if it is refused.
pub(super) struct Newcomer {
    pub recipe: Recipe,
    pub label: String,
}

pub(super) struct Symbols<'a, 'b> {
    pub draft: &'a mut Draft,
    pub store: &'a mut Store<'b>,
    pub studio: Studio<'a>,
    /// How many of the first symbols the present deck uses.
    pub used: usize,
}

impl Symbols<'_, '_> {
    /// Takes in what can be drawn and is not there yet. Gives the reasons why the rest was not.
    pub(super) fn add(&mut self, uploads: &[Upload], words: &[String]) -> Result<Vec<Diagnostic>> {
        limits::SYMBOLS.check(words.len())?;
        let mut refused: Vec<Diagnostic> = uploads.iter().flat_map(|upload| upload.refused.clone()).collect();
        let mut newcomers = Vec::new();
        for upload in uploads {
            newcomers.extend(upload.symbols.iter().map(|recipe| {
                let label = if upload.picture().is_ok() { upload.name.clone() } else { recipe.label() };
                Newcomer { recipe: recipe.clone(), label }
            }));
        }
        for word in words {
            match word_recipe(word) {
                Ok(recipe) => newcomers.push(Newcomer { label: recipe.name.clone(), recipe }),
                Err(error) => refused.push(error.at(word.chars().take(40).collect::<String>())),
            }
        }
        refused.extend(self.admit(newcomers)?);
        Ok(refused)
    }

    pub(super) fn admit(&mut self, newcomers: Vec<Newcomer>) -> Result<Vec<Diagnostic>> {
        let own = &self.draft.symbols;
        limits::SYMBOLS.check(own.len() + newcomers.len())?;
        let mut shown: FxHashSet<_> =
            own.iter().flat_map(|recipe| &recipe.faces).map(FaceRecipe::likeness).collect();
        let (mut refused, mut fresh) = (Vec::new(), Vec::new());
        for Newcomer { recipe, label } in newcomers {
            if recipe.faces.iter().any(|face| shown.contains(&face.likeness())) {
                refused.push(Diagnostic::new("it is already in the deck").at(label));
                continue;
            }
            shown.extend(recipe.faces.iter().map(FaceRecipe::likeness));
            match self.store.symbol(recipe) {
                Ok(recipe) => fresh.push(Newcomer { recipe, label }),
                Err(error) => refused.push(error.at(label)),
            }
        }

        // What the user brings goes before a theme's symbols, or it might never reach a card.
        let start = first_built_in(own);
        let setup = pipeline::trial_setup(&self.draft.settings()?, own.len() + fresh.len(), self.studio)?;
        let cache = self.studio.cache;
        let draw = |(index, Newcomer { recipe, label }): (usize, Newcomer)| {
            let draw = |(side, face)| {
                setup
                    .draw_at(start + index, side, face, cache)
                    .map(drop)
                    .map_err(|error| at_label(&error, face, &label))
            };
            recipe.faces.iter().enumerate().try_for_each(draw)?;
            Ok(recipe)
        };
        let drawn: Vec<Result<Recipe>> =
            fresh.into_par_iter().with_max_len(1).enumerate().map(draw).collect();
        let mut names: FxHashSet<String> = own.iter().map(|recipe| recipe.name.clone()).collect();
        let mut admitted = Vec::new();
        for result in drawn {
            match result {
                Ok(recipe) => admitted.push(Recipe { name: free_name(&recipe.name, &mut names), ..recipe }),
                Err(error) => refused.push(error),
            }
        }
        self.draft.symbols.splice(start..start, admitted);
        Ok(refused)
    }

    pub(super) fn rename(&mut self, symbol: &str, name: &str) -> Result<()> {
        let name = tidy_text(&name.replace(char::is_control, " "))?;
        let index = self.own_index(symbol)?;
        if name.is_empty() {
            return Err(Diagnostic::new("a symbol needs a name"));
        }
        if name != symbol && self.draft.symbols.iter().any(|other| other.name == name) {
            return Err(
                Diagnostic::new(format!("another symbol is called \"{name}\"")).hint("choose another name")
            );
        }
        self.draft.symbols[index].name = name;
        Ok(())
    }

    pub(super) fn remove(&mut self, symbol: &str) -> Result<()> {
        let index = self.own_index(symbol)?;
        let symbols = &mut self.draft.symbols;
        if index >= self.used {
            symbols.remove(index);
        } else if self.used < symbols.len() {
            // A spare takes its place, so that the cards without it stay as they are.
            symbols[index] = symbols.remove(self.used);
        } else {
            symbols.swap_remove(index);
        }
        Ok(())
    }

    pub(super) fn put_first(&mut self, symbol: &str) -> Result<()> {
        let index = self.own_index(symbol)?;
        self.draft.symbols[..=index].rotate_right(1);
        // The cards were balanced for the old order.
        self.draft.layout = None;
        Ok(())
    }

    /// Gives a symbol another first face. If that is its only face, it takes the new name too.
    pub(super) fn replace(&mut self, symbol: &str, Newcomer { recipe, label }: Newcomer) -> Result<()> {
        let index = self.own_index(symbol)?;
        let Recipe { name, mut faces } = self.store.symbol(recipe)?;
        self.change_face(index, faces.swap_remove(0), &label)?;
        if self.draft.symbols[index].faces.len() == 1 {
            let others = self.draft.symbols.iter().filter(|other| other.name != symbol);
            self.draft.symbols[index].name =
                free_name(&name, &mut others.map(|other| other.name.clone()).collect());
        }
        Ok(())
    }

    pub(super) fn cut(&mut self, symbol: &str, cut: &str, crop: Option<&str>) -> Result<()> {
        let index = self.own_index(symbol)?;
        let face = self.draft.symbols[index].faces[0].clone();
        if face.origin.place().is_none() {
            return Err(Diagnostic::new("only a picture can be cut or cropped").at(symbol));
        }
        let face = FaceRecipe { cut: Some(cut.parse()?), crop: crop.map(str::parse).transpose()?, ..face };
        self.change_face(index, face, symbol)
    }

    fn change_face(&mut self, index: usize, face: FaceRecipe, label: &str) -> Result<()> {
        let symbols = &self.draft.symbols;
        let shows_it = |&(place, recipe): &(usize, &Recipe)| {
            recipe
                .faces
                .iter()
                .skip(usize::from(place == index))
                .any(|other| other.likeness() == face.likeness())
        };
        let twin = symbols.iter().enumerate().find(shows_it).map(|(place, _)| place);
        let is_spare = |twin: usize| twin >= self.used && twin > index;
        if twin.is_some_and(|twin| !is_spare(twin)) {
            return Err(Diagnostic::new("it is already in the deck").at(label));
        }
        let setup = pipeline::trial_setup(&self.draft.settings()?, symbols.len(), self.studio)?;
        setup.draw_at(index, 0, &face, self.studio.cache).map_err(|error| at_label(&error, &face, label))?;
        self.draft.symbols[index].faces[0] = face;
        twin.into_iter().for_each(|twin| drop(self.draft.symbols.remove(twin)));
        Ok(())
    }

    /// A symbol's place in the draft's list. A theme becomes such a list when one of its symbols is changed.
    fn own_index(&mut self, name: &str) -> Result<usize> {
        let find = |recipes: &[Recipe]| recipes.iter().position(|recipe| recipe.name == name);
        if let Some(index) = find(&self.draft.symbols) {
            return Ok(index);
        }
        let stock = self.draft.stock()?;
        let index = find(&stock).ok_or_else(|| Diagnostic::new(format!("no symbol is called \"{name}\"")))?;
        self.draft.symbols =
            stock.into_iter().map(|recipe| self.store.symbol(recipe)).collect::<Result<_>>()?;
        self.draft.values.remove("top-up");
        Ok(index)
    }
}

pub(super) fn word_recipe(text: &str) -> Result<Recipe> {
    let word = tidy_text(&text.replace(char::is_control, " "))?;
    if word.is_empty() {
        return Err(Diagnostic::new("there is nothing to print in it"));
    }
    Ok(Recipe::new(&word, Origin::Text(word.clone())))
}

/// The place of the first symbol that is just as a theme has it.
fn first_built_in(symbols: &[Recipe]) -> usize {
    let identity = |recipe: &Recipe| (recipe.faces[0].origin.content(), recipe.name.clone());
    let themes = Theme::all()
        .into_iter()
        .flat_map(|theme| Lang::all().into_iter().flat_map(move |lang| theme.recipes(lang)));
    let built_in: FxHashSet<_> = themes.map(|recipe| identity(&recipe)).collect();
    symbols.iter().position(|recipe| built_in.contains(&identity(recipe))).unwrap_or(symbols.len())
}

/// The name, with a number if it is taken.
fn free_name(name: &str, taken: &mut FxHashSet<String>) -> String {
    let short: String = name.replace(char::is_control, " ").chars().take(190).collect();
    let name = tidy_text(&short).ok().filter(|name| !name.is_empty()).unwrap_or_else(|| "symbol".to_owned());
    let numbered = (2..).map(|number| format!("{name} {number}"));
    [name.clone()].into_iter().chain(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default()
}

fn at_label(error: &Diagnostic, face: &FaceRecipe, label: &str) -> Diagnostic {
    match &face.origin {
        Origin::File { path, .. } => without_path(error, path, label),
        _ => error.clone().at(label),
    }
}
