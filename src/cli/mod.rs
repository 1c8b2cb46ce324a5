//! The command line: a thin layer over the pipeline.

mod console;
mod drawing;
mod game;
mod pencil;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Makes printable spot-the-match decks
#[derive(Parser)]
#[command(name = "rondel", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Game(game::Command),
    #[command(flatten)]
    Pencil(pencil::Command),
}

/// Runs the `rondel` command with this process's arguments.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Game(command) => game::run(command),
        Command::Pencil(command) => pencil::run(command),
    };
    outcome.unwrap_or_else(|error| {
        console::error(&error);
        ExitCode::FAILURE
    })
}
