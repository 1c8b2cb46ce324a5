//! The pictures on the page. All but a photo's original come from the exporters that write the files.

use std::{io::Cursor, sync::Arc};

use kurbo::Size;
use rustc_hash::FxHashMap;

use crate::{
    art::{Art, picture, silhouette::Silhouette},
    base::{Diagnostic, Length, Result, fingerprint},
    export::{self, Metadata},
    pipeline::Setup,
    scene::{Frame, Item, Placed},
    source::{Cache, FaceRecipe, Origin, converter},
};

/// Art that weighs more than this, in bytes, is quicker to send as pixels than with every photo inside.
const HEAVY_ART: usize = 30_000;
const SYMBOL_PIXELS: f64 = 480.0;
const ORIGINAL_PIXELS: u32 = 800;

#[derive(Clone)]
pub(super) enum Picture {
    /// With the length in pixels of its longer side, should it be sent as pixels.
    Frame(Arc<Frame>, f64),
    /// A symbol that is on no card, with its place in the list. It is drawn only if it is looked at.
    Spare { setup: Arc<Setup>, index: usize, side: usize, face: FaceRecipe },
    /// A whole photo, to choose a crop from.
    Original(Origin),
}

/// Pictures by a key that follows their content, so that the browser fetches only those that change.
#[derive(Default)]
pub(super) struct Album(FxHashMap<String, Picture>);

impl Album {
    /// `identity` must differ between any two pictures that look different. Gives the address.
    pub(super) fn add(&mut self, identity: std::fmt::Arguments, picture: Picture) -> String {
        let key = format!("{:016x}", fingerprint(identity.to_string().as_bytes()));
        let address = format!("picture/{key}");
        self.0.insert(key, picture);
        address
    }

    pub(super) fn get(&self, key: &str) -> Option<Picture> {
        self.0.get(key).cloned()
    }
}

impl Picture {
    pub(super) fn frame(frame: Frame, pixels: f64) -> Self {
        Self::Frame(Arc::new(frame), pixels)
    }

    /// A symbol upright in a square as wide as its size, so that the page can place it by its pose alone.
    pub(super) fn symbol(art: &Arc<Art>) -> Self {
        let mut frame = Frame::new(Size::new(40.0, 40.0));
        frame.push(Placed {
            art: art.clone(),
            centre: (20.0, 20.0).into(),
            angle: 0.0,
            size: 40.0,
            symbol: None,
        });
        Self::frame(frame, SYMBOL_PIXELS)
    }

    /// The file's extension and content.
    pub(super) fn render(&self, cache: &Cache) -> Result<(&'static str, Vec<u8>)> {
        match self {
            Self::Frame(frame, pixels) if frame.items.iter().any(is_heavy) => {
                let dpi = pixels / frame.size.max_side() * Length::MM_PER_INCH;
                Ok(("png", export::png(frame, dpi, &Metadata::default())?))
            }
            Self::Frame(frame, _) => Ok(("svg", export::svg(frame, &Metadata::default()))),
            Self::Spare { setup, index, side, face } => {
                Self::symbol(&setup.draw_at(*index, *side, face, cache)?.face.art).render(cache)
            }
            Self::Original(origin) => {
                let mut png = Cursor::new(Vec::new());
                picture::decode(&origin.read()?, ORIGINAL_PIXELS, &converter::convert)?
                    .write_to(&mut png, image::ImageFormat::Png)
                    .map_err(|error| Diagnostic::new(format!("cannot encode a PNG: {error}")))?;
                Ok(("png", png.into_inner()))
            }
        }
    }
}

fn is_heavy(item: &Item) -> bool {
    match item {
        Item::Art(placed) => placed.art.weight() > Silhouette::WEIGHT + HEAVY_ART,
        Item::Group(group) => group.items.iter().any(is_heavy),
        Item::Shape(_) | Item::Text(_) | Item::Cut(..) => false,
    }
}
