//! Hints that name a specific mistake. A wrong hint is worse than none, so each is verified: we
//! correct the output or edit the source, and check that the failure goes away.

mod ending;
mod known;
mod layout;
mod lookalike;
mod missing_file;
mod pascal_abc;
mod pasted;
mod prompt;
mod reading;
mod reflection;
mod repairs;

use std::sync::Arc;
use std::time::Duration;

use kletka_kit::{Argument, Message};

pub(super) use self::repairs::for_compile_error;
use super::runner::{
    Attempt, Budget, Halt, Runner, SMALL_INPUT_BYTES, Subject, default_if_out_of_budget,
};
use super::{Explainer, Hint, Line, Occasion};
use crate::advice::{Repair, likely_cause_of_hang};
use crate::faults::{Fault, compiler};
use crate::{Build, Code, Error, Family, Verdict};

/// The budget for verifying each kind of hint.
const PROVING: Budget = Budget { runs: 300, cpu_time: Duration::from_secs(4) };
/// A guess about the output is tried on this many inputs besides the counterexample.
const PROBES: usize = 10;

/// Takes a source and its failing line. Gives the source without some kind of wrong character,
/// and the hint to show if that source works.
type CharacterRepair = fn(&Code, Option<u32>) -> Option<(String, Hint)>;

const CHARACTER_REPAIRS: [CharacterRepair; 2] = [lookalike::in_latin, pasted::without_invisible];

pub(super) fn of_compile_errors(
    runner: &Runner,
    language: &str,
    code: &Code,
    errors: &[Fault],
) -> Result<Vec<Hint>, Halt> {
    let mut hints = Vec::new();
    if code.family == Family::Pascal && !runner.judge.language(language)?.recipe.own_dialect {
        hints.extend(pascal_abc::hints(code, errors));
    }
    if let Some(first) = errors.first() {
        for (text, hint) in CHARACTER_REPAIRS.iter().filter_map(|it| it(code, first.line)) {
            if mends_compile_error(runner, language, code, first, &text)? {
                hints.push(hint);
            }
        }
    }
    hints.extend(ending::in_compile_error(code, errors));
    Ok(hints)
}

/// Whether the edited `text` compiles, or at least gets past the line of the first error.
fn mends_compile_error(
    runner: &Runner,
    language: &str,
    code: &Code,
    first: &Fault,
    text: &str,
) -> Result<bool, Halt> {
    let mended = runner.compile(language, text, Build::Plain)?;
    let errors = compiler::errors(&mended.log, &code.file);
    Ok(mended.program.is_some() || errors.first().is_some_and(|error| error.line > first.line))
}

