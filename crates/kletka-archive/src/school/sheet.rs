//! An assignment's results, one line for each pupil. The number of queries does not depend on the
//! number of pupils.

use std::collections::HashMap;

use jiff::Timestamp;

use super::classes::grade_in;
use super::{
    Assignment, AssignmentId, Cell, ClassId, Earned, GivenMark, Handout, OwnWindow, Window,
};
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::db::{Row, bound, id_list, sql};
use crate::{Archive, Person, PersonId, Result, Viewer};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub assignment: Assignment,
    /// Class by class, in register order, with those who have left the class last.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub pupil: Person,
    pub handout: Handout,
    /// The window in force: the class's, changed by `own` and by the start of their clock.
    pub window: Window,
    pub own: OwnWindow,
    pub started_at: Option<Timestamp>,
    /// Each pupil starts their own clock in this assignment, and this one has not.
    pub lacks_start: bool,
    pub is_absent: bool,
    /// The grade in which they compete.
    pub grade: Option<u32>,
    /// Where a guest studies.
    pub school_name: String,
    /// The jury's reason, if they are disqualified.
    pub disqualification: Option<String>,
    /// What all the problems are worth.
    pub max_points: u32,
    /// They took part with this class and are no longer in it.
    pub has_left: bool,
    /// When they left the last class that has the assignment.
    departed_at: Option<Timestamp>,
    /// One for each of the assignment's problems.
    pub cells: Vec<Cell>,
    pub earned: Earned,
    pub given: Option<GivenMark>,
}

/// Who a sheet is for, which decides the verdicts that it may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    Teacher,
    /// The pupil whose line it is. Sees no verdict of a running exam.
    Owner,
    /// Any participant, reading the standings. Sees no verdict of a running exam or under a freeze,
    /// nor any from the last `freeze_minutes` of a line's window or later.
    Rival {
        freeze_minutes: Option<u32>,
    },
}

impl Line {
    /// Leaves `cells` and `earned` to be filled in by [`Archive::tally`].
    fn read(row: &Row, assignment: &Assignment, handout: &Handout) -> Result<Self> {
        let started_at = row.optional_time("started_at")?;
        Ok(Self {
            pupil: read_person(row)?,
            handout: handout.clone(),
            window: Window::read(row)?,
            own: OwnWindow {
                opens_at: row.optional_time("own_opens_at")?,
                due_at: row.optional_time("extended_until")?,
            },
            started_at,
            lacks_start: assignment.terms.duration_minutes.is_some() && started_at.is_none(),
            is_absent: row.flag("absent")?,
            grade: row.optional_count("grade")?.or_else(|| grade_in(&handout.class_name)),
            school_name: row.get("school_name")?,
            disqualification: row.get("disqualification")?,
            max_points: assignment.points.iter().sum(),
            has_left: row.get::<Option<i64>>("position")?.is_none(),
            departed_at: row.optional_time("departed_at")?,
            cells: Vec::new(),
            earned: Earned::NotAttempted,
            given: GivenMark::read(row)?,
        })
    }

    /// Whether work sent at this time belongs to the assignment. A pupil who has left all its
    /// classes may still work until their deadline, if there is one. One who never starts
    /// their clock can only send late work.
    pub(super) fn was_taking_part(&self, at: Timestamp) -> bool {
        if self.lacks_start && !self.window.is_late(at) {
            return false;
        }
        self.departed_at.is_none_or(|departed_at| at <= departed_at)
            || (self.window.due_at.is_some() && !self.window.is_late(at))
    }

    /// The total points earned by the deadline. `None` if nothing was sent in time.
    pub fn points(&self) -> Option<f64> {
        self.cells.iter().filter_map(|cell| cell.points).reduce(|sum, points| sum + points)
    }

    pub fn percent(&self) -> Option<f64> {
        self.points().map(|points| points * 100.0 / f64::from(self.max_points))
    }

    /// What late work would add to [`Self::points`]. `None` if there is none.
    pub fn late_points(&self) -> Option<f64> {
        let gain = |cell: &Cell| Some((cell.late_points? - cell.points.unwrap_or(0.0)).max(0.0));
        self.cells.iter().filter_map(gain).reduce(|sum, points| sum + points)
    }

