//! Writes into a folder without ever losing a file: all is staged first, and only Rondel's own is replaced.

mod archive;
mod manifest;

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

pub(crate) use archive::zip;
use manifest::Manifest;

use crate::base::{Diagnostic, Result, fingerprint, locked};

const STAGING_PREFIX: &str = ".rondel-staging-";

/// Files on their way into a folder. None appears under its name until `commit`.
pub(crate) struct Output {
    folder: PathBuf,
    staging: tempfile::TempDir,
    /// Fingerprints, by path with `/` between its parts.
    staged: Mutex<BTreeMap<String, u64>>,
    /// Held until the end, so that two runs do not write into one folder at once.
    manifest: Manifest,
}

impl Output {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        fs::create_dir_all(folder).map_err(|error| write_error(folder, &error))?;
        let manifest = Manifest::lock(folder).map_err(|error| write_error(folder, &error))?;
        // With the lock in hand, any staging folder is one that a killed run left behind.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(STAGING_PREFIX) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let staging = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(folder);
        let staging = staging.map_err(|error| write_error(folder, &error))?;
        Ok(Self { folder: folder.to_owned(), staging, staged: Mutex::default(), manifest })
    }

    pub(crate) fn add(&self, name: &str, content: &[u8]) -> Result<()> {
        fs::write(self.staged_path(name), content)
            .map_err(|error| write_error(&self.folder.join(name), &error))?;
        locked(&self.staged).insert(name.to_owned(), fingerprint(content));
        Ok(())
    }

    fn staged_path(&self, name: &str) -> PathBuf {
        self.staging.path().join(format!("{:016x}", fingerprint(name.as_bytes())))
    }

    /// Whether a staged file is just what Rondel wrote under that name before.
    pub(crate) fn is_unchanged(&self, name: &str) -> bool {
        let staged = locked(&self.staged);
        staged.get(name).is_some_and(|&new| self.manifest.fingerprints(name) == Some(&[new]))
    }

    /// Puts the files in place. `stale` decides on those that the same `job` made before and has not made again.
    /// Gives their names, and warnings about earlier files that someone had edited.
    pub(crate) fn commit(mut self, job: &str, stale: Stale) -> Result<(Vec<String>, Vec<Diagnostic>)> {
        let staged = std::mem::take(&mut *locked(&self.staged));
        let mut edited = Vec::new();
        for (name, &new) in &staged {
            match self.state(name) {
                State::Absent | State::Ours => {}
                State::Edited => edited.push(name),
                State::Foreign(Some(old)) if old == new => {}
                State::Foreign(_) => {
                    return Err(Diagnostic::new("this is in the way, and Rondel did not make it")
                        .at(self.folder.join(name).display())
                        .hint("move it, or choose another folder with --out"));
                }
            }
        }
        let mut warnings = edited.into_iter().map(|name| self.set_aside(name)).collect::<Result<Vec<_>>>()?;

        // Until the end the manifest knows both the old and the new, so a killed run disowns neither.
        self.manifest.claim(job, &staged).map_err(|error| write_error(&self.folder, &error))?;
        self.move_in(staged.keys())?;
        // A hidden record describes the files that were written with it, and no later ones.
        let is_stale =
            |name: &String| !staged.contains_key(name) && (stale == Stale::Remove || name.starts_with('.'));
        for name in self.manifest.names(job).into_iter().filter(is_stale) {
            warnings.extend(self.remove_stale(&name));
            self.manifest.forget(&name);
        }
        self.manifest.settle(job, &staged).map_err(|error| write_error(&self.folder, &error))?;
        Ok((staged.into_keys().collect(), warnings))
    }

    /// Renames the staged files into place. If one cannot be, as when a viewer holds it open, all are put back.
    fn move_in<'a>(&self, names: impl Iterator<Item = &'a String>) -> Result<()> {
        let mut moved: Vec<(PathBuf, PathBuf)> = Vec::new();
        for name in names {
            let (staged, target) = (self.staged_path(name), self.folder.join(name));
            let earlier = staged.with_extension("earlier");
            let replace = || {
                fs::create_dir_all(target.parent().unwrap_or(&self.folder))?;
                if target.exists() && fs::hard_link(&target, &earlier).is_err() {
                    fs::copy(&target, &earlier)?;
                }
                fs::rename(&staged, &target)
            };
            if let Err(error) = replace() {
                for (target, earlier) in moved {
                    let _ =
                        if earlier.exists() { fs::rename(earlier, target) } else { fs::remove_file(target) };
                }
                return Err(write_error(&target, &error));
            }
            moved.push((target, earlier));
        }
        Ok(())
    }

    fn state(&self, name: &str) -> State {
        let path = self.folder.join(name);
        let Ok(found) = fs::symlink_metadata(&path) else { return State::Absent };
        let content =
            found.is_file().then(|| fs::read(&path).ok()).flatten().map(|bytes| fingerprint(&bytes));
        match (self.manifest.fingerprints(name), content) {
            (Some(known), Some(content)) if known.contains(&content) => State::Ours,
            (Some(_), Some(_)) => State::Edited,
            (_, content) => State::Foreign(content),
        }
    }

    fn set_aside(&self, name: &str) -> Result<Diagnostic> {
        let path = self.folder.join(name);
        let (stem, extension) =
            (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default().display());
        let mut copies =
            (1..).map(|number| path.with_file_name(format!("edited-{number}-{stem}.{extension}")));
        let copy = copies.find(|copy| fs::symlink_metadata(copy).is_err()).unwrap_or_default();
        fs::copy(&path, &copy).map_err(|error| write_error(&copy, &error))?;
        Ok(Diagnostic::new(format!(
            "it had been changed since Rondel made it, so that version is kept as {}",
            copy.display()
        ))
        .at(path.display()))
    }

    fn remove_stale(&self, name: &str) -> Option<Diagnostic> {
        let path = self.folder.join(name);
        let is_left = match self.state(name) {
            State::Ours => fs::remove_file(&path).is_err(),
            State::Edited => true,
            State::Absent | State::Foreign(_) => false,
        };
        // This succeeds only on a folder that is now empty.
        let _ = path.parent().filter(|_| name.contains('/')).map(fs::remove_dir);
        is_left.then(|| {
            Diagnostic::new("it belongs to an earlier deck, and was left because it has been changed")
                .at(path.display())
                .hint("do not print it with this deck")
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stale {
    Keep,
    Remove,
}

enum State {
    Absent,
    Ours,
    /// Made by Rondel, and changed since.
    Edited,
    /// Someone else's, with its fingerprint if it is a readable file.
    Foreign(Option<u64>),
}

/// Whether everything that `job` last wrote into `folder` is still there, unchanged.
pub(crate) fn is_whole(folder: &Path, job: &str) -> bool {
    Manifest::settled(folder, job).is_some_and(|files| {
        files
            .iter()
            .all(|(name, known)| fs::read(folder.join(name)).is_ok_and(|bytes| fingerprint(&bytes) == *known))
    })
}

/// Writes a file that is the user's from then on, and never over another.
pub(crate) fn create(path: &Path, content: &[u8]) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let written = fs::create_dir_all(folder).and_then(|()| {
        // Unlike the default temporary file, this one gets the usual permissions.
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(content)?;
        file.persist_noclobber(path).map_err(|failure| failure.error)
    });
    written.map(drop).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => Diagnostic::new("this file is already there")
            .at(path.display())
            .hint("edit it, or move it away first"),
        _ => write_error(path, &error),
    })
}

pub(crate) fn write_error(path: &Path, error: &io::Error) -> Diagnostic {
    let hint = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space on the disk, and run again"
        }
        _ => "close it if it is open in another program, or choose another folder with --out",
    };
    Diagnostic::new(format!("cannot write here: {error}")).at(path.display()).hint(hint)
}
