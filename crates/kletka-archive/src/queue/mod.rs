//! The queue of work for the judges: everything that runs a program is a job in it.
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
mod job;
mod registry;

use std::time::Duration;

use kletka_judge::TestResult;
use kletka_kit::Message;
use serde::{Deserialize, Serialize};

pub(crate) use claim::{LEASE, Wanted};
pub(crate) use finish::JobResult;
pub(crate) use job::{Job, JobKind, NewJob, ProgramTask, Subject, Task};
pub use registry::{Offer, OfferedLanguage, QueueState, RecentWaits, WorkerState};

use crate::db::{Transaction, bound, sql};
use crate::{Error, ErrorKind, PersonId, Result};

/// How many submissions and runs one person may have unfinished.
const MAX_UNFINISHED: i64 = 50;
const RETRY_AFTER_WHEN_FULL: Duration = Duration::from_secs(10);

/// An SQL column for a query that joins `jobs`: whether the job is running.
pub(crate) const IS_RUNNING_COLUMN: &str =
    "CASE WHEN lease_until > {now} THEN 1 ELSE 0 END AS running";
/// An SQL column for a query that joins `jobs`: the job's place in the queue, from 1.
pub(crate) const QUEUE_PLACE_COLUMN: &str = "(
    SELECT COUNT(*) FROM jobs AS ahead WHERE ahead.lease_until <= {now}
    AND (ahead.priority, ahead.turn, ahead.id) <= (jobs.priority, jobs.turn, jobs.id)) AS place";

/// The numbers are stored; the lowest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// Somebody is waiting for it: a new submission, a trial run or a variant.
    Fresh = 10,
    Explanation = 20,
    Rejudge = 30,
    ExplanationOfRejudge = 40,
    Preview = 50,
    /// The search for the line that has the mistake.
    Location = 55,
    /// A worker runs these beside its other jobs, so they wait only for each other.
    Verification = 60,
}

/// How far judging has come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub test_count: usize,
    pub tests: Vec<TestResult>,
}

/// A query for the number of the person's submissions and runs that are not finished.
pub(crate) fn unfinished_jobs(person: PersonId) -> String {
    let fresh = Priority::Fresh as i64;
    format!("SELECT COUNT(*) FROM jobs WHERE person_id = {} AND priority = {fresh}", bound(person))
}

/// Refuses if the person has too many unfinished jobs. The transaction holds the person's lock.
pub(crate) async fn check_room(person: PersonId, tx: &mut Transaction) -> Result<()> {
    check_unfinished(sql!(unfinished_jobs(person)).number(tx).await?)
}

/// Like [`check_room`], for a caller who has the result of [`unfinished_jobs`].
pub(crate) fn check_unfinished(count: i64) -> Result<()> {
    if count < MAX_UNFINISHED {
        return Ok(());
    }
    let message = Message::new("archive-queue-full").with("count", MAX_UNFINISHED);
    Err(Error { kind: ErrorKind::TooMany, message, retry_after: Some(RETRY_AFTER_WHEN_FULL) })
}
