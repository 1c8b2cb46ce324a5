//! layout.json: enough to print the same cards again, whatever the packer has become.

use std::{collections::BTreeMap, path::Path};

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::{OPTIONS, Section, Spec, Value, Values, check_version};
use crate::{
    base::{Diagnostic, Result, fingerprint, limits, plain_text::decode_text},
    deal::{Card, Slot},
    game::Game,
    pack::Pose,
    source::{FaceRecipe, Origin, Recipe, files},
};

const VERSION: u64 = 1;

/// A laid-out deck.
pub(crate) struct Saved {
    pub values: Values,
    /// What [`artwork`] gave when it was saved.
    pub artwork: BTreeMap<String, String>,
    pub game: Game,
    pub recipes: Vec<Recipe>,
    pub cards: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u64,
    game: String,
    settings: BTreeMap<String, serde_json::Value>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    fingerprints: BTreeMap<String, String>,
    symbols: Vec<StoredSymbol>,
    cards: Vec<StoredCard>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSymbol {
    name: String,
    faces: Vec<StoredFace>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredFace {
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    icon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    /// The picture's name inside the zip that `picture` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    /// The fingerprint of the files that the picture links to.
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crop: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    underline: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCard {
    #[serde(default, skip_serializing_if = "is_default")]
    rolls: u64,
    symbols: Vec<StoredSlot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSlot {
    symbol: usize,
    /// For readers; `symbol` decides.
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    face: usize,
    rank: usize,
    x: f64,
    y: f64,
    angle: f64,
    size: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pinned: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Saved {
    /// The file's text, with paths that start from `folder`. Defaults are written out, in case they change.
    pub(crate) fn to_json(&self, folder: &Path) -> String {
        let setting = |option: &super::Definition| {
            let text = self
                .values
                .get(option.name)
                .map_or(option.default.to_owned(), |value| option.text_from(value, folder));
            (option.section != Section::Run && !text.is_empty())
                .then(|| (option.name.to_owned(), text.into()))
        };
        let symbol = |recipe: &Recipe| StoredSymbol {
            name: recipe.name.clone(),
            faces: recipe.faces.iter().map(|face| StoredFace::new(face, folder)).collect(),
        };
        let slot =
            |&Slot { symbol, face, rank, pose: Pose { centre, angle, size }, pinned }: &Slot| StoredSlot {
                symbol,
                name: self.recipes[symbol].name.clone(),
                face,
                rank,
                x: centre.x,
                y: centre.y,
                angle,
                size,
                pinned,
            };
        let file = File {
            version: VERSION,
            game: self.game.to_string(),
            settings: OPTIONS.iter().filter_map(setting).collect(),
            fingerprints: self.artwork.clone(),
            symbols: self.recipes.iter().map(symbol).collect(),
            cards: self
                .cards
                .iter()
                .map(|card| StoredCard { rolls: card.rolls, symbols: card.slots.iter().map(slot).collect() })
                .collect(),
        };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path)?;
        decode_text(&bytes)
            .and_then(|text| Self::parse(&text, files::folder_of(path)))
            .map_err(|error| error.at(path.display()))
    }

    pub(crate) fn parse(text: &str, folder: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        check_version(serde_json::from_str::<Versioned>(text).map_err(damaged)?.version, VERSION)?;
        let file: File = serde_json::from_str(text).map_err(damaged)?;
        limits::SYMBOLS.check(file.symbols.len())?;
        let mut spec = Spec::default();
        for (name, value) in &file.settings {
            // A layout says what the cards are, never where this run writes.
            if super::Definition::find(name)?.section != Section::Run {
                spec.set(
                    name,
                    Value::new(&value.as_str().map_or_else(|| value.to_string(), str::to_owned), folder),
                )?;
            }
        }
        let recipe = |symbol: StoredSymbol| {
            let faces: Vec<_> =
                symbol.faces.into_iter().map(|face| face.recipe(folder)).collect::<Result<_>>()?;
            if (1..=4).contains(&faces.len()) {
                Ok(Recipe { name: symbol.name, faces })
            } else {
                Err(damaged("a symbol must have 1 to 4 faces"))
            }
        };
        let recipes: Vec<Recipe> = file.symbols.into_iter().map(recipe).collect::<Result<_>>()?;
        let card = |(index, card): (usize, StoredCard)| {
            card.read(&recipes).map_err(|error| error.at(format!("card {}", index + 1)))
        };
        let cards = file.cards.into_iter().enumerate().map(card).collect::<Result<_>>()?;
        Ok(Self { values: spec.values, artwork: file.fingerprints, game: file.game.parse()?, recipes, cards })
    }
}

fn hex(fingerprint: u64) -> String {
    format!("{fingerprint:016x}")
}

fn from_hex(text: &str) -> Result<u64> {
    u64::from_str_radix(text, 16).map_err(damaged)
}

/// The fingerprints of the files that show on the cards without being symbols, by option.
pub(crate) fn artwork(values: &Values) -> BTreeMap<String, String> {
    let of_option = |name: &str| {
        let file = (super::Definition::find(name).ok()?.examine)(values.get(name)?).ok()??;
        Some((name.to_owned(), hex(fingerprint(&files::read(&file).ok()?))))
    };
    ["font", "background", "back"].into_iter().filter_map(of_option).collect()
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("this is not a layout as Rondel writes it: {cause}"))
        .hint("undo any edits, or make the deck again from its source")
}

impl StoredCard {
    fn read(self, recipes: &[Recipe]) -> Result<Card> {
        let count = self.symbols.len();
        let slot = |StoredSlot { symbol, face, rank, x, y, angle, size, pinned, .. }| {
            if recipes.get(symbol).is_none_or(|recipe| face >= recipe.faces.len()) {
                return Err(damaged(format!("there is no symbol {symbol} with a face {face}")));
            }
            if rank >= count || size < 0.1 || [x, y, angle, size].iter().any(|value| value.abs() > 1e4) {
                return Err(damaged(format!("symbol {symbol} has an impossible rank, place or size")));
            }
            Ok(Slot { symbol, face, rank, pose: Pose { centre: Point::new(x, y), angle, size }, pinned })
        };
        Ok(Card { slots: self.symbols.into_iter().map(slot).collect::<Result<_>>()?, rolls: self.rolls })
    }
}

impl StoredFace {
    fn new(face: &FaceRecipe, folder: &Path) -> Self {
        let stored = Self {
            colour: face.colour.map(|colour| colour.to_string()),
            cut: face.cut.map(|cut| cut.to_string()),
            crop: face.crop.map(|crop| crop.to_string()),
            underline: face.underline,
            links: face.links.map(hex),
            ..Self::default()
        };
        match face.origin.clone() {
            Origin::Text(text) => Self { text: Some(text), ..stored },
            Origin::BuiltIn(icon) => Self { icon: Some(icon), ..stored },
            Origin::File { path, entry, fingerprint } => Self {
                picture: Some(files::relative(&path, folder)),
                entry,
                fingerprint: Some(hex(fingerprint)),
                ..stored
            },
        }
    }

    fn recipe(self, folder: &Path) -> Result<FaceRecipe> {
        let origin = match (self.text, self.icon, self.picture, self.fingerprint) {
            (Some(text), None, None, None) => Origin::Text(text),
            (None, Some(icon), None, None) => Origin::BuiltIn(icon),
            (None, None, Some(picture), Some(fingerprint)) => Origin::File {
                path: folder.join(picture),
                entry: self.entry,
                fingerprint: from_hex(&fingerprint)?,
            },
            _ => return Err(damaged("a face must be one text, icon, or picture with its fingerprint")),
        };
        Ok(FaceRecipe {
            origin,
            colour: self.colour.as_deref().map(str::parse).transpose()?,
            cut: self.cut.as_deref().map(str::parse).transpose()?,
            crop: self.crop.as_deref().map(str::parse).transpose()?,
            underline: self.underline,
            links: self.links.as_deref().map(from_hex).transpose()?,
        })
    }
}
