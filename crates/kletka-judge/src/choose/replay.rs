//! Regenerates a problem's tests from its recorded seeds, and checks them against their hash.

use kletka_problem::{
    Checker, Problem, SAMPLE_GROUP, Seeds, Solution, Stock, TestLabel, TestPlan, Tolerance,
};
use sha2::{Digest, Sha256};

use super::{Candidate, Chooser, Chosen, Stop, labelled};
use crate::{Judge, parallel};

/// Languages by how soon they answer a hundred tests, compiling included.
const QUICKEST_FIRST: [&str; 4] = ["pascal", "c", "cpp", "python"];

impl Judge {
    /// Tries each right solution, since a school may lack a compiler. `None` if none gives the
    /// recorded tests.
    pub(super) fn replay(
        &self,
        problem: &Problem,
        plan: &TestPlan,
        seeds: &Seeds,
    ) -> Result<Option<Chosen>, Stop> {
        let mut solutions: Vec<&Solution> = self.runnable_solutions(problem).collect();
        // A teacher may have mended the named solution and left the others as they were.
        solutions.retain(|it| problem.is_built_in() || problem.model_path() == Some(&it.path));
        solutions.sort_by_key(|solution| {
            let rank = QUICKEST_FIRST.iter().position(|&id| Some(id) == solution.language_id());
            rank.unwrap_or(usize::MAX)
        });
        for solution in solutions {
            let tests = Chooser::new(self, problem, solution, seeds.hints())
                .and_then(|chooser| chooser.listed_tests(plan, seeds));
            match tests {
                Ok(Some(tests)) => {
                    let chosen = Chosen::new(problem, plan, tests, seeds.clone());
                    if chosen.choice.sha256 == problem.tests_sha256 {
                        return Ok(Some(chosen));
                    }
                }
                Ok(None) => break,
                Err(Stop::Fault(_)) => {}
                Err(failure @ Stop::Failed(_)) => return Err(failure),
            }
        }
        Ok(None)
    }

    /// The model solution, or for a built-in problem another right one if its language is missing.
    pub(crate) fn runnable_model<'a>(&self, problem: &'a Problem) -> Option<&'a Solution> {
        let model = problem.model_solution()?;
        if problem.is_built_in() && self.toolchain_of_solution(model).is_err() {
            return self.runnable_solutions(problem).next().or(Some(model));
        }
        Some(model)
    }

    /// The right solutions whose languages work on this machine.
    pub(super) fn runnable_solutions<'a>(
        &self,
        problem: &'a Problem,
    ) -> impl Iterator<Item = &'a Solution> {
        let right = problem.solutions.iter().filter(|solution| solution.expected.is_accepted());
        right.filter(|solution| self.toolchain_of_solution(solution).is_ok())
    }
}

impl Chooser<'_> {
    /// `None` if the seeds do not fit the description.
    fn listed_tests(
        &self,
        plan: &TestPlan,
        seeds: &Seeds,
    ) -> Result<Option<Vec<(TestLabel, Candidate)>>, Stop> {
        let examples = self.problem.description.as_deref().filter(|_| plan.needs_examples);
        let groups = plan.groups.iter().map(|(group, description)| (group.as_str(), description));
        let mut tests = self.typed_tests(plan)?;
        for (group, description) in examples.map(|it| (SAMPLE_GROUP, it)).into_iter().chain(groups)
        {
            let Some(seeds) = seeds.of_group(group) else { return Ok(None) };
            let inputs =
                parallel::map(self.judge.slots(), &seeds, |&seed| self.input(description, seed));
            let Some(inputs) = inputs.into_iter().collect() else { return Ok(None) };
            tests.extend(labelled(group, self.answer_all(inputs)?));
        }
        tests.extend(self.shaped_tests(plan)?);
        Ok(Some(tests))
    }
}

/// The hash of the tests. It covers their answers only if all right solutions print the same words.
pub(super) fn sha256(
    problem: &Problem,
    tests: &[(TestLabel, Candidate)],
    tolerance: Option<Tolerance>,
) -> String {
    let has_one_answer = tolerance.is_none()
        && matches!(
            problem.checker,
            Checker::Stock(Stock::Words | Stock::WordsByLine | Stock::Lines)
        );
    let mut hash = Sha256::new();
    for (label, test) in tests {
        hash.update(Sha256::digest(label.full_name()));
        hash.update(Sha256::digest(&test.input));
        if has_one_answer {
            let words = test.answer.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            hash.update(Sha256::digest(words.collect::<Vec<_>>().join(&b' ')));
        }
    }
    hex::encode(hash.finalize())
}
