//! Reads HEIC from the parts of `heic-rs`, whose own `decode` ignores the colour coding that the stream states.

use heic_rs::{
    Image, MatrixCoefficients, Mirror, Nclx, PixelLayout, Range, Transform, color,
    context::Context,
    hevc::{Frame, decode_still, probe},
    transform,
};

use super::{Format, check_size, damaged, hevc, truncated};
use crate::art::picture::{
    original::{Channels, Original},
    profile::Profile,
};
use crate::base::{Result, limits};

const MOST_PIXELS: u64 = limits::PICTURE_PIXELS.most;

/// What HEIF prescribes for a file that says nothing: sRGB, coded as in JPEG.
const USUAL: Nclx = Nclx {
    primaries: 1,
    transfer: 13,
    matrix: MatrixCoefficients::Bt601,
    matrix_code: 6,
    range: Range::Full,
};

/// Refuses a HEIC or AVIF file that is cut short or too large, before any decoder or converter sees it.
pub(super) fn check(bytes: &[u8], format: Format) -> Result<()> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    let mut rest = bytes;
    while let Some((header, body)) = rest.split_at_checked(8) {
        let length = match number(&header[..4]) {
            1 => number(body.get(..8).unwrap_or_default()),
            length => length,
        };
        let is_needed = header.ends_with(b"meta") || header.ends_with(b"mdat");
        match usize::try_from(length).ok().and_then(|length| rest.split_at_checked(length)) {
            Some((content, after)) if length >= 8 => {
                if header.ends_with(b"meta") {
                    let mut sizes = content.windows(20).filter(|size| size.starts_with(b"\0\0\0\x14ispe"));
                    sizes.try_for_each(|size| check_size(number(&size[12..16]), number(&size[16..])))?;
                }
                rest = after;
            }
            None if is_needed => return Err(truncated(format)),
            _ => break,
        }
    }
    Ok(())
}

pub(super) fn read(bytes: &[u8]) -> Result<Original> {
    decode(bytes).map_err(|error| damaged(Format::Heic, error))
}

fn decode(bytes: &[u8]) -> heic_rs::Result<Original> {
    let file = Context::open(bytes)?;
    let properties = file.props(file.meta.primary)?;
    let alpha = file.alpha_item(file.meta.primary)?;
    let (layout, channels) = if alpha.is_some() {
        (PixelLayout::Rgba8, Channels::Rgba)
    } else {
        (PixelLayout::Rgb8, Channels::Rgb)
    };
    let (mut image, coding) = assemble(&file, file.meta.primary, layout)?;
    if let Some(alpha) = alpha {
        let (alpha, _) = assemble(&file, alpha, PixelLayout::Gray8)?;
        if (alpha.width, alpha.height) != (image.width, image.height) {
            return Err(heic_rs::Error::Unsupported("transparency of another size than the picture"));
        }
        image.data.chunks_exact_mut(4).zip(alpha.data).for_each(|(pixel, alpha)| pixel[3] = alpha);
    }
    // The crate follows an early wording of the standard, which phones and libheif read the other way round.
    let moves = properties.transforms.iter().map(|&step| match step {
        Transform::Mirror(Mirror::LeftRight) => Transform::Mirror(Mirror::TopBottom),
        Transform::Mirror(Mirror::TopBottom) => Transform::Mirror(Mirror::LeftRight),
        other => other,
    });
    let image = transform::apply_all(image, &moves.collect::<Vec<_>>())?;
    let first_tile = file.grid(file.meta.primary)?.and_then(|(_, tiles)| tiles.first().copied());
    let profile = match properties.icc.or_else(|| file.props(first_tile?).ok()?.icc) {
        None => Profile::from_codes(coding.primaries, coding.transfer, channels),
        icc => Profile::from_icc(icc, channels),
    };
    Ok(Original { profile, ..Original::new(image.data, (image.width, image.height), channels) })
}

/// Decodes one tile at a time, so that only the finished picture is ever held whole.
fn assemble(file: &Context, item: u32, layout: PixelLayout) -> heic_rs::Result<(Image, Nclx)> {
    let properties = file.props(item)?;
    let (width, height) = file.coded_size(item, &properties)?;
    heic_rs::image::check_pixels(width, height, MOST_PIXELS)?;
    let (columns, tiles) = file.grid(item)?.map_or((1, vec![item]), |(grid, tiles)| (grid.columns, tiles));
    let pixel = layout.bytes_per_pixel();
    let stride = width as usize * pixel;
    let mut image = Image { data: vec![0; stride * height as usize], width, height, layout };
    let (mut coding, mut filled, mut pixels_left) = (USUAL, 0, 2 * MOST_PIXELS);
    for (index, &tile) in tiles.iter().enumerate() {
        let (frame, stated) = decode_tile(file, tile, &mut pixels_left)?;
        coding = properties.nclx.or(stated).unwrap_or(USUAL);
        if coding.matrix == MatrixCoefficients::Unspecified {
            coding.matrix = USUAL.matrix;
        }
        let tile = color::convert(&frame, None, coding, layout, MOST_PIXELS, None)?;
        let left = index % columns as usize * tile.row_bytes();
        let top = index / columns as usize * tile.height as usize;
        for (row, part) in image.data.chunks_mut(stride).skip(top).zip(tile.data.chunks(tile.row_bytes())) {
            let row = row.get_mut(left..).unwrap_or_default();
            let length = row.len().min(part.len());
            row[..length].copy_from_slice(&part[..length]);
            filled += length;
        }
    }
    match filled == image.data.len() {
        true => Ok((image, coding)),
        false => Err(heic_rs::Error::Malformed("the tiles do not cover the picture")),
    }
}

fn decode_tile(file: &Context, tile: u32, pixels_left: &mut u64) -> heic_rs::Result<(Frame, Option<Nclx>)> {
    let properties = file.props(tile)?;
    let configuration = properties.hvcc.as_ref().ok_or(heic_rs::Error::MissingBox("hvcC"))?;
    let parameters = configuration.parameter_sets();
    let size = probe(&parameters)?;
    heic_rs::image::check_pixels(size.width, size.height, MOST_PIXELS.min(*pixels_left))?;
    *pixels_left -= u64::from(size.width) * u64::from(size.height);
    let frame = decode_still(&parameters, &configuration.split_nals(&file.item_data(tile)?)?)?;
    Ok((frame, properties.nclx.or_else(|| parameters.iter().find_map(|set| hevc::colour_coding(set)))))
}
