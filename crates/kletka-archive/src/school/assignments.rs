//! Reads assignments. A teacher sees the assignments of their classes, without other teachers'
//! classes that share them. A pupil sees those in which they take part, once they have opened.

use std::collections::HashMap;
use std::str::FromStr;

use super::classes::name_order;
use super::participants::is_open_to;
use super::{Allowed, AssignmentId, ClassId, Thresholds, Window, own_classes};
use crate::db::{Row, bound, id_list, sql};
use crate::viewer::choose;
use crate::{Archive, Error, ProblemEntry, Result, Role, Viewer};

/// What a problem is worth unless the teacher says otherwise.
pub const DEFAULT_POINTS: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Untimed. Work sent before the assignment opened counts too.
    #[default]
    Homework,
    /// Timed, with standings by points.
    Points,
    /// Timed, with standings by problems solved and then by penalty minutes.
    Icpc,
    /// Timed. The last answer to each problem counts, and pupils learn no verdict until the end.
    Exam,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Homework, Self::Points, Self::Icpc, Self::Exam];

    pub fn code(self) -> &'static str {
        match self {
            Self::Homework => "homework",
            Self::Points => "points",
            Self::Icpc => "icpc",
            Self::Exam => "exam",
        }
    }

    pub fn is_timed(self) -> bool {
        self != Self::Homework
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("format", text, &Self::ALL, Self::code)
    }
}

/// An assignment's title and rules, which are the same for all its classes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub title: String,
    /// Plain text for the pupils. They can read it before they start their clock.
    pub instructions: String,
    pub format: Format,
    pub allowed: Allowed,
    /// An accepted program counts only once a teacher has credited it.
    pub review: bool,
    /// Pupils see the standings of a timed assignment.
    pub public_standings: bool,
    /// If set, each pupil starts their own clock within the window, and has this long.
    pub duration_minutes: Option<u32>,
    /// Pupils' standings hide this many of everybody's last minutes, until the freeze is lifted.
    pub freeze_minutes: Option<u32>,
}

impl Terms {
    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            title: row.get("title")?,
            instructions: row.get("instructions")?,
            format: row.get::<String>("format")?.parse()?,
            allowed: Allowed::read(row)?,
            review: row.flag("review")?,
            public_standings: row.flag("public_standings")?,
            duration_minutes: row.optional_count("duration_minutes")?,
            freeze_minutes: row.optional_count("freeze_minutes")?,
        })
    }
}

/// One class that was given an assignment, and that class's window for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub class: ClassId,
    pub class_name: String,
    pub archived: bool,
    pub window: Window,
    /// Only some of the class's pupils have it.
    pub is_for_chosen: bool,
    pub is_for_guests: bool,
}

/// An assignment without its problems.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: AssignmentId,
    pub terms: Terms,
    pub thresholds: Thresholds,
    /// The handouts that the viewer may see, sorted by class name. Never empty.
    pub handouts: Vec<Handout>,
    /// True if the viewer can see all its classes, so none belongs to another teacher.
    pub is_editable: bool,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub id: AssignmentId,
    pub terms: Terms,
    pub thresholds: Thresholds,
    pub handouts: Vec<Handout>,
    pub is_editable: bool,
    pub problems: Vec<ProblemEntry>,
    /// What each of the problems is worth.
    pub points: Vec<u32>,
    pub(super) problem_ids: Vec<i64>,
}

/// A condition on `assignment_classes` and `classes`: the handouts that the viewer may see.
fn visible_handouts(viewer: &Viewer) -> Result<String> {
    if viewer.is_staff() {
        return Ok(format!("classes.id IN ({})", own_classes(viewer)?));
    }
    Ok(format!(
        "(assignment_id, class_id) IN (SELECT assignment_id, class_id FROM participants WHERE {})",
        is_open_to(viewer.require_person()?.id),
    ))
}

