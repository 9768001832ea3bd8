//! Judging one submission again. The old verdict stands, and is counted, until the new one is
//! known. A whole problem is rejudged by [`crate::authoring`], with a preview.

use crate::db::{Lock, sql};
use crate::queue::{JobKind, NewJob, Priority, Subject};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Role, SubmissionId, Viewer};

impl Archive {
    pub async fn rejudge(&self, viewer: &Viewer, id: SubmissionId) -> Result<()> {
        viewer.require(Role::Teacher)?;
        self.submission(viewer, id).await?;
        let row = self
            .db
            .one(sql!("SELECT person_id, problem_id, language FROM submissions WHERE id = $1", id))
            .await?;
        // A typed answer cannot be rejudged: it answered the problem as it was at the time.
        let Some(language) = &row.get::<Option<String>>("language")? else {
            return Err(Error::of(ErrorKind::Conflict, "archive-no-answer-rejudge"));
        };
        let mut tx = self.db.begin(Lock::Results).await?;
        // Keep a judging job that is still unclaimed, and the preview of a rejudge. Delete the
        // other jobs, whose results would be about the old verdict.
        let delete = "DELETE FROM jobs WHERE submission_id = $1 AND task <> $2
                      AND (task <> $3 OR token IS NOT NULL) RETURNING priority";
        let mut was_fresh = false;
        for old in sql!(delete, id, JobKind::Preview, JobKind::Judge).all(&mut tx).await? {
            was_fresh |= old.get::<i64>("priority")? == Priority::Fresh as i64;
        }
        let (person, problem_id) = (PersonId(row.get("person_id")?), row.get("problem_id")?);
        let job = NewJob { subject: Subject::Judge(id), person, problem_id, language };
        job.add(if was_fresh { Priority::Fresh } else { Priority::Rejudge }, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }
}
