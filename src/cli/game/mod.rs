//! The game commands.

mod args;
mod check;
mod config;
mod input;
mod memobble;

use std::process::ExitCode;

use crate::base::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Config(config::Args),
    Check(check::Args),
    Memobble(memobble::Args),
}

pub(super) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Config(args) => config::run(&args).map(|()| ExitCode::SUCCESS),
        Command::Check(args) => check::run(&args),
        Command::Memobble(args) => memobble::run(&args).map(|()| ExitCode::SUCCESS),
    }
}
