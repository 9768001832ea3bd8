//! Who takes part in an assignment, with which class, and in which window.
//!
//! A pupil takes part once, however many of their classes have the assignment. Only this module
//! writes the `participants` table, mainly when an assignment is saved or a pupil joins or leaves a
//! class. Once a participant has a result, they stay with the class in which they earned it. A
//! participant has "departed" when none of their current classes has the assignment.

use jiff::Timestamp;
use kletka_kit::Message;

use super::scope::id_list;
use super::time::{LAST_MINUTE_MS, is_in_time};
use super::{AssignmentId, ClassId};
use crate::accounts::people::{PERSON, read_person};
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, Person, PersonId, Result, Role, Viewer};

/// An SQL condition on `participants`: the pupil has a mark, or sent work in time.
pub(super) fn has_result() -> String {
    let in_time = is_in_time("submissions.created_at", "participants.due_at");
    format!(
        "(EXISTS (SELECT 1 FROM marks WHERE marks.assignment_id = participants.assignment_id
                      AND marks.person_id = participants.person_id)
          OR (participants.opens_at <= {{now}} AND EXISTS (
              SELECT 1 FROM assignment_problems AS given
              JOIN assignments ON assignments.id = given.assignment_id
              JOIN submissions ON submissions.problem_id = given.problem_id
              WHERE given.assignment_id = participants.assignment_id
                  AND submissions.person_id = participants.person_id AND {in_time}
                  AND (format = 'homework' OR submissions.created_at >= participants.opens_at))))"
    )
}

/// An SQL condition on `participants` and `submissions`: the submission belongs to the assignment.
/// It does not if it was sent both after the pupil departed and after their deadline, if they have
/// one.
pub(super) fn is_sent_while_taking_part() -> String {
    format!(
        "(participants.departed_at IS NULL OR submissions.created_at <= participants.departed_at
          OR submissions.created_at < participants.due_at + {LAST_MINUTE_MS})"
    )
}

/// An SQL condition on `participants`: the assignment is not over for this pupil. One without a
/// deadline ends when the pupil departs.
pub(super) fn is_running() -> String {
    format!(
        "(participants.due_at > {{now}} - {LAST_MINUTE_MS}
          OR (participants.due_at IS NULL AND participants.departed_at IS NULL))"
    )
}

/// A subquery for a row of `participants`: the pupil's current classes that have the assignment.
const CURRENT_CLASSES: &str = "SELECT 1 FROM enrolments
    JOIN assignment_classes AS handout ON handout.class_id = enrolments.class_id
    JOIN classes ON classes.id = enrolments.class_id
    WHERE enrolments.person_id = participants.person_id AND left_at IS NULL
        AND handout.assignment_id = participants.assignment_id";

/// A condition on `participants`: the assignments that this pupil can see. Archiving a class
/// hides its assignments, unless the pupil has the same one in another class.
pub(super) fn is_open_to(pupil: PersonId) -> String {
    format!(
        "participants.person_id = {pupil} AND participants.opens_at <= {{now}}
         AND ((SELECT archived FROM classes WHERE classes.id = participants.class_id) = 0
              OR EXISTS ({CURRENT_CLASSES} AND archived = 0))"
    )
}

/// The participants to bring up to date.
#[derive(Clone, Copy)]
pub(super) enum Affected {
    Assignment(AssignmentId),
    Pupil(PersonId),
}

impl Affected {
    fn condition(self) -> String {
        match self {
            Self::Assignment(id) => format!("assignment_id = {id}"),
            Self::Pupil(id) => format!("person_id = {id}"),
        }
    }
}

/// Gives pupils the assignments of their classes, except those that were over when they joined. The
/// transaction must hold [`Lock::People`].
pub(super) async fn update(affected: Affected, tx: &mut Transaction) -> Result<()> {
    let condition = affected.condition();
    // For each pupil and assignment, the class with the latest deadline.
    let offers = format!(
        "(SELECT assignment_id, person_id, handout.class_id, opens_at, due_at,
              ROW_NUMBER() OVER (PARTITION BY assignment_id, person_id
                  ORDER BY archived, due_at DESC NULLS FIRST, handout.class_id) AS choice
          FROM enrolments JOIN classes ON classes.id = enrolments.class_id
          JOIN assignment_classes AS handout ON handout.class_id = enrolments.class_id
          WHERE {condition} AND left_at IS NULL AND (joined_at <= given_at OR {})) AS offers",
        is_in_time("joined_at", "due_at"),
    );
    // Otherwise a pupil could read a test with one class, then join another by its code and sit it.
    let has_seen_test = "(participants.opens_at <= {now}
        AND EXISTS (SELECT 1 FROM assignments
            WHERE assignments.id = participants.assignment_id AND format <> 'homework')
        AND EXISTS (SELECT 1 FROM enrolments WHERE enrolments.class_id = participants.class_id
            AND enrolments.person_id = participants.person_id AND left_at IS NULL))";
    let transfer = format!(
        "UPDATE participants SET class_id = offers.class_id FROM {offers}
         WHERE offers.assignment_id = participants.assignment_id
             AND offers.person_id = participants.person_id AND choice = 1
             AND offers.class_id <> participants.class_id AND {} AND NOT {}
             AND NOT {has_seen_test}",
        is_in_time("{now}", "offers.due_at"),
        has_result(),
    );
    sql!(transfer).run(tx).await?;
    let admit = format!(
        "INSERT INTO participants (assignment_id, person_id, class_id, opens_at, due_at)
         SELECT assignment_id, person_id, class_id, opens_at, due_at FROM {offers} WHERE choice = 1
         ON CONFLICT (assignment_id, person_id) DO NOTHING"
    );
    sql!(admit).run(tx).await?;
    let note_departures = format!(
        "UPDATE participants SET departed_at = CASE WHEN EXISTS ({CURRENT_CLASSES}) THEN NULL
             ELSE COALESCE(departed_at, {{now}}) END
         WHERE {condition}"
    );
    sql!(note_departures).run(tx).await?;
    copy_windows(&condition, tx).await
}

