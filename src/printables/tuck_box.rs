//! A box to cut out, fold and glue: in one piece if the paper allows, else in two.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _, Size, Vec2};

use super::{
    CREAM, Design, Entry, GOLD, GREY, Page, Play, fitted, ink_on,
    net::{Measures, Net, Wall},
    pattern,
};
use crate::{
    base::{Colour, say},
    scene::{Frame, Group, Item, Pen, Placed, Shape, Stroke},
};

/// Round the cards, so that they slide in though cut by hand.
const PLAY: f64 = 2.0;
/// A narrower wall cannot be folded by hand.
const LEAST_DEPTH: f64 = 7.0;
/// The strip at the foot of the page that holds the instructions.
const NOTES: f64 = 19.0;
const CUT: Stroke = Stroke::solid(Colour::BLACK, 0.25);

pub(crate) struct TuckBox {
    measures: Measures,
    paper: Page,
    /// Each piece, and whether it lies along the paper's length.
    pieces: Vec<(Net, bool)>,
}

impl TuckBox {
    /// For a pile of cards of this size and height; nothing if even half the box is larger than the paper.
    pub(crate) fn new(card: Size, pile: f64, paper: Page) -> Option<Self> {
        // A pile of cut cards is never quite flat.
        let depth = (1.05 * pile + 1.5).max(LEAST_DEPTH);
        let measures = Measures { width: card.width + PLAY, height: card.height + PLAY, depth };
        let room = paper.printable().size() - Size::new(0.0, NOTES);
        let piece = |walls: &[Wall]| {
            let net = measures.net(walls);
            let Size { width, height } = net.bounds().size();
            let fits = |across: f64, down: f64| across <= room.width && down <= room.height;
            (fits(width, height) || fits(height, width)).then(|| (net, !fits(width, height)))
        };
        let walls = [Wall::Back, Wall::Side, Wall::Front, Wall::Side];
        let pieces = [4, 2].into_iter().find_map(|count| walls.chunks(count).map(piece).collect())?;
        Some(Self { measures, paper, pieces })
    }

    /// `cards` is the number in the deck.
    pub(crate) fn draw(&self, design: &Design, entries: &[Entry], play: &Play, cards: usize) -> Vec<Frame> {
        let printable = self.paper.printable();
        let room = Rect { y1: printable.y1 - NOTES, ..printable };
        let page = |(net, is_turned): &(Net, bool)| {
            let mut items = vec![Shape::filled(&net.outline, design.tint(0.12)).into()];
            let mut outside: Vec<Item> = Vec::new();
            for &(wall, area) in &net.walls {
                outside.push(match wall {
                    Wall::Front => panel(design, area, 0.0, front(design, entries, area.size())),
                    Wall::Back => panel(design, area, 0.0, back(design, entries, play, cards, area.size())),
                    Wall::Side => panel(design, area, FRAC_PI_2, spine(design, area.height(), area.width())),
                });
            }
            // The lid is read from the front, and hangs on the back.
            for (area, angle) in
                net.lid.map(|lid| (lid, PI)).into_iter().chain(net.floor.map(|floor| (floor, 0.0)))
            {
                outside.push(panel(design, area, angle, spine(design, area.width(), area.height())));
            }
            items.push(Group::clipped(net.outline.clone(), outside).into());
            let glue = &say!(design.lang, "box-glue");
            let pen = design.heading((0.5 * net.tab.width()).min(3.5), design.tint(0.7));
            items.push(moved(net.tab.center(), -FRAC_PI_2, vec![pen.line(glue, (0.0, 0.35 * pen.size))]));
            let folds: BezPath = net.folds.iter().flat_map(|fold| fold.path_elements(0.1)).collect();
            let dashes = Stroke {
                dash: Some(1.5),
                ..Stroke::solid(design.colour.mix(ink_on(design.colour), 0.55), 0.25)
            };
            items.extend([Shape::stroked(folds, dashes).into(), Shape::stroked(&net.outline, CUT).into()]);

            let place = Affine::translate(room.center().to_vec2())
                * Affine::rotate(if *is_turned { -FRAC_PI_2 } else { 0.0 })
                * Affine::translate(-net.bounds().center().to_vec2());
            let mut page = Frame::new(self.paper.size);
            page.push(Group { label: Some("Box".to_owned()), ..Group::moved(place, items) });
            page.items.extend(self.notes(design, Rect { y0: room.y1 + 2.0, ..printable }));
            page
        };
        self.pieces.iter().map(page).collect()
    }

    fn notes(&self, design: &Design, area: Rect) -> Vec<Item> {
        let Measures { width, height, depth } = self.measures;
        let size = format!("{width:.0} × {height:.0} × {depth:.0}");
        let text = say!(design.lang, "box-instructions", size, pieces = self.pieces.len());
        paragraph_within(design.centred(2.8, GREY), &text, area.inflate(-3.0, 0.0))
    }
}

