//! Compares what an example solution got with what its author expects.

use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::{Conclusion, Diagnostic, Problem, Score, Solution};

use super::matrix::SolutionRuns;
use super::{GroupResult, SolutionResult};
use crate::run::milliseconds;
use crate::score::{Tested, first_failure};
use crate::{Error, Judge, TestResult, Verdict};

/// A solution's row in the table, and what is wrong with it.
pub struct SolutionReview {
    pub row: SolutionResult,
    pub faults: Vec<Diagnostic>,
}

impl Judge {
    pub(super) fn review_solution(
        &self,
        problem: &Problem,
        runs: &SolutionRuns,
        groups: &[String],
    ) -> Result<SolutionReview, Error> {
        let solution = runs.solution;
        let tests = runs.results(problem).unwrap_or_default();
        let mut row = row(solution, &tests, groups);
        let faults = match &runs.program {
            Err(why) if runs.lacks_language => vec![Diagnostic::warning(why.clone())],
            Err(why) => {
                row.verdict = Verdict::CompileError;
                vec![Diagnostic::error(why.clone())]
            }
            // The reason why it was not run has already been reported.
            Ok(_) if tests.is_empty() => Vec::new(),
            Ok(_) => match (self.score(problem, &tests), self.conclude(problem, &tests)) {
                (Ok(score), Ok(conclusion)) => {
                    let mut faults = unmet_expectations(problem, solution, &tests, &score);
                    row.as_expected = !faults.iter().any(Diagnostic::is_error);
                    add_scores(&mut row, &conclusion);
                    faults.extend(unexpected_score_warning(problem, &row, solution, &tests));
                    faults.extend(tight_limit_warning(problem, solution, &tests));
                    faults
                }
                (Err(setback), _) | (_, Err(setback)) => {
                    row.verdict = Verdict::JudgeError;
                    vec![Diagnostic::error(setback.refusal()?)]
                }
            },
        };
        Ok(SolutionReview { row, faults })
    }
}

fn results(tests: &[Tested]) -> impl Iterator<Item = &TestResult> + Clone {
    tests.iter().map(|tested| &tested.result)
}

fn passes(result: &TestResult) -> bool {
    result.verdict == Verdict::Accepted
}

/// A solution's verdicts and times. [`add_scores`] fills in the scores.
fn row(solution: &Solution, tests: &[Tested], groups: &[String]) -> SolutionResult {
    let summary = |group: Option<&String>| {
        let inside = results(tests).filter(|it| group.is_none_or(|name| it.group == *name));
        let run = inside.filter(|result| result.verdict != Verdict::Skipped);
        match run.clone().map(|result| result.cpu_ms).max() {
            Some(cpu_ms) => (first_failure(run.map(|result| result.verdict)), cpu_ms),
            None => (Verdict::Skipped, 0),
        }
    };
    let groups = groups.iter().map(|name| {
        let (verdict, cpu_ms) = summary(Some(name));
        GroupResult { name: name.clone(), verdict, score: 0.0, cpu_ms }
    });
    let (verdict, cpu_ms) = summary(None);
    let path = solution.path.clone();
    SolutionResult {
        path,
        verdict,
        score: 0.0,
        as_expected: false,
        cpu_ms,
        groups: groups.collect(),
    }
}

fn add_scores(row: &mut SolutionResult, conclusion: &Conclusion) {
    // A solution that passed every test stays accepted even below the greatest score. That gets a
    // warning of its own, and must not keep the problem from being published.
    if row.verdict != Verdict::Accepted {
        row.verdict = conclusion.verdict;
    }
    row.score = conclusion.score;
    for group in &conclusion.groups {
        if let Some(cell) = row.groups.iter_mut().find(|cell| cell.name == group.name) {
            cell.score = group.score;
        }
    }
}

