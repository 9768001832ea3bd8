//! A course: units in teaching order, each with a lesson and its problems.
//!
//! The binary builds the built-in course and hands it to the crates that need it, so that they do
//! not have to be rebuilt when the content changes.

use std::sync::{Arc, LazyLock};

use kletka_kit::Picture;

use crate::{Localized, Problem};

type ReadProblem = Box<dyn FnOnce() -> Arc<Problem> + Send>;

#[derive(Default)]
pub struct Course {
    pub units: Vec<Unit>,
}

pub struct Unit {
    pub slug: String,
    pub title: Localized<String>,
    /// Markdown, like a statement. Its figures are `![…](figure:SLUG/NAME)`.
    pub lesson: Localized<String>,
    pub problems: Vec<CourseProblem>,
}

/// A problem that is read when it is first needed.
pub struct CourseProblem {
    pub slug: String,
    problem: LazyLock<Arc<Problem>, ReadProblem>,
}

impl Course {
    /// In teaching order.
    pub fn problems(&self) -> impl Iterator<Item = &Arc<Problem>> {
        self.units.iter().flat_map(|unit| &unit.problems).map(CourseProblem::get)
    }

    pub fn find(&self, slug: &str) -> Option<&Arc<Problem>> {
        let mut problems = self.units.iter().flat_map(|unit| &unit.problems);
        problems.find(|problem| problem.slug == slug).map(CourseProblem::get)
    }

    pub fn figure(&self, slug: &str, name: &str) -> Option<Picture> {
        self.find(slug)?.drawer.as_ref()?.figure(name)
    }
}

impl CourseProblem {
    pub fn new(slug: &str, read: impl FnOnce() -> Problem + Send + 'static) -> Self {
        let read: ReadProblem = Box::new(|| Arc::new(read()));
        Self { slug: slug.to_owned(), problem: LazyLock::new(read) }
    }

    pub fn get(&self) -> &Arc<Problem> {
        &self.problem
    }
}
