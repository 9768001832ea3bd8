//! Judges an example solution to learn what an export needs and its package does not state.

use kletka_problem::{Outcome, Problem, Solution, Standing};

use crate::score::outcome_of;
use crate::{Error, Judge, Options, Verdict};

impl Judge {
    /// `None` if the solution cannot be judged here.
    pub fn standing(
        &self,
        problem: &Problem,
        solution: &Solution,
    ) -> Result<Option<Standing>, Error> {
        let compiled = self.compile_solution(problem, solution)?;
        let report = self.judge_program(problem, &compiled, &Options::default(), drop)?;
        if matches!(report.verdict, Verdict::CompileError | Verdict::JudgeError) {
            return Ok(None);
        }
        let passes = |group: &str| {
            let mut tests = report.tests.iter().filter(|test| test.group == group).peekable();
            tests.peek().is_some() && tests.all(|test| test.verdict == Verdict::Accepted)
        };
        let passes_part = report.score > 0.0 || report.groups.iter().any(|it| passes(&it.name));
        let is_full = report.score >= report.max_score;
        let outcome = if is_full { Outcome::Accepted } else { outcome_of(report.verdict) };
        Ok(Some(Standing { outcome, passes_part }))
    }

    /// Whether a Pascal solution compiles only in Turbo Pascal's mode.
    pub fn is_turbo_pascal(&self, problem: &Problem, solution: &Solution) -> bool {
        let compiled = self.compile_solution(problem, solution);
        compiled.is_ok_and(|it| it.notes.iter().any(|note| note.code == "judge-turbo-pascal"))
    }
}
