//! Submissions: storing, reading and rejudging them.

pub(crate) mod answer;
pub(crate) mod failed_test;
pub(crate) mod locate;
pub(crate) mod program;
pub(crate) mod read;
pub(crate) mod rejudge;
mod sender;
mod status;
pub(crate) mod submit;

use kletka_judge::{Report, Source, Verdict};
use kletka_problem::Problem;

pub use program::Program;
pub use read::{Author, SourceFile, Submission, SubmissionEntry, SubmissionList, SubmissionQuery};
pub use status::{ExplanationStatus, Status};
pub use submit::{NewSubmission, Work};

pub const MAX_SOURCE_BYTES: usize = Source::MAX_BYTES;

/// A report with no points and no tests, for a verdict reached without running any.
pub(crate) fn report_without_tests(verdict: Verdict, problem: Option<&Problem>) -> Report {
    Report {
        verdict,
        score: 0.0,
        max_score: problem.map_or(0.0, Problem::max_score),
        language: None,
        problem_version: problem.map(|problem| problem.version.clone()).unwrap_or_default(),
        compile_log: String::new(),
        notes: Vec::new(),
        groups: Vec::new(),
        tests: Vec::new(),
        explanation: None,
        one_byte_letters: false,
    }
}
