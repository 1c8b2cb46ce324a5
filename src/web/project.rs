//! The folder that holds the work. Nothing outside it is ever written.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::{
    base::{Diagnostic, Result, file_stem},
    output::{self, Output, Stale},
    source::files,
    spec::DECK_FILE,
};

/// Marks a folder as the editor's own.
const MARK: &str = ".rondel/editor.json";
const LOCK: &str = ".rondel/editor.lock";
const JOB: &str = "editor";

/// What a project was started from.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Beginning {
    pub source: Option<String>,
    /// Of the source's symbols and options, to tell when they have changed.
    pub fingerprint: u64,
}

pub(super) struct Project {
    /// Absolute.
    pub folder: PathBuf,
    _lock: File,
}

impl Beginning {
    /// `None` if the folder is not a project.
    pub(super) fn of(folder: &Path) -> Option<Self> {
        let mark = fs::read(folder.join(MARK)).ok().filter(|_| folder.join(DECK_FILE).is_file())?;
        Some(serde_json::from_slice(&mark).unwrap_or_default())
    }
}

/// The project that `source` is, or is the deck.toml of.
pub(super) fn named_by(source: &Path) -> Option<PathBuf> {
    let source = fs::canonicalize(files::locate(source)).ok()?;
    let folder = if source.ends_with(DECK_FILE) { files::folder_of(&source) } else { &source };
    Beginning::of(folder).map(|_| folder.to_owned())
}

/// The same text for one source, however its path is typed.
pub(super) fn identity(source: &Path) -> String {
    fs::canonicalize(files::locate(source)).unwrap_or_else(|_| source.to_owned()).display().to_string()
}

/// The folder for the work on `source`: the one that has it already, or else a free one.
pub(super) fn choose_folder(source: Option<&Path>, asked: Option<&Path>) -> Result<PathBuf> {
    let source = source.map(identity);
    let is_its_own = |folder: &Path| Beginning::of(folder).is_some_and(|found| found.source == source);
    match asked {
        Some(folder) if is_free(folder) || is_its_own(folder) => Ok(folder.to_owned()),
        Some(folder) if Beginning::of(folder).is_none() => {
            Err(Diagnostic::new("this is neither an empty folder nor a project of the editor")
                .at(folder.display())
                .hint("give --project the name of a new folder"))
        }
        Some(folder) if source.is_none() => Ok(folder.to_owned()),
        Some(folder) => Err(Diagnostic::new("this project was started from something else")
            .at(folder.display())
            .hint(format!("open it with: rondel web {}", folder.display()))
            .hint("or give --project the name of a new folder")),
        None => {
            let stem = source.as_deref().and_then(|source| Path::new(source).file_stem());
            let stem = stem.map_or("rondel".to_owned(), |stem| file_stem(&stem.to_string_lossy()));
            let numbered = (2..1000).map(|number| format!("{stem}-project-{number}"));
            let names = [format!("{stem}-project")].into_iter().chain(numbered).map(PathBuf::from);
            let found = names.clone().find(|folder| is_its_own(folder));
            found.or_else(|| names.clone().find(|folder| is_free(folder))).ok_or_else(|| {
                Diagnostic::new("every usual name for a project is taken").hint("give one with --project")
            })
        }
    }
}

/// Absent, empty, or left by a start that got no further than copying pictures.
fn is_free(folder: &Path) -> bool {
    let is_hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let is_unfinished = folder.join(LOCK).is_file() && !folder.join(MARK).exists();
    !folder.exists()
        || is_unfinished
        || fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(is_hidden))
}

impl Project {
    /// Takes the folder for this run alone.
    pub(super) fn lock(folder: &Path) -> Result<Self> {
        let failed = |error| output::write_error(folder, &error);
        let path = folder.join(LOCK);
        fs::create_dir_all(files::folder_of(&path)).map_err(failed)?;
        let lock = File::options().create(true).append(true).open(path).map_err(failed)?;
        // Some network drives have no locks, which is no reason not to start.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Diagnostic::new("this project is already open in another `rondel web`")
                .at(folder.display())
                .hint("use that one, or stop it, or start another project with --project"));
        }
        Ok(Self { folder: std::path::absolute(folder).map_err(failed)?, _lock: lock })
    }

    /// From now on the folder is a project, which the next run opens as it is.
    pub(super) fn mark(&self, beginning: &Beginning) -> Result<()> {
        let path = self.folder.join(MARK);
        fs::write(&path, serde_json::json!(beginning).to_string())
            .map_err(|error| output::write_error(&path, &error))
    }

    /// Warns of files that had been edited by hand, of which a copy is kept.
    pub(super) fn save(&self, draft: &Draft) -> Result<Vec<Diagnostic>> {
        let output = Output::open(&self.folder)?;
        draft.files(&self.folder)?.iter().try_for_each(|(name, content)| output.add(name, content))?;
        output.commit(JOB, Stale::Remove).map(|(_, warnings)| warnings)
    }
}
