//! The `rondel` command.

fn main() -> std::process::ExitCode {
    rondel::command_line()
}
