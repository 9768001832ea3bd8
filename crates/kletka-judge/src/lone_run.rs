//! Runs a program that belongs to no problem, under the default limits.

use std::thread;

use kletka_kit::Message;
use kletka_problem::{Problem, Trace};

use crate::outcome::printable;
use crate::trace::PlainRun;
use crate::try_out::MAX_SHOWN_BYTES;
use crate::{Error, Execution, Judge, Source};

pub struct LoneRun {
    pub compile_log: String,
    pub notes: Vec<Message>,
    /// `None` if the program does not compile.
    pub execution: Option<Execution>,
    /// `None` if it was not asked for.
    pub trace: Option<Trace>,
}

impl Judge {
    pub fn run_alone(
        &self,
        language: &str,
        source: &Source,
        input: &[u8],
        with_trace: bool,
    ) -> Result<LoneRun, Error> {
        let problem = &Problem::default();
        let compiled = thread::scope(|scope| {
            if with_trace {
                scope.spawn(|| self.prepare_trace(problem, language, source));
            }
            self.compile_for_run(problem, language, source, &[input.to_vec()])
        })?;
        let run = |program| self.run(problem, program, input);
        let execution = compiled.program.as_ref().map(run).transpose()?;
        let trace = match &execution {
            _ if !with_trace => None,
            None => Some(Trace::default()),
            Some(execution) => {
                let output = printable(&execution.output, MAX_SHOWN_BYTES);
                let plain = PlainRun { output: &output, has_failed: execution.failure.is_some() };
                Some(self.trace_in(compiled.encoding, problem, language, source, input, plain)?)
            }
        };
        Ok(LoneRun { compile_log: compiled.log, notes: compiled.notes, execution, trace })
    }
}
