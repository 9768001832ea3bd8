//! The one model of a problem, and the reading of packages into it. Nothing here runs a program.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod folder;
mod locale;
mod logic;
mod model;
mod package;
pub mod text;
mod variant;

pub use folder::Folder;
pub use locale::{Locale, Localized};
pub use logic::{CheckError, Logic, Native};
pub use model::{
    Editorial, Expectation, Group, Kind, Limits, Mistake, Problem, SAMPLE_GROUP, Solution, Test,
    TestData,
};
pub use package::read_built_in;
pub use variant::Variant;
