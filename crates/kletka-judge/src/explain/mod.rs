//! Finds out why a program failed: the smallest failing input, the line and the named mistake.
//!
//! Inputs come from the problem's generator, its description, its examples and its open tests,
//! never from the secret tests that a teacher made, so a pupil may see all that is found. Nothing
//! is guessed: a counterexample has failed at least twice, and a hint has been tested against the
//! program.

mod advise;
mod case;
mod described;
mod details;
mod hints;
mod inputs;
mod line;
mod locate;
mod marking;
mod open_tests;
mod robot;
mod runner;
mod search;
mod shrink;
mod table;
mod tools;
mod variants;

use std::sync::Arc;
use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::text::{Encoding, UTF_8, WINDOWS_1251};
use kletka_problem::{Counterexample, Explanation, Hint, Kind, Line, Problem};

use self::inputs::Inputs;
pub use self::marking::drawn_counterexample;
use self::runner::{Attempt, Budget, Halt, Runner, Subject, default_if_out_of_budget};
use self::search::Findings;
use crate::compile::OTHER_LANGUAGE;
use crate::{Build, Code, Error, Family, Judge, Report, Setback, Source, Verdict, advice, faults};

/// A longer failing input is of no use to a pupil.
const MAX_SHOWN_INPUT_BYTES: usize = 64 << 10;
/// For compiling a program again, and for finding the faulty line or the details of its fault.
const CHECKING: Budget = Budget { runs: 40, cpu_time: Duration::from_secs(8) };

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
        // A dialect may have compiled the program in place of the language that was chosen.
        let is_taken_over = report.notes.iter().any(|note| note.code == crate::compile::TAKEN_OVER);
        let language = report.language.as_deref().filter(|_| is_taken_over).unwrap_or(language);
        let Some(problem) = Setback::none_if_refused(self.prepared(problem))? else {
            return Ok(None);
        };
        let mut runner = Runner::new(self, &problem, encoding_of(report), should_stop);
        runner.budget = CHECKING;
        let explanation = if report.verdict == Verdict::CompileError {
            explain_compile_error(&runner, language, source, &report.compile_log)?
        } else {
            match default_if_out_of_budget(Explainer::of_report(runner, language, source, report))?
            {
                Some(explainer) => explainer.explain()?,
                None => Explanation::default(),
            }
        };
        Ok((explanation != Explanation::default()).then_some(explanation))
    }
}

fn explain_compile_error(
    runner: &Runner,
    language: &str,
    source: &Source,
    log: &str,
) -> Result<Explanation, Error> {
    let code = runner.judge.language(language)?.code(source.text());
    let mut errors = faults::compiler::errors(log, &code.file);
    if let Some(unresolved) = faults::compiler::unresolved(log, &code) {
        errors = vec![unresolved];
    }
    let hints =
        default_if_out_of_budget(hints::of_compile_errors(runner, language, &code, &errors))?;
    let Some(first) = errors.into_iter().next() else {
        return Ok(Explanation { hints, ..Explanation::default() });
    };
    let advice = match hints.is_empty() {
        true => {
            default_if_out_of_budget(hints::for_compile_error(runner, language, &code, &first))?
        }
        false => None,
    };
    let line = advice.or_else(|| first.in_code(&code));
    Ok(reworded_if_no_arrays(Explanation { line, hints, ..Explanation::default() }, &code))
}

fn reworded_if_no_arrays(mut explanation: Explanation, code: &Code) -> Explanation {
    let Explanation { line, hints, search, .. } = &mut explanation;
    let of_line = line.iter_mut().map(|line| &mut line.message);
    advice::reword_if_no_arrays(
        code,
        of_line.chain(hints.iter_mut().map(|it| &mut it.message)).chain(search),
    );
    explanation
}

fn encoding_of(report: &Report) -> &'static Encoding {
    if report.one_byte_letters { WINDOWS_1251 } else { UTF_8 }
}

