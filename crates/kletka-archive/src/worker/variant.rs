//! The jobs of answer problems, which run the problem's own solution or need a pupil's variant.

use std::sync::Arc;

use kletka_judge::{Setback, Verdict};
use kletka_kit::Message;
use kletka_problem::{FILE_AWAY, Problem};

use super::job::{End, blocking};
use super::{Worker, judge_failure};
use crate::db::Row;
use crate::queue::JobResult;
use crate::submissions::answer::judge_answer;
use crate::submissions::report_without_tests;
use crate::{Error, ErrorKind, Result, SubmissionId};

/// A solution that fails on a rare input must not leave one pupil without a variant for good.
const SEEDS_TRIED: u64 = 3;

impl Worker {
    /// `row` is from `variants`.
    pub(super) async fn make_variant(
        &self,
        id: i64,
        problem: Arc<Problem>,
        row: &Row,
    ) -> Result<End> {
        if row.get::<String>("problem_version")? != problem.version {
            let outdated = Message::new("answers-outdated");
            return Ok(End::Finished(JobResult::VariantMade(id, Err(outdated))));
        }
        let (judging, seed) = (self.judging.clone(), row.get::<i64>("seed")?.cast_unsigned());
        let made = blocking(move || {
            let judge = judging.local().ok_or_else(|| Error::internal("there is no judge"))?;
            let mut made = judge.make_variant(&problem, seed);
            for step in 1..SEEDS_TRIED {
                if matches!(made, Err(Setback::Refused(_))) {
                    made = judge.make_variant(&problem, seed.wrapping_add(step));
                }
            }
            made.map(Ok).or_else(|setback| setback.refusal().map(Err)).map_err(judge_failure)
        });
        Ok(End::Finished(JobResult::VariantMade(id, made.await?)))
    }

    /// Judges an answer by what the current solution prints for the input that the pupil had. If
    /// there is no such output, the verdict is `JE`, and the answer keeps its result.
    pub(super) async fn preview_answer(
        &self,
        id: SubmissionId,
        problem: Arc<Problem>,
        row: &Row,
    ) -> Result<End> {
        let answered = self.archive.stored_variant(row.get("variant_id")?).await?;
        let (judging, typed) = (self.judging.clone(), row.get::<Vec<u8>>("source")?);
        let report = blocking(move || {
            let judge = judging.local().ok_or_else(|| Error::internal("there is no judge"))?;
            let variant = answered.map(|old| judge.answer_variant(&problem, old.input));
            let variant = Setback::none_if_refused(variant.transpose()).map_err(judge_failure)?;
            Ok(match variant.flatten() {
                Some(variant) => judge_answer(&problem, Some(&variant), &typed),
                None => report_without_tests(Verdict::JudgeError, Some(&problem)),
            })
        });
        Ok(End::Finished(JobResult::Previewed(id, report.await?)))
    }

    /// The problem with the data files that a trial run needs. `row` is from `runs`.
    pub(super) async fn with_data_files(
        &self,
        problem: Arc<Problem>,
        row: &Row,
    ) -> Result<Arc<Problem>> {
        let variant = self.archive.stored_variant(row.get("variant_id")?).await?;
        blocking(move || {
            let with_files = problem.with_data_files(variant.as_ref().map(|it| it.input.as_str()));
            with_files.map(Arc::new).map_err(|why| {
                let is_transient = why.code == FILE_AWAY;
                Error::new(
                    if is_transient { ErrorKind::Unavailable } else { ErrorKind::Internal },
                    why,
                )
            })
        })
        .await
    }
}
