//! The `rocketchess` command.

fn main() -> std::process::ExitCode {
    rocketchess::run_command_line()
}
