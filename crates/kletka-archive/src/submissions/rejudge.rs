//! Judging again. The old verdict stands, and is counted, until the new one is known.

use crate::db::{Lock, Row, sql};
use crate::queue::{NewJob, Priority, Subject};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Role, SubmissionId, Viewer};

const PROGRAMS: &str =
    "SELECT id, person_id, problem_id, language FROM submissions WHERE language IS NOT NULL";
/// Few enough to keep a fresh submission from waiting for the database.
const PER_TRANSACTION: usize = 100;

impl Archive {
    pub async fn rejudge(&self, viewer: &Viewer, id: SubmissionId) -> Result<()> {
        viewer.require(Role::Teacher)?;
        self.submission(viewer, id).await?;
        let found = self.db.all(sql!(PROGRAMS).and("AND id = $?", id)).await?;
        // A pupil typed the answer to the problem as it stood then.
        if found.is_empty() {
            return Err(Error::of(ErrorKind::Conflict, "archive-no-answer-rejudge"));
        }
        self.queue_again(&found).await
    }

    /// Gives the number of programs queued.
    pub async fn rejudge_problem(&self, viewer: &Viewer, slug: &str) -> Result<usize> {
        viewer.require(Role::Teacher)?;
        let problem_id = self.item(viewer, slug).await?.id;
        let found =
            self.db.all(sql!(PROGRAMS).and("AND problem_id = $? ORDER BY id", problem_id)).await?;
        self.queue_again(&found).await?;
        Ok(found.len())
    }

    async fn queue_again(&self, submissions: &[Row]) -> Result<()> {
        for batch in submissions.chunks(PER_TRANSACTION) {
            let mut tx = self.db.begin(Lock::Results).await?;
            for row in batch {
                let id = SubmissionId(row.get("id")?);
                // A job that waits to judge it stays as it is. Any other loses its result.
                let delete = "DELETE FROM jobs WHERE submission_id = $1
                              AND (task <> 'judge' OR token IS NOT NULL) RETURNING priority";
                let old = sql!(delete, id).optional(&mut tx).await?;
                let was_fresh =
                    old.map(|old| old.get("priority")).transpose()? == Some(Priority::Fresh as i64);
                let job = NewJob {
                    subject: Subject::Judge(id),
                    person: PersonId(row.get("person_id")?),
                    problem_id: row.get("problem_id")?,
                    language: &row.get::<String>("language")?,
                };
                job.add(if was_fresh { Priority::Fresh } else { Priority::Rejudge }, &mut tx)
                    .await?;
            }
            tx.commit().await?;
            self.announce().await;
        }
        Ok(())
    }
}
