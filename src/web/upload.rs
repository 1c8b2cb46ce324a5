//! Files that the page has sent, which wait here until an edit takes them.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use tempfile::TempDir;

use super::store::plain_name;
use crate::{
    art::{picture, svg, word},
    base::{Diagnostic, Result, fingerprint, limits, locked, table::Table},
    output,
    source::{self, Listing, Origin, Recipe, converter, list},
};

const FOLDER: &str = ".rondel/uploads";

pub(super) struct Uploads {
    folder: PathBuf,
    count: AtomicU64,
    waiting: Mutex<BTreeMap<u64, Upload>>,
}

/// A file and the symbols in it. The file goes when this is dropped.
pub(super) struct Upload {
    /// As the user knows it. It is only ever shown.
    pub name: String,
    pub path: PathBuf,
    pub symbols: Vec<Recipe>,
    /// What could not be used, in a zip or a list.
    pub refused: Vec<Diagnostic>,
    bytes: usize,
    _folder: TempDir,
}

impl Uploads {
    pub(super) fn new(project: &Path) -> Self {
        let folder = project.join(FOLDER);
        // Whatever is there was left by a run that was stopped.
        let _ = fs::remove_dir_all(&folder);
        Self { folder, count: AtomicU64::new(0), waiting: Mutex::default() }
    }

    /// Gives the number by which an edit can take it.
    pub(super) fn receive(&self, name: &str, content: &[u8]) -> Result<u64> {
        let name: String = name.rsplit(['/', '\\']).next().unwrap_or_default().chars().take(120).collect();
        self.check_room(content.len())?;
        let failed = |error| output::write_error(&self.folder, &error);
        let folder =
            fs::create_dir_all(&self.folder).and_then(|()| TempDir::new_in(&self.folder)).map_err(failed)?;
        let (stem, extension) = plain_name(&name);
        let path = folder.path().join(format!("{stem}.{extension}"));
        fs::write(&path, content).map_err(failed)?;

        let renamed = |problem: Diagnostic| without_path(&problem, &path, &name);
        let listing = examine(&path, &name, &extension, content).map_err(renamed)?;
        let refused = listing.unreadable.into_iter().chain(listing.warnings).map(renamed).collect();
        let upload =
            Upload { name, path, symbols: listing.recipes, refused, bytes: content.len(), _folder: folder };
        let number = self.count.fetch_add(1, Ordering::Relaxed);
        locked(&self.waiting).insert(number, upload);
        Ok(number)
    }

    /// What waits is held to the limits of one zip.
    fn check_room(&self, bytes: usize) -> Result<()> {
        let waiting = locked(&self.waiting);
        limits::SYMBOLS.check(waiting.len() + 1)?;
        limits::ZIP_UNPACKED
            .check(waiting.values().map(|upload| upload.bytes).sum::<usize>() + bytes)
            .map_err(|_| {
                Diagnostic::new("too much was sent at once").hint("add the pictures in several goes")
            })
    }

    pub(super) fn take(&self, number: u64) -> Result<Upload> {
        let upload = locked(&self.waiting).remove(&number);
        upload.ok_or_else(|| Diagnostic::new("this file has not arrived").hint("add it again"))
    }
}

impl Upload {
    /// Its symbol, if the file is one picture.
    pub(super) fn picture(&self) -> Result<&Recipe> {
        match &self.symbols[..] {
            [only] if only.faces[0].origin.place().is_some_and(|place| self.path == Path::new(&place)) => {
                Ok(only)
            }
            _ => Err(Diagnostic::new("this takes one picture")
                .at(&self.name)
                .hint("choose an SVG, PNG or JPEG file")),
        }
    }
}

fn examine(path: &Path, name: &str, extension: &str, content: &[u8]) -> Result<Listing> {
    match extension {
        // Without a tab, a text file is never read as a table.
        "txt" | "text" if !content.contains(&b'\t') => source::list(path),
        "txt" | "text" | "csv" | "tsv" => check_names_no_file(content).and_then(|()| source::list(path)),
        "zip" | "xlsx" | "xls" | "ods" | "numbers" => source::list(path),
        _ => {
            if !picture::is_picture(content) && !svg::is_svg(content) {
                // The decoder knows best how to say what the file really is.
                picture::decode(content, 16, &converter::convert)?;
            }
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            let origin =
                Origin::File { path: path.to_owned(), entry: None, fingerprint: fingerprint(content) };
            Ok(Listing { recipes: vec![Recipe::new(stem, origin)], ..Listing::default() })
        }
    }
}

/// A list may name any file on this computer, and a request must not have one read.
fn check_names_no_file(content: &[u8]) -> Result<()> {
    // What is no table here is none to the list's reader either, which reads it in just this way.
    let Ok(Some(table)) = Table::read(content, |heading| list::column(heading).is_some()) else {
        return Ok(());
    };
    let names_file = |(heading, cell): (&String, &String)| {
        list::column(heading) == Some("picture") && !cell.is_empty() && word::emoji(cell).is_none()
    };
    match table.rows.iter().any(|row| table.columns.iter().zip(&row.cells).any(names_file)) {
        true => Err(Diagnostic::new("this list names picture files, which a page cannot fetch")
            .hint("add the pictures themselves, or start Rondel with: rondel web LIST.csv")),
        false => Ok(()),
    }
}

/// The same problem, placed in the file as the user knows it.
pub(super) fn without_path(problem: &Diagnostic, path: &Path, name: &str) -> Diagnostic {
    let path = path.display().to_string();
    let place = problem.place().map_or(name.to_owned(), |place| place.replace(&path, name));
    problem.hints().iter().fold(Diagnostic::new(problem.message()).at(place), Diagnostic::hint)
}