/// Copies each class's window to its participants. A pupil's extension applies only while it is
/// later than the class's deadline, so moving that deadline past it never costs the pupil time.
async fn copy_windows(condition: &str, tx: &mut Transaction) -> Result<()> {
    let copy = format!(
        "UPDATE participants SET (opens_at, due_at) = (
             SELECT handout.opens_at, CASE WHEN participants.extended_until > handout.due_at
                 THEN participants.extended_until ELSE handout.due_at END
             FROM assignment_classes AS handout
             WHERE handout.assignment_id = participants.assignment_id
                 AND handout.class_id = participants.class_id)
         WHERE {condition}"
    );
    sql!(copy).run(tx).await.map(drop)
}

/// Removes a pupil who is leaving a class from the assignments that they have not begun: those that
/// are yet to open, and running homework in which they have neither a result nor an extension.
pub(super) async fn withdraw(class: ClassId, pupil: PersonId, tx: &mut Transaction) -> Result<()> {
    let delete = format!(
        "DELETE FROM participants WHERE class_id = $1 AND person_id = $2 AND NOT {}
             AND (opens_at > {{now}} OR ({} AND extended_until IS NULL AND 'homework' =
                 (SELECT format FROM assignments WHERE id = participants.assignment_id)))",
        has_result(),
        is_running(),
    );
    sql!(delete, class, pupil).run(tx).await.map(drop)
}

impl Archive {
    /// The pupils of one of the teacher's classes, or of all, who take no part in the assignment
    /// because it was over when they joined.
    pub async fn newcomers(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        class: Option<ClassId>,
    ) -> Result<Vec<Person>> {
        let classes = self.own_classes_with(viewer, id).await?;
        let shown = classes.into_iter().filter(|&own| class.is_none_or(|class| class == own));
        let query = format!(
            "SELECT {PERSON} FROM people
             WHERE id IN (SELECT person_id FROM enrolments WHERE left_at IS NULL AND class_id IN ({}))
                 AND id NOT IN (SELECT person_id FROM participants WHERE assignment_id = $1)
             ORDER BY name_folded, id",
            id_list(shown),
        );
        self.db.all(sql!(query, id)).await?.iter().map(read_person).collect()
    }

    /// Lets one of the [`Self::newcomers`] take part, so that they can get a deadline and a mark.
    pub async fn admit_newcomer(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
    ) -> Result<()> {
        let insert = format!(
            "INSERT INTO participants (assignment_id, person_id, class_id, opens_at, due_at)
             SELECT assignment_id, person_id, class_id, opens_at, due_at
             FROM enrolments JOIN assignment_classes USING (class_id)
             WHERE assignment_id = $1 AND person_id = $2 AND left_at IS NULL AND class_id IN ({})
             ORDER BY due_at DESC NULLS FIRST LIMIT 1
             ON CONFLICT (assignment_id, person_id) DO NOTHING",
            id_list(self.own_classes_with(viewer, id).await?),
        );
        let mut tx = self.db.begin(Lock::People).await?;
        sql!(insert, id, pupil).run(&mut tx).await?;
        tx.commit().await?;
        // This refuses a pupil who is in none of the teacher's classes.
        self.sheet_of_pupil(viewer, id, pupil).await.map(drop)
    }

    async fn own_classes_with(&self, viewer: &Viewer, id: AssignmentId) -> Result<Vec<ClassId>> {
        viewer.require(Role::Teacher)?;
        let handouts = self.assignment(viewer, id).await?.handouts;
        Ok(handouts.iter().map(|handout| handout.class).collect())
    }

    /// Gives one pupil a later deadline. `None` restores their class's deadline.
    pub async fn extend_deadline(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
        until: Option<Timestamp>,
    ) -> Result<()> {
        let sheet = self.sheet_of_pupil(viewer, id, pupil).await?;
        let class_deadline = sheet.lines[0].handout.window.due_at;
        if until.is_some_and(|until| class_deadline.is_none_or(|due_at| until <= due_at)) {
            return Err(Error::invalid(Message::new("school-early-extension")));
        }
        let participant = format!("assignment_id = {id} AND person_id = {pupil}");
        let extend = format!("UPDATE participants SET extended_until = $1 WHERE {participant}");
        let mut tx = self.db.begin(Lock::People).await?;
        if sql!(extend, until.map(Timestamp::as_millisecond)).run(&mut tx).await? == 0 {
            return Err(PersonId::missing());
        }
        copy_windows(&participant, &mut tx).await?;
        Ok(tx.commit().await?)
    }
}
