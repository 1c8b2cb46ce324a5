//! A symbol as the user gave it: all that is needed to draw it again.

use std::path::PathBuf;

use super::theme;
use crate::{
    art::{
        picture::{Crop, Cut},
        word,
    },
    base::Colour,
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    /// A word or an emoji.
    Text(String),
    /// A file under icons/, which is part of the program.
    BuiltIn(String),
    /// A file, or one `entry` of a zip file, with the fingerprint of its content.
    File { path: PathBuf, entry: Option<String>, fingerprint: u64 },
}

impl Recipe {
    pub(crate) fn new(name: impl Into<String>, origin: Origin) -> Self {
        Self { name: name.into(), faces: vec![origin.into()] }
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

    /// Whether the two take the same room on a card.
    pub(crate) fn has_outline_of(&self, other: &Self) -> bool {
        let outline = |face: &Self| (face.origin.content(), face.cut, face.crop, face.underline, face.links);
        outline(self) == outline(other)
    }
}

impl Origin {
    pub(crate) fn file_name(&self) -> Option<String> {
        match self {
            Self::File { entry: Some(entry), .. } => entry.rsplit('/').next().map(super::files::composed),
            Self::File { path, .. } => {
                path.file_name().map(|name| super::files::composed(&name.to_string_lossy()))
            }
            Self::Text(_) | Self::BuiltIn(_) => None,
        }
    }

    /// Where it is, for a message.
    pub(crate) fn place(&self) -> Option<String> {
        match self {
            Self::File { path, entry: Some(entry), .. } => Some(format!("{}, {entry}", path.display())),
            Self::File { path, .. } => Some(path.display().to_string()),
            Self::Text(_) | Self::BuiltIn(_) => None,
        }
    }

    /// The text, unless it is one emoji.
    pub(crate) fn word(&self) -> Option<&str> {
        match self {
            Self::Text(text) if word::emoji(text).is_none() => Some(text),
            _ => None,
        }
    }

    /// The same for two origins that hold the same thing, wherever they are.
    pub(crate) fn content(&self) -> u64 {
        let bytes = match self {
            Self::File { fingerprint, .. } => return *fingerprint,
            Self::Text(text) => word::emoji(text).unwrap_or(text).as_bytes(),
            Self::BuiltIn(name) => theme::file(name).unwrap_or_default(),
        };
        crate::base::fingerprint(bytes)
    }
}
