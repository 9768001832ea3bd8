//! Generates inputs for the counterexample search from the problem's input description.

use std::sync::Arc;

use kletka_input::{Description, Hints, Precision, Recipe, infer};
use kletka_problem::{Problem, text};

use super::Code;
use crate::describe::infer_description;

/// The description is inferred again for each explanation, so long tests are ignored for speed.
const MAX_STUDIED_TEST_BYTES: usize = 64 << 10;

pub(super) struct Described {
    pub description: Arc<Description>,
    /// The constants of the pupil's program and of the model solution.
    pub hints: Hints,
}

impl Described {
    pub fn of(problem: &Problem, code: &Code) -> Option<Self> {
        let model = problem.model_solution()?;
        let description = problem.description.clone().or_else(|| guess(problem))?;
        let mut hints = code.constants();
        let of_model = Code::new(&model.path, &text::decode(&model.source)).constants();
        hints.numbers.extend(of_model.numbers);
        hints.texts.extend(of_model.texts);
        Some(Self { description, hints })
    }

    /// Describes these inputs well enough to shrink one of them. The result may allow invalid
    /// inputs, so each candidate has to be validated.
    pub fn fitting(inputs: &[&str], code: &Code) -> Option<Self> {
        let description = Description::parse(&infer(inputs, Precision::Rough)?).ok()?;
        Some(Self { description: Arc::new(description), hints: code.constants() })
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
