//! Test results and their total score. The scoring rules themselves belong to the problem.

use kletka_kit::Message;
use kletka_problem::{Checker, Conclusion, Outcome, Problem, RunGrader, Score, Test};

use crate::{Check, Error, Judge, Setback, TestResult, Verdict, cache};

const CACHE_SECTION: &str = "jury-points";

#[derive(Clone)]
pub struct Tested {
    pub result: TestResult,
    /// The same result, in the form that scoring uses.
    pub outcome: Outcome,
    /// See [`Check::judge_message`].
    pub judge_message: String,
}

impl Tested {
    /// A result with zero time and memory.
    pub fn from_check(test: &Test, check: Check) -> Self {
        let outcome = match (check.verdict, check.points) {
            (Verdict::Accepted, Some(points)) => Outcome::Scored(points),
            (_, Some(points)) => Outcome::Partial(points),
            (verdict, None) => outcome_of(verdict),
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
        Self { result, outcome, judge_message: check.judge_message }
    }

    /// The same result for another test with identical data, which therefore need not be run.
    pub fn repeated_for(&self, test: &Test) -> Self {
        let (name, group, secret) = (test.name.clone(), test.group.clone(), !test.is_sample());
        Self { result: TestResult { name, group, secret, ..self.result.clone() }, ..self.clone() }
    }

    pub fn skipped(test: &Test) -> Self {
        Self::from_check(test, Check { verdict: Verdict::Skipped, ..Check::ACCEPTED })
    }
}

impl Judge {
    /// The score by the package's own rules. `tests` has an entry for each test of the problem.
    /// [`Setback::Refused`] means that the grader, the package's own scoring program, failed.
    pub(crate) fn score(&self, problem: &Problem, tests: &[Tested]) -> Result<Score, Setback> {
        let outcomes: Vec<_> = tests.iter().map(|tested| tested.outcome).collect();
        self.with_grader(problem, |grader| problem.score(&outcomes, grader))
    }

    /// The verdict and the score of a submission. [`Setback::Refused`] means that the package's
    /// own scoring program failed.
    pub(crate) fn conclude(
        &self,
        problem: &Problem,
        tests: &[Tested],
    ) -> Result<Conclusion, Setback> {
        let results: Vec<_> = tests.iter().map(|it| (it.result.verdict, it.outcome)).collect();
        let jury_outcomes = self.jury_outcomes(problem)?;
        self.with_grader(problem, |grader| {
            problem.conclude(&results, jury_outcomes.as_deref(), grader)
        })
    }

    fn with_grader<T>(
        &self,
        problem: &Problem,
        scoring: impl FnOnce(&mut RunGrader) -> Result<T, Message>,
    ) -> Result<T, Setback> {
        let mut our_failure = None;
        let scored = scoring(&mut |grader, arguments, input| match self.run_jury_program(
            problem,
            grader,
            arguments,
            input.as_bytes(),
            None,
        ) {
            Ok(output) => Ok(String::from_utf8_lossy(&output).into_owned()),
            Err(Setback::Refused(why)) => Err(why),
            Err(Setback::Failed(error)) => Err(our_failure.insert(error).message()),
        });
        match our_failure {
            Some(error) => Err(Setback::Failed(error)),
            None => scored.map_err(Setback::Refused),
        }
    }

    /// The points that the jury's own answers earn on each test, if the package does not state
    /// them. Also `None` if the checker rejects those answers: they may be only hints for it.
    fn jury_outcomes(&self, problem: &Problem) -> Result<Option<Vec<Outcome>>, Error> {
        if !problem.has_unstated_points() {
            return Ok(None);
        }
        // One part for each test: its points, or nothing if it was simply accepted.
        let outcome = |part: &Vec<u8>| match part[..].try_into() {
            Ok(points) => Outcome::Scored(f64::from_le_bytes(points)),
            Err(_) => Outcome::Accepted,
        };
        let key = cache::key([env!("CARGO_PKG_VERSION"), &problem.version]);
        if let Some(parts) = self.cache.read(CACHE_SECTION, &key) {
            return Ok(Some(parts.iter().map(outcome).collect()));
        }
        let mut parts = Vec::new();
        for test in &problem.tests {
            // Only a test whose points are unstated (infinite) and count in the score is checked.
            if test.points.is_finite() || !problem.counts_for_score(test) {
                parts.push(Vec::new());
                continue;
            }
            if problem.checker == Checker::Programs(Vec::new()) {
                // Only the interactor gives points, and there is no jury's output to score.
                return Ok(None);
            }
            let data = match self.load_cached(problem, test) {
                Ok(data) => data,
                Err(why) => return Error::error_if_file_unavailable(why).map(|_| None),
            };
            let check = self.check_test(problem, test, &data.input, &data.answer, &data.answer)?;
            if check.verdict != Verdict::Accepted {
                return Ok(None);
            }
            parts.push(check.points.map(|points| points.to_le_bytes().into()).unwrap_or_default());
        }
        self.cache.write(CACHE_SECTION, &key, &parts.iter().map(Vec::as_slice).collect::<Vec<_>>());
        Ok(Some(parts.iter().map(outcome).collect()))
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
