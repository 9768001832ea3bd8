//! The one model of a problem, and the reading of packages into it. Nothing here runs a program.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod checker;
mod diagnostic;
mod folder;
mod locale;
mod logic;
mod model;
mod package;
mod program;
mod scoring;
mod solution;
mod test;
pub mod text;
mod variant;

pub use checker::{Checker, RefereeRun, Ruling, Stock};
pub use diagnostic::{Diagnostic, Severity};
pub use folder::Folder;
pub use locale::{Locale, Localized};
pub use logic::{CheckError, Logic, Native};
pub use model::{Editorial, Example, Group, Kind, Limits, Problem, SAMPLE_GROUP, TimeRule};
pub use package::read_built_in;
pub use program::{Asset, Build, File, Include, Program, Protocol, Referee, language_of};
pub use scoring::{Combine, Outcome, Passes, Rule, RunGrader, Score, Tree};
pub use solution::{Expectation, Mistake, Scope, Solution};
pub use test::{Generation, Pending, Test, TestData};
pub use variant::Variant;
