//! An assignment's results, pupil by pupil. A sheet takes a fixed number of queries.

use std::collections::hash_map::{Entry, HashMap};

use jiff::Timestamp;
use kletka_judge::Verdict;

use super::assignments::visible_handouts;
use super::scope::id_list;
use super::tally::{Attempt, FULL_POINTS};
use super::time::LAST_MINUTE;
use super::{Assignment, AssignmentId, Cell, ClassId, Earned, GivenMark, Handout, Window};
use crate::accounts::people::{PERSON, read_person};
use crate::db::{Row, sql};
use crate::{Archive, Person, PersonId, Result, Role, SubmissionId, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which<'a> {
    All,
    /// Not over yet.
    Current,
    /// Not over yet, and having this problem.
    CurrentWith(&'a str),
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub assignment: Assignment,
    /// Class by class, in register order.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub pupil: Person,
    pub handout: Handout,
    /// With the pupil's extension.
    pub window: Window,
    /// They were given a mark in this class and are no longer in it.
    pub has_left: bool,
    /// One for each of the assignment's problems.
    pub cells: Vec<Cell>,
    pub earned: Earned,
    pub given: Option<GivenMark>,
}

impl Line {
    /// By the deadline. `None` if nothing was sent in time.
    pub fn points(&self) -> Option<f64> {
        self.cells.iter().filter_map(|cell| cell.points).reduce(|sum, points| sum + points)
    }

    pub fn percent(&self) -> Option<f64> {
        self.points().map(|points| points * 100.0 / (FULL_POINTS * self.cells.len() as f64))
    }

    /// What late work would add to [`Self::points`]. `None` if there is none.
    pub fn late_points(&self) -> Option<f64> {
        let gain = |cell: &Cell| Some((cell.late_points? - cell.points.unwrap_or(0.0)).max(0.0));
        self.cells.iter().filter_map(gain).reduce(|sum, points| sum + points)
    }

    pub fn solved(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_solved).count()
    }

    pub fn is_started(&self) -> bool {
        self.cells.iter().any(Cell::is_started)
    }

    pub fn is_extended(&self) -> bool {
        self.window != self.handout.window
    }
}

fn read_attempt(row: &Row) -> Result<Attempt> {
    let verdict = row.get::<Option<String>>("verdict")?;
    let verdict = verdict.map(|code| serde_json::from_value(code.into())).transpose()?;
    let points = match (row.get::<Option<f64>>("score")?, row.get::<Option<f64>>("max_score")?) {
        // A checker that names its own points may give more than the greatest score.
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
        credited: row.get::<Option<i64>>("credited")?.map(|flag| flag != 0),
    })
}

impl Archive {
    /// For a teacher: one of their classes, or all that have the assignment.
    pub async fn sheet(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        class: Option<ClassId>,
    ) -> Result<Sheet> {
        viewer.require(Role::Teacher)?;
        let assignment = self.assignment(viewer, id).await?;
        let mut handouts = assignment.handouts.clone();
        handouts.retain(|handout| class.is_none_or(|class| handout.class == class));
        if handouts.is_empty() {
            return Err(ClassId::missing());
        }
        self.fill_sheet(assignment, &handouts, None).await
    }

    /// For a teacher: a sheet of exactly one line.
    pub async fn sheet_of_pupil(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
    ) -> Result<Sheet> {
        viewer.require(Role::Teacher)?;
        self.one_line(self.assignment(viewer, id).await?, pupil).await
    }

    /// For a pupil: a sheet of exactly one line.
    pub async fn own_sheet(&self, viewer: &Viewer, id: AssignmentId) -> Result<Sheet> {
        self.one_line(self.assignment(viewer, id).await?, viewer.require_person()?.id).await
    }