/// The state for explaining one program that compiles but fails.
struct Explainer<'a> {
    runner: Runner<'a>,
    language: &'a str,
    code: Code<'a>,
    pupil: Subject,
    inputs: Inputs<'a>,
    verdict: Verdict,
    occasion: Occasion,
}

/// What is being explained: a judged submission, or a trial run on one input.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Submission,
    /// The pupil is waiting, so the author's wrong solutions are not compiled and compared.
    Run,
}

impl<'a> Explainer<'a> {
    fn of_report(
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
        runner.short_time_limit = Some(short_time_limit(report));
        let code = runner.judge.language(language)?.code(source.text());
        Ok(Some(Self {
            language,
            pupil: Subject::new(program),
            inputs: Inputs::new(&mut runner, &code, Some(report)),
            code,
            verdict: report.verdict,
            occasion: Occasion::Submission,
            runner,
        }))
    }

    fn explain(mut self) -> Result<Explanation, Error> {
        let findings = self.search()?;
        let mut explanation = Explanation::default();
        if let Some(failure) = &findings.failure {
            explanation = self.line_and_hints(failure)?;
            if failure.input.len() <= MAX_SHOWN_INPUT_BYTES {
                explanation.counterexample = Some(self.counterexample(failure));
            } else {
                let message = Message::new("explain-only-large");
                explanation.search = Some(message.with("kib", failure.input.len() >> 10));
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
        Ok(reworded_if_no_arrays(explanation, &self.code))
    }

    fn line_and_hints(&mut self, failure: &Arc<Attempt>) -> Result<Explanation, Error> {
        self.runner.budget = CHECKING;
        let mut line = default_if_out_of_budget(self.line_of(failure))?;
        let mut hints = self.hints(failure, line.as_ref())?;
        // Such a hint replaces the line's general message, since it is more precise.
        let replaces_line_message = |hint: &Hint| match &line {
            Some(line) => hint.line == Some(line.number) && advice::Repair::is_repair_hint(hint),
            None => hint.code == "loop-never-changes",
        };
        if let Some(index) = hints.iter().position(replaces_line_message) {
            let Hint { line: number, message, .. } = hints.remove(index);
            line = number.map(|number| Line { number, message });
        }
        if let Some(line) = &mut line {
            self.runner.budget = CHECKING;
            if let Some(fuller) = default_if_out_of_budget(self.details(line, &failure.input))? {
                line.message = fuller;
            }
        }
        Ok(Explanation { line, hints, ..Explanation::default() })
    }

    /// Whether the program timed out on a test but finishes on small inputs, correctly or not.
    fn is_too_slow(&self, findings: &Findings) -> bool {
        // A short input with a six-digit number can take as much work as a long input.
        let has_large_number =
            |input: &str| input.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() >= 6);
        let finishes_small_inputs = |failure: &Arc<Attempt>| {
            failure.verdict == Verdict::WrongAnswer
                || self.inputs.described.is_some()
                    && findings.passed > 0
                    && has_large_number(&failure.input)
        };
        self.verdict == Verdict::TimeLimit
            && self.inputs.can_generate()
            && findings.failure.as_ref().map_or(findings.passed > 0, finishes_small_inputs)
            && !findings.is_unstable
    }

    fn counterexample(&self, failure: &Attempt) -> Counterexample {
        let Attempt { input, expected, output, verdict, .. } = failure;
        let crashed = *verdict == Verdict::RuntimeError && self.code.family == Family::Pascal;
        let output = if crashed { faults::without_crash_report(output) } else { output };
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
fn short_time_limit(report: &Report) -> Duration {
    let ended = |verdict| !matches!(verdict, Verdict::TimeLimit | Verdict::Skipped);
    let tests = report.tests.iter().filter(|test| ended(test.verdict));
    Duration::from_millis(250 + 3 * tests.map(|test| test.cpu_ms).min().unwrap_or(50))
}
