//! Proposes a description of a problem's input from its tests.

use kletka_input::Precision;
use kletka_kit::Message;
use kletka_problem::Problem;

/// Infers the description from the tests whose input is at most `max_test_bytes` long.
pub fn propose_description(problem: &Problem, max_test_bytes: usize) -> Result<String, Message> {
    infer_description(problem, max_test_bytes, Precision::Close)
}

pub(crate) fn infer_description(
    problem: &Problem,
    max_test_bytes: usize,
    precision: Precision,
) -> Result<String, Message> {
    let has_input = |test: &&kletka_problem::Test| {
        test.pending.as_ref().is_none_or(|it| it.generation.is_none())
    };
    let mut inputs = Vec::new();
    for test in problem.tests.iter().filter(has_input) {
        let input = test.load()?.input;
        if input.len() <= max_test_bytes {
            inputs.push(String::from_utf8(input).map_err(|_| Message::new("judge-not-described"))?);
        }
    }
    let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
    kletka_input::infer(&inputs, precision).ok_or_else(|| Message::new("judge-not-described"))
}
