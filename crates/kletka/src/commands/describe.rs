//! `kletka describe`: a description of the input that fits a problem's tests.

use crate::failure::{Failure, Outcome, Status};
use crate::settings::Settings;
use crate::{output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let mut problem = problem::resolve(&arguments.problem, settings)?;
    let generates_inputs = |test: &kletka_problem::Test| {
        test.pending.as_ref().is_some_and(|it| it.generation.is_some())
    };
    if problem.test_plan.is_some() || problem.tests.iter().any(generates_inputs) {
        problem::prepare(&settings.judge()?, &mut problem)?;
    }
    let description = kletka_judge::propose_description(&problem, usize::MAX);
    output::print_data(description.map_err(Failure::bad_call)?.as_bytes())?;
    Ok(Status::Success)
}
