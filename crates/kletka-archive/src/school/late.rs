//! Which assignment's deadline a submission has missed.

use super::own_classes;
use super::participants::is_sent_while_taking_part;
use super::time::is_in_time;
use crate::{Result, Viewer};

/// An SQL expression on `submissions`. If one was late for every assignment that has its problem,
/// this is the title of the one that was due last, and otherwise NULL. Archived classes are left
/// out, and so are other teachers' classes.
pub(crate) fn missed_assignment_sql(viewer: &Viewer) -> Result<String> {
    let own_classes_only = match viewer.is_staff() {
        true => format!("AND classes.id IN ({})", own_classes(viewer)?),
        false => String::new(),
    };
    let tables = "participants JOIN assignment_problems AS given USING (assignment_id)";
    let was_given = "participants.person_id = submissions.person_id
        AND given.problem_id = submissions.problem_id";
    let in_time = is_in_time("submissions.created_at", "participants.due_at");
    // Most work is in time, and the first test finds that out without the slower query.
    Ok(format!(
        "CASE WHEN EXISTS (SELECT 1 FROM {tables} WHERE {was_given} AND NOT {in_time}) THEN (
             SELECT CASE WHEN NOT {in_time} THEN title END FROM {tables}
             JOIN assignments ON assignments.id = participants.assignment_id
             JOIN classes ON classes.id = participants.class_id
             WHERE {was_given} AND archived = 0 {own_classes_only} AND {}
                 AND participants.opens_at <= submissions.created_at
             ORDER BY participants.due_at DESC NULLS FIRST, assignments.id DESC LIMIT 1
         ) END",
        is_sent_while_taking_part(),
    ))
}
