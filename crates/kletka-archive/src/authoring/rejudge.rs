//! Rejudges a whole problem in two steps. First every submission is judged without changing its
//! result, and the teacher previews the differences. Applying then stores those same reports, so
//! nothing changes that the preview did not show.

use kletka_judge::{Report, Verdict};
use kletka_problem::{Kind, Problem};

use crate::catalogue::Item;
use crate::db::{Lock, Row, Transaction, sql};
use crate::queue::{JobKind, NewJob, Priority, Subject};
use crate::school::may_read_submission_sql;
use crate::submissions::answer::judge_answer;
use crate::submissions::report_without_tests;
use crate::{Archive, Error, ErrorKind, PersonId, Result, Role, SubmissionId, Viewer, standings};

/// Reports applied in one transaction: few, so that new submissions are not held up.
const REPORTS_PER_TRANSACTION: usize = 25;
/// Covers the rounding error of adding the same points in a different order.
const SCORE_TOLERANCE: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Preview {
    /// Tells this preview from a later one.
    pub last_row_id: i64,
    pub total: usize,
    pub pending: usize,
    /// Submissions that could not be judged; they keep their results.
    pub failed: usize,
    /// The problem has changed since the preview was started.
    pub is_outdated: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub submission: SubmissionId,
    /// `None` if the viewer may not read this person's work.
    pub author: Option<String>,
    pub before: Outcome,
    pub after: Outcome,
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
}

impl Outcome {
    /// From the columns `verdict` and `score` with this prefix.
    fn read(row: &Row, prefix: &str, max_score: f64) -> Result<Self> {
        let verdict: String = row.get(&format!("{prefix}verdict"))?;
        let score = row.get(&format!("{prefix}score"))?;
        Ok(Self { verdict: serde_json::from_value(verdict.into())?, score, max_score })
    }

    fn differs_from(&self, other: &Self) -> bool {
        self.verdict != other.verdict
            || (self.score - other.score).abs() > SCORE_TOLERANCE
            || (self.max_score - other.max_score).abs() > SCORE_TOLERANCE
    }
}

impl Preview {
    pub fn can_be_applied(&self) -> bool {
        self.pending == 0 && !self.is_outdated
    }
}

impl Archive {
    async fn item_for_rejudge(&self, viewer: &Viewer, slug: &str) -> Result<Item> {
        viewer.require(Role::Teacher)?;
        let item = self.item(viewer, slug).await?;
        match self.find_authored(viewer, &item.details.slug).await? {
            Some(authored) => authored.require_editor()?,
            // A built-in answer problem makes a question for each pupil. Its generator may have
            // changed since, so old answers cannot be checked again.
            None if item.kind == Kind::Answer => {
                return Err(Error::of(ErrorKind::Conflict, "archive-no-answer-rejudge"));
            }
            None => {}
        }
        Ok(item)
    }

