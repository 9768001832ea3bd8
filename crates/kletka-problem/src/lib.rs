//! The one model of a problem, and the reading of packages into it. Nothing here runs a program.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod checker;
mod diagnostic;
mod export;
mod folder;
mod locale;
mod logic;
mod model;
mod package;
mod program;
mod scoring;
mod solution;
mod test;
mod test_encoding;
mod tex;
pub mod text;
mod variant;

pub use checker::{Checker, RefereeRun, Ruling, Stock};
pub use diagnostic::{Diagnostic, Severity};
pub use export::{Export, Standing, uuid_from};
pub use folder::{
    FILE_AWAY, Folder, MAX_FILE_BYTES, MAX_PACKAGE_BYTES, MAX_PACKAGE_DEPTH, MAX_PACKAGE_FILES,
    MemoryFolder, Overlay, open_folder,
};
pub use locale::{Locale, Localized};
pub use logic::{CheckError, Logic, Native};
pub use model::{
    Editorial, Example, Group, Kind, Limits, Problem, SAMPLE_GROUP, SECRET_GROUP, TimeRule,
};
pub use package::{Format, Package, find_packages, open, read_built_in, slug_from};
pub use program::{Asset, Build, File, Include, Program, Protocol, Referee, language_of};
pub use scoring::{Combine, Outcome, Passes, Rule, RunGrader, Score, Tree, is_partial};
pub use solution::{Expectation, Mistake, Scope, Solution};
pub use test::{Generation, Pending, Test, TestData};
pub use test_encoding::TestEncoding;
pub use variant::Variant;
