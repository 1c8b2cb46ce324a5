//! Lists of words, emoji and pictures.

use std::path::Path;

use super::{FaceRecipe, Listing, Origin, Recipe, typed};
use crate::{
    base::{
        Diagnostic, Place, Result, limits, message, nearest,
        plain_text::PlainText,
        problem,
        table::{Table, check_cell, trim},
    },
    host::{Host, composed, folder_of},
};

/// Each column, and the other headings that people give it.
const COLUMNS: [(&str, &[&str]); 7] = [
    (
        "text",
        &[
            "word",
            "words",
            "texte",
            "mot",
            "mots",
            "emoji",
            "question",
            "term",
            "terme",
            "spellings",
            "vocabulary",
            "vocabulaire",
        ],
    ),
    ("picture", &["pictures", "image", "images", "photo", "file", "fichier"]),
    ("name", &["nom"]),
    (
        "match",
        &[
            "answer",
            "réponse",
            "translation",
            "traduction",
            "meaning",
            "definition",
            "définition",
            "result",
            "résultat",
        ],
    ),
    ("colour", &["color", "couleur"]),
    ("cut", &[]),
    ("crop", &[]),
];

/// A column that is headed by a language holds words.
const LANGUAGES: [&str; 20] = [
    "english",
    "french",
    "german",
    "spanish",
    "italian",
    "portuguese",
    "dutch",
    "arabic",
    "chinese",
    "latin",
    "anglais",
    "français",
    "allemand",
    "espagnol",
    "italien",
    "arabe",
    "deutsch",
    "español",
    "italiano",
    "português",
];

fn column(heading: &str) -> Option<&'static str> {
    if LANGUAGES.contains(&heading) {
        return Some("text");
    }
    COLUMNS.iter().find(|(name, others)| *name == heading || others.contains(&heading)).map(|(name, _)| *name)
}

/// One symbol a line.
pub(super) fn words(path: &Path, host: &Host) -> Result<Listing> {
    let PlainText { text, note } = PlainText::decode(&host.files.read_exactly(path)?)?;
    if text.starts_with("{\\rtf") {
        return Err(problem!("list-is-rich-text"));
    }
    limits::ROWS.check(text.lines().count())?;
    // Excel's "Unicode Text" is a table with tabs.
    let header = text.lines().find(|line| trim(line).contains('\t'));
    if header.is_some_and(|line| line.split('\t').any(|cell| column(&trim(cell).to_lowercase()).is_some())) {
        return table(path, host);
    }
    let lines: Vec<(usize, &str)> =
        text.lines().map(trim).enumerate().filter(|(_, line)| !line.is_empty()).collect();
    let (lines, titles) = typed::unmarked(lines);
    let mut listing = Listing::default();
    listing.notes.extend(note.map(|note| note.at(path)));
    listing.warnings.extend(titles.map(|warning| warning.at(path)));
    for (index, line) in lines {
        let at_line = |error: Diagnostic| error.at(Place::Line(index + 1));
        if line.contains('\t') {
            return Err(at_line(problem!("list-has-tab")));
        }
        let word = check_cell(line).and_then(tidy_text).map_err(at_line)?;
        listing.recipes.push(Recipe::new(&word, Origin::Text(word.clone())));
    }
    listing.warnings.extend(typed::doubts(&listing.recipes).map(|doubt| doubt.at(path)));
    Ok(listing)
}

/// Text as it will be drawn: composed, with single spaces, and line breaks kept.
pub(crate) fn tidy_text(text: &str) -> Result<String> {
    limits::WORD_LENGTH.check(trim(text).chars().count())?;
    let line = |line: &str| trim(line).split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(composed(&trim(text).lines().map(line).collect::<Vec<_>>().join("\n")))
}

