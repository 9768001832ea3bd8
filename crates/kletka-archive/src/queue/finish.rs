//! Stores a job's result, in the same transaction that deletes the job.

use kletka_judge::{Report, Verdict};
use kletka_kit::Message;
use kletka_problem::Variant;

use super::{Job, NewJob, Priority, ProgramTask, Subject};
use crate::authoring::Conclusion;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Result, RunId, RunOutcome, SubmissionId, standings, variants};

pub(crate) enum JobResult {
    Verdict {
        id: SubmissionId,
        report: Report,
        explain: bool,
    },
    /// The stored report, now with its explanation.
    Explained(SubmissionId, Report),
    Ran(RunId, RunOutcome),
    Previewed(SubmissionId, Report),
    Verified(Conclusion),
    /// The id of a row of `variants`, and the variant or why there is none.
    VariantMade(i64, std::result::Result<Variant, Message>),
    Nothing,
}

impl Archive {
    /// Discards the result if the job has since been claimed again or cancelled.
    pub(crate) async fn finish(&self, job: &Job, job_result: &JobResult) -> Result<()> {
        let mut tx = self.db.begin(Lock::Results).await?;
        let delete = "DELETE FROM jobs WHERE id = $1 AND token = $2 RETURNING goal";
        let Some(deleted) = sql!(delete, job.id, &job.token).optional(&mut tx).await? else {
            tracing::debug!("dropped a stale result of {:?}", job.task);
            return Ok(());
        };
        match job_result {
            JobResult::Verdict { id, report, explain } => {
                store_verdict(job, *id, report, *explain, &mut tx).await?;
            }
            JobResult::Explained(id, report) => {
                let update = "UPDATE submission_bodies SET report = $2 WHERE submission_id = $1";
                sql!(update, *id, serde_json::to_vec(report)?).run(&mut tx).await?;
            }
            JobResult::Ran(id, outcome) => {
                let update = "UPDATE runs SET outcome = $2 WHERE id = $1";
                sql!(update, *id, serde_json::to_vec(outcome)?).run(&mut tx).await?;
            }
            JobResult::Previewed(id, report) => {
                let update = "UPDATE rejudge_previews SET verdict = $2, score = $3, report = $4
                              WHERE submission_id = $1";
                let json = serde_json::to_vec(report)?;
                sql!(update, *id, report.verdict.code(), report.score, json).run(&mut tx).await?;
            }
            JobResult::Verified(conclusion) => {
                // Whether to publish (`goal`) is read only now, because a teacher can change it
                // while the job runs.
                let goal = deleted.get::<String>("goal")?.parse()?;
                conclusion.clone().write(goal, false, &mut tx).await?;
            }
            JobResult::VariantMade(id, made) => variants::store(*id, made, &mut tx).await?,
            JobResult::Nothing => {}
        }
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }
}

async fn store_verdict(
    job: &Job,
    id: SubmissionId,
    report: &Report,
    explain: bool,
    tx: &mut Transaction,
) -> Result<()> {
    // Our failure in a rejudge must not cost a pupil the verdict that they had.
    let judged = sql!("SELECT COUNT(*) FROM submissions WHERE id = $1 AND verdict <> 'JE'", id);
    if report.verdict == Verdict::JudgeError && judged.number(tx).await? > 0 {
        tracing::warn!("submission {id} could not be judged again, so it keeps its verdict");
        return Ok(());
    }
    standings::record(id, report, tx).await?;
    if explain && let Some(task) = job.task.as_program() {
        let ProgramTask { person, problem_id, ref language, .. } = *task;
        let priority =
            if job.is_fresh { Priority::Explanation } else { Priority::ExplanationOfRejudge };
        NewJob { subject: Subject::Explain(id), person, problem_id, language }
            .add(priority, tx)
            .await?;
    }
    Ok(())
}
