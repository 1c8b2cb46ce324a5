//! An option's value as typed, and the types that values are read into.

use std::path::{Path, PathBuf};

use kurbo::{Size, Vec2};

use crate::{
    art::picture::Cut,
    base::{Colour, Diagnostic, Lang, Length, Result, choice, parse_number},
    deal::Faces,
    game::{Algo, Game},
    pack::Effort,
    printables::Extra,
    shape::{CardSize, ShapeKind},
    sheet::{Duplex, Paper},
    source::{files, theme::Theme},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    pub text: String,
    /// The folder that a path in `text` starts from.
    pub base: PathBuf,
}

impl Value {
    pub(crate) fn new(text: &str, base: &Path) -> Self {
        Self { text: text.trim().to_owned(), base: base.to_owned() }
    }

    pub(super) fn path(&self) -> PathBuf {
        self.base.join(&self.text)
    }
}

pub(super) trait Parse: Sized {
    /// Whether it is on or off, and so needs no value as a flag.
    const IS_SWITCH: bool = false;

    fn parse(value: &Value) -> Result<Self>;

    /// The amount that a range applies to.
    fn amount(&self) -> Option<f64> {
        None
    }

    /// The file that it names.
    fn file(&self) -> Option<&Path> {
        None
    }
}

macro_rules! parse_from_str {
    ($($type:ty),+) => {
        $(impl Parse for $type {
            fn parse(value: &Value) -> Result<Self> {
                value.text.parse()
            }
        })+
    };
}

parse_from_str!(
    Algo, CardSize, Colour, Cut, Duplex, Effort, Extra, Faces, Format, Game, Lang, Paper, ShapeKind, Theme
);

choice! {
    Format {
        Pdf = "pdf",
        Svg = "svg",
        Png = "png",
        Tex = "tex" | "latex" | "lualatex",
        /// Each sheet's cards on a transparent picture, for Cricut.
        SheetPng = "sheet-png",
        /// Each sheet's cutting lines.
        CutSvg = "cut-svg",
        /// Grid pictures for Tabletop Simulator.
        Atlas = "atlas",
    }
}

/// "none" takes back what a preset or a file gave.
impl<T: Parse> Parse for Option<T> {
    const IS_SWITCH: bool = T::IS_SWITCH;

    fn parse(value: &Value) -> Result<Self> {
        if value.text.is_empty() || value.text.eq_ignore_ascii_case("none") {
            Ok(None)
        } else {
            T::parse(value).map(Some)
        }
    }

    fn amount(&self) -> Option<f64> {
        self.as_ref()?.amount()
    }

    fn file(&self) -> Option<&Path> {
        self.as_ref()?.file()
    }
}

impl<T: Parse + PartialEq> Parse for Vec<T> {
    fn parse(value: &Value) -> Result<Self> {
        let mut items = Vec::new();
        for text in
            value.text.split([',', ';', ' ', '+', '|']).filter(|text| !text.is_empty() && *text != "none")
        {
            let item = T::parse(&Value::new(text, &value.base))?;
            if !items.contains(&item) {
                items.push(item);
            }
        }
        Ok(items)
    }
}

impl Parse for bool {
    const IS_SWITCH: bool = true;

    fn parse(value: &Value) -> Result<Self> {
        match value.text.to_lowercase().as_str() {
            "true" | "yes" | "y" | "on" | "1" | "x" | "vrai" | "oui" => Ok(true),
            "false" | "no" | "n" | "off" | "0" | "faux" | "non" => Ok(false),
            _ => Err(Diagnostic::new(format!("\"{}\" is neither yes nor no", value.text))
                .hint("write true or false")),
        }
    }
}

impl Parse for u64 {
    /// Spreadsheets write 8 as 8.0 or 8,00. Three zeros could be a thousand, so they are refused.
    fn parse(value: &Value) -> Result<Self> {
        let whole = value.text.split_once(['.', ',']).filter(|(_, decimals)| matches!(*decimals, "0" | "00"));
        whole.map_or(value.text.as_str(), |(whole, _)| whole).parse().map_err(|_| {
            Diagnostic::new(format!("\"{}\" is not a whole number of 0 or more", value.text))
                .hint("write digits only, such as 8")
        })
    }
}

impl Parse for usize {
    fn parse(value: &Value) -> Result<Self> {
        u64::parse(value).map(|number| number.try_into().unwrap_or(usize::MAX))
    }

    fn amount(&self) -> Option<f64> {
        Some(*self as f64)
    }
}

