//! Finds the faces in a photo, with the SeetaFace detector.

use std::sync::LazyLock;

use image::{RgbaImage, imageops};

use super::Crop;
use crate::{art::assets, base::without_panic};

static MODEL: LazyLock<Option<rustface::Model>> =
    LazyLock::new(|| rustface::read_model(assets::face_model()?).ok());

/// The detector's window. It cannot see a smaller face.
const WINDOW: u32 = 40;

/// A square round the main face with its hair, or round all faces of about that size.
pub(super) fn frame_faces(photo: &RgbaImage) -> Option<Crop> {
    let (width, height) = (f64::from(photo.width()), f64::from(photo.height()));
    let faces = without_panic(|| detect(photo))??;
    let largest = faces.iter().map(|face| face.width()).max()?;
    let heads = faces.iter().filter(|face| face.width() * 5 >= largest * 3).map(|face| {
        let side = f64::from(face.width());
        (f64::from(face.x()) + side / 2.0, f64::from(face.y()) + side * 0.42, side * 1.1)
    });
    let heads: Vec<(f64, f64, f64)> = heads.collect();
    let enclose = |heads: &[(f64, f64, f64)]| {
        let middle = |axis: fn(&(f64, f64, f64)) -> f64| {
            let low = heads.iter().map(|head| axis(head) - head.2).fold(f64::MAX, f64::min);
            (low + heads.iter().map(|head| axis(head) + head.2).fold(f64::MIN, f64::max)) / 2.0
        };
        let (x, y) = (middle(|head| head.0), middle(|head| head.1));
        let radius = heads.iter().map(|head| (head.0 - x).hypot(head.1 - y) + head.2).fold(0.0, f64::max);
        Crop { x: x / width, y: y / height, size: 2.0 * radius / width.min(height) }
    };
    // People who stand too far apart for one disc would both be cut in half.
    let group = Some(enclose(&heads)).filter(|crop| crop.size <= 1.2);
    group.or_else(|| heads.iter().max_by(|a, b| a.2.total_cmp(&b.2)).map(|&head| enclose(&[head])))
}

fn detect(photo: &RgbaImage) -> Option<Vec<rustface::Rectangle>> {
    if photo.width().min(photo.height()) < WINDOW {
        return None;
    }
    let grey = imageops::grayscale(photo);
    let mut detector = rustface::create_detector_with_model(MODEL.clone()?);
    detector.set_min_face_size(WINDOW);
    detector.set_pyramid_scale_factor(0.75);
    detector.set_slide_window_step(4, 4);
    detector.set_score_thresh(3.5);
    let faces = detector.detect(&rustface::ImageData::new(&grey, grey.width(), grey.height()));
    Some(faces.iter().map(|face| *face.bbox()).collect())
}

/// Every face, in the photo's pixels.
pub(in crate::art) fn face_boxes(photo: &RgbaImage) -> Vec<kurbo::Rect> {
    let rect = |face: &rustface::Rectangle| {
        let (corner, side) = ((f64::from(face.x()), f64::from(face.y())), f64::from(face.width()));
        kurbo::Rect::from_origin_size(corner, (side, side))
    };
    without_panic(|| detect(photo)).flatten().iter().flatten().map(rect).collect()
}
