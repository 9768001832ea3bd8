//! The form that creates or edits an assignment.

use askama::Template;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use kletka_archive::courses::UnitProgress;
use kletka_archive::school::{
    Allowed, Assignment, AssignmentId, Class, Format, Plan, Terms, Window,
};
use kletka_archive::{MAX_PAGE_SIZE, ProblemEntry, ProblemQuery, Sort};

use super::clock::Clock;
use super::heading::Scope;
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};

/// The form's fields, in order. Repeated fields are named `KIND-KEY`, such as `problem-cities`.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    fn of(&self, kind: &str, key: impl std::fmt::Display) -> &str {
        self.get(&format!("{kind}-{key}"))
    }

    fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    fn ticked(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(move |(name, _)| name.strip_prefix(kind)?.strip_prefix('-'))
    }

    fn set(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.0.push((name.into(), value.into()));
    }

    fn from_terms(terms: &Terms) -> Self {
        let mut fields = Self::default();
        fields.set("title", &terms.title);
        fields.set("format", terms.format.code());
        for (name, is_on) in [
            ("hints", terms.allowed.hints),
            ("editorials", terms.allowed.editorials),
            ("counterexamples", terms.allowed.counterexamples),
            ("review", terms.review),
            ("standings", terms.public_standings),
        ] {
            fields.set(name, if is_on { "on" } else { "" });
        }
        fields
    }

    fn from_assignment(assignment: &Assignment, clock: &Clock) -> Self {
        let mut fields = Self::from_terms(&assignment.terms);
        for problem in &assignment.problems {
            fields.set(format!("problem-{}", problem.slug), "on");
        }
        for handout in &assignment.handouts {
            let (class, window) = (handout.class, handout.window);
            fields.set(format!("class-{class}"), "on");
            fields.set(format!("opens-{class}"), clock.write(Some(window.opens_at)));
            fields.set(format!("due-{class}"), clock.write(window.due_at));
        }
        fields
    }

    async fn plan(&self, page: &Page) -> Result<Plan, Refusal> {
        let terms = Terms {
            title: self.get("title").to_owned(),
            format: self.get("format").parse()?,
            allowed: Allowed {
                hints: self.has("hints"),
                editorials: self.has("editorials"),
                counterexamples: self.has("counterexamples"),
            },
            review: self.has("review"),
            public_standings: self.has("standings"),
        };
        let mut problems = Vec::new();
        for unit in page.archive.units(&page.viewer).await? {
            let is_whole = !self.of("unit", &unit.slug).is_empty();
            let slugs = unit.problems.into_iter().map(|problem| problem.slug);
            problems.extend(slugs.filter(|slug| is_whole || !self.of("problem", slug).is_empty()));
        }
        let typed = self.get("more").split([' ', ',', ';', '№', '#']).filter(|it| !it.is_empty());
        problems.extend(self.ticked("problem").chain(typed).map(str::to_owned));
        let clock = Clock::in_zone(page, self.get("zone"))?;
        let mut classes = Vec::new();
        for class in self.ticked("class") {
            let opens_at = clock.read(self.of("opens", class))?.unwrap_or_else(Timestamp::now);
            classes.push((
                class.parse()?,
                Window { opens_at, due_at: clock.read(self.of("due", class))? },
            ));
        }
        Ok(Plan { terms, problems, classes, zone: Some(clock.zone) })
    }
}

#[derive(Template)]
#[template(path = "school/plan.html")]
struct PlanForm<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    /// `None` for a new assignment.
    id: Option<AssignmentId>,
    fields: &'a Fields,
    units: Vec<UnitProgress>,
    /// The newest problems outside the course, and any that are ticked.
    others: Vec<ProblemEntry>,
    classes: Vec<Class>,
    refusal: Option<&'a Refusal>,
}

impl PlanForm<'_> {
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
    classes.retain(|class| !class.archived || !fields.of("class", class.id).is_empty());
    let mut others = match id {
        Some(id) => archive.editable_assignment(viewer, id).await?.problems,
        None => Vec::new(),
    };
    let query = ProblemQuery { sort: Sort::New, limit: MAX_PAGE_SIZE, ..ProblemQuery::default() };
    for problem in archive.problems(viewer, &query).await?.items {
        if others.iter().all(|known| known.slug != problem.slug) {
            others.push(problem);
        }
    }
    others.retain(|problem| problem.unit.is_none());
    let (clock, units) = (Clock::of(page).await?, archive.units(viewer).await?);
    form_html(&PlanForm { page, clock, id, fields, units, others, classes, refusal }, refusal)
}

pub async fn new(page: Page, Query(scope): Query<Scope>) -> Reply {
    let mut fields = Fields::from_terms(&Terms { public_standings: true, ..Terms::default() });
    fields.set(format!("class-{}", scope.class), "on");
    render(&page, None, &fields, None).await
}

pub async fn edit(page: Page, Path(id): Path<String>) -> Reply {
    let assignment = page.archive.editable_assignment(&page.viewer, id.parse()?).await?;
    let fields = Fields::from_assignment(&assignment, &Clock::of(&page).await?);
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
