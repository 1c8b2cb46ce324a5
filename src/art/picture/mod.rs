//! Photos, scans and other pictures made of pixels.

mod treatment;

use std::io::Cursor;

use base64::Engine;
use image::RgbaImage;
pub(crate) use treatment::{Crop, Cut, Treatment};

use crate::base::{Diagnostic, Result};

/// Turns a HEIC or AVIF file into a PNG file.
pub(crate) type Converter<'a> = &'a (dyn Fn(&[u8]) -> Result<Vec<u8>> + Sync);

/// A picture, cut and ready to be a symbol.
pub(crate) struct Prepared {
    pub tree: usvg::Tree,
    /// The cut that was applied, never `Auto`.
    pub cut: Cut,
    /// The crop that was applied.
    pub crop: Option<Crop>,
    /// The file's own pixels to one unit of the tree.
    pub pixels_across: f64,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok() || bytes.get(4..8) == Some(b"ftyp")
}

pub(crate) fn decode(bytes: &[u8], longest_side: u32, converter: Converter) -> Result<RgbaImage> {
    let image = match bytes.get(4..8) {
        Some(b"ftyp") => image::load_from_memory(&converter(bytes)?),
        _ => image::load_from_memory(bytes),
    };
    let image = image.map_err(|error| Diagnostic::new(error.to_string()))?;
    let side = longest_side.min(image.width().max(image.height()));
    Ok(image.thumbnail(side, side).into_rgba8())
}

pub(crate) fn embed(image: &RgbaImage) -> Result<usvg::Tree> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png).map_err(|error| Diagnostic::new(error.to_string()))?;
    let (width, height) = image.dimensions();
    let data = base64::engine::general_purpose::STANDARD.encode(png.get_ref());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><image href="data:image/png;base64,{data}"/></svg>"#
    );
    usvg::Tree::from_str(&svg, &usvg::Options::default()).map_err(|error| Diagnostic::new(error.to_string()))
}

pub(crate) fn prepare(bytes: &[u8], treatment: &Treatment, converter: Converter) -> Result<Prepared> {
    let tree = embed(&decode(bytes, treatment.pixels, converter)?)?;
    Ok(Prepared { tree, cut: Cut::Whole, crop: None, pixels_across: 1.0, warnings: Vec::new() })
}
