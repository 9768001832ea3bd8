//! Commands that create, import and export packages.

mod export;
mod import;
mod new;
pub mod seeds;
mod staging;

use crate::failure::Outcome;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    New(new::Arguments),
    #[command(flatten)]
    Import(import::Command),
    Export(export::Arguments),
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    match command {
        Command::New(arguments) => new::run(&arguments, settings),
        Command::Import(command) => import::run(command, settings),
        Command::Export(arguments) => export::run(&arguments, settings),
    }
}
