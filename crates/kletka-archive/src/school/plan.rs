//! Giving, changing and withdrawing assignments.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use kletka_kit::Message;

use super::participants::{self, Affected};
use super::scope::id_list;
use super::{Assignment, AssignmentId, ClassId, Terms, Window, checked_name};
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer};

const MAX_PROBLEMS: usize = 50;

/// An assignment as a teacher writes it.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub terms: Terms,
    /// The problems' slugs or numbers. A problem listed twice counts once.
    pub problems: Vec<String>,
    pub classes: Vec<(ClassId, Window)>,
    /// The zone in which the times were typed. It becomes the school's, if that has none yet.
    pub zone: Option<TimeZone>,
}

impl Archive {
    /// Validates the plan, and returns its title and problem ids. `assigned` lists the problems
    /// that the assignment already has, which are not checked again for being assignable.
    async fn check_plan(
        &self,
        viewer: &Viewer,
        plan: &Plan,
        assigned: &[i64],
    ) -> Result<(String, Vec<i64>)> {
        let own = self.classes(viewer).await?;
        let title = checked_name(&plan.terms.title, "school-needs-title")?;
        let mut problems = Vec::new();
        for name in &plan.problems {
            let item = self.item(viewer, name).await?;
            let id = item.id;
            if !assigned.contains(&id) {
                self.check_assignable(viewer, &item).await?;
            }
            if !problems.contains(&id) {
                problems.push(id);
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
                Some(due_at) if due_at <= window.opens_at => Message::new("school-early-deadline"),
                _ => continue,
            };
            return Err(Error::invalid(fault.with("class", &class.name)));
        }
        Ok((title, problems))
    }

    /// Creates an assignment. Its mark thresholds are copied from the teacher's previous one.
    pub async fn give_assignment(&self, viewer: &Viewer, plan: &Plan) -> Result<AssignmentId> {
        let (title, problems) = self.check_plan(viewer, plan, &[]).await?;
        let previous = self.assignments(viewer).await?.first().map(|summary| summary.thresholds);
        let [three, four, five] = previous.unwrap_or_default().percents().map(i64::from);
        let mut tx = self.db.begin(Lock::People).await?;
        let insert = "INSERT INTO assignments (title, format, hints, editorials, counterexamples,
                review, public_standings, for_three, for_four, for_five, created_at)
            VALUES ('', '', 0, 0, 0, 0, 0, $1, $2, $3, {now}) RETURNING id";
        let id = AssignmentId(sql!(insert, three, four, five).number(&mut tx).await?);
        store(id, &title, &problems, plan, &mut tx).await?;
        tx.commit().await?;
        Ok(id)
    }

    /// The assignment, if the viewer may change it for all of its classes.
    pub async fn editable_assignment(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
    ) -> Result<Assignment> {
        viewer.require(Role::Teacher)?;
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
        let (title, problems) = self.check_plan(viewer, plan, &assigned).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        let marked = format!(
            "SELECT name FROM marks JOIN classes ON id = class_id
             WHERE assignment_id = $1 AND class_id NOT IN ({}) LIMIT 1",
            id_list(plan.classes.iter().map(|(class, _)| class))
        );
        if let Some(row) = sql!(marked, id).optional(&mut tx).await? {
            let message = Message::new("school-class-has-marks");
            return Err(Error::new(
                ErrorKind::Conflict,
                message.with("class", row.get::<String>("name")?),
            ));
        }
        store(id, &title, &problems, plan, &mut tx).await?;
        Ok(tx.commit().await?)
    }

    /// Also deletes the assignment's marks. The submissions stay.
    pub async fn delete_assignment(&self, viewer: &Viewer, id: AssignmentId) -> Result<()> {
        self.editable_assignment(viewer, id).await?;
        self.db.write(sql!("DELETE FROM assignments WHERE id = $1", id)).await.map(drop)
    }
}

async fn store(
    id: AssignmentId,
    title: &str,
    problems: &[i64],
    plan: &Plan,
    tx: &mut Transaction,
) -> Result<()> {
    let Terms { format, allowed, review, public_standings, .. } = plan.terms;
    let update = sql!(
        "UPDATE assignments SET title = $2, format = $3, hints = $4, editorials = $5,
             counterexamples = $6, review = $7, public_standings = $8
         WHERE id = $1",
        id,
        title,
        format.code(),
        allowed.hints,
        allowed.editorials,
        allowed.counterexamples,
        review,
        public_standings,
    );
    if update.run(tx).await? == 0 {
        return Err(AssignmentId::missing());
    }
    sql!("DELETE FROM assignment_problems WHERE assignment_id = $1", id).run(tx).await?;
    for (position, &problem) in problems.iter().enumerate() {
        let insert = "INSERT INTO assignment_problems VALUES ($1, $2, $3)";
        sql!(insert, id, problem, position).run(tx).await?;
    }
    let withdraw = format!(
        "DELETE FROM assignment_classes WHERE assignment_id = $1 AND class_id NOT IN ({})",
        id_list(plan.classes.iter().map(|(class, _)| class)),
    );
    sql!(withdraw, id).run(tx).await?;
    for &(class, Window { opens_at, due_at }) in &plan.classes {
        let upsert = "INSERT INTO assignment_classes VALUES ($1, $2, $3, $4, {now})
            ON CONFLICT (assignment_id, class_id) DO UPDATE SET opens_at = $3, due_at = $4";
        let due_at = due_at.map(Timestamp::as_millisecond);
        sql!(upsert, id, class, opens_at.as_millisecond(), due_at).run(tx).await?;
    }
    let zone = plan.zone.as_ref().and_then(TimeZone::iana_name);
    sql!("UPDATE school SET time_zone = $1 WHERE time_zone IS NULL", zone).run(tx).await?;
    participants::update(Affected::Assignment(id), tx).await
}
