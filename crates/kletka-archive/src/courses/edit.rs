//! Making, copying and deleting a teacher's course, and changing its outline.

use kletka_package::slug_from;
use kletka_problem::{Course, Localized, Unit};

use super::checks::{tidy_course, tidy_unit};
use super::lesson::no_unit;
use super::listed::{may_edit, no_course};
use super::store::{read_course, write_course};
use super::{CourseId, CourseProgress};
use crate::authoring::Goal;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, ProblemEntry, Result, Role, Viewer};

const MAX_SLUG_STEM_CHARS: usize = 40;

/// What a course has besides its units.
#[derive(Clone, Debug, Default)]
pub struct CourseHead {
    pub title: Localized<String>,
    pub summary: Localized<String>,
    pub is_public: bool,
}

/// A course, for somebody who may change it.
pub struct CourseDraft {
    pub course: CourseProgress,
    /// Its problems that pupils do not see, each once.
    pub hidden: Vec<ProblemEntry>,
}

/// A course that nobody else changes until this is saved or dropped.
pub(super) struct LockedCourse {
    pub id: i64,
    pub course: Course,
    pub tx: Transaction,
}

impl LockedCourse {
    pub fn position_of(&self, unit: &str) -> Result<usize> {
        self.course.units.iter().position(|known| known.slug == unit).ok_or_else(no_unit)
    }

    pub async fn save(mut self) -> Result<()> {
        tidy_course(&mut self.course)?;
        write_course(self.id, &self.course, &mut self.tx).await?;
        Ok(self.tx.commit().await?)
    }
}

fn not_yours() -> Error {
    Error::of(ErrorKind::Forbidden, "course-not-yours")
}

impl Archive {
    pub(super) async fn lock_course(&self, viewer: &Viewer, id: &CourseId) -> Result<LockedCourse> {
        viewer.require(Role::Teacher)?;
        let CourseId::ByTeacher(id) = *id else { return Err(not_yours()) };
        let mut tx = self.db.begin(Lock::Courses).await?;
        let row = sql!("SELECT owner_id FROM courses WHERE id = $1", id).optional(&mut tx).await?;
        if !may_edit(viewer, &row.ok_or_else(no_course)?)? {
            return Err(not_yours());
        }
        Ok(LockedCourse { id, course: read_course(id, &mut tx).await?, tx })
    }

    pub async fn course_draft(&self, viewer: &Viewer, id: &CourseId) -> Result<CourseDraft> {
        viewer.require(Role::Teacher)?;
        let course = self.course(viewer, id).await?;
        if !course.access.may_edit {
            return Err(not_yours());
        }
        let mut hidden: Vec<ProblemEntry> = Vec::new();
        for problem in course.units.iter().flat_map(|unit| &unit.problems) {
            if problem.hidden && hidden.iter().all(|known| known.slug != problem.slug) {
                hidden.push(problem.clone());
            }
        }
        Ok(CourseDraft { course, hidden })
    }

    pub async fn create_course(
        &self,
        viewer: &Viewer,
        title: Localized<String>,
    ) -> Result<CourseId> {
        viewer.require(Role::Teacher)?;
        let mut course = Course { title, ..Course::default() };
        tidy_course(&mut course)?;
        self.add_course(viewer, &course, Vec::new()).await
    }

    /// The copy has its own lessons and pictures, and shares the problems with the original.
    pub async fn copy_course(&self, viewer: &Viewer, id: &CourseId) -> Result<CourseId> {
        viewer.require(Role::Teacher)?;
        let original = self.listed_course(viewer, id).await?;
        let course = original.with_site_slugs(&*self.contents().await?);
        self.add_course(viewer, &course, self.all_pictures(&original).await?).await
    }

    pub async fn change_course(
        &self,
        viewer: &Viewer,
        id: &CourseId,
        head: CourseHead,
    ) -> Result<()> {
        let mut locked = self.lock_course(viewer, id).await?;
        (locked.course.title, locked.course.summary) = (head.title, head.summary);
        let update = "UPDATE courses SET is_public = $2 WHERE id = $1";
        sql!(update, locked.id, head.is_public).run(&mut locked.tx).await?;
        locked.save().await
    }

    /// Its problems stay, with everything that pupils sent to them.
    pub async fn delete_course(&self, viewer: &Viewer, id: &CourseId) -> Result<()> {
        let LockedCourse { id: number, mut tx, .. } = self.lock_course(viewer, id).await?;
        sql!("DELETE FROM class_courses WHERE course = $1", id.to_string()).run(&mut tx).await?;
        sql!("DELETE FROM courses WHERE id = $1", number).run(&mut tx).await?;
        tx.commit().await?;
        self.course_cache.lock().remove(&number);
        Ok(())
    }

    /// Adds an empty unit at the end, and gives its slug.
    pub async fn add_unit(
        &self,
        viewer: &Viewer,
        id: &CourseId,
        title: Localized<String>,
    ) -> Result<String> {
        let mut locked = self.lock_course(viewer, id).await?;
        let mut unit = Unit { title, ..Unit::default() };
        tidy_unit(&mut unit)?;
        // The stem is cut short to leave room for a number after it.
        let stem: String = slug_from(unit.title.values().next().map_or("", String::as_str));
        let stem = stem[..stem.len().min(MAX_SLUG_STEM_CHARS)].trim_end_matches('-');
        // `slug_from` calls a title without letters "problem".
        let stem = if stem.starts_with("problem") { "unit" } else { stem };
        unit.slug = slug_from(stem);
        for number in 2.. {
            if locked.position_of(&unit.slug).is_err() {
                break;
            }
            unit.slug = format!("{stem}-{number}");
        }
        let slug = unit.slug.clone();
        locked.course.units.push(unit);
        locked.save().await.map(|()| slug)
    }

    /// `position` counts from 0.
    pub async fn move_unit(
        &self,
        viewer: &Viewer,
        id: &CourseId,
        unit: &str,
        position: usize,
    ) -> Result<()> {
        let mut locked = self.lock_course(viewer, id).await?;
        let from = locked.position_of(unit)?;
        let units = &mut locked.course.units;
        let unit = units.remove(from);
        units.insert(position.min(units.len()), unit);
        locked.save().await
    }

    pub async fn delete_unit(&self, viewer: &Viewer, id: &CourseId, unit: &str) -> Result<()> {
        let mut locked = self.lock_course(viewer, id).await?;
        let position = locked.position_of(unit)?;
        locked.course.units.remove(position);
        locked.save().await
    }

    /// Queues those of the course's hidden problems that the viewer may edit, to be verified and
    /// then published.
    pub async fn publish_course_problems(&self, viewer: &Viewer, id: &CourseId) -> Result<()> {
        for problem in self.course_draft(viewer, id).await?.hidden {
            let authored = self.find_authored(viewer, &problem.slug).await?;
            if let Some(it) = authored.filter(|it| it.may_edit) {
                self.request_verification(viewer, &it.slug, it.latest, Goal::Publish, false)
                    .await?;
            }
        }
        Ok(())
    }
}
