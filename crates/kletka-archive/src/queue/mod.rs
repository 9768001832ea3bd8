//! The queue of work for the judges.
//!
//! Jobs are ordered by priority, then by turn, then by age. Turns make the queue fair. They are
//! grouped in rounds, and each person has at most one job per round. Round `r` has two turns: `2r`
//! for people who had nothing queued, and `2r + 1` for people's further jobs. Somebody with nothing
//! queued joins the round after the oldest unfinished one. So twenty programs from one pupil do not
//! delay another pupil's program, and since nobody joins the round being served, a stream of
//! newcomers cannot starve those twenty. [`backlog`] keeps them from delaying other people's
//! explanations too.
//!
//! A claim gives a job a lease and a fresh token. A job whose lease has run out can be claimed
//! again, and a result is stored only with the token of the latest claim: a job may be run twice,
//! but it is finished once.

mod backlog;
mod claim;
mod finish;
mod registry;

use std::time::Duration;

use kletka_judge::TestResult;
use kletka_kit::Message;
use serde::{Deserialize, Serialize};

pub(crate) use claim::{Job, LEASE, Wanted};
pub(crate) use finish::JobResult;
pub use registry::{OfferedLanguage, QueueState, RecentWaits, WorkerState};

use crate::db::{Transaction, sql};
use crate::{Error, ErrorKind, PersonId, Result, RunId, SubmissionId};

/// How many submissions and runs one person may have unfinished.
const MAX_UNFINISHED: i64 = 50;
const SUGGESTED_WAIT: Duration = Duration::from_secs(10);

/// An SQL column for a query that joins `jobs`: whether the job is running.
pub(crate) const JOB_STATE: &str = "CASE WHEN lease_until > {now} THEN 1 ELSE 0 END AS running";
/// An SQL column for a query that joins `jobs`: the job's place in the queue, from 1.
pub(crate) const PLACE: &str = "(
    SELECT COUNT(*) FROM jobs AS ahead WHERE ahead.lease_until <= {now}
    AND (ahead.priority, ahead.turn, ahead.id) <= (jobs.priority, jobs.turn, jobs.id)) AS place";

/// The numbers are stored; the lowest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Fresh = 10,
    Explanation = 20,
    Rejudge = 30,
    ExplanationOfRejudge = 40,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Judge(SubmissionId),
    Explain(SubmissionId),
    Run(RunId),
}

/// How far judging has come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub test_count: usize,
    pub tests: Vec<TestResult>,
}

pub(crate) struct NewJob<'a> {
    pub subject: Subject,
    pub person: PersonId,
    pub problem_id: i64,
    pub language: &'a str,
}

impl NewJob<'_> {
    /// Does nothing if the submission has a job already.
    pub async fn add(&self, priority: Priority, tx: &mut Transaction) -> Result<()> {
        let (task, submission, run) = match self.subject {
            Subject::Judge(id) => ("judge", Some(id.0), None),
            Subject::Explain(id) => ("explain", Some(id.0), None),
            Subject::Run(id) => ("run", None, Some(id.0)),
        };
        let insert = sql!(
            "INSERT INTO jobs
                 (task, priority, person_id, problem_id, language, submission_id, run_id, created_at, turn)
             VALUES ($1, $2, $3, $4, $5, $6, $7, {now}, COALESCE(
                 (SELECT (MAX(turn) / 2 + 1) * 2 + 1 FROM jobs WHERE person_id = $3 AND priority = $2),
                 (SELECT (MIN(turn) / 2 + 1) * 2 FROM jobs WHERE priority = $2),
                 0))
             ON CONFLICT (submission_id) DO NOTHING",
            task,
            priority as i64,
            self.person,
            self.problem_id,
            self.language,
            submission,
            run,
        );
        insert.run(tx).await.map(drop)
    }
}

/// Refuses if the person has too many unfinished jobs. The transaction holds the person's lock.
pub(crate) async fn check_room(person: PersonId, tx: &mut Transaction) -> Result<()> {
    let query = "SELECT COUNT(*) FROM jobs WHERE person_id = $1 AND priority = $2";
    if sql!(query, person, Priority::Fresh as i64).number(tx).await? < MAX_UNFINISHED {
        return Ok(());
    }
    let message = Message::new("archive-queue-full").with("count", MAX_UNFINISHED);
    Err(Error { kind: ErrorKind::TooMany, message, retry_after: Some(SUGGESTED_WAIT) })
}
