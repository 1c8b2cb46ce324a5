//! Photos, scans and other pictures made of pixels: read, cut, scaled down and stripped of metadata.

mod as_sticker;
mod backdrop;
mod chequer;
mod cutout;
mod disc;
mod encode;
mod exposure;
mod face;
mod ground;
mod hdr;
mod margins;
mod mask;
mod original;
mod prepare;
mod profile;
mod read;
mod saliency;
mod specks;
#[cfg(test)]
mod tests;
mod treatment;
mod view;

pub(crate) use as_sticker::cropped;
pub(super) use encode::{TILE_COLOUR, TILE_LINE, encode_whole, on_white, tree};
pub(crate) use encode::{embed, embed_lossily};
pub(super) use face::face_boxes;
pub(super) use ground::has_bands;
use image::RgbaImage;
pub(super) use mask::Mask;
pub(crate) use prepare::{Prepared, prepare};
pub(crate) use read::is_picture;
pub(super) use read::what_else;
pub(crate) use treatment::{Crop, Cut, Treatment};
pub(crate) use view::View;

use crate::base::Result;

/// Turns a HEIC or AVIF file into a PNG file.
pub(crate) type Converter<'a> = &'a (dyn Fn(&[u8]) -> Result<Vec<u8>> + Sync);

/// The first frame of a picture, upright, in sRGB, and no larger than `longest_side`.
pub(crate) fn decode(bytes: &[u8], longest_side: u32, converter: Converter) -> Result<RgbaImage> {
    Ok(decode_with_size(bytes, longest_side, converter)?.0)
}

/// As [`decode`], with the width and height before scaling.
pub(super) fn decode_with_size(
    bytes: &[u8],
    longest_side: u32,
    converter: Converter,
) -> Result<(RgbaImage, (u32, u32))> {
    let original = read::read(bytes, longest_side, converter)?;
    let (width, height) = original.size();
    let size = (width * original.reduction, height * original.reduction);
    Ok((original.reduced(longest_side), size))
}
