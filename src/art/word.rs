//! Words, numbers and emoji as vector art.

use std::{
    fmt::Write,
    sync::{Arc, Mutex, Weak},
};

use kurbo::{Affine, BezPath, Rect, Shape, Vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::{Art, Backdrop, Markup, assets, markup};
use crate::{
    base::{Colour, Diagnostic, Result, limits, locked, problem},
    text::{Fonts, Line, Weight},
};

/// The tree's units in an em.
pub(crate) const EM: f64 = 100.0;
const LEADING: f64 = 1.12;
/// Text wider than this many ems is wrapped, where it has somewhere to break.
const WIDEST: f64 = 5.2;
/// Kept clear round each line, so that two words are further apart than the letters of one.
const PADDING: f64 = 0.07;
const EMOJI_WIDTH: f64 = 1.15;
/// From the start of an emoji on its baseline to the top left of its square, which is one em wide.
pub(crate) const EMOJI_CORNER: Vec2 = Vec2::new(0.07, -0.86);

/// The Twemoji file for text that is exactly one emoji.
pub(crate) fn emoji(text: &str) -> Option<&'static str> {
    let bare = text.replace('\u{fe0f}', "");
    let asset = assets::emoji(text).or_else(|| assets::emoji(&bare));
    // A keyboard may leave out selectors that Twemoji's names have.
    let selected = || {
        let text = bare.replacen('\u{200d}', "\u{fe0f}\u{200d}", 1);
        [format!("{bare}\u{fe0f}"), format!("{text}\u{fe0f}"), text]
            .iter()
            .find_map(|text| assets::emoji(text))
    };
    asset.or_else(selected)
}

/// Whether Twemoji's art, which needs credit, would appear in this text.
pub(crate) fn has_emoji(text: &str) -> bool {
    emoji(text).is_some() || text.graphemes(true).any(|letter| inline_emoji(letter).is_some())
}

/// Inside a sentence, © and ™ are letters.
fn inline_emoji(letter: &str) -> Option<&'static str> {
    emoji(letter).filter(|_| !matches!(letter, "©" | "®" | "™"))
}

