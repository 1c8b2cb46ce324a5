//! Reads a project, or anything that `rondel make` takes, into a draft.

use std::path::Path;

use super::{
    draft::{Draft, is_kept},
    store::{OTHER_FILES, Store},
};
use crate::{
    base::{Diagnostic, Result, fingerprint},
    source::{self, Listing, Recipe, files},
    spec::{Definition, Settings, Spec, Value, Values, preset, saved::Saved},
};

/// A deck as it lies on the disk, with its files wherever they are.
pub(super) struct Import {
    values: Values,
    symbols: Vec<Recipe>,
    saved: Option<Saved>,
    /// Pictures that are named, but cannot be read.
    pub unreadable: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Import {
    pub(super) fn read(source: Option<&Path>, flags: &Values) -> Result<Self> {
        let mut spec = source.map_or(Ok(Spec::new()), Spec::open)?;
        spec.values.extend(flags.clone());
        // A preset of the user's own is a file elsewhere, so its options are taken over.
        if spec.values.get("preset").and_then(preset::own_file).is_some() {
            spec.values = spec.resolve(&Values::new())?;
        }

        let (mut listing, mut values) = (Listing::default(), Values::new());
        let saved = if let Some(path) = spec.saved_layout() {
            let saved = Saved::read(path)?;
            (listing.recipes, values) = (saved.recipes.clone(), saved.values.clone());
            let is_chosen = |name: &str, value: &Value| {
                Definition::find(name).is_ok_and(|option| option.default != value.text)
            };
            values.retain(|name, value| *name != "top-up" && is_chosen(name, value));
            Some(saved)
        } else {
            listing = spec.source.as_deref().map_or(Ok(listing), source::list)?;
            let layout = Settings::read(&spec.values)?.layout.filter(|path| path.exists());
            let afresh =
                |error: Diagnostic| error.hint("or move this file away, to have every card laid out anew");
            layout.as_deref().map(Saved::read).transpose().map_err(afresh)?
        };
        values.extend(spec.values);
        values.retain(|name, _| Definition::find(name).is_ok_and(is_kept));
        if listing.recipes.is_empty() && !spec.overrides.is_empty() {
            listing.recipes = Draft { values: values.clone(), ..Draft::default() }.stock()?;
        }
        source::tidy(&mut listing, &spec.overrides, None)?;
        let Listing { recipes: symbols, unreadable, warnings } = listing;
        Ok(Self { values, symbols, saved, unreadable, warnings })
    }

    /// Changes when the symbols or the options do.
    pub(super) fn fingerprint(&self) -> u64 {
        let faces = self.symbols.iter().flat_map(|recipe| &recipe.faces);
        let faces: Vec<_> = faces.map(|face| (face.origin.content(), face.cut, face.crop)).collect();
        let values: Vec<_> = self.values.iter().map(|(name, value)| (name, &value.text)).collect();
        fingerprint(format!("{faces:?} {values:?}").as_bytes())
    }

    /// Copies into the project whatever lies outside it.
    pub(super) fn into_draft(self, store: &mut Store, folder: &Path) -> Result<Draft> {
        let Self { mut values, symbols, mut saved, .. } = self;
        for (name, value) in &mut values {
            let Some(file) = (Definition::find(name)?.examine)(value)? else { continue };
            let path = match store.holds(&file) {
                true => file,
                false => store.file(OTHER_FILES, &file.to_string_lossy(), &files::read(&file)?)?,
            };
            *value = Value::new(&files::relative(&path, folder), folder);
            if let Some(old) = saved.as_mut().and_then(|saved| saved.values.get_mut(name)) {
                *old = value.clone();
            }
        }
        let symbols = symbols.into_iter().map(|recipe| store.symbol(recipe)).collect::<Result<_>>()?;
        Ok(Draft { values, symbols, layout: saved.map(|saved| saved.to_json(folder).into()) })
    }
}
