//! Reading assignments. A teacher sees those of their classes, and of each only their own
//! classes. A pupil sees those of their current classes, once they have opened.

use std::str::FromStr;

use super::classes::name_order;
use super::{Allowed, AssignmentId, ClassId, Thresholds, Window, own_classes};
use crate::db::{Row, sql};
use crate::viewer::choose;
use crate::{Archive, Error, PersonId, ProblemEntry, Result, Viewer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// What a pupil solved before it opened counts too.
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
    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            title: row.get("title")?,
            format: row.get::<String>("format")?.parse()?,
            allowed: Allowed::read(row)?,
            review: row.flag("review")?,
            public_standings: row.flag("public_standings")?,
        })
    }
}

/// An assignment as one class has it.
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
    /// Those that the viewer may see, in the order of names; never empty.
    pub handouts: Vec<Handout>,
    /// No other teacher's class has it.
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
pub(super) fn visible_handouts(viewer: &Viewer) -> Result<String> {
    if viewer.is_staff() {
        return Ok(format!("classes.id IN ({})", own_classes(viewer)?));
    }
    let pupil = viewer.require_person()?.id;
    Ok(format!(
        "archived = 0 AND opens_at <= {{now}}
         AND classes.id IN (SELECT class_id FROM class_pupils WHERE person_id = {pupil})"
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
        let summary = self.summaries(&condition).await?.pop().ok_or_else(AssignmentId::missing)?;
        self.with_problems(summary).await
    }

    pub(super) async fn with_problems(&self, summary: Summary) -> Result<Assignment> {
        let Summary { id, terms, thresholds, handouts, is_editable } = summary;
        let query = "SELECT slug FROM assignment_problems JOIN problems ON id = problem_id
                     WHERE assignment_id = $1 ORDER BY position";
        let rows = self.db.all(sql!(query, id)).await?;
        let contents = self.contents().await?;
        let (mut problems, mut problem_ids) = (Vec::new(), Vec::new());
        for row in rows {
            // Whoever has the assignment may see its problems, hidden or not.
            let item = contents.find(&Viewer::Operator, &row.get::<String>("slug")?)?;
            problems.push(contents.entry(item, crate::Standing::Untried));
            problem_ids.push(item.id);
        }
        Ok(Assignment { id, terms, thresholds, handouts, is_editable, problems, problem_ids })
    }
}
