//! What the page is told about one state of the work. page/types.js describes the same data.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, OnceLock},
};

use serde_json::{Value, json};

use super::{
    draft::is_kept,
    editor::Outcome,
    picture::{Album, Picture},
    tray::{self, Tray},
};
use crate::{
    base::{Lang, Result, fingerprint},
    deal::{self, Faces, Slot},
    pipeline::{self, Deck, Studio},
    scene::{Item, Placed},
    source::theme::Theme,
    spec::{OPTIONS, Section, Values, preset},
};

const CARD_PIXELS: f64 = 400.0;
const LARGE_PIXELS: f64 = 1100.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub can_undo: bool,
    pub can_redo: bool,
}

pub(super) struct View {
    pub outcome: Outcome,
    pub state: Value,
    album: Album,
    /// Composed when they are first looked at.
    sheets: OnceLock<Result<(Value, Album)>>,
}

impl View {
    pub(super) fn new(outcome: Outcome, standing: Standing, folder: &Path, studio: Studio) -> Result<Self> {
        let (draft, deck, mut album) = (&outcome.draft, outcome.deck.as_deref().ok(), Album::default());
        let (mut values, settings, stock) = (draft.resolved()?, draft.settings()?, draft.stock()?);
        let setup = pipeline::trial_setup(&settings, stock.len(), studio).ok().map(Arc::new);
        let pixels = setup.as_ref().map(|setup| setup.easel(studio.cache).backdrop.pixels);
        let style =
            format!("{pixels:?} {:?}", ["background", "font", "cut", "colour"].map(|name| values.get(name)));
        let tray = Tray { deck, setup, style };

        let shown = deck.map_or(0, |deck| deck.symbols.len()).max(draft.symbols.len());
        let (warnings, others) =
            deck.map_or_else(Default::default, |deck| tray::share_out(&deck.warnings, deck.symbols.len()));
        let symbol = |(index, recipe)| {
            tray.symbol(index, recipe, warnings.get(index).map_or(&[][..], Vec::as_slice), &mut album)
        };
        let symbols: Vec<Value> = stock.iter().take(shown).enumerate().map(symbol).collect();
        let cards = deck.map(|deck| describe(deck, &tray.style, &mut album));

        values.extend(draft.values.get_key_value("preset").map(|(name, value)| (*name, value.clone())));
        let next = pipeline::next_size(&settings, stock.len());
        let state = json!({
            "folder": folder.to_string_lossy(),
            "canUndo": standing.can_undo,
            "canRedo": standing.can_redo,
            "values": values.iter().map(|(name, value)| (*name, &value.text)).collect::<BTreeMap<_, _>>(),
            "defaults": defaults(),
            "presets": preset::names(),
            "themes": themes(&tray, &mut album),
            "own": draft.symbols.len(),
            "atHand": stock.len(),
            "next": next.map(|next| json!({ "symbols": next.symbols, "cards": next.cards, "perCard": next.per_card })),
            "symbols": symbols,
            "deck": cards,
            "problem": outcome.deck.as_ref().err(),
            "warnings": others,
            "notices": outcome.notices,
        });
        Ok(Self { outcome, state, album, sheets: OnceLock::new() })
    }

    pub(super) fn deck(&self) -> Result<&Deck> {
        self.outcome.deck.as_deref().map_err(Clone::clone)
    }

    pub(super) fn picture(&self, key: &str) -> Option<Picture> {
        self.album.get(key).or_else(|| self.sheets.get()?.as_ref().ok()?.1.get(key))
    }

    /// Every page of every document, in order.
    pub(super) fn sheets(&self) -> Result<Value> {
        let compose = || {
            let (deck, mut album, mut pages) = (self.deck()?, Album::default(), Vec::new());
            let all = fingerprint(format!("{:?} {:?}", deck.values, self.outcome.draft.layout).as_bytes());
            for frame in deck.documents()?.into_iter().flat_map(|(_, pages)| pages) {
                let (size, number) = (frame.size, pages.len());
                let picture =
                    album.add(format_args!("sheet {all} {number}"), Picture::frame(frame, LARGE_PIXELS));
                pages.push(json!({ "picture": picture, "width": size.width, "height": size.height }));
            }
            Ok((Value::from(pages), album))
        };
        self.sheets.get_or_init(compose).as_ref().map(|(pages, _)| pages.clone()).map_err(Clone::clone)
    }
}

