//! People who stand apart move together, so that their sticker is one piece and their faces are large.

use image::{RgbaImage, imageops};
use kurbo::{BezPath, PathEl, Shape};

/// The widest gap that stays, as a share of the subject's height.
const GAP: f64 = 0.04;

/// Leaves out the upright bands of the photo in which there is nothing of the subject, which is in its pixels.
pub(super) fn huddled(photo: &RgbaImage, subject: &BezPath) -> (RgbaImage, BezPath) {
    let gap = (GAP * f64::from(photo.height())).ceil() as u32;
    let mut rings = Vec::from_iter(subject.elements().split_inclusive(|step| *step == PathEl::ClosePath));
    rings.sort_by(|a, b| a.bounding_box().x0.total_cmp(&b.bounding_box().x0));
    let (mut moved, mut together, mut end, mut dropped) = (photo.clone(), BezPath::new(), 0, 0);
    for ring in rings {
        let bounds = ring.bounding_box();
        let start = (bounds.x0 as u32).min(photo.width() - 1);
        if start > end + gap {
            dropped += start - end - gap;
            let rest = imageops::crop_imm(photo, start, 0, photo.width() - start, photo.height());
            imageops::replace(&mut moved, &*rest, (start - dropped).into(), 0);
        }
        end = end.max(bounds.x1.ceil() as u32);
        together.extend(ring.iter().map(|&step| kurbo::Affine::translate((-f64::from(dropped), 0.0)) * step));
    }
    (imageops::crop_imm(&moved, 0, 0, photo.width() - dropped, photo.height()).to_image(), together)
}

/// How many times wider the subject is than its rings are side by side, if it is wider.
pub(super) fn spread(subject: &BezPath) -> f64 {
    let rings = subject.elements().split_inclusive(|step| *step == PathEl::ClosePath);
    let widths: f64 = rings.map(|ring| ring.bounding_box().width()).sum();
    (subject.bounding_box().width() / widths.max(1e-6)).clamp(1.0, 3.0)
}