impl Explainer<'_> {
    pub(super) fn hints(
        &mut self,
        failure: &Arc<Attempt>,
        line: Option<&Line>,
    ) -> Result<Vec<Hint>, Error> {
        if self.runner.problem.robot.is_some() {
            // The other hints are about reading and printing.
            return Ok(Vec::from_iter(self.prove(|this| this.known_mistake(failure))?));
        }
        let mut hints = Vec::new();
        hints.extend(line.and_then(unsplit_line));
        hints.extend(self.prove(|this| this.closing_pause(failure, line))?);
        hints.extend(self.prove(|this| this.unclosed_file(failure))?);
        for repair in CHARACTER_REPAIRS {
            if let Some((text, hint)) = repair(&self.code, line.map(|line| line.number)) {
                hints.extend(
                    self.prove(|this| Ok(this.is_mended_by(&text, failure)?.then_some(hint)))?,
                );
            }
        }
        hints.extend(self.prove(|this| this.missing_file(failure, line))?);
        if failure.input.len() > SMALL_INPUT_BYTES {
            return Ok(hints);
        }
        let compares = self.runner.compares_answers;
        if compares && !hints.iter().any(|hint| hint.code.starts_with("closing-")) {
            hints.extend(self.prove(|this| this.prompt(failure))?);
        }
        if hints.is_empty() {
            if self.occasion == Occasion::Submission {
                hints.extend(self.prove(|this| this.known_mistake(failure))?);
            }
            // A statement left outside its block can give the same answers as one of the author's
            // wrong solutions, whose hint would then send the pupil to change correct code.
            if !hints.is_empty()
                && let Some(hint) =
                    self.prove(|this| this.repair(failure, Repair::makes_block_match_indents))?
            {
                hints = vec![hint];
            } else if !hints.is_empty() {
                // The author chose how much to tell, so no edit is given away. But an author's hint
                // serves every language, and cannot name Python's `int()`.
                hints.extend(
                    self.prove(|this| {
                        this.repair(failure, |it| it.hint_code.ends_with("-is-text"))
                    })?,
                );
            }
            if failure.verdict == Verdict::WrongAnswer {
                hints.extend(match self.prove(|this| this.layout(failure))? {
                    None => self.prove(|this| this.reflection(failure))?,
                    layout => layout,
                });
            }
        }
        if compares && hints.is_empty() && failure.verdict != Verdict::TimeLimit {
            hints.extend(self.prove(|this| this.reading(failure))?);
        }
        if hints.is_empty() {
            hints.extend(self.prove(|this| this.repair(failure, |_| true))?);
        } else if hints.iter().any(|hint| matches!(&*hint.code, "fraction-printed" | "no-spaces")) {
            // Those hints describe the output, and have no line.
            let adds_line =
                |it: &Repair| matches!(&*it.hint_code, "whole-division" | "space-between");
            hints.extend(self.prove(|this| this.repair(failure, adds_line))?);
        }
        let hangs = matches!(failure.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if hangs && hints.iter().all(Repair::is_repair_hint) {
            hints.push(likely_cause_of_hang(&self.code));
        }
        Ok(hints)
    }

    /// Runs one search for a hint with a fresh budget. `None` if the budget runs out.
    fn prove(
        &mut self,
        hint: impl FnOnce(&mut Self) -> Result<Option<Hint>, Halt>,
    ) -> Result<Option<Hint>, Error> {
        self.runner.budget = PROVING;
        default_if_out_of_budget(hint(self))
    }

    /// The failing run, followed by the program's runs on [`PROBES`] other small inputs.
    fn evidence(&mut self, failure: &Arc<Attempt>) -> Result<Vec<Arc<Attempt>>, Halt> {
        let probes = self.inputs.probes(&mut self.runner, PROBES)?;
        let mut attempts = self.runner.attempts(&mut self.pupil, probes)?;
        attempts
            .retain(|other| other.verdict != Verdict::JudgeError && other.input != failure.input);
        attempts.insert(0, failure.clone());
        Ok(attempts)
    }

    /// Whether an edited source is right where the pupil's failed, or at least no longer crashes.
    fn is_mended_by(&mut self, text: &str, failure: &Attempt) -> Result<bool, Halt> {
        Ok(self.mended(text, failure)?.is_some_and(|mended| match mended.verdict {
            Verdict::WrongAnswer => failure.verdict == Verdict::RuntimeError,
            verdict => verdict == Verdict::Accepted,
        }))
    }

    /// Runs an edited source on the failing input. `None` if it does not compile.
    fn mended(&mut self, text: &str, failure: &Attempt) -> Result<Option<Arc<Attempt>>, Halt> {
        let program = self.runner.compile(self.language, text, Build::Plain)?.program;
        program
            .map(|program| self.runner.attempt(&mut Subject::new(program), &failure.input))
            .transpose()
    }
}

/// A hint for a Python program that parsed a line of several numbers as one number.
fn unsplit_line(line: &Line) -> Option<Hint> {
    let Argument::Text(found) = line.message.arguments.get("found")? else { return None };
    let words: Vec<&str> = found.trim_end_matches('…').split_whitespace().collect();
    let are_numbers = words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok());
    (line.message.code == "explain-not-a-number-is" && are_numbers).then(|| {
        Hint::new("split-line", Message::new("explain-split-line").with("found", found))
            .at(line.number)
    })
}
