//! The built-in course. A problem is a module under `src/units`, a folder in `problems` and a
//! line in the file of its unit.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod built_in;
mod files;
mod units;

use std::sync::{Arc, LazyLock};

use kletka_problem::{Course, CourseProblem, Locale};

pub use built_in::BuiltIn;
pub use units::{UNITS, Unit};

static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
    let problem =
        |built_in: &'static BuiltIn| CourseProblem::new(built_in.slug, || built_in.load());
    let units = UNITS.iter().map(|unit| kletka_problem::Unit {
        slug: unit.slug.to_owned(),
        title: unit.title(),
        lesson: unit.lesson(),
        problems: unit.problems.iter().map(problem).collect(),
    });
    Arc::new(Course { units: units.collect() })
});

/// The course in the form that the other crates take.
pub fn course() -> Arc<Course> {
    COURSE.clone()
}

/// Every problem, in teaching order.
pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    UNITS.iter().flat_map(|unit| unit.problems)
}

pub fn find(slug: &str) -> Option<&'static BuiltIn> {
    all().find(|problem| problem.slug == slug)
}

/// The Fluent files that hold the problems' own messages.
pub fn phrases(locale: Locale) -> Vec<String> {
    let path = |problem: &BuiltIn| format!("{}/messages/{}.ftl", problem.slug, locale.code());
    all().filter_map(|problem| files::problem_text(&path(problem))).collect()
}
