//! Keeps verdicts from a pupil until their exam is over.
//!
//! A submission sent during an exam is stored as sealed. It is judged as usual and teachers see the
//! result, but the counters, the ratings and the pupil's list of solved problems leave it out, since
//! a change in any of them would give the verdict away.

use super::participants::is_restricted;
use crate::db::{Transaction, id_list, sql};
use crate::{Archive, PersonId, Result, SubmissionId, Viewer};

/// An SQL condition on `participants`: the pupil's window has opened.
const OPENED_FOR_PUPIL: &str = "participants.opens_at <= {now}";

/// An SQL condition on `participants`: the window of the pupil's class has opened.
const OPENED_FOR_CLASS: &str = "EXISTS (SELECT 1 FROM assignment_classes AS handout
    WHERE handout.assignment_id = participants.assignment_id
        AND handout.class_id = participants.class_id AND handout.opens_at <= {now})";

/// An SQL condition: the person has an exam that includes the problem, meets the condition
/// `has_opened`, and is not over. All three arguments are SQL expressions.
fn exam_is_running(person: &str, problem: &str, has_opened: &str) -> String {
    format!(
        "EXISTS (SELECT 1 FROM participants JOIN assignment_problems AS given USING (assignment_id)
             JOIN assignments ON assignments.id = participants.assignment_id
             WHERE participants.person_id = {person} AND given.problem_id = {problem}
                 AND format = 'exam' AND {has_opened} AND {})",
        is_restricted(),
    )
}

/// An SQL condition on `submissions`: pupils may not know the verdict. It turns false when the exam
/// ends, even if the `sealed` flag has not been cleared yet.
pub(super) fn is_sealed() -> String {
    // Giving the pupil a later opening must not reveal the verdicts of what they have already sent.
    let has_opened = format!("({OPENED_FOR_PUPIL} OR {OPENED_FOR_CLASS})");
    let is_running =
        exam_is_running("submissions.person_id", "submissions.problem_id", &has_opened);
    format!("(submissions.sealed = 1 AND {is_running})")
}

pub(crate) async fn is_sitting_exam(
    person: PersonId,
    problem_id: i64,
    tx: &mut Transaction,
) -> Result<bool> {
    let query = format!("SELECT 1 WHERE {}", exam_is_running("$1", "$2", OPENED_FOR_PUPIL));
    Ok(sql!(query, person, problem_id).optional(tx).await?.is_some())
}

impl Archive {
    /// Those of the submissions whose verdicts the viewer may not know.
    pub(crate) async fn sealed_for(
        &self,
        viewer: &Viewer,
        ids: &[SubmissionId],
    ) -> Result<Vec<SubmissionId>> {
        if viewer.is_staff() || ids.is_empty() {
            return Ok(Vec::new());
        }
        let query = format!(
            "SELECT id FROM submissions WHERE id IN ({}) AND {}",
            id_list(ids),
            is_sealed()
        );
        let rows = self.db.all(sql!(query)).await?;
        rows.iter().map(|row| row.get("id").map(SubmissionId)).collect()
    }

    /// Unseals the submissions of exams that are over, so that counters and ratings include them.
    pub async fn unseal_finished_exams(&self) -> Result<()> {
        self.change_and_recount("sealed = 0", &format!("sealed = 1 AND NOT {}", is_sealed())).await
    }
}
