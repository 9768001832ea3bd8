//! Who takes part in an assignment, with which class, and in which window.
//!
//! A pupil takes part once, however many of their classes have the assignment. Only this module
//! adds and removes rows of `participants`, mainly when an assignment is saved or a pupil joins or
//! leaves a class. Once a participant has a result, they stay with the class in which they earned it. A
//! participant has "departed" when none of their current classes has the assignment.

use super::time::{LAST_MINUTE_MS, is_in_time};
use super::{AssignmentId, ClassId, invalidate_standings};
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::db::{Lock, Transaction, bound, id_list, sql};
use crate::{Archive, Person, PersonId, Result, Role, Viewer};

/// An SQL condition on `participants`: the pupil has a mark or an absence, has started their
/// clock, or sent work in time.
pub(super) fn has_result() -> String {
    let in_time = is_in_time("submissions.created_at", "participants.due_at");
    format!(
        "(participants.absent = 1 OR participants.started_at IS NOT NULL
          OR EXISTS (SELECT 1 FROM marks WHERE marks.assignment_id = participants.assignment_id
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

/// An SQL condition on `participants`: the assignment's restrictions are in force. They outlast a
/// pupil's own time while the class's window is open, since others may not have begun.
pub(super) fn is_restricted() -> String {
    format!(
        "({} OR EXISTS (SELECT 1 FROM assignment_classes AS handout
             WHERE handout.assignment_id = participants.assignment_id
                 AND handout.class_id = participants.class_id
                 AND handout.due_at > {{now}} - {LAST_MINUTE_MS}))",
        is_running(),
    )
}

/// An SQL condition on `participants` and `assignments`: the pupil may see the list of problems.
pub(super) fn knows_problems() -> String {
    format!(
        "(duration_minutes IS NULL OR participants.started_at IS NOT NULL OR NOT {})",
        is_running()
    )
}

/// An SQL condition on `participants`: the pupil was away for a test and may yet sit it, but has
/// neither a window of their own nor a mark.
const MISSED_TEST: &str = "(participants.absent = 1 AND participants.own_opens_at IS NULL
    AND participants.extended_until IS NULL
    AND EXISTS (SELECT 1 FROM assignments AS missed
        WHERE missed.id = participants.assignment_id AND missed.format <> 'homework')
    AND NOT EXISTS (SELECT 1 FROM marks WHERE marks.assignment_id = participants.assignment_id
        AND marks.person_id = participants.person_id))";

/// An SQL condition on `handout` and `enrolments`: the handout is meant for this pupil.
const IS_CHOSEN: &str = "(handout.for_chosen = 0 OR EXISTS (SELECT 1 FROM chosen_pupils AS chosen
    WHERE chosen.assignment_id = handout.assignment_id AND chosen.class_id = handout.class_id
        AND chosen.person_id = enrolments.person_id))";

/// A subquery for a row of `participants`: the pupil's current classes that have the assignment.
const CURRENT_CLASSES: &str = "SELECT 1 FROM enrolments
    JOIN assignment_classes AS handout ON handout.class_id = enrolments.class_id
    JOIN classes ON classes.id = enrolments.class_id
    WHERE enrolments.person_id = participants.person_id AND left_at IS NULL
        AND handout.assignment_id = participants.assignment_id";

/// A condition on `participants`: the assignments that this pupil can see. Archiving a class
/// hides its assignments, unless the pupil has the same one in another class.
pub(super) fn is_open_to(pupil: PersonId) -> String {
    let pupil = bound(pupil);
    format!(
        "participants.person_id = {pupil} AND participants.opens_at <= {{now}} AND NOT {MISSED_TEST}
         AND ((SELECT archived FROM classes WHERE classes.id = participants.class_id) = 0
              OR EXISTS ({CURRENT_CLASSES} AND archived = 0))"
    )
}

