//! The standings of a timed assignment. Each class's clock starts when the assignment opens to it.

use super::{AssignmentId, Cell, ClassId, Format, Line, Sheet};
use crate::{Archive, Error, ErrorKind, Result, Viewer};

const PENALTY_MINUTES: i64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// From 1. Equal results share a place.
    pub rank: usize,
    /// An index into the sheet's lines.
    pub line: usize,
    pub solved: usize,
    pub penalty_minutes: i64,
    /// For each problem that was solved in time: at which minute, and after how many wrong tries.
    pub solutions: Vec<Option<(i64, usize)>>,
}

fn place(index: usize, line: &Line) -> Place {
    let minute = |(at, wrong): (jiff::Timestamp, usize)| {
        (at.duration_since(line.window.opens_at).as_mins(), wrong)
    };
    let solution = |cell: &Cell| cell.solved_in_time.map(minute);
    let solutions: Vec<_> = line.cells.iter().map(solution).collect();
    let solved = || solutions.iter().flatten();
    Place {
        rank: 0,
        line: index,
        solved: solved().count(),
        penalty_minutes: solved().map(|&(at, wrong)| at + PENALTY_MINUTES * wrong as i64).sum(),
        solutions,
    }
}

fn rank(sheet: &Sheet) -> Vec<Place> {
    let key = |place: &Place| match sheet.assignment.terms.format {
        Format::Icpc => (-(place.solved as i64), place.penalty_minutes),
        // Compare in hundredths of a point, the precision with which points are shown.
        _ => ((sheet.lines[place.line].points().unwrap_or(0.0) * -100.0).round() as i64, 0),
    };
    let lines = sheet.lines.iter().enumerate();
    let mut places: Vec<_> = lines.map(|(index, line)| place(index, line)).collect();
    places.sort_by_key(key);
    for index in 0..places.len() {
        let is_tied = index > 0 && key(&places[index - 1]) == key(&places[index]);
        places[index].rank = if is_tied { places[index - 1].rank } else { index + 1 };
    }
    places
}

impl Archive {
    /// Returns the standings. A pupil may see them only if they are public. The pupil's view omits
    /// marks, and covers their own class and those of the same teacher's current classes for which
    /// the assignment has opened.
    pub async fn ranking(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        class: Option<ClassId>,
    ) -> Result<(Sheet, Vec<Place>)> {
        let assignment = self.assignment(viewer, id).await?;
        if !assignment.terms.format.is_timed() {
            return Err(Error::of(ErrorKind::NotFound, "school-no-standings"));
        }
        let sheet = if viewer.is_staff() {
            self.sheet(viewer, id, class).await?
        } else if assignment.terms.public_standings {
            let whole = self.summaries(&format!("assignments.id = {id}")).await?.pop();
            let mut handouts = whole.map(|summary| summary.handouts).unwrap_or_default();
            let is_taught = |teacher| assignment.handouts.iter().any(|it| it.teacher == teacher);
            let is_own = |class| assignment.handouts.iter().any(|it| it.class == class);
            handouts.retain(|it| {
                is_own(it.class)
                    || (is_taught(it.teacher) && it.window.has_opened() && !it.archived)
            });
            let mut sheet = self.fill_sheet(assignment, handouts, None).await?;
            sheet.lines.iter_mut().for_each(|line| line.given = None);
            sheet
        } else {
            return Err(Error::of(ErrorKind::Forbidden, "school-private-standings"));
        };
        let places = rank(&sheet);
        Ok((sheet, places))
    }
}
