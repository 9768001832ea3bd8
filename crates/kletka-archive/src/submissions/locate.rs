//! "Show me where": a request to look for the line of a submission's mistake.

use crate::db::{Lock, sql};
use crate::queue::{JobKind, NewJob, Priority, Subject};
use crate::{Archive, Error, ErrorKind, Result, SubmissionId, Viewer};

/// How many searches one person may have queued. Each can take half a minute.
const MAX_QUEUED_SEARCHES: i64 = 3;

impl Archive {
    /// Does nothing if the line has been asked for already.
    pub async fn locate(&self, viewer: &Viewer, id: SubmissionId) -> Result<()> {
        let person = viewer.require_person()?.id;
        let submission = self.submission(viewer, id).await?;
        let row = self.db.one(sql!("SELECT problem_id FROM submissions WHERE id = $1", id)).await?;
        let problem_id = row.get("problem_id")?;
        if !self.allowed(viewer, problem_id).await?.locates() {
            return Err(Error::of(ErrorKind::Forbidden, "school-help-off"));
        }
        let explanation = submission.report.as_ref().and_then(|it| it.explanation.as_ref());
        if submission.is_locating || explanation.is_some_and(|it| it.location.is_some()) {
            return Ok(());
        }
        let impossible = || Error::of(ErrorKind::Conflict, "locate-not-possible");
        let language = submission.entry.language.as_deref();
        let language = language.filter(|_| submission.may_locate).ok_or_else(impossible)?;

        let mut tx = self.db.begin(Lock::Results).await?;
        let waiting = "SELECT COUNT(*) FROM jobs WHERE person_id = $1 AND task = $2";
        if sql!(waiting, person, JobKind::Locate).number(&mut tx).await? >= MAX_QUEUED_SEARCHES {
            return Err(Error::of(ErrorKind::TooMany, "locate-too-many"));
        }
        // A rejudge may have begun since, and the search would write the old report back.
        let others = "SELECT COUNT(*) FROM jobs WHERE submission_id = $1 AND task IN ($2, $3)";
        if sql!(others, id, JobKind::Judge, JobKind::Explain).number(&mut tx).await? > 0 {
            return Err(impossible());
        }
        let problem_id = Some(problem_id);
        let job = NewJob { subject: Subject::Locate(id), person, problem_id, language };
        job.add(Priority::Location, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }
}
