//! SQL fragments that select the classes and submissions that a viewer may access. The viewer's id
//! is part of the fragment, so the caller binds nothing for it.

use super::earlier_work::open_since;
use super::participants::is_sent_while_taking_part;
use crate::db::bound;
use crate::{Result, Role, Viewer};

pub(super) const ALL_CLASSES: &str = "SELECT id FROM classes";

/// A subquery of the ids of the classes that a teacher teaches, or of all for an administrator.
pub(crate) fn own_classes(viewer: &Viewer) -> Result<String> {
    viewer.require(Role::Teacher)?;
    Ok(match viewer.id().filter(|_| !viewer.is_admin()) {
        Some(teacher) => format!(
            "SELECT id FROM classes WHERE teacher_id = {teacher}
             UNION ALL SELECT class_id FROM colleagues WHERE colleagues.person_id = {teacher}"
        ),
        None => ALL_CLASSES.to_owned(),
    })
}

/// Like [`own_classes`], without those in which the teacher is only a colleague.
pub(super) fn led_classes(viewer: &Viewer) -> Result<String> {
    viewer.require(Role::Teacher)?;
    Ok(match viewer.id().filter(|_| !viewer.is_admin()) {
        Some(teacher) => format!("SELECT id FROM classes WHERE teacher_id = {teacher}"),
        None => ALL_CLASSES.to_owned(),
    })
}

/// A condition on `submissions`: the work of the classes whose ids the subquery gives.
///
/// This covers everything sent by their current pupils, everything that former pupils sent before
/// leaving, and what former pupils sent afterwards to finish an assignment of the class.
pub(super) fn work_of_classes(classes: &str) -> String {
    // The first condition is implied by the others, but it lets the database use an index. The
    // list of current pupils is made once, so only former pupils' work is looked up row by row.
    format!(
        "(submissions.person_id IN (SELECT person_id FROM enrolments WHERE class_id IN ({classes}))
          AND (submissions.person_id IN (
                  SELECT person_id FROM enrolments WHERE left_at IS NULL AND class_id IN ({classes}))
              OR EXISTS (
                  SELECT 1 FROM enrolments
                  WHERE enrolments.person_id = submissions.person_id AND class_id IN ({classes})
                      AND submissions.created_at <= left_at)
              OR EXISTS (
                  SELECT 1 FROM participants JOIN assignment_problems AS given USING (assignment_id)
                  WHERE participants.person_id = submissions.person_id AND class_id IN ({classes})
                      AND given.problem_id = submissions.problem_id AND {})))",
        is_sent_while_taking_part(),
    )
}

/// A condition on `submissions`: the work of [`own_classes`].
pub(crate) fn work_of_own_classes(viewer: &Viewer) -> Result<String> {
    Ok(work_of_classes(&own_classes(viewer)?))
}

/// A condition on `submissions`: those that the viewer may read. A teacher keeps access to any
/// program that they have commented on, so that they can read the pupil's reply. During a test, a
/// pupil cannot read what they sent to its problems before it.
pub(crate) fn may_read_submission_sql(viewer: &Viewer) -> Result<String> {
    if viewer.is_admin() {
        return Ok("TRUE".to_owned());
    }
    let reader = viewer.require_person()?.id;
    let own = format!("submissions.person_id = {}", bound(reader));
    if !viewer.is_staff() {
        let since = open_since(reader, "submissions.problem_id");
        return Ok(format!("({own} AND submissions.created_at >= {since})"));
    }
    let commented = format!(
        "EXISTS (SELECT 1 FROM comments AS own_comments
                 WHERE own_comments.submission_id = submissions.id
                     AND own_comments.author_id = {reader})"
    );
    Ok(format!("({own} OR {} OR {commented})", work_of_own_classes(viewer)?))
}
