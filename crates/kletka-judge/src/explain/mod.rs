//! Finds out why a program failed: the smallest failing input, the line and the named mistake.
//!
//! Inputs come from the problem's generator, its description and its examples, never from the
//! secret tests that its author made, so a pupil may see all that is found. The Robot's fields are
//! all open in this way. Nothing is guessed: a
//! counterexample has failed at least twice, and a hint has been tested against the program.

mod case;
mod described;
mod details;
mod hints;
mod inputs;
mod line;
mod marking;
mod robot;
mod runner;
mod search;
mod shrink;
mod table;
mod tools;

use std::sync::Arc;
use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::text::{UTF_8, WINDOWS_1251};
use kletka_problem::{Counterexample, Explanation, Hint, Kind, Line, Problem};

use self::inputs::Inputs;
pub use self::marking::drawn_counterexample;
use self::runner::{Attempt, Budget, Halt, Runner, Subject, default_if_out_of_budget};
use self::search::Findings;
use crate::compile::OTHER_LANGUAGE;
use crate::{Build, Code, Error, Family, Judge, Report, Setback, Source, Verdict, faults};

/// A longer failing input is of no use to a pupil.
const MAX_SHOWN_INPUT_BYTES: usize = 64 << 10;
const CHECKING: Budget = Budget::new(40, 8);

impl Judge {
    /// Explains `report`, which judging `source` gave. `None` if there is nothing to say.
    ///
    /// `should_stop` is called between runs. If it returns `true`, the result is
    /// [`Error::Stopped`].
    pub fn explain(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        report: &Report,
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Explanation>, Error> {
        let is_pupils_fault =
            !matches!(report.verdict, Verdict::Accepted | Verdict::JudgeError | Verdict::Skipped);
        if !problem.explain || problem.kind != Kind::Code || !is_pupils_fault {
            return Ok(None);
        }
        // The source is in another language, as the note says. Syntax advice would only mislead.
        if report.notes.iter().any(|note| note.code == OTHER_LANGUAGE) {
            return Ok(None);
        }
        let Some(problem) = Setback::none_if_refused(self.prepared(problem))? else {
            return Ok(None);
        };
        let encoding = if report.one_byte_letters { WINDOWS_1251 } else { UTF_8 };
        let mut runner = Runner::new(self, &problem, encoding, should_stop);
        runner.budget = CHECKING;
        let explanation = if report.verdict == Verdict::CompileError {
            explain_compiling(&runner, language, source, &report.compile_log)?
        } else {
            match default_if_out_of_budget(Explainer::new(runner, language, source, report))? {
                Some(explainer) => explainer.explain()?,
                None => Explanation::default(),
            }
        };
        Ok((explanation != Explanation::default()).then_some(explanation))
    }
}

fn explain_compiling(
    runner: &Runner,
    language: &str,
    source: &Source,
    log: &str,
) -> Result<Explanation, Error> {
    let code = runner.judge.language(language)?.code(source.text());
    let errors = faults::compiler::errors(log, &code.file);
    let hints =
        default_if_out_of_budget(hints::of_compile_errors(runner, language, &code, &errors))?;
    let line = errors.into_iter().next().and_then(|error| error.in_code(&code));
    Ok(Explanation { line, hints, ..Explanation::default() })
}

/// The state for explaining one program that compiles but fails.
struct Explainer<'a> {
    runner: Runner<'a>,
    language: &'a str,
    code: Code<'a>,
    pupil: Subject,
    inputs: Inputs<'a>,
    verdict: Verdict,
}

impl<'a> Explainer<'a> {
    fn new(
        mut runner: Runner<'a>,
        language: &'a str,
        source: &'a Source,
        report: &Report,
    ) -> Result<Option<Self>, Halt> {
        // An interactive program reads a dialogue, so no input that we could show reproduces it.
        if runner.problem.interactor.is_some() {
            return Ok(None);
        }
        let compiled = runner.compile(language, source.text(), Build::Plain)?;
        let Some(program) = compiled.program else { return Ok(None) };
        runner.brief_time = Some(brief_time(report));
        let code = runner.judge.language(language)?.code(source.text());
        Ok(Some(Self {
            language,
            pupil: Subject::new(program),
            inputs: Inputs::new(&mut runner, &code, report),
            code,
            verdict: report.verdict,
            runner,
        }))
    }

