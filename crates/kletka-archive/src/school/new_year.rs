//! Moves a class up to the next grade at the start of a school year.

use super::classes::{check_unique, grade_in};
use super::{Class, ClassId, checked_name, invalidate_standings};
use crate::db::{Lock, sql};
use crate::text::fold;
use crate::{Archive, Result, Viewer};

impl Class {
    /// 8B for 7B. A name that begins with no grade stays as it is.
    pub fn next_years_name(&self) -> String {
        let letters = self.name.trim_start_matches(|sign: char| sign.is_ascii_digit());
        match grade_in(&self.name) {
            Some(grade) => format!("{}{letters}", grade + 1),
            None => self.name.clone(),
        }
    }
}

impl Archive {
    /// Archives the class with its assignments and marks, and makes a new one with the same
    /// accounts, teachers, courses and term dates.
    pub async fn move_class_up(
        &self,
        viewer: &Viewer,
        old: ClassId,
        name: &str,
    ) -> Result<ClassId> {
        self.led_class(viewer, old).await?;
        let name = checked_name(name, "school-class-needs-name")?;
        let mut tx = self.db.begin(Lock::People).await?;
        sql!("UPDATE classes SET archived = 1 WHERE id = $1", old).run(&mut tx).await?;
        let create = "INSERT INTO classes (teacher_id, name, name_folded, archived, created_at, term_starts)
            SELECT teacher_id, $2, $3, 0, {now}, term_starts FROM classes WHERE id = $1 RETURNING id";
        let new = ClassId(sql!(create, old, &name, fold(&name)).number(&mut tx).await?);
        check_unique(new, &mut tx).await?;
        for statement in [
            "INSERT INTO enrolments (class_id, person_id, position, joined_at, borrowed)
             SELECT $2, person_id, position, {now}, borrowed FROM enrolments
             WHERE class_id = $1 AND left_at IS NULL",
            "INSERT INTO class_courses (class_id, course, given_at)
             SELECT $2, course, given_at FROM class_courses WHERE class_id = $1",
            // Moved, not copied: a colleague who is removed later must not keep access to these
            // pupils through the archived class.
            "UPDATE colleagues SET class_id = $2 WHERE class_id = $1",
        ] {
            sql!(statement, old, new).run(&mut tx).await?;
        }
        invalidate_standings(&mut tx).await?;
        tx.commit().await?;
        Ok(new)
    }
}
