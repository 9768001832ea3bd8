//! Solves inputs and checks outputs: with a problem's compiled-in Rust code if it has any,
//! otherwise with its package's programs in the sandbox.

use std::path::Path;

use kletka_judge::{Judge, Setback, Verdict};
use kletka_kit::Message;
use kletka_problem::{CheckError, Checker, Model, OutputChecker, Problem, Solver};

use crate::failure::Failure;
use crate::input;
use crate::settings::Settings;

pub enum Reference<'a> {
    /// Needs no sandbox, so none is started.
    Native(&'a dyn Solver, &'a dyn OutputChecker),
    Package(&'a Problem, Box<Judge>),
}

/// An input's text, and its path for error messages.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

impl<'a> Reference<'a> {
    pub fn of(problem: &'a Problem, settings: &Settings) -> Result<Self, Failure> {
        Ok(match (&problem.model, &problem.checker) {
            (Some(Model::Native(solver)), Checker::Native(checker)) => {
                Self::Native(&**solver, &**checker)
            }
            _ => Self::Package(problem, Box::new(settings.judge()?)),
        })
    }

    pub fn solve(&self, input: Input) -> Result<String, Failure> {
        let invalid = |reason| input::invalid(input.path, reason);
        let (problem, judge) = match self {
            Self::Native(solver, _) => return solver.solve(input.text).map_err(invalid),
            Self::Package(problem, judge) => (problem, judge),
        };
        let bytes = input.text.as_bytes();
        let reason = |setback: Setback| setback.refusal().map_err(Failure::of_judge);
        if let Err(setback) = judge.validate(problem, bytes) {
            return Err(invalid(reason(setback)?));
        }
        match judge.solve(problem, bytes) {
            Ok(answer) => Ok(String::from_utf8_lossy(&answer).into_owned()),
            Err(setback) => Err(Failure::bad_call(reason(setback)?)),
        }
    }

    /// What is wrong with `output`, if anything. `answer` is a right one.
    pub fn fault(
        &self,
        input: Input,
        answer: &str,
        output: &str,
    ) -> Result<Option<Message>, Failure> {
        let (problem, judge) = match self {
            Self::Package(problem, judge) => (problem, judge),
            Self::Native(_, checker) => {
                return match checker.check(input.text, answer, output) {
                    Ok(()) => Ok(None),
                    Err(CheckError::WrongOutput(reason)) => Ok(Some(reason)),
                    Err(CheckError::BadInput(reason)) => Err(input::invalid(input.path, reason)),
                };
            }
        };
        let check = judge.check_for_staff(
            problem,
            input.text.as_bytes(),
            answer.as_bytes(),
            output.as_bytes(),
        );
        let check = check.map_err(Failure::of_judge)?;
        let reason = check.message.unwrap_or_else(|| Message::new("cli-no-reason"));
        match check.verdict {
            Verdict::Accepted => Ok(None),
            Verdict::JudgeError => Err(Failure::ours(reason)),
            _ => Ok(Some(reason)),
        }
    }
}
