//! Describes each symbol to the page, with the warnings that are about it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::picture::{Album, Picture};
use crate::{
    base::Diagnostic,
    pipeline::{Deck, Setup},
    source::{FaceRecipe, Origin, Recipe, files},
};

pub(super) struct Tray<'a> {
    pub deck: Option<&'a Deck>,
    /// For symbols that are on no card. There is none if the options cannot be met.
    pub setup: Option<Arc<Setup>>,
    /// Changes with any option that changes how symbols are drawn.
    pub style: String,
}

impl Tray<'_> {
    pub(super) fn symbol(
        &self,
        index: usize,
        recipe: &Recipe,
        warnings: &[Diagnostic],
        album: &mut Album,
    ) -> Value {
        let drawn = self.deck.and_then(|deck| deck.recipes.get(index).zip(deck.symbols.get(index)));
        let (recipe, style) = (drawn.map_or(recipe, |(recipe, _)| recipe), &self.style);
        let face = |(number, face): (usize, &FaceRecipe)| {
            Some(match drawn {
                Some((_, symbol)) => {
                    album.add(format_args!("{style} {face:?}"), Picture::symbol(&symbol.faces[number].art))
                }
                None => album.add(
                    format_args!("{style} {index} {face:?}"),
                    Picture::Spare(self.setup.clone()?, index, face.clone()),
                ),
            })
        };
        let faces: Vec<String> = recipe.faces.iter().enumerate().filter_map(face).collect();
        let first = &recipe.faces[0];
        let is_photo = match (&first.origin, drawn) {
            (_, Some((_, symbol))) => symbol.faces[0].pixels.is_some(),
            (Origin::File { path, .. }, None) => !files::extension(path).starts_with("svg"),
            _ => false,
        };
        let photo = is_photo.then(|| {
            json!({
                "original": album.add(format_args!("original {}", first.origin.content()), Picture::Original(first.origin.clone())),
                "cut": first.cut.map_or("auto", |cut| cut.name()),
                "crop": first.crop.map(|crop| json!({ "x": crop.x, "y": crop.y, "size": crop.size })),
            })
        });
        json!({
            "name": recipe.name,
            "faces": faces,
            "isUsed": drawn.is_some(),
            "isPicture": first.origin.place().is_some(),
            "photo": photo,
            "warnings": warnings,
        })
    }
}

/// Gives each symbol the warnings that name it, in the user's own names. The second list has all the others.
pub(super) fn share_out(
    warnings: &[Diagnostic],
    recipes: &[Recipe],
) -> (Vec<Vec<Diagnostic>>, Vec<Diagnostic>) {
    let mut owners = rustc_hash::FxHashMap::default();
    for (index, recipe) in recipes.iter().enumerate() {
        for origin in recipe.faces.iter().map(|face| &face.origin) {
            let word = origin.word().map(|word| format!("\"{word}\""));
            let labels = [origin.place(), origin.file_name(), word, Some(recipe.name.clone())];
            owners.extend(labels.into_iter().flatten().map(|label| (label, index)));
        }
    }
    let (mut own, mut others) = (vec![Vec::new(); recipes.len()], Vec::new());
    for warning in warnings {
        let reworded =
            |message: &str| warning.hints().iter().fold(Diagnostic::new(message), Diagnostic::hint);
        let twins = warning.message().split_once(" look alike").and_then(|(pair, rest)| {
            let both = |(at, and): (usize, &str)| {
                Some((*owners.get(&pair[..at])?, *owners.get(&pair[at + and.len()..])?))
            };
            Some((pair.match_indices(" and ").find_map(both)?, rest))
        });
        let owner = warning
            .place()
            .and_then(|place| owners.get(place).or_else(|| owners.get(place.rsplit_once(", ")?.0)));
        if let Some(((first, second), rest)) = twins {
            let message =
                format!("\"{}\" and \"{}\" look alike{rest}", recipes[first].name, recipes[second].name);
            [first, second].into_iter().for_each(|twin| own[twin].push(reworded(&message)));
        } else if let Some(&owner) = owner {
            own[owner].push(reworded(warning.message()));
        } else if let Some((problem, list)) = roll_call(warning.message()) {
            let mut is_all_placed = true;
            for entry in list.split_inclusive("), ").map(|entry| entry.trim_end_matches(", ")) {
                match entry
                    .rsplit_once(" (")
                    .and_then(|(label, measure)| Some((*owners.get(label)?, measure)))
                {
                    Some((owner, measure)) => {
                        own[owner].push(reworded(&format!("it will {problem} ({measure}")))
                    }
                    None => is_all_placed = false,
                }
            }
            others.extend((!is_all_placed).then(|| warning.clone()));
        } else {
            others.push(warning.clone());
        }
    }
    (own, others)
}

/// Parts "2 pictures will look blurred: a.jpg (50 dpi), b.jpg (60 dpi)" into its problem and its list.
fn roll_call(message: &str) -> Option<(&str, &str)> {
    message.split_once(" will ")?.1.split_once(": ")
}
