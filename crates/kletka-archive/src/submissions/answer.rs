//! Typed answers. They are judged at once, by the site: a variant needs the site's secret, which
//! workers may not read.

use std::time::Duration;

use kletka_judge::{Report, TestResult, Verdict};
use kletka_kit::Message;
use kletka_problem::{CheckError, Kind, Problem, text};

use super::bare_report;
use crate::db::{Transaction, sql};
use crate::{Archive, Error, PersonId, Result};

const MAX_ANSWER_BYTES: usize = 16 * 1024;
const DEFAULT_POINTS: f64 = 100.0;
/// How many wrong answers to one problem are allowed within [`WINDOW`].
const WRONG_ANSWERS: usize = 5;
const WINDOW: Duration = Duration::from_secs(5 * 60);

impl Archive {
    pub(crate) async fn judge_answer(
        &self,
        person: PersonId,
        problem: &Problem,
        typed: &str,
    ) -> Result<Report> {
        if problem.kind != Kind::Answer {
            return Err(Error::invalid(Message::new("archive-needs-program")));
        }
        if typed.len() > MAX_ANSWER_BYTES {
            return Err(Error::too_large("archive-large-answer", MAX_ANSWER_BYTES));
        }
        let typed = text::decode(typed.as_bytes());
        if typed.trim().is_empty() {
            return Err(Error::invalid(Message::new("archive-empty-answer")));
        }
        let (verdict, message) = match self.variant(person, problem).await? {
            Some(variant) => match variant.check(&typed) {
                Ok(()) => (Verdict::Accepted, None),
                Err(CheckError::WrongOutput(reason)) => (Verdict::WrongAnswer, Some(reason)),
                Err(CheckError::BadInput(reason)) => (Verdict::JudgeError, Some(reason)),
            },
            None if problem.accepts_typed(&typed) => (Verdict::Accepted, None),
            None => (Verdict::WrongAnswer, None),
        };
        // Mark the test as secret, so that only staff see the reason: it gives the answer away.
        let test = TestResult {
            name: "answer".to_owned(),
            group: "secret".to_owned(),
            secret: true,
            verdict,
            cpu_ms: 0,
            memory_kib: 0,
            message,
        };
        let max_score = Some(problem.max_score()).filter(|&it| it > 0.0).unwrap_or(DEFAULT_POINTS);
        let score = if verdict == Verdict::Accepted { max_score } else { 0.0 };
        Ok(Report { score, max_score, tests: vec![test], ..bare_report(verdict, Some(problem)) })
    }
}

/// Refuses any answer, the right one too, while there are too many recent wrong ones.
pub(crate) async fn limit_guessing(
    person: PersonId,
    problem_id: i64,
    tx: &mut Transaction,
) -> Result<()> {
    let query = sql!(
        "SELECT created_at + $3 - {now} AS wait FROM submissions
         WHERE person_id = $1 AND problem_id = $2 AND verdict = 'WA' AND created_at + $3 > {now}
         ORDER BY id DESC LIMIT 1 OFFSET $4",
        person,
        problem_id,
        WINDOW,
        WRONG_ANSWERS - 1,
    );
    let Some(row) = query.optional(tx).await? else { return Ok(()) };
    Err(Error::wait("archive-too-many-answers", Duration::from_millis(row.count("wait")? as u64)))
}