/// Centred text in the largest type, up to the pen's, that fits.
fn paragraph_within(pen: Pen, text: &str, area: Rect) -> Vec<Item> {
    let set = |step: i32| {
        let pen = Pen { size: pen.size * 0.93f64.powi(step), ..pen };
        let pen = text.split(' ').fold(pen, |pen, word| pen.fitting(word, area.width()));
        let height = pen.paragraph(text, Point::ZERO, area.width()).1;
        (pen, height)
    };
    let (pen, height) =
        (0..20).map(set).find(|(_, height)| *height <= area.height()).unwrap_or_else(|| set(20));
    pen.paragraph(text, area.center() - (0.0, height / 2.0), area.width()).0
}

fn moved(centre: Point, angle: f64, items: Vec<Item>) -> Item {
    Group::moved(Affine::translate(centre.to_vec2()) * Affine::rotate(angle), items).into()
}

/// One outer face in the deck's colour, with `items` drawn round its centre.
fn panel(design: &Design, area: Rect, angle: f64, items: Vec<Item>) -> Item {
    // A little overlap leaves no hairline between neighbours.
    let area = area.inflate(0.05, 0.05);
    let items = vec![Shape::filled(area, design.colour).into(), moved(area.center(), angle, items)];
    Group::clipped(area.to_path(0.1), items).into()
}

/// The seal in a ring of the deck's symbols, on the pattern of the backs.
fn front(design: &Design, entries: &[Entry], size: Size) -> Vec<Item> {
    let radius = size.min_side() / 2.0;
    let mut items: Vec<Item> =
        pattern::spirals(design.colour, 0.86 * radius, radius, size.to_vec2().hypot() / 2.0)
            .into_iter()
            .collect();
    items.extend(pattern::seal(design, 0.49 * radius));
    let count = entries.len().min(10);
    for (index, entry) in entries.iter().take(count).enumerate() {
        // Half a step round leaves the top free for the thumb notch.
        let angle = (index as f64 + 0.5) * TAU / count as f64 - FRAC_PI_2;
        items.extend(badge(
            design,
            entry,
            Circle::new((Vec2::from_angle(angle) * 0.7 * radius).to_point(), 0.185 * radius),
        ));
    }
    items
}

fn badge(design: &Design, entry: &Entry, disc: Circle) -> Vec<Item> {
    let art = entry.faces.first().map(|(art, _)| {
        Placed { art: art.clone(), centre: disc.center, angle: 0.0, size: 1.68 * disc.radius, symbol: None }
            .into()
    });
    [Shape::filled(disc, design.card_colour).into()].into_iter().chain(art).collect()
}

/// What the game is, what the box holds, and whose art it shows.
fn back(design: &Design, entries: &[Entry], play: &Play, cards: usize, size: Size) -> Vec<Item> {
    let unit = size.min_side() / 87.0;
    let label = Rect::from_center_size(Point::ZERO, size).inset(-7.0 * unit);
    let band = |top: f64, bottom: f64| {
        Rect { y0: label.y0 + top * label.height(), y1: label.y0 + bottom * label.height(), ..label }
            .inflate(-4.0 * unit, 0.0)
    };
    let mut items = vec![Shape::filled(label.to_rounded_rect(4.0 * unit), CREAM).into()];
    items.extend(paragraph_within(
        design.heading(5.0 * unit, design.deep()),
        &play.idea(design.lang),
        band(0.06, 0.44),
    ));
    let (row, shown) = (band(0.47, 0.7), entries.iter().rev().take(4));
    items.push(
        Shape::filled(row.to_rounded_rect(3.0 * unit), design.card_colour.mix(design.deep(), 0.08)).into(),
    );
    let step = row.width() / shown.len().max(1) as f64;
    for (index, face) in shown.filter_map(|entry| entry.faces.first()).enumerate() {
        let left = row.x0 + index as f64 * step;
        items.push(fitted(&face.0, Rect { x0: left, x1: left + step, ..row }.inset(-2.2 * unit)));
    }
    let contents = say!(design.lang, "box-contents", cards, symbols = entries.len());
    items.extend(paragraph_within(design.heading(3.6 * unit, design.deep()), &contents, band(0.73, 0.85)));
    let credit =
        |credit| paragraph_within(design.centred(2.0 * unit.max(1.0), GREY), credit, band(0.86, 0.98));
    items.extend(design.credit.into_iter().flat_map(credit));
    items
}

/// The title along a narrow face, or a row of dots.
fn spine(design: &Design, length: f64, depth: f64) -> Vec<Item> {
    let size = (0.42 * depth).min(9.0);
    if design.title.is_empty() {
        let radius = (0.3 * size).min(length / 24.0);
        let dot = |index: i8| {
            Shape::filled(Circle::new((f64::from(index) * 3.5 * radius, 0.0), radius), GOLD).into()
        };
        return (-2..=2).map(dot).collect();
    }
    let pen = design.heading(size, ink_on(design.colour)).fitting(design.title, 0.84 * length);
    vec![pen.line(design.title, (0.0, 0.35 * pen.size))]
}