    pub fn solved(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_solved).count()
    }

    pub fn has_concealed_verdicts(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_concealed)
    }

    pub fn is_started(&self) -> bool {
        self.cells.iter().any(Cell::is_started)
    }

    pub fn is_extended(&self) -> bool {
        self.own.opens_at.is_some()
            || (self.own.due_at.is_some() && self.own.due_at == self.window.due_at)
    }

    /// Whether the pupil can still start their clock, and so may not see the problems yet.
    pub fn awaits_start(&self) -> bool {
        self.lacks_start && !self.window.is_over()
    }

    /// The class, or for a guest their school.
    pub fn origin(&self) -> &str {
        if self.school_name.is_empty() { &self.handout.class_name } else { &self.school_name }
    }
}

impl Archive {
    /// For a teacher: the results of one of their classes, or of all that have the assignment.
    pub async fn sheet(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        class: Option<ClassId>,
    ) -> Result<Sheet> {
        let assignment = self.assignment(viewer, id).await?;
        let mut handouts = assignment.handouts.clone();
        handouts.retain(|handout| class.is_none_or(|class| handout.class == class));
        if handouts.is_empty() {
            return Err(ClassId::missing());
        }
        self.fill_sheet(assignment, handouts, None, Reader::Teacher).await
    }

    /// For a teacher: a sheet of exactly one line.
    pub async fn sheet_of_pupil(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
    ) -> Result<Sheet> {
        self.sheet_with_one_line(self.assignment(viewer, id).await?, pupil, Reader::Teacher).await
    }

    pub(super) async fn sheet_with_one_line(
        &self,
        assignment: Assignment,
        pupil: PersonId,
        reader: Reader,
    ) -> Result<Sheet> {
        let handouts = assignment.handouts.clone();
        let sheet = self.fill_sheet(assignment, handouts, Some(pupil), reader).await?;
        if sheet.lines.is_empty() { Err(PersonId::missing()) } else { Ok(sheet) }
    }

    /// Builds a sheet for the participants of `handouts`, which are some of the assignment's.
    pub(super) async fn fill_sheet(
        &self,
        assignment: Assignment,
        handouts: Vec<Handout>,
        only: Option<PersonId>,
        reader: Reader,
    ) -> Result<Sheet> {
        let shown = Assignment { handouts, ..assignment.clone() };
        let lines = self.blank_lines(&[shown], only).await?.remove(&assignment.id);
        let mut sheet = Sheet { assignment, lines: lines.unwrap_or_default() };
        self.tally(std::slice::from_mut(&mut sheet), reader).await?;
        Ok(sheet)
    }

    /// The participants of these assignments' handouts, as lines without cells.
    pub(super) async fn blank_lines(
        &self,
        assignments: &[Assignment],
        only: Option<PersonId>,
    ) -> Result<HashMap<AssignmentId, Vec<Line>>> {
        let whose_lines = match only {
            Some(pupil) => format!("participants.person_id = {}", bound(pupil)),
            None => {
                let handouts = assignments.iter().flat_map(|assignment| &assignment.handouts);
                format!("participants.class_id IN ({})", id_list(handouts.map(|it| it.class)))
            }
        };
        let query = format!(
            "SELECT {PERSON_COLUMNS}, participants.assignment_id, participants.class_id, opens_at, due_at,
                 own_opens_at, extended_until, started_at, absent, grade, school_name,
                 disqualification, departed_at, position, mark, earned, reason
             FROM participants JOIN people ON people.id = participants.person_id
             LEFT JOIN enrolments ON enrolments.class_id = participants.class_id
                 AND enrolments.person_id = people.id AND left_at IS NULL
             LEFT JOIN marks ON marks.assignment_id = participants.assignment_id
                 AND marks.person_id = people.id
             WHERE participants.assignment_id IN ({}) AND {whose_lines}
             ORDER BY position NULLS LAST, name_folded, people.id",
            id_list(assignments.iter().map(|assignment| assignment.id)),
        );
        let mut rows: HashMap<(AssignmentId, ClassId), Vec<Row>> = HashMap::new();
        for row in self.db.all(sql!(query)).await? {
            let key = (AssignmentId(row.get("assignment_id")?), ClassId(row.get("class_id")?));
            rows.entry(key).or_default().push(row);
        }
        let mut lines: HashMap<AssignmentId, Vec<Line>> = HashMap::new();
        for assignment in assignments {
            for handout in &assignment.handouts {
                for row in rows.remove(&(assignment.id, handout.class)).unwrap_or_default() {
                    lines
                        .entry(assignment.id)
                        .or_default()
                        .push(Line::read(&row, assignment, handout)?);
                }
            }
        }
        Ok(lines)
    }
}
