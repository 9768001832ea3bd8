//! What is a viewer's own, as pieces of SQL. They hold nothing but ids, so they need no binding.

use std::fmt::Display;

use crate::{Result, Role, Viewer};

/// A subquery of the ids of a teacher's classes, or of all for an administrator.
pub(crate) fn own_classes(viewer: &Viewer) -> Result<String> {
    viewer.require(Role::Teacher)?;
    Ok(match viewer.id().filter(|_| !viewer.is_admin()) {
        Some(teacher) => format!("SELECT id FROM classes WHERE teacher_id = {teacher}"),
        None => "SELECT id FROM classes".to_owned(),
    })
}

/// A subquery of the ids of the people in [`own_classes`].
pub(crate) fn own_pupils(viewer: &Viewer) -> Result<String> {
    Ok(format!("SELECT person_id FROM class_pupils WHERE class_id IN ({})", own_classes(viewer)?))
}

/// A condition on `submissions`: those that the viewer may read.
///
/// A pupil in no class is open to every teacher, so a site works before anybody makes a class.
pub(crate) fn readable_work(viewer: &Viewer) -> Result<String> {
    if viewer.is_admin() {
        return Ok("TRUE".to_owned());
    }
    let own = format!("submissions.person_id = {}", viewer.require_person()?.id);
    if !viewer.is_staff() {
        return Ok(own);
    }
    let seats = "SELECT 1 FROM class_pupils WHERE class_pupils.person_id = submissions.person_id";
    let classes = own_classes(viewer)?;
    Ok(format!("({own} OR NOT EXISTS ({seats}) OR EXISTS ({seats} AND class_id IN ({classes})))"))
}

/// For `IN (…)`. It starts with an id that nothing has, because PostgreSQL refuses an empty list.
pub(super) fn id_list(ids: impl IntoIterator<Item = impl Display>) -> String {
    ids.into_iter().fold("0".to_owned(), |list, id| list + ", " + &id.to_string())
}
