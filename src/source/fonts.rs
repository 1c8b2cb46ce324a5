//! The fonts of this machine, and the one that the user asks for.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use usvg::fontdb::{Database, Style};

use super::files;
use crate::{
    base::{Diagnostic, Result, nearest},
    text::Fonts,
};

fn system() -> Arc<Database> {
    static SYSTEM: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        Arc::new(database)
    });
    SYSTEM.clone()
}

/// The embedded font, with this machine's for the letters that it lacks.
pub(crate) fn usual() -> Fonts {
    Fonts::with_system(system)
}

pub(crate) fn from_file(path: &Path) -> Result<Fonts> {
    usual().prefer(files::read(path)?, 0).map_err(|error| error.at(path.display()))
}

/// An installed family, in the face nearest to upright bold.
pub(crate) fn from_family(name: &str) -> Result<Fonts> {
    let database = system();
    let faces = database
        .faces()
        .filter(|face| face.families.iter().any(|family| family.0.eq_ignore_ascii_case(name)));
    let best = faces.min_by_key(|face| {
        (
            face.style != Style::Normal,
            face.stretch.to_number().abs_diff(5),
            face.weight.0.abs_diff(700),
            &face.post_script_name,
        )
    });
    let found = best.and_then(|face| database.with_face_data(face.id, |data, index| (data.to_vec(), index)));
    let (data, index) = found.ok_or_else(|| {
        let error = Diagnostic::new(format!("no font file or installed font is called \"{name}\""))
            .hint("give the path of a .ttf or .otf file");
        let families = database.faces().flat_map(|face| &face.families).map(|family| family.0.as_str());
        nearest(name, families)
            .into_iter()
            .fold(error, |error, family| error.hint(format!("or did you mean \"{family}\"?")))
    })?;
    usual().prefer(data, index)
}
