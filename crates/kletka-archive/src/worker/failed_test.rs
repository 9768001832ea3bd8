//! Runs a submitted program on the test that it failed.

use std::sync::Arc;

use kletka_judge::Verdict;
use kletka_problem::{Problem, SAMPLE_GROUP};

use super::{Attempt, Judging, judge_failure};
use crate::{Error, Result, RunOutcome};

/// Blocks.
pub(super) fn run(judging: &dyn Judging, attempt: Attempt, test_name: &str) -> Result<RunOutcome> {
    let mut problem = Problem::clone(&attempt.problem);
    if let Some(judge) = judging.local().filter(|_| problem.needs_preparing()) {
        judge.prepare(&mut problem).map_err(judge_failure)?;
    }
    let test = problem.tests.iter().find(|test| test.name == test_name).cloned();
    let mut test = test.ok_or_else(|| Error::internal(format!("there is no test {test_name}")))?;
    let input = test.load().map_err(Error::invalid)?.input;
    // Make it an example, since a trial run uses the answer, files and arguments of those.
    test.group = SAMPLE_GROUP.to_owned();
    problem.tests = vec![test];
    let is_interactive = problem.interactor.is_some();
    let attempt = Attempt { problem: Arc::new(problem), ..attempt };
    let mut outcome = judging.run(&attempt, &[String::from_utf8_lossy(&input).into_owned()])?;
    // A trial run starts no interactor, so only the input is worth showing.
    for case in outcome.cases.iter_mut().filter(|_| is_interactive) {
        (case.verdict, case.message) = (Verdict::Skipped, None);
        case.output.clear();
        case.stderr.clear();
    }
    Ok(outcome)
}
