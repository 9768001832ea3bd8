//! Runs the *jury's* programs, those that come with a package: checkers, interactors, validators,
//! generators and graders. They are as untrusted as a submission.
//!
//! When one of them fails, that is the author's fault: a [`Setback::Refused`].

pub(crate) mod build;
mod checker;
mod interactor;
mod scripts;

use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::with_staff_detail;
use kletka_problem::{self as problem, Limits, Problem, Protocol, Referee, Test, TestData, text};
use kletka_sandbox::{Ending, Outcome};

use crate::outcome::printable;
use crate::run::{Launch, failure};
use crate::{Judge, Program, Setback, Verdict, data_files};

const MAX_QUOTED_BYTES: usize = 1000;

impl Judge {
    /// Runs a grader or generator. Returns its standard output, or the file `from_file` if given.
    pub(crate) fn run_jury_program(
        &self,
        problem: &Problem,
        source: &problem::Program,
        arguments: &[String],
        input: &[u8],
        from_file: Option<&str>,
    ) -> Result<Vec<u8>, Setback> {
        let program = self.build_jury(problem, source)?;
        let limits = Limits { cpu_time: Duration::from_secs(60), ..jury_limits(problem, 0) };
        let launch =
            Launch { arguments, input, output_names: from_file.as_slice(), ..Launch::new(limits) };
        let mut outcome = self.launch_raw(&program, &launch)?;
        if let Some(why) = failure_message(source, &program, limits, &outcome) {
            return Err(Setback::Refused(why));
        }
        match from_file {
            None => Ok(outcome.stdout),
            Some(name) => outcome.files.pop().map(|file| file.content).ok_or_else(|| {
                let why = Message::new("judge-no-generated-file").with("path", &source.path);
                Setback::Refused(why.with("file", name))
            }),
        }
    }

    /// A refusal says why the input is not valid, or why the validator could not tell.
    pub(crate) fn run_validator(
        &self,
        problem: &Problem,
        validator: &Referee,
        test: &Test,
        input: &[u8],
    ) -> Result<(), Setback> {
        let source = &validator.program;
        let program = self.build_jury(problem, source)?;
        let limits = jury_limits(problem, input.len());
        let mut arguments = test.args_of_validator(&source.path).to_vec();
        let mut files = Vec::new();
        if validator.protocol == Protocol::Kattis {
            arguments.extend_from_slice(&test.args);
            files = data_files::of_validator(problem, test, source)
                .map_err(Setback::of_unreadable_file)?;
        }
        let launch = Launch { arguments: &arguments, files: &files, input, ..Launch::new(limits) };
        let outcome = self.launch_raw(&program, &launch)?;
        let refusal = match (outcome.exceeded, outcome.ending) {
            (None, Ending::Exited(code)) if validator.protocol.is_valid_input(code) => None,
            // A failed assertion is a usual way to refuse an input.
            (None, _) => {
                let said = [&outcome.stderr, &outcome.stdout].map(|bytes| last_lines(bytes));
                let refusal = Message::new("judge-input-refused").with("path", &source.path);
                Some(refusal.with("said", said.join(" ").trim()))
            }
            (Some(_), _) => failure_message(source, &program, limits, &outcome),
        };
        refusal.map_or(Ok(()), |why| Err(Setback::Refused(why)))
    }

    /// What the model solution prints. It may take much longer than a submission.
    pub(crate) fn model_answer(
        &self,
        problem: &Problem,
        test: &Test,
        data: &TestData,
    ) -> Result<Vec<u8>, Setback> {
        let Some(solution) = self.runnable_model(problem) else {
            return Err(Setback::Refused(Message::new("judge-no-reference")));
        };
        let program = build::usable(&solution.path, self.compile_solution(problem, solution))?;
        let limits = jury_limits(problem, data.input.len());
        let (run, check) = self.run_on_test(problem, &program, test, data, limits)?;
        match check.filter(|check| check.verdict != Verdict::Accepted) {
            Some(check) => {
                Err(Setback::Refused(failed(&solution.path, check.message, &run.stderr)))
            }
            None => Ok(run.output),
        }
    }
}

/// Generous, but such that a checker which hangs does not hold a slot for long.
fn jury_limits(problem: &Problem, data_bytes: usize) -> Limits {
    let own = problem.limits.cpu_time;
    let usual = (own * 10).clamp(Duration::from_secs(5), Duration::from_secs(60)).max(own * 2);
    Limits {
        cpu_time: usual + Duration::from_micros(data_bytes as u64),
        memory: problem.limits.memory.max(ByteSize::gib(1)),
        output: problem.limits.output.max(ByteSize::mib(256)),
    }
}

/// The limits of a checker or interactor: those that the package states, or else the defaults.
fn referee_limits(problem: &Problem, data_bytes: usize) -> Limits {
    let (usual, stated) = (jury_limits(problem, data_bytes), &problem.stated_limits);
    Limits {
        cpu_time: stated.checker_time.unwrap_or(usual.cpu_time),
        memory: usual.memory.max(stated.checker_memory.unwrap_or_default()),
        output: usual.output.max(stated.checker_output.unwrap_or_default()),
    }
}

/// Why a program did not end with status 0, if it did not.
fn failure_message(
    source: &problem::Program,
    program: &Program,
    limits: Limits,
    outcome: &Outcome,
) -> Option<Message> {
    let failure = failure(program, limits, outcome)?;
    Some(failed(&source.path, Some(failure.message), &outcome.stderr))
}

pub(crate) fn failed(path: &str, reason: Option<Message>, stderr: &[u8]) -> Message {
    let reason = reason.unwrap_or_else(|| Message::new("judge-output-rejected"));
    let fault = Message::new("judge-jury-failed").with("path", path).with("reason", reason);
    with_staff_detail(fault, last_lines(stderr))
}

/// The beginning of a checker's comment, in whichever encoding it came.
fn comment_text(bytes: &[u8]) -> String {
    printable(text::decode(bytes.trim_ascii()).as_bytes(), MAX_QUOTED_BYTES)
}

/// The last lines, where a traceback names its error.
fn last_lines(bytes: &[u8]) -> String {
    let lines: Vec<_> = bytes.trim_ascii().rsplit(|&byte| byte == b'\n').take(4).collect();
    comment_text(&lines.into_iter().rev().collect::<Vec<_>>().join(&b'\n'))
}
