//! Judges a card on pixels, knowing nothing of how it was packed.

use std::collections::BTreeMap;

use resvg::tiny_skia::{Pixmap, Transform};

/// The colour by which `Card::from_colours` knows one of up to 64 symbols.
pub fn flat_colour(number: usize) -> String {
    format!("rgb({},0,128)", 4 * number)
}

/// One symbol of a card, drawn alone. Lengths are in mm.
pub struct Blot {
    pub name: String,
    pub ink: f64,
    /// With its holes.
    pub area: f64,
    /// The centres of its outermost pixels.
    pub edge: Vec<[f64; 2]>,
    /// The mean colour of its ink.
    pub colour: [u8; 3],
    solid: Vec<bool>,
    width: usize,
    origin: [f64; 2],
    scale: f64,
}

pub struct Card {
    pub size: [f64; 2],
    pub blots: Vec<Blot>,
}

impl Card {
    /// `scale` is in pixels to the mm.
    pub fn new(svg: &str, scale: f64) -> Self {
        let document = roxmltree::Document::parse(svg).unwrap();
        let root = document.root_element();
        let size = ["width", "height"]
            .map(|side| root.attribute(side).unwrap().strip_suffix("mm").unwrap().parse().unwrap());
        let definitions: String =
            root.children().filter(|node| node.has_tag_name("defs")).map(|node| &svg[node.range()]).collect();
        let blot = |node: roxmltree::Node| {
            let alone = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="999" height="999">{definitions}{}</svg>"#,
                &svg[node.range()]
            );
            Blot::from_svg(node.attribute("data-symbol").unwrap(), &alone, scale)
        };
        Self {
            size,
            blots: root.children().filter(|node| node.has_attribute("data-symbol")).map(blot).collect(),
        }
    }

    /// A card that is drawn without anti-aliasing, each symbol in its own `flat_colour`.
    pub fn from_colours(picture: &image::RgbImage, scale: f64) -> Self {
        let mut symbols = BTreeMap::<u8, Vec<[u32; 2]>>::new();
        for (x, y, pixel) in picture.enumerate_pixels().filter(|(.., pixel)| pixel.0[1..] == [0, 128]) {
            symbols.entry(pixel[0]).or_default().push([x, y]);
        }
        let blot = |(red, pixels): (u8, Vec<[u32; 2]>)| {
            let along = |axis: usize| pixels.iter().map(move |pixel| pixel[axis]);
            let [[left, right], [top, bottom]] =
                [0, 1].map(|axis| [along(axis).min().unwrap(), along(axis).max().unwrap()]);
            // Two clear pixels all round.
            let mut canvas = Pixmap::new(right - left + 5, bottom - top + 5).unwrap();
            for [x, y] in &pixels {
                let at = 4 * ((y - top + 2) * canvas.width() + x - left + 2) as usize;
                canvas.data_mut()[at..at + 4].copy_from_slice(&[red, 0, 128, 255]);
            }
            Blot::new(
                &red.to_string(),
                &canvas,
                [left, top].map(|side| (f64::from(side) - 2.0) / scale),
                scale,
            )
        };
        Self {
            size: [picture.width(), picture.height()].map(|side| f64::from(side) / scale),
            blots: symbols.into_iter().map(blot).collect(),
        }
    }

    pub fn names(&self) -> Vec<&str> {
        self.blots.iter().map(|blot| blot.name.as_str()).collect()
    }

    pub fn blot(&self, name: &str) -> Option<&Blot> {
        self.blots.iter().find(|blot| blot.name == name)
    }

    /// The least distance between two symbols, if it is under `most`; negative if one is in or on another.
    pub fn gap(&self, most: f64) -> f64 {
        let pairs = self
            .blots
            .iter()
            .enumerate()
            .flat_map(|(index, a)| self.blots[..index].iter().map(move |b| (a, b)));
        pairs.map(|(a, b)| a.distance(b, most)).fold(most, f64::min)
    }

    /// The least of `depth`, which takes points measured from the card's centre.
    pub fn margin(&self, depth: impl Fn(f64, f64) -> f64) -> f64 {
        let points = self.blots.iter().flat_map(|blot| &blot.edge);
        points.map(|[x, y]| depth(x - self.size[0] / 2.0, y - self.size[1] / 2.0)).fold(f64::MAX, f64::min)
    }
}

