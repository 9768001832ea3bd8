//! Verifying and publishing a version. Nothing becomes public before it has been verified.

use std::str::FromStr;
use std::sync::Arc;

use kletka_judge::Judge;
use kletka_kit::Message;
use kletka_problem::{Diagnostic, Kind, Problem};

use super::findings::examine;
use super::numbers::number_clash;
use super::versions::outdated;
use super::{Authored, Findings, OpenedVersion, missing_pictures};
use crate::catalogue::Item;
use crate::catalogue::store::Record;
use crate::db::{Lock, Transaction, sql};
use crate::queue::{JobKind, Priority};
use crate::viewer::choose;
use crate::{Archive, Error, ErrorKind, Result, Viewer};

/// What to do with a version that passes its verification.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only store the findings.
    Verify,
    /// Make it live, and leave a hidden problem hidden.
    Apply,
    Publish,
}

impl Goal {
    pub fn code(self) -> &'static str {
        match self {
            Self::Verify => "verify",
            Self::Apply => "apply",
            Self::Publish => "publish",
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("goal", text, &[Self::Verify, Self::Apply, Self::Publish], Self::code)
    }
}

/// The version being verified. It has no owner or author, because a worker's database role may not
/// read people.
#[derive(Clone)]
pub(super) struct Candidate {
    pub authored_id: i64,
    pub slug: String,
    pub number: i64,
    pub package: String,
    pub completed: Option<String>,
}

/// A verification's result, ready to be written.
#[derive(Clone)]
pub(crate) struct Conclusion {
    candidate: Candidate,
    findings: Findings,
    /// `None` if the package cannot be judged.
    problem: Option<Arc<Problem>>,
}

impl Candidate {
    /// The completed package's hash, or else the original's. That package is verified and listed.
    pub fn best_package(&self) -> &str {
        self.completed.as_ref().unwrap_or(&self.package)
    }
}

impl Conclusion {
    /// Stores the findings, carries out `goal` if they allow it, and returns them. The transaction
    /// holds [`Lock::Results`], so no other problem can take this one's number meanwhile.
    pub async fn write(
        mut self,
        goal: Goal,
        force: bool,
        tx: &mut Transaction,
    ) -> Result<Findings> {
        if let Some(problem) = &self.problem {
            let clash = number_clash(&self.candidate.slug, problem.number, tx).await?;
            self.findings.add_errors(clash.map(Diagnostic::error));
        }
        let Candidate { authored_id, number, ref completed, .. } = self.candidate;
        let update = "UPDATE problem_versions SET findings = $3, completed = $4 WHERE authored_id = $1 AND number = $2";
        sql!(
            update,
            authored_id,
            number,
            serde_json::to_vec(&self.findings)?,
            completed.as_deref()
        )
        .run(tx)
        .await?;
        let Some(problem) = &self.problem else { return Ok(self.findings) };
        let is_allowed = goal != Goal::Verify && self.findings.allows_publishing(force);
        let is_live = "SELECT COUNT(*) FROM authored_problems WHERE id = $1 AND live_number = $2";
        // A version that is already live switches to its completed package whatever the findings.
        if is_allowed || sql!(is_live, authored_id, number).number(tx).await? > 0 {
            let record = Record::new(problem, self.candidate.best_package())?;
            go_live(authored_id, number, &record, is_allowed && goal == Goal::Publish, tx).await?;
        }
        Ok(self.findings)
    }
}

/// Makes the version live, unless a later one finished its verification first and is live already.
pub(super) async fn go_live(
    authored_id: i64,
    number: i64,
    record: &Record<'_>,
    unhide: bool,
    tx: &mut Transaction,
) -> Result<()> {
    let update = "UPDATE authored_problems SET live_number = $2 WHERE id = $1 AND COALESCE(live_number, 0) <= $2";
    if sql!(update, authored_id, number).run(tx).await? > 0 {
        let id = record.write(tx).await?;
        sql!("UPDATE problems SET hidden = 0 WHERE id = $1 AND $2 = 1", id, unhide).run(tx).await?;
    }
    Ok(())
}

impl OpenedVersion {
    /// The findings if they are known without running a judge, or else `None`.
    fn known_findings(&self, goal: Goal, force: bool) -> Option<Findings> {
        let has_no_programs =
            self.authored.kind == Kind::Answer && !self.package.problem.has_variants();
        if self.package.has_errors() || has_no_programs {
            return Some(Findings::of(self.package.diagnostics.clone()));
        }
        self.version
            .findings
            .clone()
            .filter(|it| goal != Goal::Verify && it.allows_publishing(force))
    }
}

