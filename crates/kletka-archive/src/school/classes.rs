//! Classes and their teachers.

use std::ops::RangeInclusive;

use kletka_kit::Message;

use super::participants::has_result;
use super::{ClassId, checked_name, invalidate_standings, own_classes};
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::db::{Lock, Row, Sql, Transaction, sql};
use crate::text::fold;
use crate::{Archive, Error, ErrorKind, Person, PersonId, Result, Role, Viewer};

pub const GRADES: RangeInclusive<u32> = 1..=12;

const SELECT_CLASSES: &str = "SELECT classes.id, classes.name, archived, for_guests, teacher_id,
        people.name AS teacher_name,
        (SELECT COUNT(*) FROM enrolments WHERE class_id = classes.id AND left_at IS NULL) AS size
    FROM classes LEFT JOIN people ON people.id = teacher_id";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// An archived class's assignments are hidden from pupils, and nobody can join it.
    pub archived: bool,
    /// It was made for the guests of an olympiad.
    pub is_for_guests: bool,
    /// The teacher in charge. Colleagues may teach the class too.
    pub teacher: Option<PersonId>,
    pub teacher_name: Option<String>,
    pub size: usize,
}

impl Class {
    /// Ignores case and extra spaces.
    pub fn is_named(&self, name: &str) -> bool {
        fold(&self.name) == fold(name)
    }

    /// Whether the viewer is the teacher in charge or an administrator, and not a colleague.
    pub fn is_led_by(&self, viewer: &Viewer) -> bool {
        viewer.is_admin() || (viewer.id().is_some() && viewer.id() == self.teacher)
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: ClassId(row.get("id")?),
            name: row.get("name")?,
            archived: row.flag("archived")?,
            is_for_guests: row.flag("for_guests")?,
            teacher: row.get::<Option<i64>>("teacher_id")?.map(PersonId),
            teacher_name: row.get("teacher_name")?,
            size: row.count("size")?,
        })
    }
}

/// A sort key for class names that puts 7B before 10A.
pub(super) fn name_order(name: &str) -> (u32, String) {
    let digits: String = name.chars().take_while(char::is_ascii_digit).collect();
    (digits.parse().unwrap_or(u32::MAX), fold(name))
}

/// The grade that a class's name begins with, such as 7 for 7B.
pub(super) fn grade_in(name: &str) -> Option<u32> {
    Some(name_order(name).0).filter(|grade| GRADES.contains(grade))
}

/// `None` for an empty field.
pub fn parse_grade(typed: &str) -> Result<Option<u32>> {
    match grade_in(typed.trim()) {
        None if !typed.trim().is_empty() => Err(Error::of(ErrorKind::Invalid, "school-bad-grade")),
        grade => Ok(grade),
    }
}

/// Refuses if the teacher has another current class with the same name. Archived classes are
/// exempt, so last year's 7B can coexist with this year's.
pub(super) async fn check_unique(id: ClassId, tx: &mut Transaction) -> Result<()> {
    let query = "SELECT this.name FROM classes AS this JOIN classes AS other
        ON other.name_folded = this.name_folded AND other.id <> this.id
            AND COALESCE(other.teacher_id, 0) = COALESCE(this.teacher_id, 0)
        WHERE this.id = $1 AND this.archived = 0 AND other.archived = 0";
    let Some(duplicate) = sql!(query, id).optional(tx).await? else { return Ok(()) };
    let message =
        Message::new("school-class-exists").with("name", duplicate.get::<String>("name")?);
    Err(Error::new(ErrorKind::Conflict, message))
}

impl Archive {
    /// The viewer's classes sorted by name, with the archived ones last.
    pub async fn classes(&self, viewer: &Viewer) -> Result<Vec<Class>> {
        let query = format!("{SELECT_CLASSES} WHERE classes.id IN ({})", own_classes(viewer)?);
        let rows = self.db.all(sql!(query)).await?;
        let mut classes = rows.iter().map(Class::read).collect::<Result<Vec<_>>>()?;
        classes.sort_by_cached_key(|class| (class.archived, name_order(&class.name), class.id));
        Ok(classes)
    }

    pub async fn class(&self, viewer: &Viewer, id: ClassId) -> Result<Class> {
        let own = own_classes(viewer)?;
        let query = format!("{SELECT_CLASSES} WHERE classes.id = $1 AND classes.id IN ({own})");
        Class::read(&self.db.optional(sql!(query, id)).await?.ok_or_else(ClassId::missing)?)
    }

    /// Like [`Self::class`], but refuses unless the viewer is in charge of it or an administrator.
    pub(super) async fn led_class(&self, viewer: &Viewer, id: ClassId) -> Result<Class> {
        let class = self.class(viewer, id).await?;
        if !class.is_led_by(viewer) {
            return Err(Error::of(ErrorKind::Forbidden, "school-not-in-charge"));
        }
        Ok(class)
    }

