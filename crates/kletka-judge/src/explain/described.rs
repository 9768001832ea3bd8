//! Generates inputs for the counterexample search from the problem's input description.

use std::sync::Arc;

use kletka_input::{Description, Hints, Precision, Recipe};
use kletka_problem::{Problem, text};

use super::Code;
use crate::Report;
use crate::describe::infer_description;

/// The description is inferred again for each explanation, so long tests are ignored for speed.
const MAX_STUDIED_TEST_BYTES: usize = 64 << 10;

pub(super) struct Described {
    pub description: Arc<Description>,
    /// The constants of the pupil's program and of the model solution.
    pub hints: Hints,
    /// The first test that the program failed, if it was generated from the description.
    pub failed_test: Option<String>,
}

impl Described {
    pub fn of(problem: &Problem, code: &Code, report: Option<&Report>) -> Option<Self> {
        let model = problem.model_solution()?;
        let description = problem.description.clone().or_else(|| guess(problem))?;
        let mut hints = code.constants();
        let of_model = Code::new(&model.path, &text::decode(&model.source)).constants();
        hints.numbers.extend(of_model.numbers);
        hints.texts.extend(of_model.texts);

        let failed_test = report.and_then(|report| {
            let results = problem.tests.iter().zip(&report.tests);
            let mut failures = results
                .filter(|(test, result)| test.is_generated && result.verdict == report.verdict);
            failures.find_map(|(test, _)| String::from_utf8(test.load().ok()?.input).ok())
        });
        Some(Self { description, hints, failed_test })
    }

    pub fn generate(&self, size: i32, seed: u64) -> Option<String> {
        let input = self
            .description
            .generate(&Recipe::assorted(size.unsigned_abs().into(), seed), &self.hints);
        input.ok().map(|input| self.description.write(&input))
    }
}

/// Infers a description from the tests. It may allow invalid inputs, so this is done only if the
/// problem has a validator, which every generated input must then pass.
fn guess(problem: &Problem) -> Option<Arc<Description>> {
    if problem.input_validators.is_empty() {
        return None;
    }
    let source = infer_description(problem, MAX_STUDIED_TEST_BYTES, Precision::Rough).ok()?;
    Description::parse(&source).ok().map(Arc::new)
}
