//! Commands that bring packages in and out.

mod import;

use crate::failure::Outcome;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Import(import::Command),
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    match command {
        Command::Import(command) => import::run(command, settings),
    }
}
