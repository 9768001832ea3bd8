//! Retries a solution that missed its expected verdict by hitting a limit, under the more lenient
//! conditions of the tools that the package was made with.

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Outcome, Problem};

use super::matrix::{Matrix, SolutionRuns};
use super::solutions::SolutionReview;
use crate::run::milliseconds;
use crate::{Error, Judge, Verdict};

impl Judge {
    /// Returns `first`, unless a retry meets the expectation. That result is returned with a
    /// warning.
    pub(super) fn with_second_try(
        &self,
        problem: &Problem,
        runs: &SolutionRuns,
        first: SolutionReview,
    ) -> Result<SolutionReview, Error> {
        let Ok(program) = &runs.program else { return Ok(first) };
        if first.row.as_expected || problem.is_built_in() {
            return Ok(first);
        }
        let groups: Vec<String> = first.row.groups.iter().map(|it| it.name.clone()).collect();
        // Other tools have no output limit, so such a run times out or is rejected by the checker.
        for outcome in [Outcome::TimeLimit, Outcome::WrongAnswer] {
            if runs.count_output_limit_as(outcome) {
                let mut second = self.review_solution(problem, runs, &groups)?;
                if second.row.as_expected {
                    second.faults.push(Diagnostic::warning(Message::new("package-floods")));
                    return Ok(second);
                }
            }
        }
        if first.row.groups.iter().all(|it| it.verdict != Verdict::TimeLimit) {
            return Ok(first);
        }
        let expected = &runs.solution.expected;
        // The legacy format leaves a margin in which a wrong solution may get either verdict.
        let has_margin = !expected.overall.is_empty() && !expected.is_accepted();
        let recompiled = self.start_runs(problem, runs.solution, true)?;
        let switched_to_pypy =
            recompiled.program.as_ref().is_ok_and(|it| it.language().id != program.language().id);
        let mut lenient = problem.clone();
        let warning = if switched_to_pypy {
            Message::new("package-needs-pypy")
        } else if has_margin {
            let limit = problem.limits.cpu_time.mul_f64(problem.time_rule.too_slow_margin);
            lenient.limits.cpu_time = limit;
            Message::new("package-needs-more-time").with("ms", milliseconds(limit))
        } else {
            return Ok(first);
        };
        let matrix = Matrix {
            problem: &lenient,
            solution_runs: &[&recompiled],
            inspects: false,
            checks: true,
        };
        self.run_matrix(&matrix, &mut || ())?;
        let mut second = self.review_solution(&lenient, &recompiled, &groups)?;
        second.faults.push(Diagnostic::warning(warning));
        Ok(if second.row.as_expected { second } else { first })
    }
}
