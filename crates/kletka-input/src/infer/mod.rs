//! Proposes a description that fits some tests.
//!
//! [`structure`] finds which number counts which lines. [`draft`] then gives each field the limits
//! that the tests show. The result is a guess: tests do not show all that a statement promises.

mod draft;
mod observed;
mod shape;
mod structure;

use self::shape::TestText;

/// The structure is sought on this many of the shortest tests, and then checked on the others.
const INITIAL_SAMPLE_SIZE: usize = 24;
/// How often a test that does not fit may be added to the sample before the search gives up.
const MAX_CORRECTIONS: usize = 6;

/// How closely a proposed description follows the tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// The limits are those that the tests reach.
    Close,
    /// Limits are powers of ten and alphabets are whole, so that no value of a secret test can be
    /// read off the inputs that are generated from it.
    Rough,
}

/// The text of a description that accepts all of `tests`; `None` if none was found.
pub fn infer(tests: &[&str], precision: Precision) -> Option<String> {
    let mut texts = tests.to_vec();
    texts.sort_by_key(|text| (text.len(), *text));
    texts.dedup();
    let tests: Vec<TestText> = texts.iter().map(|text| TestText::new(text)).collect();
    let mut sample: Vec<&TestText> = tests.iter().take(INITIAL_SAMPLE_SIZE).collect();
    for _ in 0..=MAX_CORRECTIONS {
        let shapes = structure::simplest(&sample)?;
        match tests.iter().find(|test| !shape::covers(&shapes, test)) {
            Some(misfit) => sample.push(misfit),
            None => return draft::describe(&shapes, &tests, &texts, precision),
        }
    }
    None
}
