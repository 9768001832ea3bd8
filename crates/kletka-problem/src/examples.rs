//! The examples shown with a statement. They are loaded on every page view and any test can be made
//! an example, so their number and size are limited.

use std::io::{self, Read};

use crate::{Asset, Example, Problem, Test};

const MAX_EXAMPLES: usize = 100;
/// The limit on all the inputs and outputs together.
const MAX_TOTAL_BYTES: usize = 256 << 10;

pub struct FittingExamples {
    pub examples: Vec<Example>,
    /// How many examples did not fit.
    pub left_out: usize,
}

impl Problem {
    /// The first of [`Self::examples`], as many as fit in a page.
    pub fn fitting_examples(&self) -> FittingExamples {
        match &self.shown_examples {
            Some(shown) => fitting(shown.len(), shown.iter().cloned()),
            None => {
                let samples = || self.samples().filter(|test| has_input(test));
                fitting(samples().count(), samples().map_while(load_if_short))
            }
        }
    }
}

/// An input that a generator has yet to make cannot be shown.
fn has_input(test: &Test) -> bool {
    test.pending.as_ref().is_none_or(|pending| pending.generation.is_none())
}

fn fitting(count: usize, examples: impl Iterator<Item = Example>) -> FittingExamples {
    let mut bytes = 0;
    let fits = |example: &Example| {
        bytes += example.input.len() + example.output.len();
        bytes <= MAX_TOTAL_BYTES
    };
    let examples: Vec<Example> = examples.take(MAX_EXAMPLES).take_while(fits).collect();
    FittingExamples { left_out: count - examples.len(), examples }
}

/// `None` for a test that cannot fit, which is then not loaded.
fn load_if_short(test: &Test) -> Option<Example> {
    if test.data_files.iter().any(is_long) {
        return None;
    }
    let data = test.load().ok()?;
    let [input, output] = [data.input, data.answer].map(|it| String::from_utf8_lossy(&it).into());
    Some(Example { input, output })
}

fn is_long(file: &Asset) -> bool {
    let Ok(content) = file.open() else { return false };
    let read = io::copy(&mut content.take(MAX_TOTAL_BYTES as u64 + 1), &mut io::sink());
    read.is_ok_and(|bytes| bytes > MAX_TOTAL_BYTES as u64)
}
