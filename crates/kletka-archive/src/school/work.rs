//! Reads pupils' submissions and reviews, and fills in the cells of assignments' result sheets.

use std::collections::{BTreeSet, HashMap};

use jiff::SignedDuration;
use kletka_judge::Verdict;

use super::exam::is_sealed;
use super::sheet::Reader;
use super::tally::Attempt;
use super::{Assignment, AssignmentId, Cell, Line, Sheet};
use crate::db::{Row, id_list, sql};
use crate::{Archive, PersonId, Result, SubmissionId};

impl Reader {
    /// An SQL condition on `submissions`: this reader may not know the verdict, in any assignment.
    fn concealed_condition(self) -> String {
        match self {
            Self::Teacher => "FALSE".to_owned(),
            Self::Owner => is_sealed(),
            Self::Rival { .. } => format!("(frozen = 1 OR {})", is_sealed()),
        }
    }

    fn is_frozen(self, line: &Line, attempt: &Attempt) -> bool {
        let Self::Rival { freeze_minutes: Some(minutes) } = self else { return false };
        let time_left =
            line.window.ends_at().map(|ends_at| ends_at.duration_since(attempt.sent_at));
        time_left.is_some_and(|time_left| time_left <= SignedDuration::from_mins(minutes.into()))
    }
}

/// The submissions of some pupils to some problems, with their reviews and unread comments.
#[derive(Default)]
struct Work {
    /// Keyed by pupil and problem id, in the order of sending. Their `credited` is always `None` and
    /// their points are out of 1, because both depend on the assignment.
    attempts: HashMap<(PersonId, i64), Vec<Attempt>>,
    credited: HashMap<(AssignmentId, SubmissionId), bool>,
    /// Submissions with a comment by the pupil that no teacher has read.
    unread: BTreeSet<SubmissionId>,
}

fn read_attempt(row: &Row) -> Result<Attempt> {
    let verdict = row.verdict()?;
    let points = match (row.get::<Option<f64>>("score")?, row.get::<Option<f64>>("max_score")?) {
        // A checker that awards its own points may give more than the maximum score.
        (Some(score), Some(max)) if max > 0.0 => score.min(max) / max,
        _ if verdict == Some(Verdict::Accepted) => 1.0,
        _ => 0.0,
    };
    Ok(Attempt {
        id: SubmissionId(row.get("id")?),
        sent_at: row.time("created_at")?,
        verdict,
        points,
        is_concealed: row.flag("is_concealed")? && verdict != Some(Verdict::CompileError),
        is_program: row.get::<Option<String>>("language")?.is_some(),
        credited: None,
    })
}

impl Work {
    /// `index` is the problem's position in the assignment.
    fn cell(&self, assignment: &Assignment, line: &Line, index: usize, reader: Reader) -> Cell {
        let key = (line.pupil.id, assignment.problem_ids[index]);
        let worth = f64::from(assignment.points[index]);
        let sent = self.attempts.get(&key).into_iter().flatten();
        let attempts: Vec<_> = sent
            .filter(|attempt| line.was_taking_part(attempt.sent_at))
            .map(|attempt| {
                if attempt.is_concealed || reader.is_frozen(line, attempt) {
                    return Attempt { verdict: None, points: 0.0, is_concealed: true, ..*attempt };
                }
                let credited = self.credited.get(&(assignment.id, attempt.id)).copied();
                // Rounded, so that 57% of 100 points is not 56.99999999999999.
                let points = (attempt.points * worth * 1e9).round() / 1e9;
                Attempt { credited, points, ..*attempt }
            })
            .collect();
        let unread = attempts.iter().map(|it| it.id).rfind(|id| self.unread.contains(id));
        Cell { unread, ..Cell::tally(&attempts, &assignment.terms, line.window) }
    }
}

impl Archive {
    /// Fills in the cells and the earned marks, in three queries for all the sheets together.
    pub(super) async fn tally(&self, sheets: &mut [Sheet], reader: Reader) -> Result<()> {
        let work = self.work_for(sheets, reader).await?;
        for Sheet { assignment, lines } in sheets {
            for line in lines {
                let indexes = 0..assignment.problem_ids.len();
                let cells = indexes.map(|index| work.cell(assignment, line, index, reader));
                line.cells = cells.collect();
                line.earned = assignment.thresholds.mark_earned_by(line);
            }
        }
        Ok(())
    }

    async fn work_for(&self, sheets: &[Sheet], reader: Reader) -> Result<Work> {
        let pupils = sheets.iter().flat_map(|sheet| &sheet.lines).map(|line| line.pupil.id);
        let problems = sheets.iter().flat_map(|sheet| &sheet.assignment.problem_ids);
        let wanted = format!(
            "person_id IN ({}) AND problem_id IN ({})",
            id_list(BTreeSet::from_iter(pupils)),
            id_list(BTreeSet::from_iter(problems)),
        );
        let attempts = format!(
            "SELECT id, person_id, problem_id, language, created_at, verdict, score, max_score,
                 CAST(CASE WHEN {} THEN 1 ELSE 0 END AS BIGINT) AS is_concealed
             FROM submissions WHERE {wanted} ORDER BY person_id, problem_id, id",
            reader.concealed_condition(),
        );
        let reviews = format!(
            "SELECT assignment_id, submission_id, credited
             FROM submissions JOIN reviews ON submission_id = id
             WHERE {wanted} AND assignment_id IN ({})",
            id_list(sheets.iter().map(|sheet| sheet.assignment.id)),
        );
        let unread = format!(
            "SELECT submission_id FROM comments JOIN submissions ON submissions.id = submission_id
             WHERE seen = 0 AND author_id = person_id AND {wanted}"
        );
        let [attempts, reviews, unread] =
            [attempts, reviews, unread].map(|it| self.db.all(sql!(it)));
        let (attempts, reviews, unread) = tokio::try_join!(attempts, reviews, unread)?;

        let mut work = Work::default();
        for row in attempts {
            let key = (PersonId(row.get("person_id")?), row.get("problem_id")?);
            work.attempts.entry(key).or_default().push(read_attempt(&row)?);
        }
        for row in reviews {
            let assignment = AssignmentId(row.get("assignment_id")?);
            let submission = SubmissionId(row.get("submission_id")?);
            work.credited.insert((assignment, submission), row.flag("credited")?);
        }
        for row in unread {
            work.unread.insert(SubmissionId(row.get("submission_id")?));
        }
        Ok(work)
    }
}
