//! Pupils grouped by what is wrong with their last attempts, and one pupil's repeated mistakes.

use std::cmp::Reverse;
use std::collections::HashMap;

use kletka_judge::{Hint, Verdict};
use kletka_kit::Message;
use serde::Deserialize;

use super::{Sheet, may_read_submission_sql};
use crate::db::{Row, id_list, sql};
use crate::{Archive, PersonId, Result, SubmissionId, Viewer, off_thread};

/// Reports are read in batches of this size to limit memory use.
const REPORTS_PER_READ: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// A mistake that the explanation named, worded as it was for the first pupil in the group.
    Named(Message),
    /// Only the verdict is known, because the explanation names no mistake.
    Verdict(Verdict),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// An index into the assignment's problems.
    pub problem: usize,
    pub cause: Cause,
    /// Each pupil's index into the sheet's lines, and their failed attempt.
    pub pupils: Vec<(usize, SubmissionId)>,
}

/// A named mistake that one pupil has made more than once.
#[derive(Clone, Debug, PartialEq)]
pub struct RepeatedMistake {
    /// As it was worded the last time.
    pub message: Message,
    /// The latest first.
    pub attempts: Vec<SubmissionId>,
}

/// The part of a stored report that is needed here.
#[derive(Deserialize)]
struct StoredReport {
    explanation: Option<StoredExplanation>,
}

#[derive(Deserialize)]
struct StoredExplanation {
    hints: Vec<Hint>,
}

fn read_hints(reports: Vec<Row>) -> Result<Vec<(SubmissionId, Vec<Hint>)>> {
    let mut hints = Vec::new();
    for row in reports {
        if let Some(StoredReport { explanation: Some(found) }) = row.json("report")? {
            hints.push((SubmissionId(row.get("submission_id")?), found.hints));
        }
    }
    Ok(hints)
}

impl Archive {
    async fn hints_of(&self, ids: &[SubmissionId]) -> Result<HashMap<SubmissionId, Vec<Hint>>> {
        let mut hints = HashMap::new();
        // One batch is parsed while the next is read.
        let mut parsing = None;
        for batch in ids.chunks(REPORTS_PER_READ) {
            let query = format!(
                "SELECT submission_id, report FROM submission_bodies WHERE submission_id IN ({})",
                id_list(batch)
            );
            let reports = self.db.all(sql!(query)).await?;
            if let Some(earlier) = parsing.replace(off_thread(|| read_hints(reports))) {
                hints.extend(earlier.await??);
            }
        }
        if let Some(last) = parsing {
            hints.extend(last.await??);
        }
        Ok(hints)
    }

    /// For a teacher. Looks at the pupil's latest failures, and gives the most frequent first.
    pub async fn repeated_mistakes(
        &self,
        viewer: &Viewer,
        pupil: PersonId,
    ) -> Result<Vec<RepeatedMistake>> {
        viewer.require(crate::Role::Teacher)?;
        let query = format!(
            "SELECT id FROM submissions WHERE person_id = $1 AND verdict NOT IN ('AC', 'JE') AND {}
             ORDER BY id DESC LIMIT $2",
            may_read_submission_sql(viewer)?,
        );
        let rows = self.db.all(sql!(query, pupil, REPORTS_PER_READ)).await?;
        let ids = rows.iter().map(|row| row.get("id").map(SubmissionId));
        let ids = ids.collect::<Result<Vec<_>>>()?;
        let mut hints = self.hints_of(&ids).await?;
        let mut by_code: HashMap<String, RepeatedMistake> = HashMap::new();
        for id in ids {
            for Hint { code, message, .. } in hints.remove(&id).unwrap_or_default() {
                let empty = RepeatedMistake { message, attempts: Vec::new() };
                let attempts = &mut by_code.entry(code).or_insert(empty).attempts;
                if attempts.last() != Some(&id) {
                    attempts.push(id);
                }
            }
        }
        let mut mistakes: Vec<_> = by_code.into_values().collect();
        mistakes.retain(|mistake| mistake.attempts.len() > 1);
        mistakes.sort_by_key(|mistake| Reverse((mistake.attempts.len(), mistake.attempts[0])));
        Ok(mistakes)
    }

    /// The most common first. A verdict without a named mistake is listed only if two or more
    /// pupils have it.
    pub async fn mistakes(&self, sheet: &Sheet) -> Result<Vec<Mistake>> {
        let mut failures = Vec::new();
        for (index, line) in sheet.lines.iter().enumerate().filter(|(_, line)| !line.has_left) {
            for (problem, cell) in line.cells.iter().enumerate() {
                failures
                    .extend(cell.last_failure.map(|(id, verdict)| (index, problem, id, verdict)));
            }
        }
        let ids: Vec<_> = failures.iter().map(|&(_, _, id, _)| id).collect();
        let mut hints = self.hints_of(&ids).await?;
        let mut groups: HashMap<(usize, String), Mistake> = HashMap::new();
        for (line, problem, id, verdict) in failures {
            let named = hints.remove(&id).unwrap_or_default().into_iter();
            let mut causes: Vec<_> = named.map(|it| (it.code, Cause::Named(it.message))).collect();
            if causes.is_empty() {
                causes.push((verdict.code().to_owned(), Cause::Verdict(verdict)));
            }
            for (code, cause) in causes {
                let empty = Mistake { problem, cause, pupils: Vec::new() };
                let group = groups.entry((problem, code)).or_insert(empty);
                if group.pupils.last() != Some(&(line, id)) {
                    group.pupils.push((line, id));
                }
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.retain(|(_, it)| matches!(it.cause, Cause::Named(_)) || it.pupils.len() > 1);
        groups.sort_by_cached_key(|(key, it)| {
            (Reverse(it.pupils.len()), matches!(it.cause, Cause::Verdict(_)), key.clone())
        });
        Ok(groups.into_iter().map(|(_, mistake)| mistake).collect())
    }
}
