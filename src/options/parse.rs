//! The types that options' values are read into. Reading one never looks at a file.

use std::path::{Path, PathBuf};

use kurbo::{Size, Vec2};

use crate::{
    art::{Ink, picture::Cut},
    base::{
        Colour, Lang, Length, Result, choice, folded, limits, message, parse_number, problem, unknown_choice,
    },
    deal::Faces,
    game::{Algo, Game},
    host::composed,
    pack::Effort,
    printables::{Extra, style},
    shape::{CardSize, ShapeKind},
    sheet::{Duplex, Papers},
    text::Lettering,
    theme::Theme,
};

pub(super) trait Parse: Sized {
    /// Whether it is on or off, and so needs no value as a flag.
    const IS_SWITCH: bool = false;

    /// A path in `text` starts from `base`.
    fn parse(text: &str, base: &Path) -> Result<Self>;

    /// The amount that a range applies to.
    fn amount(&self) -> Option<f64> {
        None
    }

    /// One spelling for all that mean this value, if there are several.
    fn plain(&self) -> Option<String> {
        self.amount().map(|amount| amount.to_string())
    }

    /// The file that it names.
    fn file(&self) -> Option<&Path> {
        None
    }

    /// Whether it is a bare word that names a file, should there be one of that name.
    fn may_be_file(&self) -> bool {
        false
    }

    /// Refuses such a word, when there is no such file.
    fn without_file(&self) -> Result<()> {
        Ok(())
    }
}

macro_rules! parse_from_str {
    ($($type:ty),+ => $plain:expr) => {
        $(impl Parse for $type {
            fn parse(text: &str, _: &Path) -> Result<Self> {
                text.parse()
            }

            fn plain(&self) -> Option<String> {
                $plain(self)
            }
        })+
    };
}

parse_from_str!(
    Algo, Colour, Cut, Duplex, Effort, Extra, Faces, Format, Game, Ink, Lang, Lettering, ReadAs, ShapeKind, Theme
        => |value: &Self| Some(value.to_string())
);
parse_from_str!(CardSize => |_| None);
parse_from_str!(Papers => |papers: &Self| {
    Some(Vec::from_iter([papers.first].iter().chain(&papers.others).map(|paper| paper.name())).join(","))
});

choice! {
    /// How a list's lines become symbols.
    pub ReadAs {
        /// Each line is one symbol, just as it is written.
        Lines = "lines",
        /// Each cell, or each word between commas, is one symbol.
        Words = "words" | "cells",
        /// Each row is one symbol, with its columns as faces.
        Pairs = "pairs" | "rows",
    }
}

choice! {
    /// A kind of file to write.
    pub Format {
        Pdf = "pdf",
        Svg = "svg",
        Png = "png",
        Tex = "tex" | "latex" | "lualatex",
        /// Each sheet's cards on a transparent picture, for Cricut.
        SheetPng = "sheet-png",
        /// Each sheet's cutting lines.
        CutSvg = "cut-svg",
        /// The same as DXF, in mm.
        CutDxf = "cut-dxf" | "dxf",
        /// Grid pictures for Tabletop Simulator.
        Atlas = "atlas",
    }
}

impl Format {
    /// Whether it is for a cutting machine, which does without backs.
    pub(crate) fn is_for_cutter(self) -> bool {
        matches!(self, Self::SheetPng | Self::CutSvg | Self::CutDxf)
    }
}

/// "none" takes back what a preset or a file gave.
impl<T: Parse> Parse for Option<T> {
    const IS_SWITCH: bool = T::IS_SWITCH;

    fn parse(text: &str, base: &Path) -> Result<Self> {
        if text.is_empty() || text.eq_ignore_ascii_case("none") {
            Ok(None)
        } else {
            T::parse(text, base).map(Some)
        }
    }

    fn amount(&self) -> Option<f64> {
        self.as_ref()?.amount()
    }

    fn file(&self) -> Option<&Path> {
        self.as_ref()?.file()
    }

    fn plain(&self) -> Option<String> {
        self.as_ref().map_or(Some(String::new()), T::plain)
    }

    fn may_be_file(&self) -> bool {
        self.as_ref().is_some_and(T::may_be_file)
    }

    fn without_file(&self) -> Result<()> {
        self.as_ref().map_or(Ok(()), T::without_file)
    }
}

