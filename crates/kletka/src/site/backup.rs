//! `kletka backup` and `kletka restore`.

use crate::failure::Outcome;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _settings: &Settings) -> Outcome {
    match command {}
}
