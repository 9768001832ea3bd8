//! The fields of the assignment's form, made from an assignment and read into a plan.

use std::collections::HashMap;

use jiff::Timestamp;
use kletka_archive::courses::{CourseId, UnitProgress};
use kletka_archive::school::{Allowed, Assignment, MAX_MINUTES, MAX_POINTS, Plan, Terms, Window};
use kletka_kit::Message;

use super::clock::Clock;
use crate::error::Refusal;
use crate::form::typed_text;
use crate::page::Page;

/// `None` for an empty field.
fn number(typed: &str, refusal: Message) -> Result<Option<u32>, Refusal> {
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(str::parse).transpose().map_err(|_| Refusal::invalid(refusal))
}

/// The form's fields, in order. Repeated fields are named `KIND-KEY`, such as `problem-cities`.
/// The order of the `points-SLUG` fields is the order of the problems.
#[derive(Default)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    pub fn of(&self, kind: &str, key: impl std::fmt::Display) -> &str {
        self.get(&format!("{kind}-{key}"))
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    pub fn ticked(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(move |(name, _)| name.strip_prefix(kind)?.strip_prefix('-'))
    }

    pub fn set(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.0.push((name.into(), value.into()));
    }

    pub fn from_terms(terms: &Terms) -> Self {
        let mut fields = Self::default();
        fields.set("title", &terms.title);
        fields.set("instructions", &terms.instructions);
        for (name, minutes) in
            [("duration", terms.duration_minutes), ("freeze", terms.freeze_minutes)]
        {
            fields.set(name, minutes.map(|minutes| minutes.to_string()).unwrap_or_default());
        }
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

    /// Everything but the classes and their times.
    pub fn from_content(assignment: &Assignment) -> Self {
        let mut fields = Self::from_terms(&assignment.terms);
        for (problem, points) in assignment.problems.iter().zip(&assignment.points) {
            fields.set(format!("problem-{}", problem.slug), "on");
            fields.set(format!("points-{}", problem.slug), points.to_string());
        }
        fields
    }

    pub fn from_assignment(assignment: &Assignment, clock: &Clock) -> Self {
        let mut fields = Self::from_content(assignment);
        for handout in &assignment.handouts {
            let (class, window) = (handout.class, handout.window);
            fields.set(format!("class-{class}"), "on");
            fields.set(format!("opens-{class}"), clock.write(Some(window.opens_at)));
            fields.set(format!("due-{class}"), clock.write(window.last_moment()));
        }
        fields
    }

    pub async fn plan(&self, page: &Page) -> Result<Plan, Refusal> {
        let minutes = |name| {
            number(self.get(name), Message::new("school-bad-minutes").with("most", MAX_MINUTES))
        };
        let terms = Terms {
            instructions: typed_text(self.get("instructions")),
            duration_minutes: minutes("duration")?,
            freeze_minutes: minutes("freeze")?,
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
        for unit in page.archive.courses(&page.viewer).await?.into_iter().flat_map(|it| it.units) {
            let is_unit_ticked = !self.of("unit", unit_key(&unit)).is_empty();
            let slugs = unit.problems.into_iter().map(|problem| problem.slug);
            problems.extend(
                slugs.filter(|slug| is_unit_ticked || !self.of("problem", slug).is_empty()),
            );
        }
        let typed = self.get("more").split([' ', ',', ';', '№', '#']).filter(|it| !it.is_empty());
        problems.extend(self.ticked("problem").chain(typed).map(str::to_owned));
        let order: Vec<_> = self.ticked("points").collect();
        problems.sort_by_cached_key(|slug| {
            order.iter().position(|it| it == slug).unwrap_or(usize::MAX)
        });
        let mut points = HashMap::new();
        for slug in order {
            let refusal = Message::new("school-bad-points").with("most", MAX_POINTS);
            points
                .extend(number(self.of("points", slug), refusal)?.map(|it| (slug.to_owned(), it)));
        }
        let mut chosen = Vec::new();
        for (class, pupil) in self.ticked("chosen").filter_map(|key| key.split_once('-')) {
            chosen.push((class.parse()?, pupil.parse()?));
        }
        let clock = Clock::in_zone(page, self.get("zone"))?;
        let mut classes = Vec::new();
        for class in self.ticked("class") {
            let opens_at = clock.read(self.of("opens", class))?.unwrap_or_else(Timestamp::now);
            classes.push((
                class.parse()?,
                Window { opens_at, due_at: clock.read(self.of("due", class))? },
            ));
        }
        let copy_of = self.get("copy").parse().ok();
        Ok(Plan { terms, problems, points, classes, chosen, copy_of, zone: Some(clock.zone) })
    }
}

/// Names a unit in the form. A teacher's unit gets its course's id, since slugs may repeat.
pub fn unit_key(unit: &UnitProgress) -> String {
    match unit.course {
        CourseId::BuiltIn(_) => unit.slug.clone(),
        CourseId::ByTeacher(course) => format!("{course}-{}", unit.slug),
    }
}
