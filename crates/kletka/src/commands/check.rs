//! `kletka check`: whether an output is a right answer, and if not, why.

use std::path::PathBuf;

use kletka_kit::Message;
use kletka_problem::CheckError;
use kletka_render::{phrase, say, terminal};

use crate::failure::{Failure, Outcome, Status};
use crate::settings::Settings;
use crate::{input, output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    input: PathBuf,
    output: PathBuf,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let locale = settings.locale;
    let logic = problem::resolve(&arguments.problem, settings)?.logic;
    let logic = logic.ok_or_else(|| Failure::bad_call(Message::new("cli-no-solver")))?;
    let text = input::text(&arguments.input, locale)?;
    let actual = input::text(&arguments.output, locale)?;
    let invalid = |reason| input::invalid(&arguments.input, reason);
    let result = logic.check(&text, &logic.solve(&text).map_err(invalid)?, &actual);
    let words = match &result {
        Ok(()) => phrase(locale, "cli-check-right"),
        Err(CheckError::BadInput(reason)) => return Err(invalid(reason.clone())),
        Err(CheckError::WrongOutput(reason)) => say(locale, reason),
    };
    output::print(&format!("{}\n", terminal::harmless(&words)))?;
    Ok(Status::of(result.is_ok()))
}
