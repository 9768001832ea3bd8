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
        let outcome = check.points.map_or(outcome_of(check.verdict), Outcome::Scored);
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

    /// The same result for a twin of its test.
    pub fn repeated_for(&self, test: &Test) -> Self {
        let (name, group, secret) = (test.name.clone(), test.group.clone(), !test.is_sample());
        Self { result: TestResult { name, group, secret, ..self.result.clone() }, ..*self }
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

pub fn outcome_of(verdict: Verdict) -> Outcome {
    match verdict {
        Verdict::Accepted => Outcome::Accepted,
        Verdict::WrongAnswer => Outcome::WrongAnswer,
        Verdict::TimeLimit => Outcome::TimeLimit,
        Verdict::JudgeError => Outcome::JudgeError,
        Verdict::Skipped => Outcome::Skipped,
        _ => Outcome::RuntimeError,
    }
}

pub fn first_failure(mut verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let has_failed = |verdict: &Verdict| !matches!(verdict, Verdict::Accepted | Verdict::Skipped);
    verdicts.find(has_failed).unwrap_or(Verdict::Accepted)
}
