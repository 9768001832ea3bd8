//! What a problem is, whichever format it came from.

use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use serde::{Deserialize, Serialize};

use crate::{Localized, Logic};

/// The group of the examples. It earns nothing, and its tests are not secret.
pub const SAMPLE_GROUP: &str = "sample";

#[derive(Clone)]
pub struct Problem {
    pub slug: String,
    /// A hash of all that decides a verdict.
    pub version: String,
    pub kind: Kind,
    pub number: Option<u32>,
    /// The starting value, on Codeforces' scale.
    pub rating: Option<u32>,
    pub tags: Vec<String>,
    pub title: Localized<String>,
    /// Other titles that people search for.
    pub aliases: Vec<String>,
    /// Where the problem came from, in words.
    pub origin: Localized<String>,
    /// Markdown with dollar maths. The examples go at `{{nextsample}}` and
    /// `{{remainingsamples}}`, or else at the end; `![…](figure:NAME)` is a [`Logic::figure`].
    pub statement: Localized<String>,
    pub editorial: Localized<Editorial>,
    pub limits: Limits,
    /// Names that are accepted besides the standard streams, `input.txt` and `output.txt`.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// In judging order; a group comes after those that it requires.
    pub groups: Vec<Group>,
    /// In judging order.
    pub tests: Vec<Test>,
    /// What the secret tests must hash to, where they are generated.
    pub tests_sha256: Option<String>,
    pub solutions: Vec<Solution>,
    /// Whether a failed program gets an explanation.
    pub explain: bool,
    /// The size that an answer problem's variants are generated at.
    pub variant_size: Option<i32>,
    pub logic: Option<&'static dyn Logic>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The pupil sends a program.
    #[default]
    Code,
    /// The pupil works by hand and types the answer.
    Answer,
}

/// Markdown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Editorial {
    pub hints: Vec<String>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub cpu_time: Duration,
    pub memory: ByteSize,
    pub output: ByteSize,
}

/// Tests that earn their points all together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    pub max_score: f64,
    /// Unless all of these pass, this group is skipped and earns nothing.
    pub requires: Vec<String>,
}

#[derive(Clone)]
pub struct Test {
    /// `sample/1`, `secret/two-cities/03-corners`.
    pub name: String,
    pub group: String,
    load: Arc<dyn Fn() -> Result<TestData, Message> + Send + Sync>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestData {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// A program that comes with the problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// Below `submissions/`: `accepted/solution.pas`.
    pub path: String,
    pub source: Vec<u8>,
    pub expected: Expectation,
    pub mistake: Option<Mistake>,
}

/// What judging every test must give for a [`Solution`].
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// Every test gets one of these verdicts: `AC`, `WA`, `TLE` or `RTE` (any other failure).
    pub permitted: Vec<String>,
    /// Some test gets one of these.
    pub required: Vec<String>,
    /// The least and the greatest score.
    pub score: Option<(f64, f64)>,
}

/// What to tell a pupil whose program behaves like a wrong [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Mistake {
    pub code: String,
    #[serde(flatten)]
    pub text: Localized<String>,
}

impl Problem {
    pub fn samples(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(|test| test.is_sample())
    }

    pub fn max_score(&self) -> f64 {
        self.groups.iter().map(|group| group.max_score).sum()
    }

    /// The programs that the editorial shows.
    pub fn editorial_solutions(&self) -> impl Iterator<Item = &Solution> {
        self.solutions.iter().filter(|solution| solution.path.starts_with("accepted/solution."))
    }
}

impl Test {
    pub fn new(
        name: String,
        group: String,
        load: impl Fn() -> Result<TestData, Message> + Send + Sync + 'static,
    ) -> Self {
        Self { name, group, load: Arc::new(load) }
    }

    pub fn is_sample(&self) -> bool {
        self.group == SAMPLE_GROUP
    }

    /// Reads or generates the data anew: tests are too big to keep. An error is the author's.
    pub fn load(&self) -> Result<TestData, Message> {
        (self.load)()
    }
}
