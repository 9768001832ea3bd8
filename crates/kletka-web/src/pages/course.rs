//! The home page, which lists the courses, and the page of one course.

use askama::Template;
use axum::extract::Path;
use kletka_archive::Topic;
use kletka_archive::courses::{CourseId, CourseProgress, Visit};
use kletka_archive::school::Class;
use kletka_kit::{Board, Message, Paint, Picture, Point};
use kletka_render::svg::{self, Zoom};

use crate::error::Reply;
use crate::page::{Page, html};
use crate::school;
use crate::views::step::StepLink;

#[derive(Template)]
#[template(path = "home.html")]
struct Overview<'a> {
    page: &'a Page,
    courses: &'a [CourseProgress],
    topics: Vec<Topic>,
    needs_setup: bool,
    /// The block about assignments and unread comments, as HTML.
    due: String,
    /// Leads to where the viewer stopped, or to the first lesson for a newcomer.
    next: Option<StepLink>,
}

impl Overview<'_> {
    /// The home page's picture: a correct spiral, and a wrong one that did not turn inwards.
    fn illustration(&self) -> String {
        let board = |text, caption, marks: &[Point]| {
            let board = Board::of_words(text)?
                .painted(|word| if word == "0" { Paint::Plain } else { Paint::Blue });
            Some(Board { marks: marks.to_vec(), ..board.captioned(caption) })
        };
        let wrong = [Point::new(0, 0), Point::new(1, 1)];
        let boards = [
            board("1 2 3\n8 9 4\n7 6 5", Message::new("web-expected"), &[]),
            board("9 2 3\n8 0 4\n7 6 5", Message::new("web-actual"), &wrong),
        ];
        let picture = Picture::from(boards.into_iter().flatten().collect::<Vec<_>>());
        svg::zoomed(self.page.locale, &picture, Zoom::common_to([&picture]))
    }
}

pub async fn overview(page: Page) -> Reply {
    let mut courses = page.archive.courses(&page.viewer).await?;
    courses.retain(|course| !course.units.is_empty());
    page.archive.note_visit(&page.viewer, Visit::Home).await;
    let beginning = || {
        let unit = courses.first()?.units.first()?;
        let label = page.t("web-begin").to_string();
        Some(StepLink { link: page.lesson_link(&unit.course, &unit.slug), label })
    };
    let step = page.archive.resuming_step(&page.viewer).await?;
    let next = step.map(|step| StepLink::resuming(&page, &step)).or_else(beginning);
    let needs_setup = page.is_guest() && page.archive.needs_setup().await?;
    let due = school::home_block(&page).await?;
    let topics = page.archive.topics().await?;
    html(&Overview { page: &page, courses: &courses, topics, needs_setup, due, next })
}

#[derive(Template)]
#[template(path = "course.html")]
struct CourseView<'a> {
    page: &'a Page,
    course: CourseProgress,
    /// A teacher's current classes, each with whether it has the course.
    classes: Vec<(Class, bool)>,
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    let (archive, viewer, id) = (&page.archive, &page.viewer, CourseId::from(&*id));
    let course = archive.course(viewer, &id).await?;
    archive.note_visit(viewer, Visit::Course(id.clone())).await;
    let mut classes = Vec::new();
    if viewer.is_staff() {
        let given = archive.classes_with_course(viewer, &id).await?;
        for class in archive.classes(viewer).await?.into_iter().filter(|class| !class.archived) {
            let is_given = given.contains(&class.id);
            classes.push((class, is_given));
        }
    }
    html(&CourseView { page: &page, course, classes })
}
