//! The work in hand: all that undo brings back, and the files that hold it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    base::{Diagnostic, Result},
    source::{self, Listing, Origin, Recipe, files, theme::Theme},
    spec::{self, DECK_FILE, Definition, LAYOUT_FILE, Section, Settings, Spec, Value, Values},
};

pub(super) const LIST_FILE: &str = "symbols.csv";

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    pub values: Values,
    /// The user's own, tidy, with their pictures in the project. Without any, the theme is used.
    pub symbols: Vec<Recipe>,
    /// The text of layout.json, once a deck has been laid out.
    pub layout: Option<Arc<str>>,
}

/// Whether a project keeps this option: it says something about the deck, not only about one run.
pub(crate) fn is_kept(option: &Definition) -> bool {
    option.section != Section::Run || matches!(option.name, "format" | "min-size")
}

impl Draft {
    /// What deck.toml says, so that the editor and `rondel make` cannot disagree.
    pub(super) fn spec(&self, folder: &Path) -> Spec {
        let mut spec = Spec { values: self.values.clone(), ..Spec::default() };
        if !self.symbols.is_empty() {
            spec.source = Some(folder.join(LIST_FILE));
            spec.values.remove("theme");
        }
        spec.values.extend(self.layout.as_ref().map(|_| ("layout", Value::new(LAYOUT_FILE, folder))));
        spec
    }

    /// The options in force, with the preset's.
    pub(super) fn resolved(&self) -> Result<Values> {
        Spec { values: self.values.clone(), ..Spec::default() }.resolve(&Values::new())
    }

    pub(super) fn settings(&self) -> Result<Settings> {
        Settings::read(&self.resolved()?)
    }

    /// Every symbol at hand, in the pipeline's order: the user's own or the theme's, then those that top them up.
    pub(super) fn stock(&self) -> Result<Vec<Recipe>> {
        let settings = self.settings()?;
        let recipes = match self.symbols.is_empty() {
            true => Theme::or_default(settings.theme)?.recipes(settings.lang),
            false => self.symbols.clone(),
        };
        let mut listing = Listing { recipes, ..Listing::default() };
        source::tidy(&mut listing, &[], settings.top_up.map(|theme| (theme, settings.lang)))?;
        Ok(listing.recipes)
    }

    /// The files that its symbols and options name.
    pub(super) fn named_files(&self) -> Vec<PathBuf> {
        let pictures =
            self.symbols.iter().flat_map(|recipe| &recipe.faces).filter_map(|face| match &face.origin {
                Origin::File { path, .. } => Some(path.clone()),
                _ => None,
            });
        let file = |(name, value): (&&str, &Value)| (Definition::find(name).ok()?.examine)(value).ok()?;
        pictures.chain(self.values.iter().filter_map(file)).collect()
    }

    /// The project's files, apart from its pictures.
    pub(super) fn files(&self, folder: &Path) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let mut files = vec![(DECK_FILE, spec::commented_example(&self.spec(folder), folder).into_bytes())];
        if !self.symbols.is_empty() {
            files.push((LIST_FILE, self.list(folder)?.into_bytes()));
        }
        files.extend(self.layout.as_ref().map(|layout| (LAYOUT_FILE, layout.as_bytes().to_vec())));
        Ok(files)
    }

    fn list(&self, folder: &Path) -> Result<String> {
        // The mark at the start makes Excel read accents and emoji rightly.
        let mut list = "\u{feff}name,picture,text,match,colour,cut,crop\n".to_owned();
        for recipe in &self.symbols {
            list += &(row(recipe, folder)?.map(|text| cell(&text)).join(",") + "\n");
        }
        Ok(list)
    }
}

fn row(recipe: &Recipe, folder: &Path) -> Result<[String; 7]> {
    let shown = |origin: &Origin| match origin {
        Origin::File { path, .. } => files::relative(path, folder),
        Origin::Text(text) | Origin::BuiltIn(text) => text.clone(),
    };
    let mut faces: Vec<String> = recipe.faces.iter().map(|face| shown(&face.origin)).collect();
    let first = &recipe.faces[0];
    if first.origin.word().is_some() {
        faces.insert(0, String::new());
    }
    if faces.len() > 3 {
        return Err(Diagnostic::new("the editor keeps one picture and two words a symbol at most")
            .at(&recipe.name)
            .hint("take one away, or use rondel make"));
    }
    let face = |index: usize| faces.get(index).cloned().unwrap_or_default();
    // A row has one colour. Faces differ only where Rondel chose for them, and it will choose the same again.
    let mut colours = recipe.faces.iter().filter_map(|face| face.colour);
    let colour = colours.next().filter(|&first| colours.all(|other| other == first));
    Ok([recipe.name.clone(), face(0), face(1), face(2), text(colour), text(first.cut), text(first.crop)])
}

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A space, which the reader drops, keeps a spreadsheet from taking a word for a formula.
fn cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { " " } else { "" };
    if text.is_empty() { String::new() } else { format!("\"{guard}{}\"", text.replace('"', "\"\"")) }
}
