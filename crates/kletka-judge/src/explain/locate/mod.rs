//! "Show me where": finds the line that is one small edit away from making a program right.
//!
//! The edit itself is never told, so that the pupil still has to understand the mistake.

mod edits;

use std::time::Duration;

use kletka_problem::{Location, Problem};

use super::runner::{Budget, Halt, Runner, default_if_out_of_budget};
use super::search::{SMALL_INPUT_ROUNDS, SMALL_SEED_SERIES};
use super::{Explainer, encoding_of};
use crate::{Error, Judge, Report, Setback, Source, advice};

const LOCATE_BUDGET: Budget = Budget { runs: 6000, cpu_time: Duration::from_secs(30) };

impl Judge {
    /// `report` is one that [`Self::explain`] has worked on. If it has no counterexample, no line is
    /// found.
    ///
    /// `should_stop` is called between runs, as in [`Self::explain`].
    pub fn locate(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        report: &Report,
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Location, Error> {
        let counterexample = report.explanation.as_ref().and_then(|it| it.counterexample.as_ref());
        let problem = Setback::none_if_refused(self.prepared(problem))?;
        let is_short = source.text().len() <= advice::MAX_SOURCE_BYTES;
        let (Some(counterexample), Some(problem), true) = (counterexample, problem, is_short)
        else {
            return Ok(Location::default());
        };
        let mut runner = Runner::new(self, &problem, encoding_of(report), should_stop);
        runner.budget = LOCATE_BUDGET;
        let line = Explainer::of_report(runner, language, source, report).and_then(|explainer| {
            explainer.map_or(Ok(None), |mut it| it.line_to_change(&counterexample.input))
        });
        Ok(Location { line: default_if_out_of_budget(line)? })
    }
}

impl Explainer<'_> {
    fn line_to_change(&mut self, counterexample: &str) -> Result<Option<u32>, Halt> {
        let mut inputs = vec![counterexample.to_owned()];
        inputs.extend_from_slice(&self.inputs.examples);
        for (size, count) in SMALL_INPUT_ROUNDS {
            let cases = self.inputs.round(&mut self.runner, size, SMALL_SEED_SERIES, count)?;
            inputs.extend(cases.into_iter().map(|case| case.input));
        }
        let edits = edits::small_edits(&self.code);
        let texts: Vec<&str> = edits.iter().map(|edit| edit.text.as_str()).collect();
        Ok(self.first_right_program(&texts, inputs)?.map(|index| edits[index].line))
    }
}
