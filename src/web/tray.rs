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
                    format_args!("{style} {index} {number} {face:?}"),
                    Picture::Spare { setup: self.setup.clone()?, index, side: number, face: face.clone() },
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

/// Gives each of so many symbols the warnings that are about it. The second list has all the others.
pub(super) fn share_out(warnings: &[Diagnostic], symbols: usize) -> (Vec<Vec<Diagnostic>>, Vec<Diagnostic>) {
    let mut own = vec![Vec::new(); symbols];
    for (symbol, share) in warnings.iter().flat_map(Diagnostic::by_symbol) {
        own[symbol].push(share);
    }
    (own, warnings.iter().filter(|warning| warning.by_symbol().next().is_none()).cloned().collect())
}
