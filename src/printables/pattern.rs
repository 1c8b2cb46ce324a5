//! The generated back: spirals of dots round a seal that bears the title.
//!
//! Nothing in it follows the card's edge, so a back that prints a few mm off still looks right.

use std::{
    f64::consts::{PI, TAU},
    fmt::Write,
};

use kurbo::{BezPath, Circle, Point, Vec2};

use super::{CREAM, Design, GOLD, ornament};
use crate::{
    base::Colour,
    scene::{Item, Shape, Stroke},
    shape::CardShape,
};

/// Seeds that each turn this far from the last never line up, as in a sunflower.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
const ACCENTS: [Colour; 3] = [GOLD, Colour::hex(0xff7a6b), Colour::hex(0x5fdcc4)];
/// Bounds the work on a very long, thin card, whose far ends then stay plain.
const MOST_DOTS: u32 = 6000;

/// What goes over the deck's colour, round the origin, out to `bleed` past the card.
pub(crate) fn back(design: &Design, shape: &CardShape, bleed: f64) -> Vec<Item> {
    let (radius, reach) = (shape.inradius(), shape.grown(bleed).size().to_vec2().hypot() / 2.0);
    let seal_radius = radius * if design.title.is_empty() { 0.4 } else { 0.56 };
    spirals(design.colour, seal_radius, radius, reach).into_iter().chain(seal(design, seal_radius)).collect()
}

/// Dots from `hole` out to `reach`, at a scale that suits a card of this `radius`.
pub(super) fn spirals(colour: Colour, hole: f64, radius: f64, reach: f64) -> Option<Item> {
    let tone = |amount: f64| match is_pale(colour) {
        true => colour.mix(Colour::BLACK, amount / 2.0),
        false => colour.mix(Colour::WHITE, amount),
    };
    let (step, mut elements) = (radius / 15.5, String::new());
    for seed in 0..MOST_DOTS {
        let distance = step * f64::from(seed).sqrt();
        let growth = ((distance - hole) / (0.55 * radius)).min(1.0);
        if growth < 0.04 || distance > reach + step {
            continue;
        }
        let Vec2 { x, y } = Vec2::from_angle(f64::from(seed) * GOLDEN_ANGLE) * distance;
        let size = step * (0.36 + 0.4 * growth);
        let mut dot = |share: f64, fill: Colour| {
            let _ = write!(
                elements,
                r#"<circle cx="{x:.2}" cy="{y:.2}" r="{:.2}" fill="{fill}"/>"#,
                size * share
            );
        };
        // Seeds 21 apart lie on one spiral, and seeds 8 apart on neighbouring ones.
        let arm = (seed * 8 % 21) as usize;
        match arm % 7 {
            0 | 3 | 5 => dot(1.0, ACCENTS[arm % 7 / 2]),
            1 | 4 => {
                dot(1.0, tone(0.3));
                dot(0.58, colour);
            }
            _ => dot(0.62, tone(0.2)),
        }
    }
    ornament(&elements, reach + 2.0 * step)
}

fn is_pale(colour: Colour) -> bool {
    colour.brightness() > 0.62
}

/// A scalloped disc round the origin, with the title or an emblem.
pub(super) fn seal(design: &Design, radius: f64) -> Vec<Item> {
    let ring = Stroke::solid(design.deep(), radius * 0.012);
    let mut items = vec![
        Shape::filled(scalloped(radius), if is_pale(design.colour) { design.deep() } else { GOLD }).into(),
        Shape::filled(Circle::new(Point::ZERO, radius * 0.9), CREAM).into(),
        Shape::stroked(Circle::new(Point::ZERO, radius * 0.85), ring).into(),
    ];
    items.extend(if design.title.is_empty() { emblem(design, radius) } else { title(design, radius * 0.78) });
    items
}

fn scalloped(radius: f64) -> BezPath {
    const LOBES: u8 = 28;
    let at =
        |lobe: f64, share: f64| (Vec2::from_angle(lobe * TAU / f64::from(LOBES)) * radius * share).to_point();
    let mut path = BezPath::new();
    path.move_to(at(0.0, 0.95));
    for lobe in (0..LOBES).map(f64::from) {
        path.curve_to(at(lobe + 0.2, 1.025), at(lobe + 0.8, 1.025), at(lobe + 1.0, 0.95));
    }
    path.close_path();
    path
}

/// A flower of dots, for a deck without a title.
fn emblem(design: &Design, radius: f64) -> Vec<Item> {
    let petal = |index: u8| {
        let centre = Vec2::from_angle(f64::from(index) * PI / 3.0 - PI / 2.0) * radius * 0.48;
        Shape::filled(Circle::new(centre.to_point(), radius * 0.2), ACCENTS[usize::from(index % 3)]).into()
    };
    let heart = Shape::filled(Circle::new(Point::ZERO, radius * 0.2), design.deep());
    (0..6).map(petal).chain([heart.into()]).collect()
}

/// The title, broken into whichever lines let it be largest within `radius` of the origin.
fn title(design: &Design, radius: f64) -> Vec<Item> {
    const LEADING: f64 = 1.15;
    let pen = design.heading(1.0, design.deep());
    let middle = |row: usize, rows: usize| (row as f64 - (rows as f64 - 1.0) / 2.0) * LEADING;
    let sized = |lines: Vec<String>| {
        let corner = |(row, line): (usize, &String)| {
            (pen.width(line) / 2.0).hypot(middle(row, lines.len()).abs() + 0.45)
        };
        (radius / lines.iter().enumerate().map(corner).fold(1.5, f64::max), lines)
    };
    let whole = pen.width(design.title);
    let ways = [1.0, 0.75, 0.62, 0.5, 0.4, 0.3, 0.22, 0.15]
        .map(|share| sized(pen.wrap(design.title, whole * share)));
    let (size, lines) = ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let pen = design.heading(size, design.deep());
    let place =
        |(row, line): (usize, &String)| pen.line(line, (0.0, (middle(row, lines.len()) + 0.35) * size));
    lines.iter().enumerate().map(place).collect()
}
