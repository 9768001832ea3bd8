//! The command-line arguments. Their help texts are localised phrases: see [`crate::help`].

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use kletka_problem::Locale;

use crate::{commands, packages, site};

#[derive(Parser)]
#[command(name = "kletka", version)]
pub struct Arguments {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args)]
pub struct Global {
    #[arg(long, global = true, value_name = "DIR", display_order = 900)]
    pub data: Option<PathBuf>,
    #[arg(long, global = true, value_name = "URL", display_order = 901)]
    pub database: Option<String>,
    #[arg(long, global = true, value_name = "ru|en", display_order = 902, value_parser = locale())]
    pub locale: Option<Locale>,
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

fn locale() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::ALL.map(Locale::code))
        .map(|code| Locale::from_tag(&code).unwrap_or(Locale::En))
}
