//! Trial runs on the examples or on the pupil's own input. A run does not count as an attempt, and
//! is soon deleted. It goes through the queue, because the site itself may have no sandbox.

use std::sync::Arc;

use kletka_judge::{Explanation, Verdict};
use kletka_kit::Message;
use kletka_problem::Trace;
use serde::{Deserialize, Serialize};

use crate::db::{Lock, Transaction, sql};
use crate::queue::{self, IS_RUNNING_COLUMN, NewJob, Priority, QUEUE_PLACE_COLUMN, Subject};
use crate::secret::hash_parts;
use crate::{Archive, Error, PersonId, Program, Result, RunId, Status, Viewer};

pub const MAX_RUN_INPUT_BYTES: usize = 64 * 1024;
/// Starting a run deletes the person's finished runs beyond this many of the newest.
const KEPT_RUNS: usize = 10;

#[derive(Clone, Debug)]
pub struct NewRun {
    /// A problem's slug. Without one, the run has the default limits and nothing to compare with.
    pub problem: Option<String>,
    pub program: Program,
    /// `None` for the examples.
    pub input: Option<String>,
    /// Whether to record one of its cases step by step.
    pub is_traced: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub id: RunId,
    pub status: Status,
    /// Its place in the queue, from 1.
    pub place: Option<usize>,
    pub outcome: Option<RunOutcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunOutcome {
    /// `CE`, `JE`, or that of the first case that failed.
    pub verdict: Verdict,
    pub compile_log: String,
    pub notes: Vec<Message>,
    pub cases: Vec<RunCase>,
    /// The line and hints for the compile error, or for the first case that failed.
    #[serde(default)]
    pub advice: Option<Explanation>,
    /// The trace of [`Self::case_to_trace`], if one was asked for.
    #[serde(default)]
    pub trace: Option<Trace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunCase {
    pub input: String,
    /// `None` if there is nothing to compare with; then `AC` means only that the program ended well.
    pub expected: Option<String>,
    pub output: String,
    pub stderr: String,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub memory_kib: u64,
    /// Why it failed, or why nothing is expected.
    pub message: Option<Message>,
}

impl RunOutcome {
    /// The index of the first case that failed, or else of the first one.
    pub fn case_to_trace(&self) -> Option<usize> {
        let failed = self.cases.iter().position(|case| case.verdict != Verdict::Accepted);
        failed.or((!self.cases.is_empty()).then_some(0))
    }
}

pub(crate) async fn prune(person: PersonId, tx: &mut Transaction) -> Result<()> {
    let delete = "DELETE FROM runs WHERE person_id = $1 AND outcome IS NOT NULL AND id <= (
                      SELECT id FROM runs WHERE person_id = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)";
    sql!(delete, person, KEPT_RUNS).run(tx).await.map(drop)
}

/// The person's run with this content that has no outcome yet, so that asking twice queues once.
pub(crate) async fn unfinished_run(
    person: PersonId,
    content_hash: &str,
    tx: &mut Transaction,
) -> Result<Option<RunId>> {
    let same = "SELECT id FROM runs WHERE person_id = $1 AND content_hash = $2 AND outcome IS NULL";
    let Some(row) = sql!(same, person, content_hash).optional(tx).await? else { return Ok(None) };
    Ok(Some(RunId(row.get("id")?)))
}

impl Archive {
    /// If an identical run is still unfinished, as after a double click, returns its id instead.
    pub async fn start_run(&self, viewer: &Viewer, new: NewRun) -> Result<RunId> {
        let person = viewer.require_person()?.id;
        let input = new.input.map(String::into_bytes);
        if input.as_ref().is_some_and(|input| input.len() > MAX_RUN_INPUT_BYTES) {
            return Err(Error::too_large("archive-large-input", MAX_RUN_INPUT_BYTES));
        }
        let (problem_id, problem) = match &new.problem {
            Some(slug) => {
                let item = self.item(viewer, slug).await?;
                (Some(item.id), self.load(&item).await?)
            }
            None => (None, Arc::default()),
        };
        let program = self.screen(&problem, &new.program).await?;
        let variant_id = match problem_id {
            Some(id) => self.ready_variant(viewer, id, &problem).await?.map(|(id, _)| id),
            None => None,
        };
        let language = program.language.as_str();
        let settings = format!("{problem_id:?} {language} {}", new.is_traced);
        let mut parts = vec![settings.as_bytes(), &new.program.source];
        parts.extend(input.as_deref());
        let content_hash = hex::encode(hash_parts(&parts));

        let mut tx = self.db.begin(Lock::Person(person)).await?;
        if let Some(id) = unfinished_run(person, &content_hash, &mut tx).await? {
            return Ok(id);
        }
        queue::check_room(person, &mut tx).await?;
        prune(person, &mut tx).await?;
        let insert =
            "INSERT INTO runs
                 (person_id, problem_id, content_hash, created_at, source, input, is_traced, variant_id)
             VALUES ($1, $2, $3, {now}, $4, $5, $6, $7) RETURNING id";
        let insert = sql!(
            insert,
            person,
            problem_id,
            content_hash,
            new.program.source,
            input,
            new.is_traced,
            variant_id
        );
        let id = RunId(insert.number(&mut tx).await?);
        let job = NewJob { subject: Subject::Run(id), person, problem_id, language };
        job.add(Priority::Fresh, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(id)
    }

    /// Only its author sees a run.
    pub async fn run(&self, viewer: &Viewer, id: RunId) -> Result<Run> {
        let query = format!(
            "SELECT outcome, task, runs.problem_id, CAST(LENGTH(input) AS BIGINT) AS input_bytes,
                 {IS_RUNNING_COLUMN}, {QUEUE_PLACE_COLUMN} FROM runs
             LEFT JOIN jobs ON run_id = runs.id
             WHERE runs.id = $1 AND runs.person_id = $2"
        );
        let row = self.db.optional(sql!(query, id, viewer.require_person()?.id)).await?;
        let row = row.ok_or_else(RunId::missing)?;
        let status = Status::read(&row)?;
        let mut outcome = row.json::<RunOutcome>("outcome")?;
        let has_own_input = row.get::<Option<i64>>("input_bytes")?.is_some();
        let problem_id: Option<i64> = row.get("problem_id")?;
        if let Some(outcome) = &mut outcome {
            let allowed = match problem_id {
                Some(problem_id) => self.allowed(viewer, problem_id).await?,
                None => self.allowed_outside_problems(viewer).await?,
            };
            allowed.censor_explanation(&mut outcome.advice);
            if has_own_input && problem_id.is_some() {
                allowed.censor_own_run(outcome);
            }
        }
        Ok(Run {
            id,
            status,
            place: (status == Status::Queued).then_some(row.count("place")?),
            outcome,
        })
    }
}
