//! Typed answers. They are judged at once, by the site, since that runs no program.

use std::time::Duration;

use kletka_judge::{GroupScore, Report, TestResult, Verdict};
use kletka_kit::Message;
use kletka_problem::{CheckError, PartRuling, Problem, SECRET_GROUP, Variant, rounded, text};

use super::report_without_tests;
use crate::db::{Transaction, sql};
use crate::{Error, PersonId, Result};

const MAX_ANSWER_BYTES: usize = 16 * 1024;
const DEFAULT_POINTS: f64 = 100.0;
/// How many wrong answers to one problem are allowed within [`GUESSING_WINDOW`].
const MAX_WRONG_ANSWERS: usize = 5;
const GUESSING_WINDOW: Duration = Duration::from_secs(5 * 60);

/// Refuses what cannot be an answer, so that it costs no attempt.
pub(crate) fn screen_answer(problem: &Problem, typed: &str) -> Result<()> {
    if typed.len() > MAX_ANSWER_BYTES {
        return Err(Error::too_large("archive-large-answer", MAX_ANSWER_BYTES));
    }
    let typed = text::decode(typed.as_bytes());
    if typed.trim().is_empty() {
        return Err(Error::invalid(Message::new("archive-empty-answer")));
    }
    let refusal = |reason| Message::new("answers-refused").with("reason", reason);
    problem.answer_parts(&typed).map(drop).map_err(|reason| Error::invalid(refusal(reason)))
}

/// The verdict is `JE` if the answer has a different number of parts than the problem has now.
pub(crate) fn judge_answer(problem: &Problem, variant: Option<&Variant>, typed: &[u8]) -> Report {
    let rulings = match problem.check_typed(variant, &text::decode(typed)) {
        Ok(rulings) => rulings,
        Err(why) => {
            return Report {
                notes: vec![why],
                ..report_without_tests(Verdict::JudgeError, Some(problem))
            };
        }
    };
    let max_score = Some(problem.max_score()).filter(|&it| it > 0.0).unwrap_or(DEFAULT_POINTS);
    let parts = match problem.has_answer_parts {
        true => problem.groups.iter().map(|it| (it.name.as_str(), it.max_score)).collect(),
        false => vec![(SECRET_GROUP, max_score)],
    };
    let mut report = Report { max_score, ..report_without_tests(Verdict::Accepted, Some(problem)) };
    for (ruling, (group, points)) in rulings.into_iter().zip(parts) {
        let (verdict, message) = match ruling {
            PartRuling::Right => (Verdict::Accepted, None),
            PartRuling::Rejected(CheckError::WrongOutput(reason)) => {
                (Verdict::WrongAnswer, Some(reason))
            }
            PartRuling::Rejected(CheckError::BadInput(reason)) => {
                (Verdict::JudgeError, Some(reason))
            }
        };
        let score = if verdict == Verdict::Accepted { points } else { 0.0 };
        report.score += score;
        if report.verdict == Verdict::Accepted {
            report.verdict = verdict;
        }
        if problem.has_answer_parts {
            let (score, max_score) = (rounded(score), rounded(points));
            report.groups.push(GroupScore { name: group.to_owned(), score, max_score });
        }
        // Mark the test as secret, so that only staff see the reason: it gives the answer away.
        report.tests.push(TestResult {
            name: "answer".to_owned(),
            group: group.to_owned(),
            secret: true,
            verdict,
            cpu_ms: 0,
            memory_kib: 0,
            message,
        });
    }
    Report { score: rounded(report.score), ..report }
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
        GUESSING_WINDOW,
        MAX_WRONG_ANSWERS - 1,
    );
    let Some(row) = query.optional(tx).await? else { return Ok(()) };
    Err(Error::wait("archive-too-many-answers", Duration::from_millis(row.count("wait")? as u64)))
}
