//! Puts cards on pages, with what a printer, a guillotine or a cutter needs.

mod atlas;
mod footer;
mod grid;
mod marks;
mod paper;
#[cfg(test)]
mod tests;

use std::{f64::consts::PI, sync::Arc};

use kurbo::{Affine, Point, Vec2};

pub(crate) use atlas::atlases;
pub(crate) use footer::Footer;
pub(crate) use grid::{Grid, Room};
pub(crate) use marks::Registration;
pub(crate) use paper::Paper;

use crate::{
    base::{Colour, choice},
    scene::{Frame, Group, Item, Shape, Stroke},
    shape::CardShape,
};

/// The line to cut along: easy to follow, and hardly seen if a little is left.
pub(crate) const OUTLINE: Stroke = Stroke::solid(Colour::hex(0x9a9a9a), 0.15);

choice! {
    /// The edge over which the printer turns the sheet.
    Duplex {
        Long = "long" | "long-edge",
        Short = "short" | "short-edge",
    }
}

#[derive(Clone)]
pub(crate) struct Press {
    pub shape: CardShape,
    pub bleed: f64,
    /// Between the bleeds of neighbouring cards.
    pub spacing: f64,
    pub grid: Grid,
    pub outline: bool,
    pub crop_marks: bool,
    /// The name of the spot colour for a contour cut.
    pub cut_ink: Option<Arc<str>>,
    pub registration: Option<Registration>,
    pub duplex: Duplex,
    /// Moves the backs right and down, as seen on the back page.
    pub back_offset: Vec2,
}

/// A card's face, and what to call it.
pub(crate) type Labelled = (String, Frame);

impl Press {
    /// The cards of each sheet.
    pub(crate) fn sheets<'a>(&self, cards: &'a [Labelled]) -> std::slice::Chunks<'a, Labelled> {
        cards.chunks(self.grid.centres.len().max(1))
    }

    /// A sheet with nothing on it but cards.
    pub(crate) fn bare(&self, cards: &[Labelled]) -> Frame {
        let mut page = self.blank();
        for ((label, card), &centre) in cards.iter().zip(&self.grid.centres) {
            page.push(placed(card, Affine::translate(centre.to_vec2()), label));
        }
        page
    }

    /// A sheet with its cutting lines and marks.
    pub(crate) fn front(&self, cards: &[Labelled], footer: &Footer) -> Frame {
        let mut page = self.bare(cards);
        let centres = &self.grid.centres[..cards.len()];
        if self.outline {
            page.items
                .extend(centres.iter().map(|&centre| Shape::stroked(self.contour(centre), OUTLINE).into()));
        }
        if let Some(ink) = &self.cut_ink {
            page.items.extend(centres.iter().map(|&centre| Item::Cut(self.contour(centre), ink.clone())));
        }
        if self.crop_marks && !self.grid.is_one_card {
            page.items.extend(marks::crop_marks(&self.grid, centres, &self.shape, self.bleed));
        }
        page.items.extend(
            self.registration
                .iter()
                .flat_map(|registration| registration.marks(page.size))
                .collect::<Vec<_>>(),
        );
        page.items.extend(footer.draw(&self.grid));
        page
    }

    /// The other side of a sheet of `count` cards: each back lies behind a front once the sheet is turned.
    pub(crate) fn back(&self, count: usize, back: &Frame) -> Frame {
        let mut page = self.blank();
        let size = page.size;
        for &Point { x, y } in &self.grid.centres[..count] {
            let place = if self.turns_like_a_book(size) {
                Affine::translate((size.width - x, y))
            } else {
                Affine::translate((x, size.height - y)) * Affine::rotate(PI)
            };
            page.push(placed(back, Affine::translate(self.back_offset) * place, "Back"));
        }
        page
    }

    /// Whether a page of this size is turned about its upright edge.
    pub(crate) fn turns_like_a_book(&self, page: kurbo::Size) -> bool {
        let is_landscape = page.width > page.height && !self.grid.is_one_card;
        (self.duplex == Duplex::Long) != is_landscape
    }

    /// The lines that a cutting machine follows on a sheet of `count` cards.
    pub(crate) fn cut_lines(&self, count: usize) -> Frame {
        let mut page = Frame::new(self.grid.page);
        let stroke = Stroke::solid(Colour::hex(0xff0000), 0.1);
        page.items.extend(
            self.grid.centres[..count]
                .iter()
                .map(|&centre| Shape::stroked(self.contour(centre), stroke).into()),
        );
        page
    }

    fn blank(&self) -> Frame {
        let mut page = Frame::new(self.grid.page);
        page.trim = self.grid.is_one_card.then(|| (self.grid.page.to_rect().inset(-self.bleed), self.bleed));
        page
    }

    fn contour(&self, centre: Point) -> kurbo::BezPath {
        Affine::translate(centre.to_vec2()) * self.shape.outline()
    }
}

/// A card whose centre goes where `place` takes the origin.
fn placed(card: &Frame, place: Affine, label: &str) -> Group {
    let transform = place * Affine::translate(-card.size.to_vec2() / 2.0);
    Group { label: Some(label.to_owned()), ..Group::moved(transform, card.items.clone()) }
}