fn unmet_expectations(
    problem: &Problem,
    solution: &Solution,
    tests: &[Tested],
    score: &Score,
) -> Vec<Diagnostic> {
    let first_with = |verdict| {
        let result = results(tests).find(|result| result.verdict == verdict)?;
        let message = Message::new("judge-verify-on-test").with("test", &result.name);
        Some(message.with("reason", result.message.clone()?))
    };
    if let Some(why) = first_with(Verdict::JudgeError) {
        return vec![Diagnostic::error(why)];
    }
    let add_test = Message::new("judge-verify-add-test");
    // The remedy names the first failed test. If the author expects an overall verdict and the
    // solution failed, it is the first test that has the overall verdict which the solution got.
    let tests_to_blame = tests.iter().filter(|tested| {
        solution.expected.overall.is_empty()
            || score.verdict == "AC"
            || tested.outcome.verdict() == Some(&score.verdict)
    });
    let remedy = first_with(first_failure(tests_to_blame.map(|tested| tested.result.verdict)));
    let remedy = remedy.unwrap_or_else(|| add_test.clone());
    let outcomes: Vec<_> = tests.iter().map(|tested| tested.outcome).collect();
    // A solution that only has to fail somewhere does so by getting part of a test's points,
    // although the package format calls that test accepted.
    let fails_as_expected = solution.expected.is_any_failure() && !results(tests).all(passes);
    let unmet = solution
        .expected
        .unmet(problem, &outcomes, score)
        .into_iter()
        .filter(|_| !fails_as_expected);
    // Only warn if a test lacks a file: the solution may be meant to fail on that very test.
    let is_unsure =
        !solution.expected.is_accepted() && problem.tests.iter().any(|test| test.is_incomplete);
    let fault = if is_unsure { Diagnostic::warning } else { Diagnostic::error };
    let mut faults: Vec<_> = unmet.map(|why| fault(why).with_remedy(remedy.clone())).collect();
    let judge_messages: Vec<&str> =
        tests.iter().map(|tested| tested.judge_message.as_str()).collect();
    faults
        .extend(solution.expected.unmet_messages(problem, &judge_messages).into_iter().map(fault));

    // A wrong solution must fail a secret test too, since pupils can special-case the examples.
    let mut secret = results(tests).filter(|result| result.secret).peekable();
    if faults.is_empty()
        && secret.peek().is_some()
        && secret.all(passes)
        && !results(tests).all(passes)
    {
        let why = Message::new("judge-verify-only-examples");
        let fault =
            if problem.is_built_in() { Diagnostic::error(why) } else { Diagnostic::warning(why) };
        faults.push(fault.with_remedy(add_test));
    }
    faults
}

/// Warns if a correct solution does not get the maximum score. When the checker awards the points,
/// that maximum may be only our guess.
fn unexpected_score_warning(
    problem: &Problem,
    row: &SolutionResult,
    solution: &Solution,
    tests: &[Tested],
) -> Option<Diagnostic> {
    let is_right = solution.expected.is_accepted() && results(tests).all(passes);
    let differs_from_max = (row.score - problem.max_score()).abs() > 1e-4;
    (is_right && differs_from_max && solution.expected.score.is_none()).then(|| {
        let why = Message::new("judge-verify-not-full-score").with("found", row.score.to_string());
        Diagnostic::warning(why.with("most", problem.max_score().to_string()))
    })
}

fn tight_limit_warning(
    problem: &Problem,
    solution: &Solution,
    tests: &[Tested],
) -> Option<Diagnostic> {
    let needed = results(tests).enumerate().filter(|&(index, _)| solution.must_finish(index));
    let finished = needed.map(|(_, result)| result).filter(|it| it.verdict != Verdict::TimeLimit);
    let slowest = finished.max_by_key(|result| result.cpu_ms)?;
    let (took, limit) = (Duration::from_millis(slowest.cpu_ms), problem.limits.cpu_time);
    let is_tight = took.div_duration_f64(limit) * problem.time_rule.accepted_margin > 1.0;
    is_tight.then(|| {
        let why = Message::new("judge-verify-tight-limit").with("test", &slowest.name);
        let why = why.with("ms", slowest.cpu_ms).with("limit", milliseconds(limit));
        let enough = milliseconds(problem.time_rule.limit(took));
        Diagnostic::warning(why)
            .with_remedy(Message::new("judge-verify-raise-limit").with("ms", enough))
    })
}
