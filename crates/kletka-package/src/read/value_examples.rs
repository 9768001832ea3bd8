//! The right form of each key of `judge.yaml`, to show beside an error.

use kletka_kit::Message;

pub const FILE: &str = "judge.yaml";

/// Shown when a key's value cannot be read.
const EXAMPLES: &[(&str, &str)] = &[
    ("time_limit", "1.5"),
    ("memory_limit", "64"),
    ("input_file", "hall.in"),
    ("output_file", "hall.out"),
    ("samples", "1"),
    ("groups", "{small: {tests: 1-3, points: 40}, large: {tests: 4-, points: 60}}"),
    ("tests", "1-3, 5, 7-"),
    ("points", "12.5"),
    ("each_test", "true"),
    ("parts", "[40, 60]"),
    ("data_file", "numbers.txt"),
    ("data_from_line", "2"),
];

pub fn example_of_key(key: &str) -> Option<Message> {
    let (_, value) = EXAMPLES.iter().find(|(known, _)| *known == key)?;
    Some(Message::new("package-right-form").with("example", format!("{key}: {value}")))
}
