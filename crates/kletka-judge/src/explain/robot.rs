//! What is particular to explaining a failure of Kumir's Robot.
//!
//! The search tries the task's known fields, smallest first, so shrinking has little left to do.

use kletka_problem::{Counterexample, Drawer, RobotTask, draw_walk, read_walk};

use super::runner::Halt;
use super::shrink::BATCH;

/// Gives the index of the first of these inputs on which the program fails as it did before.
type FirstFailing<'a> = &'a mut dyn FnMut(&[&str]) -> Result<Option<usize>, Halt>;

/// Shortens one wall or gap at a time, for as long as the program still fails.
pub(super) fn shrink(
    task: &RobotTask,
    input: &str,
    first_failing: FirstFailing,
) -> Result<(), Halt> {
    let mut failing = task.known_fields().iter().find(|member| member.input == input).cloned();
    while let Some(member) = failing.take() {
        for batch in task.shortened(&member).chunks(BATCH) {
            let inputs: Vec<_> = batch.iter().map(|member| member.input.as_str()).collect();
            if let Some(index) = first_failing(&inputs)? {
                failing = Some(batch[index].clone());
                break;
            }
        }
    }
    Ok(())
}

/// Replaces the pictures of `found`, whose texts may be cut, by those of the whole walks.
pub(super) fn drawn(
    task: &RobotTask,
    expected: &str,
    actual: &str,
    found: Counterexample,
) -> Counterexample {
    let input = &found.input;
    Counterexample {
        input_picture: task.draw_input(input),
        expected_picture: task.draw_output(input, expected),
        actual_picture: draw_walk(input, Some(expected), actual),
        ..found
    }
}

/// The painted cells, the final place if it matters, and any wall that was hit, as text to compare.
/// The order of the commands and their source lines are left out.
pub(super) fn result(input: &str, output: &str) -> Option<String> {
    let (field, walk) = read_walk(input, output)?;
    let place = (field.finish_matters || walk.hit.is_some()).then_some(walk.place);
    Some(format!("{:?} {place:?} {:?}", walk.painted, walk.hit))
}
