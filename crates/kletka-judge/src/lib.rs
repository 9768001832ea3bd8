//! Compiles, runs, checks, scores and explains a program. Knows no database and no one problem.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

pub mod explain;
mod report;

pub use explain::{Counterexample, Explanation, Hint, Line};
pub use report::{GroupScore, Report, TestResult, Verdict};
