//! What a symbol looks like. Every kind of input ends as one `Art`, so that all that follows is simple.

mod flatten;
mod look;
mod markup;
pub(crate) mod picture;
pub(crate) mod silhouette;
mod skia;
pub(crate) mod svg;
pub(crate) mod word;

use kurbo::{Affine, BezPath, Rect, Shape};
use resvg::tiny_skia::{FillRule, Paint, Pixmap};

pub(crate) use look::Look;
pub(crate) use markup::Markup;
use silhouette::{Mask, Silhouette};
pub(crate) use skia::{skia_path, skia_transform};

use crate::base::{Colour, Diagnostic, Result};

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

/// The art on pixels, filling the mask as well as it can.
struct Proof {
    canvas: Pixmap,
    mask: Mask,
    /// The pixels that are inked, which the mask may exceed.
    ink: f64,
    to_pixels: Affine,
    /// The part of the tree that has ink.
    drawn: Rect,
}

impl Proof {
    fn new(tree: &usvg::Tree, room: Option<&BezPath>) -> Result<Self> {
        let blank = || Diagnostic::new("it draws nothing").hint("open it to check, and remove or replace it");
        let layer = tree.root().abs_layer_bounding_box();
        let mut window = room.map_or(markup::rect(layer).intersect(markup::page(tree)), Shape::bounding_box);
        // Invisible shapes swell the bounds that the tree reports, so close in on the ink.
        for closer_looks_left in (0..4).rev() {
            let scale = Mask::ROOM / window.width().max(window.height());
            let middle = Mask::SIDE as f64 / 2.0;
            let to_pixels = Affine::translate((middle, middle))
                * Affine::scale(scale)
                * Affine::translate(-window.center().to_vec2());
            let side = Mask::SIDE as u32;
            let mut canvas = Pixmap::new(side, side).filter(|_| scale.is_normal()).ok_or_else(blank)?;
            resvg::render(tree, skia_transform(to_pixels), &mut canvas.as_mut());
            let mut mask = Mask::from_rgba(canvas.data());
            let ink = mask.area();
            if let Some(room) = room.and_then(skia_path) {
                let mut covered = canvas.clone();
                covered.fill_path(
                    &room,
                    &Paint::default(),
                    FillRule::Winding,
                    skia_transform(to_pixels),
                    None,
                );
                mask = Mask::from_rgba(covered.data());
            }
            let inked = mask.bounds().ok_or_else(blank)?;
            let drawn = to_pixels.inverse().transform_rect_bbox(inked);
            let longest = inked.width().max(inked.height());
            if (0.8 * Mask::ROOM..Mask::ROOM + 4.0).contains(&longest) || closer_looks_left == 0 {
                return Ok(Self { canvas, mask, ink, to_pixels, drawn });
            }
            // Ink past the window means that the reported bounds were too small: look at the whole page.
            window = if longest > Mask::ROOM {
                markup::page(tree)
            } else {
                drawn.inflate(1.0 / scale, 1.0 / scale)
            };
        }
        Err(blank())
    }
}
