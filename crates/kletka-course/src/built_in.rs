//! One problem of the course.

use std::sync::Arc;

use kletka_problem::{Folder, Logic, Problem};

use crate::files::ProblemFolder;

pub struct BuiltIn {
    pub slug: &'static str,
    /// Usable at once, without reading the folder.
    pub logic: fn() -> Arc<dyn Logic>,
    /// The source of the problem's module.
    pub code: &'static str,
}

impl BuiltIn {
    pub fn folder(&self) -> impl Folder + use<> {
        ProblemFolder::new(self.slug)
    }

    pub fn load(&self) -> Problem {
        kletka_package::read_built_in(self.slug, &self.folder(), Some(((self.logic)(), self.code)))
            .unwrap_or_else(|error| panic!("the folder of {} is broken: {error:?}", self.slug))
    }
}
