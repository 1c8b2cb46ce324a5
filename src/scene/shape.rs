//! Filled and stroked paths.

use kurbo::BezPath;

use crate::base::Colour;

/// How far, in mm, a path may stray from the curve that it stands for.
const TOLERANCE: f64 = 0.001;

/// A path, filled by the non-zero rule. Strokes have round joins and flat ends.
#[derive(Clone)]
pub(crate) struct Shape {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The length of the dashes and of the spaces between them.
    pub dash: Option<f64>,
}

impl Stroke {
    pub(crate) const fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None }
    }
}

impl Shape {
    pub(crate) fn filled(outline: impl kurbo::Shape, colour: Colour) -> Self {
        Self { path: outline.into_path(TOLERANCE), fill: Some(colour), stroke: None }
    }

    pub(crate) fn stroked(outline: impl kurbo::Shape, stroke: Stroke) -> Self {
        Self { path: outline.into_path(TOLERANCE), fill: None, stroke: Some(stroke) }
    }
}
