//! Giving, changing and withdrawing assignments.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use kletka_kit::Message;

use super::participants::{self, Affected};
use super::time::is_in_time;
use super::{
    Allowed, Assignment, AssignmentId, ClassId, DEFAULT_POINTS, Format, Terms, Window,
    checked_name, checked_text,
};
use crate::db::{Lock, Transaction, id_list, sql};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Viewer};

const MAX_PROBLEMS: usize = 50;
pub const MAX_POINTS: u32 = 1000;
pub const MAX_INSTRUCTIONS_CHARS: usize = 10_000;
/// The longest personal time or freeze: 30 days.
pub const MAX_MINUTES: u32 = 30 * 24 * 60;

/// An assignment as a teacher writes it.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub terms: Terms,
    /// The problems' slugs or numbers. A problem listed twice counts once.
    pub problems: Vec<String>,
    /// What a problem is worth, by its name in `problems`, if not [`DEFAULT_POINTS`].
    pub points: HashMap<String, u32>,
    pub classes: Vec<(ClassId, Window)>,
    /// A class that is named here gets the assignment only for these pupils.
    pub chosen: Vec<(ClassId, PersonId)>,
    /// The assignment that a new one is a copy of, and takes its mark thresholds from.
    pub copy_of: Option<AssignmentId>,
    /// The zone in which the times were typed. It becomes the school's, if that has none yet.
    pub zone: Option<TimeZone>,
}

/// What is stored of a valid plan, besides its classes.
struct CheckedPlan {
    terms: Terms,
    /// Each problem's id and points.
    problems: Vec<(i64, u32)>,
}

fn checked_terms(typed: &Terms) -> Result<Terms> {
    let mut terms = Terms {
        title: checked_name(&typed.title, "school-needs-title")?,
        instructions: checked_text(&typed.instructions, MAX_INSTRUCTIONS_CHARS)?.to_owned(),
        ..typed.clone()
    };
    for minutes in [terms.duration_minutes, terms.freeze_minutes].into_iter().flatten() {
        if !terms.format.is_timed() {
            return Err(Error::invalid(Message::new("school-minutes-need-timed")));
        }
        if !(1..=MAX_MINUTES).contains(&minutes) {
            return Err(Error::invalid(
                Message::new("school-bad-minutes").with("most", MAX_MINUTES),
            ));
        }
    }
    if terms.format == Format::Exam {
        // Either would tell the pupil whether their answer is right.
        terms.allowed = Allowed { editorials: false, counterexamples: false, ..terms.allowed };
    }
    Ok(terms)
}

impl Archive {
    /// `assigned` lists the problems that the assignment already has, which are not checked again
    /// for being assignable.
    async fn check_plan(
        &self,
        viewer: &Viewer,
        plan: &Plan,
        assigned: &[i64],
    ) -> Result<CheckedPlan> {
        let own = self.classes(viewer).await?;
        let terms = checked_terms(&plan.terms)?;
        let mut problems: Vec<(i64, u32)> = Vec::new();
        for name in &plan.problems {
            let item = self.item(viewer, name).await?;
            let id = item.id;
            if !assigned.contains(&id) {
                self.check_assignable(viewer, &item).await?;
            }
            let points = plan.points.get(name).copied().unwrap_or(DEFAULT_POINTS);
            if !(1..=MAX_POINTS).contains(&points) {
                let message = Message::new("school-bad-points").with("most", MAX_POINTS);
                return Err(Error::invalid(message));
            }
            if problems.iter().all(|&(known, _)| known != id) {
                problems.push((id, points));
            }
            if problems.len() > MAX_PROBLEMS {
                let message = Message::new("school-many-problems").with("count", MAX_PROBLEMS);
                return Err(Error::invalid(message));
            }
        }
        if problems.is_empty() {
            return Err(Error::invalid(Message::new("school-needs-problems")));
        }
        if plan.classes.is_empty() {
            return Err(Error::invalid(Message::new("school-needs-classes")));
        }
        for (id, window) in &plan.classes {
            let class = own.iter().find(|class| class.id == *id).ok_or_else(ClassId::missing)?;
            let fault = match window.due_at {
                None if plan.terms.format.is_timed() => Message::new("school-needs-deadline"),
                Some(due_at) if due_at == window.opens_at || window.is_late(window.opens_at) => {
                    Message::new("school-early-deadline")
                }
                _ => continue,
            };
            return Err(Error::invalid(fault.with("class", &class.name)));
        }
        Ok(CheckedPlan { terms, problems })
    }

