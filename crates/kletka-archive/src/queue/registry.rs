//! Which workers there are, and so which languages the site offers.

use std::time::Duration;

use jiff::Timestamp;
use kletka_judge::{Language, Languages};
use kletka_problem::Syntax;
use serde::{Deserialize, Serialize};

use super::LEASE;
use crate::db::{Row, sql};
use crate::{Archive, Result, Role, Viewer};

/// A language is still offered for this long after its last worker was seen, to cover a restart.
const LANGUAGE_GRACE_PERIOD: Duration = Duration::from_secs(10 * 60);
const RECENT_WAITS_WINDOW: Duration = Duration::from_secs(5 * 60);
/// Only this many of the newest submissions are scanned for recent verdicts, so no index is needed.
const MAX_SCANNED_SUBMISSIONS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferedLanguage {
    pub id: String,
    pub name: String,
    /// In lower case, without the dot.
    pub extensions: Vec<String>,
    /// Lets the site colour a language that only a worker has the definition of. It is left out
    /// for a built-in one, to keep short the JSON that is parsed for each submission.
    pub syntax: Option<Syntax>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The installed languages, except those that failed their self-test.
    pub languages: Vec<OfferedLanguage>,
    /// The self-tests have ended, so all of `languages` have passed.
    pub ready: bool,
}

impl From<&Language> for OfferedLanguage {
    fn from(language: &Language) -> Self {
        let Language { id, name, extensions, syntax, .. } = language;
        Self {
            id: id.clone(),
            name: name.clone(),
            extensions: extensions.clone(),
            syntax: syntax.as_ref().filter(|_| Syntax::named(id).is_none()).cloned(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct QueueState {
    pub waiting: u64,
    pub running: u64,
    pub longest_wait: Duration,
    /// `None` if nothing was judged lately.
    pub recent: Option<RecentWaits>,
    /// Those that are alive.
    pub workers: Vec<WorkerState>,
}

/// The time from sending a program to its verdict, over the verdicts of the last five minutes.
#[derive(Clone, Copy, Debug)]
pub struct RecentWaits {
    pub count: usize,
    pub median: Duration,
    pub p95: Duration,
}

#[derive(Clone, Debug)]
pub struct WorkerState {
    pub name: String,
    pub slots: usize,
    /// Its self-tests have ended.
    pub ready: bool,
    pub languages: Vec<String>,
    pub seen_at: Timestamp,
}

fn read_languages(row: &Row) -> Result<Vec<OfferedLanguage>> {
    Ok(serde_json::from_str(&row.get::<String>("languages")?)?)
}

impl Archive {
    /// The languages that programs can be sent in. While there is no worker at all, that is every
    /// built-in language, and the programs wait.
    pub async fn languages(&self) -> Result<Vec<OfferedLanguage>> {
        // While any worker is running, ignore those that stopped before finishing their self-tests:
        // their languages are unconfirmed, and the running one may be their restart.
        let query = "SELECT DISTINCT languages FROM workers WHERE seen_at > {now} - $1 AND (
                         stopped = 0 OR ready = 1
                         OR NOT EXISTS (SELECT 1 FROM workers WHERE stopped = 0))";
        let rows = self.db.all(sql!(query, LANGUAGE_GRACE_PERIOD)).await?;
        let built_in = Languages::built_in().all();
        if rows.is_empty() {
            return Ok(built_in.iter().map(OfferedLanguage::from).collect());
        }
        let mut offered = rows.iter().map(read_languages).collect::<Result<Vec<_>>>()?.concat();
        let place = |id: &str| built_in.iter().position(|it| it.id == id).unwrap_or(built_in.len());
        offered.sort_by_key(|language| (place(&language.id), language.id.clone()));
        offered.dedup_by(|a, b| a.id == b.id);
        Ok(offered)
    }

    /// The syntax of a built-in language, or else the one that a worker has reported for it.
    pub async fn syntax_of(&self, language: &str) -> Result<Option<Syntax>> {
        if let Some(built_in) = Syntax::named(language) {
            return Ok(Some(built_in.clone()));
        }
        let offered = self.languages().await?.into_iter().find(|offered| offered.id == language);
        Ok(offered.and_then(|offered| offered.syntax))
    }

    pub(crate) async fn report_worker(
        &self,
        id: &str,
        name: &str,
        slots: usize,
        offer: &Offer,
    ) -> Result<()> {
        let upsert = "INSERT INTO workers VALUES ($1, $2, $3, $4, $5, 0, {now})
                      ON CONFLICT (id) DO UPDATE SET languages = $4, ready = $5, seen_at = {now}";
        let languages = serde_json::to_string(&offer.languages)?;
        self.db.write(sql!(upsert, id, name, slots, languages, offer.ready)).await.map(drop)
    }

    /// For a worker that is known to have ended: its jobs need not wait out their leases.
    pub(crate) async fn retire_worker(&self, id: &str) -> Result<()> {
        let release =
            "UPDATE jobs SET token = NULL, worker_id = NULL, lease_until = 0 WHERE worker_id = $1";
        self.db.write(sql!(release, id)).await?;
        self.db.write(sql!("UPDATE workers SET stopped = 1 WHERE id = $1", id)).await?;
        self.notify_of_change().await;
        Ok(())
    }

    pub async fn queue_state(&self, viewer: &Viewer) -> Result<QueueState> {
        viewer.require(Role::Admin)?;
        let jobs = "SELECT COUNT(CASE WHEN lease_until <= {now} THEN 1 END) AS waiting,
                        COUNT(CASE WHEN lease_until > {now} THEN 1 END) AS running,
                        {now} - MIN(CASE WHEN lease_until <= {now} THEN created_at END) AS wait
                    FROM jobs";
        let jobs = self.db.one(sql!(jobs)).await?;
        let workers = "SELECT name, slots, ready, languages, seen_at FROM workers
                       WHERE stopped = 0 AND seen_at > {now} - $1 ORDER BY name";
        let workers = self.db.all(sql!(workers, LEASE)).await?;
        let workers = workers.iter().map(|row| {
            Ok(WorkerState {
                name: row.get("name")?,
                slots: row.count("slots")?,
                ready: row.flag("ready")?,
                languages: read_languages(row)?.into_iter().map(|language| language.id).collect(),
                seen_at: row.time("seen_at")?,
            })
        });
        Ok(QueueState {
            waiting: jobs.count("waiting")? as u64,
            running: jobs.count("running")? as u64,
            longest_wait: Duration::from_millis(jobs.count("wait").unwrap_or(0) as u64),
            workers: workers.collect::<Result<_>>()?,
            recent: self.recent_waits().await?,
        })
    }

    async fn recent_waits(&self) -> Result<Option<RecentWaits>> {
        let query = "SELECT judged_at - created_at AS wait FROM submissions
                     WHERE id > (SELECT MAX(id) FROM submissions) - $1
                         AND language IS NOT NULL AND judged_at > {now} - $2
                     ORDER BY 1";
        let rows = self.db.all(sql!(query, MAX_SCANNED_SUBMISSIONS, RECENT_WAITS_WINDOW)).await?;
        let percentile = |percent: usize| {
            // A clock that was set back gives a negative wait.
            let wait = rows.get(rows.len() * percent / 100)?.count("wait").unwrap_or(0);
            Some(Duration::from_millis(wait as u64))
        };
        let waits = percentile(50).zip(percentile(95));
        Ok(waits.map(|(median, p95)| RecentWaits { count: rows.len(), median, p95 }))
    }
}