impl Archive {
    /// Queues the verification of version `number`, which must be the latest.
    pub async fn request_verification(
        &self,
        viewer: &Viewer,
        slug: &str,
        number: i64,
        goal: Goal,
        force: bool,
    ) -> Result<()> {
        let authored = self.editable(viewer, slug).await?;
        if number != authored.latest {
            return Err(outdated(authored.latest));
        }
        let opened_version = self.open_version(viewer, slug, Some(number)).await?;
        if let Some(findings) = opened_version.known_findings(goal, force) {
            return self.conclude_now(&opened_version, findings, None, goal, force).await.map(drop);
        }
        let mut tx = self.db.begin(Lock::Results).await?;
        queue_verification(authored.id, number, goal, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// Verifies the latest version in this process, and publishes it if the findings allow.
    pub async fn publish_with(
        &self,
        viewer: &Viewer,
        slug: &str,
        force: bool,
        judge: impl FnOnce() -> Result<Judge>,
    ) -> Result<Findings> {
        self.editable(viewer, slug).await?;
        let opened_version = self.open_version(viewer, slug, None).await?;
        let (findings, completed) = match opened_version.known_findings(Goal::Publish, force) {
            Some(findings) => (findings, None),
            None => {
                let (judge, package) = (judge()?, opened_version.best_package().clone());
                let last_completed = self.last_completed(slug).await?;
                self.with_blobs(move |blobs| {
                    examine(&judge, blobs, package, last_completed.as_deref())
                })
                .await?
            }
        };
        self.conclude_now(&opened_version, findings, completed, Goal::Publish, force).await
    }

    async fn conclude_now(
        &self,
        opened_version: &OpenedVersion,
        findings: Findings,
        completed: Option<String>,
        goal: Goal,
        force: bool,
    ) -> Result<Findings> {
        let OpenedVersion { authored, version, package, .. } = opened_version;
        let candidate = Candidate {
            authored_id: authored.id,
            slug: authored.slug.clone(),
            number: version.number,
            package: version.package.clone(),
            completed: completed.or_else(|| version.completed.clone()),
        };
        let conclusion = match package.has_errors() {
            true => Conclusion { candidate, findings, problem: None },
            false => self.conclusion(candidate, findings).await?,
        };
        let mut tx = self.db.begin(Lock::Results).await?;
        let findings = conclusion.write(goal, force, &mut tx).await?;
        tx.commit().await?;
        Ok(findings)
    }

    pub(super) async fn conclusion(
        &self,
        candidate: Candidate,
        mut findings: Findings,
    ) -> Result<Conclusion> {
        let problem = match self.load_package(&candidate.slug, candidate.best_package()).await {
            // The findings explain why the package does not load, so they must still be stored.
            Err(error)
                if error.kind != ErrorKind::Unavailable
                    && !findings.has_passed()
                    && !findings.is_usable =>
            {
                None
            }
            loaded => Some(loaded?).filter(|problem| problem.fault.is_none()),
        };
        if let Some(problem) = &problem {
            findings.add_errors(missing_pictures(problem, self.library));
        }
        Ok(Conclusion { candidate, findings, problem })
    }

    /// Refuses to hide or show another teacher's problem, and to show an unverified one.
    pub(crate) async fn check_visibility_change(
        &self,
        viewer: &Viewer,
        slug: &str,
        hidden: bool,
    ) -> Result<()> {
        let Some(authored) = self.find_authored(viewer, slug).await? else { return Ok(()) };
        authored.require_editor()?;
        if hidden {
            return Ok(());
        }
        if !self.live_findings(&authored).await?.is_some_and(|it| it.has_passed()) {
            return Err(Error::new(ErrorKind::Conflict, Message::new("authoring-verify-first")));
        }
        let number = self.item(viewer, slug).await?.details.card.number;
        let clash = number_clash(slug, number, &mut *self.db.reader().await?).await?;
        clash.map_or(Ok(()), |message| Err(Error::new(ErrorKind::Conflict, message)))
    }

    /// An assignment opens a hidden problem to pupils. It must not have failed verification, and an
    /// update must have passed it. A first import needs none, so a contest can be set at once.
    pub(crate) async fn check_assignable(&self, viewer: &Viewer, item: &Item) -> Result<()> {
        if !item.hidden {
            return Ok(());
        }
        let slug = &item.details.slug;
        let Some(authored) = self.find_authored(viewer, slug).await? else { return Ok(()) };
        let findings = self.live_findings(&authored).await?;
        if findings.map_or(authored.live == Some(1), |it| it.allows_publishing(true)) {
            return Ok(());
        }
        let message = Message::new("authoring-verify-before-assigning").with("slug", slug);
        Err(Error::new(ErrorKind::Conflict, message))
    }

    /// The hash of the completed package of the latest version that has one.
    pub(super) async fn last_completed(&self, slug: &str) -> Result<Option<String>> {
        let query = "SELECT completed FROM problem_versions
                     JOIN authored_problems ON authored_problems.id = authored_id
                     WHERE slug = $1 AND completed IS NOT NULL ORDER BY problem_versions.number DESC LIMIT 1";
        self.db.optional(sql!(query, slug)).await?.map(|row| row.get("completed")).transpose()
    }

    async fn live_findings(&self, authored: &Authored) -> Result<Option<Findings>> {
        let Some(number) = authored.live else { return Ok(None) };
        Ok(self.version(authored, number).await?.findings)
    }
}

/// If the version is already queued, only its goal changes.
pub(super) async fn queue_verification(
    authored_id: i64,
    number: i64,
    goal: Goal,
    tx: &mut Transaction,
) -> Result<()> {
    let upsert = "INSERT INTO jobs (version_id, goal, task, priority, created_at)
                  SELECT id, $3, $4, $5, {now} FROM problem_versions WHERE authored_id = $1 AND number = $2
                  ON CONFLICT (version_id) DO UPDATE SET goal = $3";
    let priority = Priority::Verification as i64;
    sql!(upsert, authored_id, number, goal.code(), JobKind::Verify, priority)
        .run(tx)
        .await
        .map(drop)
}

/// Called when a problem is hidden, so that a pending verification does not publish it again.
pub(crate) async fn withdraw_publishing(slug: &str, tx: &mut Transaction) -> Result<()> {
    let update = "UPDATE jobs SET goal = $2 WHERE goal = $3 AND version_id IN (
                      SELECT problem_versions.id FROM problem_versions
                      JOIN authored_problems ON authored_problems.id = authored_id WHERE slug = $1)";
    sql!(update, slug, Goal::Apply.code(), Goal::Publish.code()).run(tx).await.map(drop)
}
