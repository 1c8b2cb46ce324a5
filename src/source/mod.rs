//! Where symbols come from: themes, folders, zips and lists. Nothing here is drawn until it is needed.

mod cache;
pub(crate) mod configuration;
pub(crate) mod converter;
mod draw;
pub(crate) mod files;
mod folder;
pub(crate) mod fonts;
pub(crate) mod list;
mod recipe;
pub(crate) mod theme;
mod tidy;
mod typed;
mod zip;

use std::path::Path;

pub(crate) use cache::Cache;
pub(crate) use draw::{Drawn, Easel};
pub(crate) use folder::has_pictures;
pub(crate) use recipe::{FaceRecipe, Origin, Recipe};
pub(crate) use tidy::{Override, tidy};

use crate::base::{Diagnostic, Result};

/// The symbols that a source offers.
#[derive(Default)]
pub(crate) struct Listing {
    pub recipes: Vec<Recipe>,
    /// Files that are meant as pictures but cannot be used.
    pub unreadable: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// Lists a folder, a zip, or a .txt or .csv list.
pub(crate) fn list(path: &Path) -> Result<Listing> {
    let path = &files::locate(path);
    let listing = match files::extension(path).as_str() {
        _ if path.is_dir() => folder::list(path),
        _ if !path.exists() => {
            let theme = path.file_name().and_then(|name| name.to_str()?.parse::<theme::Theme>().ok());
            let hint = |error: Diagnostic, theme: theme::Theme| {
                error.hint(format!(
                    "for the built-in symbols, give no source and set the theme: --theme {}",
                    theme.name
                ))
            };
            return Err(theme.into_iter().fold(files::missing(path), hint));
        }
        "zip" => zip::list(path),
        "txt" | "text" => list::words(path),
        "csv" | "tsv" => list::table(path),
        "xlsx" | "xls" | "ods" | "numbers" => {
            Err(Diagnostic::new("Rondel does not read a spreadsheet's own file")
                .hint("use Save As or Export, and choose CSV"))
        }
        _ => Err(Diagnostic::new("this is not something that a deck can be made from")
            .hint("give a folder or .zip of pictures, a .txt or .csv list, a deck.toml or a layout.json")),
    };
    let listing = listing.map_err(|error| error.at(path.display()))?;
    crate::base::limits::SYMBOLS.check(listing.recipes.len()).map_err(|error| error.at(path.display()))?;
    if listing.recipes.is_empty() && listing.unreadable.is_empty() {
        return Err(Diagnostic::new("there are no pictures or words in it")
            .at(path.display())
            .hint("Rondel reads SVG, PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP and TIFF files, and lists of one word a line"));
    }
    Ok(listing)
}