    /// Replaces an earlier preview. A program in a language that no worker has is left out.
    /// Returns how many submissions the preview covers.
    pub async fn start_rejudge(&self, viewer: &Viewer, slug: &str) -> Result<u64> {
        self.cancel_rejudge(viewer, slug).await?;
        let item = self.item_for_rejudge(viewer, slug).await?;
        let problem = self.load(&item).await?;
        if item.kind == Kind::Answer && !problem.has_variants() {
            return self.preview_answers(&item, &problem).await;
        }
        // A typed answer has no language. Its job takes that of the problem's solution, which
        // computes the variant's right answer again.
        let solution_language = self.solution_language(&problem).await?;
        let languages = self.languages().await?;
        let insert_previews = sql!(
            "INSERT INTO rejudge_previews (submission_id, problem_id, problem_version)
             SELECT id, problem_id, $2 FROM submissions WHERE problem_id = $1 AND verdict IS NOT NULL",
            item.id,
            &item.details.version,
            solution_language,
        )
        .and_list(
            "AND COALESCE(language, $3) IN ($?) ORDER BY id ON CONFLICT (submission_id) DO NOTHING",
            languages.iter().map(|language| language.id.as_str()),
        );
        let insert_jobs = sql!(
            "INSERT INTO jobs (task, priority, person_id, problem_id, language, submission_id, created_at)
             SELECT $2, $3, person_id, submissions.problem_id, COALESCE(language, $4), submission_id, {now}
             FROM rejudge_previews AS preview JOIN submissions ON submissions.id = submission_id
             WHERE preview.problem_id = $1 AND preview.verdict IS NULL
             ORDER BY preview.id ON CONFLICT (submission_id, task) DO NOTHING",
            item.id,
            JobKind::Preview,
            Priority::Preview as i64,
            solution_language,
        );
        let mut tx = self.db.begin(Lock::Results).await?;
        let count = insert_previews.run(&mut tx).await?;
        insert_jobs.run(&mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(count)
    }

    async fn preview_answers(&self, item: &Item, problem: &Problem) -> Result<u64> {
        let query = "SELECT id, variant_id, source FROM submissions JOIN submission_bodies ON submission_id = id
                     WHERE problem_id = $1 ORDER BY id";
        let insert = "INSERT INTO rejudge_previews (submission_id, problem_id, problem_version, verdict, score, report)
                      VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (submission_id) DO NOTHING";
        let mut inserts = Vec::new();
        for row in self.db.all(sql!(query, item.id)).await? {
            let (id, typed): (i64, Vec<u8>) = (row.get("id")?, row.get("source")?);
            // An answer to a variant says nothing about a problem that no longer has variants.
            let report = match row.get::<Option<i64>>("variant_id")? {
                Some(_) => report_without_tests(Verdict::JudgeError, Some(problem)),
                None => judge_answer(problem, None, &typed),
            };
            let (version, json) = (&item.details.version, serde_json::to_vec(&report)?);
            inserts.push(sql!(
                insert,
                id,
                item.id,
                version,
                report.verdict.code(),
                report.score,
                json
            ));
        }
        // Use one transaction, or a partial preview could be mistaken for a complete one.
        let mut tx = self.db.begin(Lock::Results).await?;
        let mut count = 0;
        for insert in inserts {
            count += insert.run(&mut tx).await?;
        }
        tx.commit().await?;
        Ok(count)
    }

    pub async fn cancel_rejudge(&self, viewer: &Viewer, slug: &str) -> Result<()> {
        let item = self.item_for_rejudge(viewer, slug).await?;
        let mut tx = self.db.begin(Lock::Results).await?;
        let delete_jobs = "DELETE FROM jobs WHERE problem_id = $1 AND task = $2";
        sql!(delete_jobs, item.id, JobKind::Preview).run(&mut tx).await?;
        sql!("DELETE FROM rejudge_previews WHERE problem_id = $1", item.id).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    /// `None` if no rejudge has been started, or there was nothing to judge.
    pub async fn rejudge_preview(&self, viewer: &Viewer, slug: &str) -> Result<Option<Preview>> {
        let item = self.item_for_rejudge(viewer, slug).await?;
        let query = format!(
            "SELECT preview.id, submission_id, problem_version, preview.verdict AS new_verdict, preview.score AS new_score,
                 submissions.verdict, submissions.score, submissions.max_score,
                 CASE WHEN {} THEN people.name END AS name
             FROM rejudge_previews AS preview JOIN submissions ON submissions.id = submission_id
             JOIN people ON people.id = person_id WHERE preview.problem_id = $1 ORDER BY preview.id",
            may_read_submission_sql(viewer)?,
        );
        let rows = self.db.all(sql!(query, item.id)).await?;
        let Some(last) = rows.last() else { return Ok(None) };
        let new_max_score = self.previewed_max_score(&item).await?;
        let mut preview = Preview {
            last_row_id: last.get("id")?,
            total: rows.len(),
            pending: 0,
            failed: 0,
            is_outdated: false,
            changes: Vec::new(),
        };
        for row in &rows {
            preview.is_outdated |= row.get::<String>("problem_version")? != item.details.version;
            if row.get::<Option<String>>("new_verdict")?.is_none() {
                preview.pending += 1;
                continue;
            }
            let before = Outcome::read(row, "", row.get("max_score")?)?;
            let after = Outcome::read(row, "new_", new_max_score)?;
            if after.verdict == Verdict::JudgeError {
                preview.failed += 1;
            } else if before.differs_from(&after) {
                let submission = SubmissionId(row.get("submission_id")?);
                preview.changes.push(Change {
                    submission,
                    author: row.get("name")?,
                    before,
                    after,
                });
            }
        }
        Ok(Some(preview))
    }

    /// All reports of a preview are for one version of the problem, so any of them has the maximum.
    async fn previewed_max_score(&self, item: &Item) -> Result<f64> {
        let query =
            "SELECT report FROM rejudge_previews WHERE problem_id = $1 AND verdict <> 'JE' LIMIT 1";
        let Some(row) = self.db.optional(sql!(query, item.id)).await? else { return Ok(0.0) };
        Ok(row.json::<Report>("report")?.map_or(0.0, |report| report.max_score))
    }

    /// `last_row_id` is that of the preview that the viewer saw.
    pub async fn apply_rejudge(&self, viewer: &Viewer, slug: &str, last_row_id: i64) -> Result<()> {
        let preview = self.rejudge_preview(viewer, slug).await?;
        if !preview
            .is_some_and(|preview| preview.last_row_id == last_row_id && preview.can_be_applied())
        {
            return Err(Error::of(ErrorKind::Conflict, "authoring-rejudge-outdated"));
        }
        let item = self.item(viewer, slug).await?;
        let problem = self.load(&item).await?;
        let take_batch = "DELETE FROM rejudge_previews WHERE id IN (
                        SELECT id FROM rejudge_previews WHERE problem_id = $1 AND id <= $2 ORDER BY id LIMIT $3)
                    RETURNING submission_id, report";
        loop {
            let mut tx = self.db.begin(Lock::Results).await?;
            let rows = sql!(take_batch, item.id, last_row_id, REPORTS_PER_TRANSACTION)
                .all(&mut tx)
                .await?;
            for row in &rows {
                // If the problem was edited and reverted during the preview, some reports are for
                // the edited version. Their submissions keep their results.
                let is_applicable = |it: &Report| {
                    it.verdict != Verdict::JudgeError && it.problem_version == problem.version
                };
                if let Some(report) = row.json::<Report>("report")?.filter(is_applicable) {
                    store_previewed_report(
                        SubmissionId(row.get("submission_id")?),
                        &report,
                        problem.explain,
                        &mut tx,
                    )
                    .await?;
                }
            }
            tx.commit().await?;
            self.notify_of_change().await;
            if rows.len() < REPORTS_PER_TRANSACTION {
                return Ok(());
            }
        }
    }
}

async fn store_previewed_report(
    id: SubmissionId,
    report: &Report,
    wants_explanation: bool,
    tx: &mut Transaction,
) -> Result<()> {
    // Cancel the submission's jobs, such as an explanation: they would overwrite this report.
    sql!("DELETE FROM jobs WHERE submission_id = $1", id).run(tx).await?;
    standings::record(id, report, tx).await?;
    if let Some(language) = report
        .language
        .as_deref()
        .filter(|_| wants_explanation && report.verdict != Verdict::Accepted)
    {
        let row =
            sql!("SELECT person_id, problem_id FROM submissions WHERE id = $1", id).one(tx).await?;
        let (person, problem_id) = (PersonId(row.get("person_id")?), row.get("problem_id")?);
        let job = NewJob { subject: Subject::Explain(id), person, problem_id, language };
        job.add(Priority::ExplanationOfRejudge, tx).await?;
    }
    Ok(())
}
