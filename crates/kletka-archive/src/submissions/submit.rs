//! Takes a submission. When the call returns, the submission and its job are on the disk.

use kletka_judge::Report;
use kletka_kit::Message;
use kletka_problem::Kind;

use super::answer::{judge_answer, screen_answer};
use super::program::{Program, Screened};
use super::sender::Sender;
use crate::db::{Lock, Transaction, sql};
use crate::secret::{fingerprint, hash_parts};
use crate::{Archive, Error, ErrorKind, PersonId, Result, SubmissionId, Viewer};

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
    /// Like [`Self::submit`], but reusing a key with different content makes a new submission: the
    /// pupil went back to the form and edited the program.
    pub async fn submit_form(
        &self,
        viewer: &Viewer,
        mut new: NewSubmission,
    ) -> Result<SubmissionId> {
        new.key = new.key.as_ref().map(|key| format!("{key} {}", new.content_hash()));
        self.submit(viewer, new).await
    }

    /// Reusing a key with different content is a conflict.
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
            && let Some(id) = find_by_idempotency_key(person, key, content, &mut tx).await?
        {
            return Ok(id);
        }
        let sender = Sender::admit(person, item.id, &mut tx).await?;
        let id = match checked {
            Checked::Program(program) => sender.store_program(&program, bytes, &mut tx).await?,
            Checked::Answer { report, variant_id } => {
                sender.store_answer(&report, variant_id, bytes, &mut tx).await?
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

async fn find_by_idempotency_key(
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
