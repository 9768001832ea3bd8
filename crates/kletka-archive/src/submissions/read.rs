//! Reading submissions. One that the viewer may not see looks like one that does not exist.

use jiff::Timestamp;
use kletka_judge::{Languages, Report, TestResult, Verdict};
use kletka_kit::Message;
use kletka_problem::{Localized, text};
use serde::Deserialize;

use super::{ExplanationStatus, Status};
use crate::db::{Row, sql};
use crate::queue::{IS_RUNNING_COLUMN, Progress, QUEUE_PLACE_COLUMN};
use crate::school::{Allowed, may_read_submission_sql, missed_assignment_sql};
use crate::{
    Archive, Error, ErrorKind, MAX_PAGE_SIZE, PersonId, Result, Role, SubmissionId, Viewer,
};

const ENTRY_TABLES: &str = "submissions
    JOIN people ON people.id = submissions.person_id
    JOIN problems ON problems.id = submissions.problem_id
    LEFT JOIN jobs ON jobs.submission_id = submissions.id AND task = 'judge'";
/// An SQL column: whether the submission waits for its verdict or its explanation.
const IS_UNSETTLED: &str = "(
    SELECT COUNT(*) FROM jobs AS own
    WHERE own.submission_id = submissions.id AND own.task IN ('judge', 'explain')) AS is_unsettled";
/// An SQL column: whether the line of its mistake is being looked for.
const IS_LOCATING: &str = "(
    SELECT COUNT(*) FROM jobs AS own
    WHERE own.submission_id = submissions.id AND own.task = 'locate') AS is_locating";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Author {
    pub id: PersonId,
    pub login: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SubmissionEntry {
    pub id: SubmissionId,
    pub author: Author,
    pub problem_slug: String,
    pub problem_title: Localized<String>,
    /// `None` for a typed answer.
    pub language: Option<String>,
    pub created_at: Timestamp,
    pub status: Status,
    /// This and the scores are known once the status is [`Status::Done`].
    pub verdict: Option<Verdict>,
    pub score: Option<f64>,
    pub max_score: Option<f64>,
    /// The title of the assignment whose deadline it missed, unless it is in time for another.
    pub late_for: Option<String>,
    /// The column `sealed`, which stays set for a moment after the exam has ended.
    is_stored_as_sealed: bool,
}

impl SubmissionEntry {
    /// Hides the result. A compilation error stays, since it says nothing about the answer.
    fn seal(&mut self) {
        if self.status == Status::Done && self.verdict != Some(Verdict::CompileError) {
            (self.status, self.verdict) = (Status::Sealed, None);
            (self.score, self.max_score) = (None, None);
        }
    }
}

/// Holds only what the viewer may know of secret tests.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub entry: SubmissionEntry,
    /// Its place in the queue, from 1.
    pub place: Option<usize>,
    /// The tests that have finished, while it is running.
    pub tests: Vec<TestResult>,
    /// 0 until the program has compiled.
    pub test_count: usize,
    pub report: Option<Report>,
    pub explanation_status: ExplanationStatus,
    /// Whether the viewer can now ask for the line of the mistake.
    pub may_locate: bool,
    pub is_locating: bool,
}

