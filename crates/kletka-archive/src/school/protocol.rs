//! An olympiad's protocol, or official results: places within each grade, and awards by the
//! jury's thresholds.

use std::collections::BTreeMap;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_render::phrase;

use super::ranking::ranks;
use super::spreadsheet::Field;
use super::{AssignmentId, Format, Line, Place, Ranking, Spreadsheet};
use crate::db::{Lock, sql};
use crate::{Archive, Error, Result, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Winner,
    PrizeWinner,
    Participant,
    Disqualified,
}

impl Award {
    pub fn code(self) -> &'static str {
        match self {
            Self::Winner => "winner",
            Self::PrizeWinner => "prize-winner",
            Self::Participant => "participant",
            Self::Disqualified => "disqualified",
        }
    }
}

/// The least score for each award. `None` gives it to nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AwardThresholds {
    pub winner: Option<u32>,
    pub prize_winner: Option<u32>,
}

impl AwardThresholds {
    pub fn parse(winner: &str, prize_winner: &str) -> Result<Self> {
        let refusal = || Error::invalid(Message::new("school-bad-award-thresholds"));
        let score = |typed: &str| match typed.trim() {
            "" => Ok(None),
            typed => typed.parse::<u32>().ok().filter(|&it| it > 0).map(Some).ok_or_else(refusal),
        };
        match (score(winner)?, score(prize_winner)?) {
            (Some(winner), Some(prize_winner)) if winner <= prize_winner => Err(refusal()),
            (winner, prize_winner) => Ok(Self { winner, prize_winner }),
        }
    }

    fn award_for(self, score: f64) -> Award {
        let reaches = |least: Option<u32>| least.is_some_and(|least| score >= f64::from(least));
        if reaches(self.winner) {
            Award::Winner
        } else if reaches(self.prize_winner) {
            Award::PrizeWinner
        } else {
            Award::Participant
        }
    }
}

/// Leaves out the participants who never started.
pub struct Protocol {
    pub ranking: Arc<Ranking>,
    /// From the lowest grade. Those whose grade is not known come first.
    pub grades: Vec<GradeResults>,
}

pub struct GradeResults {
    pub grade: Option<u32>,
    pub thresholds: AwardThresholds,
    /// The best first, and the disqualified last.
    pub rows: Vec<ProtocolRow>,
}

pub struct ProtocolRow {
    /// The place within the grade. `None` for the disqualified.
    pub rank: Option<usize>,
    pub place: Place,
    pub award: Award,
}

impl GradeResults {
    fn new(grade: Option<u32>, thresholds: AwardThresholds, places: &[&Place]) -> Self {
        let rows = places.iter().zip(ranks(places.iter().copied())).map(|(&place, rank)| {
            let award =
                place.rank.map_or(Award::Disqualified, |_| thresholds.award_for(place.score));
            ProtocolRow { rank: place.rank.map(|_| rank), place: place.clone(), award }
        });
        Self { grade, thresholds, rows: rows.collect() }
    }
}

impl Protocol {
    pub fn line(&self, row: &ProtocolRow) -> &Line {
        &self.ranking.sheet.lines[row.place.line]
    }

    pub fn is_icpc(&self) -> bool {
        self.ranking.sheet.assignment.terms.format == Format::Icpc
    }

    /// For each problem its points, or under ICPC rules 1 if it is solved. `None` if it was not tried.
    pub fn scores(&self, row: &ProtocolRow) -> Vec<Option<f64>> {
        let cells = self.line(row).cells.iter();
        let solved = |is_solved: bool| if is_solved { 1.0 } else { 0.0 };
        match self.is_icpc() {
            true => cells.map(|it| it.points.map(|_| solved(it.is_solved_in_time()))).collect(),
            false => cells.map(|it| it.points).collect(),
        }
    }

    pub fn spreadsheet(&self, locale: Locale) -> Spreadsheet {
        let translated = |id: &str| Field::Text(phrase(locale, id));
        let assignment = &self.ranking.sheet.assignment;
        let mut header = Vec::from(
            ["school-place", "school-participant", "school-grade", "school-origin"].map(translated),
        );
        header.extend(assignment.problems.iter().map(|it| Field::text(it.title.text(locale))));
        header.push(translated("school-total"));
        header.extend(self.is_icpc().then(|| translated("school-penalty")));
        header.push(translated("school-award"));
        let mut rows = vec![header];
        for results in &self.grades {
            for row in &results.rows {
                let line = self.line(row);
                let mut fields = vec![
                    Field::number(row.rank.map(|rank| rank as f64)),
                    Field::text(&line.pupil.name),
                    Field::number(results.grade),
                    Field::text(line.origin()),
                ];
                fields.extend(self.scores(row).into_iter().map(Field::number));
                fields.push(Field::number(Some(row.place.score)));
                if self.is_icpc() {
                    fields.push(Field::number(Some(row.place.penalty_minutes as f64)));
                }
                fields.push(translated(&format!("school-award-{}", row.award.code())));
                rows.push(fields);
            }
        }
        let title = format!("{} {}", phrase(locale, "school-protocol"), assignment.terms.title);
        Spreadsheet { title, rows }
    }
}

impl Archive {
    /// For the jury.
    pub async fn protocol(&self, viewer: &Viewer, id: AssignmentId) -> Result<Protocol> {
        self.check_jury(viewer, id).await?;
        let ranking = self.ranking(viewer, id).await?;
        let mut thresholds = BTreeMap::new();
        let query = sql!("SELECT * FROM award_thresholds WHERE assignment_id = $1", id);
        for row in self.db.all(query).await? {
            let least = AwardThresholds {
                winner: row.optional_count("winner")?,
                prize_winner: row.optional_count("prize_winner")?,
            };
            thresholds.insert(row.optional_count("grade")?.filter(|&grade| grade > 0), least);
        }
        let mut by_grade: BTreeMap<Option<u32>, Vec<&Place>> = BTreeMap::new();
        for place in &ranking.places {
            let line = &ranking.sheet.lines[place.line];
            if place.rank.is_some() || line.disqualification.is_some() {
                by_grade.entry(line.grade).or_default().push(place);
            }
        }
        let grades = by_grade.into_iter().map(|(grade, places)| {
            GradeResults::new(grade, thresholds.remove(&grade).unwrap_or_default(), &places)
        });
        let grades = grades.collect();
        Ok(Protocol { ranking, grades })
    }

    /// Sets the thresholds of these grades, and leaves those of the others.
    pub async fn set_award_thresholds(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        grades: &[(Option<u32>, AwardThresholds)],
    ) -> Result<()> {
        self.editable_assignment(viewer, id).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        for &(grade, AwardThresholds { winner, prize_winner }) in grades {
            let upsert = "INSERT INTO award_thresholds VALUES ($1, $2, $3, $4)
                ON CONFLICT (assignment_id, grade) DO UPDATE SET winner = $3, prize_winner = $4";
            sql!(upsert, id, grade.or(Some(0)), winner, prize_winner).run(&mut tx).await?;
        }
        Ok(tx.commit().await?)
    }
}
