//! Shows the first test that a program failed, by running the program on it again. So nothing is
//! stored with a report, and it works for tests that only a judge can generate.

use kletka_judge::{Report, TestResult, Verdict};

use crate::db::{Lock, sql};
use crate::queue::{self, NewJob, Priority, Subject};
use crate::{Archive, Error, ErrorKind, Result, Role, RunId, Submission, SubmissionId, Viewer};

fn first_failure(report: &Report) -> Option<&TestResult> {
    let has_failed =
        |test: &&TestResult| !matches!(test.verdict, Verdict::Accepted | Verdict::Skipped);
    report.tests.iter().find(has_failed).filter(|_| report.language.is_some())
}

impl Archive {
    /// Whether a teacher has let pupils see the tests that they fail.
    pub async fn shows_tests(&self, slug: &str) -> Result<bool> {
        let query = sql!("SELECT COUNT(*) FROM problems WHERE slug = $1 AND shows_tests = 1", slug);
        Ok(self.db.number(query).await? > 0)
    }

    pub async fn set_shows_tests(&self, viewer: &Viewer, slug: &str, shows: bool) -> Result<()> {
        viewer.require(Role::Teacher)?;
        let item = self.item(viewer, slug).await?;
        if let Some(authored) = self.find_authored(viewer, &item.details.slug).await? {
            authored.require_editor()?;
        }
        let update = sql!("UPDATE problems SET shows_tests = $2 WHERE id = $1", item.id, shows);
        self.db.write(update).await.map(drop)
    }

    /// Whether the submission has a failed test, and the viewer may see it. A pupil may not during a
    /// timed assignment, nor while an assignment withholds counterexamples.
    pub async fn may_see_failed_test(
        &self,
        viewer: &Viewer,
        submission: &Submission,
    ) -> Result<bool> {
        if submission.report.as_ref().and_then(first_failure).is_none() {
            return Ok(false);
        }
        if viewer.is_staff() {
            return Ok(true);
        }
        let query = "SELECT id FROM problems WHERE slug = $1 AND shows_tests = 1";
        let Some(row) = self.db.optional(sql!(query, &submission.entry.problem_slug)).await? else {
            return Ok(false);
        };
        let problem_id = row.get("id")?;
        Ok(self.allowed(viewer, problem_id).await?.counterexamples
            && self.running_timed_assignment(viewer, problem_id).await?.is_none())
    }

    /// Queues the run, which belongs to the viewer.
    pub async fn run_on_failed_test(&self, viewer: &Viewer, id: SubmissionId) -> Result<RunId> {
        let person = viewer.require_person()?.id;
        let submission = self.submission(viewer, id).await?;
        let refusal = || Error::of(ErrorKind::Forbidden, "failed-test-closed");
        if !self.may_see_failed_test(viewer, &submission).await? {
            return Err(refusal());
        }
        let item = self.item(viewer, &submission.entry.problem_slug).await?;
        // The report that a pupil gets has no names of tests.
        let stored =
            sql!("SELECT source, report FROM submission_bodies WHERE submission_id = $1", id);
        let stored = self.db.one(stored).await?;
        let report: Report = stored.json("report")?.ok_or_else(refusal)?;
        let (test, language) =
            first_failure(&report).zip(report.language.as_deref()).ok_or_else(refusal)?;
        // Load the problem for its version: for a built-in one, the catalogue has only the version
        // of the whole library.
        if report.problem_version != self.load(&item).await?.version {
            return Err(Error::of(ErrorKind::Conflict, "failed-test-outdated"));
        }
        let run_key =
            format!("submission {id}, test {}, version {}", test.name, report.problem_version);

        let mut tx = self.db.begin(Lock::Person(person)).await?;
        if let Some(id) = crate::runs::unfinished_run(person, &run_key, &mut tx).await? {
            return Ok(id);
        }
        queue::check_room(person, &mut tx).await?;
        crate::runs::prune(person, &mut tx).await?;
        let insert = sql!(
            "INSERT INTO runs (person_id, problem_id, content_hash, created_at, source, test_name)
             VALUES ($1, $2, $3, {now}, $4, $5) RETURNING id",
            person,
            item.id,
            run_key,
            stored.get::<Vec<u8>>("source")?,
            &test.name,
        );
        let run = RunId(insert.number(&mut tx).await?);
        let job =
            NewJob { subject: Subject::Run(run), person, problem_id: Some(item.id), language };
        job.add(Priority::Fresh, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(run)
    }
}
