//! Which courses a viewer may see, among the built-in ones and those that the site's teachers made.

use std::sync::Arc;

use kletka_problem::Course;

use super::CourseId;
use crate::catalogue::Item;
use crate::catalogue::index::Contents;
use crate::db::{Row, sql};
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer};

const SELECT_TEACHERS_COURSES: &str =
    "SELECT courses.id, owner_id, is_public, revision, people.name
                           FROM courses LEFT JOIN people ON people.id = owner_id";

/// Who may see a course, and what one viewer may do with it.
#[derive(Clone, Debug, Default)]
pub struct CourseAccess {
    pub is_public: bool,
    /// One of the viewer's classes was given it.
    pub is_given: bool,
    pub may_edit: bool,
    /// The owner's name.
    pub owner: Option<String>,
}

/// A course that the viewer may open.
#[derive(Clone)]
pub(super) struct Listed {
    pub id: CourseId,
    pub course: Arc<Course>,
    pub access: CourseAccess,
}

impl Listed {
    fn built_in(course: &Arc<Course>) -> Self {
        let access = CourseAccess { is_public: true, ..CourseAccess::default() };
        Self { id: CourseId::BuiltIn(course.slug.clone()), course: course.clone(), access }
    }

    /// The problem that this course calls `slug`. A built-in problem gets another slug on a site
    /// where a teacher has already taken its own, but built-in courses still use the original.
    pub fn item<'a>(&self, slug: &str, contents: &'a Contents) -> Option<&'a Item> {
        match self.id {
            CourseId::BuiltIn(_) => contents.built_in(slug),
            CourseId::ByTeacher(_) => contents.with_slug(slug),
        }
    }

    /// The course with the site's slugs, and without the problems that the site no longer has.
    pub fn with_site_slugs(&self, contents: &Contents) -> Course {
        let mut course = Course::clone(&self.course);
        for unit in &mut course.units {
            let items = unit.problems.iter().filter_map(|slug| self.item(slug, contents));
            unit.problems = items.map(|item| item.details.slug.clone()).collect();
        }
        course
    }
}

pub(super) fn no_course() -> Error {
    Error::of(ErrorKind::NotFound, "course-not-found")
}

/// `row` has the course's `owner_id`.
pub(super) fn may_edit(viewer: &Viewer, row: &Row) -> Result<bool> {
    Ok(viewer.is_admin() || viewer.is_staff() && is_owner(viewer, row)?)
}

fn is_owner(viewer: &Viewer, row: &Row) -> Result<bool> {
    let owner: Option<i64> = row.get("owner_id")?;
    Ok(viewer.id().is_some_and(|person| Some(person.0) == owner))
}

impl Archive {
    pub(super) fn built_in_courses(&self) -> Vec<Listed> {
        self.library.courses().iter().map(Listed::built_in).collect()
    }

    /// The courses for a home page: those given to the viewer's classes, the built-in ones, and then
    /// the public ones and the viewer's own.
    pub(super) async fn listed_courses(&self, viewer: &Viewer) -> Result<Vec<Listed>> {
        let given = self.given_courses(viewer).await?;
        let mut courses = self.built_in_courses();
        for row in
            self.db.all(sql!(format!("{SELECT_TEACHERS_COURSES} ORDER BY courses.id"))).await?
        {
            if row.flag("is_public")?
                || given.contains(&CourseId::ByTeacher(row.get("id")?))
                || viewer.is_staff() && is_owner(viewer, &row)?
            {
                courses.push(self.teachers_course(viewer, &row).await?);
            }
        }
        for listed in &mut courses {
            listed.access.is_given = given.contains(&listed.id);
        }
        courses.sort_by_key(|it| given.iter().position(|id| *id == it.id).unwrap_or(usize::MAX));
        Ok(courses)
    }

    /// Every teacher's course, the newest first.
    pub(super) async fn all_teachers_courses(&self, viewer: &Viewer) -> Result<Vec<Listed>> {
        viewer.require(Role::Teacher)?;
        let mut courses = Vec::new();
        for row in
            self.db.all(sql!(format!("{SELECT_TEACHERS_COURSES} ORDER BY courses.id DESC"))).await?
        {
            courses.push(self.teachers_course(viewer, &row).await?);
        }
        Ok(courses)
    }

    /// A course that the viewer may not open looks like one that does not exist.
    pub(super) async fn listed_course(&self, viewer: &Viewer, id: &CourseId) -> Result<Listed> {
        let CourseId::ByTeacher(number) = *id else {
            return self
                .built_in_courses()
                .into_iter()
                .find(|it| it.id == *id)
                .ok_or_else(no_course);
        };
        let query = sql!(format!("{SELECT_TEACHERS_COURSES} WHERE courses.id = $1"), number);
        let row = self.db.optional(query).await?.ok_or_else(no_course)?;
        if viewer.is_staff()
            || row.flag("is_public")?
            || self.given_courses(viewer).await?.contains(id)
        {
            return self.teachers_course(viewer, &row).await;
        }
        Err(no_course())
    }

    async fn teachers_course(&self, viewer: &Viewer, row: &Row) -> Result<Listed> {
        let (id, revision) = (row.get("id")?, row.get("revision")?);
        let access = CourseAccess {
            is_public: row.flag("is_public")?,
            is_given: false,
            may_edit: may_edit(viewer, row)?,
            owner: row.get("name")?,
        };
        Ok(Listed {
            id: CourseId::ByTeacher(id),
            course: self.stored_course(id, revision).await?,
            access,
        })
    }

    /// The courses of a pupil's current classes, the latest first.
    async fn given_courses(&self, viewer: &Viewer) -> Result<Vec<CourseId>> {
        let Some(person) = viewer.id() else { return Ok(Vec::new()) };
        let query = "SELECT course FROM class_courses
                     JOIN enrolments USING (class_id) JOIN classes ON classes.id = class_id
                     WHERE person_id = $1 AND left_at IS NULL AND archived = 0
                     ORDER BY given_at DESC";
        let rows = self.db.all(sql!(query, person)).await?;
        rows.iter().map(|row| Ok(row.get::<String>("course")?.as_str().into())).collect()
    }
}
