//! What a person should do next: after solving a problem, and on coming back to the site.

use kletka_problem::Localized;

use super::bookmark::{Bookmark, Origin};
use super::{CourseId, CourseProgress, UnitProgress};
use crate::db::sql;
use crate::school::AssignmentId;
use crate::{Archive, ErrorKind, ProblemEntry, Result, Standing, Viewer};

#[derive(Clone, Debug)]
pub enum Step {
    Problem {
        slug: String,
        title: Localized<String>,
    },
    Lesson {
        course: CourseId,
        unit: String,
        title: Localized<String>,
    },
    /// Nothing is left to solve in it.
    FinishedCourse {
        id: CourseId,
        title: Localized<String>,
    },
    FinishedAssignment {
        id: AssignmentId,
        title: String,
    },
}

impl Step {
    fn problem(entry: &ProblemEntry) -> Self {
        Self::Problem { slug: entry.slug.clone(), title: entry.title.clone() }
    }

    fn lesson(unit: &UnitProgress) -> Self {
        Self::Lesson {
            course: unit.course.clone(),
            unit: unit.slug.clone(),
            title: unit.title.clone(),
        }
    }
}

/// `None` in place of an error if the thing was deleted or is closed to the viewer.
fn if_accessible<T>(found: Result<T>) -> Result<Option<T>> {
    match found {
        Err(error) if matches!(error.kind, ErrorKind::NotFound | ErrorKind::Forbidden) => Ok(None),
        found => found.map(Some),
    }
}

/// Goes forward from `slug`, entering a new unit by its lesson, and at the end returns to what was
/// skipped. `None` if the course lacks the problem. If several units have it, `last_unit` wins.
fn step_in_course(course: &CourseProgress, slug: &str, last_unit: Option<&str>) -> Option<Step> {
    let places = course.units.iter().enumerate().filter_map(|(index, unit)| {
        Some((index, unit.problems.iter().position(|problem| problem.slug == slug)?))
    });
    let (index, position) =
        places.min_by_key(|&(it, _)| Some(&*course.units[it].slug) != last_unit)?;
    let first_unsolved = |problems: &[ProblemEntry]| {
        let mut unsolved = problems.iter().filter(|it| it.standing != Standing::Solved);
        unsolved.find(|problem| problem.slug != slug).map(Step::problem)
    };
    let enter = |unit: &UnitProgress| match unit.solved {
        0 => Some(Step::lesson(unit)),
        _ => first_unsolved(&unit.problems),
    };
    let step = first_unsolved(&course.units[index].problems[position..])
        .or_else(|| course.units[index + 1..].iter().find_map(enter))
        .or_else(|| course.units.iter().find_map(|unit| first_unsolved(&unit.problems)));
    Some(
        step.unwrap_or(Step::FinishedCourse { id: course.id.clone(), title: course.title.clone() }),
    )
}

impl Archive {
    /// Stays inside the course or assignment that the viewer came from. After the catalogue it is
    /// the most suitable problem, unless `slug` is in an assignment that is running.
    pub async fn next_step(&self, viewer: &Viewer, slug: &str) -> Result<Option<Step>> {
        let bookmark = self.bookmark(viewer.require_person()?.id).await?;
        let mut step = match (bookmark.origin, bookmark.assignment) {
            (Origin::Course, _) => self.step_in_last_course(viewer, &bookmark, slug).await?,
            (Origin::Assignment, Some(id)) => self.step_in_assignment(viewer, id, slug).await?,
            _ => None,
        };
        // The home page leads straight to the problems of running assignments and of courses.
        if step.is_none()
            && let Some(due) = if_accessible(self.due_with_problem(viewer, slug, 1).await)?
            && let Some(due) = due.first()
        {
            step = self.step_in_assignment(viewer, due.id, slug).await?;
        }
        if step.is_none() && bookmark.origin == Origin::Home {
            step = self.step_in_last_course(viewer, &bookmark, slug).await?;
        }
        match step {
            Some(step) => Ok(Some(step)),
            None => Ok(self.next_problem(viewer, slug).await?.as_ref().map(Step::problem)),
        }
    }

    /// Where the viewer stopped: at the lesson or the problem that they turned to last, or after
    /// that problem if it is solved. `None` for a newcomer.
    pub async fn resuming_step(&self, viewer: &Viewer) -> Result<Option<Step>> {
        let Some(person) = viewer.id() else { return Ok(None) };
        let query = "SELECT slug, submissions.created_at FROM submissions
                     JOIN problems ON problems.id = problem_id
                     WHERE person_id = $1 ORDER BY submissions.id DESC LIMIT 1";
        let sent = self.db.optional(sql!(query, person)).await?;
        let sent_at = sent.as_ref().map(|row| row.time("created_at")).transpose()?;
        let lesson = self.bookmark(person).await?.lesson;
        if let Some(lesson) = lesson.filter(|lesson| Some(lesson.opened_at) > sent_at)
            && let Some(course) = if_accessible(self.course(viewer, &lesson.course).await)?
            && let Some(unit) = course.units.iter().find(|unit| unit.slug == lesson.unit)
        {
            return Ok(Some(Step::lesson(unit)));
        }
        let Some(sent) = sent else { return Ok(None) };
        let slug: String = sent.get("slug")?;
        if let Some(item) = if_accessible(self.item(viewer, &slug).await)?
            && self.standing(viewer, item.id).await? != Standing::Solved
        {
            return Ok(Some(Step::Problem { slug, title: item.details.card.title.clone() }));
        }
        self.next_step(viewer, &slug).await
    }

    async fn step_in_last_course(
        &self,
        viewer: &Viewer,
        bookmark: &Bookmark,
        slug: &str,
    ) -> Result<Option<Step>> {
        let Some(id) = &bookmark.course else { return Ok(None) };
        let lesson = bookmark.lesson.as_ref().filter(|lesson| lesson.course == *id);
        let course = if_accessible(self.course(viewer, id).await)?;
        Ok(course.and_then(|course| step_in_course(&course, slug, lesson.map(|it| &*it.unit))))
    }

    /// The next problem that is not solved within the assignment, going round to its start.
    async fn step_in_assignment(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        slug: &str,
    ) -> Result<Option<Step>> {
        let Some(sheet) = if_accessible(self.own_sheet(viewer, id).await)? else { return Ok(None) };
        let (problems, line) = (&sheet.assignment.problems, sheet.lines.first());
        let Some(position) = problems.iter().position(|it| it.slug == slug) else {
            return Ok(None);
        };
        let is_solved = |index: usize| {
            line.and_then(|line| line.cells.get(index)).is_some_and(|it| it.is_solved)
        };
        let next = (position + 1..problems.len()).chain(0..position).find(|&it| !is_solved(it));
        let finished = Step::FinishedAssignment { id, title: sheet.assignment.terms.title.clone() };
        Ok(Some(next.map_or(finished, |index| Step::problem(&problems[index]))))
    }
}
