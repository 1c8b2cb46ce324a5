//! Presets: files of options for one printer, cutter or service.

use std::path::PathBuf;

use include_dir::{Dir, include_dir};

use super::{
    Spec, Value, Values,
    deck_file::{Toml, table_of, text_of},
};
use crate::{
    base::{Result, plain_text::decode_text, unknown_choice},
    sheet::Paper,
    source::files,
};

static PRESETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/presets");

pub(crate) fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = PRESETS.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_unstable();
    names
}

/// The user's file that `name` leads to, which goes before a built-in preset.
pub(crate) fn own_file(name: &Value) -> Option<PathBuf> {
    let text = &name.text;
    let places = [text.clone(), format!("templates/{text}.toml"), format!("templates/presets/{text}.toml")];
    places.iter().map(|place| name.base.join(place)).find(|path| path.is_file())
}

/// A preset's options. Its `[on.PAPER]` tables apply on that paper.
pub(super) fn load(name: &Value, paper: Option<&Value>) -> Result<Values> {
    let (path, bytes) = match (own_file(name), PRESETS.get_file(format!("{}.toml", name.text.to_lowercase())))
    {
        (Some(path), _) => (path.clone(), files::read(&path)?),
        (None, Some(file)) => (file.path().to_owned(), file.contents().to_vec()),
        (None, None) if name.text.contains(['.', '/', '\\']) => return Err(files::missing(&name.path())),
        (None, None) => {
            return Err(unknown_choice(&name.text, names())
                .at("preset")
                .hint("or give the path of a .toml file"));
        }
    };
    let read = |text: String| {
        let (file, base) = (Toml::parse(&text)?, files::folder_of(&path));
        let (mut preset, mut by_paper) = (Spec::default(), Vec::new());
        file.each(&file.table, |name, (_, value)| match name {
            "version" => Ok(()),
            "on" => file.each(table_of(value.get_ref(), "[on.a4]")?, |paper, (_, options)| {
                let mut own = Spec::default();
                let options = table_of(options.get_ref(), "[on.a4]")?;
                file.each(options, |name, (_, value)| {
                    own.set(name, Value::new(&text_of(value.get_ref())?, base))
                })?;
                by_paper.push((paper.parse::<Paper>()?, own.values));
                Ok(())
            }),
            _ => preset.set(name, Value::new(&text_of(value.get_ref())?, base)),
        })?;
        let chosen = preset
            .values
            .iter()
            .filter(|(name, _)| **name == "paper")
            .map(|(name, value)| (*name, value.clone()));
        let paper =
            super::Settings::read(&chosen.chain(paper.map(|paper| ("paper", paper.clone()))).collect())?
                .paper;
        preset
            .values
            .extend(by_paper.into_iter().filter(|(on, _)| *on == paper).flat_map(|(_, values)| values));
        Ok(preset.values)
    };
    decode_text(&bytes).and_then(read).map_err(|error: crate::base::Diagnostic| error.at(path.display()))
}
