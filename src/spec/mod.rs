//! What the user asks for: a source and options, from flags, deck.toml, presets or a saved layout.

mod deck_file;
mod options;
pub(crate) mod preset;
pub(crate) mod saved;
mod value;

use std::path::{Path, PathBuf};

pub(crate) use deck_file::commented_example;
pub(crate) use options::{Definition, OPTIONS, Section, Settings, Values};
pub(crate) use value::{Font, Format, Paint, Value};

use crate::{
    base::{Diagnostic, Result},
    source::{self, Override, files},
};

pub(crate) const DECK_FILE: &str = "deck.toml";
pub(crate) const LAYOUT_FILE: &str = "layout.json";

/// A description of a deck: where its symbols come from, and its options.
///
/// Options have the names and the values of the `rondel make` flags.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub(crate) source: Option<PathBuf>,
    pub(crate) values: Values,
    pub(crate) overrides: Vec<Override>,
}

impl Spec {
    /// The default deck: 57 round cards of 8 built-in symbols.
    pub fn new() -> Self {
        Self::default()
    }

    /// A deck from a folder or zip of pictures, a .txt or .csv list, a deck.toml (or its folder) or a layout.json.
    ///
    /// # Errors
    /// If a deck.toml cannot be read. Other sources are read by [`Deck::new`](crate::Deck::new).
    pub fn open(source: impl AsRef<Path>) -> Result<Self> {
        let path = files::locate(source.as_ref());
        if path.join(DECK_FILE).is_file() {
            deck_file::read(&path.join(DECK_FILE)).map(|spec| spec.with_pictures_of(&path))
        } else if files::extension(&path) == "toml" {
            deck_file::read(&path)
        } else {
            Ok(Self { source: Some(path), ..Self::default() })
        }
    }

    /// Sets an option, such as `("per-card", 6)` or `("size", "3in")`, over whatever a deck.toml said.
    ///
    /// # Errors
    /// If there is no such option, or the value is not one that it takes.
    pub fn with(mut self, name: &str, value: impl std::fmt::Display) -> Result<Self> {
        self.set(name, Value::new(&value.to_string(), Path::new("")))?;
        Ok(self)
    }

    pub(crate) fn set(&mut self, name: &str, value: Value) -> Result<()> {
        let option = Definition::find(name)?;
        (option.examine)(&value).map_err(|error| error.at(option.name))?;
        self.values.insert(option.name, value);
        Ok(())
    }

    /// A deck.toml that names no symbols, in a folder of pictures, means those pictures.
    pub(crate) fn with_pictures_of(mut self, folder: &Path) -> Self {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        if self.source.is_none() && !self.values.contains_key("theme") && source::has_pictures(folder) {
            self.source = Some(folder.to_owned());
        }
        self
    }

    /// The source, if it is a saved layout.
    pub(crate) fn saved_layout(&self) -> Option<&Path> {
        self.source.as_deref().filter(|source| files::extension(source) == "json" && !source.is_dir())
    }

    /// The options in force: this spec's own, over its preset's, over `beneath`.
    pub(crate) fn resolve(&self, beneath: &Values) -> Result<Values> {
        let mut values = beneath.clone();
        if let Some(name) = Settings::read(&self.values)?.preset.and(self.values.get("preset")) {
            values.extend(preset::load(name, self.values.get("paper").or(beneath.get("paper")))?);
        }
        values.extend(self.values.clone());
        values.remove("preset");
        Ok(values)
    }
}

/// Refuses a stored file of a later format than `known`.
fn check_version(found: u64, known: u64) -> Result<()> {
    if found > known {
        return Err(Diagnostic::new(format!(
            "it was made by a newer Rondel: its format is version {found}, and this one reads up to {known}"
        ))
        .hint("update Rondel to open it"));
    }
    Ok(())
}
