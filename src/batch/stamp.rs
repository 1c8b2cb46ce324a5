//! The record, kept with an order's files, of what they were made from.

use std::{fmt::Write, fs, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    base::{Diagnostic, Result, fingerprint},
    output::Output,
    source::{self, Recipe, files},
    spec::{Definition, Spec, Values, saved::Saved},
};

const FILE: &str = ".rondel/order.json";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub inputs: u64,
    pub cards: usize,
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
    pub printing: Vec<String>,
}

impl Stamp {
    pub(super) fn read(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(folder.join(FILE)).ok()?).ok()
    }

    pub(super) fn add_to(&self, output: &Output) -> Result<()> {
        output.add(FILE, &serde_json::to_vec(self).unwrap_or_default())
    }
}

/// A fingerprint of the options and of the content of every file that they lead to. Dates and paths play no part.
pub(super) fn inputs(spec: &Spec) -> Result<u64> {
    let mut inputs = env!("CARGO_PKG_VERSION").to_owned();
    let (mut beneath, mut recipes) = (Values::new(), Vec::new());
    if let Some(path) = spec.saved_layout() {
        let _ = write!(inputs, " {}", fingerprint(&files::read(path)?));
        Saved { values: beneath, recipes, .. } = Saved::read(path)?;
        // A saved layout records what its pictures were, not what they are.
        let faces = recipes.iter().flat_map(|recipe| &recipe.faces);
        let _ = write!(inputs, " {}", faces.filter(|face| face.origin.read().is_err()).count());
    } else if let Some(path) = &spec.source {
        let listing = source::list(path)?;
        let _ = write!(inputs, " {}", listing.unreadable.len());
        recipes = listing.recipes;
    }
    for (name, value) in spec
        .resolve(&beneath)?
        .iter()
        .filter(|(name, _)| !matches!(**name, "out" | "jobs" | "json" | "quiet"))
    {
        let _ = match (Definition::find(name)?.examine)(value)? {
            Some(file) => writeln!(inputs, "{name} {}", fingerprint(&files::read(&file)?)),
            None => writeln!(inputs, "{name} {}", value.text),
        };
    }
    for change in &spec.overrides {
        let _ = writeln!(inputs, "{:?}", source::Override { place: String::new(), ..change.clone() });
    }
    for Recipe { name, faces } in &recipes {
        for face in faces {
            let _ = writeln!(
                inputs,
                "{name:?} {} {:?}",
                face.origin.content(),
                (face.colour, face.cut, face.crop, face.links)
            );
        }
    }
    Ok(fingerprint(inputs.as_bytes()))
}
