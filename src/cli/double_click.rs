//! On Windows and macOS, a double click on the program opens the editor.

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::console;

/// The arguments to run with in place of this process's own, if it may have been double-clicked.
pub(super) fn arguments() -> Option<Vec<OsString>> {
    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    decide(env::consts::OS, env::args_os().len() > 1, is_watched, env::home_dir())
}

/// Both systems answer a double click by running the program in a new terminal, with no arguments. The same command
/// typed there opens the editor too. A script, which has no terminal, still gets the usage error.
fn decide(
    system: &str,
    has_arguments: bool,
    is_watched: bool,
    home: Option<PathBuf>,
) -> Option<Vec<OsString>> {
    // The current folder may be the program's own, which can be read-only, or a zip's temporary one.
    let project = home.unwrap_or_default().join("rondel-project");
    (matches!(system, "windows" | "macos") && is_watched && !has_arguments)
        .then(|| vec!["rondel".into(), "web".into(), "--project".into(), project.into()])
}

/// The window closes when the program ends, and would take an error with it.
pub(super) fn hold_window() {
    console::note("Press Enter to close.");
    let _ = io::stdin().read_line(&mut String::new());
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::{Cli, Command};

    #[test]
    fn only_a_bare_start_in_a_window_opens_the_editor() {
        let home = || Some(PathBuf::from("Zoé Martin"));
        for system in ["windows", "macos"] {
            let arguments = decide(system, false, true, home()).unwrap();
            assert_eq!(arguments[3], PathBuf::from("Zoé Martin").join("rondel-project"));
            assert!(matches!(Cli::try_parse_from(arguments).unwrap().command, Command::Web(_)));
            assert_eq!(decide(system, false, true, None).unwrap()[3], "rondel-project");
            assert_eq!(decide(system, true, true, home()), None);
            assert_eq!(decide(system, false, false, home()), None);
        }
        assert_eq!(decide("linux", false, true, home()), None);
    }
}