impl Submission {
    /// Whether nothing more will happen to it, short of a rejudge.
    pub fn is_settled(&self) -> bool {
        self.explanation_status != ExplanationStatus::Pending && !self.is_locating
    }
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    pub filename: String,
    /// As they were sent.
    pub bytes: Vec<u8>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct SubmissionQuery {
    pub problem: Option<String>,
    /// For staff: all that the viewer may read, and not only their own.
    pub everyone: bool,
    pub before: Option<SubmissionId>,
    /// From 1 to [`MAX_PAGE_SIZE`].
    pub limit: usize,
}

impl Default for SubmissionQuery {
    fn default() -> Self {
        Self { problem: None, everyone: false, before: None, limit: 30 }
    }
}

#[derive(Clone, Debug)]
pub struct SubmissionList {
    /// Newest first.
    pub items: Vec<SubmissionEntry>,
    /// The `before` of the next page.
    pub older: Option<SubmissionId>,
}

/// The columns of [`ENTRY_TABLES`] that [`read_entry`] reads.
fn entry_columns(viewer: &Viewer) -> Result<String> {
    Ok(format!(
        "submissions.id, submissions.person_id, login, name, slug, card, submissions.language,
         submissions.created_at, verdict, score, max_score, sealed, task, {IS_RUNNING_COLUMN},
         {} AS late_for",
        missed_assignment_sql(viewer)?
    ))
}

fn read_entry(row: &Row) -> Result<SubmissionEntry> {
    #[derive(Deserialize)]
    struct Titled {
        title: Localized<String>,
    }
    let status = Status::read(row)?;
    let is_done = status == Status::Done;
    Ok(SubmissionEntry {
        id: SubmissionId(row.get("id")?),
        author: Author {
            id: PersonId(row.get("person_id")?),
            login: row.get("login")?,
            name: row.get("name")?,
        },
        problem_slug: row.get("slug")?,
        problem_title: serde_json::from_str::<Titled>(&row.get::<String>("card")?)?.title,
        language: row.get("language")?,
        created_at: row.time("created_at")?,
        status,
        verdict: row.verdict()?.filter(|_| is_done),
        score: row.get::<Option<f64>>("score")?.filter(|_| is_done),
        max_score: row.get::<Option<f64>>("max_score")?.filter(|_| is_done),
        late_for: row.get("late_for")?,
        is_stored_as_sealed: row.flag("sealed")?,
    })
}

impl Archive {
    /// Hides the results of the entries that were sent in a running exam, and returns their ids.
    async fn seal_exam_entries(
        &self,
        viewer: &Viewer,
        entries: &mut [SubmissionEntry],
    ) -> Result<Vec<SubmissionId>> {
        let of_exams = entries.iter().filter(|entry| entry.is_stored_as_sealed);
        let of_exams: Vec<_> = of_exams.map(|entry| entry.id).collect();
        let sealed = self.sealed_for(viewer, &of_exams).await?;
        for entry in entries {
            if sealed.contains(&entry.id) {
                entry.seal();
            }
        }
        Ok(sealed)
    }

    /// One statement reads the submission and its job, so they cannot disagree.
    async fn submission_row(
        &self,
        viewer: &Viewer,
        id: SubmissionId,
        columns: &str,
    ) -> Result<Row> {
        let readable = may_read_submission_sql(viewer)?;
        let entry = entry_columns(viewer)?;
        let query = format!(
            "SELECT {entry}, {columns} FROM {ENTRY_TABLES}
             JOIN submission_bodies ON submission_bodies.submission_id = submissions.id
             WHERE submissions.id = $1 AND {readable}"
        );
        if let Some(row) = self.db.optional(sql!(query, id)).await? {
            return Ok(row);
        }
        // If it is the viewer's own, it is hidden because they are sitting a class test.
        let own = "SELECT COUNT(*) FROM submissions WHERE id = $1 AND person_id = $2";
        if self.db.number(sql!(own, id, viewer.id().map(|person| person.0))).await? > 0 {
            return Err(Error::of(ErrorKind::Forbidden, "school-earlier-work-closed"));
        }
        Err(SubmissionId::missing())
    }