impl<T: Parse + PartialEq> Parse for Vec<T> {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        let mut items = Vec::new();
        for text in text.split([',', ';', ' ', '+', '|']).filter(|text| !text.is_empty() && *text != "none") {
            let item = T::parse(text, base)?;
            if !items.contains(&item) {
                items.push(item);
            }
        }
        Ok(items)
    }

    fn plain(&self) -> Option<String> {
        Some(self.iter().filter_map(T::plain).collect::<Vec<_>>().join(","))
    }
}

impl Parse for bool {
    const IS_SWITCH: bool = true;

    fn parse(text: &str, _: &Path) -> Result<Self> {
        // As spreadsheets write true and false, and as people write yes and no. No word is in both.
        const YES: &str = "true yes y on 1 x vrai oui wahr ja verdadero si vero verdadeiro sim waar sant sann sand \
            tosi kylla prawda tak pravda ano igaz igen dogru evet adevarat da истина да істина так αληθες ναι はい 是 예";
        const NO: &str = "false no n off 0 faux non falsch nein falso nao onwaar nee falskt usann falsk nej nei epatosi \
            ei fałsz nie nepravda ne hamis nem yanlis yanlıs hayir hayır fals nu ложь нет хибність ні ψευδες οχι いいえ 否 아니요";
        let word = folded(text);
        let is_among = |words: &str| words.split(' ').any(|known| folded(known) == word);
        [(YES, true), (NO, false)]
            .into_iter()
            .find_map(|(words, value)| is_among(words).then_some(value))
            .ok_or_else(|| problem!("not-yes-or-no", text))
    }

    fn plain(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Parse for u64 {
    /// Spreadsheets write 8 as 8.0 or 8,00. Three zeros could be a thousand, so they are refused.
    fn parse(text: &str, _: &Path) -> Result<Self> {
        let whole = text.split_once(['.', ',']).filter(|(_, decimals)| matches!(*decimals, "0" | "00"));
        whole.map_or(text, |(whole, _)| whole).parse().map_err(|_| problem!("not-a-whole-number", text))
    }
}

impl Parse for usize {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        u64::parse(text, base).map(|number| number.try_into().unwrap_or(usize::MAX))
    }

    fn amount(&self) -> Option<f64> {
        Some(*self as f64)
    }
}

impl Parse for f64 {
    fn parse(text: &str, _: &Path) -> Result<Self> {
        match text.strip_suffix('%') {
            Some(percent) => Ok(parse_number(percent)? / 100.0),
            None => parse_number(text.trim_start_matches('±').trim_end_matches('°')),
        }
    }

    fn amount(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Parse for Length {
    fn parse(text: &str, _: &Path) -> Result<Self> {
        text.parse()
    }

    fn amount(&self) -> Option<f64> {
        Some(self.mm())
    }
}

impl Parse for String {
    fn parse(text: &str, _: &Path) -> Result<Self> {
        limits::WORD_LENGTH.check(text.chars().count())?;
        Ok(composed(text).replace(char::is_control, " "))
    }
}

impl Parse for PathBuf {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        Ok(base.join(text))
    }

    fn file(&self) -> Option<&Path> {
        Some(self)
    }
}

impl Parse for Size {
    fn parse(text: &str, _: &Path) -> Result<Self> {
        Length::parse_pair(text)
            .unwrap_or_else(|| Err(problem!("not-a-size", text)))
            .map(|(width, height)| Size::new(width.mm(), height.mm()))
    }
}

impl Parse for Vec2 {
    fn parse(text: &str, _: &Path) -> Result<Self> {
        let parts: Vec<&str> = text.split(if text.contains(';') { ';' } else { ',' }).collect();
        let [x, y] = parts[..] else {
            return Err(problem!("not-two-lengths", text));
        };
        Ok(Vec2::new(Length::parse_signed(x, 1.0)?.mm(), Length::parse_signed(y, 1.0)?.mm()))
    }

    fn amount(&self) -> Option<f64> {
        Some(self.x.abs().max(self.y.abs()))
    }

