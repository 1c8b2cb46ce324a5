//! The pencil commands.

use std::process::ExitCode;

use crate::base::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> Result<ExitCode> {
    match command {}
}