/// A query for the number of timed assignments, past and future too, in which the person has the
/// problem. If it is 0, the much slower checks for exams, tests and freezes can be skipped.
pub(crate) fn timed_assignments(person: PersonId, problem_id: i64) -> String {
    format!(
        "SELECT COUNT(*) FROM participants JOIN assignment_problems USING (assignment_id)
         JOIN assignments ON assignments.id = participants.assignment_id
         WHERE person_id = {} AND problem_id = {} AND format <> 'homework'",
        bound(person),
        bound(problem_id),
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
    let drop_unchosen = format!(
        "DELETE FROM participants WHERE {condition}
             AND EXISTS (SELECT 1 FROM assignment_classes AS handout JOIN enrolments USING (class_id)
                 WHERE handout.assignment_id = participants.assignment_id
                     AND handout.class_id = participants.class_id
                     AND enrolments.person_id = participants.person_id AND left_at IS NULL
                     AND NOT {IS_CHOSEN})
             AND NOT EXISTS (SELECT 1 FROM marks WHERE marks.assignment_id = participants.assignment_id
                 AND marks.person_id = participants.person_id)"
    );
    sql!(drop_unchosen).run(tx).await?;
    // The classes through which each pupil has each assignment. `choice` is 1 for the one with the
    // latest deadline, with archived classes last.
    let offers = format!(
        "(SELECT assignment_id, person_id, handout.class_id, opens_at, due_at,
              ROW_NUMBER() OVER (PARTITION BY assignment_id, person_id
                  ORDER BY archived, due_at DESC NULLS FIRST, handout.class_id) AS choice
          FROM enrolments JOIN classes ON classes.id = enrolments.class_id
          JOIN assignment_classes AS handout ON handout.class_id = enrolments.class_id
          WHERE {condition} AND left_at IS NULL AND {IS_CHOSEN}
              AND (joined_at <= given_at OR {})) AS offers",
        is_in_time("joined_at", "due_at"),
    );
    // A pupil whose test has opened is not transferred while they are still in that class.
    // Otherwise they could read it there, then join another class by its code and sit it again.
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

/// Works out each participant's window from their class's, their own times and their start.
///
/// An extension alone applies only while it is later than the class's deadline, so moving that
/// deadline past it never costs the pupil time. A clock that was started runs for the duration, or
/// to the class's deadline if that is sooner, unless the pupil has a deadline of their own.
pub(super) async fn copy_windows(condition: &str, tx: &mut Transaction) -> Result<()> {
    let copy = format!(
        "UPDATE participants SET (opens_at, due_at) = (
             SELECT COALESCE(participants.own_opens_at, handout.opens_at),
                 CASE WHEN participants.extended_until > handout.due_at
                     OR participants.own_opens_at IS NOT NULL
                 THEN COALESCE(participants.extended_until, handout.due_at) ELSE handout.due_at END
             FROM assignment_classes AS handout
             WHERE handout.assignment_id = participants.assignment_id
                 AND handout.class_id = participants.class_id)
         WHERE {condition}"
    );
    sql!(copy).run(tx).await?;
    let time_is_up = format!("started_at + duration_minutes * 60000 - {LAST_MINUTE_MS}");
    let run_clocks = format!(
        "UPDATE participants SET opens_at = started_at, due_at = COALESCE(extended_until,
             CASE WHEN {time_is_up} < due_at THEN {time_is_up} ELSE due_at END)
         FROM assignments
         WHERE assignments.id = assignment_id AND duration_minutes IS NOT NULL
             AND started_at IS NOT NULL AND {condition}"
    );
    sql!(run_clocks).run(tx).await?;
    invalidate_standings(tx).await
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
            "SELECT {PERSON_COLUMNS} FROM people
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
        invalidate_standings(&mut tx).await?;
        tx.commit().await?;
        // This refuses a pupil who is in none of the teacher's classes.
        self.sheet_of_pupil(viewer, id, pupil).await.map(drop)
    }

    /// The viewer's classes in which every pupil is meant to have the assignment.
    async fn own_classes_with(&self, viewer: &Viewer, id: AssignmentId) -> Result<Vec<ClassId>> {
        viewer.require(Role::Teacher)?;
        let handouts = self.summary(viewer, id).await?.handouts;
        Ok(handouts.iter().filter(|it| !it.is_for_chosen).map(|it| it.class).collect())
    }
}