    /// Creates an assignment. Its mark thresholds are those of the original if it is a copy, and
    /// otherwise of the teacher's previous assignment.
    pub async fn give_assignment(&self, viewer: &Viewer, plan: &Plan) -> Result<AssignmentId> {
        let checked = self.check_plan(viewer, plan, &[]).await?;
        let existing = self.assignments(viewer).await?;
        let original = existing.iter().find(|summary| Some(summary.id) == plan.copy_of);
        let previous = original.or(existing.first()).map(|summary| summary.thresholds);
        let [three, four, five] = previous.unwrap_or_default().percents().map(i64::from);
        let mut tx = self.db.begin(Lock::People).await?;
        let insert = "INSERT INTO assignments (title, format, hints, editorials, counterexamples,
                review, public_standings, for_three, for_four, for_five, created_at)
            VALUES ('', '', 0, 0, 0, 0, 0, $1, $2, $3, {now}) RETURNING id";
        let id = AssignmentId(sql!(insert, three, four, five).number(&mut tx).await?);
        store(id, &checked, plan, &mut tx).await?;
        tx.commit().await?;
        Ok(id)
    }

    /// The assignment, if the viewer may change it for all of its classes.
    pub async fn editable_assignment(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
    ) -> Result<Assignment> {
        let assignment = self.assignment(viewer, id).await?;
        if !assignment.is_editable {
            return Err(Error::of(ErrorKind::Forbidden, "school-shared-assignment"));
        }
        Ok(assignment)
    }

    pub async fn change_assignment(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        plan: &Plan,
    ) -> Result<()> {
        let assigned = self.editable_assignment(viewer, id).await?.problem_ids;
        let checked = self.check_plan(viewer, plan, &assigned).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        let dropped_class_with_marks = format!(
            "SELECT name FROM marks JOIN classes ON id = class_id
             WHERE assignment_id = $1 AND class_id NOT IN ({}) LIMIT 1",
            id_list(plan.classes.iter().map(|(class, _)| class))
        );
        if let Some(row) = sql!(dropped_class_with_marks, id).optional(&mut tx).await? {
            let message = Message::new("school-class-has-marks");
            return Err(Error::new(
                ErrorKind::Conflict,
                message.with("class", row.get::<String>("name")?),
            ));
        }
        if plan.terms.duration_minutes.is_some() && has_work_without_clock(id, &mut tx).await? {
            return Err(Error::of(ErrorKind::Conflict, "school-duration-after-work"));
        }
        store(id, &checked, plan, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// The chosen pupils of those of the viewer's classes in which only some have the assignment.
    pub async fn chosen_pupils(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
    ) -> Result<Vec<(ClassId, PersonId)>> {
        let handouts = self.assignment(viewer, id).await?.handouts;
        let query = format!(
            "SELECT class_id, person_id FROM chosen_pupils
             WHERE assignment_id = $1 AND class_id IN ({})",
            id_list(handouts.iter().map(|handout| handout.class)),
        );
        let mut chosen = Vec::new();
        for row in self.db.all(sql!(query, id)).await? {
            chosen.push((ClassId(row.get("class_id")?), PersonId(row.get("person_id")?)));
        }
        Ok(chosen)
    }

    /// Also deletes the assignment's marks. The submissions stay.
    pub async fn delete_assignment(&self, viewer: &Viewer, id: AssignmentId) -> Result<()> {
        self.editable_assignment(viewer, id).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        stop_inviting(id, "assignment_id = $1", &mut tx).await?;
        sql!("DELETE FROM assignments WHERE id = $1", id).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}

/// Deletes the guests' codes, which would otherwise go on letting strangers register. `handouts`
/// is a condition on `assignment_classes`, in which `$1` is `id`.
async fn stop_inviting(id: AssignmentId, handouts: &str, tx: &mut Transaction) -> Result<()> {
    let delete = format!(
        "DELETE FROM class_codes WHERE class_id IN (
             SELECT id FROM assignment_classes JOIN classes ON id = class_id
             WHERE {handouts} AND for_guests = 1)"
    );
    sql!(delete, id).run(tx).await.map(drop)
}

/// Whether the assignment has no duration and work was sent in its window. A duration would drop
/// that work, since only what follows the start of a pupil's clock counts.
async fn has_work_without_clock(id: AssignmentId, tx: &mut Transaction) -> Result<bool> {
    let query = format!(
        "SELECT 1 FROM participants JOIN assignment_problems AS given USING (assignment_id)
         JOIN assignments ON assignments.id = participants.assignment_id
         JOIN submissions ON submissions.problem_id = given.problem_id
             AND submissions.person_id = participants.person_id
         WHERE assignments.id = $1 AND assignments.duration_minutes IS NULL
             AND submissions.created_at >= participants.opens_at AND {} LIMIT 1",
        is_in_time("submissions.created_at", "participants.due_at"),
    );
    Ok(sql!(query, id).optional(tx).await?.is_some())
}

/// The classes whose chosen pupils have all left. The form has nobody to show as ticked there,
/// which must not be taken for a wish to give the assignment to everybody.
async fn classes_whose_chosen_left(id: AssignmentId, tx: &mut Transaction) -> Result<Vec<ClassId>> {
    let query = "SELECT class_id FROM assignment_classes AS handout
        WHERE handout.assignment_id = $1 AND for_chosen = 1 AND NOT EXISTS (
            SELECT 1 FROM chosen_pupils AS chosen JOIN enrolments USING (class_id, person_id)
            WHERE chosen.assignment_id = handout.assignment_id
                AND chosen.class_id = handout.class_id AND left_at IS NULL)";
    let rows = sql!(query, id).all(tx).await?;
    rows.iter().map(|row| row.get("class_id").map(ClassId)).collect()
}

async fn store(
    id: AssignmentId,
    CheckedPlan { terms, problems }: &CheckedPlan,
    plan: &Plan,
    tx: &mut Transaction,
) -> Result<()> {
    let Terms { format, allowed, review, public_standings, .. } = *terms;
    let update = sql!(
        "UPDATE assignments SET title = $2, format = $3, hints = $4, editorials = $5,
             counterexamples = $6, review = $7, public_standings = $8, instructions = $9,
             duration_minutes = $10, freeze_minutes = $11
         WHERE id = $1",
        id,
        &terms.title,
        format.code(),
        allowed.hints,
        allowed.editorials,
        allowed.counterexamples,
        review,
        public_standings,
        &terms.instructions,
        terms.duration_minutes,
        terms.freeze_minutes,
    );
    if update.run(tx).await? == 0 {
        return Err(AssignmentId::missing());
    }
    sql!("DELETE FROM assignment_problems WHERE assignment_id = $1", id).run(tx).await?;
    for (position, &(problem, points)) in problems.iter().enumerate() {
        let insert = "INSERT INTO assignment_problems VALUES ($1, $2, $3, $4)";
        sql!(insert, id, problem, position, i64::from(points)).run(tx).await?;
    }
    let withdrawn = format!(
        "assignment_id = $1 AND class_id NOT IN ({})",
        id_list(plan.classes.iter().map(|(class, _)| class)),
    );
    stop_inviting(id, &withdrawn, tx).await?;
    sql!(format!("DELETE FROM assignment_classes WHERE {withdrawn}"), id).run(tx).await?;
    let without_chosen = classes_whose_chosen_left(id, tx).await?;
    sql!("DELETE FROM chosen_pupils WHERE assignment_id = $1", id).run(tx).await?;
    for &(class, Window { opens_at, due_at }) in &plan.classes {
        let upsert = "INSERT INTO assignment_classes VALUES ($1, $2, $3, $4, {now}, $5)
            ON CONFLICT (assignment_id, class_id)
            DO UPDATE SET opens_at = $3, due_at = $4, for_chosen = $5";
        let chosen: Vec<_> = plan.chosen.iter().filter(|it| it.0 == class).map(|it| it.1).collect();
        let due_at = due_at.map(Timestamp::as_millisecond);
        let is_for_chosen = !chosen.is_empty() || without_chosen.contains(&class);
        sql!(upsert, id, class, opens_at.as_millisecond(), due_at, is_for_chosen).run(tx).await?;
        let choose = format!(
            "INSERT INTO chosen_pupils SELECT $1, class_id, person_id FROM enrolments
             WHERE class_id = $2 AND left_at IS NULL AND person_id IN ({})
             ON CONFLICT DO NOTHING",
            id_list(chosen),
        );
        sql!(choose, id, class).run(tx).await?;
    }
    let zone = plan.zone.as_ref().and_then(TimeZone::iana_name);
    sql!("UPDATE school SET time_zone = $1 WHERE time_zone IS NULL", zone).run(tx).await?;
    participants::update(Affected::Assignment(id), tx).await
}
