//! What a symbol looks like. Every kind of input ends as one `Art`, so that all that follows is simple.

pub(crate) mod assets;
mod flatten;
mod look;
mod markup;
pub(crate) mod picture;
mod proof;
pub(crate) mod silhouette;
mod skia;
pub(crate) mod svg;
pub(crate) mod word;

use kurbo::{Affine, BezPath, Rect};
use resvg::tiny_skia::Pixmap;

pub(crate) use look::Look;
pub(crate) use markup::Markup;
use proof::Proof;
use silhouette::Silhouette;
pub(crate) use skia::{skia_path, skia_transform};

use crate::base::{Colour, Result};

/// A drawing, trimmed to what it draws and fitted to the unit disc.
pub(crate) struct Art {
    /// Holds only what every format draws alike.
    pub tree: usvg::Tree,
    /// From the tree's coordinates to the unit disc.
    pub to_unit: Affine,
    /// What it draws, in unit coordinates.
    pub bounds: Rect,
    pub silhouette: Silhouette,
    pub look: Look,
}

/// What art is prepared for.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Backdrop {
    /// Art that would vanish on this colour gets an outline. `None` leaves art as it is.
    pub colour: Option<Colour>,
    /// The longest side of any part that has to become pixels.
    pub pixels: u32,
}

impl Art {
    /// `room`, in the tree's coordinates, is kept clear of other symbols as if it were ink.
    pub(crate) fn new(tree: usvg::Tree, room: Option<&BezPath>, backdrop: Backdrop) -> Result<Self> {
        let mut tree = markup::clip_to_page(tree)?;
        let mut proof = Proof::new(&tree, room)?;
        let mut look = Look::new(&proof, backdrop.colour);
        let outline = backdrop.colour.filter(|_| look.vanishes());
        if outline.is_some() || flatten::is_needed(tree.root()) {
            tree = flatten::flatten(&tree, proof.drawn, backdrop.pixels, outline)?;
            proof = Proof::new(&tree, None)?;
            look = Look { paleness: if outline.is_some() { 0.0 } else { look.paleness }, ..look };
        }
        let (silhouette, pixels_to_unit) = Silhouette::new(&proof.mask, proof.ink);
        let to_unit = pixels_to_unit * proof.to_pixels;
        Ok(Self { tree, to_unit, bounds: to_unit.transform_rect_bbox(proof.drawn), silhouette, look })
    }

    /// Draws the art, `transform` leading from unit coordinates to pixels.
    pub(crate) fn paint(&self, transform: Affine, canvas: &mut Pixmap) {
        resvg::render(&self.tree, skia_transform(transform * self.to_unit), &mut canvas.as_mut());
    }

    /// Roughly the memory that it holds.
    pub(crate) fn weight(&self) -> usize {
        Silhouette::WEIGHT + flatten::weight(self.tree.root())
    }
}