    fn explain(mut self) -> Result<Explanation, Error> {
        let findings = self.search()?;
        let mut explanation = Explanation::default();
        if let Some(failure) = &findings.failure {
            if failure.input.len() <= MAX_SHOWN_INPUT_BYTES {
                explanation.counterexample = Some(self.counterexample(failure));
            } else {
                let message = Message::new("explain-only-large");
                explanation.search = Some(message.with("kib", failure.input.len() >> 10));
            }
            self.runner.budget = CHECKING;
            explanation.line = default_if_out_of_budget(self.line_of(failure))?;
            explanation.hints = self.hints(failure, explanation.line.as_ref())?;
            if let Some(line) = &mut explanation.line {
                self.runner.budget = CHECKING;
                if let Some(fuller) = default_if_out_of_budget(self.details(line, &failure.input))?
                {
                    line.message = fuller;
                }
            }
        } else if !findings.is_unstable {
            if matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
                self.runner.budget = CHECKING;
                explanation.line = default_if_out_of_budget(self.line_of_hidden_fault(&findings))?;
            }
            explanation.search = self.what_was_tried(&findings);
        }
        if self.is_too_slow(&findings) {
            explanation.hints.push(Hint::new("too-slow", Message::new("explain-too-slow")));
        }
        if findings.is_unstable {
            explanation.hints.push(Hint::new("unstable", Message::new("explain-unstable")));
        }
        Ok(explanation)
    }

    /// Whether the program timed out on a test but finishes on small inputs, correctly or not.
    fn is_too_slow(&self, findings: &Findings) -> bool {
        // A short input with a six-digit number can take as much work as a long input.
        let has_large_number =
            |input: &str| input.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() >= 6);
        let answers = |failure: &Arc<Attempt>| {
            failure.verdict == Verdict::WrongAnswer
                || self.inputs.described.is_some()
                    && findings.passed > 0
                    && has_large_number(&failure.input)
        };
        self.verdict == Verdict::TimeLimit
            && self.inputs.can_generate()
            && findings.failure.as_ref().map_or(findings.passed > 0, answers)
            && !findings.is_unstable
    }

    fn counterexample(&self, failure: &Attempt) -> Counterexample {
        let Attempt { input, expected, output, verdict, .. } = failure;
        let crashed = *verdict == Verdict::RuntimeError && self.code.family == Family::Pascal;
        let output = if crashed { faults::without_report(output) } else { output };
        let message = failure.message.clone().unwrap_or_else(|| Message::new("explain-wrong"));
        drawn_counterexample(self.runner.problem, *verdict, input, expected, output, message)
    }

    fn what_was_tried(&self, findings: &Findings) -> Option<Message> {
        let tried = if self.inputs.can_generate() {
            let tried = Message::new("explain-tried-inputs").with("count", findings.passed);
            tried.with("bytes", findings.longest_passed)
        } else {
            Message::new("explain-tried-examples")
        };
        let advice = match self.verdict {
            Verdict::WrongAnswer => Message::new("explain-advice-answer"),
            Verdict::RuntimeError => Message::new("explain-advice-crash"),
            Verdict::MemoryLimit => Message::new("explain-advice-memory"),
            Verdict::OutputLimit => Message::new("explain-advice-output"),
            _ => Message::new("explain-advice-time"),
        };
        let message = Message::new("explain-nothing-found").with("tried", tried);
        (findings.passed > 0).then(|| message.with("advice", advice))
    }
}

/// Long enough for this program to start and to answer any small input.
fn brief_time(report: &Report) -> Duration {
    let ended = |verdict| !matches!(verdict, Verdict::TimeLimit | Verdict::Skipped);
    let tests = report.tests.iter().filter(|test| ended(test.verdict));
    Duration::from_millis(250 + 3 * tests.map(|test| test.cpu_ms).min().unwrap_or(50))
}
