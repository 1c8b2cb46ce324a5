//! A two-sided sheet that shows how far a printer's backs are off.
//!
//! The scales are on the back and count right and down, as `--back-offset` does. A back that prints 2 mm to
//! the left shows the front's cross at +2, which is the move that mends it.

use kurbo::{BezPath, Circle, Line, Point, Shape as _, Size, Vec2};

use super::Duplex;
use crate::{
    base::{Colour, Diagnostic, Lang, Result},
    scene::{Align, Frame, Item, Pen, Shape, Stroke},
    text::{Fonts, Weight},
};

/// How far the scales read either way, and how far from the centre they lie.
const RANGE: i8 = 10;
const AWAY: f64 = 22.0;
const LEAST_PAPER: f64 = 140.0;
const BLUE: Colour = Colour::hex(0x1d3f8a);

pub(crate) struct Calibration<'a> {
    pub paper: Size,
    pub duplex: Duplex,
    /// An offset to try out.
    pub offset: Vec2,
    pub lang: Lang,
    pub fonts: &'a Fonts,
}

impl Calibration<'_> {
    pub(crate) fn pages(&self) -> Result<[Frame; 2]> {
        if self.paper.min_side() < LEAST_PAPER {
            return Err(Diagnostic::new("this paper is too small for the test sheet")
                .hint("use --paper a5 or larger"));
        }
        Ok([self.front(), self.back()])
    }

    fn centre(&self) -> Point {
        self.paper.to_rect().center()
    }

    /// Off both axes, so that a sheet turned over the wrong edge shows it.
    fn dot(&self) -> Point {
        self.centre() + (-50.0, 18.0)
    }

    fn front(&self) -> Frame {
        let edge = match self.duplex {
            Duplex::Long => self.lang.pick("long", "long"),
            Duplex::Short => self.lang.pick("short", "court"),
        };
        let mut page = self.page(
            self.lang.pick("Printer test: front", "Test d’imprimante\u{a0}: recto"),
            &self.lang.pick(
                format!("Print this file two-sided, flipped on the {edge} edge, at actual size (100%), from the tray that you will use for the cards. Then turn the sheet over."),
                format!("Imprimez ce fichier en recto verso, bord {edge}, en taille réelle (100\u{a0}%), depuis le bac qui servira aux cartes. Puis retournez la feuille."),
            ),
            self.lang.pick(
                "Each line of the cross is 60 mm long. If not, the page was scaled: print it again at actual size.",
                "Chaque trait de la croix mesure 60 mm. Sinon, la page a été réduite\u{a0}: réimprimez-la en taille réelle.",
            ),
        );
        for arm in [Vec2::new(30.0, 0.0), Vec2::new(0.0, 30.0)] {
            page.push(Shape::stroked(
                Line::new(self.centre() - arm, self.centre() + arm),
                Stroke::solid(Colour::BLACK, 0.4),
            ));
        }
        page.push(Shape::filled(Circle::new(self.dot(), 3.0), Colour::BLACK));
        page
    }

    fn back(&self) -> Frame {
        let (Vec2 { x, y }, duplex) = (self.offset, self.duplex);
        let result = match self.offset == Vec2::ZERO {
            true => format!("rondel make --duplex {duplex} --back-offset X,Y"),
            false => self.lang.pick(
                format!("Made with --back-offset {x},{y}. If X and Y read 0, that is right; if not, add them to it."),
                format!("Fait avec --back-offset {x},{y}. Si X et Y valent 0, c’est réglé\u{a0}; sinon, ajoutez-les."),
            ),
        };
        let mut page = self.page(
            self.lang.pick("Printer test: back", "Test d’imprimante\u{a0}: verso"),
            self.lang.pick(
                "Hold the sheet up to a light, with this side towards you and this text upright. Read X and Y, with their signs, where the cross shows through the two scales. If the dot is not in the ring, the printer flips on the other edge.",
                "Tenez la feuille devant une lampe, cette face vers vous et ce texte à l’endroit. Lisez X et Y, avec leur signe, là où la croix traverse les deux échelles. Si le point n’est pas dans l’anneau, l’imprimante retourne sur l’autre bord.",
            ),
            &result,
        );
        page.items.extend(self.scale("X", Vec2::new(1.0, 0.0)));
        page.items.extend(self.scale("Y", Vec2::new(0.0, 1.0)));
        let ring = self.duplex.turn(self.paper) * self.dot() + self.offset;
        page.push(Shape::stroked(Circle::new(ring, 8.0), Stroke::solid(BLUE, 0.4)));
        page
    }

    /// X lies above the centre, and Y to its left.
    fn scale(&self, name: &str, along: Vec2) -> Vec<Item> {
        let outwards = -Vec2::new(along.y, along.x);
        let at = |value: f64, out: f64| self.centre() + self.offset + along * value + outwards * (AWAY + out);
        let pen = Pen { colour: BLUE, align: Align::Centre, ..Pen::new(self.fonts, 2.1) };
        let (mut ticks, mut items) = (BezPath::new(), Vec::new());
        for value in -RANGE..=RANGE {
            let length = if value % 5 == 0 { 5.0 } else { 3.0 };
            ticks.extend(Line::new(at(value.into(), 0.0), at(value.into(), length)).path_elements(0.1));
            if value % 5 == 0 {
                let label = if value == 0 { "0".to_owned() } else { format!("{value:+}") };
                items.push(pen.line(&label, at(value.into(), 7.0 + along.y) + (0.0, 0.75)));
            }
        }
        items.push(Shape::stroked(ticks, Stroke::solid(BLUE, 0.15)).into());
        items.push(Pen { size: 4.5, weight: Weight::Bold, ..pen }.line(name, at(0.0, 13.0) + (0.0, 1.6)));
        items
    }

    /// The text keeps clear of the middle, where the light must come through.
    fn page(&self, heading: &str, above: &str, below: &str) -> Frame {
        let (centre, mut page) = (self.centre(), Frame::new(self.paper));
        let scale = (self.paper.height / 260.0).min(self.paper.width / 180.0).min(1.0);
        let width = (self.paper.width - 24.0).min(160.0);
        let pen = Pen { align: Align::Centre, ..Pen::new(self.fonts, 3.8 * scale) };
        let top = centre.y - 40.0 - 42.0 * scale;
        let bold = Pen { size: 7.0 * scale, weight: Weight::Bold, colour: BLUE, ..pen };
        page.push(bold.line(heading, (centre.x, top + 7.0 * scale)));
        page.items.extend(pen.paragraph(above, (centre.x, top + 12.0 * scale), width).0);
        page.items.extend(pen.paragraph(below, (centre.x, centre.y + 44.0), width).0);
        page
    }
}
