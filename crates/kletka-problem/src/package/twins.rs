//! Which tests need only one run between them.

use sha2::{Digest, Sha256};

use crate::{Checker, Combine, Problem};

/// Each key stands for a test's two files so far. This adds all else that can change a result.
pub fn finish_keys(problem: &mut Problem) {
    let has_referee =
        matches!(problem.checker, Checker::Programs(_)) || problem.interactor.is_some();
    let may_score = has_referee && !problem.ignores_checker_points;
    let groups = &problem.groups;
    for test in &mut problem.tests {
        // A checker's points are read against what the test is worth in its group.
        let worth = may_score.then(|| {
            let group = groups.iter().find(|group| group.name == test.group);
            (test.points, group.map(|group| group.rule.combine == Combine::AllOrNothing))
        });
        let settings = format!("{:?}", (&test.args, &test.checker_args, worth));
        let files = test.twin_key.filter(|_| test.files.is_empty());
        test.twin_key = files
            .map(|files| Sha256::new_with_prefix(files).chain_update(settings).finalize().into());
    }
}
