//! The command-line arguments. Their help texts are localised phrases: see [`crate::help`].

use clap::{Parser, Subcommand};

use crate::settings::Global;
use crate::{commands, packages, site};

#[derive(Parser)]
#[command(name = "kletka", version)]
pub struct Arguments {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Site(site::Command),
    #[command(flatten)]
    Own(commands::Command),
    #[command(flatten)]
    Packages(packages::Command),
}
