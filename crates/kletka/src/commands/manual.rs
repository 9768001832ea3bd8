//! `kletka manual`: the help as pages for `man`.

use std::fs;
use std::path::PathBuf;

use clap::Command;

use crate::failure::{Failure, Outcome, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments, command: Command) -> Outcome {
    let command = without_help_pages(command);
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(command, folder))
        .map_err(|error| Failure::of_file(folder, &error))?;
    Ok(Status::Success)
}

/// Hides clap's `help` subcommands. Each repeats the command tree, which would give empty man
/// pages.
fn without_help_pages(command: Command) -> Command {
    command.mut_subcommands(|inner| match inner.get_name() {
        "help" => inner.hide(true),
        _ => without_help_pages(inner),
    })
}
