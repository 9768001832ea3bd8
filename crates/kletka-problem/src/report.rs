//! What judging found. Reports are stored as JSON, so a field can be added but never changed.

use kletka_kit::{Argument, Message};
use serde::{Deserialize, Serialize};

use crate::{Explanation, Verdict};

const WITH_DETAIL_CODE: &str = "judge-with-detail";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// That of the first failed test in test order.
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    /// `None` for a typed answer.
    pub language: Option<String>,
    pub problem_version: String,
    pub compile_log: String,
    /// Remarks for the pupil, such as that the Turbo Pascal mode was used.
    pub notes: Vec<Message>,
    /// The groups of secret tests.
    pub groups: Vec<GroupScore>,
    pub tests: Vec<TestResult>,
    pub explanation: Option<Explanation>,
    /// Whether the program was run with one byte for a Russian letter, as on Windows.
    #[serde(default)]
    pub one_byte_letters: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupScore {
    pub name: String,
    pub score: f64,
    pub max_score: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    pub name: String,
    pub group: String,
    pub secret: bool,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub memory_kib: u64,
    /// Why it failed. It can quote the input.
    pub message: Option<Message>,
}

impl TestResult {
    /// Hides all but the verdict, time and memory of a secret test. Even its name can be a hint
    /// (`03-single-row`), so it is replaced by the test's position in the report, from 1.
    #[must_use]
    pub fn for_pupil(self, index: usize) -> Self {
        if !self.secret {
            return Self { message: self.message.map(without_staff_detail), ..self };
        }
        Self { name: format!("secret/{}", index + 1), message: None, ..self }
    }
}

impl Report {
    #[must_use]
    pub fn for_pupil(self) -> Self {
        let tests = self.tests.into_iter().enumerate().map(|(index, test)| test.for_pupil(index));
        let notes = self.notes.into_iter().map(without_staff_detail);
        Self { tests: tests.collect(), notes: notes.collect(), ..self }
    }
}

/// Adds what only staff may read: a checker's log can quote its source or the answer.
pub fn with_staff_detail(fault: Message, detail: impl Into<Argument>) -> Message {
    match detail.into() {
        Argument::Text(text) if text.is_empty() => fault,
        detail => Message::new(WITH_DETAIL_CODE).with("fault", fault).with("detail", detail),
    }
}

/// Takes away what [`with_staff_detail`] added.
pub fn without_staff_detail(message: Message) -> Message {
    match message.arguments.get("fault") {
        Some(Argument::Message(fault)) if message.code == WITH_DETAIL_CODE => {
            without_staff_detail(Message::clone(fault))
        }
        _ => message,
    }
}
