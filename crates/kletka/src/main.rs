//! The command line: parses the arguments, runs the command and reports the result.
//!
//! `kletka solve` should start as fast as a C++ program, so nothing is initialised here. A command
//! that needs the async runtime, logging or the phrases sets them up itself.

mod arguments;
mod catalogue;
mod commands;
mod display;
mod failure;
mod help;
mod input;
mod output;
mod packages;
mod phrases;
mod problem;
mod program;
mod reference;
mod settings;
mod site;
mod usage;

use std::process::ExitCode;

use clap::Parser;

use crate::arguments::{Arguments, Command};
use crate::settings::Settings;

fn main() -> ExitCode {
    // Class lists are parsed in a child process, which is this same binary.
    if let Some(status) = kletka_archive::class_list::run_if_reader() {
        return status;
    }
    kletka_render::set_phrase_files(phrases::files);
    let Arguments { global, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return usage::answer(&error).into(),
    };
    let locale = global.locale.unwrap_or_else(settings::system_locale);
    let outcome = Settings::new(global, locale).and_then(|settings| match command {
        Command::Site(command) => site::run(command, &settings),
        Command::Own(command) => commands::run(command, &settings, || help::described(locale)),
        Command::Packages(command) => packages::run(command, &settings),
    });
    outcome.unwrap_or_else(|failure| output::report(&failure, locale)).into()
}
