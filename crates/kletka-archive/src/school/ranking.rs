//! The standings of a timed assignment: one table of all its participants, whoever teaches them.
//! Each participant's minutes count from the opening of their own window.

use jiff::Timestamp;

use super::sheet::Reader;
use super::{AssignmentId, Cell, Format, Line, Sheet};
use crate::db::{bound, sql};
use crate::{Archive, Result};

const PENALTY_MINUTES_PER_WRONG_TRY: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freeze {
    /// The assignment has none.
    None,
    /// Participants do not see the results of the last minutes. The jury does.
    On {
        minutes: u32,
    },
    Lifted,
}

#[derive(Clone, Debug)]
pub struct Ranking {
    /// It has the pupils of every class, and none of the marks that teachers gave.
    pub sheet: Sheet,
    /// The best first, then those who never started, then the disqualified.
    pub places: Vec<Place>,
    pub freeze: Freeze,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// From 1. Equal results share a place. `None` for one who never started or is disqualified.
    pub rank: Option<usize>,
    /// An index into the sheet's lines.
    pub line: usize,
    /// The points, or under ICPC rules the problems solved.
    pub score: f64,
    /// The score if late work counted too.
    pub upsolved_score: f64,
    /// Always 0 except under ICPC rules.
    pub penalty_minutes: i64,
    /// For each problem that was solved in time: at which minute, and after how many wrong tries.
    pub solutions: Vec<Option<(i64, usize)>>,
}

impl Place {
    fn new(index: usize, line: &Line, format: Format) -> Self {
        let minute = |(at, wrong): (Timestamp, usize)| {
            (at.duration_since(line.window.opens_at).as_mins(), wrong)
        };
        let solutions: Vec<_> = line.cells.iter().map(|it| it.solved_in_time.map(minute)).collect();
        let solved = || solutions.iter().flatten();
        let (score, upsolved_score, penalty_minutes) = match format {
            Format::Icpc => (
                solved().count() as f64,
                line.solved() as f64,
                solved()
                    .map(|&(at, wrong)| at + PENALTY_MINUTES_PER_WRONG_TRY * wrong as i64)
                    .sum(),
            ),
            _ => (line.points().unwrap_or(0.0), line.cells.iter().map(Cell::best_points).sum(), 0),
        };
        // Results are compared in hundredths of a point, the precision with which they are shown.
        let [score, upsolved_score] =
            [score, upsolved_score].map(|it| (it * 100.0).round() / 100.0);
        Self { rank: None, line: index, score, upsolved_score, penalty_minutes, solutions }
    }

    pub(super) fn ties_with(&self, other: &Self) -> bool {
        (self.score, self.penalty_minutes) == (other.score, other.penalty_minutes)
    }
}

/// Whether the pupil started their clock or sent anything in time.
fn has_started(line: &Line) -> bool {
    let has_work = |cell: &Cell| cell.points.is_some() || cell.is_undecided;
    line.started_at.is_some() || line.cells.iter().any(has_work)
}

/// The place of each of `sorted`, from 1, with ties sharing the higher one.
pub(super) fn ranks<'a>(sorted: impl IntoIterator<Item = &'a Place>) -> Vec<usize> {
    let (mut ranks, mut last) = (Vec::new(), None::<(&Place, usize)>);
    for (place, position) in sorted.into_iter().zip(1..) {
        let rank = last.filter(|(before, _)| before.ties_with(place)).map_or(position, |it| it.1);
        ranks.push(rank);
        last = Some((place, rank));
    }
    ranks
}

fn places(sheet: &Sheet) -> Vec<Place> {
    let (mut ranked, mut not_started, mut disqualified) = (Vec::new(), Vec::new(), Vec::new());
    for (index, line) in sheet.lines.iter().enumerate() {
        let group = match line.disqualification {
            Some(_) => &mut disqualified,
            None if has_started(line) => &mut ranked,
            None => &mut not_started,
        };
        group.push(Place::new(index, line, sheet.assignment.terms.format));
    }
    ranked.sort_by(|a, b| {
        b.score.total_cmp(&a.score).then(a.penalty_minutes.cmp(&b.penalty_minutes))
    });
    let ranks = ranks(&ranked);
    for (place, rank) in ranked.iter_mut().zip(ranks) {
        place.rank = Some(rank);
    }
    ranked.into_iter().chain(not_started).chain(disqualified).collect()
}

impl Archive {
    /// Does not check access: the caller must.
    pub(super) async fn compute_ranking(
        &self,
        id: AssignmentId,
        is_for_jury: bool,
    ) -> Result<Ranking> {
        let summary = self.summaries(&format!("assignments.id = {}", bound(id))).await?.pop();
        let assignment = self.with_its_problems(summary.ok_or_else(AssignmentId::missing)?).await?;
        let lifted = sql!("SELECT COUNT(*) FROM assignments WHERE id = $1 AND unfrozen = 1", id);
        let is_lifted = self.db.number(lifted).await? > 0;
        let freeze = match assignment.terms.freeze_minutes {
            None => Freeze::None,
            Some(_) if is_lifted => Freeze::Lifted,
            Some(minutes) => Freeze::On { minutes },
        };
        let reader = match freeze {
            _ if is_for_jury => Reader::Teacher,
            Freeze::On { minutes } => Reader::Rival { freeze_minutes: Some(minutes) },
            Freeze::None | Freeze::Lifted => Reader::Rival { freeze_minutes: None },
        };
        let handouts = assignment.handouts.clone();
        let mut sheet = self.fill_sheet(assignment, handouts, None, reader).await?;
        sheet.lines.iter_mut().for_each(|line| line.given = None);
        Ok(Ranking { places: places(&sheet), sheet, freeze })
    }
}
