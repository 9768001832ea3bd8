//! Takes a submission. When the call returns, the submission and its job are on the disk.

use kletka_judge::Report;
use kletka_kit::Message;
use kletka_problem::Kind;

use super::answer::{judge_answer, limit_guessing, screen_answer};
use super::program::{Program, Screened};
use crate::db::{Lock, Transaction, sql};
use crate::queue::{self, NewJob, Priority, Subject};
use crate::school::{flag_if_frozen, has_timed_assignment, is_sitting_exam};
use crate::secret::{fingerprint, hash_parts};
use crate::{Archive, Error, ErrorKind, PersonId, Result, SubmissionId, Viewer, drafts, standings};

#[derive(Clone, Debug)]
pub struct NewSubmission {
    /// A slug or a number.
    pub problem: String,
    pub work: Work,
    /// An idempotency key: repeating a request with the same key stores it only once.
    pub key: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Work {
    Program(Program),
    Answer(String),
}

enum Checked {
    Program(Screened),
    Answer { report: Box<Report>, variant_id: Option<i64> },
}

impl NewSubmission {
    fn content_hash(&self) -> String {
        let problem = self.problem.as_bytes();
        hex::encode(match &self.work {
            Work::Answer(typed) => hash_parts(&[problem, typed.as_bytes()]),
            Work::Program(Program { language, source, .. }) => {
                hash_parts(&[problem, language.as_deref().unwrap_or("").as_bytes(), source])
            }
        })
    }
}

impl Archive {
    /// Like [`Self::submit`], but a key that comes back with other content makes a new
    /// submission: the pupil went back to the form and edited the program.
    pub async fn submit_form(
        &self,
        viewer: &Viewer,
        mut new: NewSubmission,
    ) -> Result<SubmissionId> {
        new.key = new.key.as_ref().map(|key| format!("{key} {}", new.content_hash()));
        self.submit(viewer, new).await
    }

    /// A key that comes back with other content is a conflict.
    pub async fn submit(&self, viewer: &Viewer, new: NewSubmission) -> Result<SubmissionId> {
        let person = viewer.require_person()?.id;
        let item = self.item(viewer, &new.problem).await?;
        let problem = self.load(&item).await?;
        let key = new.key.as_deref().map(|key| (fingerprint(key), new.content_hash()));
        let (checked, bytes) = match new.work {
            Work::Program(_) if problem.kind != Kind::Code => {
                return Err(Error::invalid(Message::new("archive-needs-answer")));
            }
            Work::Answer(_) if problem.kind != Kind::Answer => {
                return Err(Error::invalid(Message::new("archive-needs-program")));
            }
            Work::Program(program) => {
                (Checked::Program(self.screen(&problem, &program).await?), program.source)
            }
            Work::Answer(typed) => {
                screen_answer(&problem, &typed)?;
                let (variant_id, variant) =
                    self.ready_variant(viewer, item.id, &problem).await?.unzip();
                let report = Box::new(judge_answer(&problem, variant.as_ref(), typed.as_bytes()));
                (Checked::Answer { report, variant_id }, typed.into_bytes())
            }
        };

        let mut tx = self.db.begin(Lock::Person(person)).await?;
        if let Some((key, content)) = &key
            && let Some(id) = sent_before(person, key, content, &mut tx).await?
        {
            return Ok(id);
        }
        crate::quota::check_submission(person, &mut tx).await?;
        let is_timed = has_timed_assignment(person, item.id, &mut tx).await?;
        let is_sealed = is_timed && is_sitting_exam(person, item.id, &mut tx).await?;
        let sent = Sent { person, problem_id: item.id, bytes, is_timed, is_sealed };
        let id = match checked {
            Checked::Program(program) => {
                queue::check_room(person, &mut tx).await?;
                let id = sent.insert(Some(&program), &mut tx).await?;
                let (problem_id, language) = (item.id, program.language.as_str());
                drafts::record_submitted(
                    person,
                    problem_id,
                    language,
                    program.source.text(),
                    &mut tx,
                )
                .await?;
                let job = NewJob {
                    subject: Subject::Judge(id),
                    person,
                    problem_id: Some(problem_id),
                    language,
                };
                job.add(Priority::Fresh, &mut tx).await?;
                id
            }
            Checked::Answer { report, variant_id } => {
                // In an exam, being made to wait would tell the pupil that the answers were wrong.
                if !is_sealed {
                    limit_guessing(person, item.id, &mut tx).await?;
                }
                Lock::Results.take(&mut tx).await?;
                let id = sent.insert(None, &mut tx).await?;
                if variant_id.is_some() {
                    let link = "UPDATE submissions SET variant_id = $2 WHERE id = $1";
                    sql!(link, id, variant_id).run(&mut tx).await?;
                }
                standings::record(id, &report, &mut tx).await?;
                id
            }
        };
        if let Some((key, content)) = key {
            let insert = "INSERT INTO submission_keys VALUES ($1, $2, $3, $4)";
            sql!(insert, person, key, content, id).run(&mut tx).await?;
        }
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(id)
    }
}

async fn sent_before(
    person: PersonId,
    key: &str,
    content: &str,
    tx: &mut Transaction,
) -> Result<Option<SubmissionId>> {
    let query = "SELECT submission_id, content_hash FROM submission_keys
                 WHERE person_id = $1 AND request_key = $2";
    let Some(row) = sql!(query, person, key).optional(tx).await? else { return Ok(None) };
    if row.get::<String>("content_hash")? != content {
        return Err(Error::of(ErrorKind::Conflict, "archive-key-reused"));
    }
    Ok(Some(SubmissionId(row.get("submission_id")?)))
}

/// What is stored of a program and of a typed answer alike.
struct Sent {
    person: PersonId,
    problem_id: i64,
    bytes: Vec<u8>,
    /// The person has the problem in a timed assignment.
    is_timed: bool,
    is_sealed: bool,
}

impl Sent {
    async fn insert(
        self,
        program: Option<&Screened>,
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
            self.is_sealed,
        );
        let id = SubmissionId(insert.number(tx).await?);
        if self.is_timed {
            flag_if_frozen(id, tx).await?;
        }
        let filename = program.and_then(|program| program.filename.as_deref());
        let body =
            "INSERT INTO submission_bodies (submission_id, filename, source) VALUES ($1, $2, $3)";
        sql!(body, id, filename, self.bytes).run(tx).await?;
        Ok(id)
    }
}