    pub async fn submission(&self, viewer: &Viewer, id: SubmissionId) -> Result<Submission> {
        let columns = format!(
            "submissions.problem_id, report, progress, {QUEUE_PLACE_COLUMN}, {IS_UNSETTLED}, {IS_LOCATING}"
        );
        let row = self.submission_row(viewer, id, &columns).await?;
        let mut entry = read_entry(&row)?;
        let sealed = self.seal_exam_entries(viewer, std::slice::from_mut(&mut entry)).await?;
        let mut report = row.json::<Report>("report")?.filter(|_| entry.status == Status::Done);
        let progress = row
            .json::<Progress>("progress")?
            .filter(|_| entry.status == Status::Running && sealed.is_empty());
        let Progress { mut tests, test_count } = progress.unwrap_or_default();
        if !viewer.is_staff() {
            report = report.map(Report::for_pupil);
            tests =
                tests.into_iter().enumerate().map(|(index, test)| test.for_pupil(index)).collect();
        }
        let mut allowed = Allowed::ALL;
        if let Some(report) = &mut report {
            allowed = self.allowed(viewer, row.get("problem_id")?).await?;
            allowed.censor_report(report);
            if let Some((_, review)) = self.reviews(viewer, &entry).await?.first() {
                report.notes.push(Message::new(&format!("school-review-{}", review.code())));
            }
            if let Some(title) = &entry.late_for {
                report.notes.push(Message::new("school-sent-late").with("title", title));
            }
        }
        let explanation_status = match &report {
            _ if !allowed.explains() || entry.status == Status::Sealed => ExplanationStatus::None,
            _ if row.flag("is_unsettled")? => ExplanationStatus::Pending,
            Some(Report { explanation: Some(_), .. }) => ExplanationStatus::Done,
            _ => ExplanationStatus::None,
        };
        let is_locating = allowed.locates() && row.flag("is_locating")?;
        let explanation = report.as_ref().and_then(|report| report.explanation.as_ref());
        let is_unlocated =
            explanation.is_some_and(|it| it.counterexample.is_some() && it.location.is_none());
        Ok(Submission {
            may_locate: allowed.locates() && is_unlocated && !is_locating,
            is_locating,
            place: (entry.status == Status::Queued).then_some(row.count("place")?),
            test_count: report.as_ref().map_or(test_count, |report| report.tests.len()),
            entry,
            tests,
            report,
            explanation_status,
        })
    }

    pub async fn source(&self, viewer: &Viewer, id: SubmissionId) -> Result<SourceFile> {
        let row = self.submission_row(viewer, id, "filename, source").await?;
        let entry = read_entry(&row)?;
        let language = entry.language.and_then(|id| Languages::built_in().get(&id));
        let extension = language.and_then(|language| language.extensions.first());
        let extension = extension.map_or("txt", String::as_str);
        let filename = row.get::<Option<String>>("filename")?;
        let bytes: Vec<u8> = row.get("source")?;
        Ok(SourceFile {
            filename: filename
                .unwrap_or_else(|| format!("{}-{id}.{extension}", entry.problem_slug)),
            text: text::decode(&bytes),
            bytes,
        })
    }

    pub async fn submissions(
        &self,
        viewer: &Viewer,
        query: &SubmissionQuery,
    ) -> Result<SubmissionList> {
        let readable = may_read_submission_sql(viewer)?;
        let entry = entry_columns(viewer)?;
        let mut select = sql!(format!("SELECT {entry} FROM {ENTRY_TABLES} WHERE {readable}"));
        if query.everyone {
            viewer.require(Role::Teacher)?;
        } else {
            select = select.and("AND submissions.person_id = $?", viewer.require_person()?.id);
        }
        if !(1..=MAX_PAGE_SIZE).contains(&query.limit) {
            let message = Message::new("archive-bad-limit").with("most", MAX_PAGE_SIZE);
            return Err(Error::invalid(message));
        }
        if let Some(problem) = &query.problem {
            select =
                select.and("AND submissions.problem_id = $?", self.item(viewer, problem).await?.id);
        }
        if let Some(before) = query.before {
            select = select.and("AND submissions.id < $?", before);
        }
        let rows = self
            .db
            .all(select.and("ORDER BY submissions.id DESC LIMIT $?", query.limit + 1))
            .await?;
        let mut items: Vec<_> =
            rows.iter().take(query.limit).map(read_entry).collect::<Result<_>>()?;
        self.seal_exam_entries(viewer, &mut items).await?;
        let older = items.last().filter(|_| rows.len() > items.len()).map(|entry| entry.id);
        Ok(SubmissionList { items, older })
    }
}
