//! deck.toml: every option, and overrides for single symbols.

use std::{fmt::Write, path::Path};

use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

use super::{Definition, OPTIONS, Spec, Value, check_version, value::Parse};
use crate::{
    base::{Diagnostic, Result, nearest, plain_text::decode_text, table::column_name},
    source::{Override, files},
};

const VERSION: u64 = 1;
const OVERRIDE_KEYS: [&str; 6] = ["name", "match", "colour", "cut", "crop", "skip"];

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

/// A TOML file, which can say on which line each of its entries is.
pub(super) struct Toml<'a> {
    text: &'a str,
    pub table: DeTable<'a>,
}

impl<'a> Toml<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self> {
        let mut file = Self { text, table: DeTable::new() };
        let table = DeTable::parse(text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(file.line_number(start) - 1).unwrap_or_default();
            Diagnostic::new(error.message().trim().replace('\n', "; "))
                .at(file.line(start))
                .hint(syntax_remedy(line))
        })?;
        file.table = table.into_inner();
        // The version comes first, because a newer file may hold keys that are unknown here.
        if let Some((_, version)) = file.table.iter().find(|(key, _)| column_name(key.get_ref()) == "version")
        {
            let version =
                text_of(version.get_ref()).and_then(|text| u64::parse(&Value::new(&text, Path::new(""))));
            check_version(version.map_err(|error| error.at("version"))?, VERSION)?;
        }
        Ok(file)
    }

    fn line_number(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn line(&self, offset: usize) -> String {
        format!("line {}", self.line_number(offset))
    }

    /// Calls `take` with each entry's tidied key, in the file's order. Its errors get the line, if they have none.
    pub(super) fn each(
        &self,
        table: &DeTable,
        mut take: impl FnMut(&str, Entry) -> Result<()>,
    ) -> Result<()> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        entries.into_iter().try_for_each(|(key, value)| {
            take(&column_name(key.get_ref()), (key, value)).map_err(|error| match error.place() {
                Some(place) if place.starts_with("line ") => error,
                _ => error.at(self.line(key.span().start)),
            })
        })
    }
}

/// The likeliest cure for a line that is not TOML.
fn syntax_remedy(line: &str) -> &'static str {
    let key = line.split(['"', '\'']).next().unwrap_or_default();
    if key.contains(['“', '”', '‘', '’', '«']) {
        "use straight quotes, not curly ones: size = \"85mm\""
    } else if key.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
        "there is a no-break space in this line: type its spaces again"
    } else if line.contains('\\') {
        "put single quotes round a Windows path: source = 'C:\\Photos'"
    } else {
        "write each option once, as key = value, with straight quotes round text: size = \"85mm\""
    }
}

/// A value as it would be typed after a flag.
pub(super) fn text_of(value: &DeValue) -> Result<String> {
    let parts = |items: &[Spanned<DeValue>]| {
        items.iter().map(|item| text_of(item.get_ref())).collect::<Result<Vec<_>>>()
    };
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str().to_owned()),
        DeValue::Float(number) => Ok(number.as_str().to_owned()),
        DeValue::Boolean(switch) => Ok(switch.to_string()),
        DeValue::Array(items) => Ok(parts(items)?.join(",")),
        _ => {
            Err(Diagnostic::new("this takes a plain value")
                .hint("write text in quotes, a number, true or false"))
        }
    }
}

pub(super) fn table_of<'a, 'i>(value: &'a DeValue<'i>, example: &str) -> Result<&'a DeTable<'i>> {
    value
        .as_table()
        .ok_or_else(|| Diagnostic::new("this should be a table").hint(format!("write it like {example}")))
}

pub(super) fn read(path: &Path) -> Result<Spec> {
    let bytes = files::read(path)?;
    decode_text(&bytes).and_then(|text| parse(&text, path)).map_err(|error| error.at(path.display()))
}

