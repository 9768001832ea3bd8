//! The built-in course. A problem is a module under `src/units`, a folder in `problems` and a
//! line in the file of its unit.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod built_in;
mod files;
mod units;

use kletka_problem::Locale;

pub use built_in::BuiltIn;
pub use units::{UNITS, Unit};

/// Every problem, in teaching order.
pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    UNITS.iter().flat_map(|unit| unit.problems)
}

pub fn find(slug: &str) -> Option<&'static BuiltIn> {
    all().find(|problem| problem.slug == slug)
}

/// The Fluent files that hold the problems' own messages.
pub fn phrases(locale: Locale) -> impl Iterator<Item = String> {
    all().filter_map(move |problem| {
        files::problem_text(&format!("{}/messages/{}.ftl", problem.slug, locale.code()))
    })
}
