//! The form that creates or edits an assignment.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::courses::CourseProgress;
use kletka_archive::school::{AssignmentId, Class, ClassId, Format, Terms};
use kletka_archive::{MAX_PAGE_SIZE, Person, ProblemEntry, ProblemQuery, Sort};
use serde::Deserialize;

use super::clock::Clock;
use super::plan_fields::{Fields, unit_key};
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};

#[derive(Template)]
#[template(path = "school/plan.html")]
struct PlanForm<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    /// `None` for a new assignment.
    id: Option<AssignmentId>,
    fields: &'a Fields,
    courses: Vec<CourseProgress>,
    /// The newest problems that are not built in, and any that are ticked.
    others: Vec<ProblemEntry>,
    /// The problems of the teacher's latest assignment.
    latest: Vec<ProblemEntry>,
    classes: Vec<Class>,
    pupils: HashMap<ClassId, Vec<Person>>,
    refusal: Option<&'a Refusal>,
}

impl PlanForm<'_> {
    /// To save a click, the courses in use start unfolded: those with ticked problems, else those
    /// of the latest assignment, else all.
    fn is_unfolded(&self, course: &CourseProgress) -> bool {
        let was_used = |course: &CourseProgress| {
            let mut problems = course.units.iter().flat_map(|unit| &unit.problems);
            problems.any(|problem| self.latest.iter().any(|it| it.slug == problem.slug))
        };
        if self.courses.iter().any(|it| self.has_ticks(it)) {
            return self.has_ticks(course);
        }
        was_used(course) || !self.courses.iter().any(was_used)
    }

    fn has_ticks(&self, course: &CourseProgress) -> bool {
        course.units.iter().any(|unit| {
            !self.fields.of("unit", unit_key(unit)).is_empty()
                || unit.problems.iter().any(|it| !self.fields.of("problem", &it.slug).is_empty())
        })
    }

    /// The ticked problems that have a place in the order, each with its title.
    fn ordered(&self) -> Vec<(&str, &str)> {
        let units = || self.courses.iter().flat_map(|course| &course.units);
        let offered = || units().flat_map(|unit| &unit.problems).chain(&self.others);
        let ticked =
            self.fields.ticked("points").filter(|slug| !self.fields.of("problem", slug).is_empty());
        let titled =
            |slug| Some((slug, self.page.text(&offered().find(|it| it.slug == slug)?.title)));
        ticked.filter_map(titled).collect()
    }

    /// Each pupil of the class, and whether they are ticked.
    fn pupils_of(&self, class: &Class) -> Vec<(&Person, bool)> {
        let is_chosen =
            |pupil: &Person| self.fields.has(&format!("chosen-{}-{}", class.id, pupil.id));
        self.pupils.get(&class.id).into_iter().flatten().map(|it| (it, is_chosen(it))).collect()
    }

    /// Whether the assignment is only for some of the class's pupils.
    fn is_for_chosen(&self, class: &Class) -> bool {
        self.pupils_of(class).iter().any(|&(_, is_chosen)| is_chosen)
    }

    fn zone(&self) -> &str {
        Some(self.fields.get("zone")).filter(|zone| !zone.is_empty()).unwrap_or(self.clock.name())
    }
}

async fn render(
    page: &Page,
    id: Option<AssignmentId>,
    fields: &Fields,
    refusal: Option<&Refusal>,
) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let mut classes = archive.classes(viewer).await?;
    classes.retain(|class| {
        !(class.archived || class.is_for_guests) || !fields.of("class", class.id).is_empty()
    });
    let mut others = match id {
        Some(id) => archive.editable_assignment(viewer, id).await?.problems,
        None if fields.has("copy") => {
            // The original may have been deleted since the form was opened. Still show the form.
            let original = archive.assignment(viewer, fields.get("copy").parse()?).await;
            original.map(|original| original.problems).unwrap_or_default()
        }
        None => Vec::new(),
    };
    let query = ProblemQuery { sort: Sort::New, limit: MAX_PAGE_SIZE, ..ProblemQuery::default() };
    for problem in archive.problems(viewer, &query).await?.items {
        if others.iter().all(|known| known.slug != problem.slug) {
            others.push(problem);
        }
    }
    others.retain(|problem| problem.unit.is_none());
    let (clock, courses) = (Clock::of(page), archive.courses(viewer).await?);
    let latest = match archive.assignments(viewer).await?.first() {
        Some(summary) => archive.assignment(viewer, summary.id).await?.problems,
        None => Vec::new(),
    };
    let pupils = archive.pupils_by_class(viewer).await?;
    form_html(
        &PlanForm { page, clock, id, fields, courses, others, latest, classes, pupils, refusal },
        refusal,
    )
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Prefill {
    class: String,
    /// The id of an assignment to copy.
    copy: String,
}

pub async fn new(page: Page, Query(Prefill { class, copy }): Query<Prefill>) -> Reply {
    let mut fields = Fields::from_terms(&Terms { public_standings: true, ..Terms::default() });
    if !copy.is_empty() {
        fields = Fields::from_content(&page.archive.assignment(&page.viewer, copy.parse()?).await?);
        fields.set("copy", copy);
    }
    fields.set(format!("class-{class}"), "on");
    render(&page, None, &fields, None).await
}

pub async fn edit(page: Page, Path(id): Path<String>) -> Reply {
    let assignment = page.archive.editable_assignment(&page.viewer, id.parse()?).await?;
    let mut fields = Fields::from_assignment(&assignment, &Clock::of(&page));
    for (class, pupil) in page.archive.chosen_pupils(&page.viewer, assignment.id).await? {
        fields.set(format!("chosen-{class}-{pupil}"), "on");
    }
    render(&page, Some(assignment.id), &fields, None).await
}

async fn save(page: &Page, id: Option<AssignmentId>, fields: Fields) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let attempt = async {
        let plan = fields.plan(page).await?;
        let id = match id {
            Some(id) => archive.change_assignment(viewer, id, &plan).await.map(|()| id)?,
            None => archive.give_assignment(viewer, &plan).await?,
        };
        redirect(&format!("/assignments/{id}?done=saved"))
    };
    match attempt.await {
        Err(refusal) => render(page, id, &fields, Some(&refusal)).await,
        saved => saved,
    }
}

pub async fn give(page: Page, Posted(fields): Posted<Vec<(String, String)>>) -> Reply {
    save(&page, None, Fields(fields)).await
}

pub async fn change(
    page: Page,
    Path(id): Path<String>,
    Posted(fields): Posted<Vec<(String, String)>>,
) -> Reply {
    save(&page, Some(id.parse()?), Fields(fields)).await
}

pub async fn delete(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    page.archive.delete_assignment(&page.viewer, id.parse()?).await?;
    redirect("/assignments?done=school-deleted")
}
