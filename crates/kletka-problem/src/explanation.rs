//! Why a program failed. Stored inside a report; it holds nothing from a secret test.

use kletka_kit::{Message, Picture};
use serde::{Deserialize, Serialize};

use crate::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub counterexample: Option<Counterexample>,
    pub line: Option<Line>,
    pub hints: Vec<Hint>,
    /// What was tried and what that suggests, when no input was found to fail.
    pub search: Option<Message>,
    /// What "Show me where" found, if it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

/// The result of a search for the line that a small edit would mend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// From 1. `None` if no edit made the program right.
    pub line: Option<u32>,
}

impl Location {
    pub fn message(self) -> Message {
        match self.line {
            Some(_) => Message::new("locate-found"),
            None => Message::new("locate-not-found"),
        }
    }
}

/// A small valid input on which the program failed in two separate runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    pub verdict: Verdict,
    pub input: String,
    /// A right answer.
    pub expected: String,
    /// What the program printed, cut short if it is long.
    pub actual: String,
    pub message: Message,
    pub input_picture: Option<Picture>,
    pub expected_picture: Option<Picture>,
    /// With the wrong cells marked.
    pub actual_picture: Option<Picture>,
}

/// The place in the source where it went wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// From 1.
    pub number: u32,
    pub message: Message,
}

/// A named mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The same for every pupil who makes this mistake.
    pub code: String,
    pub message: Message,
    /// The line of the source that it is about, from 1.
    pub line: Option<u32>,
}

impl Hint {
    pub fn new(code: &str, message: Message) -> Self {
        Self { code: code.to_owned(), message, line: None }
    }

    pub fn at(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }
}
