//! Makes a listing fit for a deck: overrides applied, no symbol twice, no name twice, twins underlined.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{FaceRecipe, Listing, Origin, Recipe, files, list::tidy_text};
use crate::{
    art::{
        picture::{Crop, Cut},
        word,
    },
    base::{Colour, Diagnostic, Result, nearest},
};

/// What deck.toml says about one symbol.
#[derive(Clone, Debug, Default)]
pub(crate) struct Override {
    /// Its file name, or its name.
    pub key: String,
    /// Where this is written.
    pub place: String,
    pub name: Option<String>,
    pub second_face: Option<String>,
    pub colour: Option<Colour>,
    pub cut: Option<Cut>,
    pub crop: Option<Crop>,
    pub skip: bool,
}

/// `extra` symbols go after the listing's own, except those that it has already. Gives how many are its own.
pub(crate) fn tidy(listing: &mut Listing, overrides: &[Override], extra: Vec<Recipe>) -> Result<usize> {
    apply(overrides, &mut listing.recipes)?;
    drop_duplicates(listing)?;
    let own = listing.recipes.len();
    let contents: FxHashSet<u64> =
        listing.recipes.iter().flat_map(|recipe| &recipe.faces).map(|face| face.origin.content()).collect();
    // "29_ladybird" is a ladybird too.
    let words = |name: &str| {
        name.split(|letter: char| !letter.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase()
    };
    let names: FxHashSet<String> = listing.recipes.iter().map(|recipe| words(&recipe.name)).collect();
    let is_new = |recipe: &Recipe| {
        !names.contains(&words(&recipe.name))
            && !recipe.faces.iter().any(|face| contents.contains(&face.origin.content()))
    };
    listing.recipes.extend(extra.into_iter().filter(is_new));
    name_apart(&mut listing.recipes);
    underline_twins(&mut listing.recipes);
    Ok(own)
}

fn apply(overrides: &[Override], recipes: &mut Vec<Recipe>) -> Result<()> {
    let keys: Vec<[String; 2]> = recipes.iter().map(|recipe| [recipe.label(), recipe.name.clone()]).collect();
    let mut is_skipped = vec![false; recipes.len()];
    for change in overrides {
        let key = files::composed(&change.key);
        let matching = |is_same: &dyn Fn(&[String; 2]) -> bool| -> Vec<usize> {
            (0..keys.len()).filter(|&index| is_same(&keys[index])).collect()
        };
        let mut found = matching(&|[file, _]| *file == key);
        if found.is_empty() {
            found = matching(&|keys| keys.iter().any(|own| own.to_lowercase() == key.to_lowercase()));
        }
        let index = match found[..] {
            [index] => index,
            [] => {
                let error = Diagnostic::new(format!("no symbol is called \"{key}\"")).at(&change.place);
                let nearest = nearest(&key, keys.iter().map(|[file, _]| file.as_str())).unwrap_or_default();
                return Err(error.hint(format!("did you mean \"{nearest}\"?")));
            }
            [first, second, ..] => {
                let error =
                    Diagnostic::new(format!("\"{key}\" could be {} or {}", keys[first][0], keys[second][0]));
                return Err(error.at(&change.place).hint("give the file's whole name"));
            }
        };
        let recipe = &mut recipes[index];
        is_skipped[index] = change.skip;
        recipe.name = change.name.clone().unwrap_or(recipe.name.clone());
        if let Some(text) = &change.second_face {
            recipe.faces.push(Origin::Text(tidy_text(text).map_err(|error| error.at(&change.place))?).into());
        }
        for face in &mut recipe.faces {
            (face.colour, face.cut, face.crop) =
                (change.colour.or(face.colour), change.cut.or(face.cut), change.crop.or(face.crop));
        }
    }
    let mut is_skipped = is_skipped.into_iter();
    recipes.retain(|_| is_skipped.next() != Some(true));
    Ok(())
}

/// A face that belongs to two symbols would make two cards match twice.
fn drop_duplicates(listing: &mut Listing) -> Result<()> {
    let mut owners = FxHashMap::default();
    let mut kept: Vec<Recipe> = Vec::new();
    for recipe in std::mem::take(&mut listing.recipes) {
        let keys: Vec<_> = recipe.faces.iter().map(FaceRecipe::likeness).collect();
        let Some((face, &owner)) =
            keys.iter().enumerate().find_map(|(face, key)| Some((face, owners.get(key)?)))
        else {
            owners.extend(keys.into_iter().map(|key| (key, kept.len())));
            kept.push(recipe);
            continue;
        };
        let (first, origin): (&Recipe, _) = (&kept[owner], &recipe.faces[face].origin);
        if first.faces.iter().map(FaceRecipe::likeness).ne(keys) {
            let shared = if let Origin::Text(text) = origin {
                text.clone()
            } else {
                origin.file_name().unwrap_or_default()
            };
            return Err(Diagnostic::new(format!(
                "\"{}\" and \"{}\" both show \"{shared}\", so cards would match twice",
                first.name, recipe.name
            ))
            .hint("change or remove one of them"));
        }
        listing.warnings.push(match origin.place() {
            Some(place) => {
                Diagnostic::new(format!("left out, because it is a copy of {}", first.label())).at(place)
            }
            None => Diagnostic::new(format!("\"{}\" is in the list twice, and is used once", recipe.name)),
        });
    }
    listing.recipes = kept;
    Ok(())
}

/// The second "cat" is called by its file's whole name, or else gets a number.
fn name_apart(recipes: &mut [Recipe]) {
    let mut taken = FxHashSet::default();
    for (index, recipe) in recipes.iter_mut().enumerate() {
        let plain = recipe.name.replace(char::is_control, " ");
        let numbered = (index + 1..).map(|number| format!("{plain} {number}"));
        let name = [plain.clone(), recipe.label().replace(char::is_control, " ")]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.clone()));
        recipe.name = name.unwrap_or_default();
    }
}

fn underline_twins(recipes: &mut [Recipe]) {
    let faces = recipes.iter().flat_map(|recipe| &recipe.faces);
    let words: FxHashSet<String> = faces.filter_map(|face| face.origin.word().map(str::to_owned)).collect();
    for face in recipes.iter_mut().flat_map(|recipe| &mut recipe.faces) {
        face.underline = face
            .origin
            .word()
            .is_some_and(|text| word::turned_readings(text).iter().any(|reading| words.contains(reading)));
    }
}
