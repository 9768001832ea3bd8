//! What a test leaves behind, and how tests add up. The rules themselves belong to the problem.

use kletka_kit::Message;
use kletka_problem::{Outcome, Problem, Score, Test};

use crate::{Check, Error, Judge, TestResult, Verdict};

#[derive(Clone)]
pub struct Tested {
    pub result: TestResult,
    /// The same in the terms of scoring.
    pub outcome: Outcome,
}

impl Tested {
    /// With no time or memory.
    pub fn unrun(test: &Test, check: Check) -> Self {
        let outcome = match (check.verdict, check.points) {
            (_, Some(points)) => Outcome::Scored(points),
            (Verdict::Accepted, _) => Outcome::Accepted,
            (Verdict::WrongAnswer, _) => Outcome::WrongAnswer,
            (Verdict::TimeLimit, _) => Outcome::TimeLimit,
            (Verdict::JudgeError, _) => Outcome::JudgeError,
            (Verdict::Skipped, _) => Outcome::Skipped,
            _ => Outcome::RuntimeError,
        };
        let result = TestResult {
            name: test.name.clone(),
            group: test.group.clone(),
            secret: !test.is_sample(),
            verdict: check.verdict,
            cpu_ms: 0,
            memory_kib: 0,
            message: check.message,
        };
        Self { result, outcome }
    }

    pub fn skipped(test: &Test) -> Self {
        Self::unrun(test, Check { verdict: Verdict::Skipped, ..Check::ACCEPTED })
    }
}

impl Judge {
    /// `tests` has an entry for each of the problem's. The inner error is the grader's.
    pub(crate) fn score(
        &self,
        problem: &Problem,
        tests: &[Tested],
    ) -> Result<Result<Score, Message>, Error> {
        let outcomes: Vec<_> = tests.iter().map(|tested| tested.outcome).collect();
        let mut our_failure = None;
        let score = problem.score(&outcomes, &mut |grader, arguments, input| match self.ask(
            problem,
            grader,
            arguments,
            input.as_bytes(),
            None,
        ) {
            Ok(output) => output.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
            Err(error) => Err(our_failure.insert(error).message()),
        });
        our_failure.map_or(Ok(score), Err)
    }
}

pub fn first_failure(mut verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let has_failed = |verdict: &Verdict| !matches!(verdict, Verdict::Accepted | Verdict::Skipped);
    verdicts.find(has_failed).unwrap_or(Verdict::Accepted)
}
