//! How much one account may store in 24 hours, so that a script cannot fill the disk.
//!
//! Use is counted from the stored rows, so it is the same on every server and outlasts a restart.
//! Each check runs in a transaction that holds the person's lock.

use std::time::Duration;

use kletka_kit::Message;

use crate::db::{Row, Transaction, bound, sql};
use crate::{Error, ErrorKind, PersonId, Result};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_SUBMISSIONS: usize = 5_000;
/// Counts both sources and reports, since a short program can have a long compiler log.
const MAX_SUBMITTED_MIB: usize = 64;
/// Below this count the sizes are not summed, which saves an ordinary pupil a slow query.
const SUM_SIZES_FROM_COUNT: usize = 50;
const MAX_DRAFTS_MIB: usize = 16;
/// A draft up to this size is always saved, so that an ordinary program is never lost.
const SMALL_DRAFT_BYTES: usize = 16 << 10;
const MAX_COMMENTS: usize = 2_000;

/// An SQL condition on `submissions`: the person sent it in the last 24 hours.
fn is_recent(person: PersonId) -> String {
    format!("person_id = {} AND created_at > {{now}} - {}", bound(person), DAY.as_millis())
}

/// A query for the number that [`check_submission`] takes.
pub(crate) fn count_recent_submissions(person: PersonId) -> String {
    format!("SELECT COUNT(*) FROM submissions WHERE {}", is_recent(person))
}

pub(crate) async fn check_submission(
    person: PersonId,
    recent_count: usize,
    tx: &mut Transaction,
) -> Result<()> {
    if recent_count < SUM_SIZES_FROM_COUNT {
        return Ok(());
    }
    let query = format!(
        "SELECT COUNT(*) AS count, MIN(created_at) + $1 - {{now}} AS wait,
             CAST(SUM(LENGTH(source) + COALESCE(LENGTH(report), 0)) AS BIGINT) AS bytes
         FROM submissions JOIN submission_bodies ON submission_id = id WHERE {}",
        is_recent(person),
    );
    let used = sql!(query, DAY).one(tx).await?;
    if used.count("count")? < MAX_SUBMISSIONS && used.count("bytes")? < MAX_SUBMITTED_MIB << 20 {
        return Ok(());
    }
    let message = Message::new("archive-daily-submissions").with("mib", MAX_SUBMITTED_MIB);
    Err(quota_error(message.with("count", MAX_SUBMISSIONS), &used))
}

/// Counts the drafts that exist now, so saving one again and again uses nothing up.
pub(crate) async fn check_draft(person: PersonId, text: &str, tx: &mut Transaction) -> Result<()> {
    if text.len() <= SMALL_DRAFT_BYTES {
        return Ok(());
    }
    let query = "SELECT CAST(SUM(LENGTH(source)) AS BIGINT) AS bytes,
                     MIN(saved_at) + $2 - {now} AS wait
                 FROM drafts WHERE person_id = $1 AND saved_at > {now} - $2";
    let used = sql!(query, person, DAY).one(tx).await?;
    if used.count("bytes")? < MAX_DRAFTS_MIB << 20 {
        return Ok(());
    }
    Err(quota_error(Message::new("archive-daily-drafts").with("mib", MAX_DRAFTS_MIB), &used))
}

pub(crate) async fn check_comment(author: PersonId, tx: &mut Transaction) -> Result<()> {
    let query = "SELECT COUNT(*) AS count, MIN(created_at) + $2 - {now} AS wait FROM comments
                 WHERE author_id = $1 AND created_at > {now} - $2";
    let used = sql!(query, author, DAY).one(tx).await?;
    if used.count("count")? < MAX_COMMENTS {
        return Ok(());
    }
    Err(quota_error(Message::new("archive-daily-comments").with("count", MAX_COMMENTS), &used))
}

/// The column `wait` has the milliseconds until the oldest counted row is a day old.
fn quota_error(message: Message, used: &Row) -> Error {
    let wait = used.count("wait").ok().map(|wait| Duration::from_millis(wait as u64));
    Error { kind: ErrorKind::TooMany, message, retry_after: wait }
}
