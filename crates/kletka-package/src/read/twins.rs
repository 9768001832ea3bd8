//! Finds twins: tests that always give the same result, so that one run serves them all.

use kletka_problem::{Checker, Combine, Problem, Protocol};
use sha2::{Digest, Sha256};

/// Tests with the same `twin_key` are twins. Until this call a key covers only the test's input and
/// answer; this adds everything else that affects a result.
pub fn finish_keys(problem: &mut Problem) {
    let has_referee =
        matches!(problem.checker, Checker::Programs(_)) || problem.interactor.is_some();
    let may_score = has_referee && !problem.ignores_checker_points;
    let checkers = match &problem.checker {
        Checker::Programs(checkers) => &checkers[..],
        _ => &[],
    };
    let has_testlib =
        checkers.iter().chain(&problem.interactor).any(|it| it.protocol != Protocol::Kattis);
    let groups = &problem.groups;
    for test in &mut problem.tests {
        // The ruling on a checker's points depends on what the test is worth in its group.
        let worth = may_score.then(|| {
            let group = groups.iter().find(|group| group.name == test.group);
            let is_all_or_nothing = group.map(|group| group.rule.combine == Combine::AllOrNothing);
            let for_testlib = group.filter(|_| has_testlib).map(|group| {
                let is_unstated = test.points.is_infinite() || test.points == 0.0;
                (is_unstated && group.max_score > 0.0).then_some(&group.name)
            });
            (test.points, test.default_points, is_all_or_nothing, for_testlib)
        });
        let settings = format!("{:?}", (&test.args, &test.checker_args, worth));
        let files = test.twin_key.filter(|_| test.files.is_empty());
        test.twin_key = files
            .map(|files| Sha256::new_with_prefix(files).chain_update(settings).finalize().into());
    }
}
