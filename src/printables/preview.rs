//! One picture for a shop's listing: a fan of cards under the deck's title.

use kurbo::{Affine, Point, Size};

use super::{Design, GREY, ornament, pattern};
use crate::{
    base::{Colour, Length},
    scene::{Frame, Group, Item, Pen, Shape},
    shape::CardShape,
};

const SIZE: Size = Size::new(240.0, 180.0);
/// Gives 2000 x 1500 pixels.
pub(crate) const PREVIEW_DPI: f64 = 2000.0 / SIZE.width * Length::MM_PER_INCH;
/// The cards turn about a point this far below the middle one.
const PIVOT: f64 = 150.0;

/// `cards` have no bleed, and the last lies on top.
pub(crate) fn preview(design: &Design, shape: &CardShape, cards: &[Frame]) -> Frame {
    let mut frame = Frame::new(SIZE);
    let ground = Colour::WHITE.mix(design.colour, 0.16);
    frame.push(Shape::filled(SIZE.to_rect(), ground));
    let (middle, has_title) = (SIZE.width / 2.0, !design.title.is_empty());
    let centre = Point::new(middle, if has_title { 95.0 } else { 82.0 });
    let dots = pattern::spirals(ground, 104.0, 62.0, 175.0);
    frame.push(Group::moved(Affine::translate((middle, 88.0)), dots.into_iter().collect()));

    let scale = (85.0 / shape.area().sqrt()).min(104.0 / shape.size().max_side());
    let shadow = shadow(&shape.scaled(scale));
    for (index, card) in cards.iter().enumerate() {
        let share = index as f64 / (cards.len() as f64 - 1.0).max(1.0) - 0.5;
        let place =
            Affine::rotate_about(0.82 * share, centre + (0.0, PIVOT)) * Affine::translate(centre.to_vec2());
        frame.push(Group::moved(Affine::translate((-0.6, 1.0)) * place, shadow.iter().cloned().collect()));
        let place = place * Affine::scale(scale) * Affine::translate(-card.size.to_vec2() / 2.0);
        frame.push(Group::moved(place, card.items.clone()));
    }
    if has_title {
        let pen = design.heading(17.0, design.deep());
        let lines = pen.wrap(design.title, (0.62 * pen.width(design.title)).max(250.0));
        let pen = Pen { size: pen.size / (lines.len() as f64).powf(0.7), ..pen };
        let pen = lines.iter().fold(pen, |pen, line| pen.fitting(line, 150.0));
        for (row, line) in lines.iter().rev().enumerate() {
            frame.push(pen.line(line, (middle, 32.0 - 1.2 * pen.size * row as f64)));
        }
    }
    let credit = |credit| design.centred(2.6, GREY).line(credit, (middle, SIZE.height - 6.0));
    frame.items.extend(design.credit.map(credit));
    frame
}

/// Layers of faint black, each a little larger than the last.
fn shadow(shape: &CardShape) -> Option<Item> {
    let layer = |step: u8| {
        let outline = shape.grown(0.22 * f64::from(step) - 0.5).outline().to_svg();
        format!(r#"<path d="{outline}" fill="{}" fill-opacity="0.035"/>"#, Colour::BLACK)
    };
    ornament(&(0..12).map(layer).collect::<String>(), shape.size().max_side() / 2.0 + 4.0)
}