/// Draws an emoji, or text in `colour`. Text comes with the room to keep round it, so that words never interlock.
pub(crate) fn draw(
    text: &str,
    colour: Colour,
    underline: bool,
    fonts: &Fonts,
) -> Result<(usvg::Tree, Option<BezPath>)> {
    if let Some(file) = emoji(text) {
        return Ok((read_emoji(file)?, None));
    }
    limits::WORD_LENGTH.check(text.chars().count())?;
    let (mut letters, mut pictures, mut boxes) = (BezPath::new(), String::new(), Vec::<Rect>::new());
    for (row, line) in wrap(text, fonts).iter().enumerate() {
        let (mut x, baseline) = (-width(line, fonts) / 2.0, row as f64 * LEADING);
        let mut parts = Vec::new();
        for piece in pieces(line, Weight::Bold, fonts) {
            match &piece {
                Piece::Letters(Line { missing: Some(letter), .. }) => {
                    return Err(missing_glyph(text, letter));
                }
                Piece::Letters(line) if line.path().is_empty() => {}
                Piece::Letters(line) => {
                    let path = Affine::scale(EM) * Affine::translate((x, baseline)) * line.path();
                    parts.push(path.bounding_box());
                    letters.extend(path);
                }
                Piece::Emoji(file) => {
                    let (tree, left, top) =
                        (read_emoji(file)?, (x + EMOJI_CORNER.x) * EM, (baseline + EMOJI_CORNER.y) * EM);
                    let Markup { definitions, body } = Markup::new(&tree, &format!("e{}", pictures.len()));
                    let scale = EM / f64::from(tree.size().width());
                    let transform = format!("translate({left} {top}) scale({scale})");
                    let _ = write!(
                        pictures,
                        r#"<defs>{definitions}</defs><g transform="{transform}">{body}</g>"#
                    );
                    parts.push(Rect::new(left, top, left + EM, top + EM));
                }
            }
            x += piece.width();
        }
        boxes.extend(parts.into_iter().reduce(|a, b| a.union(b)));
    }
    let bounds = (boxes.iter().copied().reduce(|a, b| a.union(b)))
        .ok_or_else(|| problem!("word-blank", text = format!("{text:?}")))?;
    if let Some(last) = boxes.last_mut().filter(|_| underline) {
        let bar = Rect::new(last.x0, last.y1 + 0.09 * EM, last.x1, last.y1 + 0.19 * EM);
        letters.extend(bar.to_rounded_rect(0.05 * EM).path_elements(0.01));
        *last = last.union(bar);
    }
    let page = bounds.inflate(EM / 2.0, EM / 2.0);
    let padded = |line: &Rect| {
        line.inflate(PADDING * EM, PADDING * EM).to_rounded_rect(3.0 * PADDING * EM).into_path(0.1)
    };
    let room =
        Affine::translate(-page.origin().to_vec2()) * boxes.iter().flat_map(padded).collect::<BezPath>();
    Ok((
        markup::parse(page, &format!(r#"<path fill="{colour}" d="{}"/>{pictures}"#, letters.to_svg()))?,
        Some(room),
    ))
}

/// An emoji's file as art. All who hold it share one copy, so that a PDF stores it once.
pub(crate) fn emoji_art(file: &'static str) -> Option<Arc<Art>> {
    static HELD: Mutex<Vec<(&str, Weak<Art>)>> = Mutex::new(Vec::new());
    let mut held = locked(&HELD);
    held.retain(|(_, art)| art.strong_count() > 0);
    held.iter().find_map(|(own, art)| (*own == file).then(|| art.upgrade())?).or_else(|| {
        let art =
            Arc::new(Art::new(read_emoji(file).ok()?, None, Backdrop { colour: None, pixels: 600 }).ok()?);
        held.push((file, Arc::downgrade(&art)));
        Some(art)
    })
}

/// The first letter of a line that neither a font nor an emoji can draw.
pub(crate) fn missing_letter(line: &str, weight: Weight, fonts: &Fonts) -> Option<String> {
    pieces(line, weight, fonts).into_iter().find_map(|piece| match piece {
        Piece::Letters(line) => line.missing,
        Piece::Emoji(_) => None,
    })
}

fn read_emoji(file: &str) -> Result<usvg::Tree> {
    usvg::Tree::from_str(file, &usvg::Options::default())
        .map_err(|error| problem!("picture-undrawable", cause = error.to_string()))
}

fn missing_glyph(text: &str, letter: &str) -> Diagnostic {
    let code =
        letter.chars().map(|letter| format!("U+{:04X}", u32::from(letter))).collect::<Vec<_>>().join(" ");
    problem!("word-missing-letter", letter, code, text)
}

/// A part of a line of text.
pub(crate) enum Piece {
    Letters(Line),
    Emoji(&'static str),
}

impl Piece {
    /// In ems.
    pub(crate) fn width(&self) -> f64 {
        match self {
            Self::Letters(line) => line.width,
            Self::Emoji(_) => EMOJI_WIDTH,
        }
    }
}

/// A line's runs of letters and its emoji, from left to right.
pub(crate) fn pieces(line: &str, weight: Weight, fonts: &Fonts) -> Vec<Piece> {
    let shape = |text: &str| Piece::Letters(Line::new(text, weight, fonts));
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, letter) in line.grapheme_indices(true) {
        if let Some(file) = inline_emoji(letter) {
            pieces.extend([shape(&line[start..at]), Piece::Emoji(file)]);
            start = at + letter.len();
        }
    }
    pieces.push(shape(&line[start..]));
    if unicode_bidi::get_base_direction(line) == unicode_bidi::Direction::Rtl {
        pieces.reverse();
    }
    pieces
}

fn width(line: &str, fonts: &Fonts) -> f64 {
    pieces(line, Weight::Bold, fonts).iter().map(Piece::width).sum()
}

/// Breaks text into the lines that fit the smallest circle.
fn wrap(text: &str, fonts: &Fonts) -> Vec<String> {
    if text.contains('\n') {
        return text.lines().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect();
    }
    let whole = width(text, fonts);
    if whole <= WIDEST {
        return vec![text.to_owned()];
    }
    let parts: Vec<(String, f64)> = (text.split_inclusive([' ', '-']))
        .flat_map(|word| split_ideographs(word, width(word, fonts)))
        .map(|part| (width(&part, fonts), part))
        .map(|(width, part)| (part, width))
        .collect();
    let fill = |room: f64| {
        let mut lines: Vec<(String, f64)> = Vec::new();
        for (part, width) in &parts {
            match lines.last_mut() {
                Some(line) if line.1 + width <= room => *line = (format!("{}{part}", line.0), line.1 + width),
                _ => lines.push((part.clone(), *width)),
            }
        }
        lines
    };
    // Height counts for more than width, since few lines read faster.
    let diagonal = |lines: &[(String, f64)]| {
        lines.iter().map(|line| line.1).fold(0.0, f64::max).hypot(1.6 * LEADING * lines.len() as f64)
    };
    let tried = (2..=40).map(|step| fill(whole * 2.0 / f64::from(step) + 0.01));
    let best = tried.min_by(|a, b| diagonal(a).total_cmp(&diagonal(b))).unwrap_or_default();
    // A phrase on one line is more plainly one symbol, so a break must gain something.
    if 1.15 * diagonal(&best) > diagonal(&fill(f64::MAX)) {
        return vec![text.to_owned()];
    }
    best.into_iter().map(|(line, _)| line.trim().to_owned()).collect()
}

/// Ideographs may break anywhere. Other words stay whole, since a wrong hyphen would teach a wrong spelling.
fn split_ideographs(word: &str, width: f64) -> Vec<String> {
    if width <= WIDEST || !word.chars().any(|letter| matches!(letter, '\u{2e80}'..='\u{9fff}')) {
        return vec![word.to_owned()];
    }
    let letters: Vec<&str> = word.graphemes(true).collect();
    let parts = (width / (0.8 * WIDEST)).ceil() as usize;
    letters.chunks(letters.len().div_ceil(parts).max(1)).map(<[&str]>::concat).collect()
}

/// What `text` reads as when turned by a half or, for one letter, by a quarter.
pub(crate) fn turned_readings(text: &str) -> Vec<String> {
    const HALF_TURN: [&str; 14] =
        ["69", "٧٨", "۷۸", "MW", "nu", "dp", "bq", "<>", "()", "[]", "!¡", "?¿", "mw", "≤≥"];
    const UNCHANGED: &str = "018HINOSXZlosxz+-=×÷/: ";
    const QUARTER_TURN: [&str; 7] = ["NZ", "HI", "8∞", "+×", "CU", "EM", "EW"];
    let partner = |pair: &&str, letter: char| {
        pair.contains(letter).then(|| pair.chars().find(|&other| other != letter))?
    };
    let turn = |letter: char| {
        HALF_TURN
            .iter()
            .find_map(|pair| partner(pair, letter))
            .or_else(|| UNCHANGED.contains(letter).then_some(letter))
    };
    let mut readings: Vec<String> =
        text.chars().rev().map(turn).collect::<Option<String>>().into_iter().collect();
    if let [letter] = text.chars().collect::<Vec<_>>()[..] {
        readings.extend(QUARTER_TURN.iter().filter_map(|pair| partner(pair, letter)).map(String::from));
    }
    readings.retain(|reading| reading != text);
    readings
}
