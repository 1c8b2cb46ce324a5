//! The pictures in a zip file, which is read in place and never unpacked.

use std::{collections::BTreeSet, fs::File, io::BufReader, path::Path};

use zip::ZipArchive;

use super::{Listing, files, folder};
use crate::base::{Diagnostic, Result, limits};

struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The files that are not hidden, with their places in the zip.
    entries: Vec<(String, usize)>,
}

impl Archive {
    fn open(path: &Path) -> Result<Self> {
        let mut zip =
            ZipArchive::new(BufReader::new(File::open(path).map_err(files::read_error)?)).map_err(damaged)?;
        limits::ZIP_ENTRIES.check(zip.len())?;
        let (mut entries, mut unpacked) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            unpacked = unpacked.saturating_add(entry.size());
            // macOS writes names in UTF-8 without saying so.
            let name = match std::str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => entry.name().map_err(damaged)?.into_owned(),
            };
            let name = files::composed(&name).replace('\\', "/").trim_start_matches("./").to_owned();
            if entry.is_file() && !name.split('/').any(folder::is_hidden) {
                entries.push((name, index));
            }
        }
        limits::ZIP_UNPACKED.check(unpacked)?;
        Ok(Self { zip, entries })
    }

    fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        let entry = self.zip.by_index(index).map_err(damaged)?;
        // An entry that holds more than it declares would slip past the limit on the total.
        let size = entry.size();
        files::read_limited(std::io::Read::take(entry, size), size)
    }
}

fn damaged(error: zip::result::ZipError) -> Diagnostic {
    Diagnostic::new(format!("the zip cannot be read: {error}")).hint("unpack it, and give Rondel the folder")
}

pub(super) fn list(path: &Path) -> Result<Listing> {
    let mut archive = Archive::open(path)?;
    let mut entries = archive.entries.clone();
    entries.retain(|(name, _)| folder::may_be_picture(Path::new(name)));
    entries.sort_by_cached_key(|(name, _)| name.split('/').map(folder::natural_key).collect::<Vec<_>>());

    // As in a folder, inner folders count only when the outermost has no pictures of its own.
    let folder_of = |name: &str| name[..name.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
    let pictures = entries.iter().filter(|(name, _)| folder::is_named_as_picture(Path::new(name)));
    let folders: BTreeSet<String> = pictures.map(|(name, _)| folder_of(name)).collect();
    let mut listing = Listing::default();
    if let Some(top) = folders.first().filter(|top| folders.iter().all(|other| other.starts_with(*top))) {
        entries.retain(|(name, _)| folder_of(name) == *top);
        listing.warnings.extend(
            folders
                .iter()
                .skip(1)
                .map(|inner| folder::skipped_folder(format!("{}, {inner}", path.display()))),
        );
    }
    for (name, index) in entries {
        listing.add(folder::examine(path, Some(&name), archive.read(index)));
    }
    Ok(listing)
}

pub(super) fn read(path: &Path, name: &str) -> Result<Vec<u8>> {
    let mut archive = Archive::open(path)?;
    let name = files::composed(name);
    match archive.entries.iter().find(|entry| entry.0 == name) {
        Some(&(_, index)) => archive.read(index),
        None => Err(Diagnostic::new("it is not in the zip").hint("put it back, or make the deck again")),
    }
}
