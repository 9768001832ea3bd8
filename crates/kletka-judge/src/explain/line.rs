//! Finds the line where a run goes wrong, with a checked build where the language has one.

use kletka_kit::Message;

use super::runner::{Attempt, Halt};
use super::search::Findings;
use super::{Explainer, Line, tools};
use crate::faults::Fault;
use crate::{Build, Family, Program, Verdict};

/// When every answer was right, this many small inputs are run again with checks on.
const CHECKED_INPUTS: usize = 24;

impl Explainer<'_> {
    pub(super) fn line_of(&mut self, failure: &Attempt) -> Result<Option<Line>, Halt> {
        // Python's checks only cut endless recursion short, so they add nothing to a run that has
        // ended by itself.
        if self.code.family == Family::Python {
            let line = self.line_of_crash(&self.pupil.program, failure)?;
            if line.is_some() || failure.verdict == Verdict::WrongAnswer {
                return Ok(line);
            }
        }
        if let Some(checked) = self.checked_build()? {
            let attempt = self.runner.run_checked(&checked, &failure.input)?;
            if let Some(line) = self.line_of_crash(&checked, &attempt)? {
                return Ok(Some(line));
            }
        }
        self.line_of_crash(&self.pupil.program, failure)
    }

    /// Looks for a fault on inputs that passed, using the checked build. An out-of-bounds access
    /// often does no visible harm until the input is large.
    pub(super) fn line_of_hidden_fault(
        &mut self,
        findings: &Findings,
    ) -> Result<Option<Line>, Halt> {
        let Some(checked) = self.checked_build()? else { return Ok(None) };
        let attempts = self.pupil.attempts();
        let small = attempts.iter().step_by(attempts.len() / CHECKED_INPUTS + 1);
        for input in small.map(|attempt| &attempt.input).chain(&findings.large_passed) {
            let attempt = self.runner.run_checked(&checked, input)?;
            if let Some(line) = self.line_of_crash(&checked, &attempt)? {
                let (number, message) = (line.number, self.details(&line, input)?);
                let message = message.unwrap_or(line.message);
                let shown = input.trim_end().replace('\n', " / ");
                let message = Message::new("explain-hidden-fault").with("fault", message);
                return Ok(Some(Line { number, message: message.quoting("input", &shown) }));
            }
        }
        Ok(None)
    }

    fn checked_build(&self) -> Result<Option<Program>, Halt> {
        if !self.runner.judge.language(self.language)?.has_checked_build() {
            return Ok(None);
        }
        Ok(self.runner.compile(self.language, self.code.text, Build::Checked)?.program)
    }

    fn line_of_crash(&self, program: &Program, attempt: &Attempt) -> Result<Option<Line>, Halt> {
        if attempt.verdict != Verdict::RuntimeError {
            return Ok(None);
        }
        let Some(mut fault) = Fault::of_run(&attempt.printed(), &self.code) else {
            return Ok(None);
        };
        if fault.line.is_none() && !fault.addresses.is_empty() {
            fault.line =
                tools::line_of_addresses(&self.runner, program, &self.code.file, &fault.addresses)?;
        }
        Ok(fault.in_code(&self.code))
    }
}
