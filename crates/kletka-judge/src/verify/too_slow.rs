//! Checks that a solution which is meant to be too slow misses the limit by the package's margin.
//! One that misses it narrowly would pass on a faster machine.

use std::collections::BTreeSet;

use kletka_kit::Message;
use kletka_problem::{Limits, Problem};

use super::matrix::SolutionRuns;
use crate::run::milliseconds;
use crate::{Error, Judge, Program, Setback, Verdict, test_data};

impl Judge {
    pub(super) fn not_slow_enough(
        &self,
        problem: &Problem,
        runs: &SolutionRuns,
    ) -> Result<Option<Message>, Error> {
        let (Some(bounds), Ok(program), Some(results)) =
            (&runs.solution.time_bounds, &runs.program, runs.results(problem))
        else {
            return Ok(None);
        };
        let cpu_time = problem.limits.cpu_time.mul_f64(problem.time_rule.too_slow_margin);
        for tests in &bounds.overruns {
            let tests_with = |verdict| -> BTreeSet<usize> {
                tests.iter().copied().filter(|&at| results[at].result.verdict == verdict).collect()
            };
            let mut slow = tests_with(Verdict::TimeLimit);
            if slow.is_empty() {
                // It was not too slow at all, which has already been reported.
                continue;
            }
            slow.append(&mut tests_with(Verdict::Skipped));
            if !self.overruns_any(problem, program, &slow, Limits { cpu_time, ..problem.limits })? {
                let fault = Message::new("judge-verify-barely-slow");
                return Ok(Some(fault.with("ms", milliseconds(cpu_time))));
            }
        }
        Ok(None)
    }

    fn overruns_any(
        &self,
        problem: &Problem,
        program: &Program,
        tests: &BTreeSet<usize>,
        limits: Limits,
    ) -> Result<bool, Error> {
        for test in tests.iter().map(|&index| &problem.tests[index]) {
            let Ok(data) = test_data::load(test) else { continue };
            let run_and_check = self.run_on_test(problem, program, test, &data, limits);
            if let Some((_, Some(check))) = Setback::none_if_refused(run_and_check)?
                && check.verdict == Verdict::TimeLimit
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
