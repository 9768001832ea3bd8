//! Commands for working on problems, one to a file.

mod check;
mod solve;

use crate::failure::Outcome;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    Check(check::Arguments),
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, settings),
        Command::Check(arguments) => check::run(&arguments, settings),
    }
}
