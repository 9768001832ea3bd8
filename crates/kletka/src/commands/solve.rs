//! `kletka solve`: the reference answer.

use std::path::PathBuf;

use kletka_kit::Message;

use crate::failure::{Failure, Outcome, Status};
use crate::settings::Settings;
use crate::{input, output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(default_value = input::STANDARD)]
    input: PathBuf,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let logic = match kletka_course::find(&arguments.problem) {
        Some(built_in) => Some(built_in.logic),
        None => problem::resolve(&arguments.problem, settings)?.logic,
    };
    let logic = logic.ok_or_else(|| Failure::bad_call(Message::new("cli-no-solver")))?;
    let text = input::text(&arguments.input, settings.locale)?;
    let answer = logic.solve(&text).map_err(|reason| input::invalid(&arguments.input, reason))?;
    output::print_data(answer.as_bytes())?;
    Ok(Status::Success)
}
