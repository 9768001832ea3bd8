//! A unit's lesson and its pictures.

use kletka_package::{is_picture, unit_directory, unit_pictures};
use kletka_problem::Localized;

use super::listed::Listed;
use super::store::{Picture, picture_paths};
use super::{CourseId, CourseProgress, UnitProgress};
use crate::db::sql;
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
        let pictures = unit_pictures(&self.file_paths(id).await?, unit);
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
        self.picture(id, &(unit_directory(unit) + name)).await
    }

    /// Sorted paths that include all the course's pictures, and may include other files.
    pub(super) async fn file_paths(&self, id: &CourseId) -> Result<Vec<String>> {
        match *id {
            CourseId::BuiltIn(_) => Ok(self.library.course_files().paths().to_vec()),
            CourseId::ByTeacher(id) => picture_paths(id, &mut *self.db.reader().await?).await,
        }
    }

    pub(super) async fn all_pictures(&self, listed: &Listed) -> Result<Vec<Picture>> {
        let (paths, mut pictures) = (self.file_paths(&listed.id).await?, Vec::new());
        for unit in &listed.course.units {
            for name in unit_pictures(&paths, &unit.slug) {
                let path = unit_directory(&unit.slug) + &name;
                pictures.push((path.clone(), self.picture(&listed.id, &path).await?));
            }
        }
        Ok(pictures)
    }

    async fn picture(&self, id: &CourseId, path: &str) -> Result<Vec<u8>> {
        let found = match *id {
            _ if !is_picture(path) => None,
            CourseId::BuiltIn(_) => self.library.course_files().read(path).ok(),
            CourseId::ByTeacher(id) => {
                let query = "SELECT data FROM course_files WHERE course_id = $1 AND path = $2";
                self.db
                    .optional(sql!(query, id, path))
                    .await?
                    .map(|it| it.get("data"))
                    .transpose()?
            }
        };
        found.ok_or_else(|| Error::of(ErrorKind::NotFound, "course-no-picture"))
    }
}