impl Archive {
    /// Newest first. `condition` is on `assignments` and `assignment_classes`.
    pub(super) async fn summaries(&self, condition: &str) -> Result<Vec<Summary>> {
        let query = format!(
            "SELECT assignments.*, class_id, classes.name, archived, for_guests, for_chosen,
                 opens_at, due_at,
                 (SELECT COUNT(*) FROM assignment_classes AS every
                  WHERE every.assignment_id = assignments.id) AS classes
             FROM assignments JOIN assignment_classes ON assignment_id = assignments.id
             JOIN classes ON classes.id = class_id
             WHERE {condition} ORDER BY assignments.id DESC"
        );
        let mut summaries: Vec<Summary> = Vec::new();
        for row in self.db.all(sql!(query)).await? {
            let id = AssignmentId(row.get("id")?);
            let mut summary = match summaries.pop_if(|last| last.id == id) {
                Some(last) => last,
                None => Summary {
                    id,
                    terms: Terms::read(&row)?,
                    thresholds: Thresholds::read(&row)?,
                    handouts: Vec::new(),
                    is_editable: false,
                },
            };
            summary.handouts.push(Handout {
                class: ClassId(row.get("class_id")?),
                class_name: row.get("name")?,
                archived: row.flag("archived")?,
                window: Window::read(&row)?,
                is_for_chosen: row.flag("for_chosen")?,
                is_for_guests: row.flag("for_guests")?,
            });
            summary.is_editable = summary.handouts.len() == row.count("classes")?;
            summaries.push(summary);
        }
        for summary in &mut summaries {
            summary.handouts.sort_by_cached_key(|it| (name_order(&it.class_name), it.class));
        }
        Ok(summaries)
    }

    /// Newest first.
    pub async fn assignments(&self, viewer: &Viewer) -> Result<Vec<Summary>> {
        self.summaries(&visible_handouts(viewer)?).await
    }

    pub async fn summary(&self, viewer: &Viewer, id: AssignmentId) -> Result<Summary> {
        let condition = format!("assignments.id = {} AND {}", bound(id), visible_handouts(viewer)?);
        self.summaries(&condition).await?.pop().ok_or_else(AssignmentId::missing)
    }

    /// For a teacher. Pupils use [`Self::own_sheet`], which holds back the problems until they start.
    pub async fn assignment(&self, viewer: &Viewer, id: AssignmentId) -> Result<Assignment> {
        viewer.require(Role::Teacher)?;
        self.with_its_problems(self.summary(viewer, id).await?).await
    }

    pub(super) async fn with_its_problems(&self, summary: Summary) -> Result<Assignment> {
        self.with_problems(vec![summary]).await?.pop().ok_or_else(AssignmentId::missing)
    }

    pub(super) async fn with_problems(&self, summaries: Vec<Summary>) -> Result<Vec<Assignment>> {
        let query = format!(
            "SELECT assignment_id, slug, assignment_problems.points
             FROM assignment_problems JOIN problems ON id = problem_id
             WHERE assignment_id IN ({}) ORDER BY position",
            id_list(summaries.iter().map(|summary| summary.id)),
        );
        let mut problems_of: HashMap<AssignmentId, Vec<(String, u32)>> = HashMap::new();
        for row in self.db.all(sql!(query)).await? {
            let id = AssignmentId(row.get("assignment_id")?);
            problems_of
                .entry(id)
                .or_default()
                .push((row.get("slug")?, row.count("points")? as u32));
        }
        let contents = self.contents().await?;
        let mut assignments = Vec::new();
        for Summary { id, terms, thresholds, handouts, is_editable } in summaries {
            let (mut problems, mut points, mut problem_ids) = (Vec::new(), Vec::new(), Vec::new());
            for (slug, worth) in problems_of.remove(&id).unwrap_or_default() {
                // Whoever has the assignment may see its problems, hidden or not.
                let item = contents.find(&Viewer::Operator, &slug)?;
                problems.push(contents.entry(item, crate::Standing::Untried));
                points.push(worth);
                problem_ids.push(item.id);
            }
            assignments.push(Assignment {
                id,
                terms,
                thresholds,
                handouts,
                is_editable,
                problems,
                points,
                problem_ids,
            });
        }
        Ok(assignments)
    }
}
