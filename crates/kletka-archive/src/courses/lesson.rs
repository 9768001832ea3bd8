//! A unit's lesson and its pictures.

use kletka_package::{is_picture, unit_directory, unit_pictures};
use kletka_problem::Localized;

use super::{CourseId, CourseProgress, UnitProgress};
use crate::{Archive, Error, ErrorKind, Result, Viewer};

pub struct LessonPage {
    pub course: CourseProgress,
    /// The unit's place in `course.units`.
    pub index: usize,
    /// Markdown.
    pub text: Localized<String>,
    pub pictures: Vec<String>,
}

impl LessonPage {
    pub fn unit(&self) -> &UnitProgress {
        &self.course.units[self.index]
    }
}

pub(super) fn no_unit() -> Error {
    Error::of(ErrorKind::NotFound, "archive-no-unit")
}

impl Archive {
    /// The built-in course that has this unit.
    pub fn course_of_unit(&self, unit: &str) -> Result<CourseId> {
        let mut courses = self.library.courses().iter();
        let course = courses.find(|course| course.units.iter().any(|known| known.slug == unit));
        Ok(CourseId::BuiltIn(course.ok_or_else(no_unit)?.slug.clone()))
    }

    pub async fn lesson(&self, viewer: &Viewer, id: &CourseId, unit: &str) -> Result<LessonPage> {
        let listed = self.listed_course(viewer, id).await?;
        let found = listed.course.units.iter().find(|known| known.slug == unit);
        let text = found.ok_or_else(no_unit)?.lesson.clone();
        let pictures = unit_pictures(self.library.course_files().paths(), unit);
        let course = self.progress(viewer, &[listed]).await?.remove(0);
        let index = course.units.iter().position(|known| known.slug == unit).ok_or_else(no_unit)?;
        Ok(LessonPage { course, index, text, pictures })
    }

    pub async fn lesson_picture(
        &self,
        viewer: &Viewer,
        id: &CourseId,
        unit: &str,
        name: &str,
    ) -> Result<Vec<u8>> {
        self.listed_course(viewer, id).await?;
        let found = self.library.course_files().read(&(unit_directory(unit) + name)).ok();
        let found = found.filter(|_| is_picture(name));
        found.ok_or_else(|| Error::of(ErrorKind::NotFound, "course-no-picture"))
    }
}
