//! Reads a configuration from a file or from standard input.

use std::{io, path::Path};

use super::files;
use crate::{
    base::Result,
    game::{self, Parsed},
};

/// The name that stands for standard input.
pub(crate) const STANDARD_INPUT: &str = "-";

pub(crate) fn name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) { "standard input".to_owned() } else { path.display().to_string() }
}

pub(crate) fn read(path: &Path) -> Result<Parsed> {
    let bytes = if path == Path::new(STANDARD_INPUT) {
        files::read_limited(io::stdin(), 0)
    } else {
        Ok(files::read(path)?)
    };
    bytes.and_then(|bytes| game::parse(&bytes)).map_err(|error| error.at(name(path)))
}
