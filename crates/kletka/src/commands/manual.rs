//! `kletka manual`: the help as pages for `man`.

use std::fs;
use std::path::PathBuf;

use crate::failure::{Failure, Outcome, Status};
use crate::help;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments, settings: &Settings) -> Outcome {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(help::described(settings.locale), folder))
        .map_err(|error| Failure::of_file(folder, &error))?;
    Ok(Status::Success)
}
