//! `kletka solve`: the reference answer.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::failure::{Outcome, Status};
use crate::reference::{Input, Reference};
use crate::settings::Settings;
use crate::{input, output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(default_value = input::STANDARD)]
    input: PathBuf,
}

impl Arguments {
    /// `kletka solve PROBLEM [INPUT]` with no flag, which is read without building the parser of
    /// all commands: that takes longer than solving most inputs.
    pub fn of_plain_call(words: &[OsString]) -> Option<Self> {
        let is_plain =
            |word: &OsString| word.as_encoded_bytes().first().is_some_and(|&it| it != b'-');
        let (problem, input) = match words.strip_prefix(&["solve".into()])? {
            rest if !rest.iter().all(is_plain) => return None,
            [problem] => (problem, input::STANDARD.into()),
            [problem, input] => (problem, input.into()),
            _ => return None,
        };
        Some(Self { problem: problem.to_str()?.to_owned(), input })
    }
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let problem;
    let reference = match kletka_course::find(&arguments.problem) {
        // Reading the problem's folder would take longer than solving most inputs.
        Some(built_in) => Reference::Native(built_in.logic),
        None => {
            problem = problem::resolve(&arguments.problem, settings)?;
            Reference::of(&problem, settings)?
        }
    };
    let text = input::text(&arguments.input, settings.locale)?;
    let answer = reference.solve(Input { path: &arguments.input, text: &text })?;
    output::print_data(answer.as_bytes())?;
    Ok(Status::Success)
}