    /// A pupil's assignments, each with their line: the nearest deadline first, and then those
    /// that are over, the latest first.
    pub async fn own_sheets(&self, viewer: &Viewer, which: Which<'_>) -> Result<Vec<Sheet>> {
        let Some(pupil) = viewer.id().filter(|_| !viewer.is_staff()) else { return Ok(Vec::new()) };
        let mut condition = visible_handouts(viewer)?;
        if which != Which::All {
            condition += &format!(
                " AND (due_at IS NULL OR due_at > {{now}} - {0} OR assignments.id IN (
                     SELECT assignment_id FROM extensions
                     WHERE person_id = {pupil} AND extensions.due_at > {{now}} - {0}))",
                LAST_MINUTE.as_millis()
            );
        }
        if let Which::CurrentWith(problem) = which {
            let problem = self.item(viewer, problem).await?.id;
            condition += &format!(
                " AND assignments.id IN (
                     SELECT assignment_id FROM assignment_problems WHERE problem_id = {problem})"
            );
        }
        let mut sheets = Vec::new();
        for summary in self.summaries(&condition).await? {
            sheets.push(self.one_line(self.with_problems(summary).await?, pupil).await?);
        }
        sheets.sort_by_cached_key(|sheet| {
            let window = sheet.lines[0].window;
            let due_at = window.due_at.unwrap_or(Timestamp::MAX).as_second();
            if window.is_over() { (true, -due_at) } else { (false, due_at) }
        });
        Ok(sheets)
    }

    async fn one_line(&self, assignment: Assignment, pupil: PersonId) -> Result<Sheet> {
        let handouts = assignment.handouts.clone();
        let sheet = self.fill_sheet(assignment, &handouts, Some(pupil)).await?;
        if sheet.lines.is_empty() { Err(PersonId::missing()) } else { Ok(sheet) }
    }

    pub(super) async fn fill_sheet(
        &self,
        assignment: Assignment,
        handouts: &[Handout],
        only: Option<PersonId>,
    ) -> Result<Sheet> {
        let mut lines = self.blank_lines(assignment.id, handouts, only).await?;
        let work = format!(
            "person_id IN ({}) AND problem_id IN ({})",
            id_list(lines.iter().map(|line| line.pupil.id)),
            id_list(&assignment.problem_ids),
        );
        let place =
            |row: &Row| Ok::<_, crate::Error>((row.get("person_id")?, row.get("problem_id")?));
        let query = format!(
            "SELECT id, person_id, problem_id, language, submissions.created_at, verdict, score,
                 max_score, credited
             FROM submissions LEFT JOIN reviews ON submission_id = id AND assignment_id = $1
             WHERE {work} ORDER BY person_id, problem_id, id"
        );
        let mut attempts: HashMap<(i64, i64), Vec<Attempt>> = HashMap::new();
        for row in self.db.all(sql!(query, assignment.id)).await? {
            attempts.entry(place(&row)?).or_default().push(read_attempt(&row)?);
        }
        let query = format!(
            "SELECT submission_id, person_id, problem_id FROM comments
             JOIN submissions ON submissions.id = submission_id
             WHERE seen = 0 AND author_id = person_id AND {work}"
        );
        let mut unread: HashMap<(i64, i64), SubmissionId> = HashMap::new();
        for row in self.db.all(sql!(query)).await? {
            unread.insert(place(&row)?, SubmissionId(row.get("submission_id")?));
        }
        for line in &mut lines {
            let cell = |&problem: &i64| {
                let place = (line.pupil.id.0, problem);
                let attempts = attempts.get(&place).map_or(&[][..], Vec::as_slice);
                let cell = Cell::tally(attempts, &assignment.terms, line.window);
                Cell { unread: unread.get(&place).copied(), ..cell }
            };
            line.cells = assignment.problem_ids.iter().map(cell).collect();
            line.earned = assignment.thresholds.judge(line);
        }
        Ok(Sheet { assignment, lines })
    }

    async fn blank_lines(
        &self,
        id: AssignmentId,
        handouts: &[Handout],
        only: Option<PersonId>,
    ) -> Result<Vec<Line>> {
        let classes = id_list(handouts.iter().map(|handout| handout.class));
        let who = only.map_or_else(String::new, |pupil| format!("AND person_id = {pupil}"));
        let query = format!(
            "SELECT {PERSON}, seats.class_id, position, extensions.due_at, mark, earned, reason
             FROM (SELECT class_id, person_id, position FROM class_pupils
                   WHERE class_id IN ({classes}) {who}
                   UNION ALL
                   SELECT class_id, person_id, NULL FROM marks
                   WHERE assignment_id = $1 AND class_id IN ({classes}) {who} AND NOT EXISTS (
                       SELECT 1 FROM class_pupils JOIN assignment_classes USING (class_id)
                       WHERE assignment_id = $1 AND class_pupils.person_id = marks.person_id)
             ) AS seats
             JOIN people ON people.id = seats.person_id
             LEFT JOIN extensions
                 ON extensions.assignment_id = $1 AND extensions.person_id = people.id
             LEFT JOIN marks ON marks.assignment_id = $1 AND marks.person_id = people.id
             ORDER BY position NULLS LAST, people.id"
        );
        let order: HashMap<_, _> = handouts.iter().map(|it| it.class).zip(0..).collect();
        let mut lines: Vec<Line> = Vec::new();
        let mut indexes: HashMap<PersonId, usize> = HashMap::new();
        for row in self.db.all(sql!(query, id)).await? {
            let handout: &Handout = &handouts[order[&ClassId(row.get("class_id")?)]];
            let line = Line {
                pupil: read_person(&row)?,
                handout: handout.clone(),
                window: handout.window.extended(row.optional_time("due_at")?),
                has_left: row.get::<Option<i64>>("position")?.is_none(),
                cells: Vec::new(),
                earned: Earned::NotAttempted,
                given: GivenMark::read(&row)?,
            };
            // A pupil in two of the classes has one line, with the later deadline.
            let due_at = |line: &Line| line.window.due_at.unwrap_or(Timestamp::MAX);
            match indexes.entry(line.pupil.id) {
                Entry::Vacant(entry) => {
                    entry.insert(lines.len());
                    lines.push(line);
                }
                Entry::Occupied(entry) if due_at(&line) > due_at(&lines[*entry.get()]) => {
                    lines[*entry.get()] = line;
                }
                Entry::Occupied(_) => {}
            }
        }
        lines.sort_by_key(|line| order[&line.handout.class]);
        Ok(lines)
    }
}
