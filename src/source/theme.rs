//! The built-in themes: the lists under icons/.

use std::str::FromStr;

use include_dir::{Dir, include_dir};

use super::{Origin, Recipe};
use crate::base::{Diagnostic, Lang, Result, unknown_choice};

static ICONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/icons");

/// The credit that Twemoji's licence asks for.
pub(crate) const CREDIT: &str = "Art: Twemoji © Twitter, Inc. and contributors, CC-BY 4.0";
pub(crate) const FULL_CREDIT: &str = "\
The emoji art in this deck is Twemoji, © Twitter, Inc. and other contributors:
https://github.com/jdecked/twemoji

It is licensed under CC-BY 4.0: https://creativecommons.org/licenses/by/4.0/
It has been scaled and turned. Keep this credit with any copy that you share or sell.
";

#[derive(Clone, Copy)]
pub(crate) struct Theme {
    pub name: &'static str,
    list: &'static str,
}

impl Theme {
    /// The default theme first.
    pub(crate) fn all() -> Vec<Self> {
        let theme = |file: &'static include_dir::File| {
            Some(Self { name: file.path().to_str()?.strip_suffix(".txt")?, list: file.contents_utf8()? })
        };
        let mut themes: Vec<Self> = ICONS.files().filter_map(theme).collect();
        themes.sort_by_key(|theme| (theme.name != "classic", theme.name));
        themes
    }

    /// The chosen theme, or else the default.
    pub(crate) fn or_default(chosen: Option<Self>) -> Result<Self> {
        chosen.map_or_else(|| "classic".parse(), Ok)
    }

    pub(crate) fn description(self, lang: Lang) -> &'static str {
        let first = self.list.lines().next().unwrap_or_default().trim_start_matches('#');
        first.split_once('|').map_or(first, |(english, french)| lang.pick(english, french)).trim()
    }

    pub(crate) fn recipes(self, lang: Lang) -> Vec<Recipe> {
        let recipe = |line: &str| match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [art, english, french] if art.ends_with(".svg") => {
                Some(Recipe::new(lang.pick(english, french), Origin::BuiltIn(art.to_owned())))
            }
            [art, english, french] => {
                Some(Recipe::new(lang.pick(english, french), Origin::Text(art.to_owned())))
            }
            _ => None,
        };
        self.list.lines().filter(|line| !line.starts_with('#')).filter_map(recipe).collect()
    }
}

impl FromStr for Theme {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let themes = Self::all();
        let found = themes.iter().find(|theme| theme.name.eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| unknown_choice(text, themes.iter().map(|theme| theme.name)))
    }
}

/// A file under icons/.
pub(crate) fn file(name: &str) -> Option<&'static [u8]> {
    ICONS.get_file(name).map(include_dir::File::contents)
}
