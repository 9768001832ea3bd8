//! The kinds of job, and how each is written to the `jobs` table and read back.

use std::str::FromStr;

use super::Priority;
use crate::db::{Row, Transaction, Value, sql};
use crate::{Error, PersonId, Result, RunId, SubmissionId};

/// The `task` column. A worker claims only the kinds that it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    Judge,
    Explain,
    Locate,
    Run,
    Preview,
    Verify,
    Variant,
}

impl JobKind {
    pub const ALL: &[Self] = &[
        Self::Judge,
        Self::Explain,
        Self::Locate,
        Self::Run,
        Self::Preview,
        Self::Verify,
        Self::Variant,
    ];

    /// These are stored, so they never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Explain => "explain",
            Self::Locate => "locate",
            Self::Run => "run",
            Self::Preview => "preview",
            Self::Verify => "verify",
            Self::Variant => "variant",
        }
    }
}

impl FromStr for JobKind {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        let known = Self::ALL.iter().copied().find(|kind| kind.code() == code);
        known.ok_or_else(|| Error::internal(format!("there is no kind of job {code:?}")))
    }
}

impl From<JobKind> for Value {
    fn from(kind: JobKind) -> Self {
        kind.code().into()
    }
}

/// A claimed job.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub id: i64,
    pub token: String,
    pub task: Task,
    /// Whether somebody is watching a page and waiting for it.
    pub is_fresh: bool,
    /// How often it was claimed and never given back, this time included.
    pub attempts: usize,
    /// How many earlier attempts ended in an internal error.
    pub failures: usize,
}

/// What a job is to do.
#[derive(Clone, Debug)]
pub(crate) enum Task {
    Program(ProgramTask),
    /// Verify the row of `problem_versions` with this id.
    Verify {
        version_id: i64,
    },
}

/// Work on one person's program. Only a worker that has its language can do it.
#[derive(Clone, Debug)]
pub(crate) struct ProgramTask {
    pub subject: Subject,
    pub person: PersonId,
    /// `None` for a run that belongs to no problem.
    pub problem_id: Option<i64>,
    pub language: String,
}

/// Which program a [`ProgramTask`] is about, and what is done with it. A submission can have one
/// job of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Judge(SubmissionId),
    Explain(SubmissionId),
    /// Look for the source line that has the mistake, on request.
    Locate(SubmissionId),
    Run(RunId),
    /// Judge it for the preview of a rejudge, which leaves its verdict as it is.
    Preview(SubmissionId),
    /// Fill in the row of `variants` with this id. The program is the problem's own solution.
    Variant(i64),
}

impl Job {
    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            token: row.get("token")?,
            task: Task::read(row)?,
            is_fresh: row.get::<i64>("priority")? == Priority::Fresh as i64,
            attempts: row.count("attempts")?,
            failures: row.count("failures")?,
        })
    }
}

impl Task {
    fn read(row: &Row) -> Result<Self> {
        let submission = || row.get("submission_id").map(SubmissionId);
        let subject = match row.get::<String>("task")?.parse()? {
            JobKind::Judge => Subject::Judge(submission()?),
            JobKind::Explain => Subject::Explain(submission()?),
            JobKind::Locate => Subject::Locate(submission()?),
            JobKind::Preview => Subject::Preview(submission()?),
            JobKind::Run => Subject::Run(RunId(row.get("run_id")?)),
            JobKind::Variant => Subject::Variant(row.get("variant_id")?),
            JobKind::Verify => return Ok(Self::Verify { version_id: row.get("version_id")? }),
        };
        Ok(Self::Program(ProgramTask {
            subject,
            person: PersonId(row.get("person_id")?),
            problem_id: row.get("problem_id")?,
            language: row.get("language")?,
        }))
    }

    pub fn as_program(&self) -> Option<&ProgramTask> {
        match self {
            Self::Program(task) => Some(task),
            Self::Verify { .. } => None,
        }
    }
}

/// A [`ProgramTask`] that is about to be queued.
pub(crate) struct NewJob<'a> {
    pub subject: Subject,
    pub person: PersonId,
    /// `None` for a run that belongs to no problem.
    pub problem_id: Option<i64>,
    pub language: &'a str,
}

impl NewJob<'_> {
    /// Does nothing if the submission has a job of this kind already.
    pub async fn add(&self, priority: Priority, tx: &mut Transaction) -> Result<()> {
        let (kind, submission, run) = match self.subject {
            Subject::Judge(id) => (JobKind::Judge, Some(id.0), None),
            Subject::Explain(id) => (JobKind::Explain, Some(id.0), None),
            Subject::Locate(id) => (JobKind::Locate, Some(id.0), None),
            Subject::Preview(id) => (JobKind::Preview, Some(id.0), None),
            Subject::Run(id) => (JobKind::Run, None, Some(id.0)),
            Subject::Variant(_) => (JobKind::Variant, None, None),
        };
        let variant = if let Subject::Variant(id) = self.subject { Some(id) } else { None };
        // `turn` is the odd one of the round after the person's last job or, if they have none, the
        // even one of the round after the oldest. The parent module explains rounds.
        let insert = sql!(
            "INSERT INTO jobs
                 (task, priority, person_id, problem_id, language, submission_id, run_id, variant_id,
                  created_at, turn)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, {now}, COALESCE(
                 (SELECT (MAX(turn) / 2 + 1) * 2 + 1 FROM jobs WHERE person_id = $3 AND priority = $2),
                 (SELECT (MIN(turn) / 2 + 1) * 2 FROM jobs WHERE priority = $2),
                 0))
             ON CONFLICT (submission_id, task) DO NOTHING",
            kind,
            priority as i64,
            self.person,
            self.problem_id,
            self.language,
            submission,
            run,
            variant,
        );
        insert.run(tx).await.map(drop)
    }
}
