//! Keeps the verdicts that an olympiad's freeze hides out of everything that other pupils see.
//!
//! A submission sent in a participant's frozen minutes is flagged, because the workers that count
//! verdicts cannot read the school's tables. Its author sees the verdict, but the counters, the
//! ratings and other assignments' standings leave it out until the freeze is lifted.

use super::time::LAST_MINUTE_MS;
use crate::db::{Transaction, sql};
use crate::{Archive, Result, SubmissionId};

/// A subquery of the ids of the submissions that are under a freeze now. It ends in a `WHERE`
/// clause, in which the submissions are called `sent`. The standings hide the same minutes, in
/// `work.rs`.
fn under_freeze() -> String {
    let ends_at = format!("participants.due_at + {LAST_MINUTE_MS}");
    format!(
        "SELECT sent.id FROM assignments
         JOIN participants ON participants.assignment_id = assignments.id
         JOIN assignment_problems AS given ON given.assignment_id = assignments.id
         JOIN submissions AS sent
             ON sent.person_id = participants.person_id AND sent.problem_id = given.problem_id
         WHERE assignments.id IN
                 (SELECT id FROM assignments WHERE freeze_minutes IS NOT NULL AND unfrozen = 0)
             AND sent.created_at >= participants.opens_at AND sent.created_at < {ends_at}
             AND sent.created_at >= {ends_at} - freeze_minutes * 60000"
    )
}

/// Call it in the transaction that stores the submission, before any verdict.
pub(crate) async fn flag_if_frozen(id: SubmissionId, tx: &mut Transaction) -> Result<()> {
    let update = format!(
        "UPDATE submissions SET frozen = 1 WHERE id = $1 AND EXISTS ({} AND sent.id = $1)",
        under_freeze()
    );
    sql!(update, id).run(tx).await.map(drop)
}

impl Archive {
    /// Corrects the flags after a freeze was lifted or put back, or a window has moved.
    pub async fn update_frozen_submissions(&self) -> Result<()> {
        let ids = under_freeze();
        self.change_and_recount("frozen = 1", &format!("frozen = 0 AND id IN ({ids})")).await?;
        self.change_and_recount("frozen = 0", &format!("frozen = 1 AND id NOT IN ({ids})")).await
    }
}
