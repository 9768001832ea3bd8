//! A pupil's own assignments. The pages that pupils open most show only the most urgent few, so
//! they do not slow down as assignments pile up over the school year.

use super::participants::{is_open_to, is_running};
use super::scope::id_list;
use super::{AssignmentId, Sheet, Terms, Window};
use crate::db::sql;
use crate::{Archive, PersonId, Result, Viewer};

/// An SQL ordering of `participants`: the nearest deadline first, then the newest assignment.
const MOST_URGENT_FIRST: &str = "participants.due_at NULLS LAST, participants.assignment_id DESC";

/// What a pupil has to do now.
#[derive(Clone, Debug, Default)]
pub struct Agenda {
    /// The most urgent first, each with the pupil's line alone.
    pub sheets: Vec<Sheet>,
    /// How many more assignments are running.
    pub left_out: usize,
}

/// A running assignment, without its results.
#[derive(Clone, Debug)]
pub struct Due {
    pub id: AssignmentId,
    pub terms: Terms,
    /// The pupil's own window, including any extension.
    pub window: Window,
}

/// `None` for guests and staff. Staff have no assignments, even if they were pupils once.
fn pupil_id(viewer: &Viewer) -> Option<PersonId> {
    viewer.id().filter(|_| !viewer.is_staff())
}

impl Archive {
    /// A sheet with only the viewer's own line.
    pub async fn own_sheet(&self, viewer: &Viewer, id: AssignmentId) -> Result<Sheet> {
        self.one_line(self.assignment(viewer, id).await?, viewer.require_person()?.id).await
    }

    /// The running assignments, the most urgent first, and then the others, the latest first.
    pub async fn own_sheets(&self, viewer: &Viewer) -> Result<Vec<Sheet>> {
        let Some(pupil) = pupil_id(viewer) else { return Ok(Vec::new()) };
        let query = format!(
            "SELECT assignment_id FROM participants WHERE {}
             ORDER BY CASE WHEN {} THEN NULL ELSE COALESCE(due_at, departed_at) END DESC NULLS FIRST,
                 {MOST_URGENT_FIRST}",
            is_open_to(pupil),
            is_running(),
        );
        let rows = self.db.all(sql!(query)).await?;
        let ids = rows.iter().map(|row| row.get("assignment_id").map(AssignmentId));
        self.sheets_in_order(pupil, &ids.collect::<Result<Vec<_>>>()?).await
    }

    /// At most `limit` of the running assignments.
    pub async fn agenda(&self, viewer: &Viewer, limit: usize) -> Result<Agenda> {
        let Some(pupil) = pupil_id(viewer) else { return Ok(Agenda::default()) };
        let query = format!(
            "SELECT assignment_id, COUNT(*) OVER () AS running FROM participants
             WHERE {} AND {} ORDER BY {MOST_URGENT_FIRST} LIMIT $1",
            is_open_to(pupil),
            is_running(),
        );
        let rows = self.db.all(sql!(query, limit)).await?;
        let Some(first) = rows.first() else { return Ok(Agenda::default()) };
        let left_out = first.count("running")? - rows.len();
        let ids = rows.iter().map(|row| row.get("assignment_id").map(AssignmentId));
        let sheets = self.sheets_in_order(pupil, &ids.collect::<Result<Vec<_>>>()?).await?;
        Ok(Agenda { sheets, left_out })
    }

    /// At most `limit` of the running assignments that have this problem, the most urgent first.
    pub async fn due_with_problem(
        &self,
        viewer: &Viewer,
        problem: &str,
        limit: usize,
    ) -> Result<Vec<Due>> {
        let Some(pupil) = pupil_id(viewer) else { return Ok(Vec::new()) };
        let problem_id = self.item(viewer, problem).await?.id;
        let query = format!(
            "SELECT assignments.*, opens_at, due_at
             FROM participants JOIN assignment_problems USING (assignment_id)
             JOIN assignments ON assignments.id = participants.assignment_id
             WHERE problem_id = $1 AND {} AND {} ORDER BY {MOST_URGENT_FIRST} LIMIT $2",
            is_open_to(pupil),
            is_running(),
        );
        let mut due = Vec::new();
        for row in self.db.all(sql!(query, problem_id, limit)).await? {
            let id = AssignmentId(row.get("id")?);
            due.push(Due { id, terms: Terms::read(&row)?, window: Window::read(&row)? });
        }
        Ok(due)
    }

    /// Takes a fixed number of queries, however many `ids` there are.
    async fn sheets_in_order(&self, pupil: PersonId, ids: &[AssignmentId]) -> Result<Vec<Sheet>> {
        let handouts = format!(
            "(assignment_id, class_id) IN (SELECT assignment_id, class_id FROM participants
                 WHERE person_id = {pupil} AND assignment_id IN ({}))",
            id_list(ids),
        );
        let assignments = self.with_problems(self.summaries(&handouts).await?).await?;
        let mut sheets = Vec::new();
        let mut lines = self.blank_lines(&assignments, Some(pupil)).await?;
        for assignment in assignments {
            // The teacher may have moved the pupil since the query before.
            let Some(lines) = lines.remove(&assignment.id) else { continue };
            sheets.push(Sheet { assignment, lines });
        }
        self.tally(&mut sheets).await?;
        sheets.sort_by_cached_key(|sheet| ids.iter().position(|&id| id == sheet.assignment.id));
        Ok(sheets)
    }
}