    /// Finds the viewer's unarchived class with this name, among `teacher`'s classes if one is
    /// given. Refuses if several match.
    pub async fn class_named(
        &self,
        viewer: &Viewer,
        name: &str,
        teacher: Option<PersonId>,
    ) -> Result<Option<Class>> {
        let name = checked_name(name, "school-class-needs-name")?;
        let mut found = self.classes(viewer).await?;
        found.retain(|class| !class.archived && class.is_named(&name));
        found.retain(|class| teacher.is_none() || class.teacher == teacher);
        if found.len() > 1 {
            return Err(Error::invalid(Message::new("school-which-teacher").with("name", name)));
        }
        Ok(found.pop())
    }

    /// The viewer becomes the class's teacher. A class created from the command line goes to the
    /// site's only staff member if there is exactly one, and otherwise has no teacher.
    pub async fn create_class(&self, viewer: &Viewer, name: &str) -> Result<ClassId> {
        viewer.require(Role::Teacher)?;
        let name = checked_name(name, "school-class-needs-name")?;
        let mut tx = self.db.begin(Lock::People).await?;
        let insert = sql!(
            "INSERT INTO classes (teacher_id, name, name_folded, archived, created_at)
             VALUES (COALESCE($1, (SELECT MIN(id) FROM people WHERE role <> 'pupil'
                                   HAVING COUNT(*) = 1)), $2, $3, 0, {now})
             RETURNING id",
            viewer.id().map(|id| id.0),
            &name,
            fold(&name),
        );
        let id = ClassId(insert.number(&mut tx).await?);
        check_unique(id, &mut tx).await?;
        tx.commit().await?;
        Ok(id)
    }

    pub async fn rename_class(&self, viewer: &Viewer, id: ClassId, name: &str) -> Result<()> {
        self.class(viewer, id).await?;
        let name = checked_name(name, "school-class-needs-name")?;
        let update = "UPDATE classes SET name = $2, name_folded = $3 WHERE id = $1";
        self.change_class(id, sql!(update, id, &name, fold(&name))).await
    }

    pub async fn archive_class(&self, viewer: &Viewer, id: ClassId, archived: bool) -> Result<()> {
        self.class(viewer, id).await?;
        let update = sql!("UPDATE classes SET archived = $2 WHERE id = $1", id, archived);
        self.change_class(id, update).await
    }

    /// The teachers and administrators, any of whom can be given a class.
    pub async fn teachers(&self, viewer: &Viewer) -> Result<Vec<Person>> {
        viewer.require(Role::Teacher)?;
        let query = format!(
            "SELECT {PERSON_COLUMNS} FROM people WHERE role <> 'pupil' ORDER BY name_folded"
        );
        self.db.all(sql!(query)).await?.iter().map(read_person).collect()
    }

    pub async fn hand_class_over(&self, viewer: &Viewer, id: ClassId, to: PersonId) -> Result<()> {
        self.class(viewer, id).await?;
        viewer.require(Role::Admin)?;
        if !self.teachers(viewer).await?.iter().any(|teacher| teacher.id == to) {
            return Err(PersonId::missing());
        }
        self.change_class(id, sql!("UPDATE classes SET teacher_id = $2 WHERE id = $1", id, to))
            .await
    }

    async fn change_class(&self, id: ClassId, update: Sql) -> Result<()> {
        let mut tx = self.db.begin(Lock::People).await?;
        update.run(&mut tx).await?;
        check_unique(id, &mut tx).await?;
        invalidate_standings(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    /// Refuses if the class has pupils or results. It is meant for a class created by mistake.
    pub async fn delete_class(&self, viewer: &Viewer, id: ClassId) -> Result<()> {
        self.led_class(viewer, id).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        let delete = format!(
            "DELETE FROM classes WHERE id = $1
                 AND NOT EXISTS (SELECT 1 FROM enrolments WHERE class_id = $1 AND left_at IS NULL)
                 AND NOT EXISTS (SELECT 1 FROM term_marks WHERE class_id = $1)
                 AND NOT EXISTS (SELECT 1 FROM participants WHERE class_id = $1 AND {})",
            has_result(),
        );
        if sql!(delete, id).run(&mut tx).await? == 0 {
            return Err(Error::of(ErrorKind::Conflict, "school-class-not-empty"));
        }
        sql!(
            "DELETE FROM assignments WHERE id NOT IN (SELECT assignment_id FROM assignment_classes)"
        )
        .run(&mut tx)
        .await?;
        invalidate_standings(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}
