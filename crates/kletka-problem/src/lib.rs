//! The model: a problem, a course, a report and how tests are scored. Nothing here runs a program
//! or knows a package format.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod checker;
mod conclusion;
mod course;
mod described;
mod diagnostic;
mod examples;
mod explanation;
mod folder;
mod locale;
mod model;
mod native;
mod parts;
mod placeholders;
mod program;
mod report;
mod robot;
mod scoring;
mod seeds;
mod solution;
mod syntax;
mod test;
mod test_encoding;
pub mod text;
mod trace;
mod typed_answer;
mod variant;
mod verdict;

pub use checker::{Checker, Flags, RefereeRun, Ruling, ScoreFiles, Stock};
pub use conclusion::Conclusion;
pub use course::{Course, Library, Summary, Unit};
pub use described::{InlineInput, TestChoice, TestLabel, TestPlan, draw_words};
pub use diagnostic::{Diagnostic, Severity};
pub use examples::FittingExamples;
pub use explanation::{Counterexample, Explanation, Hint, Line, Location};
pub use folder::{FILE_AWAY, Folder, MemoryFolder, sha256_of, unreadable};
pub use locale::{Locale, Localized};
pub use model::{
    Editorial, Example, Group, Kind, Limits, Origin, Problem, SAMPLE_GROUP, SECRET_GROUP,
    StatedLimits, TimeRule, UNGROUPED,
};
pub use native::{Logic, logic_of};
pub use parts::{
    CheckError, Drawer, Generator, InputFormat, InputGenerator, Model, OutputChecker, Solver,
};
pub use placeholders::with_placeholder_names;
pub use program::{Asset, Build, File, Include, Program, Protocol, Referee, language_of};
pub use report::{GroupScore, Report, TestResult, with_staff_detail, without_staff_detail};
pub use robot::{
    BuiltInRobotModel, ROBOT_LANGUAGE, RobotTask, draw_small_field, draw_walk, read_field,
    read_walk,
};
pub use scoring::{Combine, Outcome, Passes, Rule, RunGrader, Score, Tree, rounded};
pub use seeds::{Seeds, Tolerance};
pub use solution::{Expectation, Mistake, Scope, Solution, Standing, TimeBounds};
pub use syntax::{Code, Family, Lexeme, LexemeKind, Syntax};
pub use test::{Generation, PendingTestData, Test, TestData, ValidatorTest};
pub use test_encoding::{Survey, TestEncoding, TestFiles};
pub use trace::{Change, RobotStep, Snapshot, Step, Trace, Value};
pub use typed_answer::PartRuling;
pub use variant::{DataFile, MAX_VARIANT_BYTES, Variant};
pub use verdict::Verdict;
