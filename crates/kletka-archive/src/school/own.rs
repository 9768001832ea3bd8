//! A pupil's own assignments. The pages that pupils open most show only the most urgent few, so
//! they do not slow down as assignments pile up over the school year.

use jiff::Timestamp;

use super::participants::{is_open_to, is_running, knows_problems};
use super::rules::given_problems;
use super::sheet::Reader;
use super::{AssignmentId, Cell, Sheet, Terms, Window};
use crate::db::{bound, id_list, sql};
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

/// What one problem has earned a pupil in one assignment.
#[derive(Clone, Debug)]
pub struct Due {
    pub id: AssignmentId,
    pub terms: Terms,
    /// The pupil's own window, including any extension.
    pub window: Window,
    /// What the problem is worth.
    pub points: u32,
    pub cell: Cell,
}

/// An assignment that has not opened, but that the pupil has to know of to come in time.
#[derive(Clone, Debug)]
pub struct Upcoming {
    pub title: String,
    pub opens_at: Timestamp,
}

/// Takes the problems out of a pupil's own sheet until they start their clock.
fn withhold_problems(sheet: &mut Sheet) {
    if sheet.lines[0].awaits_start() {
        sheet.lines[0].cells.clear();
        sheet.assignment.problems.clear();
        sheet.assignment.points.clear();
        sheet.assignment.problem_ids.clear();
    }
}

/// `None` for anonymous visitors and staff. Staff have no assignments, even if once pupils.
fn pupil_id(viewer: &Viewer) -> Option<PersonId> {
    viewer.id().filter(|_| !viewer.is_staff())
}

impl Archive {
    /// A sheet with only the viewer's own line.
    pub async fn own_sheet(&self, viewer: &Viewer, id: AssignmentId) -> Result<Sheet> {
        let assignment = self.with_its_problems(self.summary(viewer, id).await?).await?;
        let pupil = viewer.require_person()?.id;
        let mut sheet = self.sheet_with_one_line(assignment, pupil, Reader::Owner).await?;
        withhold_problems(&mut sheet);
        Ok(sheet)
    }

    /// Assignments yet to open, the soonest first: only those with a personal clock or opening, and
    /// those in which the pupil is a guest. An ordinary test is not announced.
    pub async fn upcoming(&self, viewer: &Viewer) -> Result<Vec<Upcoming>> {
        let Some(pupil) = pupil_id(viewer) else { return Ok(Vec::new()) };
        let query = "SELECT title, opens_at FROM participants
            JOIN assignments ON assignments.id = assignment_id JOIN classes ON classes.id = class_id
            WHERE person_id = $1 AND opens_at > {now} AND archived = 0
                AND (duration_minutes IS NOT NULL OR own_opens_at IS NOT NULL OR for_guests = 1)
            ORDER BY opens_at";
        let mut upcoming = Vec::new();
        for row in self.db.all(sql!(query, pupil)).await? {
            upcoming.push(Upcoming { title: row.get("title")?, opens_at: row.time("opens_at")? });
        }
        Ok(upcoming)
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

    /// At most `limit` of the running assignments that have this problem, the most urgent first. If
    /// there is none, the one that ended last, unless the problem was solved in time for it.
    pub async fn due_with_problem(
        &self,
        viewer: &Viewer,
        problem: &str,
        limit: usize,
    ) -> Result<Vec<Due>> {
        let Some(pupil) = pupil_id(viewer) else { return Ok(Vec::new()) };
        let problem_id = self.item(viewer, problem).await?.id;
        let query = format!(
            "SELECT assignment_id, CAST(CASE WHEN {running} THEN 1 ELSE 0 END AS BIGINT) AS running
             FROM {} AND problem_id = $1 AND {} AND ({running} OR participants.due_at IS NOT NULL)
             ORDER BY CASE WHEN {running} THEN NULL ELSE participants.due_at END DESC NULLS FIRST,
                 {MOST_URGENT_FIRST} LIMIT $2",
            given_problems(pupil),
            knows_problems(),
            running = is_running(),
        );
        let mut ids = Vec::new();
        for row in self.db.all(sql!(query, problem_id, limit)).await? {
            if row.flag("running")? || ids.is_empty() {
                ids.push(AssignmentId(row.get("assignment_id")?));
            }
        }
        let mut due = Vec::new();
        for Sheet { assignment, mut lines } in self.sheets_in_order(pupil, &ids).await? {
            let found = assignment.problem_ids.iter().position(|&id| id == problem_id);
            let Some(index) = found else { continue };
            let (window, cell) = (lines[0].window, lines[0].cells.swap_remove(index));
            if !(window.is_over() && cell.is_solved_in_time()) {
                let points = assignment.points[index];
                due.push(Due { id: assignment.id, terms: assignment.terms, window, points, cell });
            }
        }
        Ok(due)
    }

    /// Takes a fixed number of queries, however many `ids` there are.
    async fn sheets_in_order(&self, pupil: PersonId, ids: &[AssignmentId]) -> Result<Vec<Sheet>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let handouts = format!(
            "(assignment_id, class_id) IN (SELECT assignment_id, class_id FROM participants
                 WHERE person_id = {} AND assignment_id IN ({}))",
            bound(pupil),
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
        self.tally(&mut sheets, Reader::Owner).await?;
        sheets.iter_mut().for_each(withhold_problems);
        sheets.sort_by_cached_key(|sheet| ids.iter().position(|&id| id == sheet.assignment.id));
        Ok(sheets)
    }
}
