//! The one model of a problem, and the reading of packages into it. Nothing here runs a program.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod checker;
mod conclusion;
mod course;
mod described;
mod diagnostic;
mod examples;
mod explanation;
mod export;
mod folder;
mod locale;
mod model;
mod native;
mod package;
mod parts;
mod program;
mod report;
mod scoring;
mod solution;
mod test;
mod test_encoding;
mod tex;
pub mod text;
mod variant;

pub use checker::{Checker, RefereeRun, Ruling, ScoreFiles, Stock};
pub use conclusion::Conclusion;
pub use course::{Course, CourseProblem, Unit};
pub use described::{TestChoice, TestLabel, TestPlan, Tolerance, TypedInput, draw_words};
pub use diagnostic::{Diagnostic, Severity};
pub use examples::FittingExamples;
pub use explanation::{Counterexample, Explanation, Hint, Line};
pub use export::{Export, Standing, uuid_from};
pub use folder::{
    FILE_AWAY, Folder, MAX_FILE_BYTES, MAX_PACKAGE_BYTES, MAX_PACKAGE_DEPTH, MAX_PACKAGE_FILES,
    MemoryFolder, Overlay, open_folder,
};
pub use locale::{Locale, Localized};
pub use model::{
    Editorial, Example, Group, Kind, Limits, Origin, Problem, SAMPLE_GROUP, SECRET_GROUP,
    StatedLimits, TimeRule, UNGROUPED,
};
pub use native::{Logic, logic_of};
pub use package::{Format, Interpretation, Package, find_packages, open, read_built_in, slug_from};
pub use parts::{
    CheckError, Drawer, Generator, InputFormat, InputGenerator, Model, OutputChecker, Solver,
};
pub use program::{Asset, Build, File, Include, Program, Protocol, Referee, language_of};
pub use report::{GroupScore, Report, TestResult, Verdict, with_detail, without_detail};
pub use scoring::{Combine, Outcome, Passes, Rule, RunGrader, Score, Tree};
pub use solution::{Expectation, Mistake, Scope, Solution, TimeBounds};
pub use test::{Generation, Pending, Test, TestData, ValidatorTest};
pub use test_encoding::TestEncoding;
pub use variant::Variant;
