//! The rest of the box: legend, word list, rules, box, answers, preview, and the patterned back.

mod answers;
mod contact;
mod legend;
mod net;
mod page;
mod pattern;
mod preview;
mod rules;
#[cfg(test)]
mod tests;
mod tile;
mod tuck_box;
mod word_list;
mod wording;

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

pub(crate) use answers::Answers;
pub(crate) use contact::contact_sheet;
pub(crate) use legend::Legend;
pub(crate) use page::Page;
pub(crate) use pattern::back;
pub(crate) use preview::{PREVIEW_DPI, preview};
pub(crate) use rules::{Example, rules};
pub(crate) use tile::Entry;
pub(crate) use tuck_box::TuckBox;
pub(crate) use word_list::{Headword, word_list};
pub(crate) use wording::Play;

use crate::{
    art::{Art, Backdrop, Ink},
    base::{Colour, Lang},
    scene::{Align, Item, Pen, Placed},
    text::{Fonts, Weight},
};

crate::base::choice! {
    /// Something to make besides the cards.
    pub Extra {
        Legend = "legend",
        Rules = "rules",
        Box = "box",
        Answers = "answers",
        Preview = "preview",
        WordList = "word-list" | "wordlist" | "words",
    }
}

/// The colour of a deck that was given none.
pub(crate) const HOUSE_COLOUR: Colour = Colour::hex(0x1d3f8a);
const GOLD: Colour = Colour::hex(0xffc53d);
const CREAM: Colour = Colour::hex(0xfffaf0);
const GREY: Colour = Colour::hex(0x666666);

/// What makes the parts of one deck look like a set.
#[derive(Clone, Copy)]
pub(crate) struct Design<'a> {
    /// May be empty.
    pub title: &'a str,
    pub lang: Lang,
    pub fonts: &'a Fonts,
    pub colour: Colour,
    /// What the symbols were drawn to stand out from.
    pub card_colour: Colour,
    pub credit: Option<&'a str>,
}

impl<'a> Design<'a> {
    /// The deck's colour, dark enough to read on white and to carry white.
    fn deep(&self) -> Colour {
        self.colour.mix(Colour::BLACK, (1.0 - 0.36 / self.colour.brightness().max(0.01)).max(0.0))
    }

    /// The deck's colour, `strength` of the way from white.
    fn tint(&self, strength: f64) -> Colour {
        Colour::WHITE.mix(self.deep(), strength)
    }

    fn pen(&self, size: f64, colour: Colour) -> Pen<'a> {
        Pen { colour, ..Pen::new(self.fonts, size) }
    }

    fn centred(&self, size: f64, colour: Colour) -> Pen<'a> {
        Pen { align: Align::Centre, ..self.pen(size, colour) }
    }

    fn heading(&self, size: f64, colour: Colour) -> Pen<'a> {
        Pen { weight: Weight::Bold, ..self.centred(size, colour) }
    }
}

/// An ink that reads well on this colour.
fn ink_on(colour: Colour) -> Colour {
    if colour.brightness() < 0.55 { Colour::WHITE } else { Colour::hex(0x222222) }
}

fn fitted(art: &Arc<Art>, room: Rect) -> Item {
    Placed::fitted(art, room).into()
}

/// SVG elements, in mm and within `reach` of the origin, as art: a file stores that once, however often it shows.
fn ornament(elements: &str, reach: f64) -> Option<Item> {
    let side = 2.0 * reach;
    let file = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="-{reach} -{reach} {side} {side}">{elements}</svg>"#
    );
    let tree = usvg::Tree::from_str(&file, &usvg::Options::default()).ok()?;
    let art = Art::new(tree, None, Backdrop::none(1500, Ink::Colour)).ok()?;
    let scale = 1.0 / art.to_unit.determinant().abs().sqrt();
    let centre = Affine::scale(-scale) * art.to_unit * Point::new(reach, reach);
    Some(Placed { art: Arc::new(art), centre, angle: 0.0, size: 2.0 * scale, symbol: None }.into())
}
