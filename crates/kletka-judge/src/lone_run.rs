//! Runs a program that belongs to no problem, under the default limits.

use std::thread;

use kletka_kit::Message;
use kletka_kumir::robot::{FIELD_FILE, WALK_FILE};
use kletka_problem::{Problem, Trace};
use kletka_sandbox::File;

use crate::outcome::printable;
use crate::run::Launch;
use crate::trace::PlainRun;
use crate::try_out::MAX_SHOWN_BYTES;
use crate::{Error, Execution, Judge, Source};

pub struct LoneRun {
    pub compile_log: String,
    pub notes: Vec<Message>,
    /// `None` if the program does not compile.
    pub execution: Option<Execution>,
    /// The record of the moves of Kumir's Robot, if it was given a field.
    pub walk: Option<String>,
    /// The step-by-step record of the run. `None` if it was not asked for.
    pub trace: Option<Trace>,
}

impl Judge {
    /// `field` is the text of a `.fil` file, for Kumir's Robot.
    pub fn run_alone(
        &self,
        language: &str,
        source: &Source,
        input: &[u8],
        field: Option<&str>,
        with_trace: bool,
    ) -> Result<LoneRun, Error> {
        let problem =
            &Problem { output_file: field.map(|_| WALK_FILE.to_owned()), ..Problem::default() };
        let files = Vec::from_iter(
            field.map(|text| File { name: FIELD_FILE.to_owned(), content: text.into() }),
        );
        let launch = || Launch { input, files: &files, ..Launch::new(problem.limits) };
        let compiled = thread::scope(|scope| {
            if with_trace {
                // A trace needs a build of its own, so compile both at once to save time.
                scope.spawn(|| self.prepare_trace(problem, language, source));
            }
            // The input helps to choose the text encoding that the program is compiled for.
            self.compile_for_run(problem, language, source, &[input.to_vec()])
        })?;
        let run = |program| self.run_solution(problem, program, launch());
        let mut execution = compiled.program.as_ref().map(run).transpose()?;
        let mut walk = None;
        if let Some(execution) = execution.as_mut().filter(|_| field.is_some()) {
            let record = execution.take_walk();
            walk = Some(String::from_utf8_lossy(&record).into_owned());
        }
        let trace = match &execution {
            _ if !with_trace => None,
            None => Some(Trace::default()),
            Some(execution) => {
                let output = printable(&execution.output, MAX_SHOWN_BYTES);
                let plain = PlainRun { output: &output, has_failed: execution.failure.is_some() };
                Some(self.trace_in(
                    compiled.encoding,
                    problem,
                    language,
                    source,
                    launch(),
                    plain,
                )?)
            }
        };
        Ok(LoneRun { compile_log: compiled.log, notes: compiled.notes, execution, walk, trace })
    }
}
