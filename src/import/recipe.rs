//! A symbol as the user gave it: all that is needed to draw it again.

use super::{Origin, tidy_text};
use crate::{
    art::{
        picture::{Crop, Cut},
        word,
    },
    base::{Colour, Result, identity, problem},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub name: String,
    /// The ways that it is shown, such as a picture and its word. Never empty.
    pub faces: Vec<FaceRecipe>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FaceRecipe {
    pub origin: Origin,
    /// For words, and for art drawn in `currentColor`.
    pub colour: Option<Colour>,
    pub cut: Option<Cut>,
    pub crop: Option<Crop>,
    pub underline: bool,
    /// The fingerprint of the files that an SVG links to.
    pub links: Option<u64>,
}

impl Recipe {
    pub(crate) fn new(name: impl Into<String>, origin: Origin) -> Self {
        Self { name: name.into(), faces: vec![origin.into()] }
    }

    /// A word or an emoji, which is its own name.
    pub(crate) fn of_word(text: &str) -> Result<Self> {
        let word = tidy_text(&text.replace(char::is_control, " "))?;
        if word.is_empty() {
            Err(problem!("word-is-empty"))
        } else {
            Ok(Self::new(&word, Origin::Text(word.clone())))
        }
    }

    /// Whether it shows Twemoji art, which must be credited.
    pub(crate) fn needs_credit(&self) -> bool {
        self.faces.iter().any(|face| matches!(&face.origin, Origin::Text(text) if word::has_emoji(text)))
    }

    /// What to call it in a message: its file, if it has one.
    pub(crate) fn label(&self) -> String {
        self.faces.iter().find_map(|face| face.origin.file_name()).unwrap_or_else(|| self.name.clone())
    }
}

impl From<Origin> for FaceRecipe {
    fn from(origin: Origin) -> Self {
        Self { origin, colour: None, cut: None, crop: None, underline: false, links: None }
    }
}

impl FaceRecipe {
    /// The same for two faces that show the same thing. One photo cropped to two different people is two faces.
    pub(crate) fn likeness(&self) -> (u64, Option<String>) {
        (self.origin.content() ^ self.links.unwrap_or(0), self.crop.map(|crop| crop.to_string()))
    }

    /// The same for two faces only if they are drawn alike.
    pub(crate) fn identity(&self) -> u64 {
        identity(&(
            std::mem::discriminant(&self.origin),
            self.likeness(),
            self.colour,
            self.cut,
            self.underline,
        ))
    }

    /// Whether the two take the same room on a card.
    pub(crate) fn has_outline_of(&self, other: &Self) -> bool {
        let outline = |face: &Self| (face.origin.content(), face.cut, face.crop, face.underline, face.links);
        outline(self) == outline(other)
    }
}