impl Parse for f64 {
    fn parse(value: &Value) -> Result<Self> {
        match value.text.strip_suffix('%') {
            Some(percent) => Ok(parse_number(percent)? / 100.0),
            None => parse_number(value.text.trim_start_matches('±').trim_end_matches('°')),
        }
    }

    fn amount(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Parse for Length {
    fn parse(value: &Value) -> Result<Self> {
        value.text.parse()
    }

    fn amount(&self) -> Option<f64> {
        Some(self.mm())
    }
}

impl Parse for String {
    fn parse(value: &Value) -> Result<Self> {
        crate::base::limits::WORD_LENGTH.check(value.text.chars().count())?;
        Ok(files::composed(&value.text).replace(char::is_control, " "))
    }
}

impl Parse for PathBuf {
    fn parse(value: &Value) -> Result<Self> {
        Ok(value.path())
    }

    fn file(&self) -> Option<&Path> {
        Some(self)
    }
}

impl Parse for Size {
    fn parse(value: &Value) -> Result<Self> {
        let malformed = || {
            Err(Diagnostic::new(format!("\"{}\" is not a size", value.text)).hint("write it like 180x250mm"))
        };
        Length::parse_pair(&value.text)
            .unwrap_or_else(malformed)
            .map(|(width, height)| Size::new(width.mm(), height.mm()))
    }
}

impl Parse for Vec2 {
    fn parse(value: &Value) -> Result<Self> {
        let parts: Vec<&str> = value.text.split(if value.text.contains(';') { ';' } else { ',' }).collect();
        let [x, y] = parts[..] else {
            return Err(Diagnostic::new(format!("\"{}\" is not two lengths", value.text))
                .hint("write X,Y with decimal points: 1.5,-0.5"));
        };
        Ok(Vec2::new(Length::parse_signed(x, 1.0)?.mm(), Length::parse_signed(y, 1.0)?.mm()))
    }

    fn amount(&self) -> Option<f64> {
        Some(self.x.abs().max(self.y.abs()))
    }
}

/// What covers a card.
#[derive(Clone)]
pub(crate) enum Paint {
    Colour(Colour),
    Picture(PathBuf),
    /// A generated design, in a colour if one follows: `pattern:teal`.
    Pattern(Option<Colour>),
}

impl Parse for Paint {
    fn parse(value: &Value) -> Result<Self> {
        match value.text.to_lowercase().split_once(':') {
            Some(("pattern", colour)) => Ok(Self::Pattern(Some(colour.parse()?))),
            _ if value.text.eq_ignore_ascii_case("pattern") => Ok(Self::Pattern(None)),
            _ => match value.text.parse() {
                Ok(colour) => Ok(Self::Colour(colour)),
                Err(_) if value.text.contains(['.', '/', '\\']) || value.path().is_file() => {
                    Ok(Self::Picture(value.path()))
                }
                Err(error) => Err(error.hint("or give a picture file")),
            },
        }
    }

    fn file(&self) -> Option<&Path> {
        if let Self::Picture(path) = self { Some(path) } else { None }
    }
}

/// A font file, or the name of an installed family.
#[derive(Clone)]
pub(crate) enum Font {
    File(PathBuf),
    Family(String),
}

impl Parse for Font {
    fn parse(value: &Value) -> Result<Self> {
        let is_file = value.text.contains(['.', '/', '\\']) || value.path().is_file();
        Ok(if is_file { Self::File(value.path()) } else { Self::Family(value.text.clone()) })
    }

    fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

/// Card numbers from 1, such as `12,31` or `5-8`.
#[derive(Clone)]
pub(crate) struct CardList(pub Vec<usize>);

impl Parse for CardList {
    fn parse(value: &Value) -> Result<Self> {
        let malformed = || {
            Diagnostic::new(format!("\"{}\" is not a list of cards", value.text))
                .hint("write it like 12,31 or 5-8; cards count from 1")
        };
        let mut cards = std::collections::BTreeSet::new();
        for part in value.text.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (Ok(first @ 1..), Ok(last)) = (first.parse::<usize>(), last.parse::<usize>()) else {
                return Err(malformed());
            };
            crate::base::limits::PRINTED_CARDS.check(last)?;
            cards.extend((first <= last).then_some(first..=last).ok_or_else(malformed)?);
        }
        if cards.is_empty() { Err(malformed()) } else { Ok(Self(cards.into_iter().collect())) }
    }
}
