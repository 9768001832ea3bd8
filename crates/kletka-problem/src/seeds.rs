//! A record of chosen tests that is short enough to keep in `judge.yaml`. Making the tests from it
//! takes one run of a solution for each, where choosing them took thousands.

use std::collections::BTreeMap;

use kletka_input::{Decimal, Hints, Seed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seeds {
    /// The constants in the solution's source, which the generator favours. They are recorded so
    /// that editing the solution changes no test.
    #[serde(skip_serializing_if = "String::is_empty")]
    numbers: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    texts: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<Tolerance>,
    /// The seeds of each group's tests, separated by spaces.
    groups: BTreeMap<String, String>,
}

impl Seeds {
    pub fn new(hints: &Hints) -> Self {
        Self { numbers: spaced(&hints.numbers), texts: hints.texts.clone(), ..Self::default() }
    }

    pub fn hints(&self) -> Hints {
        let numbers = self.numbers.split_whitespace().filter_map(Decimal::parse).collect();
        Hints { numbers, texts: self.texts.clone() }
    }

    pub fn set_group(&mut self, group: &str, seeds: &[Seed]) {
        self.groups.insert(group.to_owned(), spaced(seeds));
    }

    /// `None` if the group is not listed, or its list is damaged.
    pub fn of_group(&self, group: &str) -> Option<Vec<Seed>> {
        self.groups.get(group)?.split_whitespace().map(Seed::parse).collect()
    }
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A number is right if its absolute or its relative error is at most 10^-digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tolerance {
    pub absolute_digits: usize,
    pub relative_digits: usize,
}
