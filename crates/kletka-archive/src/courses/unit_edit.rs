//! Changing a unit of a teacher's course: its lesson, pictures and problems.

use kletka_package::{unit_directory, unit_pictures};
use kletka_problem::{Localized, Unit};

use super::checks::{MAX_UNIT_PROBLEMS, check_picture, tidy_unit, too_many_problems};
use super::lesson::no_unit;
use super::store::{delete_picture, write_picture};
use super::{CourseId, CourseProgress};
use crate::authoring::SentFile;
use crate::authoring::blobs::disk_failed;
use crate::secret::fingerprint;
use crate::{Archive, Error, ErrorKind, ProblemEntry, Result, Standing, Viewer, off_thread};

/// A unit, for somebody who may change it.
pub struct UnitDraft {
    pub course: CourseProgress,
    pub unit: Unit,
    /// Those of the unit's problems that the site has.
    pub problems: Vec<ProblemEntry>,
    pub pictures: Vec<String>,
    /// For [`UnitEdit::base`].
    pub base: String,
    /// Every problem that could be added.
    pub catalogue: Vec<ProblemEntry>,
}

pub struct UnitEdit {
    /// Identifies the state that the edit started from. If the unit has changed since, nothing is
    /// saved.
    pub base: String,
    pub title: Localized<String>,
    pub lesson: Localized<String>,
    /// Slugs or numbers.
    pub problems: Vec<String>,
    pub new_pictures: Vec<SentFile>,
    pub removed_pictures: Vec<String>,
}

fn content_hash(unit: &Unit) -> String {
    fingerprint(&serde_json::json!([unit.title, unit.lesson, unit.problems]).to_string())
}

impl Archive {
    pub async fn unit_draft(
        &self,
        viewer: &Viewer,
        id: &CourseId,
        slug: &str,
    ) -> Result<UnitDraft> {
        let course = self.course_draft(viewer, id).await?.course;
        let listed = self.listed_course(viewer, id).await?;
        let unit = listed.course.units.iter().find(|unit| unit.slug == slug).ok_or_else(no_unit)?;
        let pictures = unit_pictures(&self.file_paths(id).await?, slug);
        let catalogue = self.whole_catalogue().await?;
        let contents = self.contents().await?;
        let items = unit.problems.iter().filter_map(|slug| contents.with_slug(slug));
        let problems = items.map(|item| contents.entry(item, Standing::Untried)).collect();
        let (base, unit) = (content_hash(unit), unit.clone());
        Ok(UnitDraft { course, unit, problems, pictures, base, catalogue })
    }

    pub async fn change_unit(
        &self,
        viewer: &Viewer,
        id: &CourseId,
        slug: &str,
        edit: UnitEdit,
    ) -> Result<()> {
        self.course_draft(viewer, id).await?;
        let UnitEdit { base, title, lesson, problems, new_pictures, removed_pictures } = edit;
        let problems = self.slugs_of(viewer, &problems).await?;
        let mut unit = Unit { slug: slug.to_owned(), title, lesson, problems };
        let unit = off_thread(move || tidy_unit(&mut unit).map(|()| unit)).await??;
        for file in &new_pictures {
            let size = tokio::fs::metadata(&file.path).await.map_err(disk_failed)?.len();
            check_picture(&file.name, size as usize)?;
        }

        let mut locked = self.lock_course(viewer, id).await?;
        let (position, directory) = (locked.position_of(slug)?, unit_directory(slug));
        let stored = &mut locked.course.units[position];
        if content_hash(stored) != base && *stored != unit {
            return Err(Error::of(ErrorKind::Conflict, "course-unit-changed"));
        }
        *stored = unit;
        for name in &removed_pictures {
            delete_picture(locked.id, &format!("{directory}{name}"), &mut locked.tx).await?;
        }
        for file in &new_pictures {
            let data = tokio::fs::read(&file.path).await.map_err(disk_failed)?;
            let path = format!("{directory}{}", file.name);
            write_picture(locked.id, (path, data), &mut locked.tx).await?;
        }
        locked.save().await
    }

    async fn slugs_of(&self, viewer: &Viewer, names: &[String]) -> Result<Vec<String>> {
        if names.len() > MAX_UNIT_PROBLEMS {
            return Err(too_many_problems());
        }
        let contents = self.contents().await?;
        // An unknown problem is invalid input. "Not found" would mean that the page is missing.
        let find =
            |name: &String| contents.find(viewer, name).map_err(|it| Error::invalid(it.message));
        names.iter().map(|name| Ok(find(name)?.details.slug.clone())).collect()
    }
}