/// One symbol a row.
pub(super) fn table(path: &Path, host: &Host) -> Result<Listing> {
    let is_known = |heading: &str| column(heading).is_some();
    let has_symbols = |table: &Table| {
        table.columns.iter().any(|heading| matches!(column(heading), Some("text" | "picture")))
    };
    let table = Table::read(&host.files.read_exactly(path)?, is_known)?;
    let mut table = table.filter(has_symbols).ok_or_else(|| problem!("list-no-heading"))?;
    limits::SYMBOLS.check(table.rows.len())?;
    // Of "Word,French" or "French,English", the second is the match.
    if !table.columns.iter().any(|heading| column(heading) == Some("match")) {
        let mut texts = table.columns.iter_mut().filter(|heading| column(heading) == Some("text"));
        if let Some(second) = texts.nth(1).filter(|heading| LANGUAGES.contains(&heading.as_str())) {
            *second = "match".to_owned();
        }
    }
    let mut listing = Listing::default();
    listing.notes.extend(table.note.clone().map(|note| note.at(path)));
    listing.warnings.extend(table.doubt.clone().map(|doubt| doubt.at(path)));
    for heading in table.unknown_columns(is_known) {
        let names = COLUMNS.map(|(name, _)| name);
        let slip = nearest(heading, names).filter(|name| strsim::damerau_levenshtein(name, heading) <= 2);
        let warning = match slip {
            Some(name) => problem!("list-column-unused", heading).advise(message!("did-you-mean", name)),
            None if heading.is_empty() => problem!("column-without-heading"),
            None => problem!("list-column-unused", heading),
        };
        listing.warnings.push(warning.at(path).advise(message!("list-columns", names = names.to_vec())));
    }
    for row in &table.rows {
        let line = Place::Line(row.line);
        match table
            .cells(row)
            .and_then(|cells| recipe(&cells, folder_of(path), host))
            .map_err(|error| error.at(line.clone()))?
        {
            Some(Ok(recipe)) => listing.recipes.push(recipe),
            Some(Err(error)) => listing.unreadable.push(error.at(line).at(path)),
            None => {}
        }
    }
    listing.warnings.extend(typed::doubts(&listing.recipes).map(|doubt| doubt.at(path)));
    Ok(listing)
}

/// The outer error is in the table; the inner one is a picture that cannot be read.
fn recipe(cells: &[(&str, &str)], folder: &Path, host: &Host) -> Result<Option<Result<Recipe>>> {
    let cell = |name: &str| {
        let mut found = cells.iter().filter(|(heading, _)| column(heading) == Some(name));
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                Err(problem!("list-column-twice", first = first.0, second = second.0, name))
            }
            (first, _) => first.map(|(_, cell)| check_cell(cell)).transpose(),
        }
    };
    let (mut faces, mut name): (Vec<FaceRecipe>, _) = (Vec::new(), None);
    match cell("picture")?.map(|picture| picture_recipe(picture, folder, host)) {
        Some(Ok(picture)) => (faces, name) = (picture.faces, Some(picture.name)),
        Some(Err(error)) => return Ok(Some(Err(error))),
        None => {}
    }
    let words: Vec<String> =
        [cell("text")?, cell("match")?].into_iter().flatten().map(tidy_text).collect::<Result<_>>()?;
    let name = cell("name")?.map(tidy_text).transpose()?.or(words.first().cloned()).or(name);
    faces.extend(words.into_iter().map(|word| Origin::Text(word).into()));
    for face in &mut faces {
        face.colour = cell("colour")?.map(str::parse).transpose()?;
        if face.origin.is_picture() {
            (face.cut, face.crop) =
                (cell("cut")?.map(str::parse).transpose()?, cell("crop")?.map(str::parse).transpose()?);
        }
    }
    match name {
        Some(name) if faces.is_empty() => Err(problem!("list-row-empty", name)),
        name => Ok(name.map(|name| Ok(Recipe { name, faces }))),
    }
}

/// A file, or an emoji in place of one.
fn picture_recipe(cell: &str, folder: &Path, host: &Host) -> Result<Recipe> {
    if crate::art::word::emoji(cell).is_some() {
        return Ok(Recipe::new(cell, Origin::Text(cell.to_owned())));
    }
    Recipe::of_picture(&folder.join(cell), host)
}
