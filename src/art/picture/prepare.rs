//! Chooses how a picture is cut, and cuts it.

use image::RgbaImage;

use super::{
    Converter, Crop, Cut, Treatment, View,
    backdrop::Backdrop,
    cutout::cut_out,
    encode::{embed, framed, is_flat_art, on_white},
    face::frame_faces,
    mask::Mask,
    original::{Original, Region},
    read::read,
    saliency::frame_subject,
};
use crate::base::{Diagnostic, Result, problem};

/// The longest side of the view from which every choice is made.
const PREVIEW: u32 = 640;
/// A subject may fill as little as this share of the picture's longer side and still print sharply.
const CLOSEST: u32 = 3;
/// An automatic crop keeps at least this many of the file's pixels across, if there are so many.
const FEWEST_PIXELS: f64 = 200.0;

/// A picture, cut and ready to be a symbol.
pub(crate) struct Prepared {
    pub tree: usvg::Tree,
    /// The cut that was applied, never `Auto`. Asking for it and for `crop` gives the same tree again.
    pub cut: Cut,
    /// The crop that was applied.
    pub crop: Option<Crop>,
    /// The file's own pixels to one unit of the tree.
    pub pixels_across: f64,
    /// For a framed photo: the whole of it, whatever the crop.
    pub view: Option<View>,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn prepare(bytes: &[u8], treatment: &Treatment, converter: Converter) -> Result<Prepared> {
    if treatment.cut == Cut::Sticker {
        return super::as_sticker::as_sticker(bytes, treatment, converter);
    }
    let needed = treatment.pixels.saturating_mul(CLOSEST).max(PREVIEW);
    let original = read(bytes, needed, converter)?;
    let mut job = Job { bytes, converter, treatment, original };
    let region = treatment.crop.map_or(job.original.whole(), |crop| job.square(crop));
    let preview = job.original.view(region, PREVIEW);
    let visible = Mask::new(preview.dimensions(), preview.pixels().map(|pixel| pixel[3] > 0));
    let Some(drawn) = visible.bounds(1) else {
        return Err(match treatment.crop {
            Some(_) => problem!("picture-crop-transparent"),
            None => problem!("picture-transparent"),
        });
    };
    let clear = preview.pixels().filter(|pixel| pixel[3] < 32).count();
    let has_outline = clear * 200 > visible.set.len();
    match treatment.cut {
        Cut::Whole => job.as_it_is(region, Cut::Whole),
        Cut::Auto | Cut::Cutout if has_outline => {
            job.as_it_is(region.part(drawn, preview.dimensions()), Cut::Cutout)
        }
        _ => job.cut_opaque(region, &on_white(preview)),
    }
}

struct Job<'a> {
    bytes: &'a [u8],
    converter: Converter<'a>,
    treatment: &'a Treatment<'a>,
    original: Original,
}

impl Job<'_> {
    fn cut_opaque(&mut self, region: Region, preview: &RgbaImage) -> Result<Prepared> {
        let Treatment { cut: asked, crop, pixels, .. } = *self.treatment;
        let faces = std::cell::LazyCell::new(|| frame_faces(preview));
        let backdrop = match asked {
            Cut::Cutout => Backdrop::find(preview, false).or_else(|| Backdrop::find(preview, true)),
            // A portrait before a plain wall is still a photo: its shoulders run out of the picture.
            Cut::Auto => Backdrop::find(preview, false).filter(|(backdrop, bare)| {
                let is_clip_art =
                    matches!(backdrop, Backdrop::Flat(_)) && (*bare > 0.9 || is_flat_art(preview));
                is_clip_art || faces.is_none()
            }),
            _ => None,
        };
        let lifted =
            backdrop.and_then(|(backdrop, _)| cut_out(&self.original, region, preview, &backdrop, pixels));
        if let Some((image, part)) = lifted {
            return Ok(self.finish(embed(&image)?, part, Cut::Cutout, crop));
        }

        let is_graphic = is_flat_art(preview) && crop.is_none() && faces.is_none();
        let crop = crop.unwrap_or_else(|| match is_graphic {
            true => Crop { x: 0.5, y: 0.5, size: 1.0 },
            false => self.settle(faces.unwrap_or_else(|| frame_subject(preview))),
        });
        let is_rounded = asked == Cut::Rounded || (asked != Cut::Disc && is_graphic);
        let mut prepared = self.frame(crop, if is_rounded { Cut::Rounded } else { Cut::Disc })?;
        let whole = self.original.view(self.original.whole(), PREVIEW / 2);
        prepared.view = (!is_flat_art(&whole)).then(|| View::new(&whole));
        if asked == Cut::Cutout {
            prepared.warnings.push(problem!("picture-framed-instead"));
        }
        Ok(prepared)
    }

    fn as_it_is(&self, region: Region, cut: Cut) -> Result<Prepared> {
        let tree = embed(&self.original.view(region, self.treatment.pixels))?;
        Ok(self.finish(tree, region, cut, self.treatment.crop))
    }

    fn frame(&mut self, crop: Crop, cut: Cut) -> Result<Prepared> {
        let pixels = self.treatment.pixels;
        let side = self.square(crop).width;
        if self.original.reduction > 1 && side < pixels / 3 * 2 {
            // So close a crop needs the detail that was skipped at first.
            let needed = (self.original.whole().longest() / side).saturating_mul(pixels);
            self.original = read(self.bytes, needed, self.converter)?;
        }
        let region = self.square(crop);
        let photo = on_white(self.original.view(region, pixels));
        let tree = framed(&photo, if cut == Cut::Disc { 0.5 } else { 0.2 }, self.treatment.border)?;
        Ok(self.finish(tree, region, cut, Some(crop)))
    }

    fn finish(&self, tree: usvg::Tree, region: Region, cut: Cut, crop: Option<Crop>) -> Prepared {
        let units = f64::from(tree.size().width().max(tree.size().height()));
        let pixels_across = f64::from(region.longest() * self.original.reduction) / units;
        Prepared { tree, cut, crop, pixels_across, view: None, warnings: Vec::new() }
    }

    fn square(&self, crop: Crop) -> Region {
        let (width, height) = self.original.size();
        let (x, y, side) = crop.square(width, height);
        Region { x, y, width: side, height: side }
    }

    /// Makes an automatic crop sharp enough, moves it inside the picture, and rounds it for people to read.
    fn settle(&self, crop: Crop) -> Crop {
        let (width, height) = self.original.size();
        let shorter = f64::from(width.min(height));
        let sharp = FEWEST_PIXELS / (shorter * f64::from(self.original.reduction));
        let size = crop.size.max(sharp).clamp(Crop::SMALLEST, 1.0);
        let round = |value: f64| (value * 1000.0).round() / 1000.0;
        let inside = |centre: f64, length: u32| {
            let half = size * shorter / f64::from(length) / 2.0;
            round(centre.max(half).min(1.0 - half))
        };
        Crop { x: inside(crop.x, width), y: inside(crop.y, height), size: round(size) }
    }
}
