//! Every option of `make`, defined once for flags, deck.toml keys, batch columns and the docs.

use std::{
    collections::BTreeMap,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use kurbo::{Size, Vec2};

use super::value::{CardList, Font, Format, Paint, Parse, Value};
use crate::{
    art::picture::Cut,
    base::{Colour, Diagnostic, Lang, Length, Result, nearest, table::column_name},
    deal::Faces,
    game::{Algo, Game},
    pack::Effort,
    printables::Extra,
    shape::{CardSize, ShapeKind},
    sheet::{Duplex, Paper},
    source::theme::Theme,
};

/// Options as typed, by name.
pub(crate) type Values = BTreeMap<&'static str, Value>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Game,
    Symbols,
    Layout,
    Style,
    Print,
    Cutting,
    /// About this run, not about the deck: layout.json leaves these out.
    Run,
}

pub(crate) struct Definition {
    pub name: &'static str,
    pub section: Section,
    /// Stands for the value in help.
    pub placeholder: &'static str,
    /// Empty when it depends on other options, or when there is none.
    pub default: &'static str,
    pub help: &'static str,
    pub is_switch: bool,
    /// Checks a value, and gives the file that it names, if any.
    pub examine: fn(&Value) -> Result<Option<PathBuf>>,
}

macro_rules! options {
    ($($section:ident { $($field:ident $name:literal $placeholder:literal: $type:ty = $default:literal $(in $range:expr)?, $help:literal;)+ })+) => {
        /// Every option, read and checked.
        #[derive(Clone)]
        pub(crate) struct Settings { $($(pub $field: $type,)+)+ }

        impl Settings {
            pub(crate) fn read(values: &Values) -> Result<Self> {
                Ok(Self { $($($field: {
                    let value = values.get($name).cloned().unwrap_or_else(|| Value::new($default, Path::new("")));
                    read(&value, None$(.or(Some($range)))?).map_err(|error| error.at(crate::base::Place::Option($name)))?
                },)+)+ })
            }
        }

        pub(crate) static OPTIONS: &[Definition] = &[$($(Definition {
            name: $name,
            section: Section::$section,
            placeholder: $placeholder,
            default: $default,
            help: $help,
            is_switch: <$type>::IS_SWITCH,
            examine: |value| Ok(read::<$type>(value, None$(.or(Some($range)))?)?.file().map(Path::to_owned)),
        },)+)+];
    };
}

