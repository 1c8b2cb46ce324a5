//! Makes a listing fit for a deck: overrides applied, no symbol twice, no name twice, twins underlined.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{FaceRecipe, Listing, Origin, Recipe, files, list::tidy_text, theme::Theme};
use crate::{
    art::{
        picture::{Crop, Cut},
        word,
    },
    base::{Colour, Diagnostic, Lang, Result, nearest},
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

/// A `top_up` theme's symbols go after the listing's own, except those that it has. Gives how many are its own.
pub(crate) fn tidy(
    listing: &mut Listing,
    overrides: &[Override],
    top_up: Option<(Theme, Lang)>,
) -> Result<usize> {
    apply(overrides, &mut listing.recipes)?;
    drop_duplicates(listing)?;
    let own = listing.recipes.len();
    if let Some((theme, lang)) = top_up {
        listing.recipes.extend(new_symbols(theme, lang, &listing.recipes));
    }
    name_apart(&mut listing.recipes);
    underline_twins(&mut listing.recipes);
    Ok(own)
}

/// The symbols of a theme that none of `own` shows or names, in either language.
fn new_symbols(theme: Theme, lang: Lang, own: &[Recipe]) -> Vec<Recipe> {
    // "29_ladybird" is a ladybird, and "la pomme" an apple.
    let spaced = |text: &str| {
        let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
    };
    let faces = || own.iter().flat_map(|recipe| &recipe.faces);
    let names =
        own.iter().map(|recipe| recipe.name.as_str()).chain(faces().filter_map(|face| face.origin.word()));
    let said: String = names.map(spaced).collect();
    let contents: FxHashSet<u64> = faces().map(|face| face.origin.content()).collect();
    let is_had = |recipe: &&Recipe| {
        said.contains(&spaced(&recipe.name)) || contents.contains(&recipe.faces[0].origin.content())
    };
    let all: Vec<Recipe> = Lang::all().iter().flat_map(|&lang| theme.recipes(lang)).collect();
    let had: FxHashSet<&Origin> = all.iter().filter(is_had).map(|recipe| &recipe.faces[0].origin).collect();
    theme.recipes(lang).into_iter().filter(|recipe| !had.contains(&recipe.faces[0].origin)).collect()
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
    let (mut kept, mut clashes) = (Vec::<Recipe>::new(), Vec::new());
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
            clashes.push(Diagnostic::new(format!(
                "\"{}\" and \"{}\" both show \"{shared}\"",
                first.name, recipe.name
            )));
            continue;
        }
        listing.warnings.push(match origin.place() {
            Some(place) => {
                Diagnostic::new(format!("left out, because it is a copy of {}", first.label())).at(place)
            }
            None => Diagnostic::new(format!("\"{}\" is in the list twice, and is used once", recipe.name)),
        });
    }
    listing.recipes = kept;
    if clashes.is_empty() {
        return Ok(());
    }
    Err(Diagnostic::together("cards would match twice", &clashes).hint("change or remove one of each pair"))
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
    for recipe in recipes {
        // A lone 9 is no other symbol, but read as 6 it would be the wrong answer to 3×3.
        let is_answer = recipe.faces.len() > 1;
        let misleads = |reading: &String| {
            words.contains(reading)
                || (is_answer && reading.parse::<u8>().is_ok() && !reading.starts_with('0'))
        };
        for face in &mut recipe.faces {
            face.underline =
                face.origin.word().is_some_and(|text| word::turned_readings(text).iter().any(misleads));
        }
    }
}