fn parse(text: &str, path: &Path) -> Result<Spec> {
    let (file, base) = (Toml::parse(text)?, files::folder_of(path));
    let mut spec = Spec::default();
    file.each(&file.table, |name, (key, value)| match (name, value.get_ref()) {
        ("version", _) => Ok(()),
        ("source", value) => {
            text_of(value).map(|source| spec.source = (!source.is_empty()).then(|| base.join(source)))
        }
        // `symbols` is also an option, but only ever a number.
        ("symbol", value) | ("symbols", value @ DeValue::Table(_)) => {
            const EXAMPLE: &str = "[symbol.\"cat.jpg\"]";
            file.each(table_of(value, EXAMPLE)?, |_, (symbol, changes)| {
                let place = format!("{}, {}", path.display(), file.line(symbol.span().start));
                let mut change = Override { key: symbol.get_ref().to_string(), place, ..Override::default() };
                file.each(table_of(changes.get_ref(), EXAMPLE)?, |name, (_, value)| {
                    set_override(&mut change, name, value.get_ref())
                })?;
                spec.overrides.push(change);
                Ok(())
            })
        }
        (_, DeValue::Table(_)) => {
            Err(Diagnostic::new(format!("there is no section called [{}]", key.get_ref()))
                .hint("options stand at the top of the file, under no heading"))
        }
        (_, value) => {
            if spec.values.contains_key(Definition::find(key.get_ref())?.name) {
                return Err(Diagnostic::new(format!("\"{name}\" is given twice")).hint("keep one"));
            }
            spec.set(name, Value::new(&text_of(value)?, base))
        }
    })?;
    Ok(spec)
}

fn set_override(change: &mut Override, name: &str, value: &DeValue) -> Result<()> {
    let value = || text_of(value).map(|text| Value::new(&text, Path::new("")));
    match name {
        "name" => change.name = Some(String::parse(&value()?)?),
        "match" => change.second_face = Some(value()?.text),
        "colour" | "color" => change.colour = Some(value()?.text.parse()?),
        "cut" => change.cut = Some(value()?.text.parse()?),
        "crop" => change.crop = Some(value()?.text.parse()?),
        "skip" => change.skip = bool::parse(&value()?)?,
        _ => {
            return Err(Diagnostic::new(format!("a symbol has no key called \"{name}\"")).hint(
                match Definition::find(name) {
                    Ok(_) => "options of the whole deck go above the first [symbol] heading".to_owned(),
                    Err(_) => {
                        format!("did you mean \"{}\"?", nearest(name, OVERRIDE_KEYS).unwrap_or_default())
                    }
                },
            ));
        }
    }
    Ok(())
}

/// Numbers and switches go bare, and the rest in quotes.
fn literal(text: &str) -> String {
    let is_number = text.parse::<u32>().is_ok_and(|number| number.to_string() == text)
        || text.parse::<f64>().is_ok_and(|number| number.fract().abs() > 0.0 && number.to_string() == text);
    if is_number || matches!(text, "true" | "false") {
        text.to_owned()
    } else {
        toml::Value::from(text).to_string()
    }
}

/// A deck.toml for `folder` that explains every option, and sets those that `spec` sets.
pub(crate) fn commented_example(spec: &Spec, folder: &Path) -> String {
    let mut file = format!(
        "# A deck for Rondel. Make it with: rondel make deck.toml\n\
         # Remove the # before an option to set it. Paths start from this file's folder.\n\
         version = {VERSION}\n\n\
         # A folder or .zip of pictures, or a .txt or .csv list. Without one, the theme is used.\n"
    );
    let _ = match &spec.source {
        Some(source) => writeln!(file, "source = {}", toml::Value::from(files::relative(source, folder))),
        None => writeln!(file, "# source = \"pictures\""),
    };
    for options in OPTIONS.chunk_by(|a, b| a.section == b.section) {
        let _ = writeln!(file, "\n## {:?}", options[0].section);
        for option in options {
            let _ = match spec.values.get(option.name) {
                Some(value) => writeln!(
                    file,
                    "\n# {}\n{} = {}",
                    option.help,
                    option.name,
                    literal(&option.text_from(value, folder))
                ),
                None => {
                    writeln!(file, "\n# {}\n# {} = {}", option.help, option.name, literal(option.default))
                }
            };
        }
    }
    file + "\n## One symbol, by its file name or its name\n\n\
            # [symbol.\"cat.jpg\"]\n\
            # name = \"Felix\"        # in the legend and the answers\n\
            # match = \"chat\"        # a second face, as a word\n\
            # colour = \"navy\"       # of a word, a one-colour icon or a photo's border\n\
            # cut = \"disc\"          # auto, cutout, disc, rounded or whole\n\
            # crop = \"0.5,0.4,0.6\"  # centre across and down, and size, as shares of the picture\n\
            # skip = true           # leave it out\n"
}
