//! Which courses a viewer has.

use std::sync::Arc;

use kletka_problem::Course;

use super::CourseId;
use crate::catalogue::Item;
use crate::catalogue::index::Contents;
use crate::{Archive, Error, ErrorKind, Result, Viewer};

#[derive(Clone)]
pub(super) struct Listed {
    pub id: CourseId,
    pub course: Arc<Course>,
}

impl Listed {
    /// A built-in course names its problems as the library does, and a teacher's as the site does.
    pub fn item<'a>(&self, slug: &str, contents: &'a Contents) -> Option<&'a Item> {
        match self.id {
            CourseId::BuiltIn(_) => contents.built_in(slug),
            CourseId::Own(_) => contents.with_slug(slug),
        }
    }
}

impl Archive {
    pub(super) async fn listed_courses(&self, _viewer: &Viewer) -> Result<Vec<Listed>> {
        let listed = |course: &Arc<Course>| Listed {
            id: CourseId::BuiltIn(course.slug.clone()),
            course: course.clone(),
        };
        Ok(self.library.courses().iter().map(listed).collect())
    }

    pub(super) async fn listed_course(&self, viewer: &Viewer, id: &CourseId) -> Result<Listed> {
        let found = self.listed_courses(viewer).await?.into_iter().find(|it| it.id == *id);
        found.ok_or_else(|| Error::of(ErrorKind::NotFound, "course-not-found"))
    }
}
