//! Reads a configuration from a file or from standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use crate::{
    base::{Diagnostic, Result, limits},
    cli::console,
    game::{self, Parsed},
};

/// The name that stands for standard input.
pub(super) const STANDARD_INPUT: &str = "-";

pub(super) fn name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) { "standard input".to_owned() } else { path.display().to_string() }
}

pub(super) fn read(path: &Path) -> Result<Parsed> {
    let unreadable = |error: io::Error| {
        Diagnostic::new(format!("cannot be read: {error}")).hint("name a text file that has one card a line")
    };
    bytes(path)
        .map_err(unreadable)
        .and_then(|bytes| game::parse(&bytes))
        .map_err(|error| error.at(name(path)))
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            console::note("Type one card a line, then Ctrl+D (on Windows, Ctrl+Z and Enter).");
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    // One byte past the limit is enough for the text to be refused.
    let mut bytes = Vec::new();
    source.take(limits::TEXT_FILE_SIZE.most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
