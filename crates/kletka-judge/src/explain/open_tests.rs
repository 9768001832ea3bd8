//! The problem's own tests that a counterexample may come from.
//!
//! A test is *open* if showing it gives nothing away: it was generated from the description, or its
//! problem is built in, and so published with all its tests. Shrinking does not hide a test, so one
//! that an author typed or uploaded is never read.

use kletka_problem::{Problem, Test};

use crate::{Report, Verdict};

/// The open tests that gave the verdict, and then those that were skipped. The program may fail
/// one of those too, which helps if the failed test is secret or too long.
pub(super) fn worth_trying<'a>(problem: &'a Problem, report: &Report) -> Vec<&'a Test> {
    // The search tries all the Robot's fields anyway.
    if problem.robot.is_some() {
        return Vec::new();
    }
    let verdicts: &[Verdict] = match report.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError => &[report.verdict, Verdict::Skipped],
        // Compiled-in problems have short but slow tests, where slowness would look like a hang.
        _ if problem.description.is_none() => &[],
        _ => &[report.verdict],
    };
    let is_open = |test: &Test| !test.is_sample() && (test.is_generated || problem.is_built_in());
    let mut tests = Vec::new();
    for &verdict in verdicts {
        for (test, result) in problem.tests.iter().zip(&report.tests) {
            if result.verdict == verdict && is_open(test) {
                tests.push(test);
            }
        }
    }
    tests
}
