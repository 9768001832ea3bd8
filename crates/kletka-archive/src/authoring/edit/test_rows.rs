//! The names of the fields in the form of tests.
//!
//! A test's fields are named after its input and not its position. Positions shift when a test is
//! removed, while a browser that goes Back, or a form that comes back after a conflict, fills the
//! fields in by their names.

use std::collections::HashMap;

use crate::authoring::Fields;

/// Enough of a SHA-256 to tell one problem's tests apart.
const ID_HEX_DIGITS: usize = 16;

/// An id for each test, from the hash of its input. Tests with equal inputs are numbered "1 of 2"
/// and "2 of 2", so that when one is removed, the other does not inherit its id.
pub(super) fn ids(input_hashes: &[&str]) -> Vec<String> {
    let mut totals: HashMap<&str, usize> = HashMap::new();
    let mut numbers = Vec::new();
    for hash in input_hashes {
        let total = totals.entry(hash).or_default();
        *total += 1;
        numbers.push(*total);
    }
    let id = |(hash, number): (&&str, usize)| {
        format!("{hash:.ID_HEX_DIGITS$}-{number}of{}", totals[hash])
    };
    input_hashes.iter().zip(numbers).map(id).collect()
}

pub struct TestFields {
    pub input: String,
    pub answer: String,
    pub removal: String,
}

impl TestFields {
    pub(super) fn of(id: &str) -> Self {
        Self {
            input: format!("input_{id}"),
            answer: format!("answer_{id}"),
            removal: format!("remove_{id}"),
        }
    }

    /// The id of the test whose input or answer a field holds.
    pub(super) fn id_in(field: &str) -> Option<&str> {
        field.strip_prefix("input_").or_else(|| field.strip_prefix("answer_"))
    }
}

/// An empty row of the form, for typing a test.
pub struct NewRow {
    pub input: String,
    pub answer: String,
}

impl NewRow {
    const COUNT: usize = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(|number| {
            let suffix = if number == 1 { String::new() } else { format!("_{number}") };
            Self { input: format!("new_input{suffix}"), answer: format!("new_answer{suffix}") }
        })
    }
}

/// What was typed into a test that somebody else has changed or removed meanwhile.
pub struct UnplacedRow {
    pub input: String,
    pub answer: String,
    /// A check box that adds it as a new test.
    pub addition: String,
}

impl UnplacedRow {
    pub(super) fn at(index: usize) -> Self {
        let [input, answer, addition] =
            ["input", "answer", "add"].map(|part| format!("unplaced_{part}_{}", index + 1));
        Self { input, answer, addition }
    }

    pub fn all_in(fields: &Fields) -> Vec<Self> {
        (0..).map(Self::at).take_while(|row| fields.contains_key(&row.input)).collect()
    }
}

pub struct GroupRow {
    pub name: String,
    pub points: String,
    pub tests: String,
    pub requires: String,
    pub rule: String,
}

impl GroupRow {
    pub(super) fn at(index: usize) -> Self {
        let [name, points, tests, requires, rule] = ["name", "points", "tests", "requires", "rule"]
            .map(|part| format!("group_{part}_{}", index + 1));
        Self { name, points, tests, requires, rule }
    }

    pub fn all_in(fields: &Fields) -> Vec<Self> {
        (0..).map(Self::at).take_while(|row| fields.contains_key(&row.name)).collect()
    }
}