/// The cards as they will be once cut out.
fn describe(deck: &Deck, symbol_style: &str, album: &mut Album) -> Value {
    let (settings, size) = (&deck.setup.settings, deck.setup.rules.shape.size());
    let style = deck.trimmed();
    let look = fingerprint(format!("{symbol_style} {:?}", card_options(&deck.values)).as_bytes());
    let fronts = deck.fronts(&style, &(0..deck.cards.len()).collect::<Vec<_>>());
    let mut cards = Vec::new();
    for (index, (card, front)) in deck.cards.iter().zip(fronts).enumerate() {
        let mut blank = front.clone();
        blank.items.retain(|item| !matches!(item, Item::Art(Placed { symbol: Some(_), .. })));
        let shown = |slot: &Slot| (&deck.recipes[slot.symbol].faces[slot.face], slot.pose);
        let shown: Vec<_> = card.slots.iter().map(shown).collect();
        let slot = |&Slot { symbol, face, pose, pinned, .. }: &Slot| {
            json!({
                "symbol": symbol, "face": face, "isPinned": pinned,
                "x": pose.centre.x, "y": pose.centre.y, "angle": pose.angle, "size": pose.size,
            })
        };
        let identity = format!("{look} {index} {} {}", deck.cards.len(), deck.symbols.len());
        cards.push(json!({
            "picture": album.add(format_args!("card {identity} {shown:?}"), Picture::frame(front, CARD_PIXELS)),
            "blank": album.add(format_args!("blank {identity}"), Picture::frame(blank, LARGE_PIXELS)),
            "slots": card.slots.iter().map(slot).collect::<Vec<_>>(),
        }));
    }
    let back = deck.back(&style).map(|back| {
        album
            .add(format_args!("back {:?} {:?}", deck.values, deck.recipes), Picture::frame(back, CARD_PIXELS))
    });
    json!({
        "game": deck.game.name(),
        "perCard": deck.per_card(),
        "shape": deck.setup.rules.shape.kind.name(),
        "width": size.width,
        "height": size.height,
        "gap": deck.setup.rules.gap,
        "colour": deck.setup.card_colour().to_string(),
        "firstPile": (settings.faces == Faces::Split).then(|| deal::first_pile(deck.cards.len())),
        "sheets": deck.summary(Vec::new()).sheets,
        "formats": settings.format.iter().map(|format| format.name()).collect::<Vec<_>>(),
        "back": back,
        "cards": cards,
    })
}

/// The options that can show on a card's front.
fn card_options(values: &Values) -> Vec<Option<&str>> {
    let options = OPTIONS
        .iter()
        .filter(|option| !matches!(option.section, Section::Print | Section::Cutting | Section::Run));
    options.map(|option| values.get(option.name).map(|value| value.text.as_str())).collect()
}

fn defaults() -> BTreeMap<&'static str, &'static str> {
    OPTIONS.iter().filter(|option| is_kept(option)).map(|option| (option.name, option.default)).collect()
}

/// Each theme, with the first of its symbols that no theme before it shows.
fn themes(tray: &Tray, album: &mut Album) -> Vec<Value> {
    let mut shown = Vec::new();
    let describe = |theme: Theme| {
        let face = theme
            .recipes(Lang::ENGLISH)
            .into_iter()
            .flat_map(|recipe| recipe.faces)
            .find(|face| !shown.contains(face));
        shown.extend(face.clone());
        let sample = tray.setup.clone().zip(face).map(|(setup, face)| Picture::Spare {
            setup,
            index: 0,
            side: 0,
            face,
        });
        let picture = sample.map(|sample| album.add(format_args!("theme {}", theme.name), sample));
        json!({ "name": theme.name, "picture": picture })
    };
    Theme::all().into_iter().map(describe).collect()
}