impl Blot {
    fn from_svg(name: &str, svg: &str, scale: f64) -> Self {
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
        let bounds = tree.root().abs_layer_bounding_box();
        let origin = [f64::from(bounds.x()) - 0.5, f64::from(bounds.y()) - 0.5];
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| ((f64::from(side) + 1.0) * scale) as usize + 1);
        let mut canvas = Pixmap::new(width as u32, height as u32).unwrap();
        let transform = Transform::from_scale(scale as f32, scale as f32)
            .pre_translate(-origin[0] as f32, -origin[1] as f32);
        resvg::render(&tree, transform, &mut canvas.as_mut());
        Self::new(name, &canvas, origin, scale)
    }

    fn new(name: &str, canvas: &Pixmap, origin: [f64; 2], scale: f64) -> Self {
        let width = canvas.width() as usize;
        let inked: Vec<bool> = canvas.pixels().iter().map(|pixel| pixel.alpha() > 127).collect();

        let (mut solid, mut open) = (vec![true; inked.len()], vec![0usize]);
        while let Some(at) = open.pop() {
            for next in [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width] {
                if solid.get(next) == Some(&true) && !inked[next] {
                    solid[next] = false;
                    open.push(next);
                }
            }
        }
        let is_edge = |&at: &usize| {
            solid[at] && [at - 1, at + 1, at - width, at + width].iter().any(|&next| !solid[next])
        };
        let centre = |at: usize| {
            [origin[0] + ((at % width) as f64 + 0.5) / scale, origin[1] + ((at / width) as f64 + 0.5) / scale]
        };
        let edge = (width..solid.len() - width).filter(is_edge).map(centre).collect();
        let opaque: Vec<&[u8]> = canvas.data().chunks(4).filter(|pixel| pixel[3] == 255).collect();
        let colour = [0, 1, 2].map(|part| {
            (opaque.iter().map(|pixel| usize::from(pixel[part])).sum::<usize>() / opaque.len().max(1)) as u8
        });
        let area = |pixels: &[bool]| pixels.iter().filter(|&&set| set).count() as f64 / scale.powi(2);
        Self {
            name: name.to_owned(),
            ink: area(&inked),
            area: area(&solid),
            edge,
            colour,
            solid,
            width,
            origin,
            scale,
        }
    }

    fn pixel(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.origin[0]) * self.scale, (y - self.origin[1]) * self.scale]
    }

    fn is_near(&self, point: [f64; 2], distance: f64) -> bool {
        let ([x, y], slack) = (self.pixel(point), distance * self.scale);
        (-slack..self.width as f64 + slack).contains(&x)
            && (-slack..(self.solid.len() / self.width) as f64 + slack).contains(&y)
    }

    fn covers(&self, point: [f64; 2]) -> bool {
        let [x, y] = self.pixel(point);
        self.is_near(point, 0.0) && self.solid[y as usize * self.width + x as usize]
    }

    fn distance(&self, other: &Self, most: f64) -> f64 {
        // Outlines that merely touch share a few pixels.
        let inside =
            |a: &Self, b: &Self| a.edge.iter().filter(|&&point| b.covers(point)).count() * 10 > a.edge.len();
        if inside(self, other) || inside(other, self) {
            return -1.0;
        }
        // Edges are in order of rows, so only a band of the other's needs to be tried.
        let nearest = |&[x, y]: &[f64; 2]| {
            let band = &other.edge[other.edge.partition_point(|point| point[1] < y - most)..];
            band.iter()
                .take_while(|point| point[1] < y + most)
                .map(|point| (point[0] - x).powi(2) + (point[1] - y).powi(2))
                .fold(most * most, f64::min)
        };
        self.edge
            .iter()
            .filter(|&&point| other.is_near(point, most))
            .map(nearest)
            .fold(most * most, f64::min)
            .sqrt()
    }
}
