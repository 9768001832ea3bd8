//! The guests of an olympiad. They form a class of their own, which they join by its code, so the
//! jury manages their accounts and reads their work as it would its own pupils'.

use kletka_kit::Message;
use kletka_problem::Locale;

use super::{
    AssignmentId, ClassId, Invitation, MAX_NAME_CHARS, checked_name, invalidate_standings,
    parse_grade,
};
use crate::db::{Lock, id_list, sql};
use crate::text::fold;
use crate::{Archive, Error, ErrorKind, Result, Viewer};

/// What a guest says about themselves.
pub struct Guest {
    grade: u32,
    school_name: String,
}

impl Guest {
    pub fn parse(grade: &str, school_name: &str) -> Result<Self> {
        let no_grade = || Error::of(ErrorKind::Invalid, "school-bad-grade");
        Ok(Self {
            grade: parse_grade(grade)?.ok_or_else(no_grade)?,
            school_name: checked_name(school_name, "school-needs-school")?,
        })
    }
}

impl Archive {
    /// Turns the guests' code on or off. The first time, it makes their class, named in `locale`,
    /// with a window that spans those of the other classes.
    pub async fn invite_guests(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        on: bool,
        locale: Locale,
    ) -> Result<()> {
        let assignment = self.editable_assignment(viewer, id).await?;
        if !assignment.terms.format.is_timed() {
            return Err(Error::of(ErrorKind::NotFound, "school-no-standings"));
        }
        let mut tx = self.db.begin(Lock::People).await?;
        let find = "SELECT id FROM assignment_classes JOIN classes ON id = class_id
                    WHERE assignment_id = $1 AND for_guests = 1 ORDER BY id";
        let class = match sql!(find, id).optional(&mut tx).await? {
            Some(row) => ClassId(row.get("id")?),
            None if !on => return Ok(()),
            None => {
                let name = Message::new("school-guests-of").with("title", &assignment.terms.title);
                let name: String =
                    kletka_render::say(locale, &name).chars().take(MAX_NAME_CHARS).collect();
                let create = "INSERT INTO classes (teacher_id, name, name_folded, archived, for_guests, created_at)
                              VALUES ($1, $2, $3, 0, 1, {now}) RETURNING id";
                let teacher = viewer.id().map(|id| id.0);
                let class =
                    ClassId(sql!(create, teacher, &name, fold(&name)).number(&mut tx).await?);
                // Only a teacher of all its classes may edit an assignment, so each such teacher
                // becomes a colleague in the new class.
                let add_colleagues = format!(
                    "INSERT INTO colleagues SELECT $1, person_id FROM (
                         SELECT id AS class_id, teacher_id AS person_id FROM classes
                         UNION SELECT class_id, person_id FROM colleagues) AS teaching
                     WHERE class_id IN ({}) AND person_id <> $2
                     GROUP BY person_id HAVING COUNT(*) = $3",
                    id_list(assignment.handouts.iter().map(|handout| handout.class)),
                );
                let class_count = assignment.handouts.len();
                sql!(add_colleagues, class, teacher.unwrap_or(0), class_count).run(&mut tx).await?;
                let hand_out = "INSERT INTO assignment_classes
                    SELECT $1, $2, MIN(opens_at), MAX(due_at), {now}, 0 FROM assignment_classes
                    WHERE assignment_id = $1";
                sql!(hand_out, id, class).run(&mut tx).await?;
                class
            }
        };
        tx.commit().await?;
        self.allow_joining(viewer, class, on).await
    }

    /// Records the grade and school of a guest who has just accepted the invitation.
    pub async fn introduce_guest(
        &self,
        viewer: &Viewer,
        invitation: &Invitation,
        guest: &Guest,
    ) -> Result<()> {
        let (class, pupil) = (invitation.class, viewer.require_person()?.id);
        let update = "UPDATE participants SET grade = $3, school_name = $4
                      WHERE class_id = $1 AND person_id = $2 AND grade IS NULL";
        let mut tx = self.db.begin(Lock::People).await?;
        sql!(update, class, pupil, Some(guest.grade), &guest.school_name).run(&mut tx).await?;
        invalidate_standings(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}
