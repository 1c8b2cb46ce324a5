//! Guesses the subject of a photo that shows no face: what differs from its edges and is in focus.

use image::{RgbaImage, imageops};

use super::{
    Crop,
    backdrop::{difference, rgb},
    mask::{box_sum, quantile},
};

const COARSE: u32 = 64;

/// The square that holds most of what stands out. In doubt it is large, since a cut-off subject is worse than a small one.
pub(super) fn frame_subject(photo: &RgbaImage) -> Crop {
    let shrink = photo.width().max(photo.height()).div_ceil(COARSE);
    let coarse = imageops::thumbnail(photo, photo.width().div_ceil(shrink), photo.height().div_ceil(shrink));
    let (width, height) = coarse.dimensions();
    let interest = interest(&coarse, &detail(photo, shrink, width, height));
    let total: f32 = interest.iter().map(|[value]| value).sum();
    let shorter = width.min(height) as usize;
    let whole = Crop { x: 0.5, y: 0.5, size: 1.0 };
    if total <= f32::EPSILON || shorter < 8 {
        return whole;
    }
    let place = |index: usize| [(index % width as usize) as f32 + 0.5, (index / width as usize) as f32 + 0.5];
    let crowded = box_sum(&box_sum(&interest, width as usize, shorter / 4), width as usize, shorter / 6);
    let peak = (0..crowded.len()).max_by(|&a, &b| crowded[a][0].total_cmp(&crowded[b][0])).unwrap_or(0);
    let away = |index: usize, [x, y]: [f32; 2]| (place(index)[0] - x).hypot(place(index)[1] - y);
    let within = |centre: [f32; 2], radius: f32| {
        interest.iter().enumerate().filter(move |(index, _)| away(*index, centre) <= radius)
    };
    let mut centre = place(peak);
    for _ in 0..3 {
        let near = within(centre, shorter as f32 * 0.55);
        let weight = near.clone().map(|(_, [value])| value).sum::<f32>().max(f32::MIN_POSITIVE);
        centre = [0, 1].map(|axis| {
            near.clone().map(|(index, [value])| place(index)[axis] * value).sum::<f32>() / weight
        });
    }
    let holds_it = |size: &f32| {
        within(centre, size * shorter as f32 * 0.4).map(|(_, [value])| value).sum::<f32>() >= 0.88 * total
    };
    let size = (6..16).map(|step| step as f32 / 20.0).find(holds_it).unwrap_or(1.0);
    Crop {
        x: f64::from(centre[0]) / f64::from(width),
        y: f64::from(centre[1]) / f64::from(height),
        size: size.into(),
    }
}

/// How much each coarse pixel draws the eye; most draw it not at all.
fn interest(coarse: &RgbaImage, detail: &[f32]) -> Vec<[f32; 1]> {
    let (width, height) = coarse.dimensions();
    // Hue tells a subject from its surroundings better than brightness, which shadows change too.
    let opponent = |[red, green, blue]: [f32; 3]| {
        [(red + green + blue) / 6.0, red - green, ((red + green) / 2.0 - blue) * 0.8]
    };
    let is_rim = |x: u32, y: u32| x.min(y).min(width - 1 - x).min(height - 1 - y) == 0;
    let rim = coarse.enumerate_pixels().filter(|&(x, y, _)| is_rim(x, y));
    let rim: Vec<[f32; 3]> = rim.map(|(.., pixel)| opponent(rgb(pixel))).collect();
    let sharp = quantile(detail.iter().copied(), 0.95).max(1.0);
    let scores = coarse.enumerate_pixels().zip(detail).map(|((x, y, pixel), detail)| {
        let colour = opponent(rgb(pixel));
        // Not the very nearest, since the subject may touch the edge.
        let strangeness = quantile(rim.iter().map(|&other| difference(colour, other)), 0.08);
        let off_centre =
            ((x as f32 + 0.5) / width as f32 - 0.5).hypot((y as f32 + 0.5) / height as f32 - 0.5);
        (strangeness + 2.0) * (0.6 + (detail / sharp).min(1.0)) * (-3.0 * off_centre * off_centre).exp()
    });
    let scores: Vec<f32> = scores.collect();
    let ordinary =
        2.0 * quantile(scores.iter().copied(), 0.5).min(quantile(scores.iter().copied(), 0.98) / 4.0);
    scores.iter().map(|score| [(score - ordinary).max(0.0)]).collect()
}

/// The fine contrast within each coarse pixel.
fn detail(photo: &RgbaImage, shrink: u32, width: u32, height: u32) -> Vec<f32> {
    let mut detail = vec![0.0; (width * height) as usize];
    for (x, y, pixel) in photo.enumerate_pixels() {
        let other = photo.get_pixel(x.saturating_sub(1), y.saturating_sub(1));
        detail[(y / shrink * width + x / shrink) as usize] += f32::from(pixel[1].abs_diff(other[1]));
    }
    detail
}
