//! Reads what pupils have sent, and fills the cells of their sheets.

use std::collections::{BTreeSet, HashMap};

use kletka_judge::Verdict;

use super::scope::id_list;
use super::tally::{Attempt, FULL_POINTS};
use super::{Assignment, AssignmentId, Cell, Line, Sheet};
use crate::db::{Row, sql};
use crate::{Archive, PersonId, Result, SubmissionId};

/// The submissions of some pupils to some problems, with their reviews and unread comments.
#[derive(Default)]
struct Work {
    /// Keyed by pupil and problem id, in the order of sending. Their `credited` is always `None`,
    /// because a teacher's decision depends on the assignment.
    attempts: HashMap<(PersonId, i64), Vec<Attempt>>,
    credited: HashMap<(AssignmentId, SubmissionId), bool>,
    /// Submissions with a comment by the pupil that no teacher has read.
    unread: BTreeSet<SubmissionId>,
}

fn read_attempt(row: &Row) -> Result<Attempt> {
    let verdict = row.get::<Option<String>>("verdict")?;
    let verdict = verdict.map(|code| serde_json::from_value(code.into())).transpose()?;
    let points = match (row.get::<Option<f64>>("score")?, row.get::<Option<f64>>("max_score")?) {
        // A checker that awards its own points may give more than the maximum score.
        (Some(score), Some(max)) if max > 0.0 => score.min(max) * FULL_POINTS / max,
        _ if verdict == Some(Verdict::Accepted) => FULL_POINTS,
        _ => 0.0,
    };
    Ok(Attempt {
        id: SubmissionId(row.get("id")?),
        sent_at: row.time("created_at")?,
        verdict,
        points,
        is_program: row.get::<Option<String>>("language")?.is_some(),
        credited: None,
    })
}

impl Work {
    fn cell(&self, assignment: &Assignment, line: &Line, problem_id: i64) -> Cell {
        let sent = self.attempts.get(&(line.pupil.id, problem_id)).into_iter().flatten();
        let attempts: Vec<_> = sent
            .filter(|attempt| line.was_taking_part(attempt.sent_at))
            .map(|attempt| {
                let credited = self.credited.get(&(assignment.id, attempt.id)).copied();
                Attempt { credited, ..*attempt }
            })
            .collect();
        let unread = attempts.iter().map(|it| it.id).rfind(|id| self.unread.contains(id));
        Cell { unread, ..Cell::tally(&attempts, &assignment.terms, line.window) }
    }
}

impl Archive {
    /// Fills in the cells and the earned marks, in three queries for all the sheets together.
    pub(super) async fn tally(&self, sheets: &mut [Sheet]) -> Result<()> {
        let work = self.work_for(sheets).await?;
        for Sheet { assignment, lines } in sheets {
            for line in lines {
                let cells =
                    assignment.problem_ids.iter().map(|&id| work.cell(assignment, line, id));
                line.cells = cells.collect();
                line.earned = assignment.thresholds.mark_earned_by(line);
            }
        }
        Ok(())
    }

    async fn work_for(&self, sheets: &[Sheet]) -> Result<Work> {
        let pupils = sheets.iter().flat_map(|sheet| &sheet.lines).map(|line| line.pupil.id);
        let problems = sheets.iter().flat_map(|sheet| &sheet.assignment.problem_ids);
        let wanted = format!(
            "person_id IN ({}) AND problem_id IN ({})",
            id_list(BTreeSet::from_iter(pupils)),
            id_list(BTreeSet::from_iter(problems)),
        );
        let mut work = Work::default();

        let query = format!(
            "SELECT id, person_id, problem_id, language, created_at, verdict, score, max_score
             FROM submissions WHERE {wanted} ORDER BY person_id, problem_id, id"
        );
        for row in self.db.all(sql!(query)).await? {
            let key = (PersonId(row.get("person_id")?), row.get("problem_id")?);
            work.attempts.entry(key).or_default().push(read_attempt(&row)?);
        }

        let query = format!(
            "SELECT assignment_id, submission_id, credited
             FROM submissions JOIN reviews ON submission_id = id
             WHERE {wanted} AND assignment_id IN ({})",
            id_list(sheets.iter().map(|sheet| sheet.assignment.id)),
        );
        for row in self.db.all(sql!(query)).await? {
            let assignment = AssignmentId(row.get("assignment_id")?);
            let submission = SubmissionId(row.get("submission_id")?);
            work.credited.insert((assignment, submission), row.flag("credited")?);
        }

        let query = format!(
            "SELECT submission_id FROM comments JOIN submissions ON submissions.id = submission_id
             WHERE seen = 0 AND author_id = person_id AND {wanted}"
        );
        for row in self.db.all(sql!(query)).await? {
            work.unread.insert(SubmissionId(row.get("submission_id")?));
        }
        Ok(work)
    }
}
