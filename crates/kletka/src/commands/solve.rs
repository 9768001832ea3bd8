//! `kletka solve`: the reference answer.

use std::path::PathBuf;

use crate::failure::{Outcome, Status};
use crate::reference::{Input, Reference};
use crate::settings::Settings;
use crate::{input, output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(default_value = input::STDIN_PATH)]
    input: PathBuf,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let problem = problem::resolve(&arguments.problem, settings)?;
    let reference = Reference::of(&problem, settings)?;
    let text = input::text(&arguments.input, settings.locale)?;
    let answer = reference.solve(Input { path: &arguments.input, text: &text })?;
    output::print_data(answer.as_bytes())?;
    Ok(Status::Success)
}
