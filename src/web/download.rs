//! The files that the page offers: the very deck that it shows, or the whole project.

use std::{fs, path::Path};

use super::{Editor, draft::Draft, store::PICTURES};
use crate::{
    base::{Result, file_stem},
    output,
    pipeline::{Deck, Studio},
    source::files,
    spec::{Format, LAYOUT_FILE},
};

type Files = Vec<(String, Vec<u8>)>;

/// `kind` is a format, `preset` for the formats that the options name, or `project`. Gives a plain name too.
pub(super) fn file(editor: &Editor, kind: &str) -> Result<(String, Vec<u8>)> {
    let (view, folder) = (editor.view(), editor.folder());
    let title = view.outcome.draft.settings()?.title;
    let stem = Some(file_stem(&title)).filter(|stem| stem != "symbol").unwrap_or_else(|| "deck".to_owned());
    let (kind, mut files) = match kind {
        "project" => ("project", project(&view.outcome.draft, folder)?),
        "preset" => ("files", rendered(view.deck()?, folder)?),
        format => {
            let format: Format = format.parse()?;
            (
                format.name(),
                rendered(&view.deck()?.in_format(format, Studio::silent(editor.cache()))?, folder)?,
            )
        }
    };
    // Backs or extras may be documents of their own, and must not be left behind.
    let is_pdf = |file: &(String, Vec<u8>)| file.0.ends_with(".pdf");
    if kind == "pdf" && files.iter().filter(|file| is_pdf(file)).count() == 1 {
        files.retain(is_pdf);
        return Ok((format!("{stem}.pdf"), files.swap_remove(0).1));
    }
    Ok((format!("{stem}-{kind}.zip"), output::zip(&files)?))
}

fn rendered(deck: &Deck, folder: &Path) -> Result<Files> {
    let mut files = deck.files_for(folder)?;
    // The layout is of no use without the project's pictures.
    files.retain(|(name, _)| name != LAYOUT_FILE);
    Ok(files)
}

/// Pictures that were removed from the deck stay out of it.
fn project(draft: &Draft, folder: &Path) -> Result<Files> {
    let mut paths = draft.named_files();
    // A drawing with a folder of its own needs the pictures that lie there.
    let mut folders: Vec<_> = paths.iter().map(|path| files::folder_of(path).to_owned()).collect();
    folders.retain(|inner| inner.parent() == Some(&folder.join(PICTURES)));
    folders.dedup();
    while let Some(inner) = folders.pop() {
        for entry in fs::read_dir(inner).into_iter().flatten().flatten() {
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => folders.push(entry.path()),
                Ok(kind) if kind.is_file() => paths.push(entry.path()),
                _ => {}
            }
        }
    }
    paths.sort();
    paths.dedup();
    let own = draft.files(folder)?.into_iter().map(|(name, content)| Ok((name.to_owned(), content)));
    own.chain(paths.iter().map(|path| Ok((files::relative(path, folder), files::read(path)?)))).collect()
}
