//! Writes a new submission and all that goes with it, in a transaction that holds its sender's lock.

use jiff::Timestamp;
use kletka_judge::Report;

use super::answer::limit_guessing;
use super::program::Screened;
use crate::db::{Lock, Transaction, sql};
use crate::queue::{self, NewJob, Priority, Subject};
use crate::school::{flag_if_frozen, is_sitting_exam, read_open_since, timed_assignments};
use crate::{PersonId, Result, SubmissionId, drafts, quota, standings};

/// A person who is sending work to one problem.
pub(super) struct Sender {
    person: PersonId,
    problem_id: i64,
    /// The language that their editor opens with.
    usual_language: Option<String>,
    unfinished_jobs: i64,
    /// If false, no exam, class test or freeze of standings can apply.
    has_timed_assignment: bool,
    is_sitting_exam: bool,
}

impl Sender {
    /// Refuses a person who has used up their day's quota. It usually takes one query, since on
    /// PostgreSQL each is a round trip.
    pub async fn admit(person: PersonId, problem_id: i64, tx: &mut Transaction) -> Result<Self> {
        let query = format!(
            "SELECT (SELECT language FROM people WHERE id = $1) AS language,
                 ({}) AS unfinished_jobs, ({}) AS timed_assignments, ({}) AS recent_submissions",
            queue::unfinished_jobs(person),
            timed_assignments(person, problem_id),
            quota::count_recent_submissions(person),
        );
        let row = sql!(query, person).one(tx).await?;
        quota::check_submission(person, row.count("recent_submissions")?, tx).await?;
        let has_timed_assignment = row.count("timed_assignments")? > 0;
        Ok(Self {
            person,
            problem_id,
            usual_language: row.get("language")?,
            unfinished_jobs: row.get("unfinished_jobs")?,
            has_timed_assignment,
            is_sitting_exam: has_timed_assignment
                && is_sitting_exam(person, problem_id, tx).await?,
        })
    }

    /// Stores the program and queues it for judging. `bytes` are the program as it was sent.
    pub async fn store_program(
        &self,
        program: &Screened,
        bytes: Vec<u8>,
        tx: &mut Transaction,
    ) -> Result<SubmissionId> {
        let (person, problem_id, language) = (self.person, self.problem_id, &*program.language);
        queue::check_unfinished(self.unfinished_jobs)?;
        let id = self.insert(Some(program), bytes, tx).await?;
        let open_since = match self.has_timed_assignment {
            true => read_open_since(person, problem_id, tx).await?,
            false => Timestamp::UNIX_EPOCH,
        };
        let text = program.source.text();
        drafts::record_submitted(person, problem_id, language, text, open_since, tx).await?;
        if self.usual_language.as_deref() != Some(language) {
            drafts::remember_language(person, language, tx).await?;
        }
        let job =
            NewJob { subject: Subject::Judge(id), person, problem_id: Some(problem_id), language };
        job.add(Priority::Fresh, tx).await?;
        Ok(id)
    }

    /// A typed answer is judged already, so its verdict is stored with it.
    pub async fn store_answer(
        &self,
        report: &Report,
        variant_id: Option<i64>,
        typed: Vec<u8>,
        tx: &mut Transaction,
    ) -> Result<SubmissionId> {
        // In an exam, being made to wait would tell the pupil that the answers were wrong.
        if !self.is_sitting_exam {
            limit_guessing(self.person, self.problem_id, tx).await?;
        }
        Lock::Results.take(tx).await?;
        let id = self.insert(None, typed, tx).await?;
        if variant_id.is_some() {
            let link = "UPDATE submissions SET variant_id = $2 WHERE id = $1";
            sql!(link, id, variant_id).run(tx).await?;
        }
        standings::record(id, report, tx).await?;
        Ok(id)
    }

    async fn insert(
        &self,
        program: Option<&Screened>,
        bytes: Vec<u8>,
        tx: &mut Transaction,
    ) -> Result<SubmissionId> {
        let insert = sql!(
            "INSERT INTO submissions
                 (person_id, problem_id, language, sealed, after_editorial, created_at)
             SELECT $1, $2, $3, $4, COUNT(editorial_at), {now} FROM help_taken
             WHERE person_id = $1 AND problem_id = $2
             RETURNING id",
            self.person,
            self.problem_id,
            program.map(|program| program.language.as_str()),
            self.is_sitting_exam,
        );
        let id = SubmissionId(insert.number(tx).await?);
        if self.has_timed_assignment {
            flag_if_frozen(id, tx).await?;
        }
        let filename = program.and_then(|program| program.filename.as_deref());
        let body =
            "INSERT INTO submission_bodies (submission_id, filename, source) VALUES ($1, $2, $3)";
        sql!(body, id, filename, bytes).run(tx).await?;
        Ok(id)
    }
}