    fn plain(&self) -> Option<String> {
        Some(format!("{},{}", self.x, self.y))
    }
}

pub(super) fn is_path(text: &str) -> bool {
    text.contains(['.', '/', '\\'])
}

/// What covers a card.
#[derive(Clone)]
pub(crate) enum Paint {
    Colour(Colour),
    Picture(PathBuf),
    /// A generated design, in a colour if one follows: `pattern:teal`.
    Pattern(Option<Colour>),
    /// A word that is no colour. It is an error, unless the host has a file of that name.
    Word(String),
}

impl Parse for Paint {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        match text.to_lowercase().split_once(':') {
            Some(("pattern", colour)) => Ok(Self::Pattern(Some(colour.parse()?))),
            _ if text.eq_ignore_ascii_case("pattern") => Ok(Self::Pattern(None)),
            _ => Ok(match text.parse() {
                Ok(colour) => Self::Colour(colour),
                Err(_) if is_path(text) => Self::Picture(base.join(text)),
                Err(_) => Self::Word(text.to_owned()),
            }),
        }
    }

    fn plain(&self) -> Option<String> {
        match self {
            Self::Colour(colour) => Some(colour.to_string()),
            Self::Pattern(colour) => {
                Some(colour.map_or("pattern".to_owned(), |colour| format!("pattern:{colour}")))
            }
            Self::Picture(_) | Self::Word(_) => None,
        }
    }

    fn may_be_file(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    fn without_file(&self) -> Result<()> {
        let Self::Word(word) = self else { return Ok(()) };
        word.parse::<Colour>().map(drop).map_err(|error| error.advise(message!("or-give-a-picture")))
    }

    fn file(&self) -> Option<&Path> {
        if let Self::Picture(path) = self { Some(path) } else { None }
    }
}

/// Unlike most options, `none` differs here from saying nothing.
#[derive(Clone, Copy)]
pub(crate) enum Border {
    OfStyle,
    Own(Option<Colour>),
}

impl Parse for Border {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        if text.is_empty() { Ok(Self::OfStyle) } else { Parse::parse(text, base).map(Self::Own) }
    }

    fn plain(&self) -> Option<String> {
        Some(match self {
            Self::OfStyle => String::new(),
            Self::Own(colour) => colour.map_or("none".to_owned(), |colour| colour.to_string()),
        })
    }
}

/// A style's file, or its name.
#[derive(Clone)]
pub(crate) enum StyleName {
    File(PathBuf),
    Word(String),
}

impl StyleName {
    pub(crate) fn is_default(&self) -> bool {
        matches!(self, Self::Word(name) if name == style::DEFAULT)
    }
}

impl Parse for StyleName {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        let word = if text.is_empty() { style::DEFAULT.to_owned() } else { text.to_lowercase() };
        Ok(if is_path(text) { Self::File(base.join(text)) } else { Self::Word(word) })
    }

    fn plain(&self) -> Option<String> {
        if let Self::Word(name) = self { Some(name.clone()) } else { None }
    }

    fn may_be_file(&self) -> bool {
        matches!(self, Self::Word(name) if style::built_in(name).is_none())
    }

    fn without_file(&self) -> Result<()> {
        let Self::Word(name) = self else { return Ok(()) };
        Err(unknown_choice(name, style::names()).advise(message!("style-may-be-file")))
    }

    fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

/// A font file, or the name of an installed family.
#[derive(Clone)]
pub(crate) enum Font {
    File(PathBuf),
    Family(String),
}

impl Parse for Font {
    fn parse(text: &str, base: &Path) -> Result<Self> {
        Ok(if is_path(text) { Self::File(base.join(text)) } else { Self::Family(text.to_owned()) })
    }

    fn may_be_file(&self) -> bool {
        matches!(self, Self::Family(_))
    }

    fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

/// Card numbers from 1, such as `12,31` or `5-8`.
#[derive(Clone)]
pub(crate) struct CardList(pub Vec<usize>);

impl Parse for CardList {
    fn parse(text: &str, _: &Path) -> Result<Self> {
        let malformed = || problem!("not-a-card-list", text);
        let mut cards = std::collections::BTreeSet::new();
        for part in text.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (Ok(first @ 1..), Ok(last)) = (first.parse::<usize>(), last.parse::<usize>()) else {
                return Err(malformed());
            };
            limits::PRINTED_CARDS.check(last)?;
            cards.extend((first <= last).then_some(first..=last).ok_or_else(malformed)?);
        }
        if cards.is_empty() { Err(malformed()) } else { Ok(Self(cards.into_iter().collect())) }
    }
}
