//! Sets captions and paragraphs.

use kurbo::Point;

use super::{Item, Text};
use crate::{
    base::Colour,
    text::{Fonts, Line, Weight},
};

/// The distance between baselines, in ems.
const LEADING: f64 = 1.35;

/// Which part of a line lies on the point given for it.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A style of text. Change its fields with `Pen { size: 5.0, ..pen }`.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    pub fonts: &'a Fonts,
    /// The height of an em, in mm.
    pub size: f64,
    pub weight: Weight,
    pub colour: Colour,
    pub align: Align,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(fonts: &'a Fonts, size: f64) -> Self {
        Self { fonts, size, weight: Weight::Regular, colour: Colour::hex(0x222222), align: Align::Left }
    }

    pub(crate) fn width(&self, text: &str) -> f64 {
        Line::new(text, self.weight, self.fonts).width * self.size
    }

    /// The same pen, made smaller if `text` would be wider than `width`.
    pub(crate) fn fitting(self, text: &str, width: f64) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// One line whose baseline passes through `at`.
    pub(crate) fn line(&self, text: &str, at: impl Into<Point>) -> Item {
        let line = Line::new(text, self.weight, self.fonts);
        let mut origin = at.into();
        origin.x -= line.width
            * self.size
            * match self.align {
                Align::Left => 0.0,
                Align::Centre => 0.5,
                Align::Right => 1.0,
            };
        Item::Text(Text { line, origin, size: self.size, colour: self.colour })
    }

    /// Breaks `text` at spaces into lines no wider than `width`, where its words allow.
    pub(crate) fn wrap(&self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    *line = format!("{line} {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Wrapped text that hangs below `top`, and the height that it takes.
    pub(crate) fn paragraph(&self, text: &str, top: impl Into<Point>, width: f64) -> (Vec<Item>, f64) {
        let (top, lines, step) = (top.into(), self.wrap(text, width), self.size * LEADING);
        let place =
            |(row, line): (usize, &String)| self.line(line, (top.x, top.y + self.size + row as f64 * step));
        (lines.iter().enumerate().map(place).collect(), lines.len() as f64 * step)
    }
}
