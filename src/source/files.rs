//! Finding and reading users' files.

use std::{
    fs,
    io::Read,
    path::{Component, Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use crate::base::{Diagnostic, Result, limits};

/// The one Unicode form that Rondel uses; macOS often writes the other.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// In lower case, without the dot.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The file that someone means by `path`, allowing for Unicode form, letter case and Windows' backslashes.
pub(crate) fn locate(path: &Path) -> PathBuf {
    if path.exists() {
        return path.to_owned();
    }
    let typed = PathBuf::from(path.to_string_lossy().replace('\\', "/"));
    let step = |found: PathBuf, part: Component| {
        if found.join(part).exists() {
            return Some(found.join(part));
        }
        let wanted = composed(&part.as_os_str().to_string_lossy());
        let folder = if found.as_os_str().is_empty() { Path::new(".") } else { &found };
        let names: Vec<_> = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name()).collect();
        let only = |is_same: &dyn Fn(String) -> bool| {
            let mut same = names.iter().filter(|name| is_same(composed(&name.to_string_lossy())));
            same.next().filter(|_| same.next().is_none())
        };
        let name = only(&|name| name == wanted)
            .or_else(|| only(&|name| name.to_lowercase() == wanted.to_lowercase()))?;
        Some(found.join(name))
    };
    typed.components().try_fold(PathBuf::new(), step).unwrap_or_else(|| path.to_owned())
}

pub(crate) fn missing(path: &Path) -> Diagnostic {
    Diagnostic::new("there is no such file or folder")
        .at(path.display())
        .hint("check its spelling and where it is")
}

/// Reads a file, within the limit on size. Errors name it.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let path = &locate(path);
    if path.exists() {
        read_unnamed(path).map_err(|error| error.at(path.display()))
    } else {
        Err(missing(path))
    }
}

pub(super) fn read_unnamed(path: &Path) -> Result<Vec<u8>> {
    let found = fs::metadata(path).map_err(read_error)?;
    if found.is_dir() {
        return Err(Diagnostic::new("this is a folder, not a file").hint("name the file inside it"));
    }
    read_limited(fs::File::open(path).map_err(read_error)?, found.len())
}

/// `expected` is only a claim, so the limit is applied to what really comes too.
pub(crate) fn read_limited(reader: impl Read, expected: u64) -> Result<Vec<u8>> {
    limits::FILE_SIZE.check(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize);
    reader.take(limits::FILE_SIZE.most + 1).read_to_end(&mut bytes).map_err(read_error)?;
    limits::FILE_SIZE.check(bytes.len())?;
    Ok(bytes)
}

pub(super) fn read_error(error: std::io::Error) -> Diagnostic {
    Diagnostic::new(format!("it cannot be read: {error}"))
        .hint("check that it opens in another program, or copy it again")
}

/// The folder that holds `file`, against which paths written in it are taken.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// The way from `folder` to `path`, with `/` between its parts; the whole path if there is none.
pub(crate) fn relative(path: &Path, folder: &Path) -> String {
    let (path, folder) = (resolved(path), resolved(folder));
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared <= 1 {
        return path.to_string_lossy().into_owned();
    }
    let down = path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    let parts: Vec<_> = folder.components().skip(shared).map(|_| "..".into()).chain(down).collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}

/// Absolute and free of links, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    let real = |start: &Path| Some(fs::canonicalize(start).ok()?.join(absolute.strip_prefix(start).ok()?));
    absolute.ancestors().find_map(real).unwrap_or_else(|| absolute.clone())
}
