//! Advice for one run on the pupil's own input or on an example, with no search for another input.

use std::sync::Arc;
use std::time::Duration;

use kletka_problem::{Explanation, Kind, Problem};

use super::inputs::Inputs;
use super::runner::{Attempt, Halt, Runner, Subject, default_if_out_of_budget};
use super::{CHECKING, Explainer, Occasion, explain_compile_error, reworded_if_no_arrays};
use crate::compile::OTHER_LANGUAGE;
use crate::try_out::{has_reference, like_a_test};
use crate::{Error, Judge, Source, Verdict};

/// The pupil is waiting for the result of the run.
const MAX_WALL_TIME: Duration = Duration::from_secs(20);
const SHORT_TIME_LIMIT: Duration = Duration::from_millis(400);

impl Judge {
    /// Advises on a program that has just got `verdict` on `input`. `None` stands for a run that
    /// ended normally with no answer to compare with; only the source is then checked for slips.
    pub fn advise(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        input: &str,
        verdict: Option<Verdict>,
    ) -> Result<Option<Explanation>, Error> {
        if !problem.explain || matches!(verdict, Some(Verdict::Accepted | Verdict::JudgeError)) {
            return Ok(None);
        }
        let input = like_a_test(input);
        // The run has just compiled this source, so the result is cached.
        let compiled =
            self.compile_for_run(problem, language, source, std::slice::from_ref(&input))?;
        if compiled.notes.iter().any(|note| note.code == OTHER_LANGUAGE) {
            return Ok(None);
        }
        let mut runner = Runner::new(self, problem, compiled.encoding, &|| false);
        runner.budget = CHECKING;
        runner.limit_wall_time(MAX_WALL_TIME);
        let advice = match compiled.program {
            None => explain_compile_error(&runner, language, source, &compiled.log)?,
            Some(_) if problem.interactor.is_some() || problem.robot.is_some() => {
                Explanation::default()
            }
            Some(program) => {
                let input = String::from_utf8_lossy(&input);
                let code = self.language(language)?.code(source.text());
                let mut inputs = Inputs::new(&mut runner, &code, None);
                // An answer problem's solution must not take part, or advice would tell its answer.
                let has_model = problem.kind == Kind::Code && has_reference(problem);
                if !has_model {
                    inputs = inputs.only_examples();
                }
                runner.short_time_limit = Some(SHORT_TIME_LIMIT);
                runner.compares_answers = runner.answers.contains_key(&*input)
                    || has_model && runner.answer(&input)?.is_some();
                let mut explainer = Explainer {
                    runner,
                    language,
                    code,
                    pupil: Subject::new(program),
                    inputs,
                    verdict: verdict.unwrap_or(Verdict::Accepted),
                    occasion: Occasion::Run,
                };
                let advice = default_if_out_of_budget(explainer.advise(&input))?;
                reworded_if_no_arrays(advice, &explainer.code)
            }
        };
        Ok((advice != Explanation::default()).then_some(advice))
    }
}

impl Explainer<'_> {
    fn advise(&mut self, input: &str) -> Result<Explanation, Halt> {
        let failure = match self.verdict {
            Verdict::Accepted => {
                let hints = self.sure_slip()?.into_iter().collect();
                return Ok(Explanation { hints, ..Explanation::default() });
            }
            // Repeating it would keep the pupil waiting for the whole limit again.
            Verdict::TimeLimit => Arc::new(Attempt::without_output(input, Verdict::TimeLimit)),
            _ => self.runner.rerun(&mut self.pupil, input, 1)?.remove(0),
        };
        if failure.verdict != self.verdict {
            return Ok(Explanation::default());
        }
        Ok(self.line_and_hints(&failure)?)
    }
}