options! {
    Game {
        game "game" "GAME": Option<Game> = "", "dobble (the default), diffle, memobble, dual, multi or conic";
        per_card "per-card" "K": Option<usize> = "", "Symbols on a card: 8, or what gives the most cards from the symbols at hand";
        cards "cards" "N": Option<usize> = "", "Cards in the deck; by default all that the game has";
        symbols "symbols" "N": Option<usize> = "", "Use at most this many symbols";
        shared "shared" "L": Option<usize> = "", "Symbols that any two cards share, for the multi game";
        algo "algo" "ALGO": Option<Algo> = "", "How Mémobble is built: bipartite, complete, plane or steiner";
        groups "groups" "N": Option<usize> = "", "Separate sub-games in a Mémobble deck";
        from "from" "FILE": Option<PathBuf> = "", "Your own configuration, one card a line, which is checked first";
    }
    Symbols {
        theme "theme" "THEME": Option<Theme> = "", "Built-in symbols: classic (the default), animals, food, holidays, shapes or travel";
        top_up "top-up" "THEME": Option<Theme> = "", "Fill a shortfall of symbols from this theme";
        lang "lang" "LANG": Lang = "en", "Language of names, rules and captions: en or fr";
        cut "cut" "CUT": Cut = "auto", "Outline of pictures: auto, cutout, disc, rounded or whole";
        font "font" "FONT": Option<Font> = "", "Font file, or installed family, for words and titles";
        colour "colour" "COLOUR": Option<Colour> = "", "One colour for all words, one-colour icons and photo borders, such as black";
        faces "faces" "MODE": Faces = "mixed", "Symbols with two faces: mixed through the deck, split into two piles, or the first only";
        skip_unreadable "skip-unreadable" "": bool = "false", "Go on without the pictures that cannot be read";
    }
    Layout {
        shape "shape" "SHAPE": Option<ShapeKind> = "", "circle (the default), square, hexagon or rectangle";
        size "size" "LENGTH": CardSize = "85mm", "Width of a card, or WxH for a rectangle";
        corner "corner" "LENGTH": Length = "0mm", "Radius of rounded corners";
        gap "gap" "LENGTH": Option<Length> = "", "Least space between symbols: 2.5mm, or less with over 14 symbols a card";
        margin "margin" "LENGTH": Length = "3mm", "Least space between a symbol and the card's edge";
        size_ratio "size-ratio" "RATIO": f64 = "2.2" in 1.0..=10.0, "How much larger a card's largest symbol is than its smallest";
        rotation "rotation" "DEG": f64 = "180" in 0.0..=360.0, "Most that a symbol turns from upright: 0 for none, 180 for any angle";
        fill "fill" "SHARE": f64 = "1" in 0.1..=1.0, "Size of symbols, as a share of the largest that fits; 0.75 is airy";
        seed "seed" "N": u64 = "1", "Another number gives another shuffle and layout";
        effort "effort" "EFFORT": Effort = "normal", "How hard to pack: quick, normal or best";
    }
    Style {
        title "title" "TEXT": String = "", "Name of the deck, for backs, box and sheets";
        background "background" "PAINT": Option<Paint> = "", "Colour or picture behind the symbols";
        border "border" "COLOUR": Option<Colour> = "", "Colour of a border round each card";
        border_width "border-width" "LENGTH": Length = "2mm", "Width of the border, inside the cut";
        numbers "numbers" "": bool = "false", "Print a small number on each card";
        mark_groups "mark-groups" "": bool = "false", "Give each Mémobble group, or each pile of a split deck, its own border colour";
        back "back" "PAINT": Option<Paint> = "", "Backs of the cards: a colour, a picture, pattern or pattern:COLOUR";
        extras "extras" "LIST": Vec<Extra> = "", "Also make: legend, rules, box, answers, preview";
        thickness "thickness" "LENGTH": Length = "0.35mm" in 0.05..=3.0, "Thickness of one card, which sizes the box";
    }
    Print {
        preset "preset" "PRESET": Option<String> = "", "game-crafter, print-house, cricut, silhouette, punch-3in, tabletop-simulator, or a file";
        paper "paper" "PAPER": Paper = "a4", "a4, letter, a3, a5, legal, tabloid, WxH, or card for one card a page";
        printer_margin "printer-margin" "LENGTH": Length = "6.35mm", "Edge of the paper that the printer cannot reach";
        spacing "spacing" "LENGTH": Option<Length> = "", "Space between cards: 2mm, or none when they have bleed or straight edges";
        bleed "bleed" "LENGTH": Length = "0mm" in 0.0..=50.0, "How far background and border run past the cut";
        dpi "dpi" "N": f64 = "300" in 10.0..=4800.0, "Resolution of PNG files, and of photos in any format";
        duplex "duplex" "EDGE": Option<Duplex> = "", "Edge over which the printer turns the sheet for backs: long (the default) or short";
        back_offset "back-offset" "X,Y": Vec2 = "0,0" in 0.0..=30.0, "Move the backs right and down, as read off `rondel calibrate`";
        separate_backs "separate-backs" "": bool = "false", "Put the backs in backs.pdf instead of between the fronts";
        ruler "ruler" "": bool = "true", "Print a ruler that shows whether the sheet came out at actual size";
        pdfx "pdfx" "PROFILE": Option<PathBuf> = "", "Write PDF/X-4 for this printer's ICC profile";
        template "template" "FILE": Option<PathBuf> = "", "LuaLaTeX template to use instead of the built-in one";
    }
    Cutting {
        outline "outline" "": Option<bool> = "", "Print a thin line to cut along; on, except with --paper card";
        marks "marks" "": bool = "true", "Print crop marks for cards with straight edges";
        cut_contour "cut-contour" "NAME": Option<String> = "", "Add a contour for a print house's cutter, in the spot colour of this name";
        area "area" "WxH": Option<Size> = "", "Keep the cards within an area that a cutting machine can reach";
        registration "registration" "": bool = "false", "Print registration marks for a Silhouette cutter";
        mark_inset "mark-inset" "LENGTH": Length = "10mm" in 0.0..=50.0, "Distance of the registration marks from the paper's edges";
        mark_length "mark-length" "LENGTH": Length = "20mm" in 2.0..=50.0, "Length of a registration mark's arms";
        mark_thickness "mark-thickness" "LENGTH": Length = "0.3mm" in 0.1..=3.0, "Thickness of a registration mark's arms";
    }
    Run {
        out "out" "DIR": PathBuf = "output", "Folder to write into";
        format "format" "LIST": Vec<Format> = "pdf", "pdf, svg, png, tex; for cutters and screens: sheet-png, cut-svg, atlas";
        layout "layout" "FILE": Option<PathBuf> = "", "Keep the cards of this layout.json wherever they still apply";
        only "only" "CARDS": Option<CardList> = "", "Print just these cards, such as 12,31";
        reroll "reroll" "CARDS": Option<CardList> = "", "Lay these cards out anew, and leave the rest alone";
        min_size "min-size" "LENGTH": Length = "6mm", "Warn of symbols smaller than this, and of type under 0.4 of it";
        strict "strict" "": bool = "false", "Treat warnings as errors, and write nothing";
        jobs "jobs" "N": Option<usize> = "" in 1.0..=1024.0, "Threads to use; all cores by default";
        json "json" "": bool = "false", "Print the summary as JSON";
        quiet "quiet" "": bool = "false", "Print only warnings and errors";
    }
}

fn read<T: Parse>(value: &Value, range: Option<RangeInclusive<f64>>) -> Result<T> {
    let parsed = T::parse(value)?;
    match range.zip(parsed.amount()) {
        Some((range, amount)) if !range.contains(&amount) => Err(Diagnostic::new(format!(
            "{} is out of range",
            value.text
        ))
        .hint(format!("give a value from {} to {}", range.start(), range.end()))),
        _ => Ok(parsed),
    }
}

impl Definition {
    /// The option of this name, however its words are joined.
    pub(crate) fn find(name: &str) -> Result<&'static Self> {
        let wanted = column_name(name);
        OPTIONS.iter().find(|option| option.name == wanted).ok_or_else(|| {
            let nearest = nearest(&wanted, OPTIONS.iter().map(|option| option.name).chain(["source"]))
                .unwrap_or_default();
            Diagnostic::new(format!("there is no option called \"{name}\""))
                .hint(format!("did you mean \"{nearest}\"?"))
        })
    }

    /// The value as it should be written in a file that lies in `folder`.
    pub(crate) fn text_from(&self, value: &Value, folder: &Path) -> String {
        match (self.examine)(value) {
            Ok(Some(file)) => match crate::source::files::relative(&file, folder) {
                // A bare name could be taken for a colour or a font's family.
                path if path.contains(['.', '/']) => path,
                path => format!("./{path}"),
            },
            _ => value.text.clone(),
        }
    }
}
