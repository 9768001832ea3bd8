//! Tries the guesses of [`crate::advice`], and gives the advice of the one that works.

use super::{PROVING, compiler};
use crate::advice::{self, Repair, Symptom};
use crate::explain::Explainer;
use crate::explain::runner::{Attempt, Halt, Runner, default_if_out_of_budget};
use crate::faults::Fault;
use crate::{Build, Code, Family, Hint, Line, Verdict};

/// A repair must be right on this many generated inputs, besides the examples.
const PROBES: usize = 24;
/// How many repairs are tried one by one, each at the cost of a compilation.
const MAX_TRIED_ALONE: usize = 8;

/// The line and advice for a program that does not compile.
///
/// A repair that makes it compile is best. Next comes one that takes the compiler past this error,
/// since a beginner's program often has several.
pub(in crate::explain) fn for_compile_error(
    runner: &Runner,
    language: &str,
    code: &Code,
    error: &Fault,
) -> Result<Option<Line>, Halt> {
    if !advice::has_guesses_for(runner.judge.language(language)?, code) {
        return Ok(None);
    }
    let repairs = advice::for_compile_error(code, error);
    let edited = repairs.iter().filter_map(|repair| Some((repair, repair.text.as_deref()?)));
    let mut best = None;
    for (repair, text) in edited.take(MAX_TRIED_ALONE) {
        let mended = runner.compile(language, text, Build::Plain)?;
        if mended.program.is_some() {
            best = Some(repair);
            break;
        }
        let line_to_pass = error.line.unwrap_or(0).max(repair.line) + repair.added_lines(code);
        if compiler::first_error_line(&mended.log, &code.file)
            .is_some_and(|line| line > line_to_pass)
        {
            best = best.or(Some(repair));
        }
    }
    let best = best.or(repairs.iter().find(|repair| repair.is_sure));
    let last_line = code.text.lines().count() as u32;
    Ok(best.map(|it| Line { number: it.line.min(last_line), message: it.hint(code).message }))
}

impl Explainer<'_> {
    /// Advice for a failed run. Only the repairs that `is_wanted` lets through are considered.
    pub(super) fn repair(
        &mut self,
        failure: &Attempt,
        is_wanted: fn(&Repair) -> bool,
    ) -> Result<Option<Hint>, Halt> {
        let symptom = match failure.verdict {
            Verdict::RuntimeError => Symptom::Error,
            Verdict::WrongAnswer => Symptom::Answer,
            _ => Symptom::Hang,
        };
        let crash =
            Fault::of_run(&failure.printed(), &self.code).filter(|_| symptom == Symptom::Error);
        let mut repairs = self.repairs(crash.as_ref())?;
        repairs.retain(is_wanted);
        let is_for_symptom =
            |repair: &Repair| symptom != Symptom::Answer && repair.cures == symptom;
        repairs.sort_by_key(|repair| (!is_for_symptom(repair), !repair.is_sure));

        let mut best = default_if_out_of_budget(self.one_that_makes_it_right(&repairs, failure))?;
        if best.is_none() {
            self.runner.budget = PROVING;
            let fitting = repairs.iter().filter(|repair| is_for_symptom(repair));
            best = default_if_out_of_budget(self.one_that_removes_symptom(
                fitting,
                failure,
                crash.as_ref(),
            ))?;
        }
        // A crash has its own message, and a slip elsewhere would distract from it.
        let is_sure = |repair: &&Repair| {
            repair.is_sure
                && (symptom != Symptom::Error || repair.cures == Symptom::Error)
                && (symptom == Symptom::Hang || !applies_only_to_hang(repair))
        };
        Ok(best.or(repairs.iter().find(is_sure)).map(|repair| repair.hint(&self.code)))
    }

    /// A slip that is plain from the source alone, for a run that has no answer to compare with.
    pub(in crate::explain) fn sure_slip(&mut self) -> Result<Option<Hint>, Halt> {
        let sure =
            self.repairs(None)?.into_iter().find(|it| it.is_sure && !applies_only_to_hang(it));
        Ok(sure.map(|repair| repair.hint(&self.code)))
    }

    fn repairs(&self, crash: Option<&Fault>) -> Result<Vec<Repair>, Halt> {
        self.runner.proceed()?;
        // A dialect may have taken the program over from the language that was chosen.
        if !advice::has_guesses_for(self.pupil.program.language(), &self.code) {
            return Ok(Vec::new());
        }
        let mut repairs = advice::for_failed_run(&self.code, crash);
        if self.code.family == Family::Python {
            repairs.extend(advice::python::repairs(
                self.runner.judge,
                self.language,
                &self.code,
                crash,
            )?);
        }
        Ok(repairs)
    }

    fn one_that_makes_it_right<'r>(
        &mut self,
        repairs: &'r [Repair],
        failure: &Attempt,
    ) -> Result<Option<&'r Repair>, Halt> {
        let (repairs, texts): (Vec<&Repair>, Vec<&str>) =
            repairs.iter().filter_map(|repair| Some((repair, repair.text.as_deref()?))).unzip();
        if !self.runner.compares_answers || texts.is_empty() {
            return Ok(None);
        }
        let mut inputs = vec![failure.input.clone()];
        inputs.extend_from_slice(&self.inputs.examples);
        inputs.extend_from_slice(self.inputs.probes(&mut self.runner, PROBES)?);
        Ok(self.first_right_program(&texts, inputs)?.map(|index| repairs[index]))
    }

    /// The first repair after which the program ends normally, or else crashes on a later line.
    fn one_that_removes_symptom<'r>(
        &mut self,
        repairs: impl Iterator<Item = &'r Repair>,
        failure: &Attempt,
        crash: Option<&Fault>,
    ) -> Result<Option<&'r Repair>, Halt> {
        let mut partial = None;
        for repair in repairs.take(MAX_TRIED_ALONE) {
            let Some(text) = &repair.text else { continue };
            let Some(mended) = self.mended(text, failure)? else { continue };
            if matches!(mended.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
                return Ok(Some(repair));
            }
            let new_crash_line =
                Fault::of_run(&mended.printed(), &self.code).and_then(|fault| fault.line);
            let crash_line = crash
                .and_then(|crash| crash.line)
                .map(|line| line + repair.added_lines(&self.code));
            if crash_line.is_some() && new_crash_line > crash_line {
                partial = partial.or(Some(repair));
            }
        }
        Ok(partial)
    }
}

/// Advice on a loop that changes nothing is right only after a hang: the loop may never be entered.
fn applies_only_to_hang(repair: &Repair) -> bool {
    repair.cures == Symptom::Hang && repair.text.is_none()
}
