//! Runs a worker's job of verifying a problem's version, and returns the result to be stored.

use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::Diagnostic;
use tokio::sync::oneshot;

use super::Findings;
use super::findings::examine;
use super::publish::{Candidate, Conclusion};
use crate::db::sql;
use crate::{Archive, Error, Judging, Result};

impl Archive {
    /// `None` if the version has been deleted.
    pub(crate) async fn verify_version(
        &self,
        version_id: i64,
        judging: Arc<dyn Judging>,
    ) -> Result<Option<Conclusion>> {
        let Some(mut candidate) = self.candidate(version_id).await? else { return Ok(None) };
        let (slug, package) = (candidate.slug.clone(), candidate.best_package().to_owned());
        let (blobs, last_completed) = (self.blobs(), self.last_completed(&slug).await?);
        let (findings, completed) = on_detached_thread(move || {
            let judge = judging.local().ok_or_else(|| Error::internal("there is no judge"))?;
            examine(judge, &blobs, blobs.package(&slug, &package)?, last_completed.as_deref())
        })
        .await?;
        candidate.completed = completed.or(candidate.completed);
        self.conclusion(candidate, findings).await.map(Some)
    }

    /// What to store when every try at the verification has failed. `None` if the version has been
    /// deleted.
    pub(crate) async fn failed_verification(
        &self,
        version_id: i64,
        cause: Message,
    ) -> Result<Option<Conclusion>> {
        let Some(candidate) = self.candidate(version_id).await? else { return Ok(None) };
        let fault = Message::new("authoring-verification-failed").with("cause", cause);
        let query = sql!("SELECT findings FROM problem_versions WHERE id = $1", version_id);
        let earlier = self.db.optional(query).await?.map(|row| row.json::<Findings>("findings"));
        // Our failure is no reason to take back a pass, without which the problem cannot be assigned.
        let findings = match earlier.transpose()?.flatten().filter(Findings::has_passed) {
            Some(mut passed) => {
                passed.diagnostics.retain(|it| it.message.code != fault.code);
                passed.diagnostics.insert(0, Diagnostic::warning(fault));
                passed
            }
            None => Findings::of([Diagnostic::error(fault)]),
        };
        self.conclusion(candidate, findings).await.map(Some)
    }

    async fn candidate(&self, version_id: i64) -> Result<Option<Candidate>> {
        let query = "SELECT authored_id, slug, number, package, completed FROM problem_versions
                     JOIN authored_problems ON authored_problems.id = authored_id WHERE problem_versions.id = $1";
        let Some(row) = self.db.optional(sql!(query, version_id)).await? else { return Ok(None) };
        Ok(Some(Candidate {
            authored_id: row.get("authored_id")?,
            slug: row.get("slug")?,
            number: row.get("number")?,
            package: row.get("package")?,
            completed: row.get("completed")?,
        }))
    }
}

/// Runs `work` on a plain thread, which, unlike Tokio's blocking pool, does not delay the process's
/// exit.
async fn on_detached_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = oneshot::channel();
    std::thread::spawn(move || sender.send(work()).is_ok());
    receiver.await.map_err(Error::internal)?
}
