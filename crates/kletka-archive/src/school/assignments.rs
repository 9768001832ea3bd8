//! Reads assignments. A teacher sees the assignments of their classes, without other teachers'
//! classes that share them. A pupil sees those in which they take part, once they have opened.

use std::collections::HashMap;
use std::str::FromStr;

use super::classes::name_order;
use super::participants::is_open_to;
use super::scope::id_list;
use super::{Allowed, AssignmentId, ClassId, Thresholds, Window, own_classes};
use crate::db::{Row, sql};
use crate::viewer::choose;
use crate::{Archive, Error, PersonId, ProblemEntry, Result, Viewer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Untimed. Work sent before the assignment opened counts too.
    #[default]
    Homework,
    /// Timed, with standings by points.
    Points,
    /// Timed, with standings by problems solved and then by penalty minutes.
    Icpc,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Homework, Self::Points, Self::Icpc];

    pub fn code(self) -> &'static str {
        match self {
            Self::Homework => "homework",
            Self::Points => "points",
            Self::Icpc => "icpc",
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub title: String,
    pub format: Format,
    pub allowed: Allowed,
    /// An accepted program counts only once a teacher has credited it.
    pub review: bool,
    /// Pupils see the standings of a timed assignment.
    pub public_standings: bool,
}

impl Terms {
    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            title: row.get("title")?,
            format: row.get::<String>("format")?.parse()?,
            allowed: Allowed::read(row)?,
            review: row.flag("review")?,
            public_standings: row.flag("public_standings")?,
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
    pub(super) teacher: Option<PersonId>,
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
            "SELECT assignments.*, class_id, classes.name, archived, teacher_id, opens_at, due_at,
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
                teacher: row.get::<Option<i64>>("teacher_id")?.map(PersonId),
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

    pub async fn assignment(&self, viewer: &Viewer, id: AssignmentId) -> Result<Assignment> {
        let condition = format!("assignments.id = {id} AND {}", visible_handouts(viewer)?);
        let mut found = self.with_problems(self.summaries(&condition).await?).await?;
        found.pop().ok_or_else(AssignmentId::missing)
    }

    pub(super) async fn with_problems(&self, summaries: Vec<Summary>) -> Result<Vec<Assignment>> {
        let query = format!(
            "SELECT assignment_id, slug FROM assignment_problems JOIN problems ON id = problem_id
             WHERE assignment_id IN ({}) ORDER BY position",
            id_list(summaries.iter().map(|summary| summary.id)),
        );
        let mut slugs: HashMap<AssignmentId, Vec<String>> = HashMap::new();
        for row in self.db.all(sql!(query)).await? {
            let id = AssignmentId(row.get("assignment_id")?);
            slugs.entry(id).or_default().push(row.get("slug")?);
        }
        let contents = self.contents().await?;
        let mut assignments = Vec::new();
        for Summary { id, terms, thresholds, handouts, is_editable } in summaries {
            let (mut problems, mut problem_ids) = (Vec::new(), Vec::new());
            for slug in slugs.remove(&id).unwrap_or_default() {
                // Whoever has the assignment may see its problems, hidden or not.
                let item = contents.find(&Viewer::Operator, &slug)?;
                problems.push(contents.entry(item, crate::Standing::Untried));
                problem_ids.push(item.id);
            }
            assignments.push(Assignment {
                id,
                terms,
                thresholds,
                handouts,
                is_editable,
                problems,
                problem_ids,
            });
        }
        Ok(assignments)
    }
}
