//! Whole problems, read when they are first needed.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use kletka_problem::Problem;

use super::Item;
use crate::{Archive, Error, ErrorKind, Result};

static BUILT_IN: LazyLock<HashMap<&str, Arc<Problem>>> = LazyLock::new(|| {
    kletka_course::all().map(|problem| (problem.slug, Arc::new(problem.load()))).collect()
});

#[derive(Default)]
pub(crate) struct Shelf;

impl Shelf {
    pub fn built_in(slug: &str) -> Option<&'static Arc<Problem>> {
        BUILT_IN.get(slug)
    }

    /// A worker takes a built-in problem only if the catalogue names one of these.
    pub fn built_in_versions() -> impl Iterator<Item = &'static str> {
        BUILT_IN.values().map(|problem| problem.version.as_str())
    }
}

impl Archive {
    pub(crate) async fn load(&self, item: &Item) -> Result<Arc<Problem>> {
        // A server of another release on the same database may list a problem that this one lacks.
        let problem = Shelf::built_in(&item.details.slug).cloned();
        problem.ok_or_else(|| Error::of(ErrorKind::Unavailable, "archive-other-release"))
    }
}
