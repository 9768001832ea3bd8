//! One built-in problem.

use std::ops::Deref;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{Folder, Logic, Origin, Problem, Summary};

use crate::files::Directory;
use crate::native;

/// Dereferences to its summary, which costs nothing to read.
#[derive(Clone, Copy)]
pub struct BuiltIn(pub(crate) &'static Summary);

impl BuiltIn {
    pub fn folder(self) -> impl Folder {
        Directory::of_problem(self.slug)
    }

    /// `None` unless the problem is written in Rust.
    pub fn logic(self) -> Option<Arc<dyn Logic>> {
        native::find(self.slug).map(|native| (native.logic)())
    }

    pub fn read(self) -> Result<Problem, Message> {
        let native = native::find(self.slug).map(|native| ((native.logic)(), native.source));
        kletka_package::read_built_in(self.slug, &self.folder(), native)
    }

    /// A damaged folder gives a problem that has only its name and a [`Problem::fault`].
    pub fn load(self) -> Problem {
        self.read().unwrap_or_else(|fault| Problem {
            slug: self.slug.to_owned(),
            origin: Origin::BuiltIn,
            title: self.title(),
            fault: Some(fault),
            ..Problem::default()
        })
    }
}

impl Deref for BuiltIn {
    type Target = Summary;

    fn deref(&self) -> &Summary {
        self.0
    }
}
