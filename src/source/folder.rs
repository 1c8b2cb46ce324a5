//! The pictures in a folder, among whatever else has gathered there.

use std::{fs, path::Path};

use rayon::prelude::*;

use super::{FaceRecipe, Listing, Origin, Recipe, files};
use crate::{
    art::{picture, svg},
    base::{Diagnostic, Result, fingerprint, limits},
};

/// A file with one of these endings is meant as a picture, so it is reported if it is none.
const PICTURES: [&str; 25] = [
    "png", "jpg", "jpeg", "jpe", "jfif", "gif", "webp", "bmp", "tif", "tiff", "svg", "svgz", "heic", "heif",
    "avif", "apng", "jxl", "psd", "ai", "eps", "xcf", "ico", "jp2", "emf", "wmf",
];
/// Sidecars, videos, camera raws and documents: never opened.
const OTHERS: [&str; 32] = [
    "aae", "xmp", "thm", "lrv", "db", "ini", "json", "toml", "txt", "md", "csv", "xml", "html", "htm", "icc",
    "icm", "mov", "mp4", "m4v", "avi", "3gp", "mkv", "zip", "pdf", "ttf", "otf", "dng", "cr2", "cr3", "nef",
    "arw", "raf",
];

pub(super) fn list(folder: &Path) -> Result<Listing> {
    let (mut pending, mut visited) = (vec![folder.to_owned()], 0);
    let mut listing = Listing::default();
    // Pictures may be sorted into folders. Those are read when there are none at the top.
    while let Some(current) = pending.pop() {
        let mut entries: Vec<_> = fs::read_dir(&current).map_err(files::read_error)?.flatten().collect();
        visited += entries.len();
        limits::ROWS.check(visited)?;
        entries.retain(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
        entries.sort_by_cached_key(|entry| natural_key(&entry.file_name().to_string_lossy()));
        let (folders, others): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        // A broken link is reported; a pipe or a device is never opened.
        let is_file = |path: &std::path::PathBuf| path.is_file() || !path.exists();
        let paths: Vec<_> = others
            .iter()
            .map(|entry| entry.path())
            .filter(|path| may_be_picture(path) && is_file(path))
            .collect();
        limits::SYMBOLS.check(listing.recipes.len() + paths.len())?;
        let found: Vec<_> =
            paths.par_iter().map(|path| examine(path, None, files::read_unnamed(path))).collect();
        found.into_iter().for_each(|found| listing.add(found));

        let folders: Vec<_> =
            folders.iter().map(|entry| entry.path()).filter(|path| !is_output(path)).collect();
        if current == folder && !listing.recipes.is_empty() {
            listing.warnings.extend(
                folders
                    .iter()
                    .filter(|inner| has_pictures(inner))
                    .map(|inner| skipped_folder(inner.display())),
            );
            break;
        }
        pending.extend(folders.into_iter().rev());
    }
    Ok(listing)
}

/// The cards of an earlier deck are no symbols.
fn is_output(folder: &Path) -> bool {
    folder.join(".rondel").exists() && folder.join("layout.json").exists()
}

pub(crate) fn has_pictures(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten().take(200);
    entries
        .any(|entry| !is_hidden(&entry.file_name().to_string_lossy()) && is_named_as_picture(&entry.path()))
}

pub(super) fn skipped_folder(place: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new("the pictures in this inner folder are not used")
        .at(place.to_string())
        .hint("to use them, put them beside the others")
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '~']) || matches!(name, "__MACOSX" | "@eaDir" | "$RECYCLE.BIN" | "Icon\r")
}

pub(super) fn may_be_picture(path: &Path) -> bool {
    !OTHERS.contains(&files::extension(path).as_str())
}

pub(super) fn is_named_as_picture(path: &Path) -> bool {
    PICTURES.contains(&files::extension(path).as_str())
}

/// A recipe for a picture, an error for a file that should have been one, and nothing for any other.
pub(super) fn examine(path: &Path, entry: Option<&str>, bytes: Result<Vec<u8>>) -> Option<Result<Recipe>> {
    let file = entry.map_or(path, Path::new);
    let origin =
        |fingerprint| Origin::File { path: path.to_owned(), entry: entry.map(str::to_owned), fingerprint };
    let error = match bytes {
        Ok(bytes) if picture::is_picture(&bytes) || svg::is_svg(&bytes) => {
            let name = if is_named_as_picture(file) { file.file_stem() } else { file.file_name() };
            let name = files::composed(&name.unwrap_or_default().to_string_lossy());
            let origin = origin(fingerprint(&bytes));
            return Some(Ok(Recipe {
                name,
                faces: vec![FaceRecipe { links: origin.links(&bytes), ..origin.into() }],
            }));
        }
        // The decoder knows best how to say what the file really is.
        Ok(bytes) => picture::decode(&bytes, 16, &super::converter::convert).err()?,
        Err(error) => error,
    };
    is_named_as_picture(file).then(|| Err(error.at(origin(0).place().unwrap_or_default())))
}

impl Listing {
    pub(super) fn add(&mut self, found: Option<Result<Recipe>>) {
        match found {
            Some(Ok(recipe)) => self.recipes.push(recipe),
            Some(Err(error)) => self.unreadable.push(error),
            None => {}
        }
    }
}

/// Sorts as people do: 2 before 10, whatever the letter case, and "cat.png" before "cat (1).png".
pub(super) fn natural_key(name: &str) -> (Vec<(usize, String)>, String) {
    let name = files::composed(name);
    let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
    let letters: Vec<char> = stem.to_lowercase().chars().collect();
    let part = |run: &[char]| {
        let text: String = run.iter().collect();
        let digits = text.trim_start_matches('0');
        if run[0].is_ascii_digit() { (digits.len(), digits.to_owned()) } else { (usize::MAX, text) }
    };
    (letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(part).collect(), name.clone())
}
