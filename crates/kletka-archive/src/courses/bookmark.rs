//! Remembers the list of problems and the lesson that a person opened last, for "Next" and
//! "Continue".

use std::time::Duration;

use jiff::Timestamp;

use super::CourseId;
use crate::db::sql;
use crate::school::AssignmentId;
use crate::{Archive, PersonId, Result, Viewer};

/// How long a page waits for its visit to be stored.
const SAVE_TIMEOUT: Duration = Duration::from_secs(2);

/// A page that lists problems.
pub enum Visit {
    Home,
    Catalogue,
    Course(CourseId),
    Lesson(CourseId, String),
    Assignment(AssignmentId),
}

/// The kind of list that a person opened last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Home,
    Catalogue,
    Course,
    Assignment,
}

impl Origin {
    const ALL: [Self; 4] = [Self::Home, Self::Catalogue, Self::Course, Self::Assignment];

    fn code(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Catalogue => "catalogue",
            Self::Course => "course",
            Self::Assignment => "assignment",
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Bookmark {
    pub origin: Origin,
    pub course: Option<CourseId>,
    pub assignment: Option<AssignmentId>,
    pub lesson: Option<ReadLesson>,
}

#[derive(Clone, PartialEq)]
pub(super) struct ReadLesson {
    pub course: CourseId,
    pub unit: String,
    pub opened_at: Timestamp,
}

impl Archive {
    pub(super) async fn bookmark(&self, person: PersonId) -> Result<Bookmark> {
        let query = sql!("SELECT * FROM bookmarks WHERE person_id = $1", person);
        let Some(row) = self.db.optional(query).await? else { return Ok(Bookmark::default()) };
        let course = |column| {
            Ok::<_, crate::Error>(row.get::<Option<String>>(column)?.map(|it| CourseId::from(&*it)))
        };
        let origin: String = row.get("origin")?;
        let lesson = match course("lesson_course")? {
            Some(course) => Some(ReadLesson {
                course,
                unit: row.get("lesson_unit")?,
                opened_at: row.time("lesson_at")?,
            }),
            None => None,
        };
        Ok(Bookmark {
            origin: Origin::ALL.into_iter().find(|it| it.code() == origin).unwrap_or_default(),
            course: course("course")?,
            assignment: row.get::<Option<i64>>("assignment_id")?.map(AssignmentId),
            lesson,
        })
    }

    /// Remembers a visit, for "Next" and "Continue". It never fails: pages must stay readable when
    /// nothing can be written.
    pub async fn note_visit(&self, viewer: &Viewer, visit: Visit) {
        let Some(person) = viewer.id() else { return };
        let archive = self.clone();
        let saving = tokio::spawn(async move {
            if let Err(error) = archive.move_bookmark(person, visit).await {
                tracing::debug!("a bookmark was not saved: {error}");
            }
        });
        // A slow write goes on after the page has been sent.
        let _ = tokio::time::timeout(SAVE_TIMEOUT, saving).await;
    }

    async fn move_bookmark(&self, person: PersonId, visit: Visit) -> Result<()> {
        let old = self.bookmark(person).await?;
        let mut new = old.clone();
        match &visit {
            Visit::Home => new.origin = Origin::Home,
            Visit::Catalogue => new.origin = Origin::Catalogue,
            Visit::Course(id) | Visit::Lesson(id, _) => {
                (new.origin, new.course) = (Origin::Course, Some(id.clone()));
            }
            Visit::Assignment(id) => (new.origin, new.assignment) = (Origin::Assignment, Some(*id)),
        }
        if new != old {
            let upsert = "INSERT INTO bookmarks (person_id, origin, course, assignment_id)
                          VALUES ($1, $2, $3, $4) ON CONFLICT (person_id)
                          DO UPDATE SET origin = $2, course = $3, assignment_id = $4";
            let (course, assignment) =
                (new.course.map(|it| it.to_string()), new.assignment.map(|it| it.0));
            self.db
                .write(sql!(upsert, person, new.origin.code(), course.as_deref(), assignment))
                .await?;
        }
        if let Visit::Lesson(id, unit) = visit {
            let update =
                "UPDATE bookmarks SET lesson_course = $2, lesson_unit = $3, lesson_at = {now}
                          WHERE person_id = $1";
            self.db.write(sql!(update, person, id.to_string(), unit)).await?;
        }
        Ok(())
    }

    /// Makes this the language in which the viewer is shown lessons, and starts new programs.
    pub async fn prefer_language(&self, viewer: &Viewer, language: &str) -> Result<()> {
        let update = "UPDATE people SET language = $2 WHERE id = $1";
        self.db.write(sql!(update, viewer.require_person()?.id, language)).await.map(drop)
    }
}
