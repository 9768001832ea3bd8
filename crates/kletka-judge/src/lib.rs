//! Compiles, runs, checks, scores and explains a program. Uses no database, and has no code for
//! any particular problem.
//!
//! A [`Language`] is data. Its *toolchain* is the compiler found for it on this machine, checked
//! by a self-test. The [`Judge`] turns a [`Source`] into a [`Program`], runs that on each test in
//! a reusable sandbox (a *slot*), and sums up in a [`Report`].
//!
//! Three kinds of failure never mix. The pupil's is a verdict, the author's is a `JE` report or a
//! [`Diagnostic`], and ours is an [`Error`]. Work that can end in either of the last two fails with
//! a [`Setback`].
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod advice;
mod agenda;
mod attempts;
mod availability;
mod cache;
mod check;
mod choose;
mod compile;
mod data_files;
mod describe;
mod diagnose;
mod distribution;
mod encoding_choice;
mod error;
pub mod explain;
mod faults;
mod headers;
mod includes;
mod inherited;
mod instrument;
mod interference;
mod invisible;
mod judge;
mod judging;
mod jury;
mod language;
mod letters;
mod lone_run;
mod machine;
mod omitted_names;
mod outcome;
mod oversized;
mod parallel;
mod pool;
mod prepare;
mod program;
mod quick_syntax_check;
mod recent;
mod run;
mod score;
mod source;
mod sources;
mod test_data;
mod toolchain;
mod trace;
mod try_out;
mod variants;
mod verify;

pub use check::Check;
pub use describe::propose_description;
pub use diagnose::{Diagnosis, LanguageStatus};
pub use error::{Error, Setback};
pub use explain::drawn_counterexample;
pub use faults::without_crash_report;
pub use judge::{Judge, Settings, default_slots};
pub use judging::{Options, Progress};
pub use kletka_problem::{
    Code, Counterexample, Diagnostic, Explanation, Family, GroupScore, Hint, Line, Location,
    Report, TestResult, Verdict,
};
pub use kletka_sandbox::{Ending, Level, keep_heaps_small};
pub use language::support::FOR_PASCAL_CHECKERS;
pub use language::{Build, Language, Languages};
pub use lone_run::LoneRun;
pub use program::{Compiled, Program};
pub use run::{Execution, Failure};
pub use source::Source;
pub use test_data::tests_sha256;
pub use trace::PlainRun;
pub use try_out::{Trial, TryOut};
pub use verify::{GroupResult, SolutionResult, Verification, VerifyProgress};
