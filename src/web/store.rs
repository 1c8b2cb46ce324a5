//! Copies files into a project, under plain names of Rondel's choosing.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    base::{Result, file_stem, fingerprint, is_device_name},
    output,
    source::{Origin, Recipe, files},
};

pub(super) const PICTURES: &str = "pictures";
/// Backs, backgrounds, fonts and whatever else options name.
pub(super) const OTHER_FILES: &str = "files";

/// The files that one change brings into a project. Those that it has not kept go when it is dropped.
pub(super) struct Store<'a> {
    pub folder: &'a Path,
    created: Vec<PathBuf>,
}

impl<'a> Store<'a> {
    pub(super) fn new(folder: &'a Path) -> Self {
        Self { folder, created: Vec::new() }
    }

    /// The same symbol, with its pictures in the project.
    pub(super) fn symbol(&mut self, mut recipe: Recipe) -> Result<Recipe> {
        for face in &mut recipe.faces {
            let name = match &face.origin {
                Origin::Text(_) => continue,
                Origin::File { path, entry: None, .. } if self.holds(path) => continue,
                Origin::File { .. } => face.origin.file_name().unwrap_or_default(),
                Origin::BuiltIn(_) => format!("{}.svg", recipe.name),
            };
            let bytes = face.origin.read()?;
            let (fingerprint, linked) = (fingerprint(&bytes), face.origin.linked_files(&bytes));
            // Links go by name, so a drawing that has some gets a folder of its own.
            let inner =
                if linked.is_empty() { PICTURES.to_owned() } else { format!("{PICTURES}/{fingerprint:x}") };
            let path = self.file(&inner, &name, &bytes)?;
            for (link, content) in linked {
                let target = files::folder_of(&path).join(link);
                if !target.exists() {
                    output::create(&target, &content)?;
                }
            }
            face.origin = Origin::File { path, entry: None, fingerprint };
        }
        Ok(recipe)
    }

    /// Whether a file really lies in the project, links and `..` notwithstanding, and is no waiting upload.
    pub(super) fn holds(&self, path: &Path) -> bool {
        let real = fs::canonicalize(path).ok().zip(fs::canonicalize(self.folder).ok());
        real.is_some_and(|(path, folder)| {
            path.starts_with(&folder) && !path.starts_with(folder.join(".rondel"))
        })
    }

    /// Writes a file into the project's folder `inner`, unless it is there already.
    pub(super) fn file(&mut self, inner: &str, name: &str, content: &[u8]) -> Result<PathBuf> {
        let (stem, extension) = plain_name(name);
        let mut path = self.folder.join(inner).join(format!("{stem}.{extension}"));
        for number in 2.. {
            match fs::symlink_metadata(&path) {
                Err(_) => break,
                Ok(found) if found.is_file() && found.len() == content.len() as u64 => {
                    if fs::read(&path).is_ok_and(|old| old == content) {
                        return Ok(path);
                    }
                }
                Ok(_) => {}
            }
            path.set_file_name(format!("{stem}-{number}.{extension}"));
        }
        output::create(&path, content)?;
        self.created.push(path.clone());
        Ok(path)
    }

    pub(super) fn keep(mut self, used: &[PathBuf]) {
        self.created.retain(|path| !used.contains(path));
    }
}

impl Drop for Store<'_> {
    fn drop(&mut self) {
        for path in &self.created {
            let _ = fs::remove_file(path);
        }
    }
}

/// A stem and an extension that are harmless on any system, whatever `name` holds.
pub(super) fn plain_name(name: &str) -> (String, String) {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_plain =
        (1..=5).contains(&extension.len()) && extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let stem = file_stem(stem);
    (
        if is_device_name(&stem) { stem + "-file" } else { stem },
        if is_plain { extension.to_lowercase() } else { "png".to_owned() },
    )
}
