//! Measures rendered pages as a ruler would.

use std::process::Command;

use image::RgbaImage;
use kurbo::{Point, Rect, Size};

use crate::{pdf_reader, support::Desk};

/// Seven cards, made quickly.
pub const SMALL: &str = "make --per-card 3 --effort quick";
/// Four pixels a mm.
pub const DPI: f32 = 101.6;
const PER_MM: f64 = 4.0;

pub struct Page(pub RgbaImage);

pub fn pages(desk: &Desk, file: &str) -> Vec<Page> {
    pdf_reader::render(&desk.read(file), DPI).into_iter().map(Page).collect()
}

pub fn picture(desk: &Desk, file: &str) -> RgbaImage {
    image::load_from_memory(&desk.read(file)).unwrap().into_rgba8()
}

pub fn is_like(colour: [u8; 3], other: [u8; 3]) -> bool {
    colour.iter().zip(other).all(|(own, other)| own.abs_diff(other) < 24)
}

pub fn is_ink(colour: [u8; 3]) -> bool {
    colour.iter().any(|&value| value < 128)
}

impl Page {
    pub fn size(&self) -> Size {
        Size::new(self.0.width().into(), self.0.height().into()) / PER_MM
    }

    pub fn at(&self, point: Point) -> [u8; 3] {
        let [red, green, blue, _] = self.0.get_pixel((point.x * PER_MM) as u32, (point.y * PER_MM) as u32).0;
        [red, green, blue]
    }

    /// The bounds of each patch of `wanted` pixels that is at least `least` mm each way, from the top down.
    pub fn patches(&self, least: f64, wanted: impl Fn([u8; 3]) -> bool) -> Vec<Rect> {
        let width = self.0.width() as usize;
        let mut left: Vec<bool> =
            self.0.pixels().map(|pixel| wanted([pixel[0], pixel[1], pixel[2]])).collect();
        let square = |index: usize| {
            Rect::from_origin_size(((index % width) as f64, (index / width) as f64), (1.0, 1.0))
        };
        let mut patches = Vec::new();
        for start in 0..left.len() {
            if !std::mem::take(&mut left[start]) {
                continue;
            }
            let (mut bounds, mut pending) = (square(start), vec![start]);
            while let Some(index) = pending.pop() {
                bounds = bounds.union(square(index));
                let near = [index.wrapping_sub(width), index.wrapping_sub(1), index + 1, index + width];
                pending
                    .extend(near.into_iter().filter(|&near| left.get_mut(near).is_some_and(std::mem::take)));
            }
            patches.push(bounds.scale_from_origin(1.0 / PER_MM));
        }
        patches.retain(|patch| patch.size().min_side() >= least);
        patches
    }

    /// Cards of a strong colour.
    pub fn cards(&self) -> Vec<Rect> {
        self.patches(30.0, is_ink)
    }

    /// The largest share of any 4 mm square in which the pages clearly differ, so that one missing symbol shows.
    pub fn difference(&self, other: &Self) -> f64 {
        assert!(
            (self.size() - other.size()).to_vec2().hypot() < 0.6,
            "{:?} and {:?}",
            self.size(),
            other.size()
        );
        let (width, height) = (self.0.width().min(other.0.width()), self.0.height().min(other.0.height()));
        let differs = |x: u32, y: u32, own: &Self, other: &Self| {
            // Renderers round edges differently, so a match in any neighbouring pixel will do.
            let near = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| other.0.get_pixel(x, y)));
            let (pixel, near) = (own.0.get_pixel(x, y), near.collect::<Vec<_>>());
            (0..3).any(|channel| {
                let values = near.iter().map(|pixel| i32::from(pixel[channel]));
                !(values.clone().min().unwrap() - 70..=values.max().unwrap() + 70)
                    .contains(&pixel[channel].into())
            })
        };
        let mut counts = std::collections::HashMap::new();
        for (x, y) in (2..width - 2).flat_map(|x| (2..height - 2).map(move |y| (x, y))) {
            if self.0.get_pixel(x, y) != other.0.get_pixel(x, y)
                && (differs(x, y, self, other) || differs(x, y, other, self))
            {
                *counts.entry((x / 16, y / 16)).or_insert(0) += 1;
            }
        }
        f64::from(counts.into_values().max().unwrap_or(0)) / 256.0
    }
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not {wanted} ± {tolerance}");
}

/// Runs another program in the desk's `folder`; spaces separate the arguments.
#[track_caller]
pub fn outside(desk: &Desk, folder: &str, line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let output = Command::new(words[0]).args(&words[1..]).current_dir(desk.path(folder)).output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{line}\n{text}");
    text
}
